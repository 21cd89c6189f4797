challenge-of-day = Challenge vom { $date }
challenge-numbered = Challenge Nr. { $seed }
challenge-on-one-row = { $name } (eine Reihe, bis zu { $limit })
challenge-description = Wie viele Bretter gewinnst du hintereinander gegen einen Computer, der keine Fehler macht?
challenge-place = Brett { $number }
challenge-board = Brett { $number }. { $rules }.
challenge-cleared = { $boards ->
    [one] Du hast { $boards } Brett gewonnen.
   *[other] Du hast { $boards } Bretter gewonnen.
}
challenge-ended = { $boards ->
    [0] Dein Lauf ist zu Ende.
    [one] Dein Lauf ist zu Ende. Du hast { $boards } Brett gewonnen!
   *[other] Dein Lauf ist zu Ende. Du hast { $boards } Bretter gewonnen!
}
challenge-score = { $boards ->
    [one] { $boards } Brett gewonnen!
   *[other] { $boards } Bretter gewonnen!
}
challenge-wrong-starter = { $first ->
    [yes] Du hättest den Computer anfangen lassen sollen.
   *[no] Du hättest anfangen sollen.
}
challenge-passed = Du kannst „Perfekt“ schlagen!
challenge-next = Nächstes Brett
challenge-fresh = Neuer Lauf

challenge-heading = Dein Lauf
challenge-how = Wähle, wer anfängt, und schlage dann den Computer. Er macht keine Fehler, und du bekommst keine Tipps. Jedes Brett ist schwerer als das davor. Sobald du eins verlierst, ist dein Lauf zu Ende.
challenge-aim = Schaffst du { $boards }?
challenge-so-far = Bretter gewonnen
challenge-best = Bester Lauf
challenge-days = Serie
challenge-days-note = Für deine Serie zählt jede Challenge des Tages, die du anfängst. Nach 48 Stunden ohne eine solche Challenge endet die Serie.
challenge-today = Challenge des Tages
challenge-one-row = Eine Challenge mit nur einer Reihe
challenge-opens-in = { $hours ->
    [one] Die nächste Challenge startet in spätestens { $hours } Stunde.
   *[other] Die nächste Challenge startet in etwa { $hours } Stunden.
}
challenge-carry-on = Anderen Lauf fortsetzen
challenge-share = Ergebnis teilen
challenge-share-note = Kopiere den Text und schicke ihn jemandem. Wer den Link öffnet, bekommt dieselben Bretter, sieht aber deine Züge nicht.
challenge-result = { $boards ->
    [one] Nim · { $name }: Ich habe { $boards } Brett gewonnen. Schaffst du mehr?
   *[other] Nim · { $name }: Ich habe { $boards } Bretter gewonnen. Schaffst du mehr?
}
