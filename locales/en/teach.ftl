### The teacher's page, the worksheet and the list of losing positions.
###
### "You" is the teacher, except in the tasks that are printed for pupils.

teach-heading = For teachers
teach-preview = Nim for teachers
teach-description = Class links, worksheets and plans for teaching Nim, with no accounts.
teach-sheets-note = to print, with answers
teach-lost-note = to look for the pattern
teach-table-note = to fill in, with answers
teach-plans-note = for about 8, 11 and 14 years
teach-cannot-win = Pupils cannot win this game. With this start the computer can always win, and Perfect makes no mistakes. To let them win, change who moves first.
teach-needs-a-slip = Pupils can win this game only if the computer makes a mistake. To let good play always win, change who moves first.
# ($pupil flag)
teach-starter = { $pupil ->
    [yes] The pupil moves first.
   *[no] The pupil moves second.
}
# ($on flag)
teach-hints = { $on ->
    [yes] Hints and undo are on.
   *[no] Hints and undo are off.
}
teach-random = Each pupil will get a different board.
link-is-moved = You opened this site as “localhost”, which works only on this computer. So the link uses this computer’s address on your network.
link-is-virtual = Other people may not be able to open this address, because it is on a virtual network. If they cannot, open this site at the computer’s real address, and come back to this page.
link-others = If that does not work, try these addresses
teach-submit = Make the link
teach-link = Just make a link
teach-link-note = one game, with no results
# Over the tiles of the ready-made games.
teach-game = Or use a ready-made game
class-link-title = Your class link
class-link-ready = Your class link is ready
qr-name = The same link as a QR code
link-is-local = This address works only on this computer, so other people cannot open it. Ask whoever runs this site for its public address.
teach-embed-heading = Put the game in your own page
teach-embed = Paste this into a blog or a course page, and pupils can play there. It needs no cookies.

## The worksheet

sheet-title = Worksheet
sheet-preview = A Nim worksheet
sheet-heading = Nim worksheet
sheet-submit = Make the sheet
# ($most)
sheet-help = Up to { $most } puzzles. The same number and settings always give the same sheet. Print it from your browser. The answers get a page of their own.
# ($seed text)
sheet-number = Sheet { $seed }
# ($page, $pages)
sheet-page = Page { $page } of { $pages }
sheet-task = It is your turn. You can take any number of sticks from one row. Cross out the sticks that you would take to be sure to win. If no move wins, write “none”.
sheet-task-bounded = It is your turn. Take from one row, following the rule above. Cross out the sticks that you would take to be sure to win. If no move wins, write “none”.
sheet-task-count = It is your turn to count. Following the rule above, write the number that you would count to, to be sure to win. If no number wins, write “none”.
field-goal = Or count up to
# These two each stand before a blank line.
sheet-name = Name
sheet-answer = Answer
# ($seed text)
sheet-key = Answer key for sheet { $seed }
sheet-key-note = Rows are counted from the top.

## Lost positions

lost-heading = Losing positions
lost-preview = The losing positions of Nim
lost-lead = If it is your turn in one of these positions, you lose, unless your opponent makes a mistake. What do they have in common?
lost-predict = If you know all the rows but one, can you work out the last?
lost-submit = List them
# ($rows, $sticks, $positions)
lost-help = Up to { $rows } rows and { $sticks } sticks, and up to { NUMBER($positions) } positions to search.
# $rule is a heading from board.ftl, and $range is "range" from theory.ftl.
# ($rule text, $range text)
lost-range = { $rule }, { $range }
lost-none = None of these positions is a losing one.
lost-totals = If it is your turn at one of these totals, you lose
# ($rows, $positions)
lost-group = { $rows ->
    [one] { $positions ->
        [one] { $rows } row: { $positions } losing position
       *[other] { $rows } row: { NUMBER($positions) } losing positions
    }
   *[other] { $positions ->
        [one] { $rows } rows: { $positions } losing position
       *[other] { $rows } rows: { NUMBER($positions) } losing positions
    }
}

## The win-or-lose table

table-title = Win-or-lose table
table-submit = Make the table
table-task = Each box is a row with that many sticks, and it is your turn. Write “win” if you can be sure to win, and “lose” if you cannot. Start with the smallest. What pattern do you see?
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
