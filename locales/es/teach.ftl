teach-heading = Para docentes
teach-preview = Nim para docentes
teach-description = Enlaces para la clase, hojas de trabajo y búsqueda de patrones para una sesión sobre el Nim, sin cuentas.
teach-lead = Da una clase con un solo enlace. Tus estudiantes no necesitan cuenta, y cada navegador guarda su propia partida.
teach-lessons = Lecciones
teach-lessons-note = de una fila al sistema binario
teach-sheets = Hojas de trabajo
teach-sheets-note = para imprimir, con soluciones
teach-lost-note = para buscar el patrón
teach-make-heading = Crea un enlace para la clase
teach-table-note = para completar, con soluciones
teach-plans-note = uno por cada recorrido
teach-own = O prepara tu propio juego
teach-cannot-win = Tus estudiantes no pueden ganar esta partida: la tienen perdida desde el principio, y Perfecto nunca falla. Para que puedan ganar, cambia quién empieza.
teach-needs-a-slip = Tus estudiantes tienen esta partida perdida desde el principio, así que solo ganarán si la máquina falla. Para que un buen método gane siempre, cambia quién empieza.
teach-starter = { $pupil ->
    [yes] Quien abre el enlace juega primero.
   *[no] Quien abre el enlace juega en segundo lugar.
}
teach-hints = { $on ->
    [yes] Se puede pedir pistas y deshacer jugadas.
   *[no] No se puede pedir pistas ni deshacer jugadas.
}
teach-random = Cada estudiante tendrá un tablero distinto.
link-is-moved = Abriste este sitio como localhost, adonde los demás no pueden llegar. Por eso este enlace usa la dirección de este equipo en la red.
link-others = Si no funciona, prueba sus otras direcciones
teach-make = Elige un juego escolar o prepara el tuyo. El enlace muestra a tus estudiantes el tablero y un único botón, Jugar. Si desactivas las pistas, hasta que termine la partida no habrá pista, opción de deshacer, enlace al análisis ni aviso de que la posición inicial es perdedora. Es una forma de orientar, no un bloqueo: cualquier estudiante puede preparar otra partida.
teach-submit = Crear el enlace
class-link-title = Tu enlace para la clase
class-link-ready = Tu enlace para la clase está listo
qr-name = El mismo enlace como código QR
link-is-local = Esta dirección solo funciona en este equipo. Abre el sitio en la dirección que usarán los demás y vuelve a crear el enlace.
teach-embed-heading = Insértalo en una página
teach-embed = Pega esto en un artículo o en la página de un curso, y se podrá jugar allí mismo. No necesita cookies.

sheet-title = Hoja de trabajo
sheet-preview = Una hoja de trabajo de Nim
sheet-heading = Hoja de trabajo de Nim
sheet-submit = Crear la hoja
sheet-help = Hasta { $most } posiciones. Con el mismo número, dificultad y regla sale siempre la misma hoja. Imprímela desde el navegador: las soluciones van en una página aparte.
sheet-number = Hoja { $seed }
sheet-page = Página { $page } de { $pages }
sheet-task = Te toca. Puedes quitar los palillos que quieras de una sola fila. Tacha los que quitarías para asegurarte de ganar, o escribe «ninguna» si ninguna jugada gana.
sheet-task-bounded = Te toca. Quita de una sola fila, según la regla de arriba. Tacha los palillos que quitarías para asegurarte de ganar, o escribe «ninguna» si ninguna jugada gana.
sheet-name = Nombre
sheet-answer = Respuesta
sheet-key = Soluciones de la hoja { $seed }
sheet-key-note = Las filas se cuentan desde arriba.

lost-heading = Posiciones perdedoras
lost-preview = Las posiciones perdedoras del Nim
lost-lead = Quien tiene el turno en una de estas posiciones pierde si su rival no falla. ¿Qué tienen en común?
lost-predict = Si conoces todas las filas menos una, ¿puedes predecir la que falta?
lost-submit = Ver la lista
lost-help = Hasta { $rows } filas y { $sticks } palillos, en un rango de hasta { NUMBER($positions) } posiciones.
lost-range = { $rule }, { $range }
lost-none = Quien tiene el turno gana en todas las posiciones de este rango.
lost-totals = Pierde quien tiene que seguir contando desde estos totales
lost-group = { $rows ->
    [one] { $positions ->
        [one] { $rows } fila: { $positions } posición perdedora
       *[other] { $rows } fila: { NUMBER($positions) } posiciones perdedoras
    }
   *[other] { $positions ->
        [one] { $rows } filas: { $positions } posición perdedora
       *[other] { $rows } filas: { NUMBER($positions) } posiciones perdedoras
    }
}

table-title = Tabla de ganar o perder
table-submit = Crear la tabla
table-task = Cada casilla es una fila con ese número de palillos, y te toca jugar. Escribe «gano» si puedes asegurarte de ganar, y «pierdo» si no. Empieza por la más pequeña. ¿Qué patrón ves?
table-task-count = Cada casilla es el total hasta ahora, y te toca contar. Escribe «gano» si puedes asegurarte de ganar, y «pierdo» si no. Empieza por el total más grande. ¿Qué patrón ves?
table-key = Soluciones
table-win = { $take ->
    [0] gano: no puedo jugar
   *[other] gano: quito { $take }
}
table-win-count = gano: cuento hasta { $total }
table-lose = pierdo

plans-title = Planes de clase
plans-lead = Una sesión por cada serie de lecciones. Cada una se imprime en su propia página. Los tiempos son orientativos y no se han probado en un aula.
plan-one-heading = Una fila: encontrar las trampas
plan-one-aim = De 8 a 10 años, unos 45 minutos. Los estudiantes razonan hacia atrás desde el final de la partida y descubren que los múltiplos sirven para ganar. Cada pareja necesita 20 fichas y una tabla impresa.
plan-one-show = <strong>Presentar (5 minutos).</strong> Proyecta el juego de las <game>siete fichas</game>: se quitan 1 o 2, y gana quien quita la última. Deja que la clase vote cada jugada.
plan-one-pairs = <strong>Jugar por parejas (10 minutos).</strong> Se turnan para empezar. Pídeles que paren en cuanto sepan quién va a ganar y que expliquen cómo lo saben. La respuesta esperada es «cuando quedan 3».
plan-one-table = <strong>Anotar (10 minutos).</strong> Las parejas completan la <table>tabla de ganar o perder</table>, empezando por 1 ficha. Un número gana si con una jugada se llega a un número que pierde.
plan-one-test = <strong>Comprobar (10 minutos).</strong> Di un número de fichas y deja que la clase elija quién empieza. Después, que prueben <lesson>lo mismo contra la máquina</lesson>.
plan-one-change = <strong>Variar (10 minutos).</strong> Pregunta qué pasa si <limit>se pueden quitar hasta 3</limit>. Pídeles una predicción antes de jugar. Quienes terminen pueden jugar la <race>carrera al 100</race>.
plan-one-watch = Presta atención a ideas como «hay que empezar siempre» o «hay que dejar un número impar». Pide una partida que ponga a prueba cada idea, y que la juegue quien la propuso.
plan-many-heading = Varias filas: de las parejas al sistema binario
plan-many-aim = A partir de 11 años, unos 60 minutos. Los estudiantes formulan una conjetura, la ponen a prueba y descubren que el sistema binario la explica. Hace falta una pantalla por pareja y una hoja de trabajo por estudiante.
plan-many-show = <strong>Perder en equipo (5 minutos).</strong> Proyecta las <game>filas de 3, 4 y 5</game> y deja que empiece la máquina. Ganará ella. Anota cada posición que deje.
plan-many-pairs = <strong>Simplificar (15 minutos).</strong> Las parejas resuelven <lesson>Dos filas</lesson> y las dos lecciones siguientes. Pregunta por qué copiando se gana siempre.
plan-many-hunt = <strong>Buscar el patrón (15 minutos).</strong> Muestra las <lost>posiciones perdedoras de tres filas</lost>. «Dos filas suman la tercera» se cumple en casi todas. Pide una en la que no se cumpla.
plan-many-groups = <strong>Separar las filas (15 minutos).</strong> En la lección de los <lesson>grupos de 4, de 2 y de 1</lesson> verán que los grupos forman parejas. Que comprueben así 3-5-6 y luego escriban cada fila en binario.
plan-many-check = <strong>Evaluar (10 minutos).</strong> Cada estudiante hace una <sheet>hoja de trabajo</sheet>. Para terminar, repite la partida inicial, esta vez con la clase jugando primero.
plan-many-watch = Presta atención a quienes solo quitan grupos enteros. Las filas de 1, 4 y 6 muestran que a veces hay que romper un grupo.
