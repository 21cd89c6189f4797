error-unreadable = Das war nicht lesbar
error-not-a-form = Gesendet wurde kein vollständiges, gewöhnliches Webformular. Deshalb wurde nichts geändert.
error-not-found-heading = Seite nicht gefunden
error-not-found = Unter dieser Adresse gibt es keine Seite. Prüfe sie auf Tippfehler.
error-method-heading = So geht es nicht
error-method = Diese Adresse beantwortet solche Anfragen nicht. Benutze die Knöpfe auf der Seite.
error-cross-site-heading = Von einer anderen Website
error-cross-site = Das Formular kommt anscheinend von einer anderen Website. Deshalb wurde nichts geändert. Wenn du diese Website hinter einem Proxy betreibst, setze --public-url (NIMSUM_PUBLIC_URL) auf die Adresse im Browser.
error-address-heading = Adresse zu lang
error-address = Eine Adresse darf hier bis zu { NUMBER($most) } Zeichen haben.
error-headers-heading = Anfrage zu groß
error-headers = Dein Browser hat mehr Header gesendet, als diese Website annimmt. Meist hilft es, seine Cookies für diese Adresse zu löschen.
error-body-heading = Formular zu groß
error-body = Ein Formular darf hier bis zu { NUMBER($most) } Byte groß sein. Deshalb wurde nichts geändert.
error-slow-heading = Zu langsam
error-slow = Die Anfrage kam zu langsam an. Deshalb wurde nichts geändert. Prüfe deine Verbindung und versuche es noch einmal.
error-rate-heading = Zu viele Züge auf einmal
error-rate = { $seconds ->
    [one] Von deiner Adresse kamen zu viele Eingaben. Deshalb wurde diese nicht ausgeführt. Versuche es in { $seconds } Sekunde noch einmal.
   *[other] Von deiner Adresse kamen zu viele Eingaben. Deshalb wurde diese nicht ausgeführt. Versuche es in { $seconds } Sekunden noch einmal.
}
error-wait-heading = Versuche es gleich noch einmal
error-busy = Der Server erstellt gerade Seiten für andere. Lade diese Seite in ein paar Sekunden neu.
error-unavailable = Die Datenbank dieser Website hat nicht geantwortet. Bis zur letzten Seite, die du gesehen hast, ist alles gespeichert. Warte ein paar Sekunden und versuche es noch einmal.
error-full-heading = Kein Platz für Neue
error-full = Diese Website ist voll: Sie speichert schon so viele Spielende, wie ihr Server erlaubt (--max-sessions). Versuche es später noch einmal. Regeln, Theorie und Analyse bleiben offen.
error-internal-heading = Etwas ging schief
error-internal = Im Server ist ein Fehler aufgetreten. Dein Spiel ist so, wie du es zuletzt gesehen hast.
error-stray-heading = Prüfe diesen Link
error-misnamed = In der Adresse steht „{ $name }“, und das kennt diese Seite nicht. Meintest du „{ $meant }“?
error-unusable = In der Adresse steht „{ $name }“, und damit kann diese Seite nichts anfangen. Ohne diese Angabe zeigt sie vielleicht nicht das, was du wolltest.

way-rules = Regeln lesen
way-reload = Noch einmal versuchen
way-puzzle = Zurück zum Rätsel
way-challenge = Zurück zur Challenge
way-lesson = Zurück zur Lektion
way-setup = Zurück zur Auswahl
way-review = Zum Rückblick
way-match = Zurück zum Match
way-privacy = Zurück zum Datenschutz
way-corrected = Korrigierten Link öffnen
way-without = Ohne die Angabe weiter
way-new-game = Dieses Spiel aufbauen

stale = Die Seite war veraltet, deshalb wurde kein weiterer Zug gemacht.
stale-next = Das ist das aktuelle Brett.
expired = Dein gespeichertes Spiel und dein Punktestand sind abgelaufen oder wurden gelöscht, deshalb beginnst du von vorn.
damaged = Ein Teil deines Spiels, Punktestands oder Fortschritts war beschädigt und wurde neu angelegt.
damaged-next = Entschuldigung.
no-cookie = Dein Browser hat das Cookie dieser Website nicht gesendet, deshalb gibt es kein Spiel zum Fortsetzen, und dies ist ein neues Brett.
no-cookie-next = Erlaube hier Cookies, um zu spielen. Wenn du diese Website betreibst, prüfe, ob --public-url die Adresse im Browser ist.
no-game = Für diesen Browser ist kein Spiel gespeichert, deshalb ist dies ein neues Brett.
no-game-next = Passiert das nach jedem Zug, findest du den Grund unter „Regeln“.
not-kept = Dein Browser hat das Cookie dieser Website nicht gesendet, deshalb wird dein Fortschritt nicht gespeichert.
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
illegal-amount = Du darfst nur die Anzahlen nehmen, die über dem Brett stehen.
refused-undo = Es gibt keinen Zug von dir, den du zurücknehmen kannst.
refused-help = „Tipp“ und „Zug zurück“ sind bis zum Ende dieses Spiels ausgeschaltet.
refused-retry = Diesen Zug von dir gibt es in keinem beendeten Spiel. Deshalb kannst du es ab dort nicht neu versuchen.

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
bad-rows-none = Es sind keine Reihen angegeben. Gib für jede Reihe die Anzahl der Hölzchen ein.
bad-rows-empty = Alle Reihen sind leer. Mindestens eine braucht ein Hölzchen.
bad-rows-negative = „{ $typed }“ ist negativ, und eine Reihe kann nicht weniger als 0 Hölzchen haben.
bad-rows-fraction = „{ $typed }“ ist keine ganze Anzahl Hölzchen.
bad-rows-word = „{ $typed }“ ist keine Zahl aus Ziffern.
bad-rows-ambiguous = „{ $typed }“ könnte eine Reihe sein oder zwei. Schreibe große Zahlen ohne Trennzeichen und trenne alle Reihen auf dieselbe Art, ohne führende Nullen.
bad-rows-many = Das sind zu viele Reihen: { $found }, und erlaubt sind höchstens { $most }.
bad-rows-long = Reihe { $row } hat zu viele Hölzchen: Erlaubt sind höchstens { NUMBER($most) }.
bad-rows-board = Reihe { $row } hat zu viele Hölzchen: Eine Reihe allein darf { $lone } haben, sonst sind höchstens { $most } erlaubt.
bad-rows-next = Trenne die Reihen mit Kommas oder Leerzeichen, etwa so: 3, 5, 7.
bad-amounts = In „{ $field }“ gehören bis zu { $count } ganze Zahlen von 1 bis { $largest }, etwa 1, 3, 4, nicht „{ $typed }“.
bad-range-or-list = Meinst du mit „{ $typed }“ { $range }? Oder nur { $list }?
use-amounts = { $amounts } verwenden
bad-limit-and-takes = Gib eine Höchstzahl oder feste Anzahlen an, aber nicht beides. Leere eines der beiden Felder.
bad-no-amounts = Beide Felder sind leer. Fülle eines aus: die Höchstzahl pro Zug, etwa 3, oder die Anzahlen, etwa 1, 3, 4.
bad-misere-rows = Mit festen Anzahlen geht Misère nur bei einer Reihe: Für mehrere sagt keine allgemeine Regel, wer gewinnt. Nimm eine Reihe oder lass den letzten Zug gewinnen.
bad-count-rows = Weiterzählen geht nur mit einer Reihe. Gib nur die Zahl an, bis zu der gezählt wird.
bad-no-move = Keine Reihe ist lang genug für eine dieser Anzahlen, also könnte niemand ziehen.
bad-beyond-table = Die Werte für diese Anzahlen wiederholen sich bis { NUMBER($searched) } Hölzchen nicht. Eine längere Reihe lässt sich deshalb nicht analysieren.
bad-address = Aus der Adresse dieser Website ließ sich kein Link machen. Wenn du sie betreibst, setze --public-url.

range-empty = Ein Bereich braucht mindestens 1 Reihe und 1 Hölzchen.
range-too-large = { $more ->
    [yes] Dieser Bereich hat mehr als { $size } Stellungen und überschreitet eine der Grenzen: { NUMBER($positions) } Stellungen, { $rows } Reihen und { NUMBER($sticks) } Hölzchen pro Reihe.
   *[no] Dieser Bereich hat { $size } Stellungen und überschreitet eine der Grenzen: { NUMBER($positions) } Stellungen, { $rows } Reihen und { NUMBER($sticks) } Hölzchen pro Reihe.
}
range-memory = Diese Suche braucht { $megabytes } MB Arbeitsspeicher, die dieser Computer nicht bereitstellt. Wähle einen kleineren Bereich.
range-command = { $reaches ->
    [yes] Auf deinem eigenen Computer durchsuchst du ihn mit: { $command }
   *[no] Die Kommandozeile schafft größere Bereiche, diesen aber nicht: { $command }
}
