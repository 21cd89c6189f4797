### The set-up form, and the labels of every form.

setup-heading = New game
setup-preview = A game of Nim, set up for you
setup-start = Start the game
setup-share = Make it into a link
setup-own = Or set up your own
# Over the games that were left unfinished when another was started.
setup-put-aside = Or finish a game that you left
setup-resume = Back to an earlier game
presets-heading = Or start a ready-made game
preset-classic = the classic
preset-school = take 1 to 3
preset-takes = 1, 3 or 4
preset-takes-note = take only these
preset-race-note = add 1 to 10
preset-seven = Seven sticks
preset-seven-note = take 1 or 2
preset-last = 21, last loses
preset-count = Count to 23
preset-count-note = add 1 to 4
preset-random = Random
preset-random-note = whoever starts can win
preset-kayles-note = knock down pins
preset-queen-note = reach the corner
# Pins, the queen and a row of sticks, side by side.
preset-all = All three
preset-all-note = pins, queen and sticks

field-rows = Rows
# $word is "rows-random" from site.ftl.
# ($word text)
field-rows-help = The sticks in each row, like 3, 5, 7. You can have up to 10 rows of 31, or one row of 100. Or type “{ $word }”.
setup-parts-note = Rows, pins and the queen can be played side by side. For pins or the queen alone, empty the box for rows.
field-limit = Most sticks in one move
field-limit-help = Leave this empty for no limit.
field-takes = Or allow only these amounts
field-takes-help = Like 1, 3, 4.
field-direction = Show one row as
direction-down = Sticks to take
direction-up = Numbers to count
field-rule = Rule
field-opponent = Opponent
field-first = Who moves first
field-hints = Hints and undo
field-row = Row
field-take = How many
field-most-rows = Most rows
field-sticks = Most sticks in a row
field-sheet = Sheet number
field-count = Number of puzzles
field-grade = Difficulty
# No form shows this one, but a refusal may name it.
field-turn = turn number

# The computer's three levels are used as its names: "Against Easy".
level-easy = Easy
level-easy-note = many mistakes
level-medium = Medium
level-medium-note = some mistakes
level-perfect = Perfect
level-perfect-note = no mistakes
opponent-friend = Friend
opponent-friend-note = on this screen
opponent-remote = A friend online
opponent-remote-note = with a link
# On the projector.
opponent-teacher = The teacher
first-you = You
# On the teacher's page, "you" is not the one who will play.
first-pupil = The pupil
first-class = The class
first-other = The opponent
first-computer = Your opponent
hints-on = On
hints-off = Off until the game ends
