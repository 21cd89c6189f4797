### The challenge. A "run" is one go at it: board after board against Perfect, until one is lost.

# $date is "day-and-month" from site.ftl.
# ($date text)
challenge-of-day = Challenge for { $date }
# ($seed text)
challenge-numbered = Challenge { $seed }
# $name is one of the two above. $limit is the most sticks that a move may take.
# ($name text, $limit)
challenge-on-one-row = { $name } (one row, up to { $limit })
challenge-description = How many boards can you win in a row against a computer that makes no mistakes?
# ($number)
challenge-place = Board { $number }
# $rules is a heading from board.ftl.
# ($number, $rules text)
challenge-board = Board { $number }. { $rules }.
# ($boards)
challenge-cleared = { $boards ->
    [one] You have won { $boards } board.
   *[other] You have won { $boards } boards.
}
# ($boards)
challenge-ended = { $boards ->
    [0] Your run is over.
    [one] Your run is over. You won { $boards } board!
   *[other] Your run is over. You won { $boards } boards!
}
# Over the board, at the end of a run.
# ($boards)
challenge-score = { $boards ->
    [one] { $boards } board won!
   *[other] { $boards } boards won!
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
challenge-how = Choose who starts, then beat the computer. It makes no mistakes, and you get no hints. Each board is harder than the last. Your run ends when you lose one.
# $boards is 5.
# ($boards)
challenge-aim = Can you win { $boards }?
# These three label a number each, in narrow columns.
challenge-so-far = Boards won
challenge-best = Best run
challenge-days = Streak
challenge-days-note = Your streak counts the daily challenges that you start. It ends after 48 hours without one.
challenge-today = Today’s challenge
challenge-one-row = A challenge with just one row
# ($hours)
challenge-opens-in = { $hours ->
    [one] The next challenge opens within { $hours } hour.
   *[other] The next challenge opens in about { $hours } hours.
}
challenge-carry-on = Carry on your other run
challenge-share = Share your result
challenge-share-note = Copy this and send it to a friend. They will get the same boards, but not your moves.
# $name is one of the first two messages of this file. A link follows.
# ($name text, $boards)
challenge-result = { $boards ->
    [one] Nim · { $name }: I won { $boards } board. Can you do better?
   *[other] Nim · { $name }: I won { $boards } boards. Can you do better?
}
