board-heading = Tablero
take = Quitar { $take } de la fila { $row }
take-from-the-row = Quitar { $take }
take-group = Quitar el grupo de { $take } de la fila { $row }
move-judged = { $wins ->
    [yes] { $move }: gana
   *[no] { $move }: pierde
}
row-name = Fila { $row }
row-left = { $sticks ->
    [one] Fila { $row } · queda { $sticks }
   *[other] Fila { $row } · quedan { $sticks }
}
row-size = { $sticks ->
    [0] Fila { $row }: vacía
    [one] Fila { $row }: { $sticks } palillo
   *[other] Fila { $row }: { $sticks } palillos
}
row-one-group = { $sticks ->
    [one] Fila { $row }: { $sticks } palillo, un grupo de { $sticks }
   *[other] Fila { $row }: { $sticks } palillos, un grupo de { $sticks }
}
row-groups = Fila { $row }: { $sticks } palillos, en grupos de { $groups }
row-covered = Fila { $row }: tapada
key-took = { $who ->
    [you] Quitaste
    [computer] La máquina quitó
    [friend] Tu rival quitó
    [class] La clase quitó
    [teacher] El docente quitó
    [first] Jugador 1 quitó
   *[second] Jugador 2 quitó
}
key-taken = Quitado
key-counted = Contado
key-winning = Jugada ganadora
key-losing = Jugada perdedora
short-take = Quitar
short-count = Contar
field-total = Contar hasta
short-skip = Saltar a los botones

took = { $who ->
    [you] Quitaste { $take } de la fila { $row }.
    [computer] La máquina quitó { $take } de la fila { $row }.
    [friend] Tu rival quitó { $take } de la fila { $row }.
    [class] La clase quitó { $take } de la fila { $row }.
    [teacher] El docente quitó { $take } de la fila { $row }.
    [first] El jugador 1 quitó { $take } de la fila { $row }.
   *[second] El jugador 2 quitó { $take } de la fila { $row }.
}
took-from-the-row = { $who ->
    [you] Quitaste { $take }.
    [computer] La máquina quitó { $take }.
    [friend] Tu rival quitó { $take }.
    [class] La clase quitó { $take }.
    [teacher] El docente quitó { $take }.
    [first] El jugador 1 quitó { $take }.
   *[second] El jugador 2 quitó { $take }.
}
rows-empty = No quedan palillos.
row-holds = { $sticks ->
    [one] La fila tiene { $sticks } palillo.
   *[other] La fila tiene { $sticks } palillos.
}
rows-hold = Las filas tienen { $rows } palillos.
turn = { $who ->
    [you] Te toca.
    [computer] Le toca a la máquina.
    [friend] Le toca a tu rival.
    [class] Le toca a la clase.
    [teacher] Le toca al docente.
    [first] Le toca al jugador 1.
   *[second] Le toca al jugador 2.
}
wins = { $who ->
    [you] ¡Ganaste!
    [computer] Gana la máquina.
    [friend] Gana tu rival.
    [class] ¡Gana la clase!
    [teacher] Gana el docente.
    [first] ¡Gana el jugador 1!
   *[second] ¡Gana el jugador 2!
}
resigned = { $who ->
    [you] Te rendiste.
    [friend] Tu rival se rindió.
    [first] El jugador 1 se rindió.
   *[second] El jugador 2 se rindió.
}
last-stick = { $misere ->
    [yes] Era el último palillo, y quien lo quita pierde.
   *[no] Era el último palillo.
}

rule-normal = El último palillo gana
rule-misere = El último palillo pierde (misère)
rule-limited = { $misere ->
    [yes] El último palillo pierde (misère); quita { $limit } como máximo
   *[no] El último palillo gana; quita { $limit } como máximo
}
rule-takes = { $misere ->
    [yes] La última jugada pierde (misère); quita { $amounts }
   *[no] La última jugada gana; quita { $amounts }
}

stuck = { $misere ->
    [yes] Hay que quitar al menos { $least }, y ninguna fila tiene tantos. Quien hace la última jugada pierde.
   *[no] Hay que quitar al menos { $least }, y ninguna fila tiene tantos. Quien hace la última jugada gana.
}
key-safe = Trampa
traps-marked = { $count ->
    [1] La trampa es { $numbers }.
   *[other] Las trampas son { $numbers }.
}

count-to = Contar hasta { $total }
counted = { $who ->
    [you] Contaste hasta { $total }.
    [computer] La máquina contó hasta { $total }.
    [friend] Tu rival contó hasta { $total }.
    [class] La clase contó hasta { $total }.
    [teacher] El docente contó hasta { $total }.
    [first] El jugador 1 contó hasta { $total }.
   *[second] El jugador 2 contó hasta { $total }.
}
key-said = { $who ->
    [you] Dijiste
    [computer] La máquina dijo
    [friend] Tu rival dijo
    [class] La clase dijo
    [teacher] El docente dijo
    [first] Jugador 1 dijo
   *[second] Jugador 2 dijo
}
total-is = El total es { $total }. Se cuenta hasta { $goal }.
last-number = { $misere ->
    [yes] Quien dice { $goal } pierde.
   *[no] Quien dice { $goal } gana.
}
stuck-counting = { $misere ->
    [yes] Ya no se puede contar sin pasarse de { $goal }. Pierde quien dijo el último número.
   *[no] Ya no se puede contar sin pasarse de { $goal }. Gana quien dijo el último número.
}
rule-count = { $misere ->
    [yes] Quien dice { $goal } pierde; suma { $limit } como máximo
   *[no] Quien dice { $goal } gana; suma { $limit } como máximo
}
rule-count-takes = { $misere ->
    [yes] La última jugada pierde (misère); suma { $amounts } sin pasar de { $goal }
   *[no] La última jugada gana; suma { $amounts } sin pasar de { $goal }
}
