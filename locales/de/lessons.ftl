learn-title = Lernen
learn-preview = Lerne, bei Nim zu gewinnen
learn-description = Kurze Lektionen: von einer Reihe Hölzchen bis zum Sieg gegen einen Computer, der keine Fehler macht.
learn-heading = Lerne zu gewinnen
learn-lead = Bei Nim gibt es einen Trick, und du kannst ihn selbst finden. Damit schlägst du sogar „Perfekt“, die schwerste Stufe des Computers. Wenn ein Zug falsch ist, siehst du, warum. Dann versuchst du es noch einmal.
learn-start = Erste Lektion starten
learn-start-with = Start: { $title }
learn-lessons-done = Lektionen: { $done } von { $lessons } geschafft
learn-carry-on = Weiter: { $title }
learn-final = Letzter Test: die Challenge
learn-final-best = Bester Lauf: { $best } von { $boards }
learn-any-order = Du kannst die Lektionen in jeder Reihenfolge machen. Dein Spiel und dein Punktestand bleiben, wie sie sind.
learn-unstarted = { $positions ->
    [one] { $positions } Brett
   *[other] { $positions } Bretter
}
learn-started = { $won } von { $positions } gewonnen
learn-done = Geschafft

lesson-title = Lektion { $number }: { $title }
lesson-preview = Nim-Lektion { $number }: { $title }
lesson-place = Lektion { $number } von { $lessons }
lesson-terms = { $rules }. Der Computer gibt sein Bestes.
lesson-who-starts = Wer soll anfangen?
choose-you = Ich fange an
choose-computer = Der Computer fängt an
lesson-next = Nächste Lektion: { $title }
lesson-idea-heading = Die Idee
lesson-idea-below = Lies die Idee unter dem Brett.
lesson-table-heading = Die Tabelle
lesson-steps-heading = Diese Lektion
lesson-step = { $won ->
    [yes] Brett { $number }, gewonnen
   *[no] Brett { $number }
}
lesson-stuck = Kommst du nicht weiter? Lies die Idee
lesson-all = Alle Lektionen
lesson-unpaired = Die { $sizes } gehen nicht in Paaren auf.

picture-yours = 1. Nach deinem Zug
picture-theirs = 2. Der Computer antwortet
lesson-go-back = Gehen wir zurück.
lesson-try-again = Probiere einen anderen Zug.
wrong-last = Wenn du { $take } nimmst, hast du das letzte Hölzchen und verlierst.
wrong-move = Wenn du { $take } aus Reihe { $row } nimmst, verlierst du. Der Computer nimmt { $reply } aus Reihe { $reply-row }.
wrong-binary = Zähle die Gruppen jeder Größe für sich. In Bild 1 ist die Anzahl für die { $sizes } ungerade. In Bild 2 ist jede Anzahl gerade.
wrong-groups = In Bild 1 gehen die { $sizes } nicht in Paaren auf. In Bild 2 hat jede Gruppe einen Zwilling.
wrong-row = { $then ->
    [0] Wenn du { $take } nimmst, verlierst du. Du lässt { $left } übrig. Der Computer nimmt { $reply } und gewinnt.
   *[other] Wenn du { $take } nimmst, verlierst du. Du lässt { $left } übrig. Der Computer nimmt { $reply } und lässt { $then } übrig, eine Falle für dich.
}
wrong-count = { $ends ->
    [yes] Wenn du bis { $total } zählst, verlierst du. Der Computer zählt weiter bis { $reply } und gewinnt.
   *[no] Wenn du bis { $total } zählst, verlierst du. Der Computer zählt weiter bis { $reply }, eine Falle für dich.
}
wrong-starter = { $you ->
    [yes] { $sticks } ist eine Falle. Wer anfängt, sitzt darin fest. Wähle noch einmal.
   *[no] { $sticks } ist keine Falle. Der Computer würde dir also gleich eine stellen. Wähle noch einmal.
}
wrong-first = Alle Gruppen gehen schon in Paaren auf. Wer anfängt, muss ein Paar kaputt machen und verliert. Wähle noch einmal.
wrong-second = Die { $sizes } gehen nicht in Paaren auf. Wenn der Computer anfängt, kann er das ändern und gewinnen. Wähle noch einmal.
remind-ahead = Was könnte der Computer danach tun?
remind-groups = Schaffst du es, dass alle Gruppen in Paaren aufgehen?
remind-columns = Kannst du jede Spalte gerade machen?
remind-trap = Kannst du eine Falle stellen?

worked-heading = Ein Zug, Schritt für Schritt
worked-other-rows = Dieses Beispiel hat Reihen mit 1, 4 und 6. Dein Brett sieht anders aus.
worked-look = 1. Schau dir die Gruppen an. Die 4er sind ein Paar. Der 2er und der 1er haben keinen Zwilling.
worked-cover = 2. Der 2er ist die größte Gruppe ohne Zwilling. Verdecke seine Reihe.
worked-need = 3. Jetzt haben ein 4er und ein 1er keinen Zwilling. Die verdeckte Reihe braucht also einen 4er und einen 1er.
worked-take = 4. Sie braucht 5 Hölzchen und hat 6. Nimm also 1. Jetzt gehen alle Gruppen in Paaren auf!

one-row-title = Eine Reihe
one-row-intro = Nimm aus einer Reihe so viele Hölzchen, wie du willst. Wer das letzte Hölzchen nimmt, gewinnt. Wenn du ein Hölzchen wählst, nimmst du es und alle rechts davon.
one-row-prompt-1 = Kannst du mit einem Zug gewinnen?
one-row-prompt-2 = Vorsicht! Kannst du verhindern, dass der Computer das letzte Hölzchen nimmt?
one-row-idea = Ist nur noch eine Reihe da? Wer dann dran ist, nimmt sie ganz und gewinnt. Lass also nie nur eine Reihe übrig.

two-rows-title = Zwei Reihen
two-rows-intro = Es ist gut, zwei Reihen mit je 1 Hölzchen übrig zu lassen. Der Computer muss eins nehmen, und du nimmst das andere. Was lässt du am besten übrig, wenn die Reihen länger sind?
two-rows-prompt-1 = Die Reihen waren gleich lang. Kannst du sie wieder gleich lang machen?
two-rows-prompt-2 = Eine Reihe ist länger. Was kannst du da tun?
two-rows-idea = Mach die beiden Reihen gleich lang. Mach dann dem Computer alles nach. Was er aus der einen Reihe nimmt, nimmst du aus der anderen. Das letzte Hölzchen gehört dir.

pairs-title = Mehr Reihen
pairs-intro = Zwei gleich lange Reihen sind Zwillinge. Zusammen sind sie ein Paar. Suche nach Paaren, bevor du ziehst.
pairs-prompt-1 = Welche Reihe hat keinen Zwilling?
pairs-prompt-2 = Kannst du jeder Reihe einen Zwilling geben?
pairs-idea = Lass nur Paare übrig. Nimmt der Computer etwas aus einer Reihe, dann nimm genauso viel aus ihrem Zwilling. So gewinnst du immer.

three-rows-title = Drei ungleiche Reihen
three-rows-intro = Manchmal gibt es keinen Zug, der nur Paare übrig lässt. Aber es gibt noch etwas, das du gut übrig lassen kannst: Reihen mit 1, 2 und 3 Hölzchen.
three-rows-prompt-1 = Der Computer musste bei 1, 2 und 3 anfangen. Kannst du jetzt ein Paar machen?
three-rows-prompt-2 = Kein Zug lässt nur Paare übrig. Was könntest du sonst übrig lassen?
three-rows-idea = Reihen mit 1, 2 und 3 sind eine Falle. Egal, was der Computer nimmt: Du kannst ein Paar übrig lassen. Die nächste Lektion zeigt, warum.

groups-title = Vierer, Zweier und Einer
groups-intro = Jetzt ist jede Reihe in Gruppen geteilt. Zuerst kommt ein 4er, wenn er passt. Dann ein 2er, wenn er passt. Dann ein 1er. Jede Gruppe hat einen eigenen Knopf, der genau diese Gruppe nimmt. Zwei gleich große Gruppen sind Zwillinge, also ein Paar. Bleibt keine allein, gehen die Gruppen in Paaren auf.
groups-prompt-1 = Eine Gruppe hat keinen Zwilling. Nimm diese ganze Gruppe.
groups-prompt-2 = Zähle die 4er, die 2er und die 1er. Welche Gruppe hat keinen Zwilling?
groups-idea = Bei Reihen mit 1, 2 und 3 sind die 1er ein Paar und die 2er auch. Das ist der Trick bei Nim. Ziehe so, dass alle Gruppen in Paaren aufgehen. Dann sagen wir: Die Reihen sind ausgeglichen. Jeder Zug macht das kaputt, aber du kannst sie danach immer wieder ausgleichen.

balance-title = Eine Gruppe zerlegen
balance-intro = Manchmal musst du eine Gruppe zerlegen. Aus den übrigen Hölzchen ihrer Reihe werden dann neue Gruppen. Eine gestrichelte Linie zeigt dir, welche Größen nicht in Paaren aufgehen.
balance-prompt-1 = Verdecke Reihe 3 mit der Hand. Welche Gruppen in den anderen Reihen haben keinen Zwilling?
balance-prompt-2 = Hier gewinnt mehr als ein Zug. Finde einen davon.
balance-idea = Welche Größen gehen nicht in Paaren auf? Wähle die größte davon. Verdecke eine Reihe, die so eine Gruppe hat. Schau, welche Gruppen in den anderen Reihen keinen Zwilling haben. Genau solche Gruppen lässt du in der verdeckten Reihe übrig.

cover-title = Eine Reihe verdecken
cover-intro = Beim ersten Zug hilft es nicht, eine ganze Gruppe zu nehmen. Zwei Reihen gleich lang zu machen hilft auch nicht. Verdecke eine Reihe mit der Hand. Überlege, wie viele Hölzchen sie braucht.
cover-prompt-1 = Verdecke Reihe 1. Welche Gruppe in den anderen Reihen hat keinen Zwilling?
cover-prompt-2 = Jede Reihe hat einen 4er. Verdecke also irgendeine. Wie viele Hölzchen braucht sie?
cover-idea = Welche Größen gehen nicht in Paaren auf? Wähle die größte davon und verdecke eine Reihe, die so eine Gruppe hat. Schau jetzt nur auf die anderen Reihen. Zähle dort die Hölzchen aller Gruppen zusammen, die keinen Zwilling haben. So viele Hölzchen lässt du in der verdeckten Reihe übrig.

eights-title = Lange Reihen
eights-intro = Eine lange Reihe beginnt mit einem 8er. Dann kommen 4er, 2er und 1er, wie bisher. Diesmal gibt es keine gestrichelten Linien. Finde die Zwillinge selbst.
eights-prompt-1 = Der 8er hat keinen Zwilling. Verdecke seine Reihe. Wie viele Hölzchen braucht sie?
eights-prompt-2 = Gehen die 8er in Paaren auf? Welches sind die größten Gruppen, die nicht aufgehen?
eights-idea = Die Größen verdoppeln sich: 1, 2, 4, 8, 16. Bilde immer zuerst die größte Gruppe, die passt. Gleiche dann die Reihen aus wie bisher.

binary-title = So schreibt man es auf
binary-intro = Die Tabelle zeigt die Gruppen. Eine 1 heißt: Die Reihe hat eine Gruppe dieser Größe. Eine 0 heißt: Sie hat keine. Eine Spalte ist gerade, wenn ihre Einsen in Paaren aufgehen.
binary-prompt-1 = Kannst du jede Spalte gerade machen?
binary-prompt-2 = Finde die ungerade Spalte. Suche dann eine Reihe, die dort eine 1 hat.
binary-idea = Eine Reihe mit 5 ist 101: ein 4er, kein 2er und ein 1er. So geschriebene Zahlen heißen Binärzahlen. Rechne die Größen der ungeraden Spalten zusammen. Das ist die Nim-Summe. Ausgeglichene Reihen haben die Nim-Summe 0.

first-or-second-title = Anfangen oder nicht?
first-or-second-intro = Diesmal bestimmst du, wer anfängt. Wenn du gut wählst, kannst du immer gewinnen. Schau dir vorher die Gruppen an.
first-or-second-prompt-1 = Gehen alle Gruppen in Paaren auf?
first-or-second-prompt-2 = Sind diese Reihen ausgeglichen?
first-or-second-prompt-3 = Schau auf die 8er. Schau dann auf die 1er.
first-or-second-idea = Sind die Reihen ausgeglichen, lass den Computer anfangen. Wenn nicht, fang selbst an und gleiche sie aus.

misere-title = Wenn das letzte Hölzchen verliert
misere-intro = Jetzt verliert, wer das letzte Hölzchen nimmt! Diese Regel heißt Misère. Das Ausgleichen klappt trotzdem, bis kurz vor dem Ende.
misere-prompt-1 = Wie bringst du den Computer dazu, das letzte Hölzchen zu nehmen?
misere-prompt-2 = Gleiche zuerst aus. Pass dann am Ende gut auf.
misere-idea = Gleiche die Reihen aus wie immer. Es gibt nur eine Ausnahme: Würden danach nur noch Reihen mit 1 Hölzchen bleiben? Dann lass eine ungerade Anzahl solcher Reihen übrig: eine, drei oder fünf.

marienbad-title = Marienbad
marienbad-intro = Ein berühmtes Spiel beginnt mit Reihen aus 1, 3, 5 und 7 Hölzchen. Es heißt Marienbad. Jetzt sind keine Gruppen eingezeichnet. Bilde sie im Kopf.
marienbad-prompt-1 = Die Reihen waren ausgeglichen. Gleiche sie nach jedem Zug wieder aus.
marienbad-prompt-2 = Spiel es noch einmal. Diesmal verliert das letzte Hölzchen.
marienbad-idea = Reihen mit 1, 3, 5 und 7 sind ausgeglichen. Wer anfängt, verliert also. Jetzt kennst du den ganzen Trick. Schaffst du es auch ohne Hilfe?

school-lead = Sechs kurze Lektionen mit nur einer Reihe. Du musst nur zählen können.
school-done = Du hast alle sechs Lektionen geschafft!
school-final = Letztes Spiel: Schlage „Perfekt“ beim Zählen

trap-title = Die Falle am Ende
trap-intro = Ihr seid abwechselnd dran. Nimm 1 oder 2 Hölzchen. Wer das letzte nimmt, gewinnt. Manche Zahlen sind Fallen: Lässt du so eine übrig, kannst du immer gewinnen.
trap-prompt-1 = Kannst du mit einem Zug gewinnen?
trap-prompt-2 = Der Computer musste bei 3 anfangen. Kannst du noch gewinnen?
trap-prompt-3 = Kannst du dem Computer 3 übrig lassen?
trap-idea = 3 ist eine Falle. Nimmt dein Gegenüber 1, nimmst du 2. Nimmt dein Gegenüber 2, nimmst du 1. Lass also 3 übrig, und du gewinnst.

backwards-title = Rückwärts denken
backwards-intro = Du weißt: 3 ist eine Falle. Wie schaffst du es ganz sicher, 3 übrig zu lassen? Suche eine größere Falle.
backwards-prompt-1 = Welche Zahl ist um 3 größer als die Falle?
backwards-prompt-2 = Zähle in Dreierschritten. Wo ist die nächste Falle?
backwards-idea = 3, 6 und 9 sind Fallen. Lass eine davon übrig. Nimm dann immer so viele, dass ihr beide zusammen 3 nehmt.

who-starts-title = Wähle, wer anfängt
who-starts-intro = Die Fallen sind markiert. Versuche, dem Computer eine davon übrig zu lassen. Diesmal bestimmst du, wer anfängt.
who-starts-prompt-1 = Ist 9 eine Falle?
who-starts-prompt-2 = Ist 13 eine Falle?
who-starts-idea = Ist die Reihe eine Falle, lass dein Gegenüber anfangen. Wenn nicht, fang selbst an und stelle eine Falle.

new-limit-title = Mehr auf einmal nehmen
new-limit-intro = Jetzt darfst du mehr Hölzchen auf einmal nehmen. Dadurch liegen die Fallen woanders. Finde die neuen.
new-limit-prompt-1 = Du darfst 1, 2 oder 3 nehmen. Was ist die kleinste Zahl, die du nicht auf einmal nehmen kannst?
new-limit-prompt-2 = Du darfst 1, 2 oder 3 nehmen. Ist 12 eine Falle?
new-limit-prompt-3 = Jetzt darfst du bis zu 4 nehmen. Ist 13 eine Falle?
new-limit-idea = Wie viele darfst du höchstens nehmen? Rechne 1 dazu. Zähle in so großen Schritten. Darfst du bis zu 3 nehmen, sind die Fallen 4, 8 und 12. Darfst du bis zu 4 nehmen, sind es 5, 10 und 15.

last-loses-title = Das letzte verliert
last-loses-intro = Nimm 1, 2 oder 3 Hölzchen. Aber jetzt verliert, wer das letzte nimmt!
last-loses-prompt-1 = Wie viele willst du übrig lassen?
last-loses-prompt-2 = 1 ist eine Falle. Was ist die nächste größere Falle?
last-loses-prompt-3 = Beginne bei 1 und zähle in Viererschritten. Landest du auf 21?
last-loses-idea = Jetzt ist 1 die kleinste Falle. Jede Falle ist also um 1 größer als vorher: 1, 5, 9, 13, 17 und 21.

race-title = Wettlauf bis 100
race-intro = Jetzt gibt es keine Hölzchen. Ihr zählt abwechselnd weiter. Wer die letzte Zahl sagt, gewinnt. Es ist dasselbe Spiel!
race-prompt-1 = Du darfst um 1, 2, 3 oder 4 weiterzählen. Zähle von 23 in Fünferschritten zurück. Wo landest du zuletzt?
race-prompt-2 = Du darfst jede Zahl von 1 bis 10 dazuzählen. Zähle von 100 in Elferschritten zurück. Wo landest du zuletzt?
race-idea = Denke vom Ende her. Du willst 23 sagen? Dann musst du vorher 18 sagen, und davor 13, 8 und 3. Du willst 100 sagen? Dann musst du vorher 89 sagen, davor 78 und so weiter, bis hinunter zu 12 und 1.
