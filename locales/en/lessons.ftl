### The lessons. Write for someone with no mathematics, and use no word before its lesson explains it.

learn-title = Learn
learn-preview = Learn to win at Nim
learn-description = Short lessons that take you from one row of sticks to beating a perfect opponent.
learn-heading = Learn to beat Perfect
learn-lead = Nim has a secret, and you can find it yourself. Each lesson is a position or two to win. You need no mathematics, and a wrong move only earns you the reason and another try.
learn-start = Start the first lesson
# ($title text)
learn-carry-on = Carry on: { $title }
learn-all-done = All done. Take on Perfect
learn-any-order = Take them in any order. They leave your game and your score alone.
# ($positions)
learn-unstarted = { $positions ->
    [one] { $positions } position
   *[other] { $positions } positions
}
# ($won, $positions)
learn-started = { $won } of { $positions } won
learn-done = Done

## Around every lesson

# ($number, $title text)
lesson-title = Lesson { $number }: { $title }
# ($number, $title text)
lesson-preview = Nim lesson { $number }: { $title }
# ($number, $lessons)
lesson-place = Lesson { $number } of { $lessons }
# $rules is a heading from board.ftl.
# ($rules text)
lesson-terms = { $rules }. Against Perfect.
lesson-who-starts = Who should start?
choose-you = I will start
choose-computer = The computer starts
lesson-next-position = Next position
# ($title text)
lesson-next = Next lesson: { $title }
lesson-take-on = Take on Perfect
lesson-idea-heading = The idea
lesson-idea-below = The idea behind it is below the board.
lesson-table-heading = The table
lesson-steps-heading = This lesson
# ($number, $won flag)
lesson-step = { $won ->
    [yes] Position { $number }, won
   *[no] Position { $number }
}
lesson-stuck = Stuck? Read the idea
lesson-all = All lessons
# $sizes is a list such as "4s and 2s".
# ($sizes text)
lesson-unpaired = The { $sizes } do not pair up.

## A wrong move, $take from $row. The computer would answer with $reply from $reply-row, leaving $left.

lesson-try-again = Try another move.
# ($take, $row)
wrong-last = Taking { $take } from row { $row } takes the last stick, and loses.
# ($take, $row, $reply, $reply-row)
wrong-empty = Taking { $take } from row { $row } loses: the computer takes { $reply } from row { $reply-row }, and has the last stick.
# ($take, $row, $reply, $reply-row, $left text)
wrong-singles = Taking { $take } from row { $row } loses: the computer takes { $reply } from row { $reply-row }, leaving { $left }, and the last stick falls to you.
# ($take, $row, $reply, $reply-row, $sizes text)
wrong-binary = Taking { $take } from row { $row } loses: it leaves an odd number of { $sizes }. Then the computer takes { $reply } from row { $reply-row }, making every column even.
# ($take, $row, $reply, $reply-row, $sizes text)
wrong-groups = Taking { $take } from row { $row } loses: the { $sizes } do not pair up. Then the computer takes { $reply } from row { $reply-row }, and they all do.
# ($take, $row, $reply, $reply-row, $left text)
wrong-one-two-three = Taking { $take } from row { $row } loses: the computer takes { $reply } from row { $reply-row }, leaving { $left }. It can answer any move there with equal rows.
# ($take, $row, $reply, $reply-row, $left text)
wrong-pairs = Taking { $take } from row { $row } loses: the computer takes { $reply } from row { $reply-row }, leaving { $left }, and then copies you to the end.
# ($take, $left, $reply, $then)
wrong-row = { $then ->
    [0] Taking { $take } loses. It leaves { $left }, and the computer takes { $reply } and wins.
   *[other] Taking { $take } loses. It leaves { $left }. The computer takes { $reply } and leaves { $then }, a trap for you.
}
# ($total, $reply, $ends flag)
wrong-count = { $ends ->
    [yes] Counting to { $total } loses. The computer counts on to { $reply } and wins.
   *[no] Counting to { $total } loses. The computer counts on to { $reply }, a trap for you.
}
# The learner chose wrongly who should start.
# ($you flag, $sticks)
wrong-starter = { $you ->
    [yes] { $sticks } is a trap, and whoever starts is caught in it. Choose again.
   *[no] { $sticks } is not a trap, so the computer would start by leaving you one. Choose again.
}

## The lessons in order. Each has a title, an introduction that does not give the idea away,
## a prompt for each position, and the idea, which is shown once it has been found.

one-row-title = One row
one-row-intro = On your turn, take as many sticks as you like from one row. Whoever takes the last stick wins. Choosing a stick takes it and every stick to its right.
# Rows of 5.
one-row-prompt-1 = Can you win in one move?
# Rows of 1, 2.
one-row-prompt-2 = Emptying a row is tempting. What would that leave?
one-row-idea = With one row left, whoever moves takes it all and wins. So never leave your opponent a single row.

two-rows-title = Two rows
two-rows-intro = You have just won by leaving 1 and 1. Here the rows are longer. Look for a kind of position that you can hand back again and again.
# Rows of 2, 2; the computer starts.
two-rows-prompt-1 = How will you answer?
# Rows of 3, 5.
two-rows-prompt-2 = What did the rows look like each time you finished a move?
two-rows-idea = This is mirroring. Make two rows equal, then copy each move in the other row. You always have an answer, so the last stick is yours.

pairs-title = More rows
pairs-intro = More rows need not be harder. Before you move, ask which rows you already know how to handle.
# Rows of 2, 5, 2.
pairs-prompt-1 = Which row is the odd one out?
# Rows of 1, 2, 1, 4.
pairs-prompt-2 = Can you give every row a twin?
pairs-idea = Equal rows cancel. Whatever is taken from one, you take from its twin, so you can play as if the pair were not there. Leave nothing but pairs and you win.

three-rows-title = Three different rows
three-rows-intro = Sometimes no move makes pairs. There is another small position that is safe to leave. Play it from the winning side first, and then learn to steer for it.
# Rows of 1, 2, 3; the computer starts.
three-rows-prompt-1 = The computer had to start from 1, 2 and 3. Did that help it?
# Rows of 1, 6, 3.
three-rows-prompt-2 = No move makes pairs. What else could you leave?
three-rows-idea = 1-2-3 is a trap: whatever is taken from it, you can answer with an equal pair. Like a pair, it is safe to leave. Next you will see what the two have in common.

groups-title = Fours, twos and ones
groups-intro = Each row is now split into groups: a 4 if it fits, then a 2 if it fits, then a 1. A row of 3 is a 2 and a 1. Watch the groups as you win.
# Rows of 1, 2, 7.
groups-prompt-1 = Leave 1-2-3 again. Which group had to go?
# Rows of 3, 4, 5.
groups-prompt-2 = Count the 4s, the 2s and the 1s. Which has no twin?
groups-idea = In 1-2-3 the rows have no twins, but the groups do: two 2s and two 1s. Every position that is safe to leave has all its groups in pairs.

balance-title = Breaking a group
balance-intro = A broken line marks a size of group that does not pair up. One move must mend them all. A row splits afresh when you take from it.
# Rows of 1, 3, 4.
balance-prompt-1 = Cover the row with the 4. What do the other two need?
# Rows of 2, 6, 5, 3.
balance-prompt-2 = More than one move wins here. Find any of them.
balance-idea = This is balancing. Find the biggest size that does not pair up, and choose a row that has it. Cover that row, see which groups the other rows leave unpaired, and leave exactly those in it.

binary-title = Writing it down
binary-intro = The table has a 1 where a row has a group of that size, and a 0 where it has not. See what your winning moves do to its columns.
# Rows of 2, 3, 6.
binary-prompt-1 = Can you make every column even?
# Rows of 7, 4, 1.
binary-prompt-2 = Find the odd column first, then a row with a 1 in it.
binary-idea = You have been using binary: 5 is 101, a 4 and a 1. Marking the odd columns is called XOR, and its result is the nim-sum. Balanced means a nim-sum of 0, and it works for 8s, 16s and beyond.

misere-title = When the last stick loses
misere-intro = Now whoever takes the last stick loses. Most of what you know still holds. Find out where it stops.
# Rows of 1, 1, 2.
misere-prompt-1 = Who takes the last stick if you leave a pair?
# Rows of 2, 3, 4.
misere-prompt-2 = Start as you always would, and watch for the ending.
misere-idea = This is misère. Balance as usual, as long as your move leaves a row of two or more. When it would leave only single sticks, leave an odd number of them.

marienbad-title = Marienbad
marienbad-intro = Rows of 1, 3, 5 and 7, with nothing drawn to help you. Split them in your head, and see why you were polite enough to let the computer start.
# Rows of 1, 3, 5, 7; the computer starts.
marienbad-prompt-1 = Restore the balance after every move.
# Rows of 1, 3, 5, 7; the computer starts.
marienbad-prompt-2 = Once more, as in the film: the last stick loses.
marienbad-idea = 1-3-5-7 is balanced, so whoever starts loses. You can now beat Perfect on any board: start if it is unbalanced, and go second if it is balanced.

## The lessons on one row, for children of about eight. Keep sentences short.
## A "trap" is a number that is safe to leave: whoever must move from it loses.

school-heading = One row, for younger players
school-lead = Six short lessons on the game that schools play. You only need to count.

trap-title = The trap at the end
trap-intro = Take turns. Take 1 or 2 sticks. Whoever takes the last stick wins.
# 2 sticks.
trap-prompt-1 = Can you win in one move?
# 3 sticks; the computer starts.
trap-prompt-2 = The computer had to start with 3. Can you still win?
# 5 sticks.
trap-prompt-3 = Can you leave the computer with 3?
trap-idea = 3 is a trap. If your friend takes 1, you take 2. If your friend takes 2, you take 1. So leave 3, and you win.

backwards-title = Work backwards
backwards-intro = You know that 3 is a trap. How can you be sure to leave 3? Look for a bigger trap.
# 7 sticks.
backwards-prompt-1 = Which number is 3 more than the trap?
# 11 sticks.
backwards-prompt-2 = Count up in threes. Where is the nearest trap?
backwards-idea = 3, 6 and 9 are all traps. Leave one of them. Then always make your friend’s move and yours add up to 3.

who-starts-title = Choose who starts
who-starts-intro = The traps are marked. They are safe for you to leave. This time, you say who goes first.
# 9 sticks.
who-starts-prompt-1 = Is 9 a trap?
# 13 sticks.
who-starts-prompt-2 = Is 13 a trap?
who-starts-idea = If the row is a trap, let your friend start. If it is not, start yourself, and leave a trap.

new-limit-title = Change the limit
new-limit-intro = Now you may take more sticks at a time. That moves the traps. Find the new ones.
# 6 sticks, taking up to 3.
new-limit-prompt-1 = You may take 1, 2 or 3. What is the smallest number that you cannot take all at once?
# 12 sticks, taking up to 3.
new-limit-prompt-2 = You may take 1, 2 or 3. Is 12 a trap?
# 13 sticks, taking up to 4.
new-limit-prompt-3 = Now you may take up to 4. Is 13 a trap?
new-limit-idea = Add 1 to the most that you may take, and count up in that number. Taking up to 3, the traps are 4, 8 and 12. Taking up to 4, they are 5, 10 and 15.

last-loses-title = The last one loses
last-loses-intro = Take 1, 2 or 3 sticks. But now whoever takes the last stick loses!
# 3 sticks.
last-loses-prompt-1 = How many do you want to leave?
# 7 sticks.
last-loses-prompt-2 = 1 is a trap. What is the next bigger trap?
# 21 sticks.
last-loses-prompt-3 = Start at 1 and count up in fours. Do you land on 21?
last-loses-idea = Now the smallest trap is 1. So every trap is 1 bigger than before: 1, 5, 9, 13, 17 and 21.

race-title = Race to 100
race-intro = There are no sticks now. Take turns to count on. Whoever says the last number wins. It is the same game!
# Counting to 23, adding up to 4.
race-prompt-1 = Add up to 4. Count back from 23 in fives. Where do you stop?
# Counting to 100, adding up to 10.
race-prompt-2 = Add up to 10. Count back from 100 in elevens. Where do you stop?
race-idea = Work back from the end. Adding up to 4, to say 23 you say 18, 13, 8 and 3. Adding up to 10, to say 100 you say 89, 78, and so on down to 12 and 1.
