together-teacher = Contra el docente
together-starter = { $class ->
    [yes] Empieza la clase.
   *[no] Empieza el rival de la clase.
}

together-open = Abrir el tablero
together-votes = Votos: { $votes } de { $pupils }
together-no-pupils = Pregunta a la clase y elige su jugada en el tablero.
together-reveal = Mostrar los votos
together-winner = La más votada: { $move }.
together-tie = Hay empate en la votación. Elige una jugada en el tablero.
together-no-votes = Nadie votó. Elige una jugada en el tablero.
together-count = { $move }: { $votes ->
    [one] { $votes } voto
   *[other] { $votes } votos
}
together-play = Jugarla: { $move }
together-next = Siguiente: { $step }
discussion-end = Terminar el debate

vote-now = Elige una jugada para votar por ella.
discussion-vote = Votar en el tablero del proyector
vote-yours = Tu voto: { $move }.
vote-change = Todavía puedes cambiar tu voto.
vote-closed = La votación terminó. Mira el proyector.
vote-too-late = Ese voto llegó tarde, así que no se contó.
