### A match with a friend on another screen. $who is as in board.ftl.

match-preview = Play me at Nim
match-description = A game for two, with matchsticks. You do not need an account.
match-against = Against a friend online
match-watching = You are watching
# $code is four letters and digits, by which a player tells their matches apart.
# ($code text)
match-name = Match { $code }

## Before it starts

match-send = Send this link to your friend, or let them scan the code.
match-unjoined = Waiting for your friend.
match-call-off = Cancel the match
match-called-off = This match was cancelled.
match-invited = You are invited to play.
# ($you flag)
match-starter = { $you ->
    [yes] You will move first.
   *[no] Your friend will move first.
}
# ($counting flag, $rules link)
match-how = { $counting ->
    [yes] Take turns to count up. The rule is above the board. <rules>Read how to play</rules>.
   *[no] Take turns to take sticks from one row. The rule is above the board. <rules>Read how to play</rules>.
}
match-join = Join the match
match-begins = Both players are here.
match-free-question = Did the wrong person join?
match-free-note = You can free the seat until they make a move. Then your friend can join with the same link.
match-free = Free the seat

## While it lasts

match-live = This page updates when your friend moves.
match-live-over = If there is a rematch, this page will show it.
# A link, for browsers in which it does not.
match-wait = If it does not, wait here.
match-given-up = Nothing has happened for half an hour, so this page has stopped waiting.
match-go-on = Keep waiting
match-resign = Give up
match-resign-confirm = Yes, give up this game
match-deserted = One player has left, so the match is over.
match-rematch = Rematch
# ($who text)
match-rematch-news = { $who ->
    [you] A rematch. You won the last game.
    [friend] A rematch. Your friend won the last game.
    [first] A rematch. Player 1 won the last game.
   *[second] A rematch. Player 2 won the last game.
}
match-review-last = Review the last game
# ($you, $friend)
tally-you = You: { $you } · Your friend: { $friend }

## The list on the front page

matches-heading = Your matches
matches-your-move = Your move
matches-their-move = Your friend’s move
matches-unjoined = Nobody has joined yet

## Refusals

seat-taken = Someone else joined first, but you can watch.
match-has-joined = Your friend has just joined, so the match was not cancelled.
match-has-moved = Your friend has made a move, so their seat cannot be freed now.
match-seat-freed = Your friend has freed your seat, so you are no longer playing in this match.
not-seated = You are not playing in this match, so nothing was changed.
not-your-turn = It is not your turn yet. Wait for your friend to move.
no-rematch = You can have a rematch only when the game is over and both players are still here.
no-match-heading = Match not found
# ($days)
no-match = There is no match at this address. Check that you have the whole link. A match is deleted { $days } days after its last move.
too-many-matches-heading = Too many matches
# ($most)
too-many-matches = You have { $most } matches open, and cannot have more. Finish one, give it up or cancel it. They are listed on the Play page.
no-room-for-matches = This site has no room for more matches just now. Try again later, or play a friend on one screen.
