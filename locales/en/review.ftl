### The review of a finished game. $who and $loser are as in board.ftl.

review-heading = Review
review-none-heading = Nothing to review yet
review-none = No game of yours has ended yet. Finish one, and this page will step through it and show where it was won or lost.
review-none-go = Go to the board
review-replaced = You have finished another game since, and this is its review.
review-unfinished = This link does not hold a whole game. It may have been cut short when it was copied.
review-share = Link to this review, for anyone

## The summary

# ($who text, $moves)
review-won = { $moves ->
    [one] { $who ->
        [you] You won in { $moves } move.
        [computer] The computer won in { $moves } move.
        [friend] Your friend won in { $moves } move.
        [first] Player 1 won in { $moves } move.
       *[second] Player 2 won in { $moves } move.
    }
   *[other] { $who ->
        [you] You won in { $moves } moves.
        [computer] The computer won in { $moves } moves.
        [friend] Your friend won in { $moves } moves.
        [first] Player 1 won in { $moves } moves.
       *[second] Player 2 won in { $moves } moves.
    }
}
# ($loser text)
review-blameless = { $loser ->
    [you] The game was lost from the start for you, so no move is to blame.
    [computer] The game was lost from the start for the computer, so no move is to blame.
    [friend] The game was lost from the start for your friend, so no move is to blame.
    [first] The game was lost from the start for Player 1, so no move is to blame.
   *[second] The game was lost from the start for Player 2, so no move is to blame.
}
# ($number)
review-decisive = Move { $number } gave the game away.
# ($number, $move link)
review-show = <move>Show move { $number }</move>.

## One move

# ($number, $moves)
review-place = Move { $number } of { $moves }.
review-end = The end.
review-winning = A winning move.
review-hopeless = No move was better.
review-unpunished = A slip, unpunished.
review-slip = A slip.
review-gave-away = This gave the game away.
# ($moves text)
review-would-have-won = Taking { $moves } would have won.
# ($totals text)
review-would-have-counted = Counting to { $totals } would have won.
review-next = Next move
review-previous = Previous move
review-retry = Try again from here
review-retry-note = Trying again is practice, off the scoreboard.
review-retry-replaces = It replaces your game in progress.
review-mistake-heading = What would have won
review-stood-heading = How it stood

## The chart

chart-heading = Who was winning
# ($who text)
chart-side = { $who ->
    [you] You
    [computer] Computer
    [friend] Friend
    [first] Player 1
   *[second] Player 2
}
# ($who text)
chart-steady = { $who ->
    [you] The win lay with you from start to finish.
    [computer] The win lay with the computer from start to finish.
    [friend] The win lay with your friend from start to finish.
    [first] The win lay with Player 1 from start to finish.
   *[second] The win lay with Player 2 from start to finish.
}
# $changes is a list of the next message.
# ($who text, $changes text)
chart-changing = { $who ->
    [you] The win lay with you at the start. It passed { $changes }.
    [computer] The win lay with the computer at the start. It passed { $changes }.
    [friend] The win lay with your friend at the start. It passed { $changes }.
    [first] The win lay with Player 1 at the start. It passed { $changes }.
   *[second] The win lay with Player 2 at the start. It passed { $changes }.
}
# ($who text, $number)
chart-change = { $who ->
    [you] to you after move { $number }
    [computer] to the computer after move { $number }
    [friend] to your friend after move { $number }
    [first] to Player 1 after move { $number }
   *[second] to Player 2 after move { $number }
}
