### The teacher's page, the worksheet and the list of lost positions.

teach-heading = For teachers
teach-preview = Nim for teachers
teach-description = Class links, worksheets and pattern hunts for a lesson on Nim, with no accounts.
teach-lead = Run a lesson from one link. Pupils need no accounts, and each browser keeps its own game.
teach-lessons = Lessons
teach-lessons-note = from one row to binary
teach-sheets = Worksheets
teach-sheets-note = to print, with answers
teach-lost-note = to hunt for the pattern
teach-make-heading = Make a class link
teach-table-note = to fill in, with its key
teach-plans-note = one for each track
teach-own = Or set your own game
teach-cannot-win = Pupils cannot win this game: the start is lost for them, and Perfect never slips. To let them win, change who moves first.
teach-needs-a-slip = This start is lost for pupils, so they can win only if the computer slips. To let a good method always win, change who moves first.
# ($pupil flag)
teach-starter = { $pupil ->
    [yes] Whoever opens the link moves first.
   *[no] Whoever opens the link moves second.
}
# ($on flag)
teach-hints = { $on ->
    [yes] Hints and undo are on.
   *[no] Hints and undo are off.
}
teach-random = Each pupil will get a different board.
link-is-moved = You opened this site as localhost, which others cannot reach. So this link uses this computer’s address on the network.
link-others = If that does not work, try its other addresses
teach-make = Pick a school game, or set your own. The link shows pupils the board and one Play button. With hints off, the board has no hint, undo, analysis link or warning of a lost start until the game ends. That is a nudge and not a lock: a pupil can still set up another game.
teach-submit = Make the link
class-link-title = Your class link
class-link-ready = Your class link is ready
qr-name = The same link as a QR code
link-is-local = This address works only on this computer. Open the site at the address that others will use, and make the link again.
teach-embed-heading = Put it in a page
teach-embed = Paste this into an article or a course page, and the game is played there. It needs no cookies.

## The worksheet

sheet-title = Worksheet
sheet-preview = A Nim worksheet
sheet-heading = Nim worksheet
sheet-submit = Make the sheet
# ($most)
sheet-help = Up to { $most } positions. The same number, grade and rule always give the same sheet. Print from your browser: the answer key gets a page of its own.
# ($seed text)
sheet-number = Sheet { $seed }
# ($page, $pages)
sheet-page = Page { $page } of { $pages }
sheet-task = It is your move. Take any number of sticks from one row. Cross out the sticks that you would take to be sure of winning, or write “none” if no move wins.
sheet-task-bounded = It is your move. Take from one row, by the rule above. Cross out the sticks that you would take to be sure of winning, or write “none” if no move wins.
# These two each stand before a blank line.
sheet-name = Name
sheet-answer = Answer
# ($seed text)
sheet-key = Answer key for sheet { $seed }
sheet-key-note = Rows are counted from the top.

## Lost positions

lost-heading = Lost positions
lost-preview = The lost positions of Nim
lost-lead = Whoever must move from one of these loses against best play. What do they have in common?
lost-predict = Given all the rows but one, can you predict the last?
lost-submit = List them
# ($rows, $sticks, $positions)
lost-help = Up to { $rows } rows and { $sticks } sticks, in a range of up to { NUMBER($positions) } positions.
# $rule is a heading from board.ftl, and $range is "range" from theory.ftl.
# ($rule text, $range text)
lost-range = { $rule }, { $range }
lost-none = The mover wins every position in this range.
lost-totals = Whoever must count on from these totals loses
# ($rows, $positions)
lost-group = { $rows ->
    [one] { $positions ->
        [one] { $rows } row: { $positions } lost position
       *[other] { $rows } row: { NUMBER($positions) } lost positions
    }
   *[other] { $positions ->
        [one] { $rows } rows: { $positions } lost position
       *[other] { $rows } rows: { NUMBER($positions) } lost positions
    }
}

## The win-or-lose table

table-title = Win-or-lose table
table-submit = Make the table
table-task = Each box is one row with that many sticks, and it is your move. Write “win” if you can be sure to win, and “lose” if you cannot. Start with the smallest. What pattern do you see?
table-task-count = Each box is the total so far, and it is your turn to count. Write “win” if you can be sure to win, and “lose” if you cannot. Start with the biggest. What pattern do you see?
table-key = Answer key
# ($take)
table-win = { $take ->
    [0] win: you cannot move
   *[other] win: take { $take }
}
# ($total)
table-win-count = win: count to { $total }
table-lose = lose

## Lesson plans

plans-title = Lesson plans
plans-lead = One lesson for each track. Each prints on a page of its own. The times are suggestions, and have not been tried in a classroom.
plan-one-heading = One row: find the traps
plan-one-aim = For ages 8 to 10, in about 45 minutes. Pupils work backwards from the end of a game, and meet multiples as a way to win. Each pair needs 20 counters and a printed table.
# ($game link)
plan-one-show = <strong>Show it (5 minutes).</strong> Project <game>seven counters</game>: take 1 or 2, and the last one wins. Let the class vote on each move.
plan-one-pairs = <strong>Play in pairs (10 minutes).</strong> They take turns to start. Ask them to stop as soon as they know who will win, and to say how they know. Collect the answer “when there are 3 left”.
# ($table link)
plan-one-table = <strong>Record it (10 minutes).</strong> Pairs fill in the <table>win-or-lose table</table>, starting from 1 counter. A number wins if one move reaches a number that loses.
# ($lesson link)
plan-one-test = <strong>Test it (10 minutes).</strong> Name a number of counters, and have the class choose who starts. Then let them try <lesson>the same against the computer</lesson>.
# ($limit link, $race link)
plan-one-change = <strong>Change it (10 minutes).</strong> Ask what happens if <limit>a move may take 3</limit>. Have them predict before they play. Those who finish can <race>race to 100</race>.
plan-one-watch = Watch for “always go first” and “leave an odd number”. Ask for a game that tests each idea, and let the pupil play it.
plan-many-heading = Several rows: from pairs to binary
plan-many-aim = For ages 11 and up, in about 60 minutes. Pupils make and test a conjecture, and find that binary explains it. They need a screen for each pair, and a worksheet each.
# ($game link)
plan-many-show = <strong>Lose together (5 minutes).</strong> Project <game>rows of 3, 4 and 5</game> with the computer starting. It will win. Write down each position that it leaves.
# ($lesson link)
plan-many-pairs = <strong>Make it smaller (15 minutes).</strong> Pairs solve <lesson>two rows</lesson> and the two lessons after it. Ask why copying must win.
# ($lost link)
plan-many-hunt = <strong>Hunt for the pattern (15 minutes).</strong> Show the <lost>lost positions of three rows</lost>. “Two rows add up to the third” fits most of them. Ask for one that it does not fit.
# ($lesson link)
plan-many-groups = <strong>Split the rows (15 minutes).</strong> In the lesson on <lesson>fours, twos and ones</lesson>, they see that the groups pair up. Check 3-5-6 that way, and then write each row in binary.
# ($sheet link)
plan-many-check = <strong>Check (10 minutes).</strong> Each pupil does a <sheet>worksheet</sheet>. Finish by playing the opening game again, with the class starting.
plan-many-watch = Watch for pupils who only remove a whole group. Rows of 1, 4 and 6 show that a group may have to be broken.
