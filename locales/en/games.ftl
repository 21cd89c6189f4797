### Games beyond Nim: Kayles (pins), the queen (Wythoff's game), and sums of them with rows of sticks.
###
### A "part" is a run of pins that touch, the queen, or a row. $square is such as "(7, 5)": steps across, then up.
### $move is a button's text, such as "Knock down pin 6". $working is a number, or such as "3 XOR 5 = 6".
### The pins and the queen's board run from left to right in every language.

games-rule = Last move wins
games-last-move = That was the last move.
games-kayles = Kayles
games-queen = The queen
games-sum = A sum of games
field-pins = Pins
# ($most)
field-pins-help = Up to { $most } in all. “1, 11” is one pin, a gap, and then eleven. Leave it empty for none.
field-queen = The queen’s square
# ($most)
field-queen-help = Her steps from the corner, across and then up, like 7, 5. Up to { $most } each way.

## How to play

how-sum = On each turn, move in just one part.
how-pins = Knock down one pin, or two that touch. The button for two is under them.
how-queen = Move the queen any distance left, down, or diagonally towards the corner.
how-rows = Take any number of sticks from one row.
# The boxes and the button for typing a move. Keep them short.
field-pin = Pin numbers
field-to = Queen to (across, up)
field-sticks-to-take = Sticks to take
short-move = Move

## The board

# ($pin)
knock-one = Knock down pin { $pin }
# ($first, $second)
knock-two = Knock down pins { $first } and { $second }
# ($square text)
queen-to = Move the queen to { $square }
# ($who text, $pin)
knocked-one = { $who ->
    [you] You knocked down pin { $pin }.
    [computer] The computer knocked down pin { $pin }.
    [friend] Your friend knocked down pin { $pin }.
    [class] The class knocked down pin { $pin }.
    [teacher] The teacher knocked down pin { $pin }.
    [first] Player 1 knocked down pin { $pin }.
   *[second] Player 2 knocked down pin { $pin }.
}
# ($who text, $first, $second)
knocked-two = { $who ->
    [you] You knocked down pins { $first } and { $second }.
    [computer] The computer knocked down pins { $first } and { $second }.
    [friend] Your friend knocked down pins { $first } and { $second }.
    [class] The class knocked down pins { $first } and { $second }.
    [teacher] The teacher knocked down pins { $first } and { $second }.
    [first] Player 1 knocked down pins { $first } and { $second }.
   *[second] Player 2 knocked down pins { $first } and { $second }.
}
# ($who text, $square text)
queen-moved = { $who ->
    [you] You moved the queen to { $square }.
    [computer] The computer moved the queen to { $square }.
    [friend] Your friend moved the queen to { $square }.
    [class] The class moved the queen to { $square }.
    [teacher] The teacher moved the queen to { $square }.
    [first] Player 1 moved the queen to { $square }.
   *[second] Player 2 moved the queen to { $square }.
}
# The key under the board.
# ($who text)
key-move = { $who ->
    [you] Your move
    [computer] Computer’s move
    [friend] Friend’s move
    [class] Class’s move
    [teacher] Teacher’s move
    [first] Player 1’s move
   *[second] Player 2’s move
}
# The key for the move that a review is showing.
key-played = Played
key-safe-square = Safe
# $pins is a list such as "1 and 3 to 13".
# ($count, $pins text)
pins-stand = { $count ->
    [0] No pins are standing.
    [1] Pin { $pins } is standing.
   *[other] Pins { $pins } are standing.
}
# ($square text)
queen-at = The queen is on { $square }.
queen-board = The queen’s board. Columns are steps across, and rows are steps up.
# These three are said after a square. A number follows the first.
square-value = value
square-safe = safe
square-crossed = crossed out
# ($squares text)
squares-marked = Marked as safe: { $squares }.

## Values, and the hint

# ($pin)
part-pin = Pin { $pin }
# ($first, $last)
part-pins = Pins { $first } to { $last }
# ($square text)
part-queen = Queen on { $square }
# ($part text, $value)
part-value = { $part }: value { $value }.
# ($part text, $count, $values text, $value)
part-mex = { $part }: its moves reach { $count ->
    [one] the value
   *[other] the values
} { $values }, so its value is { $value }.
# ($working text)
sum-xor = Together: { $working }.
# ($wins flag)
sum-verdict = { $wins ->
    [yes] That is not 0, so the player to move can win by making it 0.
   *[no] That is 0, so the player to move loses, unless the other makes a mistake.
}
# ($before, $working text)
sum-change = The move changes the value from { $before } to { $working }.
# ($working text)
sum-whole = The whole is then { $working }.
# ($move text)
sum-wins-by = This wins: { $move }.
# ($move text)
sum-would-have-won = This would have won: { $move }.
# Under a list that shows only the first 20.
# ($count)
sum-more-moves = Winning moves in all: { $count }.
values-definition = Give each position a number, called its value. With no move left, it is 0. Otherwise, list the values that one move reaches, and take the smallest number, counting from 0, that is missing.
values-parts = The queen, each row and each run of touching pins are separate parts. Each has its own value.
# Takes its place when the queen is alone.
values-safe = The safe squares are those with value 0.
values-xor = The value of several parts together is called their XOR. To find the XOR, split each value into 1, 2, 4, 8 and so on. Add up the sizes that come an odd number of times.
values-table = Values
values-part = Part

## The queen's board, to print

queen-table-title = The queen’s board
queen-table-task = The queen moves any distance left, down, or diagonally towards the corner at the bottom left. Whoever moves her into it wins. Circle the corner, and cross out every square that reaches it in one move. Then circle each square that reaches only crosses, and carry on. To go further, write 0 in the corner. In each other square, write the smallest number, counting from 0, that is in no square that it reaches.
queen-table-key = Each square shows its value. The safe squares, which pupils circle, are those with 0.

## Errors

# ($typed text, $most)
bad-pins = “{ $typed }” is not a set of pins. Give the length of each run, like 1, 11, with up to { $most } pins in all.
# ($typed text, $most)
bad-square = “{ $typed }” is not a square. Give two whole numbers from 0 to { $most }: the steps across and the steps up, like 7, 5.
bad-no-parts = That game has no move in it. Give some pins, a queen who is not in the corner, or some sticks.
bad-one-part = Type a move in the boxes for just one part, or choose one on the board.
bad-misere-sum = With pins or a queen the last move always wins, because the values that solve these games do not work for misère. Change the rule, or empty their boxes.
# $field is the label of a box or a choice.
# ($field text)
bad-sticks-only = That choice for “{ $field }” works only without pins or a queen. Change it, or empty their boxes.
illegal-part = This game has no such part to move in. Choose a move on the board.
# ($pin)
illegal-pin = Pin { $pin } is not standing. Choose one that is.
illegal-pins = Knock down one pin, or two that touch, like 6 7.
# ($square text)
illegal-square = The queen cannot get there from { $square }. She moves left, down, or diagonally towards the corner.
