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
teach-make = The link opens this set-up, ready to start. With hints off, the board has no hint, undo, analysis link or warning of a lost start until the game ends. That is a nudge and not a lock: a pupil can still set up another game.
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
# These two each stand before a blank line.
sheet-name = Name
sheet-answer = Answer
# ($seed text)
sheet-key = Answer key for sheet { $seed }
sheet-key-note = Rows are counted from the top.

## Lost positions

lost-heading = Lost positions
lost-preview = The lost positions of Nim
lost-lead = Whoever must move from one of these loses against best play. What do they have in common? Given all the rows but one, can you predict the last?
lost-submit = List them
# ($rows, $sticks, $positions)
lost-help = Up to { $rows } rows and { $sticks } sticks, in a range of up to { NUMBER($positions) } positions.
# $rule is a heading from board.ftl, and $range is "range" from theory.ftl.
# ($rule text, $range text)
lost-range = { $rule }, { $range }
lost-none = The mover wins every position in this range.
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
