### Why a position stands as it does. Hints, puzzles, reviews and the analysis all use these.
###
### Under a limit ($limited), a row counts as its remainder. $columns is a list such as "4s and 1s".

# A binary column: the 4s, the 2s, the 1s.
# ($size)
column = { $size }s
# ($limit, $divisor, $values text)
why-remainders = With at most { $limit } to a move, a row counts as its remainder after dividing by { $divisor }: { $values }.
why-balanced = Every column has an even number of ones, so the nim-sum is 0. The rows are balanced, and any move unbalances them.
# ($count, $columns text, $sum)
why-unbalanced = { $count ->
    [1] The { $columns } column has an odd number of ones, so the nim-sum is { $sum }: the rows are unbalanced.
   *[other] The { $columns } columns have an odd number of ones, so the nim-sum is { $sum }: the rows are unbalanced.
}
# $count is 6 or more.
# ($count, $sum)
why-unbalanced-many = { $count } columns have an odd number of ones, and the nim-sum is { $sum }: the rows are unbalanced.
# ($limited flag)
why-last-long-row = { $limited ->
    [yes] But only one row counts as two or more, so in misère the XOR rule has stopped applying to the move. Leave an odd number of single leftover sticks instead.
   *[no] But only one row holds two or more, so in misère the XOR rule has stopped applying to the move. Leave an odd number of single sticks instead.
}
# Only under a limit.
why-last-long-row-partly = But only one row counts as two or more. In misère the XOR rule has stopped applying to a move that leaves no such row: it must leave an odd number of single leftover sticks.
# ($limited flag, $sum)
why-singles = { $limited ->
    [yes] No row counts as two or more, so in misère the XOR rule has stopped applying, although the nim-sum is { $sum }.
   *[no] No row holds two or more, so in misère the XOR rule has stopped applying, although the nim-sum is { $sum }.
}
# ($limited flag)
why-singles-even = { $limited ->
    [yes] Count instead: with an even number of single leftover sticks the player to move wins, by leaving an odd number.
   *[no] Count instead: with an even number of single sticks the player to move wins, by leaving an odd number.
}
# ($limited flag)
why-singles-odd = { $limited ->
    [yes] Count instead: with an odd number of single leftover sticks the player to move gets the last one, and loses.
   *[no] Count instead: with an odd number of single sticks the player to move gets the last one, and loses.
}
# ($limited flag, $singles)
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] This board has { $singles } single leftover stick.
       *[other] This board has { $singles } single leftover sticks.
    }
   *[no] { $singles ->
        [one] This board has { $singles } single stick.
       *[other] This board has { $singles } single sticks.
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
        [one] { $subtraction }, which counts as { $value }. That leaves { $singles } single leftover stick, an odd number.
       *[other] { $subtraction }, which counts as { $value }. That leaves { $singles } single leftover sticks, an odd number.
    }
   *[no] { $singles ->
        [one] { $subtraction }. That leaves { $singles } single stick, an odd number.
       *[other] { $subtraction }. That leaves { $singles } single sticks, an odd number.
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
binary-row = Row
binary-sticks = Sticks
binary-value = Counts as
binary-ones = Number of ones
# These two stand in narrow columns.
binary-odd = odd
binary-even = even
binary-sum = Nim-sum
why-heading = Why

## Under a set of amounts

# ($values text, $sum)
why-values = With these moves a row counts as its value, and not as its size. The values are { $values }, and their XOR is { $sum }.

## One row. Speak as a primary teacher would, with no binary. A "safe" number is one that wins if you leave it.

# ($misere flag, $step)
advice-multiples = { $misere ->
    [yes] Always leave 1 more than a multiple of { $step }.
   *[no] Always leave a multiple of { $step }.
}
# ($misere flag)
advice-all = { $misere ->
    [yes] Take all but one, and your opponent must take the last.
   *[no] You may take the whole row, so take it.
}
advice-last-stick = The only move takes the last stick, and loses.
# ($goal)
advice-last-number = The only move is to say { $goal }, and that loses.
# ($count, $numbers text)
advice-safe = { $count ->
    [1] The safe number to leave is { $numbers }.
   *[other] The next safe numbers to leave are { $numbers }.
}
# ($count, $numbers text)
advice-totals = { $count ->
    [1] The safe total to reach is { $numbers }.
   *[other] The next safe totals to reach are { $numbers }.
}
# ($sticks)
advice-trapped = The row is at { $sticks } already, so every move leaves a number that is not safe.
# ($total)
advice-trapped-total = The total is { $total } already, so no move reaches another safe one.
# ($counting flag, $step)
advice-answer = { $counting ->
    [yes] Once you have said a safe total, whatever your opponent adds, add enough to make { $step }.
   *[no] Once you have left a safe number, whatever your opponent takes, take enough to make { $step }.
}
# ($take, $left)
take-to-leave = Take { $take }, to leave { $left }.
# ($totals text)
counting-wins = Counting to { $totals } wins.
# ($subtraction text)
sum-safe = { $subtraction }, which is safe to leave.
# ($addition text)
sum-safe-total = { $addition }, which is a safe total.
