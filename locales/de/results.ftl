roster-heading = Ergebnisse
roster-stuck = { $count ->
    [0] Niemand steckt fest.
    [1] Nummer { $numbers } steckt fest.
   *[other] Die Nummern { $numbers } stecken fest.
}
stuck-same-board = Dasselbe Brett geht immer wieder schief.
stuck-misses = Zuletzt waren viele Antworten falsch.
stuck-hints = Zuletzt war für viele Züge ein Tipp nötig.
roster-not-started = { $count ->
    [1] Nummer { $numbers } hat noch nicht angefangen.
   *[other] Die Nummern { $numbers } haben noch nicht angefangen.
}
roster-quiet = { $count ->
    [1] Nummer { $numbers } ist seit über { $minutes } Minuten inaktiv.
   *[other] Die Nummern { $numbers } sind seit über { $minutes } Minuten inaktiv.
}
roster-too-early = { $count ->
    [1] Ob Nummer { $numbers } feststeckt, lässt sich noch nicht sagen.
   *[other] Ob die Nummern { $numbers } feststecken, lässt sich noch nicht sagen.
}
roster-damaged = { $count ->
    [1] Ein Teil der Ergebnisse von Nummer { $numbers } war nicht lesbar.
   *[other] Ein Teil der Ergebnisse der Nummern { $numbers } war nicht lesbar.
}
roster-number = Nummer
roster-state = Lernstand
roster-found = Gefundene Gewinnzüge
roster-found-of = { $found } von { $chances }
roster-doing = Jetzt
roster-outcome = Bisher
roster-lessons = Lektionen
roster-free = (frei)
roster-empty = Noch ist niemand beigetreten.
roster-counts = Nur diese Aufgabe zählt. Eine Chance ist ein Zug oder eine Frage, bei der man falsch liegen kann. Jede falsche Antwort und jeder Tipp zählt als verpasst. Eine richtige Antwort zählt nur beim ersten Versuch und nur, wenn die Frage neu ist. „Sicher“ heißt: { $latest } verschiedene Fragen richtig seit der letzten verpassten. „Steckt fest“ heißt: zuletzt viele verpasst. Wählen Sie eine Nummer, um ihre Fehler zu sehen.
roster-too-small = Diese Aufgabe stellt zu wenige verschiedene Fragen, um zu zeigen, wer sie verstanden hat. Auch wer sie versteht, wird hier vielleicht nie „Sicher“.
roster-live = Live verfolgen
roster-download = Als CSV herunterladen
roster-download-other = Alles in einer Spalte? Versuchen Sie diese Datei.
roster-stop = Live-Ansicht beenden

state-idle = Noch offen
state-working = Übt noch
state-stuck = Steckt fest
state-secure = Sicher
state-absent = Abwesend
state-unused = Niemand nahm teil
state-damaged = Teils nicht lesbar

doing-away = Nicht da
doing-not-started = Hat „Start“ nicht gedrückt
doing-else = Macht etwas anderes
doing-quiet = Seit über { $minutes } Minuten inaktiv
doing-computer = Spielt gegen den Computer
doing-waiting = Wartet auf ein Gegenüber
doing-no-partner = Ohne Gegenüber
doing-partner = { $over ->
    [yes] Hat gegen Nummer { $number } gespielt
   *[no] Spielt gegen Nummer { $number }
}
doing-lesson = Lektion: { $title }
doing-voting = { $voted ->
    [yes] Hat abgestimmt
   *[no] Hat nicht abgestimmt
}
doing-finished = Fertig
outcome-games = { $wins } gewonnen, { $losses } verloren
outcome-lessons = { $done } geschafft, { $flawless } ohne Fehler
outcome-run = Bester Lauf: { $boards }

mistake-heading = { $pupils ->
    [one] Der häufigste Fehler: Hier lag { $pupils } Kind falsch
   *[other] Der häufigste Fehler: Hier lagen { $pupils } Kinder falsch
}
mistake-project = Am Beamer zeigen
mistake-note = Die Klasse kann darüber abstimmen. Die Aufgabe läuft weiter, und diese Stimmen zählen in keinem Ergebnis.
mistake-which-move = Welcher Zug gewinnt?
mistake-said = Antwort: { $replies }.
mistake-hint = Tipp angesehen
mistake-right = Eine richtige Antwort: { $reply }.

earlier-heading = Frühere Aufgaben
earlier-absent = { $count ->
    [0] Alle haben mitgemacht.
    [1] Nummer { $numbers } war abwesend oder hat bei dieser Aufgabe nichts getan.
   *[other] Die Nummern { $numbers } waren abwesend oder haben bei dieser Aufgabe nichts getan.
}
earlier-unused = Kein Kind hat diese Aufgabe an einem Gerät gemacht. Deshalb gilt niemand als abwesend.
class-set = Gestellt: { $ago }
ago-minutes = { $minutes ->
    [0] gerade eben
    [one] vor { $minutes } Minute
   *[other] vor { $minutes } Minuten
}
ago-hours = { $hours ->
    [one] vor { $hours } Stunde
   *[other] vor { $hours } Stunden
}
ago-days = { $days ->
    [one] vor { $days } Tag
   *[other] vor { $days } Tagen
}

csv-set-at = Gestellt am (UTC)
csv-chances = Chancen
csv-wins = Siege in dieser Aufgabe
csv-losses = Niederlagen in dieser Aufgabe
csv-lessons = Lektionen in dieser Aufgabe
csv-flawless = Lektionen ohne Fehler
csv-best = Bester Lauf in dieser Aufgabe
csv-note = Die Spalten 2 bis 5 sind Summen seit dem Beitritt und enthalten selbst gewählte Spiele

number-mistakes = Letzte Fehler
number-lesson-done = { $mistake ->
    [yes] Geschafft, mit Fehler
   *[no] Ohne Fehler geschafft
}
number-games = Letzte Spiele
number-no-games = Diese Nummer hat noch kein Spiel beendet.
number-games-note = Jedes öffnet sich im Rückblick. Dort steht „Person 1“ für Nummer { $number }.
number-result = { $won ->
    [yes] Gewonnen
   *[no] Verloren
}
rival-computer = Gegen den Computer
rival-own = Ein eigenes Spiel
rival-number = Gegen Nummer { $number }
number-totals = Insgesamt, auch außerhalb Ihrer Aufgaben: Siege { $wins }, Niederlagen { $losses }, Lektionen { $lessons }, bester Lauf { $best }.
number-clear-question = Alle Ergebnisse von Nummer { $number } löschen?
number-clear-note = Damit geben Sie die Nummer frei und löschen ihre Spiele, ihre Lektionen und ihre Ergebnisse in allen Aufgaben. Das lässt sich nicht rückgängig machen.
number-clear = Ja, Ergebnisse von Nummer { $number } löschen
number-devices = Eigene Geräte des Kindes
number-device = Ein Gerät, zuletzt benutzt: { $ago }
number-unlink = Diese Geräte abmelden
number-mix-up = Hat jemand anderes diese Nummer benutzt?
number-sittings = Wählen Sie den Fortschritt dieser Person und geben Sie ihre richtige Nummer ein
number-move = Zu dieser Nummer verschieben
number-swap = Mit dem Fortschritt dieser Nummer aus derselben Zeit tauschen
number-moved = Der Fortschritt gehört jetzt zu dieser Nummer. Auch der Computer des Kindes wechselt zu dieser Nummer, außer ein anderer Computer hat sie: Dann wird das Kind gefragt, wer es ist. Um das rückgängig zu machen, verschieben oder tauschen Sie den Fortschritt von hier aus noch einmal.
