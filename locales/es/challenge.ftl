challenge-of-day = Reto del { $date }
challenge-numbered = Reto { $seed }
challenge-description = ¿Cuántos tableros seguidos puedes ganar contra una máquina que nunca falla?
challenge-place = Tablero { $number }
challenge-board = Tablero { $number }. { $rules }.
challenge-cleared = { $boards ->
    [one] Llevas { $boards } tablero superado.
   *[other] Llevas { $boards } tableros superados.
}
challenge-ended = { $boards ->
    [0] Tu intento terminó.
    [one] Tu intento terminó con { $boards } tablero superado.
   *[other] Tu intento terminó con { $boards } tableros superados.
}
challenge-wrong-starter = { $first ->
    [yes] Tenías que dejar empezar a la máquina.
   *[no] Tenías que empezar tú.
}
challenge-passed = ¡Ya sabes ganarle a Perfecto!
challenge-next = Siguiente tablero
challenge-fresh = Empezar otro intento

challenge-heading = Tu intento
challenge-how = Elige quién empieza y gánale a Perfecto sin pistas y sin deshacer. Cada tablero es más difícil, y si pierdes uno se acaba el intento.
challenge-aim = ¿Puedes superar { $boards }?
challenge-so-far = Tableros superados
challenge-best = Mejor intento
challenge-days = Días seguidos
challenge-today = Reto de hoy
challenge-opens-in = { $hours ->
    [one] El próximo reto empieza en { $hours } hora como mucho.
   *[other] El próximo reto empieza en unas { $hours } horas.
}
challenge-carry-on = Seguir con tu otro intento
challenge-share = Comparte tu resultado
challenge-share-note = Copia esto y envíaselo a alguien. Tendrá los mismos tableros, y no le das ninguna pista.
challenge-result = { $boards ->
    [one] Nim · { $name }: superé { $boards } tablero. ¿Puedes mejorarlo?
   *[other] Nim · { $name }: superé { $boards } tableros. ¿Puedes mejorarlo?
}
