privacy-heading = Privacidad
privacy-lead = Este sitio no tiene cuentas, scripts ni anuncios. En sus páginas no hay nada que venga de otro sitio.
privacy-cookie = Una sola cookie
privacy-cookie-text = Se llama <code>{ $name }</code> y solo contiene un número al azar. La recibes la primera vez que juegas. Si solo lees, no la recibes.
privacy-server = En el servidor
privacy-server-text = Con ese número, el servidor guarda la partida que estás jugando, la última que terminaste y tu marcador. También guarda las lecciones y los acertijos que has hecho, tus resultados en el reto, cuándo lo jugaste por última vez y en qué duelos participas.
privacy-match = Un duelo en línea
privacy-match-text = El servidor guarda el tablero, las jugadas de esta partida y de la anterior, el marcador y un número al azar por cada jugador. No hay nombres ni chat. Cualquiera que tenga el enlace puede mirar. Un duelo se borra { $days ->
    [one] { $days } día
   *[other] { $days } días
} después de su último cambio.
privacy-class = Una clase
privacy-class-text = Una clase guarda su código y su actividad. De cada número de lista guarda las partidas ganadas y perdidas, las lecciones y el mejor intento desde que ese número entró, y qué jugador lo tiene ahora. No hay nombres. Solo el docente puede ver los resultados. Una clase se borra cuando lleva { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin usarse.
privacy-devices = Otros dispositivos
privacy-devices-text = Con un código puedes ser el mismo jugador en otro navegador. Sirve una sola vez y caduca a las { $hours } horas. El servidor solo guarda una copia ilegible. En un equipo compartido, puedes <continue>desconectar este navegador</continue> sin borrar nada.
privacy-time = Durante cuánto tiempo
privacy-time-text = La cookie y tus datos se guardan durante un año ({ $days } días) desde tu última jugada. Después se borran. Si el sitio se llena, hace espacio borrando los datos más antiguos de quienes solo hicieron una jugada. En cuanto haces tu segunda jugada o te unes a un duelo, eso ya no te puede pasar.
privacy-address = Tu dirección de red
privacy-address-text = El servidor la recuerda un día como máximo, para que nadie pueda saturar el sitio. El juego no la guarda ni la registra. Quien administra este sitio puede tener sus propios registros y copias de seguridad.
forget-warning = Esto borra al instante tus datos y la cookie. También sales de todos tus duelos. No se puede deshacer.
forget-warning-more = Se borran tus datos en todos tus dispositivos, y también las clases que hayas creado. Los resultados que lograste como estudiante se quedan en la clase, con tu número.
forget-submit = Borrar mis datos
forgotten-title = Tus datos se borraron. Privacidad
forgotten-heading = Tus datos se borraron
forgotten = Se borraron tu partida, tu marcador, tu progreso y tu cookie.
