### The front page: the game in progress.

# $level is the name of one of the computer's levels.
# ($level text, $practice flag)
against-level = { $practice ->
    [yes] Practice against { $level }
   *[no] Against { $level }
}
# ($practice flag)
against-friend = { $practice ->
    [yes] Practice against a friend
   *[no] Against a friend
}
news-new-game = A new game.
news-reset = The score is reset.
news-undone = Your move was taken back.
news-undone-between-friends = The last move was taken back.
news-put-aside = Your last game is kept.
news-practice = Practice: try again from here.
news-beat-perfect = You beat Perfect!
news-lost-start = Perfect cannot be beaten from this start. You can swap who starts.
# The sticks run from left to right in every language.
how-short = Choose a stick, to take it and all to its right.
how-long = Choose a stick. The number under it says how many you take.
how-takes = Choose a stick with a number under it. You take that many.
how-count = Choose the number that you want to count up to.

## Buttons

play-swap = Swap who starts
play-again = Play again
play-review = Review the game
play-hint = Hint
play-undo = Undo
# Goes back to a game that a new one has replaced.
play-resume = Back to last game
play-new = New game
# Starts the same game again, while it is under way.
play-restart = Start again
play-invite = Invite a friend
play-cookieless = Play without cookies
# After a win. $level is the name of the next one.
# ($level text)
offer-level = Next level: { $level }
offer-board = New board
offer-challenge = Try the challenge
# After a loss.
offer-learn = Learn the trick

## Beside the board

switch-heading = Change the game
switch-level = Level
# Followed by one of the next two: "Whoever moves last: wins".
switch-rule = Whoever moves last
switch-normal = Wins
switch-misere = Loses

## The hint. Its first step is for a child, so it has no binary.

# $offered is "take" or "count-to" from board.ftl.
# ($offered text)
hint-move = Hint: { $offered }.
hint-none = Hint: no move is sure to win.
# A link to the second step.
hint-more = Show how to work it out

hint-paired = The board now shows each row split into groups. All the groups pair up, and any move breaks a pair. That is why no move is sure to win.
# $sizes is a list such as "4s and 2s".
# ($sizes text)
hint-unpaired = The board now shows each row split into groups. Groups of the same size pair up. The { $sizes } do not, so they have a dashed line. A winning move makes all the groups pair up.
hint-binary = The same groups as a table, in binary
score-heading = Score
score-against = Against
score-wins = Wins
score-losses = Losses
score-total = Total
# ($first, $second)
tally-players = Player 1: { $first } · Player 2: { $second }
score-friend = You take turns to start. These games do not change your score against the computer.
score-practice = Practice games are not counted.
score-counted = This game was counted the first time it ended. It does not count again.
score-no-move = This game is not counted, because you did not get a move.
score-reset = Reset the score
score-reset-confirm = Yes, reset it to 0
moves-heading = Moves
# ($learn link)
play-learn = New to Nim? <learn>Learn to win</learn>.
# Over links to a lesson or a challenge that the player has begun.
play-carry-on = Carry on where you left off
play-review-last = Review your last game
analyse-this = Analyse this position
analyse-start = Analyse the starting position

## The board that other sites put in a frame

# Opens the whole site in a new tab.
embed-more = More Nim
embed-no-match = You cannot invite a friend from this small board. Open the whole site to do that.

## Where a class link leads

start-ready = Ready?
# ($you flag)
start-first = { $you ->
    [yes] You move first.
   *[no] Your opponent moves first.
}
