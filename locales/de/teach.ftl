teach-heading = Für Lehrkräfte
teach-preview = Nim für Lehrkräfte
teach-description = Klassenlinks, Arbeitsblätter und Stundenentwürfe für den Unterricht mit Nim, ganz ohne Konten.
teach-sheets-note = zum Drucken, mit Lösungen
teach-lost-note = um das Muster zu suchen
teach-table-note = zum Ausfüllen, mit Lösungen
teach-plans-note = für etwa 8, 11 und 14 Jahre
teach-cannot-win = Die Kinder können dieses Spiel nicht gewinnen. Bei diesem Start kann der Computer immer gewinnen, und „Perfekt“ macht keine Fehler. Ändern Sie, wer anfängt, damit die Kinder gewinnen können.
teach-needs-a-slip = Die Kinder können dieses Spiel nur gewinnen, wenn der Computer einen Fehler macht. Ändern Sie, wer anfängt. Dann gewinnt immer, wer richtig spielt.
teach-starter = { $pupil ->
    [yes] Das Kind fängt an.
   *[no] Das Kind macht den zweiten Zug.
}
teach-hints = { $on ->
    [yes] Tipps und „Zug zurück“ sind eingeschaltet.
   *[no] Tipps und „Zug zurück“ sind ausgeschaltet.
}
teach-random = Jedes Kind bekommt ein anderes Brett.
link-is-moved = Diese Website wurde als „localhost“ geöffnet. Das funktioniert nur auf diesem Computer. Der Link nutzt deshalb die Adresse, die dieser Computer im Netzwerk hat.
link-is-virtual = Andere können diese Adresse vielleicht nicht öffnen, weil sie zu einem virtuellen Netzwerk gehört. Dann bitte diese Website unter der echten Adresse des Computers öffnen und zu dieser Seite zurückkehren.
link-others = Falls das nicht klappt, geht vielleicht eine dieser Adressen
teach-submit = Link erstellen
teach-link = Nur Link erstellen
teach-link-note = ein Spiel, ohne Ergebnisse
teach-game = Oder ein fertiges Spiel nehmen
class-link-title = Ihr Klassenlink
class-link-ready = Ihr Klassenlink ist fertig
qr-name = Derselbe Link als QR-Code
link-is-local = Diese Adresse funktioniert nur auf diesem Computer. Andere können sie also nicht öffnen. Bitte bei denen, die diese Website betreiben, nach der öffentlichen Adresse fragen.
teach-embed-heading = Das Spiel in Ihre eigene Seite einbauen
teach-embed = Fügen Sie diesen Code in einen Blog oder eine Kursseite ein. Dann können die Kinder dort spielen. Cookies sind nicht nötig.

sheet-title = Arbeitsblatt
sheet-preview = Ein Arbeitsblatt zu Nim
sheet-heading = Arbeitsblatt zu Nim
sheet-submit = Blatt erstellen
sheet-help = Bis zu { $most } Rätsel. Mit derselben Nummer und denselben Einstellungen erhalten Sie immer dasselbe Blatt. Drucken Sie es aus dem Browser. Die Lösungen stehen auf einer eigenen Seite.
sheet-number = Blatt { $seed }
sheet-page = Seite { $page } von { $pages }
sheet-task = Du bist dran. Du darfst aus einer Reihe beliebig viele Hölzchen nehmen. Welche nimmst du, um sicher zu gewinnen? Streiche sie durch. Gewinnt kein Zug, schreibe „keine“.
sheet-task-bounded = Du bist dran. Nimm Hölzchen aus einer Reihe. Beachte die Regel oben. Welche nimmst du, um sicher zu gewinnen? Streiche sie durch. Gewinnt kein Zug, schreibe „keine“.
sheet-task-count = Du bist mit Zählen dran. Beachte die Regel oben. Bis zu welcher Zahl zählst du, um sicher zu gewinnen? Schreibe sie auf. Gewinnt keine Zahl, schreibe „keine“.
field-goal = Oder zählen bis
sheet-name = Name
sheet-answer = Antwort
sheet-key = Lösungen zu Blatt { $seed }
sheet-key-note = Die Reihen werden von oben gezählt.

lost-heading = Verluststellungen
lost-preview = Die Verluststellungen bei Nim
lost-lead = Wer in einer dieser Stellungen am Zug ist, verliert, außer das Gegenüber macht einen Fehler. Was haben diese Stellungen gemeinsam?
lost-predict = Alle Reihen bis auf eine sind bekannt. Lässt sich die letzte ausrechnen?
lost-submit = Auflisten
lost-help = Bis zu { $rows } Reihen und { $sticks } Hölzchen. Durchsucht werden höchstens { NUMBER($positions) } Stellungen.
lost-range = { $rule }, { $range }
lost-none = Keine dieser Stellungen ist eine Verluststellung.
lost-totals = Wer bei einer dieser Zahlen dran ist, verliert
lost-group = { $rows ->
    [one] { $positions ->
        [one] { $rows } Reihe: { $positions } Verluststellung
       *[other] { $rows } Reihe: { NUMBER($positions) } Verluststellungen
    }
   *[other] { $positions ->
        [one] { $rows } Reihen: { $positions } Verluststellung
       *[other] { $rows } Reihen: { NUMBER($positions) } Verluststellungen
    }
}

table-title = Gewinntabelle
table-submit = Tabelle erstellen
table-task = Die Zahl in jedem Kästchen sagt, wie viele Hölzchen in der Reihe liegen. Du bist dran. Schreibe „gewinnt“, wenn du sicher gewinnen kannst, und sonst „verliert“. Beginne mit der kleinsten Zahl. Welches Muster siehst du?
table-task-count = Die Zahl in jedem Kästchen sagt, wie weit schon gezählt wurde. Du bist dran. Schreibe „gewinnt“, wenn du sicher gewinnen kannst, und sonst „verliert“. Beginne mit der größten Zahl. Welches Muster siehst du?
table-key = Lösungen
table-win = { $take ->
    [0] gewinnt: kein Zug möglich
   *[other] gewinnt: nimm { $take }
}
table-win-count = gewinnt: zähle bis { $total }
table-lose = verliert
