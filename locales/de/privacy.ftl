privacy-heading = Datenschutz
privacy-lead = Diese Website hat keine Konten, keine Skripte und keine Werbung. Nichts auf ihren Seiten kommt von einer anderen Website.
privacy-cookie = Ein Cookie
privacy-cookie-text = Es heißt <code>{ $name }</code> und enthält nur eine Zufallszahl. Du bekommst es mit der ersten Seite, auf der du spielen kannst. Auf dem Server wird erst etwas gespeichert, wenn du spielst oder ein Formular abschickst.
privacy-server = Auf dem Server
privacy-server-text = Unter dieser Zahl speichert der Server dein laufendes Spiel, dein letztes beendetes Spiel, alle Spiele, die du beiseitegelegt hast, und deinen Punktestand. Er merkt sich auch, welche Lektionen und Rätsel du gemacht hast, in welchen Matches du mitspielst und welche Klassen du unterrichtest. Dazu kommen deine Ergebnisse in der Challenge und wann du sie zuletzt gespielt hast. Für jeden Browser, in dem du angemeldet bist, speichert er das Cookie in unlesbarer Form, den Tag der letzten Nutzung und die Nummern, die der Browser in Klassen hat.
privacy-match = Ein Match zu zweit
privacy-match-text = Der Server speichert das Brett, die Züge aus diesem Spiel und dem davor, den Punktestand und eine Zufallszahl pro Person. Es gibt keine Namen und keinen Chat. Wer den Link hat, kann zuschauen. Ein Match wird { $days } Tage nach der letzten Änderung gelöscht.
privacy-class = Eine Klasse
privacy-class-text = Für eine Klasse speichert der Server ihre Codes, ihren Namen, falls die Lehrkraft ihr einen gibt, ihre letzten { $activities } Aufgaben und wann jede gestellt wurde. Er speichert auch ihre Paare, ihr Spiel am Beamer und wer sie unterrichtet, dazu den Lehrkraft-Schlüssel in unlesbarer Form. Namen von Kindern gibt es nicht. Eine Klasse wird mit allen ihren Nummern gelöscht, wenn { $days } Tage lang weder eine Lehrkraft noch ein Kind sie benutzt hat.
privacy-number-text = Zu jeder Nummer speichert der Server ihre Spiele, ihren Punktestand, ihre Lektionen und Läufe, außerdem welche Browser sie benutzen und wann zuletzt. Für ihre letzten zehn Aufgaben speichert er die letzten Antworten und Fehler: das Brett, die Antwort und ob ein Tipp angesehen wurde. Für frühere speichert er nur Summen. Dazu kommen die letzten zehn Spiele der Nummer, ihre letzten Stimmen in Abstimmungen und gegen wen sie gespielt hat. Die Lehrkraft sieht diese Ergebnisse, Spiele und Fehler und was die Nummer gerade macht. Der Beamer zeigt nur, wie viele für jeden Zug gestimmt haben. Wer die Nummer nimmt, sieht ihren Fortschritt. Wurde eine Nummer { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
} lang weder eingegeben noch benutzt, können alle sie nehmen, die den Klassencode haben, außer wenn die Klasse geschlossen ist.
privacy-devices = Andere Geräte
privacy-devices-text = Mit einem Code giltst du in einem anderen Browser als dieselbe Person. Er ist { $hours } Stunden lang gültig und funktioniert nur einmal. Der Server speichert ihn nur in unlesbarer Form. Du kannst <continue>deine anderen Browser oder diesen hier abmelden</continue>, ohne etwas zu löschen.
privacy-time = Wie lange
privacy-time-text = Das Cookie und deine Daten bleiben nach deinem letzten Besuch ein Jahr lang ({ $days } Tage) gespeichert. Dann werden sie gelöscht. Ist die Website voll, schafft sie Platz: Sie löscht die ältesten Daten von jemandem, der nur einen Zug gemacht hat. Sobald du einen zweiten Zug gemacht hast oder einem Match oder einer Klasse beigetreten bist, kann dir das nicht mehr passieren.
privacy-address = Deine IP-Adresse
privacy-address-text = Der Server merkt sie sich höchstens einen Tag lang, damit niemand die Website überlasten kann. Das Spiel speichert und protokolliert sie nicht. Wer diese Website betreibt, hat vielleicht eigene Protokolle und Sicherungskopien.
forget-heading = Deine Daten löschen
forget-warning = Damit löschst du sofort deine Daten und das Cookie. Du verlässt auch alle deine Matches. Das kannst du nicht rückgängig machen.
forget-warning-more = Gelöscht werden deine Daten auf allen deinen Geräten und auch jede deiner Klassen, die keine andere Lehrkraft hat. Hast du in einer Klasse mitgespielt, bleibt dein Fortschritt dort bei deiner Nummer.
forget-number = Du benutzt gerade die Nummer { $number } in einer Klasse. Deshalb gibst du hiermit nur diese Nummer zurück. Der Fortschritt bleibt bei der Nummer, und deine Lehrkraft kann ihn löschen.
forget-submit = Meine Daten löschen
forgotten-title = Deine Daten sind gelöscht. Datenschutz
forgotten-heading = Deine Daten sind gelöscht
forgotten = Dein Spiel, dein Punktestand, dein Fortschritt und das Cookie sind weg.
