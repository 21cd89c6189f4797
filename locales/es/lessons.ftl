learn-title = Aprender
learn-preview = Aprende a ganar al Nim
learn-description = Lecciones cortas: empiezas con una fila de palillos y terminas ganándole a una máquina que nunca se equivoca.
learn-heading = Aprende a ganar
learn-lead = El Nim tiene un truco, y tú puedes descubrirlo. Con él podrás ganarle a Perfecto, el nivel más difícil de la máquina. Si te equivocas, ves por qué y pruebas otra vez.
learn-start = Empezar la primera lección
learn-start-with = Empezar: { $title }
learn-lessons-done = Lecciones hechas: { $done } de { $lessons }
learn-carry-on = Continuar: { $title }
learn-final = Prueba final: el reto
learn-final-best = Mejor intento: { $best } de { $boards }
learn-any-order = Puedes hacer las lecciones en el orden que quieras. No cambian tu partida ni tu marcador.
learn-unstarted = { $positions ->
    [one] { $positions } tablero
   *[other] { $positions } tableros
}
learn-started = Ganados: { $won } de { $positions }
learn-done = Hecha

lesson-title = Lección { $number }: { $title }
lesson-preview = Lección { $number } de Nim: { $title }
lesson-place = Lección { $number } de { $lessons }
lesson-terms = { $rules }. La máquina juega lo mejor posible.
lesson-who-starts = ¿Quién debe empezar?
choose-you = Empiezo yo
choose-computer = Empieza la máquina
lesson-next = Siguiente lección: { $title }
lesson-idea-heading = La idea
lesson-idea-below = Lee la idea debajo del tablero.
lesson-table-heading = La tabla
lesson-steps-heading = Esta lección
lesson-step = { $won ->
    [yes] Tablero { $number }, ganado
   *[no] Tablero { $number }
}
lesson-stuck = ¿No te sale? Lee la idea
lesson-all = Todas las lecciones
lesson-unpaired = No todos los grupos tienen pareja: mira los de { $sizes }.

picture-yours = 1. Después de tu jugada
picture-theirs = 2. La máquina responde
lesson-go-back = Volvamos atrás.
lesson-try-again = Prueba otra jugada.
wrong-last = Si quitas { $take }, te llevas el último palillo y pierdes.
wrong-move = Si quitas { $take } de la fila { $row }, pierdes. La máquina quita { $reply } de la fila { $reply-row }.
wrong-binary = Cuenta los grupos de cada tamaño por separado. En el dibujo 1 sale impar con los de { $sizes }. En el dibujo 2 sale par con todos los tamaños.
wrong-groups = En el dibujo 1, no todos los grupos tienen pareja: mira los de { $sizes }. En el dibujo 2, todos la tienen.
wrong-row = { $then ->
    [0] Si quitas { $take }, pierdes. Dejas { $left }, y la máquina quita { $reply } y gana.
   *[other] Si quitas { $take }, pierdes. Dejas { $left }. La máquina quita { $reply } y deja { $then }, una trampa para ti.
}
wrong-count = { $ends ->
    [yes] Si cuentas hasta { $total }, pierdes. La máquina sigue hasta { $reply } y gana.
   *[no] Si cuentas hasta { $total }, pierdes. La máquina sigue hasta { $reply }, una trampa para ti.
}
wrong-starter = { $you ->
    [yes] El { $sticks } es una trampa, y quien empieza cae en ella. Elige otra vez.
   *[no] El { $sticks } no es una trampa. Si empieza la máquina, te dejará una. Elige otra vez.
}
wrong-first = Todos los grupos ya tienen pareja. Quien empieza tiene que romper alguna, y pierde. Elige otra vez.
wrong-second = No todos los grupos tienen pareja: mira los de { $sizes }. Si empieza la máquina, puede dejarlos todos con pareja y ganar. Elige otra vez.
remind-ahead = ¿Qué podría hacer después la máquina?
remind-groups = ¿Puedes hacer que todos los grupos tengan pareja?
remind-columns = ¿Puedes hacer que todas las columnas sean pares?
remind-trap = ¿Puedes dejar una trampa?

worked-heading = Una jugada, paso a paso
worked-other-rows = Este ejemplo tiene filas de 1, 4 y 6. Tu tablero es distinto.
worked-look = 1. Mira los grupos. Los de 4 forman pareja. El de 2 y el de 1 no tienen pareja.
worked-cover = 2. El de 2 es el grupo más grande sin pareja. Tapa su fila.
worked-need = 3. Ahora quedan sin pareja un grupo de 4 y uno de 1. Así que la fila tapada necesita uno de 4 y uno de 1.
worked-take = 4. Necesita 5 palillos y tiene 6. Así que quita 1. ¡Ahora todos los grupos tienen pareja!

one-row-title = Una fila
one-row-intro = Quita de una fila todos los palillos que quieras. Gana quien quita el último. Cuando eliges un palillo, quitas ese y todos los de su derecha.
one-row-prompt-1 = ¿Puedes ganar en una sola jugada?
one-row-prompt-2 = ¡Cuidado! ¿Puedes evitar que la máquina quite el último palillo?
one-row-idea = Si queda una sola fila, quien juega después la quita entera y gana. Así que nunca dejes una sola fila.

two-rows-title = Dos filas
two-rows-intro = Te conviene dejar dos filas de 1. La máquina tiene que quitar una, y tú quitas la otra. ¿Qué te conviene dejar si las filas son más largas?
two-rows-prompt-1 = Las filas eran iguales. ¿Puedes dejarlas iguales otra vez?
two-rows-prompt-2 = Una fila es más larga. ¿Qué puedes hacer?
two-rows-idea = Deja las dos filas iguales. Después, copia a la máquina. Lo que ella quite de una fila, quítalo tú de la otra. El último palillo será tuyo.

pairs-title = Más filas
pairs-intro = Dos filas iguales forman una pareja. Busca parejas antes de jugar.
pairs-prompt-1 = ¿Qué fila no tiene pareja?
pairs-prompt-2 = ¿Puedes hacer que todas las filas tengan pareja?
pairs-idea = Deja solo parejas. Cuando la máquina quite de una fila, quita tú lo mismo de su pareja. Ganarás siempre.

three-rows-title = Tres filas distintas
three-rows-intro = A veces ninguna jugada deja solo parejas. Pero hay otra cosa que te conviene dejar: filas de 1, 2 y 3.
three-rows-prompt-1 = La máquina tuvo que empezar con 1, 2 y 3. ¿Puedes dejar ahora una pareja?
three-rows-prompt-2 = Ninguna jugada deja solo parejas. ¿Qué otra cosa podrías dejar?
three-rows-idea = Las filas de 1, 2 y 3 son una trampa. Quite lo que quite la máquina, tú puedes dejar una pareja. La próxima lección explica por qué.

groups-title = Grupos de 4, de 2 y de 1
groups-intro = Ahora cada fila está separada en grupos. Primero va uno de 4, si cabe. Luego uno de 2, si cabe. Luego uno de 1. Cada grupo tiene su propio botón, que quita solo ese grupo. Dos grupos del mismo tamaño forman una pareja.
groups-prompt-1 = Un grupo no tiene pareja. Quita ese grupo entero.
groups-prompt-2 = Cuenta los grupos de 4, los de 2 y los de 1. ¿Cuál no tiene pareja?
groups-idea = En las filas de 1, 2 y 3, los grupos de 1 forman pareja, y los de 2 también. Ese es el truco del Nim. Juega para que todos los grupos tengan pareja. Entonces decimos que las filas están en equilibrio. Cualquier jugada rompe el equilibrio, y tú siempre puedes recuperarlo.

balance-title = Romper un grupo
balance-intro = A veces hay que romper un grupo. Los palillos que quedan en su fila forman grupos nuevos. Las rayitas marcan cada tamaño en el que queda un grupo sin pareja.
balance-prompt-1 = Tapa la fila 3 con la mano. ¿Qué grupos de las otras filas no tienen pareja?
balance-prompt-2 = Aquí hay más de una jugada que gana. Encuentra una.
balance-idea = Busca el tamaño más grande en el que queda un grupo sin pareja. Tapa una fila que tenga un grupo de ese tamaño. Mira qué grupos de las otras filas quedan sin pareja. En la fila tapada, deja solo grupos iguales a esos.

cover-title = Tapa una fila
cover-intro = En tu primera jugada no sirve quitar un grupo entero. Tampoco sirve dejar dos filas iguales. Tapa una fila con la mano y piensa cuántos palillos debe tener.
cover-prompt-1 = Tapa la fila 1. ¿Qué grupo de las otras filas no tiene pareja?
cover-prompt-2 = Todas las filas tienen un grupo de 4, así que tapa la que quieras. ¿Cuántos palillos debe tener?
cover-idea = Busca el tamaño más grande en el que queda un grupo sin pareja. Tapa una fila que tenga un grupo de ese tamaño. Ahora mira solo las otras filas, y suma los palillos de los grupos que quedan sin pareja. Deja esa cantidad de palillos en la fila tapada.

eights-title = Filas largas
eights-intro = Una fila larga empieza con un grupo de 8. Luego vienen los de 4, 2 y 1, como antes. Esta vez no hay rayitas. Busca tú las parejas.
eights-prompt-1 = El grupo de 8 no tiene pareja. Tapa su fila. ¿Cuántos palillos debe tener esa fila?
eights-prompt-2 = ¿Tienen pareja los grupos de 8? ¿Cuál es el grupo más grande que no la tiene?
eights-idea = Cada tamaño es el doble del anterior: 1, 2, 4, 8, 16. Forma siempre primero el grupo más grande que quepa. Luego pon las filas en equilibrio, igual que antes.

binary-title = Escríbelo
binary-intro = La tabla muestra los grupos. Lleva un 1 si la fila tiene un grupo de ese tamaño, y un 0 si no lo tiene. Una columna es par cuando todos sus unos tienen pareja.
binary-prompt-1 = ¿Puedes hacer que todas las columnas sean pares?
binary-prompt-2 = Busca la columna impar. Luego busca una fila que tenga un 1 en ella.
binary-idea = Una fila de 5 se escribe 101: un grupo de 4, ninguno de 2 y uno de 1. Esta forma de escribir números se llama sistema binario. Suma los tamaños de las columnas impares y tendrás la suma nim. Si las filas están en equilibrio, la suma nim es 0.

first-or-second-title = ¿Empezar o esperar?
first-or-second-intro = Esta vez tú decides quién empieza. Si eliges bien, siempre puedes ganar. Mira los grupos antes de elegir.
first-or-second-prompt-1 = ¿Tienen pareja todos los grupos?
first-or-second-prompt-2 = ¿Están estas filas en equilibrio?
first-or-second-prompt-3 = Mira los grupos de 8. Luego mira los de 1.
first-or-second-idea = Si las filas están en equilibrio, deja que empiece la máquina. Si no, empieza tú y ponlas en equilibrio.

misere-title = Cuando el último palillo pierde
misere-intro = ¡Ahora pierde quien quita el último palillo! Esta regla se llama misère (se dice «miser»). El equilibrio sigue sirviendo hasta casi el final.
misere-prompt-1 = ¿Cómo puedes obligar a la máquina a quitar el último palillo?
misere-prompt-2 = Empieza por buscar el equilibrio. Después, cuidado con el final.
misere-idea = Pon las filas en equilibrio como siempre, salvo si así van a quedar solo filas de 1. En ese caso, deja un número impar de filas de 1: una, tres o cinco.

marienbad-title = Marienbad
marienbad-intro = Las filas de 1, 3, 5 y 7 son un juego famoso, llamado Marienbad. Ahora los grupos no están dibujados. Imagínalos tú.
marienbad-prompt-1 = Las filas estaban en equilibrio. Vuelve a ponerlas en equilibrio cada vez que te toque.
marienbad-prompt-2 = Juega una vez más. Ahora el último palillo pierde.
marienbad-idea = Las filas de 1, 3, 5 y 7 están en equilibrio, así que quien empieza pierde. Ya conoces todo el truco. ¿Puedes usarlo sin ayuda?

school-lead = Seis lecciones cortas con una sola fila. Solo necesitas saber contar.
school-done = ¡Terminaste las seis lecciones!
school-final = Partida final: gánale a Perfecto contando

trap-title = La trampa del final
trap-intro = Se juega por turnos. Quita 1 o 2 palillos. Gana quien quita el último. Algunos números son trampas: si dejas una trampa, siempre puedes ganar.
trap-prompt-1 = ¿Puedes ganar en una sola jugada?
trap-prompt-2 = La máquina tuvo que empezar con 3. ¿Todavía puedes ganar?
trap-prompt-3 = ¿Puedes dejarle 3 a la máquina?
trap-idea = El 3 es una trampa. Si tu rival quita 1, tú quitas 2. Si tu rival quita 2, tú quitas 1. Así que deja 3 y ganarás.

backwards-title = Piensa hacia atrás
backwards-intro = Ya sabes que el 3 es una trampa. ¿Cómo puedes asegurarte de dejar 3? Busca una trampa más grande.
backwards-prompt-1 = ¿Qué número sale si le sumas 3 a la trampa?
backwards-prompt-2 = Cuenta de 3 en 3. ¿Cuál es la trampa más cercana?
backwards-idea = El 3, el 6 y el 9 son trampas. Deja una de ellas. Después, haz siempre que la jugada de tu rival y la tuya sumen 3.

who-starts-title = Elige quién empieza
who-starts-intro = Las trampas están marcadas. Intenta dejarle una a la máquina. Esta vez tú decides quién empieza.
who-starts-prompt-1 = ¿Es el 9 una trampa?
who-starts-prompt-2 = ¿Es el 13 una trampa?
who-starts-idea = Si la fila es una trampa, deja que empiece tu rival. Si no, empieza tú y déjale una trampa.

new-limit-title = Quita más por turno
new-limit-intro = Ahora puedes quitar más palillos en cada turno. Eso cambia las trampas de lugar. Encuentra las nuevas.
new-limit-prompt-1 = Puedes quitar 1, 2 o 3. ¿Cuál es el número más pequeño que no puedes quitar de una vez?
new-limit-prompt-2 = Puedes quitar 1, 2 o 3. ¿Es el 12 una trampa?
new-limit-prompt-3 = Ahora puedes quitar hasta 4. ¿Es el 13 una trampa?
new-limit-idea = Mira cuántos puedes quitar como máximo y suma 1. Cuenta dando saltos de ese tamaño. Si puedes quitar hasta 3, las trampas son 4, 8 y 12. Si puedes quitar hasta 4, son 5, 10 y 15.

last-loses-title = El último pierde
last-loses-intro = Quita 1, 2 o 3 palillos. ¡Pero ahora pierde quien quita el último!
last-loses-prompt-1 = ¿Cuántos quieres dejar?
last-loses-prompt-2 = El 1 es una trampa. ¿Cuál es la siguiente?
last-loses-prompt-3 = Empieza en 1 y cuenta de 4 en 4. ¿Caes en el 21?
last-loses-idea = Ahora la trampa más pequeña es el 1. Así que hay que sumar 1 a las trampas de antes: 1, 5, 9, 13, 17 y 21.

race-title = Carrera al 100
race-intro = Ahora no hay palillos. Se cuenta por turnos. Gana quien dice el último número. ¡Es el mismo juego!
race-prompt-1 = Puedes sumar 1, 2, 3 o 4. Cuenta hacia atrás desde 23, de 5 en 5. ¿A qué número llegas?
race-prompt-2 = Puedes sumar cualquier número del 1 al 10. Cuenta hacia atrás desde 100, de 11 en 11. ¿A qué número llegas?
race-idea = Piensa desde el final. Para decir 23, primero tienes que decir 18, y antes 13, 8 y 3. Para decir 100, primero tienes que decir 89, y antes 78, y así hasta el 12 y el 1.
