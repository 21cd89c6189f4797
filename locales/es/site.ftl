### Model-written, and not yet reviewed by a native speaker.
###
### For Spain and Latin America alike: "tú" on every page, no "vosotros" and no "coger".
###
### game = el Nim (the game itself), partida (one game of it)
### row = fila
### stick = palillo (a match is cerilla, cerillo or fósforo, by country)
### take = quitar
### move = jugada
### nim-sum = suma nim
### misère = misère
### balanced = en equilibrio
### group = grupo
### twin / pair up = pareja / tener pareja ("par" is kept for "even")
### trap = trampa
### hint = pista
### board = tablero
### run = intento
### challenge = reto
### puzzle = acertijo
### review = repaso
### match = duelo
### Easy, Medium, Perfect = Fácil, Medio, Perfecto
### computer = la máquina (neither ordenador nor computadora)
### your friend, your opponent = tu rival (which has no gender)
### score = marcador
### streak = racha

language-name = Español
language-direction = ltr
thousands-mark = .
thousands-from = 5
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

site-name = Nim
site-title = Nim, el juego de los palillos
site-description = Juega al Nim contra la máquina o con tus amistades, y aprende a ganar siempre.
menu-skip = Saltar el menú
menu-name = Principal
menu-play = Jugar
menu-learn = Aprender
menu-challenge = Reto
menu-puzzle = Acertijo
menu-rules = Reglas
footer-theory = Teoría
footer-analyse = Analizar una posición
footer-privacy = Privacidad
languages-name = Idioma
languages-note = Las traducciones las escribió un modelo de IA y aún no las han revisado hablantes nativos. Para corregir alguna, avisa a quien administra este sitio o sigue los pasos de <code>docs/translating.md</code> en su código fuente.
back-to-board = Volver al tablero
