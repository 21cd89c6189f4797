analysis-heading = Análisis
analysis-description = Mira quién gana en esta posición del Nim, y cómo.
analysis-preview = Análisis de Nim
analysis-of = Análisis de { $rows }
analysis-of-preview = Análisis de { $rows } en el Nim
analysis-many-rows = { $count } filas
analysis-verdict = { $wins ->
    [yes] Quien tiene el turno gana.
   *[no] Quien tiene el turno pierde.
}
analysis-ended = { $misere ->
    [yes] Perdió quien quitó el último palillo.
   *[no] Ganó quien quitó el último palillo.
}
analysis-thousands = { $count ->
    [1] ¿Querías escribir un solo número grande? <other>Leerlo como una fila de { $rows }</other>.
   *[other] ¿Querías escribir números grandes? <other>Leerlo como filas de { $rows }</other>.
}
analysis-how = Elige una jugada para ver qué pasa después.
analysis-too-big = Esta posición es demasiado grande para dibujarla. Elige abajo una jugada para ver qué pasa después.
analysis-play = Jugar desde aquí
analysis-back = Volver al principio
analysis-best = Las mejores jugadas
analysis-wait = Para alargar la partida, haz la jugada más pequeña que puedas. <move>{ $offered }</move>.
analysis-length = { $moves ->
    [one] Si quien gana intenta acortarla y quien pierde intenta alargarla, la partida dura { $moves } jugada.
   *[other] Si quien gana intenta acortarla y quien pierde intenta alargarla, la partida dura { NUMBER($moves) } jugadas.
}
analysis-if-normal = { $wins ->
    [yes] Con la regla «la última jugada gana», gana quien tiene el turno.
   *[no] Con la regla «la última jugada gana», pierde quien tiene el turno.
}
analysis-if-misere = { $wins ->
    [yes] Con la regla «la última jugada pierde» (misère), gana quien tiene el turno.
   *[no] Con la regla «la última jugada pierde» (misère), pierde quien tiene el turno.
}
analysis-switch = Probar la otra regla
analysis-json = En JSON
analysis-another = Otra posición
analysis-rows-help = Hasta 64 filas, por ejemplo: 3, 5, 7. Cada fila puede tener hasta un millón de millones de palillos. Escribe los números grandes sin puntos, comas ni espacios.
analysis-submit = Analizar
