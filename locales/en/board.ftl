### The sticks, and the status above them. Every kind of game uses these.
###
### The sticks of a row always run from left to right, and the rows from top to bottom.
### $who is "you", "computer", "friend" (on another screen), or "first" or "second" of two friends at one screen or watched.
### On the projector it is "class", "teacher" or "computer".

board-heading = Board
# A stick's button.
# ($take, $row)
take = Take { $take } from row { $row }
# When there is only one row.
# ($take)
take-from-the-row = Take { $take }
# The button under a group of sticks.
# ($take, $row)
take-group = Take the group of { $take } from row { $row }
# $move is a button’s text, such as "Take 2 from row 1".
# ($move text, $wins flag)
move-judged = { $wins ->
    [yes] { $move }: winning
   *[no] { $move }: losing
}
# ($row)
row-name = Row { $row }
# ($row, $sticks)
row-left = Row { $row } · { $sticks } left
# ($row, $sticks)
row-size = { $sticks ->
    [0] Row { $row }: empty
    [one] Row { $row }: { $sticks } stick
   *[other] Row { $row }: { $sticks } sticks
}
# ($row, $sticks)
row-one-group = { $sticks ->
    [one] Row { $row }: { $sticks } stick, one group of { $sticks }
   *[other] Row { $row }: { $sticks } sticks, one group of { $sticks }
}
# $groups is a list such as "4, 2 and 1".
# ($row, $sticks, $groups text)
row-groups = Row { $row }: { $sticks } sticks, in groups of { $groups }
# ($row)
row-covered = Row { $row }: covered
# The key under the board, beside a picture of a stick that has gone.
# ($who text)
key-took = { $who ->
    [you] You took
    [computer] Computer took
    [friend] Friend took
    [class] Class took
    [teacher] Teacher took
    [first] Player 1 took
   *[second] Player 2 took
}
key-taken = Taken
key-counted = Counted
key-winning = Winning move
key-losing = Losing move
short-take = Take
short-count = Count
# A box for the number to say next.
field-total = Count to
short-skip = Skip to the buttons

## The status

# ($who text, $take, $row)
took = { $who ->
    [you] You took { $take } from row { $row }.
    [computer] The computer took { $take } from row { $row }.
    [friend] Your friend took { $take } from row { $row }.
    [class] The class took { $take } from row { $row }.
    [teacher] The teacher took { $take } from row { $row }.
    [first] Player 1 took { $take } from row { $row }.
   *[second] Player 2 took { $take } from row { $row }.
}
# When there is only one row.
# ($who text, $take)
took-from-the-row = { $who ->
    [you] You took { $take }.
    [computer] The computer took { $take }.
    [friend] Your friend took { $take }.
    [class] The class took { $take }.
    [teacher] The teacher took { $take }.
    [first] Player 1 took { $take }.
   *[second] Player 2 took { $take }.
}
rows-empty = No sticks are left.
# ($sticks)
row-holds = { $sticks ->
    [one] The row has { $sticks } stick.
   *[other] The row has { $sticks } sticks.
}
# ($rows text)
rows-hold = The rows have { $rows } sticks.
# ($who text)
turn = { $who ->
    [you] Your turn.
    [computer] The computer’s turn.
    [friend] Your friend’s turn.
    [class] The class’s turn.
    [teacher] The teacher’s turn.
    [first] Player 1’s turn.
   *[second] Player 2’s turn.
}
# ($who text)
wins = { $who ->
    [you] You win!
    [computer] The computer wins.
    [friend] Your friend wins.
    [class] The class wins!
    [teacher] The teacher wins.
    [first] Player 1 wins!
   *[second] Player 2 wins!
}
# ($who text)
resigned = { $who ->
    [you] You gave up.
    [friend] Your friend gave up.
    [first] Player 1 gave up.
   *[second] Player 2 gave up.
}
# ($misere flag)
last-stick = { $misere ->
    [yes] That was the last stick, and the last stick loses.
   *[no] That was the last stick.
}

## The rules of a game, as a heading

rule-normal = Last stick wins
rule-misere = Last stick loses (misère)
# ($misere flag, $limit)
rule-limited = { $misere ->
    [yes] Last stick loses (misère), take at most { $limit }
   *[no] Last stick wins, take at most { $limit }
}
# $amounts is a list such as "1, 3 or 4".
# ($misere flag, $amounts text)
rule-takes = { $misere ->
    [yes] Last move loses (misère), take { $amounts }
   *[no] Last move wins, take { $amounts }
}

## A game that ends with sticks left

# ($misere flag, $least)
stuck = { $misere ->
    [yes] A move must take at least { $least }, and no row has that many. Whoever makes the last move loses.
   *[no] A move must take at least { $least }, and no row has that many. Whoever makes the last move wins.
}
key-safe = Trap
# $numbers is a list such as "3, 6 and 9".
# ($count, $numbers text)
traps-marked = { $count ->
    [1] The trap is { $numbers }.
   *[other] The traps are { $numbers }.
}

## Counting up. The players say numbers, from 1 to $goal.

# A button.
# ($total)
count-to = Count to { $total }
# ($who text, $total)
counted = { $who ->
    [you] You counted to { $total }.
    [computer] The computer counted to { $total }.
    [friend] Your friend counted to { $total }.
    [class] The class counted to { $total }.
    [teacher] The teacher counted to { $total }.
    [first] Player 1 counted to { $total }.
   *[second] Player 2 counted to { $total }.
}
# ($who text)
key-said = { $who ->
    [you] You said
    [computer] Computer said
    [friend] Friend said
    [class] Class said
    [teacher] Teacher said
    [first] Player 1 said
   *[second] Player 2 said
}
# ($total, $goal)
total-is = The total is { $total }. The count goes up to { $goal }.
# ($misere flag, $goal)
last-number = { $misere ->
    [yes] Whoever says { $goal } loses.
   *[no] Whoever says { $goal } wins.
}
# ($misere flag, $goal)
stuck-counting = { $misere ->
    [yes] Any move would go past { $goal }. Whoever counts last loses.
   *[no] Any move would go past { $goal }. Whoever counts last wins.
}
# ($misere flag, $goal, $limit)
rule-count = { $misere ->
    [yes] Whoever says { $goal } loses, add at most { $limit }
   *[no] Whoever says { $goal } wins, add at most { $limit }
}
# ($misere flag, $amounts text, $goal)
rule-count-takes = { $misere ->
    [yes] Last move loses (misère), add { $amounts } up to { $goal }
   *[no] Last move wins, add { $amounts } up to { $goal }
}
