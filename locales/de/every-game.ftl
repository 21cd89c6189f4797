track-every-game = Jedes Spiel ist Nim
every-game-lead = Sechs Lektionen ab etwa 14 Jahren. Du lernst zwei neue Spiele kennen und findest heraus, warum du auch sie mit der Regel von Nim gewinnst. Am besten machst du vorher „So schreibt man es auf“.
every-game-play = Andere Spiele: Kayles und die Dame

queen-found-safe = Ja, { $square } ist sicher: Von dort erreicht kein Zug ein anderes sicheres Feld.

sum-tried = Mit „{ $move }“ verlierst du.
sum-leaves = Danach bleibt { $working }, und das ist nicht 0.
sum-leaves-values = { $equal ->
    [yes] Damit sind die Werte gleich: { $values }.
   *[no] Danach bleiben die Werte { $values }, und die sind nicht gleich.
}
sum-answer = Der Computer antwortet mit „{ $move }“.
sum-answer-zero = Dir bleibt dann { $working }.
wrong-starter-queen = { $safe ->
    [yes] Von diesem Feld erreicht kein Zug ein sicheres Feld. Es ist also selbst sicher. Wer anfängt, verliert. Wähle noch einmal.
   *[no] Der Computer würde die Dame gleich auf ein sicheres Feld ziehen. Wähle noch einmal.
}
wrong-starter-sum = { $zero ->
    [yes] Die Werte ergeben { $working }. Wer anfängt, verliert also. Wähle noch einmal.
   *[no] Die Werte ergeben { $working }. Das ist nicht 0, also würde der Computer es gleich zu 0 machen. Wähle noch einmal.
}
wrong-value-reached = Der Wert kann nicht { $value } sein, denn der Zug „{ $move }“ erreicht { $value }.
wrong-value-large = Kein Zug erreicht { $value }, aber es fehlt auch eine kleinere Zahl.

value-question = Wie groß ist der Wert?
value-right = Mit einem Zug erreichbar: { $values }. Die kleinste Zahl, die fehlt, ist { $value }.
value-after = { $move } → { $working }
run-value = { $pins ->
    [one] Ein Block aus { $pins } Kegel: Wert { $value }.
   *[other] Ein Block aus { $pins } Kegeln: Wert { $value }.
}
row-value = Der Wert einer Reihe ist die Anzahl ihrer Hölzchen.

queen-intro = Ihr zieht die Dame abwechselnd beliebig weit nach links, nach unten oder diagonal in Richtung Ecke. Wer sie in die Ecke zieht, gewinnt. Ein Feld gibt man mit zwei Zahlen an: den Schritten nach rechts und den Schritten nach oben. Die Ecke ist also (0, 0).
queen-prompt-1 = Kannst du mit einem Zug gewinnen?
queen-prompt-2 = Der Computer musste die Dame von (2, 1) wegziehen, und nach jedem Zug von dort kannst du gewinnen. Wie?
queen-prompt-3 = Ein Feld ist sicher, wenn du immer gewinnen kannst, nachdem du die Dame dorthin gezogen hast. Die Ecke ist sicher, und jedes Feld, von dem man sie erreicht, ist durchgekreuzt. Zieh die Dame auf ein Feld, von dem man nur Kreuze erreicht.
queen-idea = Die Ecke ist sicher. Erreicht man von einem Feld ein sicheres, ist es selbst nicht sicher. Kreuze es also durch. Von (2, 1) und (1, 2) landet jeder Zug auf einem Kreuz. Also sind auch diese beiden sicher.

safe-squares-title = Sichere Felder
safe-squares-intro = Denke weiter rückwärts. Die sicheren Felder, die du kennst, sind markiert. Jedes Feld, von dem man eins davon erreicht, ist durchgekreuzt. Ein Feld, von dem man nur Kreuze erreicht, ist auch sicher.
safe-squares-prompt-1 = Welches Feld, das die Dame erreichen kann, hat kein Kreuz?
safe-squares-prompt-2 = Jetzt ist auch (3, 5) markiert. Wo ist das nächste sichere Feld?
safe-squares-prompt-3 = Kann die Dame von hier ein sicheres Feld erreichen?
safe-squares-idea = Von einem sicheren Feld erreicht kein Zug ein anderes sicheres. Von jedem anderen Feld aus gibt es so einen Zug. Wer gewinnen will, zieht also immer auf ein sicheres Feld, so wie man bei Nim immer ausgeglichene Reihen übrig lässt.

values-title = Werte
values-intro = Für zwei Spiele auf einmal reicht „sicher oder nicht“ nicht aus. Gib deshalb jedem Feld eine Zahl, seinen Wert. Die Ecke hat 0. Schreibe für jedes andere Feld die Werte auf, die du mit einem Zug erreichst. Sein Wert ist die kleinste Zahl ab 0, die dabei fehlt.
values-prompt-1 = Von den beiden Feldern links neben und unter der Dame erreicht man nur 0. Ihr Wert ist also 1. Welche Werte kann die Dame erreichen?
values-prompt-2 = Kann die Dame eine 0 erreichen?
values-prompt-3 = Der Wert muss nicht größer sein als die anderen. Zähle von 0 aufwärts.
values-prompt-4 = Schau nach links, nach unten und die Diagonale entlang. Welche Zahl fehlt als erste?
values-prompt-5 = Dieselbe Regel gilt für Hölzchen. Eine leere Reihe hat den Wert 0, eine Reihe mit 1 den Wert 1 und eine Reihe mit 2 den Wert 2.
values-idea = Der Wert ist die kleinste Zahl, die kein Zug erreicht. Die sicheren Felder sind die mit Wert 0. Vom Wert 3 aus erreichst du 0, 1 und 2, aber nie 3. Bei einer Reihe mit 3 Hölzchen ist es genauso. Der Wert einer Reihe ist also die Anzahl ihrer Hölzchen.

like-a-row-title = Wie eine Reihe mit 3
like-a-row-intro = Zwei Spiele nebeneinander nennt man eine Summe, und jedes der beiden ist ein Teil davon. Wer dran ist, zieht in nur einem Teil. Der allerletzte Zug gewinnt. Du wirst sehen: Die Dame auf einem Feld mit Wert 3 verhält sich wie eine Reihe mit 3 Hölzchen.
like-a-row-prompt-1 = Die Dame stand zuerst auf (4, 2) mit Wert 3, neben einer Reihe mit 3. Der Computer hat ihren Wert auf 1 gesenkt. Kannst du die beiden Werte wieder gleich machen?
like-a-row-prompt-2 = Die Dame hatte zuerst wieder den Wert 3. Diesmal hat der Computer ihren Wert auf 5 erhöht. Bei einer Reihe geht das nicht. Kannst du ihn auf 3 zurückbringen?
like-a-row-prompt-3 = Behandle die Dame wie eine Reihe mit 3 und spiele Nim. Die Tabelle zerlegt jeden Wert in 4er, 2er und 1er. Streiche die Paare und zähle den Rest zusammen: Das ist das XOR. Wie bei Nim gewinnst du, indem du es zu 0 machst. Kannst du jede Spalte gerade machen?
like-a-row-idea = Ein Teil mit Wert 3 verhält sich wie eine Reihe mit 3. Du kannst seinen Wert auf 2, 1 oder 0 senken. Erhöht dein Gegenüber ihn, kannst du ihn wieder auf 3 senken. Behandle also jeden Teil wie eine Reihe und mach das XOR der Werte zu 0. Jeder Zug macht das kaputt, und du kannst es immer wiederherstellen. So gehört der letzte Zug dir. Für 5 XOR 3 schreibst du die Zahlen als 4 + 1 und 2 + 1. Die 1er sind ein Paar, also bleibt 4 + 2 = 6.

pins-title = Kegel
pins-intro = Dieses Spiel heißt Kayles. Wirf einen Kegel um oder zwei, die sich berühren. Kegel, die sich berühren, bilden einen Block. Ein Zug in der Mitte zerlegt einen Block in zwei, und so entsteht eine Summe. Auch eine Summe hat einen Wert: das XOR der Werte ihrer Teile. Ein Beispiel: Bei Reihen mit 1 und 2 bleibt nach einem Zug eine Reihe mit 2, eine Reihe mit 1 oder ein Paar gleicher Reihen, das den Wert 0 hat. Die erste Zahl, die fehlt, ist 3, und das ist 1 XOR 2.
pins-prompt-1 = Steht kein Kegel mehr, ist der Wert 0. Ein einzelner Kegel hat den Wert 1.
pins-prompt-2 = Kannst du den Block in zwei Teile mit demselben Wert zerlegen?
pins-prompt-3 = Unter dem Brett steht für jeden Zug der Wert, der danach bleibt. Welche Zahl fehlt als erste?
pins-prompt-4 = Der Block aus 2 Kegeln hat den Wert 2. Kannst du den Block aus 5 Kegeln in zwei Blöcke zerlegen, deren XOR 2 ist?
pins-idea = Ein Block aus Kegeln zerfällt in eine Summe. Sein Wert ergibt sich also aus den XOR-Ergebnissen kürzerer Blöcke. Blöcke aus 1, 2, 3, 4 und 5 Kegeln haben die Werte 1, 2, 3, 1 und 4. Ein längerer Block muss keinen größeren Wert haben.

sums-title = Jede beliebige Summe
sums-intro = Diese Summen hast du noch nie gesehen, und du bestimmst, wer anfängt. Sieh den Wert jedes Teils nach und berechne das XOR: Zerlege die Werte in 4er, 2er und 1er und streiche die Paare. Bleibt nichts übrig, ist das XOR 0, und wer anfängt, verliert.
sums-prompt-1 = Wie groß sind die beiden Werte? Sind sie gleich?
sums-prompt-2 = In jedem Teil für sich gewinnt, wer anfängt. Gilt das auch für alle drei zusammen?
sums-prompt-3 = Es gibt vier Teile, denn eine Lücke trennt die Kegel.
sums-idea = Das ist der Satz von Sprague und Grundy. Nimm irgendein Spiel, das enden muss, in dem es keinen Zufall und nichts Verborgenes gibt, in dem beide Seiten dieselben Züge haben und in dem der letzte Zug gewinnt. Jede seiner Stellungen verhält sich wie eine Reihe mit so vielen Hölzchen, wie ihr Wert angibt. Der Wert einer Summe solcher Spiele ist das XOR ihrer Werte. Die Regel von Nim löst sie also alle.
