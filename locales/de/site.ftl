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
### balanced = ausgeglichen (to balance = ausgleichen)
### group = Gruppe (the 4s = die 4er)
### twin / pair up = Zwilling / in Paaren aufgehen
### trap = Falle (to leave one = eine Falle stellen), never "sichere Zahl"
### losing position = Verluststellung (in the theory and the teacher's lists)
### leave = übrig lassen (to leave a nim-sum of 0 = die Nim-Summe zu 0 machen)
### trick = Trick
### mistake = Fehler
### winning move = Gewinnzug
### hint = Tipp
### board = Brett (in a lesson too)
### position = Stellung
### value = Wert
### level = Stufe
### difficulty = Schwierigkeit
### score = Punktestand
### limit = Höchstzahl
### amounts = Anzahlen
### run = Lauf
### streak = Serie
### challenge = Challenge
### puzzle = Rätsel
### review = Rückblick
### match, seat = Match, Platz
### class, register, number = Klasse, Klassenliste, Nummer (to free one = freigeben)
### activity, round = Aufgabe, Runde
### teacher's key = Lehrkraft-Schlüssel; a number's work = Fortschritt
### leave this browser = abmelden ("verlassen" would mean closing it)
### chance = Chance (found = genutzt, missed = verpasst)
### secure = sicher
### stuck = steckt fest
### track = Lernpfad
### plan = Stundenentwurf
### vote = Stimme (to vote = abstimmen); projector = Beamer
### give up, cancel = aufgeben, absagen
### Easy, Medium, Perfect = Leicht, Mittel, Perfekt
### friend, opponent = Gegenüber; Player 1 = Person 1 (neither gives a gender)
### pin, run (of pins) = Kegel, Block (to knock down = umwerfen)
### queen, square, safe = Dame, Feld, sicher (crossed out = durchgekreuzt)
### part, sum = Teil (der), Summe
###
### Players and pupils are "du". Teachers are "Sie". A message that both may see uses neither, where it can.

language-name = Deutsch
language-direction = ltr
thousands-mark = .
thousands-from = 4
csv-separator = ;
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
date-in-year = { $date } { $year }

site-name = Nim
site-title = Nim: das Streichholzspiel spielen und lernen
site-description = Spiele Nim gegen den Computer oder zu zweit und lerne, jedes Mal zu gewinnen.
menu-skip = Menü überspringen
menu-name = Hauptmenü
menu-play = Spiel
menu-learn = Lernen
# "Herausforderung" does not fit the menu on a phone.
menu-challenge = Täglich
menu-teach = Schule
menu-rules = Regeln
footer-analyse = Stellung analysieren
languages-name = Sprache
languages-offer = Diese Seite auf Deutsch lesen
languages-note = Diese Übersetzung stammt von einem Sprachmodell. Noch hat sie niemand mit Deutsch als Muttersprache geprüft. Wenn du einen Fehler findest, sag denen Bescheid, die diese Website betreiben.
back-to-board = Zurück zum Brett
