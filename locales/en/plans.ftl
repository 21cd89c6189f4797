### The plans. "You" is the teacher.
###
### Each step has a short name for its button, and a text that says what to do. The text names the step's game.

# A plan is a whole session in a few steps. Do not use the word for a "lesson", which is one exercise of Learn.
plans-title = Plans
plans-lead = Make a class with one of these plans, and each step is one button on its page. Each plan prints on its own page. The times are suggestions, and have not been tried in a classroom.
# $age is "About 8 years" or its like.
# ($age text)
plans-use = Use this plan: { $age }
# The rest are on the page of plans, and each text is the label of a button or a link.
help-heading = How a class works
# ($show text, $start text)
help-join = Press “{ $show }” on the projector. Each pupil opens the address, types their number in your register, and presses “{ $start }”.
# ($back text, $start text)
help-next = Press a plan’s next step when you are ready. Pupils then choose “{ $back }” and “{ $start }”. Keep your class’s own page off the projector, because it says who is stuck.
# ($not-you text)
help-wrong-number = A pupil with the wrong number chooses “{ $not-you }” at the top of the page. To move their work yourself, open the wrong number in the results.
# ($continue text)
help-elsewhere = Next time, the code is the same and pupils can sit anywhere. To open your class on another computer, choose “{ $continue }” and type your teacher’s key.

plan-eight-age = About 8 years
plan-eight-title = One row: find the traps
plan-eight-aim = About 45 minutes. Pupils work backwards from the end of a game, and use multiples to win.
plan-eight-1 = The class plays you
plan-eight-1-how = 5 minutes, on the projector. There are 7 sticks, and a move takes 1 or 2. Let the class vote on its moves. On your turn, leave 6 or 3 if you can.
plan-eight-2-how = 10 minutes, with 10 sticks. Ask pupils to stop as soon as they know who will win, and to say how they know. Listen for “when there are 3 left”. They can keep notes in the win-or-lose table.
plan-eight-3 = Find the traps
plan-eight-3-how = 15 minutes. Pupils work through the lessons on one row. The first three are enough for today. Go to any number that is stuck.
plan-eight-4 = Beat Perfect
plan-eight-4-how = 10 minutes, with 14 sticks and no hints. A pupil who knows the traps wins every game, and soon shows as secure.
plan-eight-5 = Change the rule
plan-eight-5-how = 5 minutes, on the projector. The class plays Perfect with 21 sticks, and a move takes up to 3. Ask where the traps are now, before anyone votes.
plan-eight-watch = Some pupils will say “always go first” or “leave an odd number”. Ask them for a game that tests their idea, and let them play it.

plan-eleven-age = About 11 years
plan-eleven-title = Several rows: from pairs to binary
plan-eleven-aim = About 60 minutes. Pupils find that copying wins on two rows, and that groups of 4, 2 and 1 pair up on more.
plan-eleven-1 = Lose together
plan-eleven-1-how = 5 minutes, on the projector. Perfect starts on rows of 3, 4 and 5, and it will win. Write down each position that it leaves.
plan-eleven-2-how = 10 minutes, on rows of 4 and 6. Ask for a way to win every time, and why it must work. Listen for “make them the same, then copy”.
plan-eleven-3 = Learn the trick
plan-eleven-3-how = 25 minutes. Pupils work through the lessons on several rows, at least as far as “Breaking a group”. Go to any number that is stuck.
plan-eleven-4 = Take the challenge
plan-eleven-4-how = 15 minutes. Pupils choose who starts, and win as many boards in a row as they can. Put the most common mistake on the projector.
plan-eleven-5 = Win together
plan-eleven-5-how = 5 minutes, on the projector. Play rows of 3, 4 and 5 again, with the class starting. Taking 2 from the first row wins.
plan-eleven-watch = Some pupils will only ever take a whole group. Use rows of 1, 4 and 6 to show that a group must sometimes be broken.

plan-fourteen-age = About 14 years
plan-fourteen-title = Every game is Nim
plan-fourteen-aim = About 90 minutes, or two periods. Pupils find the rule of Nim in binary, and then see that it wins other games too.
plan-fourteen-1 = Lose together
plan-fourteen-1-how = 5 minutes, on the projector. The class starts on rows of 1, 3, 5 and 7, and Perfect will win. Ask what the positions that it leaves have in common.
plan-fourteen-2 = Split the rows
plan-fourteen-2-how = 10 minutes. In the lesson “Fours, twos and ones”, pupils see that the groups pair up.
plan-fourteen-3 = Write it in binary
plan-fourteen-3-how = 10 minutes. The lesson “Writing it down” turns the groups into columns. Ask why every move must spoil even columns.
plan-fourteen-4 = Beat Perfect
plan-fourteen-4-how = 10 minutes, on rows of 3, 5 and 7 with no hints. Go to any number that is stuck.
plan-fourteen-5 = Every game is Nim
plan-fourteen-5-how = 40 minutes. Pupils work through the six lessons on the queen, values and pins, up to the Sprague–Grundy theorem. Print the queen’s board, so that they can mark it.
plan-fourteen-6 = The queen, in pairs
plan-fourteen-6-how = 10 minutes, with the queen on (10, 7). Pupils may use the board that they have marked. Moving her to (10, 6), (7, 4) or (4, 7) wins.
plan-fourteen-7 = Win at Kayles together
plan-fourteen-7-how = 5 minutes, on the projector. The class starts against Perfect, with runs of 1 and 11 pins. Runs of 1 to 11 have the values 1, 2, 3, 1, 4, 3, 2, 1, 4, 2 and 6. Knocking down pin 6 or pin 10 wins.
plan-fourteen-watch = Some pupils will add the rows up. Rows of 1, 1 and 2 have an even total, and the first player still wins.
