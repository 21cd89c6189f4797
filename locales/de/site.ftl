### Model-written, and not yet reviewed by a native speaker.
###
### Nim = Nim, das Nim-Spiel
### game = Spiel
### row = Reihe
### stick = Hölzchen
### take = nehmen
### move = Zug, ziehen
### nim-sum = Nim-Summe
### misère = Misère
### balanced = ausgeglichen (to balance = ausgleichen, the balance = Gleichgewicht)
### group = Gruppe (the 4s = die 4er)
### twin / pair up = Zwilling / in Paaren aufgehen
### trap = Falle
### hint = Tipp
### board = Brett
### position = Stellung (in a lesson: Aufgabe)
### limit = Höchstzahl
### amounts = Anzahlen
### run = Lauf
### challenge = Challenge
### puzzle = Rätsel
### review = Rückblick
### match = Match
### Easy, Medium, Perfect = Leicht, Mittel, Perfekt
### friend, opponent = Gegenüber; Player 1 = Person 1 (neither gives a gender)
###
### Players and pupils are "du". Teachers are "Sie".

language-name = Deutsch
language-direction = ltr
thousands-mark = .
thousands-from = 4
list-comma = { ", " }
list-comma-or = { ", " }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-words = und oder
rows-random = Zufall
day-and-month = { $month ->
    [1] { $day }. Januar
    [2] { $day }. Februar
    [3] { $day }. März
    [4] { $day }. April
    [5] { $day }. Mai
    [6] { $day }. Juni
    [7] { $day }. Juli
    [8] { $day }. August
    [9] { $day }. September
    [10] { $day }. Oktober
    [11] { $day }. November
   *[12] { $day }. Dezember
}

site-name = Nim
site-title = Nim, das Streichholzspiel
site-description = Spiele Nim gegen den Computer oder zu zweit und lerne, jedes Mal zu gewinnen.
menu-skip = Menü überspringen
menu-name = Hauptmenü
menu-play = Spiel
menu-learn = Lernen
# "Herausforderung" does not fit the menu on a phone.
menu-challenge = Challenge
menu-puzzle = Rätsel
menu-rules = Regeln
footer-theory = Theorie
footer-analyse = Stellung analysieren
footer-privacy = Datenschutz
languages-name = Sprache
languages-note = Die Übersetzungen stammen von einem Sprachmodell und sind noch nicht muttersprachlich geprüft. Melde Fehler denen, die diese Website betreiben, oder folge <code>docs/translating.md</code> im Quelltext.
back-to-board = Zurück zum Brett
