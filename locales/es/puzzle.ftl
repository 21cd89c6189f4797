puzzle-of-day = Acertijo del { $date }
puzzle-numbered = Acertijo { $seed }
puzzle-preview = Nim: { $name }
grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil
puzzle-question = Encuentra la jugada ganadora, o di que no hay ninguna.
puzzle-your-move = Te toca.
puzzle-none = No hay jugada ganadora
puzzle-right = ¡Correcto!
puzzle-wrong = Esta vez no.
puzzle-move-wins = Se gana quitando { $take } de la fila { $row }.
puzzle-move-loses = Se pierde quitando { $take } de la fila { $row }.
puzzle-all-lose = Si tu rival no se equivoca, pierdes con cualquier jugada.
puzzle-one-wins = Hay una forma de ganar.
puzzle-next = Siguiente acertijo
streak-heading = Aciertos
streak = { $streak ->
    [one] <strong>{ $streak }</strong> acierto. Tu récord es { $best }.
   *[other] <strong>{ $streak }</strong> aciertos seguidos. Tu récord es { $best }.
}
streak-repeat = Este acertijo ya lo respondiste. Solo cuenta tu primera respuesta.
streak-first = En cada acertijo solo cuenta tu primera respuesta.
puzzle-more = Más acertijos
puzzle-today = Acertijo de hoy
puzzle-link = Enlace a este acertijo
