challenge-of-day = Challenge vom { $date }
challenge-numbered = Challenge Nr. { $seed }
challenge-description = Wie viele Bretter gewinnst du in Folge gegen einen Computer, der nie einen Fehler macht?
challenge-place = Brett { $number }
challenge-board = Brett { $number }. { $rules }.
challenge-cleared = { $boards ->
    [one] Du hast { $boards } Brett geschafft.
   *[other] Du hast { $boards } Bretter geschafft.
}
challenge-ended = { $boards ->
    [0] Dein Lauf ist zu Ende.
    [one] Dein Lauf ist zu Ende. Du hast { $boards } Brett geschafft.
   *[other] Dein Lauf ist zu Ende. Du hast { $boards } Bretter geschafft.
}
challenge-wrong-starter = { $first ->
    [yes] Du hättest den Computer anfangen lassen sollen.
   *[no] Du hättest anfangen sollen.
}
challenge-passed = Du kannst „Perfekt“ schlagen!
challenge-next = Nächstes Brett
challenge-fresh = Neuer Lauf

challenge-heading = Dein Lauf
challenge-how = Wähle, wer anfängt, und schlage „Perfekt“, ohne Tipps und ohne einen Zug zurückzunehmen. Jedes Brett ist schwerer, und eine Niederlage beendet den Lauf.
challenge-aim = Schaffst du { $boards }?
challenge-so-far = Bretter geschafft
challenge-best = Bester Lauf
challenge-days = Tage in Folge
challenge-today = Challenge des Tages
challenge-opens-in = { $hours ->
    [one] Die nächste Challenge startet in spätestens { $hours } Stunde.
   *[other] Die nächste Challenge startet in etwa { $hours } Stunden.
}
challenge-carry-on = Anderen Lauf fortsetzen
challenge-share = Ergebnis teilen
challenge-share-note = Kopiere den Text und schicke ihn weiter. Wer den Link öffnet, bekommt dieselben Bretter. Die Lösung wird nicht verraten.
challenge-result = { $boards ->
    [one] Nim · { $name }: Ich habe { $boards } Brett geschafft. Schaffst du mehr?
   *[other] Nim · { $name }: Ich habe { $boards } Bretter geschafft. Schaffst du mehr?
}
