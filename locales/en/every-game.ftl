### The third track, for 14 years and up. Use no word before its lesson explains it.
### games.ftl says what $move, $square and $working are.

track-every-game = Every game is Nim
every-game-lead = Six lessons for about 14 years and up. You meet two new games, and find why the rule of Nim wins them too. It helps to have done “Writing it down” first.
every-game-play = Other games: Kayles and the queen

# After a right move in the first two lessons.
# ($square text)
queen-found-safe = Yes, { $square } is safe: no move from it reaches another safe square.

## A wrong answer

# ($move text)
sum-tried = “{ $move }” loses.
# ($working text)
sum-leaves = It leaves { $working }, which is not 0.
# With two parts. $values is a list such as "1 and 3".
# ($values text, $equal flag)
sum-leaves-values = { $equal ->
    [yes] That makes the values equal: { $values }.
   *[no] It leaves the values { $values }, which are not equal.
}
# ($move text)
sum-answer = The computer answers “{ $move }”.
# ($working text)
sum-answer-zero = That leaves you { $working }.
# ($safe flag)
wrong-starter-queen = { $safe ->
    [yes] No move from this square reaches a safe one, so it is safe itself. Whoever starts loses. Choose again.
   *[no] The computer would start by moving her to a safe square. Choose again.
}
# ($zero flag, $working text)
wrong-starter-sum = { $zero ->
    [yes] The values give { $working }, so whoever starts loses. Choose again.
   *[no] The values give { $working }. That is not 0, so the computer would start by making it 0. Choose again.
}
# ($value, $move text)
wrong-value-reached = The value cannot be { $value }, because “{ $move }” reaches { $value }.
# ($value)
wrong-value-large = No move reaches { $value }, but a smaller number is missing too.

## Values to look up, and to work out

value-question = What is its value?
# ($values text, $value)
value-right = Its moves reach { $values }. The smallest number that is missing is { $value }.
# ($move text, $working text)
value-after = { $move } → { $working }
# ($pins, $value)
run-value = { $pins ->
    [one] A run of { $pins } pin: value { $value }.
   *[other] A run of { $pins } pins: value { $value }.
}
row-value = A row’s value is its number of sticks.

## The lessons

queen-intro = Take turns to move the queen any distance left, down, or diagonally towards the corner. Whoever moves her into the corner wins. A square is named by its steps across and up, so the corner is (0, 0).
# On (3, 3).
queen-prompt-1 = Can you win in one move?
# On (2, 1); the computer starts.
queen-prompt-2 = The computer had to move her from (2, 1), and every move from there lets you win. How?
# On (5, 1).
queen-prompt-3 = A square is safe if you can be sure of winning once you have moved her there. The corner is safe, and each square that reaches it is crossed out. Move her to a square that reaches only crosses.
queen-idea = The corner is safe. A square that reaches a safe one is not, so cross it out. From (2, 1) and (1, 2), every move lands on a cross. So they are safe too.

safe-squares-title = Safe squares
safe-squares-intro = Keep working backwards. The safe squares that you know are marked, and each square that reaches one is crossed out. A square that reaches only crosses is safe too.
# On (3, 6).
safe-squares-prompt-1 = Which square within her reach has no cross?
# On (4, 8).
safe-squares-prompt-2 = Now (3, 5) is marked too. Where is the next safe square?
# On (5, 3).
safe-squares-prompt-3 = Can she reach a safe square from here?
safe-squares-idea = From a safe square, no move reaches another. From any other square, some move does. So the winner always moves to a safe square, just as the winner of Nim always leaves balanced rows.

values-title = Values
values-intro = To play two games at once, “safe or not” will not be enough. So give each square a number, called its value. The corner has 0. For any other square, list the values that one move reaches. Its value is the smallest number, counting from 0, that is missing.
values-prompt-1 = The two squares left of her and below her reach only 0, so their value is 1. Which values can she reach?
values-prompt-2 = Can she reach a 0?
values-prompt-3 = The value need not be bigger than the others. Count up from 0.
values-prompt-4 = Look left, down and along the diagonal. Which number is the first that is missing?
values-prompt-5 = The same rule works for sticks. An empty row has value 0, a row of 1 has value 1, and a row of 2 has value 2.
values-idea = A value is the smallest number that no move reaches. The safe squares are those with value 0. From a value of 3, you can reach 0, 1 and 2, but never 3. A row of 3 sticks is just the same, so a row’s value is its number of sticks.

like-a-row-title = Like a row of 3
like-a-row-intro = Two games side by side are called a sum, and each is a part of it. On each turn, move in just one part. The last move of all wins. A queen on a square of value 3 will turn out to play like a row of 3 sticks.
like-a-row-prompt-1 = She began on (4, 2), of value 3, beside a row of 3. The computer has lowered her value to 1. Can you make the two values equal again?
like-a-row-prompt-2 = She began on value 3 again. This time the computer has raised her value to 5, which cannot happen to a row. Can you bring it back to 3?
like-a-row-prompt-3 = Treat her as a row of 3, and play Nim. The table splits each value into 4s, 2s and 1s. Cross out the pairs, and add up what is left: that is the XOR. As in Nim, you win by making it 0. Can you make every column even?
like-a-row-idea = A part of value 3 plays like a row of 3. You can lower it to 2, 1 or 0. If the other player raises it, you can put it back. So treat each part as a row, and make the XOR of the values 0. Any move spoils that, and you can always restore it, so the last move is yours. To find 5 XOR 3, write them as 4 + 1 and 2 + 1. The 1s pair up, which leaves 4 + 2 = 6.

pins-title = Pins
pins-intro = This game is called Kayles. Knock down one pin, or two that touch. Pins that touch make a run. A move in the middle breaks a run in two, which makes a sum. A sum has a value too: the XOR of its parts’ values. For example, from rows of 1 and 2, a move leaves a row of 2, a row of 1, or two equal rows, which together have value 0. The first number that is missing is 3, and that is 1 XOR 2.
pins-prompt-1 = With no pins left, the value is 0. One pin has value 1.
pins-prompt-2 = Can you break the run into two parts of the same value?
pins-prompt-3 = Under the board is the value that each move leaves. Which number is the first that is missing?
pins-prompt-4 = The run of 2 has value 2. Can you break the run of 5 into two runs whose XOR is 2?
pins-idea = A run of pins breaks into a sum, so its value comes from the XORs of shorter runs. Runs of 1, 2, 3, 4 and 5 have the values 1, 2, 3, 1 and 4. A longer run need not have a bigger value.

sums-title = Any sum
sums-intro = Here are sums that you have never seen, and you say who starts. Look up each part’s value, and work out their XOR: split the values into 4s, 2s and 1s, and cross out the pairs. If nothing is left, the XOR is 0, and whoever starts loses.
sums-prompt-1 = What are the two values? Are they equal?
sums-prompt-2 = Each part alone is a win for whoever starts. Are all three together?
sums-prompt-3 = There are four parts, since a gap splits the pins.
sums-idea = This is the Sprague–Grundy theorem. Take any game that must end, has no luck and nothing hidden, gives both players the same moves, and is won by the last move. Each of its positions plays like a row that has as many sticks as its value. The value of a sum of such games is the XOR of their values. So the rule of Nim solves them all.
