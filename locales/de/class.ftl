class-name = Klasse { $code }
class-and-number = Klasse { $code } · Nummer { $number }
class-back = Zurück zur Klasse
class-banner-name = Deine Klasse
class-now = Aufgabe: { $activity }
field-activity = Aufgabe
activity-game = Gegen den Computer
activity-game-note = das Spiel unten
activity-pairs = Zu zweit spielen
activity-pairs-note = die Website teilt die Paare ein
activity-lessons = Lektionen
activity-lessons-note = die unten ausgewählten
activity-challenge = Challenge
activity-challenge-note = die leichte Fassung, wenn Sie unten nur eine Reihe wählen
activity-together = Am Beamer spielen
activity-together-note = die Klasse stimmt ab; wählen Sie unten „Zu zweit“, um selbst gegen sie zu spielen
field-lesson = Lektionen für die Klasse
lessons-by-rows = Der Lernpfad, der zu den Reihen unten passt
lessons-whole-track = Ganzer Lernpfad: { $track }
track-several-rows = Mehrere Reihen
track-one-row = Eine Reihe, für Jüngere
class-sticks = { $sticks } Hölzchen
class-round-name = Runde { $round }

waiting-updates = Diese Seite aktualisiert sich von selbst.
waiting-pause = Aktualisierung anhalten.
waiting-resume = Aktualisierung fortsetzen.

class-join-heading = Einer Klasse beitreten
class-join-lead = Gib den Code ein, den dir deine Lehrkraft zeigt.
class-find = Klasse suchen
class-type-again = Code neu eingeben
class-enter-lead = Welche Nummer hast du in der Klassenliste? Wenn du es nicht weißt, frag deine Lehrkraft.
field-seat = Deine Nummer
class-enter = Beitreten
class-you-are = Du hast die Nummer { $number }.
class-start = Start
class-start-new = Neue Aufgabe starten
class-your-game = Dein Spiel gegen den Computer zu Ende spielen
class-your-match = Dein Spiel zu zweit zu Ende spielen
class-cancelled = Dein Spiel zu zweit wurde abgesagt. Niemand hat verloren.
class-something-new = Deine Lehrkraft hat eine neue Aufgabe gestellt.
class-not-you = Nicht deine Nummer?
class-leave-note = War vorher jemand anderes hier, oder bist du fertig? Der Fortschritt bleibt bei der Nummer { $number }. Danach kannst du deine eigene Nummer eingeben.
class-leave = Nummer zurückgeben
class-correct-note = Nur wenn du selbst aus Versehen die { $number } eingegeben hast: Gib deine richtige Nummer ein. Wenn vorher niemand die { $number } benutzt hat, geht ihr ganzer Fortschritt auf deine Nummer über.
class-returned = Du hast deine Nummer zurückgegeben. Dein Fortschritt bleibt bei der Nummer.
class-correct = Meine Nummer ändern
class-freed-banner = Die Nummer { $number } wurde freigegeben. Gib sie noch einmal ein, dann kannst du weitermachen.
class-confirm = Hast du die Nummer { $number }?
class-confirm-why = Diesen Browser hat zuletzt Nummer { $number } aus der Klasse { $code } benutzt.
class-confirm-yes = Ja, ich habe die Nummer { $number }
class-confirm-no = Nein, ich bin jemand anderes
class-waiting = Dein Gegenüber fehlt noch.
class-waiting-how = Du spielst gegen ein anderes Kind, das auf „Start“ drückt. Bleib auf dieser Seite.
class-play-computer = Lieber gegen den Computer
class-partner = Du spielst gegen Nummer { $number }.
class-next-game = Nächstes Spiel
class-partner-gone = Ist dein Gegenüber weg?
class-partner-gone-note = Du kannst gegen jemand anderen spielen. Dann wird dieses Spiel abgesagt, und niemand verliert.
class-another-partner = Anderes Gegenüber suchen
class-watching = Person 1 ist Nummer { $first }, und Person 2 ist Nummer { $second }.

teach-class-lead = Erstellen Sie eine Klasse und zeigen Sie den Code. Die Kinder treten mit ihrer Nummer aus der Klassenliste bei, und Sie sehen, wer Hilfe braucht. Es gibt keine Konten und keine Namen.
teach-your-classes = Ihre Klassen
teach-choose-plan = Fertige Stunde wählen
teach-choose-yourself = Eigene Aufgabe wählen oder nur einen Link erstellen
field-name = Name der Klasse
field-name-help = Sie können das Feld leer lassen. Die Kinder sehen den Namen nicht.
class-unnamed = Ihre Klasse Nr. { $place }
teach-make-class = Klasse erstellen
teach-class-or-link = Eine Klasse hat einen kurzen Code und zeigt Ihnen die Ergebnisse jedes Kindes. Ein Link öffnet nur das Spiel.
teach-class-instead = Um die Ergebnisse der Kinder zu sehen, erstellen Sie eine Klasse mit diesem Spiel
teach-materials = Stundenentwürfe und Material zum Drucken
class-is-open = Ihre Klasse ist bereit. Zeigen Sie den Code, dann können die Kinder beitreten.
class-present = { $pupils ->
    [one] { $pupils } Kind ist beigetreten.
   *[other] { $pupils } Kinder sind beigetreten.
}
class-is-closed = Ihre Klasse ist für Neue geschlossen. Wer schon dabei ist, kann weitermachen.
class-projector = Code zeigen
class-projector-heading = Der Klasse beitreten
class-projector-how = Scanne den QR-Code oder öffne diese Adresse:
class-change = Aufgabe ändern
class-change-submit = Aufgabe speichern
class-changed = Die Aufgabe ist gespeichert. Die Kinder bekommen sie, wenn sie das nächste Mal auf der Klassenseite auf „Start“ drücken.
class-round = Runde { $round }. Die Paare bilden sich in der Reihenfolge, in der die Kinder auf „Start“ drücken. Wer übrig bleibt, kann gegen den Computer spielen.
class-new-round = Neue Runde starten
class-new-round-done = Eine neue Runde hat begonnen. Die Paare werden neu eingeteilt, wenn die Kinder das nächste Mal auf der Klassenseite auf „Start“ drücken.
class-numbers = Nummern freigeben oder Klasse schließen
class-free-note = Eine Nummer wird von selbst frei, wenn sie zwei Stunden lang nicht benutzt wurde. Geben Sie sie früher frei, wenn das Kind den Computer gewechselt hat. Der Fortschritt bleibt erhalten, ein noch laufendes Spiel zu zweit wird abgesagt. Wenn Sie eine einzelne Nummer freigeben, werden auch die eigenen Geräte des Kindes abgemeldet.
class-free = Nummer freigeben
class-clear = Freigeben und Ergebnisse löschen …
class-free-all = Alle Nummern freigeben
class-freed = Erledigt. Die Kinder können freie Nummern wieder wählen. Die Ergebnisse bleiben erhalten.
class-cleared = Die Nummer ist frei, und ihre Ergebnisse sind gelöscht.
class-close = Klasse für Neue schließen
class-open = Klasse wieder öffnen
class-name-and-code = Klasse umbenennen oder Code ersetzen
class-rename = Namen speichern
class-renamed = Der Name ist gespeichert.
class-new-code-note = Kennen zu viele den Code, oder ergibt er ein unpassendes Wort? Mit einem neuen Code kann niemand mehr über den alten beitreten. Die Kinder bleiben in der Klasse, und ihre Ergebnisse bleiben erhalten.
class-new-code = Neuen Code erstellen
class-recoded = Die Klasse hat einen neuen Code.
class-delete = Klasse löschen
class-delete-note = Damit löschen Sie die Klasse und alle ihre Ergebnisse. Das lässt sich nicht rückgängig machen.
class-delete-confirm = Ja, diese Klasse löschen
class-deleted = Die Klasse ist gelöscht.
class-materials = Druckvorlagen zu diesem Spiel

key-lead = Die Klasse lässt sich nur in diesem Browser verwalten. Erstellen Sie einen Schlüssel zum Ausdrucken und Aufbewahren. Damit können Sie die Klasse überall öffnen.
key-make = Lehrkraft-Schlüssel erstellen
key-heading = Lehrkraft-Schlüssel und weitere Lehrkräfte
key-replace-note = Haben Sie den Schlüssel verloren, oder hat ein Kind ihn gesehen? Ein neuer Schlüssel macht den alten ungültig.
key-replace = Neuen Schlüssel erstellen
key-others = { $count ->
    [one] Eine weitere Lehrkraft oder ein weiterer Browser kann diese Klasse verwalten. Wenn Sie diesen Zugang entfernen, wird auch der Schlüssel ungültig.
   *[other] { $count } weitere Lehrkräfte oder Browser können diese Klasse verwalten. Wenn Sie diese Zugänge entfernen, wird auch der Schlüssel ungültig.
}
key-remove = Die anderen entfernen
key-removed = Jetzt können nur noch Sie diese Klasse verwalten. Der Schlüssel gilt nicht mehr.
key-title = Lehrkraft-Schlüssel für die Klasse { $code }
key-keep = Drucken Sie jetzt diese Seite aus oder kopieren Sie den Link, denn der Schlüssel wird nur einmal angezeigt. Die Kinder dürfen ihn nicht sehen.
key-how = Um die Klasse in einem beliebigen Browser zu öffnen, scannen Sie den QR-Code oder öffnen Sie den Link. Oder wählen Sie dort „Auf anderem Gerät weitermachen“ und geben Sie den Schlüssel ein. Er funktioniert auch für eine zweite Lehrkraft und gilt, solange es die Klasse gibt.
key-here = Mit diesem Schlüssel können Sie in diesem Browser die Klasse { $code } verwalten und ihre Ergebnisse sehen.
key-here-warning = Benutzen auch andere diesen Computer? Dann melden Sie sich am Ende ab. Wählen Sie „Auf anderem Gerät weitermachen“ und danach „Hier abmelden“.

class-bad-code = Das ist kein Klassencode. Ein Code hat 5 Zeichen. Schau noch einmal genau hin und prüfe jedes einzeln.
class-missing-heading = Klasse nicht gefunden
class-missing = Mit diesem Code gibt es keine Klasse. Prüfe jedes Zeichen oder frag deine Lehrkraft. Eine Klasse wird gelöscht, wenn sie { $days } Tage lang nicht benutzt wurde.
class-was-deleted = Die Klasse mit diesem Code gibt es nicht mehr, denn sie wurde gelöscht. Frag deine Lehrkraft, wie es weitergeht.
class-guesses = { $seconds ->
    [one] Aus deinem Netzwerk kamen zu viele falsche Codes. Versuche es in { $seconds } Sekunde noch einmal.
   *[other] Aus deinem Netzwerk kamen zu viele falsche Codes. Versuche es in { $seconds } Sekunden noch einmal.
}
class-taken = Die Nummer { $number } ist schon vergeben.
class-taken-next = Ist das wirklich deine Nummer? Dann bitte deine Lehrkraft, sie freizugeben, und versuche es noch einmal.
class-unused = Die Nummer { $number } hat noch niemand benutzt.
class-has-number = Du hast schon eine Nummer. Wenn du eine andere brauchst, öffne „Nicht deine Nummer?“.
class-closed = Diese Klasse ist für Neue geschlossen. Bitte deine Lehrkraft, sie zu öffnen.
class-not-a-pupil = Deine Nummer wurde freigegeben. Gib sie noch einmal ein, dann kannst du weitermachen.
class-freed-form = Die Nummer { $number } wurde freigegeben, deshalb wurde nichts geändert. Gib sie noch einmal ein, dann kannst du an derselben Stelle weitermachen.
class-teacher-only-heading = Nur für die Lehrkraft
class-teacher-only = Das kann nur die Lehrkraft dieser Klasse. Falls Sie das sind: Benutzen Sie den Browser, in dem Sie die Klasse erstellt haben, oder Ihren Lehrkraft-Schlüssel. Wenn dieser Browser gerade die Nummer eines Kindes benutzt, geben Sie sie zuerst zurück.
class-too-many-heading = Zu viele Klassen
class-too-many = Sie unterrichten schon { $most } Klassen, und mehr geht nicht. Löschen Sie zuerst eine.
class-no-room = Auf dieser Website ist gerade kein Platz für weitere Klassen. Versuchen Sie es später noch einmal oder erstellen Sie stattdessen einen Link.
