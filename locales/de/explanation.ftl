# Read as "Einer, Zweier, Vierer". The dative would add an n, so no sentence puts a list of these in it.
column = { $size }er
why-remainders = Man darf höchstens { $limit } nehmen. Teile deshalb jede Reihe durch { $divisor } und behalte nur den Rest. Die Reihen zählen dann als { $values }.
why-split = Die Tabelle zerlegt jede Zahl in Gruppen der Größe 1, 2, 4, 8 und so weiter. Eine 1 bedeutet: Diese Gruppe steckt in der Zahl.
why-nim-sum = Zählt man die Größen aller Spalten mit einer ungeraden Anzahl Einsen zusammen, erhält man die Nim-Summe.
why-xor = XOR zählt die Gruppen zusammen, die nur eine von zwei Zahlen hat. Rechnet man eine Reihe XOR die Nim-Summe, erhält man, wie viele Hölzchen sie haben soll.
why-balanced = In jeder Spalte steht eine gerade Anzahl Einsen. Die Reihen sind also ausgeglichen, und ihre Nim-Summe ist 0. Jeder Zug macht das kaputt.
why-unbalanced = { $count ->
    [1] In der Spalte der { $columns } steht eine ungerade Anzahl Einsen. Die Reihen sind also nicht ausgeglichen. Die Größe dieser Spalte ist { $sum }. Das nennt man die Nim-Summe.
   *[other] In den Spalten der { $columns } steht jeweils eine ungerade Anzahl Einsen. Die Reihen sind also nicht ausgeglichen. Die Größen dieser Spalten ergeben zusammen { $sum }. Das nennt man die Nim-Summe.
}
why-unbalanced-many = In { $count } Spalten steht eine ungerade Anzahl Einsen. Die Reihen sind also nicht ausgeglichen. Die Größen dieser Spalten ergeben zusammen { $sum }. Das nennt man die Nim-Summe.
why-last-long-row = { $limited ->
    [yes] Das letzte Hölzchen verliert, und nur eine Reihe zählt als 2 oder mehr. Deshalb ändert sich jetzt der Trick. Lass eine ungerade Anzahl Reihen übrig, die als 1 zählen.
   *[no] Das letzte Hölzchen verliert, und nur eine Reihe hat mehr als ein Hölzchen. Deshalb ändert sich jetzt der Trick. Lass eine ungerade Anzahl Reihen mit je einem Hölzchen übrig.
}
why-last-long-row-partly = Nur eine Reihe zählt als 2 oder mehr. Bleibt nach deinem Zug keine solche Reihe, ändert sich der Trick: Lass dann eine ungerade Anzahl Reihen übrig, die als 1 zählen.
why-singles = { $limited ->
    [yes] Das letzte Hölzchen verliert, und keine Reihe zählt als 2 oder mehr. Deshalb geht der Trick jetzt anders. Die Nim-Summe ist { $sum }, aber 0 ist nicht mehr dein Ziel.
   *[no] Das letzte Hölzchen verliert, und keine Reihe hat mehr als ein Hölzchen. Deshalb geht der Trick jetzt anders. Die Nim-Summe ist { $sum }, aber 0 ist nicht mehr dein Ziel.
}
why-singles-even = { $limited ->
    [yes] Wie viele Reihen zählen als 1? Ist die Anzahl gerade, gewinnt, wer am Zug ist: Man lässt einfach eine ungerade Anzahl übrig.
   *[no] Zähle die Hölzchen. Ist die Anzahl gerade, gewinnt, wer am Zug ist: Man lässt einfach eine ungerade Anzahl übrig.
}
why-singles-odd = { $limited ->
    [yes] Wie viele Reihen zählen als 1? Wer bei einer ungeraden Anzahl am Zug ist, muss am Ende das letzte Hölzchen nehmen und verliert.
   *[no] Zähle die Hölzchen. Wer bei einer ungeraden Anzahl am Zug ist, muss am Ende das letzte nehmen und verliert.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] Hier gibt es { $singles } Reihe, die als 1 zählt.
       *[other] Hier gibt es { $singles } Reihen, die als 1 zählen.
    }
   *[no] { $singles ->
        [one] Hier liegt { $singles } Hölzchen.
       *[other] Hier liegen { $singles } Hölzchen.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, und { $subtraction }, das zählt als { $value }. Danach ist die Nim-Summe 0.
   *[no] { $xor }, und { $subtraction }. Danach ist die Nim-Summe 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, das zählt als { $value }. Dann bleibt { $singles } Reihe, die als 1 zählt, und { $singles } ist ungerade.
       *[other] { $subtraction }, das zählt als { $value }. Dann bleiben { $singles } Reihen, die als 1 zählen, und { $singles } ist ungerade.
    }
   *[no] { $singles ->
        [one] { $subtraction }. Dann bleibt { $singles } Hölzchen, und { $singles } ist ungerade.
       *[other] { $subtraction }. Dann bleiben { $singles } Reihen mit je einem Hölzchen, und { $singles } ist ungerade.
    }
}
no-winning-move = Es gibt keinen Gewinnzug.
move-item = { $take } aus Reihe { $row }
taking-wins = Wer { $moves } nimmt, gewinnt.

binary-name = Die Reihen als Binärzahlen
binary-scroll = Die Tabelle hat { $columns } Spalten mit Ziffern. Schiebe sie zur Seite, um alle zu sehen.
binary-sticks = Hölzchen
binary-value = Zählt als
binary-ones = Anzahl Einsen
binary-odd = ung.
binary-even = ger.
binary-sum = Nim-Summe
why-heading = Warum
reason-none = Egal, was hier gezogen wird: Die Gegenseite kann danach gewinnen. Nach einem kleinen Zug hat sie die meisten Gelegenheiten für einen Fehler.
reason-last-move = Das ist der letzte Zug, also gewinnt er das Spiel.
reason-singles = Dann bleibt eine ungerade Anzahl einzelner Hölzchen. Eins nach dem anderen geht weg. Wer jetzt dran ist, muss also das letzte nehmen.
reason-pairs = Dann bleiben Reihen mit { $rows } Hölzchen. Jede Reihe hat also einen Zwilling. Wer danach jeden Zug im Zwilling nachmacht, gewinnt.
reason-one-two-three = Dann bleiben Reihen mit { $rows } Hölzchen. Egal, was danach genommen wird: Man kann darauf zwei gleiche Reihen machen.
reason-trap = { $count ->
    [1] Dann bleibt eine Reihe mit { $rows } Hölzchen. Das ist eine Falle: Auf jeden nächsten Zug gibt es eine Antwort, die gewinnt.
   *[other] Dann bleiben Reihen mit { $rows } Hölzchen. Das ist eine Falle: Auf jeden nächsten Zug gibt es eine Antwort, die gewinnt.
}
reason-safe-square = Dieses Feld ist sicher. Egal, wohin die Dame danach zieht: Die Antwort erreicht die Ecke oder ein anderes sicheres Feld.
reason-sum-trap = Dann bleibt eine Falle: Auf jeden nächsten Zug gibt es eine Antwort, die gewinnt.

why-values = Bei diesen Zügen zählt jede Reihe als eine besondere Zahl. Man nennt sie den Wert der Reihe. Hier sind die Werte { $values }.

advice-multiples = { $misere ->
    [yes] Lass immer 1 mehr als ein Vielfaches von { $step } übrig.
   *[no] Lass immer ein Vielfaches von { $step } übrig.
}
advice-all = { $misere ->
    [yes] Nimm alle Hölzchen bis auf eins. Dann muss dein Gegenüber das letzte nehmen.
   *[no] Du kannst die ganze Reihe nehmen und gewinnen.
}
advice-last-stick = Du kannst nur noch das letzte Hölzchen nehmen, und damit verlierst du.
advice-last-number = Du kannst nur noch { $goal } sagen, und damit verlierst du.
advice-safe = { $count ->
    [1] Die Zahl { $numbers } ist eine Falle für dein Gegenüber. Lass sie also übrig.
   *[other] Diese Zahlen sind Fallen für dein Gegenüber. Versuche, sie übrig zu lassen: { $numbers }.
}
advice-totals = { $count ->
    [1] Die Zahl { $numbers } ist eine Falle für dein Gegenüber. Sag sie also.
   *[other] Diese Zahlen sind Fallen für dein Gegenüber. Versuche, sie zu sagen: { $numbers }.
}
advice-trapped = { $sticks } ist eine Falle, und du bist dran. Von hier aus kannst du deinem Gegenüber keine Falle stellen.
advice-trapped-total = Ihr seid bei { $total }. Das ist eine Falle, und du bist dran. Von hier aus kommst du mit keinem Zug zu einer anderen Falle.
advice-answer = { $counting ->
    [yes] Hast du eine Falle gestellt? Dann zähle immer so weiter, dass der Zug deines Gegenübers und deiner zusammen { $step } ergeben.
   *[no] Hast du eine Falle gestellt? Dann nimm immer so viele, dass der Zug deines Gegenübers und deiner zusammen { $step } ergeben.
}
take-to-leave = Nimm { $take } und lass { $left } übrig.
counting-wins = Wer jetzt bis { $totals } zählt, kann sicher gewinnen.
sum-safe = { $subtraction }. Es ist gut, diese Zahl übrig zu lassen.
sum-safe-total = { $addition }. Es ist gut, diese Zahl zu sagen.
