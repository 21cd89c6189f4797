match-preview = Juega al Nim conmigo
match-description = Un juego para dos, con palillos. No necesitas una cuenta.
match-against = Duelo en línea
match-watching = Estás mirando
match-name = Duelo { $code }

match-send = Envía este enlace a tu rival, o deja que escanee el código.
match-unjoined = Esperando a tu rival.
match-call-off = Cancelar el duelo
match-called-off = Este duelo se canceló.
match-invited = Te invitan a jugar.
match-starter = { $you ->
    [yes] Empezarás tú.
   *[no] Empezará tu rival.
}
match-how = { $counting ->
    [yes] Se cuenta por turnos. La regla está encima del tablero. <rules>Lee cómo se juega</rules>.
   *[no] Por turnos, cada jugador quita palillos de una fila. La regla está encima del tablero. <rules>Lee cómo se juega</rules>.
}
match-join = Unirme al duelo
match-begins = Ya están los dos jugadores.
match-free-question = ¿Se unió la persona equivocada?
match-free-note = Puedes liberar el puesto mientras esa persona no haya jugado. Así tu rival podrá unirse con el mismo enlace.
match-free = Liberar el puesto

match-live = Esta página se actualiza cuando juega tu rival.
match-live-over = Si hay revancha, esta página la mostrará.
match-wait = Si no es así, espera aquí.
match-given-up = Hace media hora que no pasa nada, así que esta página dejó de esperar.
match-go-on = Seguir esperando
match-resign = Rendirme
match-resign-confirm = Sí, me rindo
match-deserted = Uno de los jugadores se fue, así que el duelo terminó.
match-rematch = Revancha
match-rematch-news = { $who ->
    [you] Revancha. Tú ganaste la partida anterior.
    [friend] Revancha. Tu rival ganó la partida anterior.
    [first] Revancha. El jugador 1 ganó la partida anterior.
   *[second] Revancha. El jugador 2 ganó la partida anterior.
}
match-review-last = Repasar la última partida
tally-you = Tú: { $you } · Tu rival: { $friend }

matches-heading = Tus duelos
matches-your-move = Te toca
matches-their-move = Le toca a tu rival
matches-unjoined = Aún no se ha unido nadie

seat-taken = Otra persona se unió antes que tú, pero puedes mirar.
match-has-joined = Tu rival acaba de unirse, así que el duelo no se canceló.
match-has-moved = Tu rival ya hizo una jugada, así que ya no se puede liberar su puesto.
match-seat-freed = Tu rival liberó tu puesto, así que ya no juegas en este duelo.
not-seated = Tú no juegas en este duelo, así que no se cambió nada.
not-your-turn = Todavía no te toca. Espera a que juegue tu rival.
no-rematch = Solo puede haber revancha cuando termina la partida y los dos jugadores siguen aquí.
no-match-heading = No se encontró el duelo
no-match = { $days ->
    [one] No hay ningún duelo en esta dirección. Comprueba que el enlace esté completo. Un duelo se borra { $days } día después de su última jugada.
   *[other] No hay ningún duelo en esta dirección. Comprueba que el enlace esté completo. Un duelo se borra { $days } días después de su última jugada.
}
too-many-matches-heading = Demasiados duelos
too-many-matches = Tienes { $most } duelos abiertos y no puedes tener más. Termina uno, ríndete o cancélalo. Los verás en la página Jugar.
no-room-for-matches = Ahora mismo no caben más duelos en este sitio. Inténtalo más tarde, o juega con tu rival en la misma pantalla.
