theory-title = Teoría
theory-heading = Las matemáticas del Nim
theory-description = La regla para ganar al Nim, por qué funciona y qué cambia cuando el último palillo pierde.
theory-lead = Charles Bouton resolvió el Nim en 1901 con una pequeña suma. Esta página muestra esa suma, explica por qué funciona y la comprueba con una búsqueda automática. Todos los resultados los calculó el programa. Si prefieres descubrir el truco jugando, haz antes las <learn>lecciones</learn>.
contents-name = En esta página
contents-rule = La regla
contents-misere = Misère
contents-search = La búsqueda
contents-famous = Juegos famosos
contents-grundy = Valores de Grundy
contents-picture = El dibujo
contents-range = Tu propio rango
example-play = Jugar { $name }
example-analyse = Analizar { $name }

theory-rule-heading = La regla para ganar
theory-rule = Escribe cada fila en binario. Es decir, sepárala en grupos de 1, 2, 4, etc., sin repetir ningún tamaño. Coloca las filas una debajo de otra. Pon un 1 bajo cada columna que tenga un número impar de unos, y un 0 bajo las demás. Esta operación se llama XOR, y el número que da es la <dfn>suma nim</dfn>.
theory-rule-theorem = Cuando el último palillo gana, quien tiene el turno pierde si la suma nim es 0, y solo en ese caso. Así que deja siempre la suma nim en 0.
theory-worked-heading = Ejemplo resuelto: { $name }
theory-worked = Para poner las filas en equilibrio, calcula el XOR de una fila con la suma nim. Si el resultado es menor que la fila, quita palillos hasta dejarla de ese tamaño.
theory-proof-heading = Por qué funciona
theory-proof-spoils = <strong>Si la suma nim es 0, cualquier jugada la cambia.</strong> Una jugada cambia una sola fila, así que cambia al menos una de sus cifras. La columna de esa cifra era par, y ahora es impar.
theory-proof-restores = <strong>Si la suma nim no es 0, alguna jugada la deja en 0.</strong> Busca la columna impar que esté más a la izquierda, y una fila con un 1 en ella. Cambia la cifra de esa fila en todas las columnas impares. Ahora todas las columnas son pares. Además, la fila es más corta, porque la cifra de más valor que cambió pasó de 1 a 0.
theory-proof-end = Así que, una vez que dejas la suma nim en 0, tu rival nunca podrá hacerlo y tú podrás siempre. El tablero vacío tiene suma nim 0. Por eso serás tú quien lo deje vacío, al quitar el último palillo.

theory-misere-heading = Cuando el último palillo pierde
theory-misere = En misère, el último palillo pierde. Parece que eso debería cambiarlo todo, pero cambia muy poco. Hay dos preguntas distintas.
theory-who-heading = ¿Quién gana?
theory-who-theorem = Gana el mismo jugador que antes, salvo que todas las filas tengan un solo palillo. En ese caso gana el otro.
theory-who = Si todas las filas tienen un palillo, nadie puede elegir, así que al cambiar la regla cambia quién gana. En cualquier otra posición, quien iba ganando sigue dejando la suma nim en 0 hasta que solo una fila tiene más de un palillo. Esa posición nunca tiene suma nim 0, así que llega en el turno de quien va ganando. Entonces deja esa fila con un palillo o con ninguno, y así decide quién quita el último.
theory-which-heading = ¿Qué jugada gana?
theory-which-theorem = Si después de tu jugada va a quedar alguna fila con más de un palillo, deja la suma nim en 0. Si no, deja un número impar de filas de un palillo.
theory-which = Se suele decir: «deja la suma nim en 0 mientras alguna fila tenga dos o más». Ese consejo mira el tablero antes de la jugada, y no después. Por eso usa el XOR una jugada de más.
theory-trap-heading = Dónde falla ese consejo: { $name }
theory-trap-advised = { $wins ->
   *[yes] Una fila tiene dos palillos, así que el consejo deja { $name }, con suma nim 0. Ahí gana tu rival, que quita un palillo y te deja el último.
    [no] Una fila tiene dos palillos, así que el consejo deja { $name }, con suma nim 0. Ahí pierde tu rival.
}
theory-trap-right = { $wins ->
    [yes] La jugada correcta deja { $name }, y ahí gana tu rival.
   *[no] La jugada correcta deja { $name }, y ahí pierde tu rival.
}
theory-advice = La búsqueda de más abajo abarca { NUMBER($positions) } posiciones. En { NUMBER($failures) } de ellas, ese consejo hace perder una partida que se podía ganar.
theory-advice-where = { $all ->
   *[yes] En todos esos casos hay exactamente una fila con más de un palillo.
    [no] En { NUMBER($count) } de esos casos hay exactamente una fila con más de un palillo.
}

theory-search-heading = Comprobarlo con una búsqueda
theory-search = Una demostración puede tener un error, así que este sitio también resolvió el juego por el camino largo, sin usar el XOR. Fue hacia atrás desde el tablero vacío. Una posición es ganadora si alguna jugada lleva a una perdedora, y es perdedora si ninguna lo hace. Después comparó sus resultados con las dos reglas de arriba. El orden de las filas no importa, así que cada conjunto de filas se cuenta una sola vez.
search-name = Resultados de la búsqueda
search-caption = Las reglas frente a una búsqueda completa
search-range = Rango
search-positions = Posiciones
search-xor-wrong = Falla la regla XOR
search-misere-wrong = Falla la regla misère
search-disagree = Quién gana depende de la regla
search-ones = Solo filas de 1
range = { $rows ->
    [one] hasta { $rows } fila de { NUMBER($sticks) }
   *[other] hasta { $rows } filas de { NUMBER($sticks) }
}
theory-columns = La penúltima columna cuenta las posiciones en las que el ganador depende de la regla. La última cuenta aquellas en las que todas las filas tienen un palillo. Los números coinciden, pero podría ser casualidad.
same-sets = { $others ->
    [0] Al compararlos posición por posición, los dos conjuntos son exactamente iguales.
    [one] Los dos conjuntos se diferencian en { $others } posición.
   *[other] Los dos conjuntos se diferencian en { NUMBER($others) } posiciones.
}
theory-columns-end = Así que hay una sola posición de ese tipo por cada número de filas, por muy largas que puedan ser.
theory-totals = Las líneas de la tabla suman { NUMBER($positions) } posiciones, y el ganador depende de la regla en { $disagree } ({ $share }). Pero los rangos se superponen. Hay { NUMBER($distinct) } posiciones distintas, y el ganador depende de la regla en { $distinct-disagree } de ellas ({ $distinct-share }).
percent = { $whole },{ $hundredths }{ "\u00A0" }%

theory-famous-heading = Dos juegos famosos
theory-famous = { $wins ->
    [yes] En <strong>{ $name }</strong> gana quien empieza.
   *[no] En <strong>{ $name }</strong> pierde quien empieza.
}
theory-film = { $wins ->
    [yes] Es el juego que un huésped gana una y otra vez en la película de 1961 <cite>El año pasado en Marienbad</cite>. Allí el último palillo pierde, y con esa regla gana quien empieza.
   *[no] Es el juego que un huésped gana una y otra vez en la película de 1961 <cite>El año pasado en Marienbad</cite>. Allí el último palillo pierde, y con esa regla también pierde quien empieza.
}

theory-grundy-heading = Otros juegos son un Nim disfrazado
theory-grundy = Roland Sprague y Patrick Grundy descubrieron, cada uno por su lado, que la suma de Bouton resuelve muchos otros juegos. Hace falta que el juego siempre termine, sin azar ni nada oculto, que los dos jugadores tengan las mismas jugadas y que gane la última. Dale a cada posición un <dfn>valor</dfn>. Para hallarlo, anota los valores de las posiciones a las que se llega en una jugada y busca el menor número que falte, contando desde 0. Los libros llaman a ese número <dfn>mex</dfn>, por «mínimo excluido».
theory-grundy-zero = Desde una posición de valor 0, ninguna jugada llega a otro 0. Desde cualquier otra, alguna sí llega. Son los dos pasos de la demostración de arriba, así que el 0 indica una posición perdedora. Se llama <dfn>posición P</dfn>, porque gana el jugador previo, el que acaba de jugar. Cualquier otra es una <dfn>posición N</dfn>, porque gana el siguiente («next», en inglés). El valor de una fila de Nim es simplemente su número de palillos.
theory-grundy-sums = Ahora pon varios juegos uno al lado de otro. En cada turno juegas en uno de ellos. Un juego de valor 3 puede pasar a los valores 0, 1 y 2, y nunca al 3, igual que una fila de tres palillos. Quizá pueda pasar también a un valor mayor, pero entonces el otro jugador puede devolverlo enseguida al 3. Así que cada juego se comporta como una fila de palillos, y sirve la misma demostración. Ninguna jugada deja igual el XOR de los valores, y para cada número menor hay una jugada que llega a él. Eso es justo lo que significa tener ese valor.
theory-grundy-theorem = El valor de varios juegos puestos uno al lado de otro es el XOR de sus valores.
grundy-plain-caption = Una fila, sin límite
grundy-limited-caption = Una fila, quitando 3 como máximo
grundy-sticks = Palillos
grundy-reach = Valores tras una jugada
grundy-value = Valor
grundy-reach-none = ninguno
grundy-reach-run = { $first } a { $last }
theory-limit-heading = Un límite por jugada
theory-limit = Supón que se pueden quitar 3 como máximo. Ahora una fila solo puede pasar a los tres tamaños que tiene justo por debajo, y los valores se repiten.
theory-limit-rule = Con un límite de <var>k</var>, una fila cuenta como el resto de dividirla entre <var>k</var> + 1, con cualquiera de las dos reglas.
theory-limit-school = { $wins ->
   *[yes] Así que en el juego escolar de { $name } palillos, con la regla de que el último gana, quien empieza gana.
    [no] Así que en el juego escolar de { $name } palillos, con la regla de que el último gana, quien empieza pierde.
}
theory-limit-several = { $wins ->
   *[yes] Con varias filas, calcula el XOR de los restos. Si se quitan 3 como máximo, en { $name } gana quien empieza.
    [no] Con varias filas, calcula el XOR de los restos. Si se quitan 3 como máximo, en { $name } pierde quien empieza.
}
theory-limit-raises = Con la primera de esas dos jugadas, la fila pierde palillos, pero su valor (el resto de dividirla entre 4) aumenta hasta igualar el de la otra fila. En el Nim de siempre, una fila solo puede disminuir.
theory-takes-heading = Cualquier lista de cantidades
theory-takes = Si solo se pueden quitar 1, 3 o 4, el valor de una fila ya no es su tamaño ni el resto de una división. Pero se sigue hallando con el mex, y las filas se siguen combinando con el XOR. <table>Mira los valores</table> de cualquier lista de cantidades, o <play>juega a este juego</play>.

grundy-lead = Para hallar el valor de una fila, anota los valores de las filas a las que se llega en una jugada. Su valor es el menor número que falte, contando desde 0, y se llama mex. Una fila de valor 0 es una posición perdedora. Varias filas forman una posición perdedora cuando el XOR de sus valores es 0. La <theory>teoría</theory> explica por qué.
grundy-link = De dónde salen los valores
grundy-period = Los valores se repiten con período { NUMBER($length) } a partir de una fila de { NUMBER($start) }. Cada valor depende solo { $window ->
    [one] del anterior. Como ya se repitió un valor, el patrón tiene que continuar.
   *[other] de los { $window } anteriores. Como ya se repitieron { $window } valores seguidos, el patrón tiene que continuar.
}
grundy-no-period = No se encontró ningún patrón que se repita en filas de hasta { NUMBER($searched) }. Los valores terminan por repetirse, pero aquí no se pueden analizar filas más largas.
grundy-cut-short = La tabla llega hasta { $listed } palillos. Para filas más largas, usa la página de análisis.
grundy-mex = Valor (mex)
grundy-mover = Quien tiene el turno
grundy-outcome = { $wins ->
    [yes] gana (N)
   *[no] pierde (P)
}
grundy-picture-description = Una barra por cada tamaño de fila, tan alta como su valor. Los números están en la tabla de abajo.
grundy-picture = Los valores de las filas de 0 a { $last }. Las marcas planas son filas perdedoras. El sombreado muestra dónde se repite el patrón.
grundy-play = Jugar a este juego

theory-picture-heading = Un dibujo de las posiciones perdedoras
theory-picture = Para dos filas cualesquiera, hay exactamente un tamaño de la tercera fila que forma una posición perdedora. En estos cuadrados, la primera fila crece hacia la derecha y la segunda hacia abajo, las dos de 0 a { $last }. Cada casilla es una posición perdedora que encontró la búsqueda.
picture-shades-description = Un cuadrado dividido en cuatro. Los dos cuartos de la diagonal son iguales y tenues; los otros dos, iguales e intensos. Cada cuarto repite ese patrón en su interior.
picture-shades-caption = Cuanto más intenso es el color, más larga es la tercera fila.
picture-sums-description = Un triángulo formado por tres copias de sí mismo, a mitad de tamaño, alrededor de un hueco: el triángulo de Sierpiński.
picture-sums-caption = Solo las casillas cuya tercera fila es la suma de las otras dos.
theory-fractal = El patrón se repite dentro de sí mismo, porque cada columna binaria se comprueba por separado. Una columna nueva, puesta delante, puede tener dos unos o ninguno, y eso convierte cada posición perdedora en cuatro. Así que, cada vez que el cuadrado se duplica, está hecho de copias del anterior. Aquí tienes su esquina en números. También hay una <lost>lista de posiciones perdedoras</lost>.
corner-name = La esquina en números
corner-caption = La tercera fila que forma una posición perdedora
corner-rows = Filas

theory-range-heading = Busca en tu propio rango
theory-range-submit = Buscar
theory-range-help = Hasta { NUMBER($positions) } posiciones, { $rows } filas y { NUMBER($sticks) } palillos por fila. El comando <code>nimsum verify</code> llega más lejos.
report-searched = { $positions ->
    [one] Búsqueda con { $range }: { $positions } posición.
   *[other] Búsqueda con { $range }: { NUMBER($positions) } posiciones.
}
report-losing = { $normal ->
    [one] Hay { $normal } posición perdedora si el último palillo gana, y { NUMBER($misere) } en misère.
   *[other] Hay { NUMBER($normal) } posiciones perdedoras si el último palillo gana, y { NUMBER($misere) } en misère.
}
report-wrong = La regla del XOR falla en { NUMBER($normal) }, y la regla misère, en { NUMBER($misere) }.
report-disagree = { $disagree ->
    [one] El ganador depende de la regla en { $disagree } posición, y todas las filas tienen un palillo en { $ones ->
        [one] { $ones } posición.
       *[other] { $ones } posiciones.
    }
   *[other] El ganador depende de la regla en { $disagree } posiciones, y todas las filas tienen un palillo en { $ones ->
        [one] { $ones } posición.
       *[other] { $ones } posiciones.
    }
}

theory-play = Jugarlo contra Perfecto
theory-games = Puedes <games>jugar a dos de esos juegos</games>, y hay <learn>seis lecciones</learn> que llevan hasta el teorema.
theory-zero-example = En el juego de la reina, más abajo, la casilla (3, 5) tiene valor 0.
theory-three-example = Una reina en (4, 2) tiene valor 3, así que, junto a una fila de 3, quien empieza pierde.
theory-kayles = Una jugada derriba un bolo, o dos que se toquen. Eso puede romper un bloque de bolos en dos, así que las sumas aparecen solas. Los bloques de 1 a { $longest } bolos tienen los valores { $values }. Tanto Henry Dudeney como Sam Loyd plantearon el acertijo de los trece bolos con el segundo derribado.
theory-queen = Una reina se mueve hacia la izquierda, hacia abajo o en diagonal hacia una esquina, y gana quien la lleva hasta allí. Willem Wythoff lo resolvió en 1907, como un juego de dos filas. Las primeras casillas seguras, de valor 0, son { $squares }, junto con sus simétricas. El cociente de sus dos números tiende al número áureo, aproximadamente 1,618. Puedes <table>imprimir un tablero en blanco</table> y buscarlas.
sources-heading = Fuentes
source-bouton = Charles Bouton (1901) resolvió el Nim: <cite>Nim, a Game with a Complete Mathematical Theory</cite>, Annals of Mathematics 3, páginas 35 a 39.
source-wythoff = Willem Wythoff (1907) resolvió el juego de la reina: <cite>A Modification of the Game of Nim</cite>, Nieuw Archief voor Wiskunde 7, páginas 199 a 202.
source-sprague = Roland Sprague (1935) demostró el teorema: <cite>Über mathematische Kampfspiele</cite>, Tohoku Mathematical Journal 41, páginas 438 a 444.
source-grundy = Patrick Grundy (1939) lo descubrió por su cuenta: <cite>Mathematics and Games</cite>, Eureka 2, páginas 6 a 8.
