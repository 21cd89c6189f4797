### Model-written, and not yet reviewed by a native speaker.
###
### For Spain and Latin America alike: "tú" on every page, no "vosotros" and no "coger".
###
### game = juego (a kind of game, such as el Nim), partida (one game of it)
### row = fila
### stick = palillo (a match is cerilla, cerillo or fósforo, by country)
### take = quitar
### move = jugada; winning move = jugada ganadora
### board = tablero
### position = posición (only in the analysis, the theory and the teacher's lists)
### level = nivel: Fácil, Medio, Perfecto
### difficulty = dificultad: Fácil, Medio, Difícil
### mistake = error; to make one = equivocarse
### trick = truco (not secreto)
### trap = trampa (not número seguro); in the theory, posición perdedora
### twin / pair up = pareja / tener pareja ("par" is kept for "even")
### group = grupo
### balanced = en equilibrio
### dashed line = rayitas
### amounts = cantidades
### counts as = cuenta como
### remainder = resto de la división ("el resto de la fila" would be the rest of the row)
### hint = pista
### challenge = reto
### run = intento
### streak = racha
### puzzle = acertijo
### review = repaso
### match = duelo; online = en línea
### seat = puesto
### give up = rendirse; cancel = cancelar
### computer = la máquina as a player, equipo as a device (neither ordenador nor computadora)
### your friend, your opponent = tu rival (which has no gender)
### pupil = estudiante
### score = marcador
### class = clase; number in the register = número de lista; round = ronda
### teacher = tu profe (to a pupil), docente
### device = dispositivo; get a code = pedir un código
### teacher's key = clave de docente; a number's work = trabajo
### leave this browser = desconectar este navegador ("salir" would be to close it)
### chance = oportunidad; to find one = acertar
### secure = lo domina
### stuck = en apuros (which has no gender)
### track = recorrido
### plan = plan de clase
### vote = voto, votar; projector = proyector
### misère = misère
### pin, run (of pins) = bolo, bloque; knock down = derribar
### queen, square, safe = reina, casilla, segura (only of a square)
### part, sum = parte, suma
### binary, XOR, nim-sum, value = binario, XOR, suma nim, valor

language-name = Español
language-direction = ltr
thousands-mark = .
thousands-from = 5
csv-separator = ;
list-comma = { ", " }
list-comma-or = { ", " }
list-and = { $first } y { $last }
# "o" becomes "u" before the sound o: ocho, once, ochenta.
list-or = { $number ->
    [8] { $first } u { $last }
    [11] { $first } u { $last }
    [80] { $first } u { $last }
    [81] { $first } u { $last }
    [82] { $first } u { $last }
    [83] { $first } u { $last }
    [84] { $first } u { $last }
    [85] { $first } u { $last }
    [86] { $first } u { $last }
    [87] { $first } u { $last }
    [88] { $first } u { $last }
    [89] { $first } u { $last }
   *[other] { $first } o { $last }
}
list-words = y e o u
rows-random = azar
day-and-month = { $month ->
    [1] { $day } de enero
    [2] { $day } de febrero
    [3] { $day } de marzo
    [4] { $day } de abril
    [5] { $day } de mayo
    [6] { $day } de junio
    [7] { $day } de julio
    [8] { $day } de agosto
    [9] { $day } de septiembre
    [10] { $day } de octubre
    [11] { $day } de noviembre
   *[12] { $day } de diciembre
}
date-in-year = { $date } de { $year }

site-name = Nim
site-title = Nim: juega y aprende el juego de los palillos
site-description = Juega al Nim contra la máquina o con tus amigos, y aprende a ganar siempre.
menu-skip = Saltar el menú
menu-name = Principal
menu-play = Jugar
menu-learn = Aprender
menu-challenge = Diario
menu-teach = Enseñar
menu-rules = Reglas
footer-analyse = Analizar una posición
languages-name = Idioma
languages-offer = Leer esta página en español
languages-note = Esta traducción la escribió un modelo de IA y aún no la ha revisado ningún hablante nativo. Si ves un error, avisa a quien administra este sitio.
back-to-board = Volver al tablero
