analysis-heading = Analyse
analysis-description = Hier siehst du, wer in dieser Nim-Stellung gewinnt, und wie.
analysis-preview = Nim-Analyse
analysis-of = Analyse: { $rows }
analysis-of-preview = Nim-Analyse: { $rows }
analysis-many-rows = { $count } Reihen
analysis-verdict = { $wins ->
    [yes] Wer am Zug ist, gewinnt.
   *[no] Wer am Zug ist, verliert.
}
analysis-ended = { $misere ->
    [yes] Wer das letzte Hölzchen genommen hat, hat verloren.
   *[no] Wer das letzte Hölzchen genommen hat, hat gewonnen.
}
analysis-thousands = { $count ->
    [1] Meinst du eine einzige große Zahl? <other>Als eine Reihe mit { $rows } lesen</other>.
   *[other] Meinst du große Zahlen? <other>Als Reihen mit { $rows } lesen</other>.
}
analysis-how = Wähle einen Zug und schau, wie es weitergeht.
analysis-too-big = Diese Stellung ist zu groß zum Zeichnen. Wähle unten einen Zug und schau, wie es weitergeht.
analysis-play = Ab hier spielen
analysis-back = Zurück zum Anfang
analysis-best = Die besten Züge
analysis-wait = Mach den kleinsten Zug, dann dauert das Spiel länger. <move>{ $offered }</move>.
analysis-length = { $moves ->
    [one] Wenn die Gewinnerseite schnell gewinnen will und die andere das Ende hinauszögert, dauert das Spiel { $moves } Zug.
   *[other] Wenn die Gewinnerseite schnell gewinnen will und die andere das Ende hinauszögert, dauert das Spiel { NUMBER($moves) } Züge.
}
analysis-if-normal = { $wins ->
    [yes] Mit der Regel „Letzter Zug gewinnt“ gilt: Wer am Zug ist, gewinnt.
   *[no] Mit der Regel „Letzter Zug gewinnt“ gilt: Wer am Zug ist, verliert.
}
analysis-if-misere = { $wins ->
    [yes] Mit der Regel „Letzter Zug verliert“ (Misère) gilt: Wer am Zug ist, gewinnt.
   *[no] Mit der Regel „Letzter Zug verliert“ (Misère) gilt: Wer am Zug ist, verliert.
}
analysis-switch = Andere Regel ausprobieren
analysis-json = Als JSON
analysis-another = Andere Stellung
analysis-rows-help = Bis zu 64 Reihen, zum Beispiel 3, 5, 7. Eine Reihe darf bis zu eine Billion Hölzchen haben. Schreibe große Zahlen ohne Punkte und Leerzeichen.
analysis-submit = Analysieren
