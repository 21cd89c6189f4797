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
news-undone = Zug zurückgenommen.
news-practice = Übung: Versuche es ab hier noch einmal.
news-beat-perfect = Du hast „Perfekt“ geschlagen!
news-lost-start = Bei diesem Start ist „Perfekt“ unschlagbar. Du kannst ändern, wer anfängt.
how-short = Wähle ein Hölzchen: Du nimmst es und alle rechts davon.
how-long = Wähle ein Hölzchen: Du nimmst es und alle danach in seiner Reihe. Die Zahl darunter sagt, wie viele.
how-takes = Wähle ein Hölzchen mit Zahl: So viele nimmst du aus seiner Reihe. Die blassen kannst du nicht wählen.
how-count = Wähle die Zahl, bis zu der du zählst.

play-swap = Start tauschen
play-again = Noch einmal
play-review = Rückblick
play-hint = Tipp
play-undo = Zug zurück
play-new = Neues Spiel
play-invite = Online zu zweit spielen
play-cookieless = Ohne Cookies spielen
offer-level = Nächste Stufe: { $level }
offer-board = Neues Brett
offer-challenge = Zur Challenge

switch-heading = Spiel ändern
switch-level = Stufe
switch-rule = Wer zuletzt zieht
switch-normal = gewinnt
switch-misere = verliert
switch-note = Jede Änderung startet ein neues Spiel.

hint-paired = Das Brett zeigt jede Reihe in Gruppen. Alle gehen in Paaren auf, und jeder Zug macht das kaputt. Nimm nur ein Hölzchen und hoffe auf einen Fehler.
hint-unpaired = Das Brett zeigt jede Reihe in Gruppen. Die { $sizes } gehen nicht in Paaren auf und sind gestrichelt. Ziehe so, dass alle aufgehen.
hint-binary = Dasselbe mit Binärzahlen
score-heading = Punktestand
score-against = Gegen
score-wins = Gewonnen
score-losses = Verloren
score-total = Gesamt
tally-players = Person 1: { $first } · Person 2: { $second }
score-friend = Ihr fangt abwechselnd an. Dein Punktestand gegen den Computer wird getrennt gezählt.
score-practice = Übungsspiele zählen nicht.
score-counted = Dieses Spiel wurde gezählt, als es zum ersten Mal zu Ende war.
score-no-move = Dieses Spiel zählt nicht, weil du gar nicht am Zug warst.
score-reset = Punkte zurücksetzen
score-reset-confirm = Ja, auf 0 setzen
moves-heading = Züge
play-learn = Neu bei Nim? <learn>Lerne zu gewinnen</learn>.
play-review-last = Rückblick auf dein letztes Spiel
analyse-this = Diese Stellung analysieren
analyse-start = Startstellung analysieren

embed-more = Mehr Nim
embed-no-match = Auf diesem kleinen Brett kannst du kein Online-Match spielen. Öffne dafür die ganze Website.

start-ready = Bereit?
start-first = { $you ->
    [yes] Du fängst an.
   *[no] Dein Gegenüber fängt an.
}
