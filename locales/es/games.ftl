games-rule = La última jugada gana
games-last-move = Era la última jugada.
games-kayles = Kayles
games-queen = La reina
games-sum = Una suma de juegos
field-pins = Bolos
field-pins-help = Hasta { $most } en total. «1, 11» es un bolo, un hueco y luego once. Déjalo vacío para jugar sin bolos.
field-queen = Casilla de la reina
field-queen-help = Sus pasos desde la esquina, a la derecha y luego hacia arriba, por ejemplo: 7, 5. Hasta { $most } en cada dirección.

how-sum = En cada turno, juega en una sola parte.
how-pins = Derriba un bolo, o dos que se toquen. El botón para derribar dos está debajo de ellos.
how-queen = Mueve la reina cualquier distancia hacia la izquierda, hacia abajo o en diagonal hacia la esquina.
how-rows = Quita de una fila todos los palillos que quieras.
field-pin = Números de los bolos
field-to = Reina a (derecha, arriba)
field-sticks-to-take = Palillos que quitas
short-move = Jugar

knock-one = Derribar el bolo { $pin }
knock-two = Derribar los bolos { $first } y { $second }
queen-to = Mover la reina a { $square }
knocked-one = { $who ->
    [you] Derribaste el bolo { $pin }.
    [computer] La máquina derribó el bolo { $pin }.
    [friend] Tu rival derribó el bolo { $pin }.
    [class] La clase derribó el bolo { $pin }.
    [teacher] El docente derribó el bolo { $pin }.
    [first] El jugador 1 derribó el bolo { $pin }.
   *[second] El jugador 2 derribó el bolo { $pin }.
}
knocked-two = { $who ->
    [you] Derribaste los bolos { $first } y { $second }.
    [computer] La máquina derribó los bolos { $first } y { $second }.
    [friend] Tu rival derribó los bolos { $first } y { $second }.
    [class] La clase derribó los bolos { $first } y { $second }.
    [teacher] El docente derribó los bolos { $first } y { $second }.
    [first] El jugador 1 derribó los bolos { $first } y { $second }.
   *[second] El jugador 2 derribó los bolos { $first } y { $second }.
}
queen-moved = { $who ->
    [you] Moviste la reina a { $square }.
    [computer] La máquina movió la reina a { $square }.
    [friend] Tu rival movió la reina a { $square }.
    [class] La clase movió la reina a { $square }.
    [teacher] El docente movió la reina a { $square }.
    [first] El jugador 1 movió la reina a { $square }.
   *[second] El jugador 2 movió la reina a { $square }.
}
key-move = { $who ->
    [you] Tu jugada
    [computer] Jugada de la máquina
    [friend] Jugada de tu rival
    [class] Jugada de la clase
    [teacher] Jugada del docente
    [first] Jugada del jugador 1
   *[second] Jugada del jugador 2
}
key-played = Jugada hecha
key-safe-square = Segura
pins-stand = { $count ->
    [0] No queda ningún bolo en pie.
    [1] Queda en pie el bolo { $pins }.
   *[other] Quedan en pie los bolos { $pins }.
}
queen-at = La reina está en { $square }.
queen-board = El tablero de la reina. Las columnas son los pasos a la derecha, y las filas, los pasos hacia arriba.
square-value = valor
square-safe = segura
square-crossed = tachada
squares-marked = Marcadas como seguras: { $squares }.

part-pin = Bolo { $pin }
part-pins = Bolos { $first } a { $last }
part-queen = Reina en { $square }
part-value = { $part }: valor { $value }.
part-mex = { $part }: en una jugada se llega { $count ->
    [one] al valor
   *[other] a los valores
} { $values }, así que el valor es { $value }.
sum-xor = En conjunto: { $working }.
sum-verdict = { $wins ->
    [yes] No es 0, así que quien tiene el turno puede ganar dejándolo en 0.
   *[no] Es 0, así que quien tiene el turno pierde, salvo que su rival se equivoque.
}
sum-change = La jugada cambia el valor: pasa de { $before } a { $working }.
sum-whole = El conjunto queda en { $working }.
sum-wins-by = Esta jugada gana: { $move }.
sum-would-have-won = Esta jugada habría ganado: { $move }.
sum-more-moves = Jugadas ganadoras en total: { $count }.
values-definition = A cada posición le damos un número, que llamamos su valor. Si no quedan jugadas, es 0. Si quedan, anotamos los valores a los que llega una jugada y tomamos el menor número que falta, contando desde 0.
values-parts = La reina, cada fila y cada bloque de bolos que se tocan son partes distintas, cada una con su propio valor.
values-safe = Las casillas seguras son las de valor 0.
values-xor = El valor de varias partes juntas se llama su XOR. Para hallar el XOR, separa cada valor en grupos de 1, 2, 4, 8, etc. Suma los tamaños que aparecen un número impar de veces.
values-table = Valores
values-part = Parte

queen-table-title = El tablero de la reina
queen-table-task = La reina se mueve cualquier distancia hacia la izquierda, hacia abajo o en diagonal hacia la esquina inferior izquierda. Gana quien la lleva a esa esquina. Rodea la esquina con un círculo y tacha con una cruz cada casilla desde la que se llega a ella en una jugada. Luego rodea cada casilla desde la que solo se llega a cruces, y sigue así. Para ir más lejos, escribe 0 en la esquina. En cada una de las demás casillas, escribe el menor número, contando desde 0, que no esté en ninguna casilla a la que se llegue desde ella.
queen-table-key = Cada casilla muestra su valor. Las casillas seguras, que los estudiantes rodean con un círculo, son las que tienen un 0.

bad-pins = «{ $typed }» no es un conjunto de bolos. Escribe la longitud de cada bloque (por ejemplo: 1, 11), con { $most } bolos en total como máximo.
bad-square = «{ $typed }» no es una casilla. Escribe dos números enteros de 0 a { $most }: los pasos a la derecha y los pasos hacia arriba (por ejemplo: 7, 5).
bad-no-parts = Ese juego no tiene ninguna jugada. Pon algunos bolos, una reina que no esté en la esquina o algunos palillos.
bad-one-part = Escribe una jugada en los campos de una sola parte, o elige una en el tablero.
bad-misere-sum = Con bolos o con la reina, la última jugada siempre gana, porque los valores que resuelven estos juegos no sirven en misère. Cambia la regla, o vacía sus campos.
bad-sticks-only = Lo elegido en «{ $field }» solo sirve si hay únicamente palillos. Cámbialo, o vacía los campos de los bolos y la reina.
illegal-part = Este juego no tiene esa parte. Elige una jugada en el tablero.
illegal-pin = El bolo { $pin } no está en pie. Elige uno que sí lo esté.
illegal-pins = Derriba un bolo, o dos que se toquen, por ejemplo: 6 7.
illegal-square = La reina no puede llegar ahí desde { $square }. Se mueve hacia la izquierda, hacia abajo o en diagonal hacia la esquina.
