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
news-lost-start = Perfect cannot be beaten from this start; you can swap who starts.
news-no-computer = The computer does not play between friends, so Player 1 moves first.
# The sticks run from left to right in every language.
how-short = Choose a stick to take it and every stick to its right.
how-long = Choose a stick to take it and all after it in its row: the number under it says how many.

## Buttons

play-swap = Swap who starts
play-again = Play again
play-review = Review the game
play-hint = Hint
play-undo = Undo
play-new = New game

## Beside the board

# ($wins flag)
hint-heading = { $wins ->
    [yes] Hint: you can win from here.
   *[no] Hint: you cannot win from here, unless your opponent slips.
}
hint-show-moves = Show the winning moves
score-heading = Score
score-against = Against
score-wins = Wins
score-losses = Losses
score-total = In all
score-friend = Games with a friend are not counted.
score-practice = Practice games are not counted.
score-counted = This game was counted when it first ended.
score-reset = Reset the score
score-reset-confirm = Yes, reset it to 0
moves-heading = Moves
# ($learn link)
moves-none = None yet. New to Nim? <learn>Learn to win</learn>.
play-review-last = Review your last game
analyse-this = Analyse this position
analyse-start = Analyse the starting position
