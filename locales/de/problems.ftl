error-unreadable = Das hat nicht geklappt
error-not-a-form = Das Formular ist nicht richtig angekommen. Deshalb wurde nichts geändert. Geh zurück und versuche es noch einmal.
error-not-found-heading = Seite nicht gefunden
error-not-found = Unter dieser Adresse gibt es keine Seite. Schau nach, ob du dich vertippt hast.
error-method = So lässt sich diese Adresse nicht benutzen. Nimm die Knöpfe auf der Seite.
error-cross-site-heading = Von einer anderen Website
error-cross-site = Das Formular kommt anscheinend von einer anderen Website. Deshalb wurde nichts geändert. Öffne diese Website und versuche es noch einmal. Passiert das immer wieder, sag denen Bescheid, die sie betreiben.
error-cookie-heading = Dafür ist ein Cookie nötig
error-cookie = Dein Browser hat das Cookie dieser Website nicht behalten. Deshalb wurde nichts geändert. Erlaube Cookies für diese Website und versuche es noch einmal, oder spiele ohne Cookies.
error-unchanged-heading = Es wurde nichts geändert
error-other-player = Seit diese Seite geöffnet wurde, spielt dieser Browser als jemand anderes oder mit einer anderen Nummer. Deshalb wurde nichts geändert. In einer Klasse hat vielleicht deine Lehrkraft deine Nummer berichtigt.
error-address-heading = Adresse zu lang
error-address = Eine Adresse darf hier bis zu { NUMBER($most) } Zeichen haben.
error-headers-heading = Anfrage zu groß
error-headers = Dein Browser hat mehr geschickt, als diese Website lesen kann. Meist hilft es, die Cookies dieser Website zu löschen.
error-body-heading = Formular zu groß
error-body = Ein Formular darf hier bis zu { NUMBER($most) } Byte groß sein. Dieses war größer, deshalb wurde nichts geändert.
error-slow-heading = Zu langsam
error-slow = Die Anfrage kam zu langsam an. Deshalb wurde nichts geändert. Prüfe deine Verbindung und versuche es noch einmal.
error-rate-heading = Zu viele Züge auf einmal
error-rate = { $seconds ->
    [one] Aus deinem Netzwerk kamen zu viele Züge. Deshalb wurde dieser nicht gespielt. Versuche es in { $seconds } Sekunde noch einmal.
   *[other] Aus deinem Netzwerk kamen zu viele Züge. Deshalb wurde dieser nicht gespielt. Versuche es in { $seconds } Sekunden noch einmal.
}
error-wait-heading = Versuche es gleich noch einmal
error-busy = Hier ist gerade viel los. Lade diese Seite in ein paar Sekunden neu.
error-unavailable = Diese Website kommt gerade nicht an ihre gespeicherten Daten. Bis zur letzten Seite, die du gesehen hast, ist nichts verloren gegangen. Warte ein paar Sekunden und versuche es noch einmal.
error-full-heading = Kein Platz für Neue
error-full = Diese Website ist gerade voll. Versuche es später noch einmal. Du kannst trotzdem die Regeln und die Theorie lesen und die Analyse benutzen.
error-share-heading = Heute ist kein Platz mehr
error-share = Diese Website wird langsam voll, und dein Netzwerk hat seinen Anteil für heute aufgebraucht. Angefangene Spiele gehen weiter. Versuche es in { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
} noch einmal.
error-internal-heading = Etwas ist schiefgegangen
error-internal = Das lag an der Website, nicht an dir. Dein Spiel ist noch so, wie du es zuletzt gesehen hast.
error-stray-heading = Prüfe diesen Link
error-misnamed = Diese Seite hat keine Einstellung „{ $name }“. Meinst du „{ $meant }“?
error-unusable = Diese Seite hat keine Einstellung „{ $name }“.

way-rules = Regeln lesen
way-reload = Noch einmal versuchen
way-puzzle = Zurück zum Rätsel
way-challenge = Zurück zur Challenge
way-lesson = Zurück zur Lektion
way-setup = Zurück zu „Neues Spiel“
way-review = Zurück zum Rückblick
way-match = Zurück zum Match
way-privacy = Zurück zum Datenschutz
way-corrected = Korrigierten Link öffnen
way-without = Ohne sie weitermachen
way-new-game = Dieses Spiel aufbauen

stale = Die Seite war nicht mehr aktuell, deshalb wurde nichts geändert.
stale-next = So sieht das Brett jetzt aus.
damaged = Ein Teil von deinem Spiel, Punktestand oder Fortschritt war beschädigt, deshalb beginnt dieser Teil von vorn.
damaged-next = Entschuldigung.
no-game = Für diesen Browser ist kein Spiel gespeichert, deshalb bekommst du ein neues Brett.
no-game-next = Falls du eins hattest, ist es abgelaufen oder wurde gelöscht.
not-kept = Dein Browser hat das Cookie dieser Website nicht behalten, deshalb wird dein Fortschritt nicht gespeichert.
illegal-over = Dieses Spiel ist zu Ende, es gibt nichts mehr zu nehmen.
illegal-row = { $rows ->
    [one] Diese Reihe gibt es nicht: Das Brett hat { $rows } Reihe.
   *[other] Diese Reihe gibt es nicht: Das Brett hat { $rows } Reihen.
}
illegal-nothing = Du musst mindestens 1 Hölzchen nehmen.
illegal-empty = Reihe { $row } ist leer.
illegal-empty-next = Wähle eine andere Reihe.
illegal-too-many = Das sind zu viele: Reihe { $row } hat nur { $sticks } Hölzchen.
illegal-limit = Das sind zu viele: Du darfst pro Zug höchstens { NUMBER($limit) } Hölzchen nehmen.
illegal-amount = Diese Anzahl darfst du nicht nehmen. Die erlaubten Anzahlen stehen über dem Brett.
illegal-count = Bis zu dieser Zahl kannst du nicht zählen. Wähle { $totals }.
refused-undo = Du hast keinen Zug, den du zurücknehmen kannst.
refused-help = „Tipp“ und „Zug zurück“ sind bis zum Ende dieses Spiels ausgeschaltet.
refused-resume = Es gibt kein Spiel, zu dem du zurückkehren kannst.
refused-retry = Neu versuchen kannst du es nur ab einem deiner eigenen Züge in einem beendeten Spiel.

bad-choice = { $missing ->
    [yes] „{ $field }“ muss { $values } sein, fehlt aber.
   *[no] „{ $field }“ muss { $values } sein, nicht „{ $typed }“.
}
bad-between = { $missing ->
    [yes] „{ $field }“ muss eine ganze Zahl von { $least } bis { $most } sein, fehlt aber.
   *[no] „{ $field }“ muss eine ganze Zahl von { $least } bis { $most } sein, nicht „{ $typed }“.
}
bad-number = { $missing ->
    [yes] „{ $field }“ muss eine positive ganze Zahl sein, fehlt aber.
   *[no] „{ $field }“ muss eine positive ganze Zahl sein, nicht „{ $typed }“.
}
bad-move = { $missing ->
    [yes] „{ $field }“ muss eine Reihe und eine erlaubte Anzahl Hölzchen nennen, fehlt aber.
   *[no] „{ $field }“ muss eine Reihe und eine erlaubte Anzahl Hölzchen nennen, nicht „{ $typed }“.
}
bad-rows-none = Die Reihen fehlen. Gib ein, wie viele Hölzchen jede Reihe haben soll.
bad-rows-empty = Alle Reihen sind leer. Mindestens eine braucht ein Hölzchen.
bad-rows-negative = „{ $typed }“ ist negativ. Eine Reihe kann nicht weniger als 0 Hölzchen haben.
bad-rows-fraction = „{ $typed }“ ist keine ganze Anzahl Hölzchen.
bad-rows-word = „{ $typed }“ ist keine Zahl aus Ziffern.
bad-rows-ambiguous = „{ $typed }“ könnte eine Reihe sein oder zwei. Schreibe große Zahlen ohne Punkte, Kommas und Leerzeichen, zum Beispiel 1000. Setze zwischen alle Reihen dasselbe Zeichen, und beginne keine Zahl mit 0.
bad-rows-many = Das sind zu viele Reihen. Du hast { $found } eingegeben, erlaubt sind höchstens { $most }.
bad-rows-long = Reihe { $row } hat zu viele Hölzchen: Erlaubt sind höchstens { NUMBER($most) }.
bad-rows-board = Reihe { $row } hat zu viele Hölzchen. Erlaubt sind höchstens { $most }, oder { $lone }, wenn es nur eine Reihe gibt.
bad-rows-next = Trenne die Reihen mit Kommas oder Leerzeichen, etwa so: 3, 5, 7.
bad-amounts = In „{ $field }“ gehören bis zu { $count } ganze Zahlen von 1 bis { $largest }, etwa 1, 3, 4, nicht „{ $typed }“.
bad-range-or-list = Meinst du mit „{ $typed }“ { $range }? Oder nur { $list }?
use-amounts = { $amounts } verwenden
bad-limit-and-takes = Du kannst eine Höchstzahl pro Zug angeben oder eine Liste von Anzahlen, aber nicht beides. Leere eins der beiden Felder.
bad-no-amounts = Beide Felder sind leer. Fülle eines aus: die Höchstzahl pro Zug, etwa 3, oder die Anzahlen, etwa 1, 3, 4.
bad-misere-rows = Mit einer Liste von Anzahlen geht „Letzter Zug verliert“ nur bei einer Reihe. Spiele mit einer Reihe oder lass den letzten Zug gewinnen.
bad-count-rows = Weiterzählen geht nur mit einer Reihe. Gib nur die Zahl an, bis zu der gezählt wird.
bad-no-move = Keine Reihe ist lang genug für eine dieser Anzahlen, also könnte niemand ziehen.
bad-beyond-table = Mit diesen Anzahlen lassen sich nur Reihen mit bis zu { NUMBER($searched) } Hölzchen analysieren. Versuche es mit einer kürzeren Reihe.
bad-address = Der Link konnte nicht erstellt werden. Sag denen Bescheid, die diese Website betreiben.

range-empty = Ein Bereich braucht mindestens 1 Reihe und 1 Hölzchen.
range-too-large = { $more ->
    [yes] Dieser Bereich hat mehr als { $size } Stellungen. Er überschreitet eine dieser Grenzen: { NUMBER($positions) } Stellungen, { $rows } Reihen und { NUMBER($sticks) } Hölzchen pro Reihe.
   *[no] Dieser Bereich hat { $size } Stellungen. Er überschreitet eine dieser Grenzen: { NUMBER($positions) } Stellungen, { $rows } Reihen und { NUMBER($sticks) } Hölzchen pro Reihe.
}
range-memory = Diese Suche braucht { $megabytes } MB Arbeitsspeicher, und so viel hat dieser Computer nicht. Wähle einen kleineren Bereich.
range-command = { $reaches ->
    [yes] Auf deinem eigenen Computer kannst du ihn mit diesem Befehl durchsuchen: { $command }
   *[no] Auf deinem eigenen Computer kannst du größere Bereiche durchsuchen, diesen allerdings nicht. Der Befehl sieht etwa so aus: { $command }
}
bad-length = „{ $field }“ darf höchstens { $most } Zeichen haben. Bitte kürzen.
