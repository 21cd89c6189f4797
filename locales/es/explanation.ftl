column = { $size }
why-remainders = Si se quita { $limit } como máximo, cada fila cuenta como su resto al dividir entre { $divisor }: { $values }.
why-balanced = Todas las columnas tienen un número par de unos, así que la suma nim es 0. Las filas están en equilibrio, y cualquier jugada rompe ese equilibrio.
why-unbalanced = { $count ->
    [1] La columna del { $columns } tiene un número impar de unos, así que la suma nim es { $sum }: las filas no están en equilibrio.
   *[other] Las columnas de valor { $columns } tienen un número impar de unos, así que la suma nim es { $sum }: las filas no están en equilibrio.
}
why-unbalanced-many = Hay { $count } columnas con un número impar de unos, y la suma nim es { $sum }: las filas no están en equilibrio.
why-last-long-row = { $limited ->
    [yes] Pero solo una fila cuenta como dos o más, así que en misère la regla del XOR ya no sirve para elegir la jugada. Hay que dejar un número impar de filas con resto 1.
   *[no] Pero solo una fila tiene dos o más, así que en misère la regla del XOR ya no sirve para elegir la jugada. Hay que dejar un número impar de filas de un solo palillo.
}
why-last-long-row-partly = Pero solo una fila cuenta como dos o más. En misère, la regla del XOR ya no sirve para una jugada que no deje ninguna fila así: esa jugada debe dejar un número impar de filas con resto 1.
why-singles = { $limited ->
    [yes] Ninguna fila cuenta como dos o más, así que en misère la regla del XOR ya no sirve, aunque la suma nim sea { $sum }.
   *[no] Ninguna fila tiene dos o más, así que en misère la regla del XOR ya no sirve, aunque la suma nim sea { $sum }.
}
why-singles-even = { $limited ->
    [yes] Basta con contar: si hay un número par de filas con resto 1, quien tiene el turno gana dejando un número impar.
   *[no] Basta con contar: si hay un número par de filas de un solo palillo, quien tiene el turno gana dejando un número impar.
}
why-singles-odd = { $limited ->
    [yes] Basta con contar: si hay un número impar de filas con resto 1, quien tiene el turno se lleva el último palillo y pierde.
   *[no] Basta con contar: si hay un número impar de filas de un solo palillo, quien tiene el turno se lleva el último y pierde.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] Este tablero tiene { $singles } fila con resto 1.
       *[other] Este tablero tiene { $singles } filas con resto 1.
    }
   *[no] { $singles ->
        [one] Este tablero tiene { $singles } fila de un solo palillo.
       *[other] Este tablero tiene { $singles } filas de un solo palillo.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, y { $subtraction }, que cuenta como { $value }. Así la suma nim queda en 0.
   *[no] { $xor }, y { $subtraction }. Así la suma nim queda en 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, que cuenta como { $value }. Así queda { $singles } fila con resto 1: un número impar.
       *[other] { $subtraction }, que cuenta como { $value }. Así quedan { $singles } filas con resto 1: un número impar.
    }
   *[no] { $singles ->
        [one] { $subtraction }. Así queda { $singles } fila de un solo palillo: un número impar.
       *[other] { $subtraction }. Así quedan { $singles } filas de un solo palillo: un número impar.
    }
}
no-winning-move = No hay jugada ganadora.
move-item = { $take } de la fila { $row }
taking-wins = Se gana quitando { $moves }.

binary-name = Las filas en binario
binary-scroll = La tabla tiene { $columns } columnas de cifras. Desplázala hacia los lados para verlas todas.
binary-row = Fila
binary-sticks = Palillos
binary-value = Cuenta como
binary-ones = Número de unos
binary-odd = impar
binary-even = par
binary-sum = Suma nim
why-heading = Por qué

why-values = Con estas jugadas, de cada fila importa su valor y no su tamaño. Valores: { $values }. Su XOR es { $sum }.

advice-multiples = { $misere ->
    [yes] Deja siempre 1 más que un múltiplo de { $step }.
   *[no] Deja siempre un múltiplo de { $step }.
}
advice-all = { $misere ->
    [yes] Quita todos menos uno, y tu rival tendrá que quitar el último.
   *[no] Puedes quitar toda la fila, así que hazlo.
}
advice-last-stick = La única jugada es quitar el último palillo, y con ella se pierde.
advice-last-number = La única jugada es decir { $goal }, y con ella se pierde.
advice-safe = { $count ->
    [1] El número seguro que puedes dejar es { $numbers }.
   *[other] Los próximos números seguros que puedes dejar son { $numbers }.
}
advice-totals = { $count ->
    [1] El total seguro al que hay que llegar es { $numbers }.
   *[other] Los próximos totales seguros son { $numbers }.
}
advice-trapped = La fila ya tiene { $sticks }, así que cualquier jugada deja un número que no es seguro.
advice-trapped-total = El total ya es { $total }, así que ninguna jugada llega a otro total seguro.
advice-answer = { $counting ->
    [yes] Después de decir un total seguro, mira cuánto suma tu rival y suma lo que falte para { $step }.
   *[no] Después de dejar un número seguro, mira cuántos quita tu rival y quita los que falten para { $step }.
}
take-to-leave = Quita { $take } para dejar { $left }.
counting-wins = Se gana contando hasta { $totals }.
sum-safe = { $subtraction }, que es un número seguro.
sum-safe-total = { $addition }, que es un total seguro.
