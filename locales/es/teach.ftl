teach-heading = Para docentes
teach-preview = Nim para docentes
teach-description = Enlaces para la clase, hojas de trabajo y planes de clase para enseñar el Nim, sin cuentas.
teach-sheets-note = para imprimir, con soluciones
teach-lost-note = para buscar el patrón
teach-table-note = para completar, con soluciones
teach-plans-note = para unos 8, 11 y 14 años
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
teach-submit = Crear el enlace
teach-link = Crear solo un enlace
teach-link-note = un juego, sin resultados
teach-game = O usa un juego ya preparado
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
sheet-task-count = Te toca contar. Según la regla de arriba, escribe hasta qué número contarías para asegurarte de ganar. Si ningún número gana, escribe «ninguno».
field-goal = O contar hasta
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
