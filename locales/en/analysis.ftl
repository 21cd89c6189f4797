### The analysis of any position.

analysis-heading = Analysis
analysis-description = Who wins this Nim position, why, and with which moves.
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
    [yes] Whoever took the last one has lost.
   *[no] Whoever took the last one has won.
}
# ($count, $rows text, $other link)
analysis-thousands = { $count ->
    [1] Do the separators mark thousands? <other>Read it as one row of { $rows }</other>.
   *[other] Do the separators mark thousands? <other>Read it as rows of { $rows }</other>.
}
analysis-how = Choose a move to see the position that follows.
analysis-too-big = This is too big to draw: a board holds up to 10 rows of 31, or one of 100. Choose a move below to see the position that follows.
analysis-play = Play from here
analysis-back = Back to the start
analysis-best = Best play
# $offered is "take" or "count-to" from board.ftl.
# ($offered text, $move link)
analysis-wait = To hold out, make the smallest move. <move>{ $offered }</move>.
# ($moves)
analysis-length = { $moves ->
    [one] If the winner hurries and the loser stalls, the game lasts { $moves } move.
   *[other] If the winner hurries and the loser stalls, the game lasts { NUMBER($moves) } moves.
}
# ($wins flag)
analysis-if-normal = { $wins ->
    [yes] If the last move wins instead, the player to move wins.
   *[no] If the last move wins instead, the player to move loses.
}
# ($wins flag)
analysis-if-misere = { $wins ->
    [yes] If the last move loses instead (misère), the player to move wins.
   *[no] If the last move loses instead (misère), the player to move loses.
}
analysis-switch = Switch the rule
analysis-json = As JSON
analysis-another = Another position
analysis-rows-help = Up to 64 rows, each of up to a million million sticks, written without separators.
analysis-submit = Analyse
