### Why a position stands as it does. Hints, puzzles, reviews and the analysis all use these.
###
### Under a limit ($limited), a row counts as its remainder. $columns is a list such as "4s and 1s".

# A binary column: the 4s, the 2s, the 1s.
# ($size)
column = { $size }s
# ($limit, $divisor, $values text)
why-remainders = A move can take at most { $limit }, so divide each row by { $divisor } and keep the remainder. The rows then count as { $values }.
why-split = The table splits each number into groups of 1, 2, 4, 8 and so on. A 1 means that the number has that group.
why-nim-sum = The sizes of any columns with an odd number of ones add up to a number called the nim-sum.
why-xor = XOR adds up the groups that only one of two numbers has. XOR a row with the nim-sum to find how many sticks it should have.
why-balanced = Every column has an even number of ones. So the rows are balanced, and their nim-sum is 0. Any move spoils the balance.
# ($count, $columns text, $sum)
why-unbalanced = { $count ->
    [1] The { $columns } column has an odd number of ones, so the rows are not balanced. The size of that column, { $sum }, is called the nim-sum.
   *[other] The { $columns } columns have an odd number of ones, so the rows are not balanced. The sizes of those columns add up to { $sum }, which is called the nim-sum.
}
# $count is 6 or more.
# ($count, $sum)
why-unbalanced-many = { $count } columns have an odd number of ones, so the rows are not balanced. The sizes of those columns add up to { $sum }, which is called the nim-sum.
# ($limited flag)
why-last-long-row = { $limited ->
    [yes] The last stick loses, and only one row counts as more than 1. So the trick changes now. Leave an odd number of rows that count as 1.
   *[no] The last stick loses, and only one row has more than one stick. So the trick changes now. Leave an odd number of rows with one stick.
}
# Only under a limit.
why-last-long-row-partly = Only one row counts as more than 1. If your move leaves no row like that, the trick changes: leave an odd number of rows that count as 1.
# ($limited flag, $sum)
why-singles = { $limited ->
    [yes] The last stick loses, and no row counts as more than 1. So the trick has changed. The nim-sum is { $sum }, but 0 is no longer what you want to leave.
   *[no] The last stick loses, and no row has more than one stick. So the trick has changed. The nim-sum is { $sum }, but 0 is no longer what you want to leave.
}
# ($limited flag)
why-singles-even = { $limited ->
    [yes] Count the rows that count as 1. If there is an even number, the player to move wins by leaving an odd number.
   *[no] Count the sticks. If there is an even number, the player to move wins by leaving an odd number.
}
# ($limited flag)
why-singles-odd = { $limited ->
    [yes] Count the rows that count as 1. If there is an odd number, the player to move must take the last stick, and loses.
   *[no] Count the sticks. If there is an odd number, the player to move must take the last one, and loses.
}
# $singles counts the rows of one stick, or under a limit the rows whose remainder is 1.
# ($limited flag, $singles)
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] Here { $singles } row counts as 1.
       *[other] Here { $singles } rows count as 1.
    }
   *[no] { $singles ->
        [one] Here there is { $singles } stick.
       *[other] Here there are { $singles } sticks.
    }
}

## Winning moves. $xor and $subtraction are sums such as "4 XOR 6 = 2" and "4 − 2 = 2".

# ($xor text, $subtraction text, $limited flag, $value)
sum-balancing = { $limited ->
    [yes] { $xor }, and { $subtraction }, which counts as { $value }. That leaves a nim-sum of 0.
   *[no] { $xor }, and { $subtraction }. That leaves a nim-sum of 0.
}
# ($subtraction text, $limited flag, $value, $singles)
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, which counts as { $value }. That leaves { $singles } row that counts as 1, and { $singles } is odd.
       *[other] { $subtraction }, which counts as { $value }. That leaves { $singles } rows that count as 1, and { $singles } is odd.
    }
   *[no] { $singles ->
        [one] { $subtraction }. That leaves { $singles } stick, and { $singles } is odd.
       *[other] { $subtraction }. That leaves { $singles } rows with one stick, and { $singles } is odd.
    }
}
no-winning-move = There is no winning move.
# An item of the list $moves, here and in the review.
# ($take, $row)
move-item = { $take } from row { $row }
# ($moves text)
taking-wins = Taking { $moves } wins.

## The table

binary-name = The rows in binary
# ($columns)
binary-scroll = The table has { $columns } columns of digits. Scroll it sideways to see them all.
binary-sticks = Sticks
binary-value = Counts as
binary-ones = Number of ones
# These two stand in narrow columns.
binary-odd = odd
binary-even = even
binary-sum = Nim-sum
why-heading = Why
# The plain reason for a move, in a hint, a review, a puzzle or a lesson. Anyone may have played it, so these say
# "you" to nobody.
reason-none = Whatever is played here, the other player has a winning answer. A small move leaves them the most chances to go wrong.
reason-last-move = That is the last move, so it wins.
reason-singles = That leaves an odd number of single sticks. They go one by one, so whoever moves next must take the last.
# $rows is a list such as "3 and 3".
# ($rows text)
reason-pairs = That leaves rows of { $rows }, so every row has a twin. Copying each move in the twin row then wins.
# ($rows text)
reason-one-two-three = That leaves rows of { $rows }. Whatever is taken next, the answer is to make two equal rows.
# ($count, $rows text)
reason-trap = { $count ->
    [1] That leaves one row of { $rows }. It is a trap: whatever is taken next, there is a winning answer.
   *[other] That leaves rows of { $rows }. It is a trap: whatever is taken next, there is a winning answer.
}
reason-safe-square = That square is safe. Wherever the queen goes next, the answer reaches the corner or another safe square.
reason-sum-trap = That leaves a trap: whatever is played next, there is a winning answer.

## Under a set of amounts

# ($values text)
why-values = With these moves, each row counts as a special number called its value. The values here are { $values }.

## One row. Speak as a primary teacher would, with no binary. A "trap" is a number that wins if you leave it.

# ($misere flag, $step)
advice-multiples = { $misere ->
    [yes] Always leave 1 more than a multiple of { $step }.
   *[no] Always leave a multiple of { $step }.
}
# ($misere flag)
advice-all = { $misere ->
    [yes] Take all but one stick. Then your opponent must take the last.
   *[no] You can take the whole row and win.
}
advice-last-stick = The only move takes the last stick, and loses.
# ($goal)
advice-last-number = The only move is to say { $goal }, and that loses.
# ($count, $numbers text)
advice-safe = { $count ->
    [1] { $numbers } is a trap for your opponent, so leave that.
   *[other] These numbers are traps for your opponent, so try to leave them: { $numbers }.
}
# ($count, $numbers text)
advice-totals = { $count ->
    [1] { $numbers } is a trap for your opponent, so say that.
   *[other] These numbers are traps for your opponent, so try to say them: { $numbers }.
}
# ($sticks)
advice-trapped = { $sticks } is a trap, and it is your turn. No move from there leaves a trap for your opponent.
# ($total)
advice-trapped-total = The total is { $total }, which is a trap, and it is your turn. No move from there reaches another trap.
# ($counting flag, $step)
advice-answer = { $counting ->
    [yes] After you say a trap, make your opponent’s move and yours add up to { $step }.
   *[no] After you leave a trap, make your opponent’s move and yours add up to { $step }.
}
# ($take, $left)
take-to-leave = Take { $take }, to leave { $left }.
# $totals is a list of the moves that win, such as "8 or 10": saying either one wins.
# ($totals text)
counting-wins = Counting to { $totals } wins.
# ($subtraction text)
sum-safe = { $subtraction }. That is a good number to leave.
# ($addition text)
sum-safe-total = { $addition }. That is a good number to say.
