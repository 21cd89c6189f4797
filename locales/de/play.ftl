against-level = { $practice ->
    [yes] Übung gegen „{ $level }“
   *[no] Gegen „{ $level }“
}
against-friend = { $practice ->
    [yes] Übung zu zweit
   *[no] Zu zweit
}
news-new-game = Neues Spiel.
news-reset = Der Punktestand ist zurückgesetzt.
news-undone = Dein Zug ist zurückgenommen.
news-undone-between-friends = Der letzte Zug ist zurückgenommen.
news-put-aside = Dein voriges Spiel bleibt gespeichert.
news-practice = Übung: Versuche es ab hier noch einmal.
news-beat-perfect = Du hast „Perfekt“ geschlagen!
news-lost-start = Bei diesem Start ist „Perfekt“ unschlagbar. Du kannst ändern, wer anfängt.
how-short = Wähle ein Hölzchen. Nimm es und alle rechts davon.
how-long = Wähle ein Hölzchen. Die Zahl darunter sagt, wie viele du nimmst.
how-takes = Wähle ein Hölzchen, unter dem eine Zahl steht. So viele nimmst du.
how-count = Wähle die Zahl, bis zu der du zählen willst.

play-swap = Start tauschen
play-again = Noch einmal
play-review = Rückblick
play-hint = Tipp
play-undo = Zug zurück
play-resume = Voriges Spiel
play-new = Neues Spiel
play-restart = Von vorn anfangen
play-invite = Jemanden einladen
play-cookieless = Ohne Cookies spielen
offer-level = Nächste Stufe: { $level }
offer-board = Neues Brett
offer-challenge = Zur Challenge
offer-learn = Den Trick lernen

switch-heading = Spiel ändern
switch-level = Stufe
switch-rule = Wer zuletzt zieht
switch-normal = gewinnt
switch-misere = verliert

hint-move = Tipp: { $offered }.
hint-none = Tipp: Kein Zug gewinnt sicher.
hint-more = Wie kommt man darauf?

hint-paired = Auf dem Brett ist jetzt jede Reihe in Gruppen geteilt. Alle Gruppen gehen in Paaren auf, und jeder Zug macht ein Paar kaputt. Darum gewinnt kein Zug sicher.
hint-unpaired = Auf dem Brett ist jetzt jede Reihe in Gruppen geteilt. Zwei gleich große Gruppen sind ein Paar. Die { $sizes } gehen nicht in Paaren auf. Darum haben sie eine gestrichelte Linie. Nach einem Gewinnzug gehen alle Gruppen in Paaren auf.
hint-binary = Dieselben Gruppen als Tabelle, mit Binärzahlen
score-heading = Punktestand
score-against = Gegen
score-wins = Gewonnen
score-losses = Verloren
score-total = Gesamt
tally-players = Person 1: { $first } · Person 2: { $second }
score-friend = Ihr fangt abwechselnd an. Diese Spiele ändern deinen Punktestand gegen den Computer nicht.
score-practice = Übungsspiele zählen nicht.
score-counted = Dieses Spiel wurde schon gezählt, als es zum ersten Mal zu Ende war. Es zählt nicht noch einmal.
score-no-move = Dieses Spiel zählt nicht, weil du gar nicht am Zug warst.
score-reset = Punkte zurücksetzen
score-reset-confirm = Ja, auf 0 setzen
moves-heading = Züge
play-learn = Neu bei Nim? <learn>Lerne zu gewinnen</learn>.
play-carry-on = Mach weiter, wo du aufgehört hast
play-review-last = Rückblick auf dein letztes Spiel
analyse-this = Diese Stellung analysieren
analyse-start = Startstellung analysieren

embed-more = Mehr Nim
embed-no-match = Von diesem kleinen Brett aus kannst du niemanden einladen. Öffne dafür die ganze Website.

start-ready = Bereit?
start-first = { $you ->
    [yes] Du fängst an.
   *[no] Dein Gegenüber fängt an.
}
