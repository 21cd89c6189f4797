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
news-undone = Move taken back.
news-practice = Practice: try again from here.
news-beat-perfect = You beat Perfect!
news-lost-start = Perfect cannot be beaten from this start; you can swap who starts.
# The sticks run from left to right in every language.
how-short = Choose a stick to take it and all to its right.
how-long = Choose a stick to take it and all after it in its row: the number under it says how many.
how-takes = Choose a numbered stick to take that many from its row. The faint ones cannot be chosen.
how-count = Choose the number that you will count up to.

## Buttons

play-swap = Swap who starts
play-again = Play again
play-review = Review the game
play-hint = Hint
play-undo = Undo
play-new = New game
play-invite = Play a friend elsewhere
play-cookieless = Play without cookies
# After a win. $level is the name of the next one.
# ($level text)
offer-level = Next level: { $level }
offer-board = New board
offer-challenge = Take the challenge

## Beside the board

switch-heading = Change the game
switch-level = Level
# Followed by one of the next two: "Whoever moves last: wins".
switch-rule = Whoever moves last
switch-normal = Wins
switch-misere = Loses
switch-note = A change starts a new game.

# ($wins flag)
hint-heading = { $wins ->
    [yes] Hint: you can win from here.
   *[no] Hint: you cannot win from here, unless your opponent slips.
}
hint-paired = The board shows each row in groups. They all pair up, and any move spoils that. Take just one stick, and hope for a mistake.
# $sizes is a list such as "4s and 2s".
# ($sizes text)
hint-unpaired = The board shows each row in groups. The { $sizes } do not pair up, and have a broken line. Move so that they all do.
hint-binary = The same in binary
hint-show-moves = Show the winning moves
score-heading = Score
score-against = Against
score-wins = Wins
score-losses = Losses
score-total = In all
# ($first, $second)
tally-players = Player 1: { $first } · Player 2: { $second }
score-friend = You take turns to start. Your score against the computer is kept apart.
score-practice = Practice games are not counted.
score-counted = This game was counted when it first ended.
score-no-move = This game is not counted, because you did not get a move.
score-reset = Reset the score
score-reset-confirm = Yes, reset it to 0
moves-heading = Moves
# ($learn link)
play-learn = New to Nim? <learn>Learn to win</learn>.
play-review-last = Review your last game
analyse-this = Analyse this position
analyse-start = Analyse the starting position

## The board that other sites put in a frame

# Opens the whole site in a new tab.
embed-more = More Nim
embed-no-match = A match with a friend elsewhere cannot be played on this small board. Use the whole site.

## Where a class link leads

start-ready = Ready?
# ($you flag)
start-first = { $you ->
    [yes] You move first.
   *[no] Your opponent moves first.
}
