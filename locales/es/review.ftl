review-heading = Repaso
review-none-heading = Aún no hay nada que repasar
review-none = Todavía no has terminado ninguna partida. Cuando termines una, aquí verás en qué momento se ganó o se perdió.
review-none-go = Ir al tablero
review-replaced = Después de esa partida terminaste otra. Este es el repaso de la más reciente.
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
    [you] Con este comienzo no podías ganar sin un error del otro jugador. No fue culpa de ninguna jugada.
    [computer] Con este comienzo la máquina no podía ganar sin un error del otro jugador. No fue culpa de ninguna jugada.
    [friend] Con este comienzo tu rival no podía ganar sin un error del otro jugador. No fue culpa de ninguna jugada.
    [first] Con este comienzo el jugador 1 no podía ganar sin un error del otro jugador. No fue culpa de ninguna jugada.
   *[second] Con este comienzo el jugador 2 no podía ganar sin un error del otro jugador. No fue culpa de ninguna jugada.
}
review-decisive = La jugada { $number } fue el error que decidió la partida.
review-show = <move>Ver la jugada { $number }</move>.

review-place = Jugada { $number } de { $moves }.
review-end = Fin.
review-winning = Una jugada ganadora.
review-hopeless = No había ninguna jugada mejor.
review-unpunished = Un error, pero la jugada siguiente no lo aprovechó.
review-slip = Un error.
review-gave-away = Este error decidió la partida.
review-would-have-won = Se habría ganado quitando { $moves }.
review-would-have-counted = Contar hasta { $totals } era una jugada ganadora.
review-next = Jugada siguiente
review-previous = Jugada anterior
review-retry = Probar otra vez desde aquí
review-retry-note = Es solo para practicar, y no cambia tu marcador.
review-mistake-heading = Cómo se habría ganado

chart-heading = Quién iba ganando
chart-side = { $who ->
    [you] Tú
    [computer] Máquina
    [friend] Rival
    [first] Jugador 1
   *[second] Jugador 2
}
chart-steady = { $who ->
    [you] Fuiste ganando de principio a fin.
    [computer] La máquina fue ganando de principio a fin.
    [friend] Tu rival fue ganando de principio a fin.
    [first] El jugador 1 fue ganando de principio a fin.
   *[second] El jugador 2 fue ganando de principio a fin.
}
chart-changing = { $who ->
    [you] Podías ganar desde el principio. La ventaja pasó a ser { $changes }.
    [computer] La máquina podía ganar desde el principio. La ventaja pasó a ser { $changes }.
    [friend] Tu rival podía ganar desde el principio. La ventaja pasó a ser { $changes }.
    [first] El jugador 1 podía ganar desde el principio. La ventaja pasó a ser { $changes }.
   *[second] El jugador 2 podía ganar desde el principio. La ventaja pasó a ser { $changes }.
}
chart-change = { $who ->
    [you] tuya tras la jugada { $number }
    [computer] de la máquina tras la jugada { $number }
    [friend] de tu rival tras la jugada { $number }
    [first] del jugador 1 tras la jugada { $number }
   *[second] del jugador 2 tras la jugada { $number }
}
