teach-heading = Für Lehrkräfte
teach-preview = Nim für Lehrkräfte
teach-description = Klassenlinks, Arbeitsblätter und Stundenentwürfe für den Unterricht mit Nim, ganz ohne Konten.
teach-lessons = Lektionen
teach-lessons-note = von einer Reihe bis zu Binärzahlen
teach-sheets = Arbeitsblätter
teach-sheets-note = zum Drucken, mit Lösungen
teach-lost-note = um das Muster zu suchen
teach-table-note = zum Ausfüllen, mit Lösungen
teach-plans-note = für 8 bis 10 Jahre und ab 11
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
teach-submit = Nur Link erstellen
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

plans-title = Stundenentwürfe
plans-lead = Hier sind zwei Stunden. Jede wird auf einer eigenen Seite gedruckt. Die Zeiten sind Vorschläge und nicht im Unterricht erprobt.
plan-one-heading = Eine Reihe: die Fallen finden
plan-one-aim = Für 8 bis 10 Jahre, etwa 45 Minuten. Die Kinder denken vom Spielende her und gewinnen mit Vielfachen. Jedes Zweierteam braucht 20 Hölzchen oder Plättchen und eine gedruckte Tabelle.
plan-one-show = <strong>Vorführen (5 Minuten).</strong> Zeigen Sie <game>sieben Hölzchen</game>: Man nimmt 1 oder 2, und das letzte gewinnt. Lassen Sie die Klasse über jeden Zug abstimmen.
plan-one-pairs = <strong>Zu zweit spielen (10 Minuten).</strong> Die Kinder fangen abwechselnd an. Sie sollen aufhören, sobald sie wissen, wer gewinnt, und das begründen. Achten Sie auf die Antwort „wenn noch 3 übrig sind“.
plan-one-table = <strong>Aufschreiben (10 Minuten).</strong> Die Teams füllen die <table>Gewinntabelle</table> aus, von 1 Hölzchen an. Eine Zahl gewinnt, wenn ein Zug zu einer Zahl führt, die verliert.
plan-one-test = <strong>Erproben (10 Minuten).</strong> Nennen Sie eine Anzahl Hölzchen und fragen Sie die Klasse, wer anfangen soll. Danach probieren die Kinder <lesson>dasselbe gegen den Computer</lesson>.
plan-one-change = <strong>Verändern (10 Minuten).</strong> Fragen Sie: Was ist, wenn <limit>man bis zu 3 nehmen darf</limit>? Lassen Sie erst vermuten, dann spielen. Wer fertig ist, macht den <race>Wettlauf bis 100</race>.
plan-one-watch = Manche Kinder sagen „immer anfangen“ oder „eine ungerade Zahl übrig lassen“. Fragen Sie, mit welchem Spiel sich das prüfen lässt, und lassen Sie die Kinder es spielen.
plan-many-heading = Mehrere Reihen: von Paaren zu Binärzahlen
plan-many-aim = Ab 11 Jahren, etwa 60 Minuten. Die Kinder suchen ein Muster, prüfen es und entdecken, dass Binärzahlen es erklären. Jedes Zweierteam braucht ein Gerät und jedes Kind ein Arbeitsblatt.
plan-many-show = <strong>Gemeinsam verlieren (5 Minuten).</strong> Zeigen Sie <game>Reihen mit 3, 4 und 5</game>. Der Computer fängt an und wird gewinnen. Notieren Sie jede Stellung, die er übrig lässt.
plan-many-pairs = <strong>Verkleinern (15 Minuten).</strong> Die Teams lösen <lesson>„Zwei Reihen“</lesson> und die beiden Lektionen danach. Fragen Sie, warum Nachmachen gewinnen muss.
plan-many-hunt = <strong>Das Muster suchen (15 Minuten).</strong> Zeigen Sie die <lost>Verluststellungen mit drei Reihen</lost>. „Zwei Reihen ergeben zusammen die dritte“ passt auf die meisten. Fragen Sie nach einer, auf die es nicht passt.
plan-many-groups = <strong>Die Reihen zerlegen (15 Minuten).</strong> In der Lektion <lesson>„Vierer, Zweier und Einer“</lesson> sehen die Kinder, dass die Gruppen in Paaren aufgehen. Prüfen Sie so 3-5-6 und schreiben Sie dann jede Reihe als Binärzahl.
plan-many-check = <strong>Überprüfen (10 Minuten).</strong> Jedes Kind bearbeitet ein <sheet>Arbeitsblatt</sheet>. Spielen Sie zum Schluss noch einmal das Spiel vom Anfang; diesmal beginnt die Klasse.
plan-many-watch = Manche Kinder nehmen immer nur ganze Gruppen. Zeigen Sie an Reihen mit 1, 4 und 6, dass man eine Gruppe manchmal zerlegen muss.
