board-heading = Brett
take = Nimm { $take } aus Reihe { $row }
take-from-the-row = Nimm { $take }
take-group = Nimm die { $take }er-Gruppe aus Reihe { $row }
move-judged = { $wins ->
    [yes] { $move }: gewinnt
   *[no] { $move }: verliert
}
row-name = Reihe { $row }
row-left = Reihe { $row } · noch { $sticks }
row-size = { $sticks ->
    [0] Reihe { $row }: leer
   *[other] Reihe { $row }: { $sticks } Hölzchen
}
row-one-group = Reihe { $row }: { $sticks } Hölzchen, eine { $sticks }er-Gruppe
row-groups = Reihe { $row }: { $sticks } Hölzchen, in Gruppen zu { $groups }
row-covered = Reihe { $row }: verdeckt
key-took = { $who ->
    [you] Dein Zug
    [computer] Zug des Computers
    [friend] Zug des Gegenübers
    [class] Zug der Klasse
    [teacher] Zug der Lehrkraft
    [first] Zug von Person 1
   *[second] Zug von Person 2
}
key-taken = Genommen
key-counted = Gezählt
key-winning = Gewinnzug
key-losing = Verlustzug
short-take = Nehmen
short-count = Zählen
field-total = Zählen bis
short-skip = Weiter zu den Knöpfen

# The present tense, as in a commentary: the perfect is too long for the status.
took = { $who ->
    [you] Du nimmst { $take } aus Reihe { $row }.
    [computer] Der Computer nimmt { $take } aus Reihe { $row }.
    [friend] Dein Gegenüber nimmt { $take } aus Reihe { $row }.
    [class] Die Klasse nimmt { $take } aus Reihe { $row }.
    [teacher] Die Lehrkraft nimmt { $take } aus Reihe { $row }.
    [first] Person 1 nimmt { $take } aus Reihe { $row }.
   *[second] Person 2 nimmt { $take } aus Reihe { $row }.
}
took-from-the-row = { $who ->
    [you] Du nimmst { $take }.
    [computer] Der Computer nimmt { $take }.
    [friend] Dein Gegenüber nimmt { $take }.
    [class] Die Klasse nimmt { $take }.
    [teacher] Die Lehrkraft nimmt { $take }.
    [first] Person 1 nimmt { $take }.
   *[second] Person 2 nimmt { $take }.
}
rows-empty = Alle Hölzchen sind weg.
row-holds = Die Reihe hat { $sticks } Hölzchen.
rows-hold = Die Reihen haben { $rows } Hölzchen.
turn = { $who ->
    [you] Du bist dran.
    [computer] Der Computer ist dran.
    [friend] Dein Gegenüber ist dran.
    [class] Die Klasse ist dran.
    [teacher] Die Lehrkraft ist dran.
    [first] Person 1 ist dran.
   *[second] Person 2 ist dran.
}
wins = { $who ->
    [you] Du gewinnst!
    [computer] Der Computer gewinnt.
    [friend] Dein Gegenüber gewinnt.
    [class] Die Klasse gewinnt!
    [teacher] Die Lehrkraft gewinnt.
    [first] Person 1 gewinnt!
   *[second] Person 2 gewinnt!
}
resigned = { $who ->
    [you] Du hast aufgegeben.
    [friend] Dein Gegenüber hat aufgegeben.
    [first] Person 1 hat aufgegeben.
   *[second] Person 2 hat aufgegeben.
}
last-stick = { $misere ->
    [yes] Das war das letzte Hölzchen, und wer es nimmt, verliert.
   *[no] Das war das letzte Hölzchen.
}

rule-normal = Letztes Hölzchen gewinnt
rule-misere = Letztes Hölzchen verliert (Misère)
rule-limited = { $misere ->
    [yes] Letztes Hölzchen verliert (Misère), nimm höchstens { $limit }
   *[no] Letztes Hölzchen gewinnt, nimm höchstens { $limit }
}
rule-takes = { $misere ->
    [yes] Letzter Zug verliert (Misère), nimm { $amounts }
   *[no] Letzter Zug gewinnt, nimm { $amounts }
}

stuck = { $misere ->
    [yes] Man muss mindestens { $least } nehmen, und so viele hat keine Reihe. Wer den letzten Zug macht, verliert.
   *[no] Man muss mindestens { $least } nehmen, und so viele hat keine Reihe. Wer den letzten Zug macht, gewinnt.
}
key-safe = Falle
traps-marked = { $count ->
    [1] Die Falle ist { $numbers }.
   *[other] Die Fallen sind { $numbers }.
}

count-to = Zähle bis { $total }
counted = { $who ->
    [you] Du zählst bis { $total }.
    [computer] Der Computer zählt bis { $total }.
    [friend] Dein Gegenüber zählt bis { $total }.
    [class] Die Klasse zählt bis { $total }.
    [teacher] Die Lehrkraft zählt bis { $total }.
    [first] Person 1 zählt bis { $total }.
   *[second] Person 2 zählt bis { $total }.
}
key-said = { $who ->
    [you] Dein Zug
    [computer] Zug des Computers
    [friend] Zug des Gegenübers
    [class] Zug der Klasse
    [teacher] Zug der Lehrkraft
    [first] Zug von Person 1
   *[second] Zug von Person 2
}
total-is = Ihr seid bei { $total }. Es geht bis { $goal }.
last-number = { $misere ->
    [yes] Wer { $goal } sagt, verliert.
   *[no] Wer { $goal } sagt, gewinnt.
}
stuck-counting = { $misere ->
    [yes] Jeder Zug würde über { $goal } hinausgehen. Wer zuletzt zählt, verliert.
   *[no] Jeder Zug würde über { $goal } hinausgehen. Wer zuletzt zählt, gewinnt.
}
rule-count = { $misere ->
    [yes] Wer { $goal } sagt, verliert; zähle um höchstens { $limit } weiter
   *[no] Wer { $goal } sagt, gewinnt; zähle um höchstens { $limit } weiter
}
rule-count-takes = { $misere ->
    [yes] Letzter Zug verliert (Misère), zähle um { $amounts } weiter, höchstens bis { $goal }
   *[no] Letzter Zug gewinnt, zähle um { $amounts } weiter, höchstens bis { $goal }
}
