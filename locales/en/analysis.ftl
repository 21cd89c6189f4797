### The analysis of any position.

analysis-heading = Analysis
analysis-description = See who wins this Nim position, and how.
analysis-preview = Nim analysis
# ($rows text)
analysis-of = Analysis of { $rows }
# ($rows text)
analysis-of-preview = Analysis of { $rows } in Nim
# Stands for $rows above, when there are more than 10.
# ($count)
analysis-many-rows = { $count } rows
# ($wins flag)
analysis-verdict = { $wins ->
    [yes] The player to move wins.
   *[no] The player to move loses.
}
# ($misere flag)
analysis-ended = { $misere ->
    [yes] Whoever took the last stick has lost.
   *[no] Whoever took the last stick has won.
}
# ($count, $rows text, $other link)
analysis-thousands = { $count ->
    [1] Did you mean one big number? <other>Read it as one row of { $rows }</other>.
   *[other] Did you mean big numbers? <other>Read it as rows of { $rows }</other>.
}
analysis-how = Choose a move to see what happens next.
analysis-too-big = This position is too big to draw. Choose a move below to see what happens next.
analysis-play = Play from here
analysis-back = Back to the start
analysis-best = Best moves
# $offered is "take" or "count-to" from board.ftl.
# ($offered text, $move link)
analysis-wait = To make the game last, make the smallest move. <move>{ $offered }</move>.
# ($moves)
analysis-length = { $moves ->
    [one] If the winner keeps the game short and the loser keeps it long, the game lasts { $moves } move.
   *[other] If the winner keeps the game short and the loser keeps it long, the game lasts { NUMBER($moves) } moves.
}
# ($wins flag)
analysis-if-normal = { $wins ->
    [yes] If the rule is “last move wins”, the player to move wins.
   *[no] If the rule is “last move wins”, the player to move loses.
}
# ($wins flag)
analysis-if-misere = { $wins ->
    [yes] If the rule is “last move loses” (misère), the player to move wins.
   *[no] If the rule is “last move loses” (misère), the player to move loses.
}
analysis-switch = Try the other rule
analysis-json = As JSON
analysis-another = Another position
analysis-rows-help = Up to 64 rows, like 3, 5, 7. A row can have up to a million million sticks. Write big numbers with no commas or spaces.
analysis-submit = Analyse
