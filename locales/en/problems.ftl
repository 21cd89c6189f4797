### Errors. Each says what happened, and then what to do.

## Pages of their own

error-unreadable = That did not work
error-not-a-form = The form did not arrive properly, so nothing was changed. Go back and try again.
error-not-found-heading = Page not found
error-not-found = There is no page at this address. Check that you typed it correctly.
error-method = This address cannot be used in that way. Use the buttons on the page.
error-cross-site-heading = Sent from another site
error-cross-site = That form seems to come from another site, so nothing was changed. Open this site and try again. If it keeps happening, tell whoever runs the site.
error-cookie-heading = This needs a cookie
error-cookie = Your browser did not keep this site’s cookie, so nothing was changed. Allow cookies for this site and try again, or play without them.
error-unchanged-heading = Nothing was changed
error-other-player = This browser has become another player or number since that page was opened, so nothing was changed. In a class, your teacher may have corrected your number.
error-address-heading = Address too long
# ($most)
error-address = An address here can have up to { NUMBER($most) } characters.
error-headers-heading = Request too large
error-headers = Your browser sent more than this site can read. Clearing the cookies for this site usually helps.
error-body-heading = Form too large
# ($most)
error-body = A form here can have up to { NUMBER($most) } bytes. This one had more, so nothing was changed.
error-slow-heading = Too slow
error-slow = The request arrived too slowly, so nothing was changed. Check your connection and try again.
error-rate-heading = Too many moves at once
# ($seconds)
error-rate = { $seconds ->
    [one] Too many moves have come from your network, so this one was not played. Try again in { $seconds } second.
   *[other] Too many moves have come from your network, so this one was not played. Try again in { $seconds } seconds.
}
error-wait-heading = Try again in a moment
error-busy = The site is busy. Reload this page in a few seconds.
error-unavailable = This site cannot reach its saved data just now. Everything up to the last page that you saw is safe. Wait a few seconds, then try again.
error-full-heading = No room for new players
error-full = This site is full just now. Try again later. You can still read the rules and the theory, and use the analysis.
error-share-heading = No more room today
# ($hours)
error-share = { $hours ->
    [one] This site is getting full, and your network has used up its share for today. Games under way still work. Try again in { $hours } hour.
   *[other] This site is getting full, and your network has used up its share for today. Games under way still work. Try again in { $hours } hours.
}
error-internal-heading = Something went wrong
error-internal = That was the site’s fault, not yours. Your game is as you last saw it.
error-stray-heading = Check this link
# ($name text, $meant text)
error-misnamed = This page has no “{ $name }” setting. Did you mean “{ $meant }”?
# ($name text)
error-unusable = This page has no “{ $name }” setting.

## The buttons on those pages

way-rules = Read the rules
way-reload = Try again
way-puzzle = Back to the puzzle
way-challenge = Back to the challenge
way-lesson = Back to the lesson
way-setup = Back to New game
way-review = Back to the review
way-match = Back to the match
way-privacy = Back to the privacy page
way-corrected = Use the corrected link
way-without = Carry on without it
way-new-game = Make that game

## On the board. The first sentence of each is also the page's title, and "-next" follows it.

stale = That page was out of date, so nothing was changed.
stale-next = Here is the board as it is now.
damaged = Part of your saved game, score or progress was damaged, so that part starts again.
damaged-next = Sorry.
no-game = This browser has no saved game, so this is a new board.
no-game-next = If you had one, it has expired or been deleted.
not-kept = Your browser did not keep this site’s cookie, so your progress is not being saved.
illegal-over = This game is over, so there is nothing to take.
# ($rows)
illegal-row = { $rows ->
    [one] There is no such row: the board has { $rows } row.
   *[other] There is no such row: the board has { $rows } rows.
}
illegal-nothing = A move must take at least 1 stick.
# ($row)
illegal-empty = Row { $row } is empty.
illegal-empty-next = Choose another row.
# ($row, $sticks)
illegal-too-many = { $sticks ->
    [one] That is too many: row { $row } has only { $sticks } stick.
   *[other] That is too many: row { $row } has only { $sticks } sticks.
}
# ($limit)
illegal-limit = { $limit ->
    [one] That is too many: a move may take at most { $limit } stick.
   *[other] That is too many: a move may take at most { NUMBER($limit) } sticks.
}
illegal-amount = You cannot take that many. The amounts that you can take are above the board.
# $totals is such as "11, 12 or 13", or "11 to 20".
# ($totals text)
illegal-count = You cannot count to that number. Choose { $totals }.
refused-undo = You have no move to take back.
refused-help = Hints and undo are off until this game ends.
refused-resume = There is no game to go back to.
refused-retry = You can try again only from one of your own moves in a finished game.

## In a form. $field is its label, $typed what was in it, and $missing says that nothing was.

# ($field text, $typed text, $missing flag, $values text)
bad-choice = { $missing ->
    [yes] “{ $field }” must be { $values }, but it is missing.
   *[no] “{ $field }” must be { $values }, not “{ $typed }”.
}
# ($field text, $typed text, $missing flag, $least, $most text)
bad-between = { $missing ->
    [yes] “{ $field }” must be a whole number from { $least } to { $most }, but it is missing.
   *[no] “{ $field }” must be a whole number from { $least } to { $most }, not “{ $typed }”.
}
# ($field text, $typed text, $missing flag)
bad-number = { $missing ->
    [yes] “{ $field }” must be a positive whole number, but it is missing.
   *[no] “{ $field }” must be a positive whole number, not “{ $typed }”.
}
# ($field text, $typed text, $missing flag)
bad-move = { $missing ->
    [yes] “{ $field }” must name a row and a number of sticks that can be taken, but it is missing.
   *[no] “{ $field }” must name a row and a number of sticks that can be taken, not “{ $typed }”.
}
bad-rows-none = There are no rows. Type how many sticks each row should have.
bad-rows-empty = Every row is empty. At least one row needs a stick.
# ($typed text)
bad-rows-negative = “{ $typed }” is negative. A row cannot have fewer than 0 sticks.
# ($typed text)
bad-rows-fraction = “{ $typed }” is not a whole number of sticks.
# ($typed text)
bad-rows-word = “{ $typed }” is not a number written in digits.
# ($typed text)
bad-rows-ambiguous = “{ $typed }” could be one row or two. Write big numbers with no commas or spaces, like 1000. Put the same mark between all the rows, and do not start a number with 0.
# ($found, $most)
bad-rows-many = That is too many rows. You typed { $found }, and the most is { $most }.
# ($row, $most)
bad-rows-long = Row { $row } has too many sticks: the most is { NUMBER($most) }.
# ($row, $most, $lone)
bad-rows-board = Row { $row } has too many sticks. The most is { $most }, or { $lone } if there is only one row.
# Follows several of those.
bad-rows-next = Separate rows with commas or spaces, like 3, 5, 7.
# ($field text, $count, $largest, $typed text)
bad-amounts = “{ $field }” must be up to { $count } whole numbers from 1 to { $largest }, like 1, 3, 4, not “{ $typed }”.
# $range and $list are the two ways to read it, such as "1, 2 or 3" and "1 or 3".
# ($typed text, $range text, $list text)
bad-range-or-list = Does “{ $typed }” mean { $range }? Or does it mean only { $list }?
# A link to one of those two.
# ($amounts text)
use-amounts = Use { $amounts }
bad-limit-and-takes = You can give the most sticks in a move, or a list of amounts, but not both. Empty one of the two boxes.
bad-no-amounts = Both boxes are empty. Fill in one of them: the most sticks in a move, like 3, or the amounts, like 1, 3, 4.
bad-misere-rows = With a list of amounts, “last move loses” works for one row only. Use one row, or let the last move win.
bad-count-rows = Counting up works for one row only. Type just the number to count to.
bad-no-move = No row is long enough for any of those amounts, so nobody could move.
# ($searched)
bad-beyond-table = With those amounts, rows longer than { NUMBER($searched) } sticks cannot be analysed. Try a shorter row.
bad-address = The link could not be made. Tell whoever runs this site.

## A range to search

range-empty = A range needs at least 1 row and 1 stick.
# $size is a number. $more says that the true one is greater still.
# ($size text, $more flag, $positions, $rows, $sticks)
range-too-large = { $more ->
    [yes] That range has more than { $size } positions. It is over one of the limits, which are { NUMBER($positions) } positions, { $rows } rows, and { NUMBER($sticks) } sticks in a row.
   *[no] That range has { $size } positions. It is over one of the limits, which are { NUMBER($positions) } positions, { $rows } rows, and { NUMBER($sticks) } sticks in a row.
}
# ($megabytes)
range-memory = That search needs { $megabytes } MB of memory, and this computer does not have enough. Choose a smaller range.
# ($command text, $reaches flag)
range-command = { $reaches ->
    [yes] To search it on your own computer, run: { $command }
   *[no] On your own computer you can search bigger ranges, though not this one, with a command like: { $command }
}
# ($field text, $most)
bad-length = “{ $field }” can have up to { $most } characters. Make it shorter.
