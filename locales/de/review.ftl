review-heading = Rückblick
review-none-heading = Noch kein Rückblick
review-none = Du hast noch kein Spiel beendet. Spiele eins zu Ende. Dann geht diese Seite es Zug um Zug durch und zeigt, wo es gewonnen oder verloren wurde.
review-none-go = Zum Brett
review-replaced = Du hast inzwischen ein anderes Spiel beendet, und dies ist der Rückblick darauf.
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
    [you] Das Spiel war für dich von Anfang an verloren, es lag also an keinem Zug.
    [computer] Das Spiel war für den Computer von Anfang an verloren, es lag also an keinem Zug.
    [friend] Das Spiel war für dein Gegenüber von Anfang an verloren, es lag also an keinem Zug.
    [first] Das Spiel war für Person 1 von Anfang an verloren, es lag also an keinem Zug.
   *[second] Das Spiel war für Person 2 von Anfang an verloren, es lag also an keinem Zug.
}
review-decisive = Zug { $number } hat den Sieg verschenkt.
review-show = <move>Zug { $number } zeigen</move>.

review-place = Zug { $number } von { $moves }.
review-end = Ende.
review-winning = Ein Gewinnzug.
review-hopeless = Kein Zug war besser.
review-unpunished = Ein Fehler ohne Folgen.
review-slip = Ein Fehler.
review-gave-away = Der Sieg wurde verschenkt.
review-would-have-won = Richtig wäre gewesen, { $moves } zu nehmen.
review-would-have-counted = Richtig wäre gewesen, bis { $totals } zu zählen.
review-next = Nächster Zug
review-previous = Voriger Zug
review-retry = Ab hier neu versuchen
review-retry-note = Ein neuer Versuch ist Übung und zählt nicht für den Punktestand.
review-retry-replaces = Er ersetzt dein laufendes Spiel.
review-mistake-heading = Was gewonnen hätte
review-stood-heading = So stand es

chart-heading = Wer vorn lag
chart-side = { $who ->
    [you] Du
    [computer] Computer
    [friend] Gegenüber
    [first] Person 1
   *[second] Person 2
}
chart-steady = { $who ->
    [you] Der Vorteil lag von Anfang bis Ende bei dir.
    [computer] Der Vorteil lag von Anfang bis Ende beim Computer.
    [friend] Der Vorteil lag von Anfang bis Ende bei deinem Gegenüber.
    [first] Der Vorteil lag von Anfang bis Ende bei Person 1.
   *[second] Der Vorteil lag von Anfang bis Ende bei Person 2.
}
chart-changing = { $who ->
    [you] Der Vorteil lag am Anfang bei dir. Er wechselte { $changes }.
    [computer] Der Vorteil lag am Anfang beim Computer. Er wechselte { $changes }.
    [friend] Der Vorteil lag am Anfang bei deinem Gegenüber. Er wechselte { $changes }.
    [first] Der Vorteil lag am Anfang bei Person 1. Er wechselte { $changes }.
   *[second] Der Vorteil lag am Anfang bei Person 2. Er wechselte { $changes }.
}
chart-change = { $who ->
    [you] nach Zug { $number } zu dir
    [computer] nach Zug { $number } zum Computer
    [friend] nach Zug { $number } zu deinem Gegenüber
    [first] nach Zug { $number } zu Person 1
   *[second] nach Zug { $number } zu Person 2
}
