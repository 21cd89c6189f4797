error-unreadable = Eso no funcionó
error-not-a-form = El formulario no llegó bien, así que no se cambió nada. Vuelve atrás e inténtalo de nuevo.
error-not-found-heading = No se encontró la página
error-not-found = No hay ninguna página en esta dirección. Comprueba que la escribiste bien.
error-method = Esta dirección no se puede usar así. Usa los botones de la página.
error-cross-site-heading = Enviado desde otro sitio
error-cross-site = Ese formulario parece venir de otro sitio, así que no se cambió nada. Abre este sitio y vuelve a intentarlo. Si sigue pasando, avisa a quien lo administra.
error-cookie-heading = Para esto hace falta una cookie
error-cookie = Tu navegador no guardó la cookie de este sitio, así que no se cambió nada. Permite las cookies de este sitio y vuelve a intentarlo, o juega sin ellas.
error-unchanged-heading = No se cambió nada
error-other-player = Desde que se abrió esa página, este navegador pasó a otro jugador u otro número, así que no se cambió nada. En una clase, puede que tu profe haya corregido tu número.
error-address-heading = Dirección demasiado larga
error-address = Aquí una dirección puede tener hasta { NUMBER($most) } caracteres.
error-headers-heading = Solicitud demasiado grande
error-headers = Tu navegador envió más datos de los que este sitio puede leer. Suele arreglarse borrando las cookies de este sitio.
error-body-heading = Formulario demasiado grande
error-body = Aquí un formulario puede ocupar hasta { NUMBER($most) } bytes. Este ocupaba más, así que no se cambió nada.
error-slow-heading = Demasiado lento
error-slow = La solicitud llegó demasiado despacio, así que no se cambió nada. Revisa tu conexión y vuelve a intentarlo.
error-rate-heading = Demasiadas jugadas a la vez
error-rate = { $seconds ->
    [one] Llegaron demasiadas jugadas desde tu red, así que esta no se hizo. Vuelve a intentarlo en { $seconds } segundo.
   *[other] Llegaron demasiadas jugadas desde tu red, así que esta no se hizo. Vuelve a intentarlo en { $seconds } segundos.
}
error-wait-heading = Vuelve a intentarlo en un momento
error-busy = El sitio está muy ocupado. Vuelve a cargar esta página en unos segundos.
error-unavailable = Ahora mismo este sitio no puede acceder a sus datos guardados. Todo lo que hiciste hasta la última página que viste está a salvo. Espera unos segundos y vuelve a intentarlo.
error-full-heading = No caben más jugadores
error-full = Ahora mismo este sitio está lleno. Inténtalo más tarde. Mientras tanto, puedes leer las reglas y la teoría, y usar el análisis.
error-share-heading = Por hoy no queda espacio
error-share = Este sitio se está llenando y tu red ya usó todo el espacio que le toca hoy. Las partidas ya empezadas siguen funcionando. Vuelve a intentarlo en { $hours ->
    [one] { $hours } hora.
   *[other] { $hours } horas.
}
error-internal-heading = Algo salió mal
error-internal = La culpa es del sitio, no tuya. Tu partida sigue como la viste por última vez.
error-stray-heading = Revisa este enlace
error-misnamed = Esta página no tiene la opción «{ $name }». ¿Querías decir «{ $meant }»?
error-unusable = Esta página no tiene la opción «{ $name }».

way-rules = Leer las reglas
way-reload = Reintentar
way-puzzle = Volver al acertijo
way-challenge = Volver al reto
way-lesson = Volver a la lección
way-setup = Volver a Nueva partida
way-review = Volver al repaso
way-match = Volver al duelo
way-privacy = Volver a la página de privacidad
way-corrected = Usar el enlace corregido
way-without = Seguir sin esa opción
way-new-game = Crear esa partida

stale = Esa página no estaba al día, así que no se cambió nada.
stale-next = Así está el tablero ahora.
damaged = Se dañó una parte de tu partida, tu marcador o tu progreso, así que esa parte empieza de cero.
damaged-next = Lo sentimos.
no-game = Este navegador no tiene ninguna partida guardada, así que este tablero es nuevo.
no-game-next = Si tenías una, caducó o se borró.
not-kept = Tu navegador no guardó la cookie de este sitio, así que tu progreso no se está guardando.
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
illegal-amount = No puedes quitar esa cantidad. Las cantidades que puedes quitar están encima del tablero.
illegal-count = No puedes contar hasta ese número. Puedes elegir: { $totals }.
refused-undo = No tienes ninguna jugada que deshacer.
refused-help = No puedes pedir pistas ni deshacer hasta que termine esta partida.
refused-resume = No hay ninguna partida a la que volver.
refused-retry = Solo puedes probar otra vez desde una jugada tuya, en una partida terminada.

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
bad-rows-none = No hay ninguna fila. Escribe cuántos palillos quieres en cada una.
bad-rows-empty = Todas las filas están vacías. Al menos una debe tener un palillo.
bad-rows-negative = «{ $typed }» es negativo. Una fila no puede tener menos de 0 palillos.
bad-rows-fraction = «{ $typed }» no es un número entero de palillos.
bad-rows-word = «{ $typed }» no es un número escrito con cifras.
bad-rows-ambiguous = «{ $typed }» podría ser una fila o dos. Escribe los números grandes sin puntos, comas ni espacios, así: 1000. Separa todas las filas con el mismo signo, y no empieces ningún número por 0.
bad-rows-many = Son demasiadas filas. Escribiste { $found }, y el máximo es { $most }.
bad-rows-long = La fila { $row } tiene demasiados palillos: el máximo es { NUMBER($most) }.
bad-rows-board = La fila { $row } tiene demasiados palillos. El máximo es { $most }, o { $lone } si solo hay una fila.
bad-rows-next = Separa las filas con comas o espacios, por ejemplo: 3, 5, 7.
bad-amounts = El campo «{ $field }» admite hasta { $count } números enteros de 1 a { $largest } (por ejemplo: 1, 3, 4), no «{ $typed }».
bad-range-or-list = ¿«{ $typed }» quiere decir { $range }? ¿O solo { $list }?
use-amounts = Usar { $amounts }
bad-limit-and-takes = Puedes poner un máximo de palillos por jugada o una lista de cantidades, pero no las dos cosas. Deja vacío uno de los dos campos.
bad-no-amounts = Los dos campos están vacíos. Completa uno: el máximo de palillos por jugada (por ejemplo: 3) o las cantidades (por ejemplo: 1, 3, 4).
bad-misere-rows = Con una lista de cantidades, «la última jugada pierde» solo funciona con una fila. Usa una sola fila, o haz que gane la última jugada.
bad-count-rows = El juego de contar solo funciona con una fila. Escribe solo el número al que hay que llegar.
bad-no-move = Ninguna fila tiene suficientes palillos para quitar alguna de esas cantidades, así que nadie podría jugar.
bad-beyond-table = Con esas cantidades no se pueden analizar filas de más de { NUMBER($searched) } palillos. Prueba con una fila más corta.
bad-address = No se pudo crear el enlace. Avisa a quien administra este sitio.

range-empty = Un rango necesita al menos 1 fila y 1 palillo.
range-too-large = { $more ->
    [yes] Ese rango tiene más de { $size } posiciones. Supera alguno de los límites, que son { NUMBER($positions) } posiciones, { $rows } filas y { NUMBER($sticks) } palillos por fila.
   *[no] Ese rango tiene { $size } posiciones. Supera alguno de los límites, que son { NUMBER($positions) } posiciones, { $rows } filas y { NUMBER($sticks) } palillos por fila.
}
range-memory = Esa búsqueda necesita { $megabytes } MB de memoria, y este equipo no tiene tanta. Elige un rango más pequeño.
range-command = { $reaches ->
    [yes] Para hacer la búsqueda en tu propio equipo, ejecuta: { $command }
   *[no] En tu propio equipo puedes buscar en rangos más grandes, aunque no en este, con un comando como: { $command }
}
bad-length = «{ $field }» admite hasta { $most } caracteres. Escribe algo más corto.
