### The challenge. A "run" is one go at it: board after board against Perfect, until one is lost.

# $date is "day-and-month" from site.ftl.
# ($date text)
challenge-of-day = Challenge for { $date }
# ($seed text)
challenge-numbered = Challenge { $seed }
challenge-description = How many boards can you win in a row against a computer that never slips?
# ($number)
challenge-place = Board { $number }
# $rules is a heading from board.ftl.
# ($number, $rules text)
challenge-board = Board { $number }. { $rules }.
# ($boards)
challenge-cleared = { $boards ->
    [one] You have cleared { $boards } board.
   *[other] You have cleared { $boards } boards.
}
# ($boards)
challenge-ended = { $boards ->
    [0] Your run is over.
    [one] Your run is over, with { $boards } board cleared.
   *[other] Your run is over, with { $boards } boards cleared.
}
# $first says that the player went first.
# ($first flag)
challenge-wrong-starter = { $first ->
    [yes] You should have let the computer start.
   *[no] You should have started.
}
challenge-passed = You can beat Perfect!
challenge-next = Next board
challenge-fresh = Start another run

## Beside the board

challenge-heading = Your run
challenge-how = Choose who starts, then beat Perfect with no hints and no undo. Each board is harder, and one loss ends the run.
# $boards is 5.
# ($boards)
challenge-aim = Can you clear { $boards }?
# These three label a number each, in narrow columns.
challenge-so-far = Boards cleared
challenge-best = Best run
challenge-days = Days in a row
challenge-today = Today’s challenge
# ($hours)
challenge-opens-in = { $hours ->
    [one] The next challenge opens within { $hours } hour.
   *[other] The next challenge opens in about { $hours } hours.
}
challenge-carry-on = Carry on your other run
challenge-share = Share your result
challenge-share-note = Copy this to a friend. They will get the same boards, and it gives nothing away.
# $name is one of the first two messages of this file. A link follows.
# ($name text, $boards)
challenge-result = { $boards ->
    [one] Nim · { $name }: I cleared { $boards } board. Can you do better?
   *[other] Nim · { $name }: I cleared { $boards } boards. Can you do better?
}
