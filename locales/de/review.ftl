review-heading = Rückblick
review-none-heading = Noch kein Rückblick
review-none = Du hast noch kein Spiel zu Ende gespielt. Danach siehst du hier, wo es gewonnen oder verloren wurde.
review-none-go = Zum Brett
review-replaced = Du hast inzwischen noch ein Spiel beendet. Hier siehst du den Rückblick auf das neue Spiel.
review-unfinished = Dieser Link enthält kein ganzes Spiel. Vielleicht wurde er beim Kopieren abgeschnitten.
review-share = Link zum Teilen des Rückblicks

review-won = { $moves ->
    [one] { $who ->
        [you] Du hast in { $moves } Zug gewonnen.
        [computer] Der Computer hat in { $moves } Zug gewonnen.
        [friend] Dein Gegenüber hat in { $moves } Zug gewonnen.
        [first] Person 1 hat in { $moves } Zug gewonnen.
       *[second] Person 2 hat in { $moves } Zug gewonnen.
    }
   *[other] { $who ->
        [you] Du hast in { $moves } Zügen gewonnen.
        [computer] Der Computer hat in { $moves } Zügen gewonnen.
        [friend] Dein Gegenüber hat in { $moves } Zügen gewonnen.
        [first] Person 1 hat in { $moves } Zügen gewonnen.
       *[second] Person 2 hat in { $moves } Zügen gewonnen.
    }
}
review-blameless = { $loser ->
    [you] Bei diesem Start hättest du nur durch einen Fehler der anderen Seite gewinnen können. Es lag also an keinem Zug.
    [computer] Bei diesem Start hätte der Computer nur durch einen Fehler der anderen Seite gewinnen können. Es lag also an keinem Zug.
    [friend] Bei diesem Start hätte dein Gegenüber nur durch einen Fehler der anderen Seite gewinnen können. Es lag also an keinem Zug.
    [first] Bei diesem Start hätte Person 1 nur durch einen Fehler der anderen Seite gewinnen können. Es lag also an keinem Zug.
   *[second] Bei diesem Start hätte Person 2 nur durch einen Fehler der anderen Seite gewinnen können. Es lag also an keinem Zug.
}
review-decisive = Zug { $number } war der Fehler, der das Spiel entschieden hat.
review-show = <move>Zug { $number } zeigen</move>.

review-place = Zug { $number } von { $moves }.
review-end = Ende.
review-winning = Ein Gewinnzug.
review-hopeless = Kein Zug war besser.
review-unpunished = Ein Fehler, aber der nächste Zug hat ihn nicht ausgenutzt.
review-slip = Ein Fehler.
review-gave-away = Dieser Fehler hat das Spiel entschieden.
review-would-have-won = Richtig wäre gewesen, { $moves } zu nehmen.
review-would-have-counted = Richtig wäre gewesen, bis { $totals } zu zählen.
review-next = Nächster Zug
review-previous = Voriger Zug
review-retry = Ab hier neu versuchen
review-retry-note = Das ist nur eine Übung und ändert deinen Punktestand nicht.
review-mistake-heading = Was gewonnen hätte

chart-heading = Wer vorn lag
chart-side = { $who ->
    [you] Du
    [computer] Computer
    [friend] Gegenüber
    [first] Person 1
   *[second] Person 2
}
chart-steady = { $who ->
    [you] Du hast von Anfang bis Ende vorn gelegen.
    [computer] Der Computer hat von Anfang bis Ende vorn gelegen.
    [friend] Dein Gegenüber hat von Anfang bis Ende vorn gelegen.
    [first] Person 1 hat von Anfang bis Ende vorn gelegen.
   *[second] Person 2 hat von Anfang bis Ende vorn gelegen.
}
chart-changing = { $who ->
    [you] Am Anfang hättest du gewinnen können. Die Führung wechselte { $changes }.
    [computer] Am Anfang hätte der Computer gewinnen können. Die Führung wechselte { $changes }.
    [friend] Am Anfang hätte dein Gegenüber gewinnen können. Die Führung wechselte { $changes }.
    [first] Am Anfang hätte Person 1 gewinnen können. Die Führung wechselte { $changes }.
   *[second] Am Anfang hätte Person 2 gewinnen können. Die Führung wechselte { $changes }.
}
chart-change = { $who ->
    [you] nach Zug { $number } zu dir
    [computer] nach Zug { $number } zum Computer
    [friend] nach Zug { $number } zu deinem Gegenüber
    [first] nach Zug { $number } zu Person 1
   *[second] nach Zug { $number } zu Person 2
}
