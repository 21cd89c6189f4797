roster-heading = Resultados
roster-stuck = { $count ->
    [0] Nadie está en apuros.
    [1] El número { $numbers } está en apuros.
   *[other] Los números { $numbers } están en apuros.
}
stuck-same-board = El mismo tablero sale mal una y otra vez.
stuck-misses = Muchas de las últimas respuestas fueron incorrectas.
stuck-hints = Muchas de las últimas jugadas necesitaron una pista.
roster-not-started = { $count ->
    [1] El número { $numbers } no ha empezado.
   *[other] Los números { $numbers } no han empezado.
}
roster-quiet = { $count ->
    [1] El número { $numbers } lleva más de { $minutes } minutos sin hacer nada.
   *[other] Los números { $numbers } llevan más de { $minutes } minutos sin hacer nada.
}
roster-too-early = { $count ->
    [1] Aún no se sabe si el número { $numbers } está en apuros.
   *[other] Aún no se sabe si los números { $numbers } están en apuros.
}
roster-damaged = { $count ->
    [1] No se pudo leer una parte de los resultados del número { $numbers }.
   *[other] No se pudo leer una parte de los resultados de los números { $numbers }.
}
roster-number = Número
roster-state = Cómo va
roster-found = Jugadas ganadoras encontradas
roster-found-of = { $found } de { $chances }
roster-doing = Ahora
roster-outcome = Hasta ahora
roster-lessons = Lecciones
roster-free = (libre)
roster-empty = Aún no ha entrado nadie.
roster-counts = Solo cuenta esta actividad. Una oportunidad es un turno o una pregunta que se puede fallar. Cada respuesta incorrecta o pista es un fallo. Un acierto solo cuenta al primer intento, y solo si la pregunta es nueva. «Lo domina» indica { $latest } preguntas distintas acertadas desde el último fallo, y «En apuros», que falló muchas de las últimas. Elige un número para ver sus errores.
roster-too-small = Esta actividad hace muy pocas preguntas distintas para mostrar quién la entiende. Quien la entiende puede no llegar nunca a «Lo domina».
roster-live = Ver en vivo
roster-download = Descargar en CSV
roster-download-other = ¿Se abrió en una sola columna? Prueba este archivo.
roster-stop = Dejar de mirar

state-idle = Aún no se sabe
state-working = En proceso
state-stuck = En apuros
state-secure = Lo domina
state-absent = Ausente
state-unused = Nadie participó
state-damaged = En parte ilegible

doing-away = No está
doing-not-started = No ha pulsado «Empezar»
doing-else = Haciendo otra cosa
doing-quiet = Nada en más de { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
doing-computer = Jugando contra la máquina
doing-waiting = Esperando rival
doing-no-partner = No tiene pareja
doing-partner = { $over ->
    [yes] Jugó con el número { $number }
   *[no] Jugando con el número { $number }
}
doing-lesson = Lección: { $title }
doing-voting = { $voted ->
    [yes] Ya votó
   *[no] No ha votado
}
doing-finished = Terminó
outcome-games = Ganó { $wins }, perdió { $losses }
outcome-lessons = Completó { $done }, { $flawless } sin errores
outcome-run = Mejor intento: { $boards }

mistake-heading = El error más común: { $pupils ->
    [one] { $pupils } estudiante se equivocó aquí
   *[other] { $pupils } estudiantes se equivocaron aquí
}
mistake-project = Mostrar en el proyector
mistake-note = La clase puede votar la jugada. La actividad sigue, y estos votos no cuentan en los resultados.
mistake-which-move = ¿Qué jugada gana?
mistake-said = Respondió: { $replies }.
mistake-hint = Miró la pista
mistake-right = Una respuesta correcta: { $reply }.

earlier-heading = Actividades anteriores
earlier-absent = { $count ->
    [0] Participó toda la clase.
    [1] El número { $numbers } faltó o no hizo nada en esta actividad.
   *[other] Los números { $numbers } faltaron o no hicieron nada en esta actividad.
}
earlier-unused = Nadie hizo esta actividad en un dispositivo, así que nadie figura como ausente.
class-set = Asignada { $ago }
ago-minutes = { $minutes ->
    [0] ahora mismo
    [one] hace { $minutes } minuto
   *[other] hace { $minutes } minutos
}
ago-hours = { $hours ->
    [one] hace { $hours } hora
   *[other] hace { $hours } horas
}
ago-days = { $days ->
    [one] hace { $days } día
   *[other] hace { $days } días
}

csv-set-at = Fecha de asignación (UTC)
csv-chances = Oportunidades
csv-wins = Partidas ganadas en esta actividad
csv-losses = Partidas perdidas en esta actividad
csv-lessons = Lecciones en esta actividad
csv-flawless = Lecciones sin errores
csv-best = Mejor intento en esta actividad
csv-note = Las columnas 2 a 5 son totales desde que entró e incluyen las partidas que eligió el estudiante

number-mistakes = Últimos errores
number-lesson-done = { $mistake ->
    [yes] Hecha, con algún error
   *[no] Hecha sin errores
}
number-games = Partidas recientes
number-no-games = Este número aún no ha terminado ninguna partida.
number-games-note = Cada una se abre en el repaso, donde el jugador 1 es el número { $number }.
number-result = { $won ->
    [yes] Ganó
   *[no] Perdió
}
rival-computer = Contra la máquina
rival-own = Una partida por su cuenta
rival-number = Contra el número { $number }
number-totals = En total, incluso fuera de tus actividades: partidas ganadas, { $wins }; perdidas, { $losses }; lecciones, { $lessons }; mejor intento, { $best }.
number-clear-question = ¿Borrar todos los resultados del número { $number }?
number-clear-note = Esto libera el número y borra sus partidas, sus lecciones y sus resultados en todas las actividades. No se puede deshacer.
number-clear = Sí, borrar los resultados del número { $number }
number-devices = Dispositivos del estudiante
number-device = Un dispositivo, último uso: { $ago }
number-unlink = Desconectar estos dispositivos
number-mix-up = ¿Otra persona usó este número?
number-sittings = Elige su trabajo y escribe su número correcto
number-move = Pasarlo a ese número
number-swap = Cambiarlo por el trabajo hecho con ese número a la misma hora
number-moved = El trabajo está ahora en este número. El equipo de su estudiante también pasa a este número, salvo que otro equipo lo tenga: entonces se le pregunta quién es. Para deshacerlo, pasa o cambia el trabajo otra vez desde aquí.
