# Read as "Einer, Zweier, Vierer". The dative would add an n, so no sentence puts a list of these in it.
column = { $size }er
why-remainders = Bei höchstens { $limit } pro Zug zählt von jeder Reihe nur der Rest beim Teilen durch { $divisor }: { $values }.
why-balanced = Jede Spalte hat eine gerade Anzahl Einsen, also ist die Nim-Summe 0. Die Reihen sind ausgeglichen, und jeder Zug stört das Gleichgewicht.
why-unbalanced = { $count ->
    [1] Die Spalte der { $columns } hat eine ungerade Anzahl Einsen, also ist die Nim-Summe { $sum }: Die Reihen sind nicht ausgeglichen.
   *[other] Die Spalten der { $columns } haben je eine ungerade Anzahl Einsen, also ist die Nim-Summe { $sum }: Die Reihen sind nicht ausgeglichen.
}
why-unbalanced-many = { $count } Spalten haben eine ungerade Anzahl Einsen, und die Nim-Summe ist { $sum }: Die Reihen sind nicht ausgeglichen.
why-last-long-row = { $limited ->
    [yes] Aber nur eine Reihe hat einen Rest von zwei oder mehr. Bei Misère gilt die XOR-Regel für diesen Zug deshalb nicht mehr. Hinterlasse stattdessen eine ungerade Anzahl Reihen mit Rest 1.
   *[no] Aber nur eine Reihe hat zwei oder mehr Hölzchen. Bei Misère gilt die XOR-Regel für diesen Zug deshalb nicht mehr. Hinterlasse stattdessen eine ungerade Anzahl einzelner Hölzchen.
}
why-last-long-row-partly = Aber nur eine Reihe hat einen Rest von zwei oder mehr. Bei Misère gilt die XOR-Regel nicht mehr für einen Zug, nach dem keine solche Reihe bleibt: Er muss eine ungerade Anzahl Reihen mit Rest 1 hinterlassen.
why-singles = { $limited ->
    [yes] Keine Reihe hat einen Rest von zwei oder mehr. Bei Misère gilt die XOR-Regel deshalb nicht mehr, auch wenn die Nim-Summe { $sum } ist.
   *[no] Keine Reihe hat zwei oder mehr Hölzchen. Bei Misère gilt die XOR-Regel deshalb nicht mehr, auch wenn die Nim-Summe { $sum } ist.
}
why-singles-even = { $limited ->
    [yes] Zähle stattdessen die Reihen mit Rest 1: Wer bei einer geraden Anzahl am Zug ist, hinterlässt eine ungerade und gewinnt.
   *[no] Zähle stattdessen die einzelnen Hölzchen: Wer bei einer geraden Anzahl am Zug ist, hinterlässt eine ungerade und gewinnt.
}
why-singles-odd = { $limited ->
    [yes] Zähle stattdessen die Reihen mit Rest 1: Wer bei einer ungeraden Anzahl am Zug ist, bekommt das letzte Hölzchen und verliert.
   *[no] Zähle stattdessen die einzelnen Hölzchen: Wer bei einer ungeraden Anzahl am Zug ist, bekommt das letzte und verliert.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] Dieses Brett hat { $singles } Reihe mit Rest 1.
       *[other] Dieses Brett hat { $singles } Reihen mit Rest 1.
    }
   *[no] { $singles ->
        [one] Dieses Brett hat { $singles } einzelnes Hölzchen.
       *[other] Dieses Brett hat { $singles } einzelne Hölzchen.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor } und { $subtraction }, das zählt als { $value }. Danach ist die Nim-Summe 0.
   *[no] { $xor } und { $subtraction }. Danach ist die Nim-Summe 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, das zählt als { $value }. Es bleibt { $singles } Reihe mit Rest 1, eine ungerade Anzahl.
       *[other] { $subtraction }, das zählt als { $value }. Es bleiben { $singles } Reihen mit Rest 1, eine ungerade Anzahl.
    }
   *[no] { $singles ->
        [one] { $subtraction }. Es bleibt { $singles } einzelnes Hölzchen, eine ungerade Anzahl.
       *[other] { $subtraction }. Es bleiben { $singles } einzelne Hölzchen, eine ungerade Anzahl.
    }
}
no-winning-move = Es gibt keinen Gewinnzug.
move-item = { $take } aus Reihe { $row }
taking-wins = Wer { $moves } nimmt, gewinnt.

binary-name = Die Reihen als Binärzahlen
binary-scroll = Die Tabelle hat { $columns } Spalten mit Ziffern. Schiebe sie zur Seite, um alle zu sehen.
binary-row = Reihe
binary-sticks = Hölzchen
binary-value = Zählt als
binary-ones = Anzahl Einsen
binary-odd = ung.
binary-even = ger.
binary-sum = Nim-Summe
why-heading = Warum

why-values = Bei diesen Zügen zählt der Wert einer Reihe, nicht ihre Länge. Die Werte sind { $values }, und ihr XOR ist { $sum }.

advice-multiples = { $misere ->
    [yes] Lass immer 1 mehr als ein Vielfaches von { $step } übrig.
   *[no] Lass immer ein Vielfaches von { $step } übrig.
}
advice-all = { $misere ->
    [yes] Nimm alle bis auf eins. Dann muss dein Gegenüber das letzte nehmen.
   *[no] Du darfst die ganze Reihe nehmen, also nimm sie.
}
advice-last-stick = Es bleibt nur ein Zug: das letzte Hölzchen nehmen. Und damit verliert man.
advice-last-number = Es bleibt nur ein Zug: { $goal } sagen. Und damit verliert man.
advice-safe = { $count ->
    [1] Die sichere Zahl zum Übriglassen ist { $numbers }.
   *[other] Die nächsten sicheren Zahlen zum Übriglassen sind { $numbers }.
}
advice-totals = { $count ->
    [1] Die sichere Zahl ist { $numbers }.
   *[other] Die nächsten sicheren Zahlen sind { $numbers }.
}
advice-trapped = Die Reihe steht schon bei { $sticks }. Jeder Zug lässt also eine Zahl übrig, die nicht sicher ist.
advice-trapped-total = Der Stand ist schon { $total }. Kein Zug erreicht also eine andere sichere Zahl.
advice-answer = { $counting ->
    [yes] Hast du eine sichere Zahl gesagt? Dann zähle immer so weiter, dass dein Gegenüber und du zusammen { $step } weiterzählen.
   *[no] Hast du eine sichere Zahl übrig gelassen? Dann nimm immer so viele, dass dein Gegenüber und du zusammen { $step } nehmen.
}
take-to-leave = Nimm { $take } und lass { $left } übrig.
counting-wins = Wer bis { $totals } zählt, gewinnt.
sum-safe = { $subtraction }, und das ist eine sichere Zahl.
sum-safe-total = { $addition }, und das ist eine sichere Zahl.
