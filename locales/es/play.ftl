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
news-undone = Se deshizo tu jugada.
news-undone-between-friends = Se deshizo la última jugada.
news-put-aside = Tu partida anterior queda guardada.
news-practice = Práctica: prueba otra vez desde aquí.
news-beat-perfect = ¡Le ganaste a Perfecto!
news-lost-start = Si la partida empieza así, no se le puede ganar a Perfecto. Puedes cambiar quién empieza.
how-short = Elige un palillo: quitas ese y los de su derecha.
how-long = Elige un palillo. El número de debajo dice cuántos quitas.
how-takes = Elige un palillo que tenga un número debajo. Quitas esa cantidad.
how-count = Elige hasta qué número quieres contar.

play-swap = Cambiar quién empieza
play-again = Jugar otra vez
play-review = Repasar la partida
play-hint = Pista
play-undo = Deshacer
play-resume = Partida anterior
play-new = Nueva partida
play-restart = Empezar de nuevo
play-invite = Invitar a alguien
play-cookieless = Jugar sin cookies
offer-level = Siguiente nivel: { $level }
offer-board = Otro tablero
offer-challenge = Probar el reto
offer-learn = Aprender el truco

switch-heading = Cambiar el juego
switch-level = Nivel
switch-rule = La última jugada
switch-normal = Gana
switch-misere = Pierde

hint-move = Pista: { $offered }.
hint-none = Pista: ninguna jugada te asegura ganar.
hint-more = Ver cómo se calcula

hint-paired = Ahora ves cada fila separada en grupos. Todos los grupos tienen pareja, y cualquier jugada rompe alguna. Por eso ninguna jugada te asegura ganar.
hint-unpaired = Ahora ves cada fila separada en grupos. Dos grupos del mismo tamaño forman una pareja. En cada tamaño marcado con rayitas ({ $sizes }) queda un grupo sin pareja. Una jugada ganadora deja todos los grupos con pareja.
hint-binary = Los mismos grupos en una tabla, en binario
score-heading = Marcador
score-against = Contra
score-wins = Ganadas
score-losses = Perdidas
score-total = Total
tally-players = Jugador 1: { $first } · Jugador 2: { $second }
score-friend = En cada partida cambia quién empieza. Estas partidas no cambian tu marcador contra la máquina.
score-practice = Las partidas de práctica no cuentan.
score-counted = Esta partida se contó la primera vez que terminó. No vuelve a contar.
score-no-move = Esta partida no cuenta, porque no llegaste a jugar.
score-reset = Reiniciar el marcador
score-reset-confirm = Sí, ponerlo en 0
moves-heading = Jugadas
play-learn = ¿No conoces el Nim? <learn>Aprende a ganar</learn>.
play-carry-on = Sigue donde lo dejaste
play-review-last = Repasar tu última partida
analyse-this = Analizar esta posición
analyse-start = Analizar la posición inicial

embed-more = Más Nim
embed-no-match = Desde este tablero pequeño no puedes invitar a nadie. Para eso, abre el sitio completo.

start-ready = ¿Empezamos?
start-first = { $you ->
    [yes] Empiezas tú.
   *[no] Empieza tu rival.
}
