together-teacher = Gegen die Lehrkraft
together-starter = { $class ->
    [yes] Die Klasse fängt an.
   *[no] Die Klasse macht den zweiten Zug.
}

together-open = Brett öffnen
together-votes = Stimmen: { $votes } von { $pupils }
together-no-pupils = Fragen Sie die Klasse und wählen Sie deren Zug auf dem Brett.
together-reveal = Stimmen aufdecken
together-winner = Die meisten Stimmen: { $move }.
together-tie = Es gibt einen Gleichstand. Wählen Sie einen Zug auf dem Brett.
together-no-votes = Niemand hat abgestimmt. Wählen Sie einen Zug auf dem Brett.
together-count = { $votes ->
    [one] { $move }: { $votes } Stimme
   *[other] { $move }: { $votes } Stimmen
}
together-play = Zug spielen: { $move }
together-next = Weiter: { $step }
discussion-end = Besprechung beenden

vote-now = Wähle den Zug, für den du stimmen willst.
discussion-vote = Über das Brett am Beamer abstimmen
vote-yours = Deine Stimme: { $move }.
vote-change = Du kannst deine Stimme noch ändern.
vote-closed = Die Abstimmung ist vorbei. Schau nach vorn auf das Beamerbild.
vote-too-late = Diese Stimme kam zu spät und wurde deshalb nicht gezählt.
