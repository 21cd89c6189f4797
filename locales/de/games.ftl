games-rule = Letzter Zug gewinnt
games-last-move = Das war der letzte Zug.
games-kayles = Kayles
games-queen = Die Dame
games-sum = Eine Summe von Spielen
field-pins = Kegel
field-pins-help = Insgesamt bis zu { $most }. „1, 11“ heißt: ein Kegel, eine Lücke und dann elf. Ohne Angabe gibt es keine.
field-queen = Feld der Dame
field-queen-help = Ihre Schritte von der Ecke aus, erst nach rechts, dann nach oben, zum Beispiel 7, 5. Bis zu { $most } in jede Richtung.

how-sum = Wenn du dran bist, zieh in nur einem Teil.
how-pins = Wirf einen Kegel um oder zwei, die sich berühren. Der Knopf für zwei ist unter ihnen.
how-queen = Zieh die Dame beliebig weit nach links, nach unten oder diagonal in Richtung Ecke.
how-rows = Nimm beliebig viele Hölzchen aus einer Reihe.
field-pin = Kegelnummern
field-to = Dame auf (rechts, hoch)
field-sticks-to-take = Anzahl Hölzchen
short-move = Ziehen

knock-one = Wirf Kegel { $pin } um
knock-two = Wirf die Kegel { $first } und { $second } um
queen-to = Zieh die Dame auf { $square }
knocked-one = { $who ->
    [you] Du wirfst Kegel { $pin } um.
    [computer] Der Computer wirft Kegel { $pin } um.
    [friend] Dein Gegenüber wirft Kegel { $pin } um.
    [class] Die Klasse wirft Kegel { $pin } um.
    [teacher] Die Lehrkraft wirft Kegel { $pin } um.
    [first] Person 1 wirft Kegel { $pin } um.
   *[second] Person 2 wirft Kegel { $pin } um.
}
knocked-two = { $who ->
    [you] Du wirfst die Kegel { $first } und { $second } um.
    [computer] Der Computer wirft die Kegel { $first } und { $second } um.
    [friend] Dein Gegenüber wirft die Kegel { $first } und { $second } um.
    [class] Die Klasse wirft die Kegel { $first } und { $second } um.
    [teacher] Die Lehrkraft wirft die Kegel { $first } und { $second } um.
    [first] Person 1 wirft die Kegel { $first } und { $second } um.
   *[second] Person 2 wirft die Kegel { $first } und { $second } um.
}
queen-moved = { $who ->
    [you] Du ziehst die Dame auf { $square }.
    [computer] Der Computer zieht die Dame auf { $square }.
    [friend] Dein Gegenüber zieht die Dame auf { $square }.
    [class] Die Klasse zieht die Dame auf { $square }.
    [teacher] Die Lehrkraft zieht die Dame auf { $square }.
    [first] Person 1 zieht die Dame auf { $square }.
   *[second] Person 2 zieht die Dame auf { $square }.
}
key-move = { $who ->
    [you] Dein Zug
    [computer] Zug des Computers
    [friend] Zug des Gegenübers
    [class] Zug der Klasse
    [teacher] Zug der Lehrkraft
    [first] Zug von Person 1
   *[second] Zug von Person 2
}
key-played = Gespielt
key-safe-square = Sicher
pins-stand = { $count ->
    [0] Es steht kein Kegel mehr.
    [1] Kegel { $pins } steht.
   *[other] Die Kegel { $pins } stehen.
}
queen-at = Die Dame steht auf { $square }.
queen-board = Das Brett der Dame. Die Spalten sind Schritte nach rechts, die Zeilen Schritte nach oben.
square-value = Wert
square-safe = sicher
square-crossed = durchgekreuzt
squares-marked = Als sicher markiert: { $squares }.

part-pin = Kegel { $pin }
part-pins = Kegel { $first } bis { $last }
part-queen = Dame auf { $square }
part-value = { $part }: Wert { $value }.
part-mex = { $part }: Mit einem Zug erreicht man { $count ->
    [one] den Wert
   *[other] die Werte
} { $values }, also ist der Wert { $value }.
sum-xor = Zusammen: { $working }.
sum-verdict = { $wins ->
    [yes] Das ist nicht 0. Wer am Zug ist, kann es also zu 0 machen und so gewinnen.
   *[no] Das ist 0. Wer am Zug ist, verliert also, wenn die andere Seite keinen Fehler macht.
}
sum-change = Der Zug ändert den Wert von { $before } auf { $working }.
sum-whole = Das Ganze ergibt dann { $working }.
sum-wins-by = Dieser Zug gewinnt: { $move }.
sum-would-have-won = Dieser Zug hätte gewonnen: { $move }.
sum-more-moves = Gewinnzüge insgesamt: { $count }.
values-definition = Jede Stellung bekommt eine Zahl, ihren Wert. Ist kein Zug mehr möglich, ist er 0. Sonst schreibst du die Werte auf, die ein Zug erreicht, und nimmst die kleinste Zahl ab 0, die fehlt.
values-parts = Die Dame, jede Reihe und jeder Block aus Kegeln, die sich berühren, ist ein eigener Teil mit eigenem Wert.
values-safe = Die sicheren Felder sind die mit dem Wert 0.
values-xor = Den Wert mehrerer Teile zusammen nennt man ihr XOR. So findest du das XOR: Zerlege jeden Wert in 1, 2, 4, 8 und so weiter. Zähle die Größen zusammen, die in ungerader Anzahl vorkommen.
values-table = Werte
values-part = Teil

queen-table-title = Das Brett der Dame
queen-table-task = Die Dame zieht beliebig weit nach links, nach unten oder diagonal in Richtung der Ecke unten links. Wer sie in diese Ecke zieht, gewinnt. Kreise die Ecke ein und kreuze jedes Feld durch, von dem man sie mit einem Zug erreicht. Kreise dann jedes Feld ein, von dem man nur Kreuze erreicht, und mach so weiter. Wenn du noch mehr herausfinden willst, schreibe 0 in die Ecke. Schreibe in jedes andere Feld die kleinste Zahl ab 0, die in keinem von dort erreichbaren Feld steht.
queen-table-key = Jedes Feld zeigt seinen Wert. Die sicheren Felder, die eingekreist werden sollen, sind die mit 0.

bad-pins = „{ $typed }“ ist keine Aufstellung von Kegeln. Gib die Länge jedes Blocks an, zum Beispiel 1, 11, mit insgesamt bis zu { $most } Kegeln.
bad-square = „{ $typed }“ ist kein Feld. Gib zwei ganze Zahlen von 0 bis { $most } an: die Schritte nach rechts und die nach oben, zum Beispiel 7, 5.
bad-no-parts = In diesem Spiel gibt es keinen Zug. Gib Kegel an, eine Dame, die nicht in der Ecke steht, oder Hölzchen.
bad-one-part = Tippe einen Zug in die Eingabefelder für nur einen Teil oder wähle einen Zug auf dem Brett.
bad-misere-sum = Mit Kegeln oder der Dame gewinnt immer der letzte Zug, denn die Werte, die diese Spiele lösen, funktionieren bei Misère nicht. Ändere die Regel, oder leere ihre Felder.
bad-sticks-only = Diese Wahl bei „{ $field }“ geht nur ohne Kegel und Dame. Ändere sie, oder leere die Felder für Kegel und Dame.
illegal-part = So einen Teil gibt es in diesem Spiel nicht. Wähle einen Zug auf dem Brett.
illegal-pin = Kegel { $pin } steht nicht. Wähle einen, der noch steht.
illegal-pins = Wirf einen Kegel um oder zwei, die sich berühren, zum Beispiel 6 7.
illegal-square = Dorthin kommt die Dame von { $square } aus nicht. Sie zieht nach links, nach unten oder diagonal in Richtung Ecke.
