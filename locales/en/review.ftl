### The review of a finished game. $who and $loser are as in board.ftl.

review-heading = Review
review-none-heading = Nothing to review yet
review-none = You have not finished a game yet. When you do, this page will show where it was won or lost.
review-none-go = Go to the board
review-replaced = You have finished another game since then. This is the review of that game.
review-unfinished = This link does not have a whole game in it. It may have been cut short when it was copied.
review-share = Link to this review, to share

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
    [you] You could not win from this start without a mistake by the other side. No move is to blame.
    [computer] The computer could not win from this start without a mistake by the other side. No move is to blame.
    [friend] Your friend could not win from this start without a mistake by the other side. No move is to blame.
    [first] Player 1 could not win from this start without a mistake by the other side. No move is to blame.
   *[second] Player 2 could not win from this start without a mistake by the other side. No move is to blame.
}
# ($number)
review-decisive = Move { $number } was the mistake that decided the game.
# ($number, $move link)
review-show = <move>Show move { $number }</move>.

## One move

# ($number, $moves)
review-place = Move { $number } of { $moves }.
review-end = The end.
review-winning = A winning move.
review-hopeless = No move was better.
review-unpunished = A mistake, but the other player did not use it.
review-slip = A mistake.
review-gave-away = This mistake decided the game.
# ($moves text)
review-would-have-won = Taking { $moves } would have won.
# ($totals text)
review-would-have-counted = Counting to { $totals } would have won.
review-next = Next move
review-previous = Previous move
review-retry = Try again from here
review-retry-note = That is practice, and does not change your score.
review-mistake-heading = What would have won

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
    [you] You were winning from start to finish.
    [computer] The computer was winning from start to finish.
    [friend] Your friend was winning from start to finish.
    [first] Player 1 was winning from start to finish.
   *[second] Player 2 was winning from start to finish.
}
# $changes is a list of the next message.
# ($who text, $changes text)
chart-changing = { $who ->
    [you] You could have won from the start. The lead went { $changes }.
    [computer] The computer could have won from the start. The lead went { $changes }.
    [friend] Your friend could have won from the start. The lead went { $changes }.
    [first] Player 1 could have won from the start. The lead went { $changes }.
   *[second] Player 2 could have won from the start. The lead went { $changes }.
}
# ($who text, $number)
chart-change = { $who ->
    [you] to you after move { $number }
    [computer] to the computer after move { $number }
    [friend] to your friend after move { $number }
    [first] to Player 1 after move { $number }
   *[second] to Player 2 after move { $number }
}
