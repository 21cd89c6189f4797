### Refusals. Each names the cause and a way back. Words that begin with -- are a host's settings,
### and stay as they are.

## Pages of their own

error-unreadable = That could not be read
error-not-a-form = What was sent is not a whole, ordinary web form, so nothing was changed.
error-not-found-heading = No such page
error-not-found = There is no page at this address. Check it for a typing slip.
error-method-heading = Not that way
error-method = This address does not answer that kind of request. Use the buttons on the page.
error-cross-site-heading = Sent from another site
error-cross-site = That form seems to come from another site, so nothing was changed. If you run this site behind a proxy, set --public-url (NIMSUM_PUBLIC_URL) to the address in the browser.
error-address-heading = Address too long
# ($most)
error-address = An address here may have up to { NUMBER($most) } characters.
error-headers-heading = Request too large
error-headers = Your browser sent more headers than this site takes. Clearing its cookies for this address usually helps.
error-body-heading = Form too large
# ($most)
error-body = A form here may hold up to { NUMBER($most) } bytes, so nothing was changed.
error-slow-heading = Too slow
error-slow = The request arrived too slowly, so nothing was changed. Check your connection and try again.
error-rate-heading = Too many moves at once
# ($seconds)
error-rate = { $seconds ->
    [one] Too many posts have come from your address, so this one was not played. Try again in { $seconds } second.
   *[other] Too many posts have come from your address, so this one was not played. Try again in { $seconds } seconds.
}
error-wait-heading = Try again in a moment
error-busy = The server is busy making pages for other readers. Reload this page in a few seconds.
error-unavailable = This site’s database did not answer. Everything up to the last page that you saw is safe. Wait a few seconds, then try again.
error-full-heading = No room for new players
error-full = This site is full: it stores as many players as its host allows (--max-sessions). Try again later. The rules, theory and analysis are still open.
error-internal-heading = Something went wrong
error-internal = The server met a fault of its own. Your game is as you last saw it.
error-stray-heading = Check this link
# ($name text, $meant text)
error-misnamed = The address has “{ $name }”, which this page does not know. Did you mean “{ $meant }”?
# ($name text)
error-unusable = The address has “{ $name }”, which this page cannot use. What it shows without it may not be what you asked for.

## The buttons on those pages

way-rules = Read the rules
way-reload = Try again
way-puzzle = Back to the puzzle
way-challenge = Back to the challenge
way-lesson = Back to the lesson
way-setup = Back to the set-up
way-review = Back to the review
way-match = Back to the match
way-privacy = Back to the privacy page
way-corrected = Use the corrected link
way-without = Go on without it
way-new-game = Set up that game

## On the board. The first sentence of each is also the page's title, and "-next" follows it.

stale = That page was out of date, so nothing more was played.
stale-next = This is the current board.
expired = Your saved game and score have expired or were deleted, so you are starting afresh.
damaged = Part of your saved game, score or progress was damaged, and has been started afresh.
damaged-next = Sorry.
no-cookie = Your browser did not send this site’s cookie, so there is no game to carry on and this is a new board.
no-cookie-next = Allow cookies here to play. If you run this site, check that --public-url is the address in the browser.
no-game = This browser has no saved game, so this is a new board.
no-game-next = If that follows every move, the Rules page says why.
not-kept = Your browser did not send this site’s cookie, so your progress is not being kept.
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
    [one] That is too many: row { $row } holds only { $sticks } stick.
   *[other] That is too many: row { $row } holds only { $sticks } sticks.
}
# ($limit)
illegal-limit = { $limit ->
    [one] That is too many: a move may take at most { $limit } stick.
   *[other] That is too many: a move may take at most { NUMBER($limit) } sticks.
}
illegal-amount = A move may take only the amounts that are named above the board.
refused-undo = There is no move of yours to take back.
refused-help = Hints and undo are off until this game ends.
refused-retry = There is no such move of yours in a finished game to try again from.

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
bad-rows-none = No rows were given. Type the number of sticks in each.
bad-rows-empty = Every row is empty. At least one row needs a stick.
# ($typed text)
bad-rows-negative = “{ $typed }” is negative, and a row cannot hold fewer than 0 sticks.
# ($typed text)
bad-rows-fraction = “{ $typed }” is not a whole number of sticks.
# ($typed text)
bad-rows-word = “{ $typed }” is not a number written in digits.
# ($typed text)
bad-rows-ambiguous = “{ $typed }” could be one row or two. Write a large number with no separator, and separate all the rows in the same way, with no leading zeros.
# ($found, $most)
bad-rows-many = That is too many rows: { $found }, and the most is { $most }.
# ($row, $most)
bad-rows-long = Row { $row } has too many sticks: the most is { NUMBER($most) }.
# ($row, $most, $lone)
bad-rows-board = Row { $row } has too many sticks: a row by itself may have { $lone }, and otherwise the most is { $most }.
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
bad-limit-and-takes = Give a limit or a set of amounts, but not both. Empty one of the two.
bad-no-amounts = Both boxes are empty. Fill in one of them: the most sticks in a move, like 3, or the amounts, like 1, 3, 4.
bad-misere-rows = With a set of amounts, misère is for one row only: no general rule says who wins on several. Use one row, or let the last move win.
bad-count-rows = Counting up is for one row. Give just the number to count to.
bad-no-move = No row is long enough for any of those amounts, so nobody could move.
# ($searched)
bad-beyond-table = The values for those amounts do not repeat within { NUMBER($searched) } sticks, so a longer row than that cannot be analysed.
bad-address = This site’s address could not be made into a link. If you run it, set --public-url.

## A range to search

range-empty = A range needs at least 1 row and 1 stick.
# $size is a number. $more says that the true one is greater still.
# ($size text, $more flag, $positions, $rows, $sticks)
range-too-large = { $more ->
    [yes] That range has more than { $size } positions, and is beyond one of the limits: { NUMBER($positions) } positions, { $rows } rows, and { NUMBER($sticks) } sticks in a row.
   *[no] That range has { $size } positions, and is beyond one of the limits: { NUMBER($positions) } positions, { $rows } rows, and { NUMBER($sticks) } sticks in a row.
}
# ($megabytes)
range-memory = That search needs { $megabytes } MB of memory, which this computer will not give it. Choose a smaller range.
# ($command text, $reaches flag)
range-command = { $reaches ->
    [yes] To search it on your own computer, run: { $command }
   *[no] The command line goes further, though not as far as this: { $command }
}
