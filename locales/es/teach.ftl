teach-heading = Para docentes
teach-preview = Nim para docentes
teach-description = Enlaces para la clase, hojas de trabajo y planes de clase para enseñar el Nim, sin cuentas.
teach-lessons = Lecciones
teach-lessons-note = de una fila al sistema binario
teach-sheets = Hojas de trabajo
teach-sheets-note = para imprimir, con soluciones
teach-lost-note = para buscar el patrón
teach-table-note = para completar, con soluciones
teach-plans-note = de 8 a 10 años, y a partir de 11
teach-cannot-win = Tus estudiantes no pueden ganar esta partida. Con este comienzo la máquina siempre puede ganar, y Perfecto nunca se equivoca. Para que puedan ganar, cambia quién empieza.
teach-needs-a-slip = Tus estudiantes solo pueden ganar esta partida si la máquina se equivoca. Para que ganen siempre que jueguen bien, cambia quién empieza.
teach-starter = { $pupil ->
    [yes] Empieza el estudiante.
   *[no] Empieza el rival del estudiante.
}
teach-hints = { $on ->
    [yes] El estudiante puede pedir pistas y deshacer jugadas.
   *[no] El estudiante no puede pedir pistas ni deshacer jugadas.
}
teach-random = Cada estudiante tendrá un tablero distinto.
link-is-moved = Abriste este sitio como «localhost», que solo funciona en este equipo. Por eso el enlace usa la dirección de este equipo en tu red.
link-is-virtual = Puede que otras personas no logren abrir esta dirección, porque es de una red virtual. Si es así, abre este sitio con la dirección real del equipo y vuelve a esta página.
link-others = Si no funciona, prueba estas direcciones
teach-submit = Crear solo un enlace
class-link-title = Tu enlace para la clase
class-link-ready = Tu enlace para la clase está listo
qr-name = El mismo enlace como código QR
link-is-local = Esta dirección solo funciona en este equipo, así que los demás no pueden abrirla. Pide la dirección pública a quien administra este sitio.
teach-embed-heading = Pon el juego en tu propia página
teach-embed = Pega esto en un blog o en la página de un curso, y tus estudiantes podrán jugar allí mismo. No necesita cookies.

sheet-title = Hoja de trabajo
sheet-preview = Una hoja de trabajo de Nim
sheet-heading = Hoja de trabajo de Nim
sheet-submit = Crear la hoja
sheet-help = Hasta { $most } acertijos. Con el mismo número y las mismas opciones sale siempre la misma hoja. Imprímela desde el navegador. Las soluciones van en una página aparte.
sheet-number = Hoja { $seed }
sheet-page = Página { $page } de { $pages }
sheet-task = Te toca. Puedes quitar los palillos que quieras de una sola fila. Tacha los que quitarías para asegurarte de ganar. Si ninguna jugada gana, escribe «ninguna».
sheet-task-bounded = Te toca. Quita de una sola fila, según la regla de arriba. Tacha los palillos que quitarías para asegurarte de ganar. Si ninguna jugada gana, escribe «ninguna».
sheet-name = Nombre
sheet-answer = Respuesta
sheet-key = Soluciones de la hoja { $seed }
sheet-key-note = Las filas se cuentan desde arriba.

lost-heading = Posiciones perdedoras
lost-preview = Las posiciones perdedoras del Nim
lost-lead = Si te toca jugar en una de estas posiciones, pierdes, salvo que tu rival se equivoque. ¿Qué tienen en común?
lost-predict = Si conoces todas las filas menos una, ¿puedes averiguar la que falta?
lost-submit = Ver la lista
lost-help = Hasta { $rows } filas y { $sticks } palillos. Se pueden examinar hasta { NUMBER($positions) } posiciones.
lost-range = { $rule }, { $range }
lost-none = Ninguna de estas posiciones es perdedora.
lost-totals = Si te toca contar desde uno de estos totales, pierdes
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
table-task = Cada casilla es una fila con ese número de palillos, y te toca jugar. Escribe «gano» si puedes asegurarte de ganar, y «pierdo» si no. Empieza por el número menor. ¿Qué patrón ves?
table-task-count = Cada casilla es el total hasta ahora, y te toca contar. Escribe «gano» si puedes asegurarte de ganar, y «pierdo» si no. Empieza por el total más grande. ¿Qué patrón ves?
table-key = Soluciones
table-win = { $take ->
    [0] gano: no puedo jugar
   *[other] gano: quito { $take }
}
table-win-count = gano: cuento hasta { $total }
table-lose = pierdo

plans-title = Planes de clase
plans-lead = Aquí tienes dos clases. Cada una se imprime en su propia página. Los tiempos son aproximados y no se han probado en un aula.
plan-one-heading = Una fila: encontrar las trampas
plan-one-aim = De 8 a 10 años, unos 45 minutos. Los estudiantes razonan hacia atrás desde el final de la partida y usan los múltiplos para ganar. Cada pareja necesita 20 palillos o fichas y una tabla impresa.
plan-one-show = <strong>Presentar (5 minutos).</strong> Proyecta <game>siete palillos</game>: se quitan 1 o 2, y gana quien quita el último. Deja que la clase vote cada jugada.
plan-one-pairs = <strong>Jugar por parejas (10 minutos).</strong> Se turnan para empezar. Pídeles que paren en cuanto sepan quién va a ganar y que expliquen cómo lo saben. Fíjate si dicen «cuando quedan 3».
plan-one-table = <strong>Anotar (10 minutos).</strong> Las parejas completan la <table>tabla de ganar o perder</table>, empezando por 1 palillo. Un número gana si con una jugada se llega a otro que pierde.
plan-one-test = <strong>Comprobar (10 minutos).</strong> Di un número de palillos y pregunta quién debe empezar. Después, que prueben <lesson>lo mismo contra la máquina</lesson>.
plan-one-change = <strong>Variar (10 minutos).</strong> Pregunta qué pasa si <limit>se pueden quitar hasta 3</limit>. Que lo predigan antes de jugar. Quien termine pronto puede jugar la <race>carrera al 100</race>.
plan-one-watch = Algunos dirán «hay que empezar siempre» o «hay que dejar un número impar». Pídeles una partida que ponga a prueba su idea, y deja que la jueguen.
plan-many-heading = Varias filas: de las parejas al sistema binario
plan-many-aim = A partir de 11 años, unos 60 minutos. Los estudiantes buscan un patrón, lo ponen a prueba y descubren que el sistema binario lo explica. Hace falta una pantalla por pareja y una hoja de trabajo por estudiante.
plan-many-show = <strong>Perder en equipo (5 minutos).</strong> Proyecta las <game>filas de 3, 4 y 5</game> y deja que empiece la máquina. Ganará ella. Anota cada posición que deje.
plan-many-pairs = <strong>Simplificar (15 minutos).</strong> Las parejas resuelven <lesson>Dos filas</lesson> y las dos lecciones siguientes. Pregunta por qué copiando se gana siempre.
plan-many-hunt = <strong>Buscar el patrón (15 minutos).</strong> Muestra las <lost>posiciones perdedoras de tres filas</lost>. «Dos filas suman la tercera» se cumple en la mayoría. Pide una en la que no se cumpla.
plan-many-groups = <strong>Separar las filas (15 minutos).</strong> En la lección de los <lesson>grupos de 4, de 2 y de 1</lesson> verán que los grupos forman parejas. Que comprueben así 3-5-6 y luego escriban cada fila en binario.
plan-many-check = <strong>Evaluar (10 minutos).</strong> Cada estudiante hace una <sheet>hoja de trabajo</sheet>. Para terminar, repite la partida inicial, esta vez con la clase jugando primero.
plan-many-watch = Algunos solo quitarán grupos enteros. Muéstrales con filas de 1, 4 y 6 que a veces hay que romper un grupo.
