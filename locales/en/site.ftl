### The language itself, and what every page has.
###
### A line such as "($row, $name text, $help link)" lists what a message is given: numbers, unless
### marked as text, as a flag (yes or no) or as a link. NUMBER($n) writes $n with thousands marks.
### A link is written round its words, as <help>these words</help>. Where the English has any tag,
### <strong>, <em>, <dfn>, <cite>, <code>, <kbd> and <var> may be used too.

# In its own words, for the menu of languages.
language-name = English
# "ltr" or "rtl". Leave it out, and the usual direction for the language is used.
language-direction = ltr
# One character. Write a space as { "\u202F" }.
thousands-mark = ,
# The fewest digits that get that mark: 4, or 5 to write 1000 without one.
thousands-from = 4
# What a spreadsheet in this language expects between columns, which is the list separator in Windows: a comma or a semicolon.
csv-separator = ,
# Between the items of a list, except the last two: in one that ends with "and", and with "or".
list-comma = { ", " }
list-comma-or = { ", " }
# $first may be several items already.
# ($first text, $last text)
list-and = { $first } and { $last }
# $number is the one that $last begins with, for a language whose word changes with its sound.
# ($first text, $last text, $number)
list-or = { $number ->
   *[other] { $first } or { $last }
}
# Words that people type between numbers, as in "3, 5 and 7". Separate them with spaces.
list-words = and or
# One word that may be typed in place of rows, to have them dealt by chance.
rows-random = random
# ($day, $month)
day-and-month = { $month ->
    [1] { $day } January
    [2] { $day } February
    [3] { $day } March
    [4] { $day } April
    [5] { $day } May
    [6] { $day } June
    [7] { $day } July
    [8] { $day } August
    [9] { $day } September
    [10] { $day } October
    [11] { $day } November
   *[12] { $day } December
}
# $date is "day-and-month".
# ($date text, $year)
date-in-year = { $date } { $year }

site-name = Nim
site-title = Nim: play and learn the matchstick game
site-description = Play Nim against the computer or a friend, and learn to win every time.
menu-skip = Skip the menu
# Names the menu for a screen reader.
menu-name = Main
# The five words of the menu share one line of a phone, so keep them short.
menu-play = Play
menu-learn = Learn
# Leads to the day’s challenge and puzzle.
menu-challenge = Daily
menu-teach = Teach
menu-rules = Rules
footer-analyse = Analyse a position
# Names the menu of languages for a screen reader.
languages-name = Language
# A link at the top of a page in another language, for a browser that prefers this one. Name your own language.
languages-offer = Read this page in English
languages-note = This translation is model-written and not yet reviewed by a native speaker. If you find a mistake, tell whoever runs this site.
back-to-board = Back to the board
