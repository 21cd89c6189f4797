against-level = { $practice ->
    [yes] Práctica contra el nivel { $level }
   *[no] Contra el nivel { $level }
}
against-friend = { $practice ->
    [yes] Práctica contra otra persona
   *[no] Contra otra persona
}
news-new-game = Nueva partida.
news-reset = El marcador vuelve a cero.
news-undone = Jugada deshecha.
news-practice = Práctica: prueba otra vez desde aquí.
news-beat-perfect = ¡Le ganaste a Perfecto!
news-lost-start = Con este inicio no se le puede ganar a Perfecto; puedes cambiar quién empieza.
how-short = Elige un palillo: lo quitas con todos los de su derecha.
how-long = Elige un palillo: lo quitas con todos los que le siguen en su fila. El número de debajo dice cuántos son.
how-takes = Elige un palillo con número para quitar esa cantidad de su fila. Los de color tenue no se pueden elegir.
how-count = Elige hasta qué número quieres contar.

play-swap = Cambiar quién empieza
play-again = Jugar otra vez
play-review = Repasar la partida
play-hint = Pista
play-undo = Deshacer
play-new = Nueva partida
play-invite = Jugar a distancia
play-cookieless = Jugar sin cookies
offer-level = Siguiente nivel: { $level }
offer-board = Otro tablero
offer-challenge = Aceptar el reto

switch-heading = Cambiar el juego
switch-level = Nivel
switch-rule = La última jugada
switch-normal = Gana
switch-misere = Pierde
switch-note = Cada cambio empieza una partida nueva.

hint-paired = El tablero muestra cada fila en grupos. Todos tienen pareja, y cualquier jugada rompe alguna pareja. Quita un solo palillo, a ver si tu rival falla.
hint-unpaired = El tablero muestra cada fila en grupos. No todos tienen pareja: mira los de { $sizes }, marcados con una línea discontinua. Juega para que todos la tengan.
hint-binary = Lo mismo en binario
score-heading = Marcador
score-against = Contra
score-wins = Ganadas
score-losses = Perdidas
score-total = Total
tally-players = Jugador 1: { $first } · Jugador 2: { $second }
score-friend = En cada partida cambia quién empieza. Tu marcador contra la máquina se guarda aparte.
score-practice = Las partidas de práctica no cuentan.
score-counted = Esta partida ya se contó la primera vez que terminó.
score-no-move = Esta partida no cuenta, porque no llegaste a jugar.
score-reset = Reiniciar el marcador
score-reset-confirm = Sí, ponerlo en 0
moves-heading = Jugadas
play-learn = ¿No conoces el Nim? <learn>Aprende a ganar</learn>.
play-review-last = Repasar tu última partida
analyse-this = Analizar esta posición
analyse-start = Analizar la posición inicial

embed-more = Más Nim
embed-no-match = En este tablero pequeño no se puede jugar un duelo a distancia. Usa el sitio completo.

start-ready = ¿Empezamos?
start-first = { $you ->
    [yes] Empiezas tú.
   *[no] Empieza tu rival.
}
