challenge-of-day = Reto del { $date }
challenge-numbered = Reto { $seed }
challenge-on-one-row = { $name } (una fila, hasta { $limit })
challenge-description = ¿Cuántos tableros seguidos puedes ganarle a una máquina que nunca se equivoca?
challenge-place = Tablero { $number }
challenge-board = Tablero { $number }. { $rules }.
challenge-cleared = { $boards ->
    [one] Llevas { $boards } tablero ganado.
   *[other] Llevas { $boards } tableros ganados.
}
challenge-ended = { $boards ->
    [0] Se acabó tu intento.
    [one] Se acabó tu intento. ¡Ganaste { $boards } tablero!
   *[other] Se acabó tu intento. ¡Ganaste { $boards } tableros!
}
challenge-score = { $boards ->
    [one] ¡{ $boards } tablero ganado!
   *[other] ¡{ $boards } tableros ganados!
}
challenge-wrong-starter = { $first ->
    [yes] Tenías que dejar empezar a la máquina.
   *[no] Tenías que empezar tú.
}
challenge-passed = ¡Ya sabes ganarle a Perfecto!
challenge-next = Siguiente tablero
challenge-fresh = Empezar otro intento

challenge-heading = Tu intento
challenge-how = Elige quién empieza y gánale a la máquina. Ella nunca se equivoca, y tú no tienes pistas. Cada tablero es más difícil que el anterior. Si pierdes uno, se acaba tu intento.
challenge-aim = ¿Puedes ganar { $boards }?
challenge-so-far = Tableros ganados
challenge-best = Mejor intento
challenge-days = Racha
challenge-days-note = Tu racha cuenta los retos diarios que empiezas. Se termina si pasas 48 horas sin empezar ninguno.
challenge-today = Reto de hoy
challenge-one-row = Un reto con una sola fila
challenge-opens-in = { $hours ->
    [one] El próximo reto empieza en { $hours } hora como mucho.
   *[other] El próximo reto empieza en unas { $hours } horas.
}
challenge-carry-on = Seguir con tu otro intento
challenge-share = Comparte tu resultado
challenge-share-note = Copia esto y envíaselo a alguien. Tendrá los mismos tableros, pero no verá tus jugadas.
challenge-result = { $boards ->
    [one] Nim · { $name }: gané { $boards } tablero. ¿Puedes superarme?
   *[other] Nim · { $name }: gané { $boards } tableros. ¿Puedes superarme?
}
