review-heading = Repaso
review-none-heading = Aún no hay nada que repasar
review-none = Todavía no has terminado ninguna partida. Termina una, y esta página la recorrerá jugada a jugada para mostrarte dónde se ganó o se perdió.
review-none-go = Ir al tablero
review-replaced = Después terminaste otra partida, y este es su repaso.
review-unfinished = Este enlace no contiene una partida completa. Puede que se cortara al copiarlo.
review-share = Enlace a este repaso, para compartir

review-won = { $moves ->
    [one] { $who ->
        [you] Ganaste en { $moves } jugada.
        [computer] La máquina ganó en { $moves } jugada.
        [friend] Tu rival ganó en { $moves } jugada.
        [first] El jugador 1 ganó en { $moves } jugada.
       *[second] El jugador 2 ganó en { $moves } jugada.
    }
   *[other] { $who ->
        [you] Ganaste en { $moves } jugadas.
        [computer] La máquina ganó en { $moves } jugadas.
        [friend] Tu rival ganó en { $moves } jugadas.
        [first] El jugador 1 ganó en { $moves } jugadas.
       *[second] El jugador 2 ganó en { $moves } jugadas.
    }
}
review-blameless = { $loser ->
    [you] Tenías la partida perdida desde el principio, así que ninguna jugada tuvo la culpa.
    [computer] La máquina tenía la partida perdida desde el principio, así que ninguna jugada tuvo la culpa.
    [friend] Tu rival tenía la partida perdida desde el principio, así que ninguna jugada tuvo la culpa.
    [first] El jugador 1 tenía la partida perdida desde el principio, así que ninguna jugada tuvo la culpa.
   *[second] El jugador 2 tenía la partida perdida desde el principio, así que ninguna jugada tuvo la culpa.
}
review-decisive = La jugada { $number } regaló la partida.
review-show = <move>Ver la jugada { $number }</move>.

review-place = Jugada { $number } de { $moves }.
review-end = Fin.
review-winning = Una jugada ganadora.
review-hopeless = No había ninguna jugada mejor.
review-unpunished = Un error que no tuvo castigo.
review-slip = Un error.
review-gave-away = Esta jugada regaló la partida.
review-would-have-won = Se habría ganado quitando { $moves }.
review-would-have-counted = Se habría ganado contando hasta { $totals }.
review-next = Jugada siguiente
review-previous = Jugada anterior
review-retry = Probar otra vez desde aquí
review-retry-note = Probar otra vez es práctica y no cuenta en el marcador.
review-retry-replaces = Sustituye a tu partida en curso.
review-mistake-heading = Cómo se habría ganado
review-stood-heading = Cómo iba la partida

chart-heading = Quién iba ganando
chart-side = { $who ->
    [you] Tú
    [computer] Máquina
    [friend] Rival
    [first] Jugador 1
   *[second] Jugador 2
}
chart-steady = { $who ->
    [you] La ventaja fue tuya de principio a fin.
    [computer] La ventaja fue de la máquina de principio a fin.
    [friend] La ventaja fue de tu rival de principio a fin.
    [first] La ventaja fue del jugador 1 de principio a fin.
   *[second] La ventaja fue del jugador 2 de principio a fin.
}
chart-changing = { $who ->
    [you] Al principio, la ventaja era tuya. Pasó a ser { $changes }.
    [computer] Al principio, la ventaja era de la máquina. Pasó a ser { $changes }.
    [friend] Al principio, la ventaja era de tu rival. Pasó a ser { $changes }.
    [first] Al principio, la ventaja era del jugador 1. Pasó a ser { $changes }.
   *[second] Al principio, la ventaja era del jugador 2. Pasó a ser { $changes }.
}
chart-change = { $who ->
    [you] tuya tras la jugada { $number }
    [computer] de la máquina tras la jugada { $number }
    [friend] de tu rival tras la jugada { $number }
    [first] del jugador 1 tras la jugada { $number }
   *[second] del jugador 2 tras la jugada { $number }
}
