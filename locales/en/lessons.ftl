### The lessons. Write for a ten-year-old: short sentences, and no word before its lesson explains it.

learn-title = Learn
learn-preview = Learn to win at Nim
learn-description = Short lessons that take you from one row of sticks to beating a computer that makes no mistakes.
learn-heading = Learn to win
learn-lead = Nim has a trick, and you can find it. With it you can beat Perfect, the computer’s hardest level. If you make a wrong move, you see why, and you try again.
learn-start = Start the first lesson
# ($title text)
learn-start-with = Start: { $title }
# It opens the list of a track’s lessons.
# ($done, $lessons)
learn-lessons-done = Lessons: { $done } of { $lessons } done
# ($title text)
learn-carry-on = Carry on: { $title }
learn-final = Final test: the challenge
# ($best, $boards)
learn-final-best = Best run: { $best } of { $boards }
learn-any-order = You can do the lessons in any order. They do not change your game or your score.
# ($positions)
learn-unstarted = { $positions ->
    [one] { $positions } board
   *[other] { $positions } boards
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
lesson-terms = { $rules }. The computer plays its best.
lesson-who-starts = Who should start?
choose-you = I will start
choose-computer = The computer starts
# ($title text)
lesson-next = Next lesson: { $title }
lesson-idea-heading = The idea
lesson-idea-below = Read the idea under the board.
lesson-table-heading = The table
lesson-steps-heading = This lesson
# ($number, $won flag)
lesson-step = { $won ->
    [yes] Board { $number }, won
   *[no] Board { $number }
}
lesson-stuck = Stuck? Read the idea
lesson-all = All lessons
# $sizes is a list such as "4s and 2s".
# ($sizes text)
lesson-unpaired = The { $sizes } do not pair up.

## A wrong move, $take from $row. Picture 1 shows what it leaves, and picture 2 the computer's answer.

picture-yours = 1. After your move
picture-theirs = 2. The computer answers
lesson-go-back = Let’s go back.
lesson-try-again = Try another move.
# ($take)
wrong-last = Taking { $take } takes the last stick, and loses.
# A reason from explanation.ftl follows it, or one of the next two.
# ($take, $row, $reply, $reply-row)
wrong-move = Taking { $take } from row { $row } loses. The computer takes { $reply } from row { $reply-row }.
# $sizes is a list such as "4s and 1s". Each of those sizes, by itself, comes an odd number of times.
# ($sizes text)
wrong-binary = Count each size by itself. In picture 1, the count is odd for the { $sizes }. In picture 2, every count is even.
# ($sizes text)
wrong-groups = In picture 1, the { $sizes } do not pair up. In picture 2, all the groups do.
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
wrong-first = All the groups pair up already. Whoever starts must break a pair, and loses. Choose again.
# ($sizes text)
wrong-second = The { $sizes } do not pair up. If the computer starts, it can make them pair up, and win. Choose again.
# After a wrong move later in the game, one of these stands in for the prompt.
remind-ahead = What could the computer do next?
remind-groups = Can you make all the groups pair up?
remind-columns = Can you make every column even?
remind-trap = Can you leave a trap?

## One move worked out in four pictures, on rows of 1, 4 and 6.

worked-heading = One move, step by step
worked-other-rows = This example has rows of 1, 4 and 6. Your board is different.
worked-look = 1. Look at the groups. The 4s pair up. The 2 and the 1 have no twin.
worked-cover = 2. The 2 is the biggest group with no twin. Cover its row.
worked-need = 3. Now a 4 and a 1 have no twin. So the covered row needs a 4 and a 1.
worked-take = 4. It needs 5 sticks, and it has 6. So take 1. Now all the groups pair up!

## The lessons in order. Each has a title, an introduction that does not give the idea away,
## a prompt for each position, and the idea, which is shown once it has been found.

one-row-title = One row
one-row-intro = Take as many sticks as you like from one row. Whoever takes the last stick wins. When you choose a stick, you take it and all the sticks to its right.
# Rows of 5.
one-row-prompt-1 = Can you win in one move?
# Rows of 1, 2.
one-row-prompt-2 = Careful! Can you stop the computer from taking the last stick?
one-row-idea = If only one row is left, the next player takes it all and wins. So never leave just one row.

two-rows-title = Two rows
two-rows-intro = Two rows of 1 are good to leave. The computer must take one, and you take the other. What is good to leave when the rows are longer?
# Rows of 2, 2; the computer starts.
two-rows-prompt-1 = The rows were the same size. Can you make them the same again?
# Rows of 3, 5.
two-rows-prompt-2 = One row is longer. What can you do about that?
two-rows-idea = Make the two rows the same size. Then copy the computer. Whatever it takes from one row, you take from the other. The last stick will be yours.

pairs-title = More rows
pairs-intro = Two rows of the same size are twins. Together they make a pair. Look for pairs before you move.
# Rows of 2, 5, 2.
pairs-prompt-1 = Which row has no twin?
# Rows of 1, 2, 1, 4.
pairs-prompt-2 = Can you give every row a twin?
pairs-idea = Leave nothing but pairs. When the computer takes from a row, take the same from its twin. You will always win.

three-rows-title = Three different rows
three-rows-intro = Sometimes no move leaves only pairs. Here is something else that is good to leave: rows of 1, 2 and 3.
# Rows of 1, 2, 3; the computer starts.
three-rows-prompt-1 = The computer had to start from 1, 2 and 3. Can you make a pair now?
# Rows of 1, 6, 3.
three-rows-prompt-2 = No move leaves only pairs. What else could you leave?
three-rows-idea = Rows of 1, 2 and 3 are a trap. Whatever the computer takes, you can leave one pair. The next lesson shows why.

groups-title = Fours, twos and ones
groups-intro = Now each row is split into groups. First comes a 4, if it fits. Then a 2, if it fits. Then a 1. Each group has a button of its own, which takes just that group. Two groups of the same size are twins: they pair up.
# Rows of 1, 2, 7.
groups-prompt-1 = One group has no twin. Take that whole group.
# Rows of 3, 4, 5.
groups-prompt-2 = Count the 4s, the 2s and the 1s. Which group has no twin?
groups-idea = In rows of 1, 2 and 3, the 1s pair up and so do the 2s. That is the trick of Nim. Move so that all the groups pair up. Then we say that the rows are balanced. Any move spoils the balance, and you can always get it back.

balance-title = Breaking a group
balance-intro = Sometimes you must break a group. The sticks left in its row then make new groups. A dashed line marks each size that does not pair up.
# Rows of 1, 3, 4.
balance-prompt-1 = Cover row 3 with your hand. Which groups in the other rows have no twin?
# Rows of 2, 6, 5, 3.
balance-prompt-2 = More than one move wins here. Find any of them.
balance-idea = Find the biggest size that does not pair up. Cover a row that has a group of that size. See which groups in the other rows have no twin. Leave just those groups in the covered row.

cover-title = Cover a row
cover-intro = For your first move, taking a whole group will not work. Making two rows the same will not work either. Cover a row with your hand, and work out how many sticks it needs.
# Rows of 2, 5, 4.
cover-prompt-1 = Cover row 1. Which group in the other rows has no twin?
# Rows of 4, 5, 6.
cover-prompt-2 = Every row has a group of 4, so cover any one of them. How many sticks does it need?
cover-idea = Find the biggest size that does not pair up, and cover a row that has a group of that size. In the other rows, add up the groups that have no twin. Leave that many sticks in the covered row.

eights-title = Long rows
eights-intro = A long row starts with a group of 8. Then come 4, 2 and 1, as before. This time there are no dashed lines. Find the twins yourself.
# Rows of 3, 5, 8.
eights-prompt-1 = The 8 has no twin. Cover its row. How many sticks does that row need?
# Rows of 2, 9, 12.
eights-prompt-2 = Do the 8s pair up? What is the biggest size that does not?
eights-idea = The sizes double: 1, 2, 4, 8, 16. Always make the biggest group that fits first. Then balance the rows just as before.

binary-title = Writing it down
binary-intro = The table shows the groups. A 1 means that the row has a group of that size. A 0 means that it does not. A column is even when its 1s pair up.
# Rows of 2, 3, 6.
binary-prompt-1 = Can you make every column even?
# Rows of 7, 4, 1.
binary-prompt-2 = Find the odd column. Then find a row with a 1 in it.
binary-idea = A row of 5 is 101: one 4, no 2 and one 1. This way of writing numbers is called binary. Add up the sizes of the odd columns, and you get the nim-sum. Balanced rows have a nim-sum of 0.

first-or-second-title = First or second?
first-or-second-intro = This time, you say who starts. Choose well, and you can always win. Look at the groups before you choose.
# Rows of 2, 5, 7.
first-or-second-prompt-1 = Do all the groups pair up?
# Rows of 3, 4, 9.
first-or-second-prompt-2 = Are these rows balanced?
# Rows of 1, 8, 9.
first-or-second-prompt-3 = Look at the 8s. Then look at the 1s.
first-or-second-idea = If the rows are balanced, let the computer start. If they are not, start yourself and balance them.

misere-title = When the last stick loses
misere-intro = Now whoever takes the last stick loses! This rule is called misère. Balancing still works, until you are near the end.
# Rows of 1, 1, 2.
misere-prompt-1 = How can you make the computer take the last stick?
# Rows of 2, 3, 4.
misere-prompt-2 = Start by balancing. Then watch out at the end.
misere-idea = Balance the rows as usual, unless that would leave only rows of 1. When that happens, leave an odd number of those rows: one, three or five.

marienbad-title = Marienbad
marienbad-intro = Rows of 1, 3, 5 and 7 are a famous game, called Marienbad. No groups are drawn now. Make them in your head.
# Rows of 1, 3, 5, 7; the computer starts.
marienbad-prompt-1 = The rows were balanced. Balance them again after every move.
# Rows of 1, 3, 5, 7; the computer starts.
marienbad-prompt-2 = Play it once more. This time, the last stick loses.
marienbad-idea = Rows of 1, 3, 5 and 7 are balanced, so whoever starts loses. Now you know the whole trick. Can you use it with no help?

## The lessons on one row, for children of about eight. Keep sentences short.
## A "trap" is a number that you want to leave: whoever must move from it loses.

school-lead = Six short lessons with just one row. You only need to count.
school-done = You have finished all six lessons!
school-final = Final game: beat Perfect at counting

trap-title = The trap at the end
trap-intro = Take turns. Take 1 or 2 sticks. Whoever takes the last stick wins. Some numbers are traps: if you leave one, you can always win.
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
who-starts-intro = The traps are marked. You want to leave one for the computer. This time, you say who goes first.
# 9 sticks.
who-starts-prompt-1 = Is 9 a trap?
# 13 sticks.
who-starts-prompt-2 = Is 13 a trap?
who-starts-idea = If the row is a trap, let your friend start. If it is not, start yourself, and leave a trap.

new-limit-title = Take more at a time
new-limit-intro = Now you may take more sticks at a time. That moves the traps. Find the new ones.
# 6 sticks, taking up to 3.
new-limit-prompt-1 = You may take 1, 2 or 3. What is the smallest number that you cannot take all at once?
# 12 sticks, taking up to 3.
new-limit-prompt-2 = You may take 1, 2 or 3. Is 12 a trap?
# 13 sticks, taking up to 4.
new-limit-prompt-3 = Now you may take up to 4. Is 13 a trap?
new-limit-idea = Find the most that you can take, and add 1. Count in steps of that size. If you can take up to 3, the traps are 4, 8 and 12. If you can take up to 4, they are 5, 10 and 15.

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
race-intro = There are no sticks now. Take turns to count up. Whoever says the last number wins. It is the same game!
# Counting to 23, adding up to 4.
race-prompt-1 = You can add 1, 2, 3 or 4. Count back from 23 in fives. Where do you stop?
# Counting to 100, adding up to 10.
race-prompt-2 = You can add any number from 1 to 10. Count back from 100 in elevens. Where do you stop?
race-idea = Work back from the end. To say 23, you must first say 18, and before that 13, 8 and 3. To say 100, you must first say 89, and before that 78, and so on down to 12 and 1.
