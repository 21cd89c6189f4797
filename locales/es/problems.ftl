error-unreadable = No se pudo leer
error-not-a-form = Lo que se envió no es un formulario web normal y completo, así que no se cambió nada.
error-not-found-heading = Esa página no existe
error-not-found = No hay ninguna página en esta dirección. Comprueba que esté bien escrita.
error-method-heading = Así no se puede
error-method = Esta dirección no responde a ese tipo de solicitud. Usa los botones de la página.
error-cross-site-heading = Enviado desde otro sitio
error-cross-site = Ese formulario parece venir de otro sitio, así que no se cambió nada. Si administras este sitio detrás de un proxy, pon en --public-url (NIMSUM_PUBLIC_URL) la dirección que aparece en el navegador.
error-address-heading = Dirección demasiado larga
error-address = Aquí una dirección puede tener hasta { NUMBER($most) } caracteres.
error-headers-heading = Solicitud demasiado grande
error-headers = Tu navegador envió más cabeceras de las que admite este sitio. Suele arreglarse borrando sus cookies para esta dirección.
error-body-heading = Formulario demasiado grande
error-body = Aquí un formulario puede ocupar hasta { NUMBER($most) } bytes, así que no se cambió nada.
error-slow-heading = Demasiado lento
error-slow = La solicitud llegó demasiado despacio, así que no se cambió nada. Revisa tu conexión y vuelve a intentarlo.
error-rate-heading = Demasiadas jugadas a la vez
error-rate = { $seconds ->
    [one] Llegaron demasiados envíos desde tu dirección, así que esta jugada no se hizo. Vuelve a intentarlo en { $seconds } segundo.
   *[other] Llegaron demasiados envíos desde tu dirección, así que esta jugada no se hizo. Vuelve a intentarlo en { $seconds } segundos.
}
error-wait-heading = Vuelve a intentarlo en un momento
error-busy = El servidor está ocupado preparando páginas para otras personas. Vuelve a cargar esta en unos segundos.
error-unavailable = La base de datos de este sitio no respondió. Todo lo que hiciste hasta la última página que viste está guardado. Espera unos segundos y vuelve a intentarlo.
error-full-heading = No caben más jugadores
error-full = Este sitio está lleno: ya guarda todos los jugadores que permite quien lo administra (--max-sessions). Inténtalo más tarde. Las reglas, la teoría y el análisis siguen disponibles.
error-internal-heading = Algo salió mal
error-internal = El servidor tuvo un error interno. Tu partida sigue como la viste por última vez.
error-stray-heading = Revisa este enlace
error-misnamed = La dirección incluye «{ $name }», que esta página no conoce. ¿Querías decir «{ $meant }»?
error-unusable = La dirección incluye «{ $name }», que esta página no puede usar. Sin eso, quizá no muestre lo que pediste.

way-rules = Leer las reglas
way-reload = Reintentar
way-puzzle = Volver al acertijo
way-challenge = Volver al reto
way-lesson = Volver a la lección
way-setup = Volver a las opciones
way-review = Volver al repaso
way-match = Volver al duelo
way-privacy = Volver a la página de privacidad
way-corrected = Usar el enlace corregido
way-without = Seguir sin eso
way-new-game = Preparar esa partida

stale = Esa página no estaba al día, así que no se hizo ninguna jugada más.
stale-next = Este es el tablero actual.
expired = Tu partida y tu marcador guardados caducaron o se borraron, así que empiezas de cero.
damaged = Parte de tu partida, tu marcador o tu progreso estaba dañada y se reinició.
damaged-next = Lo sentimos.
no-cookie = Tu navegador no envió la cookie de este sitio, así que no hay partida que continuar y este tablero es nuevo.
no-cookie-next = Permite las cookies aquí para jugar. Si administras este sitio, comprueba que --public-url sea la dirección que aparece en el navegador.
no-game = Este navegador no tiene ninguna partida guardada, así que este tablero es nuevo.
no-game-next = Si te pasa después de cada jugada, la página Reglas explica por qué.
not-kept = Tu navegador no envió la cookie de este sitio, así que tu progreso no se está guardando.
illegal-over = Esta partida ya terminó, así que no hay nada que quitar.
illegal-row = { $rows ->
    [one] Esa fila no existe: el tablero tiene { $rows } fila.
   *[other] Esa fila no existe: el tablero tiene { $rows } filas.
}
illegal-nothing = En cada jugada hay que quitar al menos 1 palillo.
illegal-empty = La fila { $row } está vacía.
illegal-empty-next = Elige otra fila.
illegal-too-many = { $sticks ->
    [one] Son demasiados: la fila { $row } solo tiene { $sticks } palillo.
   *[other] Son demasiados: la fila { $row } solo tiene { $sticks } palillos.
}
illegal-limit = { $limit ->
    [one] Son demasiados: en cada jugada puedes quitar { $limit } palillo como máximo.
   *[other] Son demasiados: en cada jugada puedes quitar { NUMBER($limit) } palillos como máximo.
}
illegal-amount = Solo se pueden quitar las cantidades indicadas sobre el tablero.
refused-undo = No hay ninguna jugada tuya que deshacer.
refused-help = No puedes pedir pistas ni deshacer hasta que termine esta partida.
refused-retry = No hay ninguna partida terminada con esa jugada tuya, así que no se puede volver a probar desde ahí.

bad-choice = { $missing ->
    [yes] Falta «{ $field }», que debe ser { $values }.
   *[no] El campo «{ $field }» debe ser { $values }, no «{ $typed }».
}
bad-between = { $missing ->
    [yes] Falta «{ $field }», que debe ser un número entero de { $least } a { $most }.
   *[no] El campo «{ $field }» debe ser un número entero de { $least } a { $most }, no «{ $typed }».
}
bad-number = { $missing ->
    [yes] Falta «{ $field }», que debe ser un número entero positivo.
   *[no] El campo «{ $field }» debe ser un número entero positivo, no «{ $typed }».
}
bad-move = { $missing ->
    [yes] Falta «{ $field }», que debe indicar una fila y un número de palillos que se pueda quitar.
   *[no] El campo «{ $field }» debe indicar una fila y un número de palillos que se pueda quitar, no «{ $typed }».
}
bad-rows-none = No hay ninguna fila. Escribe cuántos palillos tiene cada una.
bad-rows-empty = Todas las filas están vacías. Al menos una debe tener un palillo.
bad-rows-negative = «{ $typed }» es negativo, y una fila no puede tener menos de 0 palillos.
bad-rows-fraction = «{ $typed }» no es un número entero de palillos.
bad-rows-word = «{ $typed }» no es un número escrito con cifras.
bad-rows-ambiguous = «{ $typed }» podría ser una fila o dos. Escribe los números grandes sin separador, y separa todas las filas de la misma forma, sin ceros a la izquierda.
bad-rows-many = Son demasiadas filas: hay { $found }, y el máximo es { $most }.
bad-rows-long = La fila { $row } tiene demasiados palillos: el máximo es { NUMBER($most) }.
bad-rows-board = La fila { $row } tiene demasiados palillos: una fila sola puede tener { $lone }, pero si hay varias el máximo es { $most }.
bad-rows-next = Separa las filas con comas o espacios, por ejemplo: 3, 5, 7.
bad-amounts = El campo «{ $field }» admite hasta { $count } números enteros de 1 a { $largest } (por ejemplo: 1, 3, 4), no «{ $typed }».
bad-range-or-list = ¿«{ $typed }» quiere decir { $range }? ¿O solo { $list }?
use-amounts = Usar { $amounts }
bad-limit-and-takes = Indica un límite o una lista de cantidades, pero no las dos cosas. Deja vacío uno de los dos campos.
bad-no-amounts = Los dos campos están vacíos. Completa uno: el máximo de palillos por jugada (por ejemplo: 3) o las cantidades (por ejemplo: 1, 3, 4).
bad-misere-rows = Con una lista de cantidades, misère solo admite una fila: no hay una regla general que diga quién gana con varias. Usa una sola fila, o haz que gane la última jugada.
bad-count-rows = Para contar se usa una sola fila. Indica solo el número al que hay que llegar.
bad-no-move = Ninguna fila alcanza para ninguna de esas cantidades, así que nadie podría jugar.
bad-beyond-table = Los valores para esas cantidades no se repiten en los primeros { NUMBER($searched) } palillos, así que no se puede analizar una fila más larga.
bad-address = No se pudo crear un enlace con la dirección de este sitio. Si lo administras, configura --public-url.

range-empty = Un rango necesita al menos 1 fila y 1 palillo.
range-too-large = { $more ->
    [yes] Ese rango tiene más de { $size } posiciones y supera uno de los límites: { NUMBER($positions) } en posiciones, { $rows } en filas y { NUMBER($sticks) } en palillos por fila.
   *[no] Ese rango tiene { $size } posiciones y supera uno de los límites: { NUMBER($positions) } en posiciones, { $rows } en filas y { NUMBER($sticks) } en palillos por fila.
}
range-memory = Esa búsqueda necesita { $megabytes } MB de memoria, y este equipo no puede dárselos. Elige un rango más pequeño.
range-command = { $reaches ->
    [yes] Para hacer la búsqueda en tu propio equipo, ejecuta: { $command }
   *[no] La línea de comandos llega más lejos, aunque no tanto: { $command }
}
