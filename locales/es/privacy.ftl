privacy-heading = Privacidad
privacy-lead = Este sitio no tiene cuentas, scripts ni anuncios. En sus páginas no hay nada que venga de otro sitio.
privacy-contact = Quién administra este sitio
privacy-cookie = Una sola cookie
privacy-cookie-text = Se llama <code>{ $name }</code> y solo contiene un número al azar. La recibes con la primera página en la que puedes jugar. En el servidor no se guarda nada hasta que juegas o envías un formulario.
privacy-server = En el servidor
privacy-server-text = Con ese número, el servidor guarda la partida que estás jugando, la última que terminaste, las que hayas dejado apartadas y tu marcador. También guarda las lecciones y los acertijos que has hecho, tus resultados en el reto, cuándo lo jugaste por última vez, en qué duelos participas y qué clases tienes a tu cargo. De cada navegador que juega como si fueras tú, guarda una copia ilegible de la cookie, el día en que se usó por última vez y los números que tiene en las clases.
privacy-match = Un duelo en línea
privacy-match-text = El servidor guarda el tablero, las jugadas de esta partida y de la anterior, el marcador y un número al azar por cada jugador. No hay nombres ni chat. Cualquiera que tenga el enlace puede mirar. Un duelo se borra { $days ->
    [one] { $days } día
   *[other] { $days } días
} después de su último cambio.
privacy-class = Una clase
privacy-class-text = Una clase guarda sus códigos, el nombre que le ponga su docente, sus últimas { $activities } actividades y cuándo se asignó cada una. También guarda sus parejas, su partida en el proyector, qué navegadores la dirigen y cuándo lo hicieron por última vez, y una copia ilegible de la clave de docente. No guarda nombres de estudiantes. Una clase se borra, con todos sus números, cuando lleva { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin que la use ningún docente ni estudiante.
privacy-number-text = Cada número guarda sus partidas, su marcador, sus lecciones y sus intentos, qué navegadores lo usan y cuándo lo usaron por última vez. De sus diez últimas actividades, guarda sus últimas respuestas y errores: el tablero, la respuesta y si vio una pista. De las anteriores solo guarda totales. También guarda sus diez últimas partidas, sus últimos votos y sus rivales. El docente ve estos resultados, partidas y errores, y qué está haciendo ese número. El proyector solo muestra cuántos votaron por cada jugada. Quien entra con ese número ve su trabajo. Si nadie escribe ni usa un número durante { $minutes } minutos, cualquiera que tenga el código de la clase puede entrar con él, a menos que la clase esté cerrada. Para corregir confusiones, guarda también cuándo empezó cada una de sus seis últimas sesiones y qué hizo. Por el mismo motivo, guarda sus últimos 500 intentos del reto y respuestas a acertijos, con su fecha y hora.
privacy-devices = Otros dispositivos
privacy-devices-text = Con un código puedes ser el mismo jugador en otro navegador. Sirve una sola vez y caduca a las { $hours } horas. El servidor solo guarda una copia ilegible. Puedes <continue>desconectar tus otros navegadores, o este</continue>, sin borrar nada.
privacy-time = Durante cuánto tiempo
privacy-time-text = La cookie y tus datos se guardan durante un año ({ $days } días) desde tu última visita. Después se borran. Si el sitio se llena, hace espacio borrando los datos más antiguos de quienes solo hicieron una jugada. En cuanto haces tu segunda jugada, te unes a un duelo o entras en una clase, eso ya no te puede pasar.
privacy-address = Tu dirección de red
privacy-address-text = El servidor la recuerda un día como máximo, para que nadie pueda saturar el sitio. El juego no la guarda ni la registra. Quien administra este sitio puede tener sus propios registros y copias de seguridad.
forget-heading = Borrar tus datos
forget-warning = Esto borra al instante tus datos y la cookie. También sales de todos tus duelos. No se puede deshacer.
forget-warning-more = Se borran tus datos en todos tus dispositivos, y también tus clases que no tengan otro docente. El trabajo que hiciste como estudiante se queda en la clase, con tu número.
forget-number = Estás usando el número { $number } en una clase, así que esto solo devuelve ese número. El trabajo se queda guardado con él, y tu profe puede borrarlo.
forget-submit = Borrar mis datos
forgotten-title = Tus datos se borraron. Privacidad
forgotten-heading = Tus datos se borraron
forgotten = Se borraron tu partida, tu marcador, tu progreso y tu cookie.
