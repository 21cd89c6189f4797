teach-heading = Für Lehrkräfte
teach-preview = Nim für Lehrkräfte
teach-description = Klassenlinks, Arbeitsblätter und Mustersuche für eine Stunde zu Nim, ganz ohne Konten.
teach-lead = Ein Link genügt für eine Unterrichtsstunde. Die Kinder brauchen kein Konto, und jeder Browser hat sein eigenes Spiel.
teach-lessons = Lektionen
teach-lessons-note = von einer Reihe bis zu Binärzahlen
teach-sheets = Arbeitsblätter
teach-sheets-note = zum Drucken, mit Lösungen
teach-lost-note = für die Suche nach dem Muster
teach-make-heading = Klassenlink erstellen
teach-table-note = zum Ausfüllen, mit Lösung
teach-plans-note = einer für jeden Lernweg
teach-own = Oder ein eigenes Spiel festlegen
teach-cannot-win = Die Kinder können dieses Spiel nicht gewinnen: Der Start ist für sie verloren, und „Perfekt“ macht keine Fehler. Ändern Sie, wer anfängt, damit sie gewinnen können.
teach-needs-a-slip = Dieser Start ist für die Kinder verloren. Sie gewinnen also nur, wenn der Computer einen Fehler macht. Ändern Sie, wer anfängt, damit eine gute Strategie immer gewinnt.
teach-starter = { $pupil ->
    [yes] Wer den Link öffnet, fängt an.
   *[no] Wer den Link öffnet, macht den zweiten Zug.
}
teach-hints = { $on ->
    [yes] Tipps und „Zug zurück“ sind eingeschaltet.
   *[no] Tipps und „Zug zurück“ sind ausgeschaltet.
}
teach-random = Jedes Kind bekommt ein anderes Brett.
link-is-moved = Diese Website wurde über localhost geöffnet, und diese Adresse ist für andere nicht erreichbar. Der Link nutzt deshalb die Netzwerkadresse dieses Computers.
link-others = Falls das nicht klappt, hier seine anderen Adressen
teach-make = Wählen Sie ein Schulspiel oder legen Sie ein eigenes fest. Der Link zeigt den Kindern das Brett und einen einzigen Knopf zum Spielen. Sind die Tipps aus, gibt es bis zum Spielende weder Tipp noch „Zug zurück“, Analyselink oder Warnung vor einem verlorenen Start. Eine echte Sperre ist das nicht: Ein Kind kann trotzdem ein anderes Spiel aufbauen.
teach-submit = Link erstellen
class-link-title = Ihr Klassenlink
class-link-ready = Ihr Klassenlink ist fertig
qr-name = Derselbe Link als QR-Code
link-is-local = Diese Adresse funktioniert nur auf diesem Computer. Bitte die Website unter der Adresse öffnen, die andere benutzen werden, und den Link neu erstellen.
teach-embed-heading = In eine Seite einbetten
teach-embed = Fügen Sie dies in einen Artikel oder eine Kursseite ein, dann wird dort gespielt. Cookies sind nicht nötig.

sheet-title = Arbeitsblatt
sheet-preview = Ein Arbeitsblatt zu Nim
sheet-heading = Arbeitsblatt zu Nim
sheet-submit = Blatt erstellen
sheet-help = Bis zu { $most } Stellungen. Sind Nummer, Niveau und Regel gleich, entsteht immer dasselbe Blatt. Drucken Sie aus dem Browser: Die Lösungen bekommen eine eigene Seite.
sheet-number = Blatt { $seed }
sheet-page = Seite { $page } von { $pages }
sheet-task = Du bist dran. Nimm beliebig viele Hölzchen aus einer Reihe. Streiche die Hölzchen durch, die du nimmst, um sicher zu gewinnen. Wenn kein Zug gewinnt, schreibe „keiner“.
sheet-task-bounded = Du bist dran. Nimm Hölzchen aus einer Reihe, nach der Regel oben. Streiche die Hölzchen durch, die du nimmst, um sicher zu gewinnen. Wenn kein Zug gewinnt, schreibe „keiner“.
sheet-name = Name
sheet-answer = Antwort
sheet-key = Lösungen zu Blatt { $seed }
sheet-key-note = Die Reihen werden von oben gezählt.

lost-heading = Verlorene Stellungen
lost-preview = Die verlorenen Stellungen von Nim
lost-lead = Wer in einer dieser Stellungen am Zug ist, verliert, wenn das Gegenüber keinen Fehler macht. Was haben sie gemeinsam?
lost-predict = Du kennst alle Reihen bis auf eine. Kannst du die letzte vorhersagen?
lost-submit = Auflisten
lost-help = Bis zu { $rows } Reihen und { $sticks } Hölzchen, in einem Bereich von bis zu { NUMBER($positions) } Stellungen.
lost-range = { $rule }, { $range }
lost-none = In diesem Bereich gewinnt immer, wer am Zug ist.
lost-totals = Wer von diesen Zahlen aus weiterzählen muss, verliert
lost-group = { $rows ->
    [one] { $positions ->
        [one] { $rows } Reihe: { $positions } verlorene Stellung
       *[other] { $rows } Reihe: { NUMBER($positions) } verlorene Stellungen
    }
   *[other] { $positions ->
        [one] { $rows } Reihen: { $positions } verlorene Stellung
       *[other] { $rows } Reihen: { NUMBER($positions) } verlorene Stellungen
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

plans-title = Entwürfe für den Unterricht
plans-lead = Eine Stunde für jeden Lernweg. Jede wird auf einer eigenen Seite gedruckt. Die Zeiten sind Vorschläge und nicht im Unterricht erprobt.
plan-one-heading = Eine Reihe: die Fallen finden
plan-one-aim = Für 8 bis 10 Jahre, etwa 45 Minuten. Die Kinder denken vom Spielende her rückwärts und entdecken Vielfache als Weg zum Sieg. Jedes Zweierteam braucht 20 Plättchen und eine gedruckte Tabelle.
plan-one-show = <strong>Vorführen (5 Minuten).</strong> Projizieren Sie <game>sieben Plättchen</game>: Man nimmt 1 oder 2, und das letzte gewinnt. Lassen Sie die Klasse über jeden Zug abstimmen.
plan-one-pairs = <strong>Zu zweit spielen (10 Minuten).</strong> Die Kinder fangen abwechselnd an. Sie sollen aufhören, sobald sie wissen, wer gewinnt, und sagen, woher sie das wissen. Halten Sie die Antwort „wenn noch 3 übrig sind“ fest.
plan-one-table = <strong>Festhalten (10 Minuten).</strong> Die Teams füllen die <table>Gewinntabelle</table> aus, beginnend mit 1 Plättchen. Eine Zahl gewinnt, wenn ein Zug zu einer Zahl führt, die verliert.
plan-one-test = <strong>Erproben (10 Minuten).</strong> Nennen Sie eine Anzahl Plättchen und lassen Sie die Klasse wählen, wer anfängt. Danach probieren die Kinder <lesson>dasselbe gegen den Computer</lesson>.
plan-one-change = <strong>Verändern (10 Minuten).</strong> Fragen Sie, was passiert, wenn <limit>man auch 3 nehmen darf</limit>. Lassen Sie erst vermuten, dann spielen. Wer fertig ist, macht den <race>Wettlauf bis 100</race>.
plan-one-watch = Achten Sie auf Vermutungen wie „immer anfangen“ und „eine ungerade Zahl übrig lassen“. Fragen Sie nach einem Spiel, das die Idee prüft, und lassen Sie das Kind es spielen.
plan-many-heading = Mehrere Reihen: von Paaren zu Binärzahlen
plan-many-aim = Ab 11 Jahren, etwa 60 Minuten. Die Kinder stellen eine Vermutung auf, prüfen sie und entdecken, dass Binärzahlen sie erklären. Nötig sind ein Gerät pro Zweierteam und ein Arbeitsblatt pro Kind.
plan-many-show = <strong>Gemeinsam verlieren (5 Minuten).</strong> Projizieren Sie <game>Reihen mit 3, 4 und 5</game>; der Computer fängt an. Er wird gewinnen. Notieren Sie jede Stellung, die er hinterlässt.
plan-many-pairs = <strong>Verkleinern (15 Minuten).</strong> Die Teams lösen <lesson>„Zwei Reihen“</lesson> und die beiden Lektionen danach. Fragen Sie, warum Nachmachen gewinnen muss.
plan-many-hunt = <strong>Das Muster suchen (15 Minuten).</strong> Zeigen Sie die <lost>verlorenen Stellungen mit drei Reihen</lost>. „Zwei Reihen ergeben zusammen die dritte“ passt auf die meisten. Fragen Sie nach einer, auf die es nicht passt.
plan-many-groups = <strong>Die Reihen zerlegen (15 Minuten).</strong> In der Lektion <lesson>„Vierer, Zweier und Einer“</lesson> sehen die Kinder, dass die Gruppen in Paaren aufgehen. Prüfen Sie so 3-5-6 und schreiben Sie dann jede Reihe als Binärzahl.
plan-many-check = <strong>Überprüfen (10 Minuten).</strong> Jedes Kind bearbeitet ein <sheet>Arbeitsblatt</sheet>. Spielen Sie zum Schluss noch einmal das Spiel vom Anfang; diesmal beginnt die Klasse.
plan-many-watch = Achten Sie auf Kinder, die immer nur ganze Gruppen wegnehmen. Reihen mit 1, 4 und 6 zeigen, dass man eine Gruppe manchmal zerlegen muss.
