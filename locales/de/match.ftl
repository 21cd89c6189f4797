match-preview = Spiel Nim mit mir
match-description = Ein Spiel für zwei, mit Streichhölzern. Du brauchst kein Konto.
match-against = Online zu zweit
match-watching = Du schaust zu
match-name = Match { $code }

match-send = Schicke deinem Gegenüber diesen Link oder lass den Code scannen.
match-unjoined = Dein Gegenüber fehlt noch.
match-call-off = Match absagen
match-called-off = Dieses Match wurde abgesagt.
match-invited = Du bist zum Spielen eingeladen.
match-starter = { $you ->
    [yes] Du fängst an.
   *[no] Dein Gegenüber fängt an.
}
match-how = { $counting ->
    [yes] Zählt abwechselnd weiter. Die Regel steht über dem Brett. <rules>So geht das Spiel</rules>.
   *[no] Nehmt abwechselnd Hölzchen aus einer Reihe. Die Regel steht über dem Brett. <rules>So geht das Spiel</rules>.
}
match-join = Mitspielen
match-begins = Beide sind da.
match-free-question = Spielt die falsche Person mit?
match-free-note = Solange sie noch nicht gezogen hat, kannst du den Platz freigeben. Dann kann dein Gegenüber über denselben Link mitspielen.
match-free = Platz freigeben

match-live = Wenn dein Gegenüber zieht, siehst du es hier von selbst.
match-live-over = Wenn es eine Revanche gibt, zeigt diese Seite sie an.
match-wait = Falls nicht, warte hier.
match-given-up = Seit einer halben Stunde ist nichts passiert. Deshalb wartet diese Seite nicht mehr.
match-go-on = Weiter warten
match-resign = Aufgeben
match-resign-confirm = Ja, dieses Spiel aufgeben
match-deserted = Eine Person ist gegangen. Das Match ist damit vorbei.
match-rematch = Revanche
match-rematch-news = { $who ->
    [you] Revanche. Du hast das letzte Spiel gewonnen.
    [friend] Revanche. Dein Gegenüber hat das letzte Spiel gewonnen.
    [first] Revanche. Person 1 hat das letzte Spiel gewonnen.
   *[second] Revanche. Person 2 hat das letzte Spiel gewonnen.
}
match-review-last = Rückblick aufs letzte Spiel
tally-you = Du: { $you } · Dein Gegenüber: { $friend }

matches-heading = Deine Matches
matches-your-move = Du bist dran
matches-their-move = Dein Gegenüber ist dran
matches-unjoined = Noch spielt niemand mit

seat-taken = Jemand anderes war schneller, aber du kannst zuschauen.
match-has-joined = Dein Gegenüber ist gerade dazugekommen, deshalb wurde das Match nicht abgesagt.
match-has-moved = Dein Gegenüber hat schon gezogen, deshalb kannst du den Platz nicht mehr freigeben.
match-seat-freed = Dein Gegenüber hat deinen Platz freigegeben, deshalb spielst du in diesem Match nicht mehr mit.
not-seated = Du spielst in diesem Match nicht mit, deshalb wurde nichts geändert.
not-your-turn = Du bist noch nicht dran. Warte, bis dein Gegenüber gezogen hat.
no-rematch = Eine Revanche geht nur, wenn das Spiel zu Ende ist und ihr beide noch da seid.
no-match-heading = Match nicht gefunden
no-match = { $days ->
    [one] Unter dieser Adresse gibt es kein Match. Prüfe, ob der Link vollständig ist. Ein Match wird { $days } Tag nach dem letzten Zug gelöscht.
   *[other] Unter dieser Adresse gibt es kein Match. Prüfe, ob der Link vollständig ist. Ein Match wird { $days } Tage nach dem letzten Zug gelöscht.
}
too-many-matches-heading = Zu viele Matches
too-many-matches = Du hast { $most } offene Matches, und mehr geht nicht. Spiele eins zu Ende, gib es auf oder sage es ab. Du findest sie im Menü unter „Spiel“.
no-room-for-matches = Auf dieser Website ist gerade kein Platz für weitere Matches. Versuche es später noch einmal oder spielt zu zweit an einem Gerät.
