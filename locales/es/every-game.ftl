track-every-game = Todo juego es un Nim
every-game-lead = Seis lecciones a partir de unos 14 años. Conocerás dos juegos nuevos y descubrirás por qué también se ganan con la regla del Nim. Conviene haber hecho antes «Escríbelo».
every-game-play = Otros juegos: Kayles y la reina

queen-found-safe = Sí, { $square } es segura: desde ella, ninguna jugada llega a otra casilla segura.

sum-tried = «{ $move }» pierde.
sum-leaves = Deja { $working }, que no es 0.
sum-leaves-values = { $equal ->
    [yes] Así los valores quedan iguales: { $values }.
   *[no] Deja los valores { $values }, que no son iguales.
}
sum-answer = La máquina responde «{ $move }».
sum-answer-zero = Así te deja { $working }.
wrong-starter-queen = { $safe ->
    [yes] Desde esta casilla, ninguna jugada llega a una segura, así que ella misma es segura. Quien empieza pierde. Elige otra vez.
   *[no] La máquina empezaría llevando la reina a una casilla segura. Elige otra vez.
}
wrong-starter-sum = { $zero ->
    [yes] Los valores dan { $working }, así que quien empieza pierde. Elige otra vez.
   *[no] Los valores dan { $working }. No es 0, así que la máquina empezaría dejándolo en 0. Elige otra vez.
}
wrong-value-reached = El valor no puede ser { $value }, porque «{ $move }» llega a { $value }.
wrong-value-large = Ninguna jugada llega a { $value }, pero también falta un número menor.

value-question = ¿Cuál es su valor?
value-right = En una jugada se llega a { $values }. El menor número que falta es { $value }.
value-after = { $move } → { $working }
run-value = { $pins ->
    [one] Un bloque de { $pins } bolo: valor { $value }.
   *[other] Un bloque de { $pins } bolos: valor { $value }.
}
row-value = El valor de una fila es su número de palillos.

queen-intro = Por turnos, se mueve la reina cualquier distancia hacia la izquierda, hacia abajo o en diagonal hacia la esquina. Gana quien la lleva a la esquina. Cada casilla se nombra por sus pasos a la derecha y hacia arriba, así que la esquina es (0, 0).
queen-prompt-1 = ¿Puedes ganar en una jugada?
queen-prompt-2 = La máquina tuvo que moverla desde (2, 1), y cualquier jugada desde ahí te deja ganar. ¿Cómo?
queen-prompt-3 = Una casilla es segura si, al llevar la reina allí, puedes asegurarte la victoria. La esquina es segura, y cada casilla desde la que se llega a ella está tachada con una cruz. Lleva la reina a una casilla desde la que solo se llegue a cruces.
queen-idea = La esquina es segura. Una casilla desde la que se llega a una segura no lo es, así que táchala. Desde (2, 1) y (1, 2), todas las jugadas caen en una cruz. Por eso también son seguras.

safe-squares-title = Casillas seguras
safe-squares-intro = Sigue pensando hacia atrás. Las casillas seguras que ya conoces están marcadas, y cada casilla desde la que se llega a una de ellas está tachada. Una casilla desde la que solo se llega a cruces también es segura.
safe-squares-prompt-1 = ¿Qué casilla al alcance de la reina no tiene cruz?
safe-squares-prompt-2 = Ahora (3, 5) también está marcada. ¿Dónde está la siguiente casilla segura?
safe-squares-prompt-3 = ¿Puede la reina llegar desde aquí a una casilla segura?
safe-squares-idea = Desde una casilla segura, ninguna jugada llega a otra segura. Desde cualquier otra casilla, alguna sí llega. Así que quien gana siempre mueve a una casilla segura, igual que quien gana al Nim siempre deja las filas en equilibrio.

values-title = Valores
values-intro = Para jugar a dos juegos a la vez, no basta con «segura o no». Así que dale a cada casilla un número, llamado valor. La esquina tiene el 0. Para cualquier otra casilla, anota los valores a los que se llega en una jugada. Su valor es el menor número que falte, contando desde 0.
values-prompt-1 = Desde las dos casillas pegadas a la esquina solo se llega al 0, así que su valor es 1. ¿A qué valores puede llegar la reina?
values-prompt-2 = ¿Puede llegar a un 0?
values-prompt-3 = El valor no tiene por qué ser mayor que los demás. Cuenta desde 0.
values-prompt-4 = Mira a la izquierda, hacia abajo y en diagonal. ¿Cuál es el primer número que falta?
values-prompt-5 = La misma regla sirve para los palillos. Una fila vacía tiene valor 0, una fila de 1 tiene valor 1 y una fila de 2 tiene valor 2.
values-idea = Un valor es el menor número al que no llega ninguna jugada. Las casillas seguras son las de valor 0. Desde el valor 3 puedes llegar a 0, 1 y 2, pero nunca a 3. Con una fila de 3 palillos pasa lo mismo, así que el valor de una fila es su número de palillos.

like-a-row-title = Como una fila de 3
like-a-row-intro = Dos juegos, uno al lado del otro, forman una suma, y cada uno es una parte de ella. En cada turno, juega en una sola parte. Gana la última jugada de todas. Verás que la reina, en una casilla de valor 3, se comporta como una fila de 3 palillos.
like-a-row-prompt-1 = La reina empezó en (4, 2), de valor 3, junto a una fila de 3. La máquina bajó el valor de la reina a 1. ¿Puedes volver a igualar los dos valores?
like-a-row-prompt-2 = La reina empezó otra vez con valor 3. Esta vez la máquina lo subió a 5, algo que no puede pasarle a una fila. ¿Puedes devolverlo a 3?
like-a-row-prompt-3 = Trata a la reina como una fila de 3 y juega al Nim. La tabla separa cada valor en grupos de 4, de 2 y de 1. Tacha las parejas y suma lo que quede: eso es el XOR. Como en el Nim, ganas si lo dejas en 0. ¿Puedes hacer que todas las columnas sean pares?
like-a-row-idea = Una parte de valor 3 se comporta como una fila de 3. Puedes bajarla a 2, 1 o 0. Si tu rival la sube, puedes devolverla a su valor. Así que trata cada parte como una fila, y deja en 0 el XOR de los valores. Cualquier jugada lo cambia, y tú siempre puedes volver a dejarlo en 0, así que la última jugada es tuya. Para hallar 5 XOR 3, escríbelos como 4 + 1 y 2 + 1. Los unos forman pareja, y queda 4 + 2 = 6.

pins-title = Bolos
pins-intro = Este juego se llama Kayles. Derriba un bolo, o dos que se toquen. Los bolos que se tocan forman un bloque. Una jugada en medio rompe el bloque en dos, y eso forma una suma. Una suma también tiene valor: el XOR de los valores de sus partes. Por ejemplo, con filas de 1 y 2, una jugada deja una fila de 2, una fila de 1 o dos filas iguales, que juntas tienen valor 0. El primer número que falta es 3, que es 1 XOR 2.
pins-prompt-1 = Si no quedan bolos, el valor es 0. Un bolo tiene valor 1.
pins-prompt-2 = ¿Puedes romper el bloque en dos partes del mismo valor?
pins-prompt-3 = Debajo del tablero está el valor que deja cada jugada. ¿Cuál es el primer número que falta?
pins-prompt-4 = El bloque de 2 tiene valor 2. ¿Puedes romper el bloque de 5 en dos bloques cuyo XOR sea 2?
pins-idea = Un bloque de bolos se rompe en una suma, así que su valor sale de los XOR de bloques más cortos. Los bloques de 1, 2, 3, 4 y 5 tienen los valores 1, 2, 3, 1 y 4. Un bloque más largo no siempre tiene un valor mayor.

sums-title = Cualquier suma
sums-intro = Aquí tienes sumas que nunca has visto, y tú decides quién empieza. Consulta el valor de cada parte y calcula el XOR: separa los valores en grupos de 4, de 2 y de 1, y tacha las parejas. Si no queda nada, el XOR es 0, y quien empieza pierde.
sums-prompt-1 = ¿Cuáles son los dos valores? ¿Son iguales?
sums-prompt-2 = En cada parte por separado gana quien empieza. ¿Y en las tres juntas?
sums-prompt-3 = Hay cuatro partes, porque un hueco separa los bolos.
sums-idea = Este es el teorema de Sprague–Grundy. Piensa en cualquier juego que siempre termine, no dependa del azar, no tenga nada oculto, dé las mismas jugadas a los dos jugadores y se gane con la última jugada. Cada una de sus posiciones se comporta como una fila con tantos palillos como indica su valor. El valor de una suma de esos juegos es el XOR de sus valores. Así que la regla del Nim los resuelve todos.
