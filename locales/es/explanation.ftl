column = { $size }
why-remainders = Se puede quitar { $limit } como máximo, así que divide cada fila entre { $divisor } y quédate con el resto de la división. Entonces las filas cuentan como { $values }.
why-split = La tabla separa cada número en grupos de 1, 2, 4, 8, etc. Un 1 significa que el número tiene ese grupo.
why-nim-sum = Al sumar los tamaños de las columnas que tienen un número impar de unos, sale un número que llamamos suma nim.
why-xor = El XOR suma los grupos que solo tiene uno de los dos números. Una fila XOR la suma nim da cuántos palillos deben quedar en esa fila.
why-balanced = Todas las columnas tienen un número par de unos. Por eso las filas están en equilibrio, y su suma nim es 0. Cualquier jugada rompe el equilibrio.
why-unbalanced = { $count ->
    [1] La columna del { $columns } tiene un número impar de unos, así que las filas no están en equilibrio. Al tamaño de esa columna, { $sum }, lo llamamos suma nim.
   *[other] Las columnas de tamaño { $columns } tienen cada una un número impar de unos, así que las filas no están en equilibrio. Esos tamaños suman { $sum }, y a ese total lo llamamos suma nim.
}
why-unbalanced-many = Hay { $count } columnas con un número impar de unos, así que las filas no están en equilibrio. Sus tamaños suman { $sum }, y a ese total lo llamamos suma nim.
why-last-long-row = { $limited ->
    [yes] El último palillo pierde, y solo una fila cuenta como más de 1. Así que ahora el truco cambia. Deja un número impar de filas que cuenten como 1.
   *[no] El último palillo pierde, y solo una fila tiene más de un palillo. Así que ahora el truco cambia. Deja un número impar de filas de un palillo.
}
why-last-long-row-partly = Solo una fila cuenta como más de 1. Si tu jugada no deja ninguna fila así, el truco cambia: deja un número impar de filas que cuenten como 1.
why-singles = { $limited ->
    [yes] El último palillo pierde, y ninguna fila cuenta como más de 1. Así que el truco ya es otro. La suma nim es { $sum }, pero ya no se trata de dejarla en 0.
   *[no] El último palillo pierde, y ninguna fila tiene más de un palillo. Así que el truco ya es otro. La suma nim es { $sum }, pero ya no se trata de dejarla en 0.
}
why-singles-even = { $limited ->
    [yes] Mira cuántas filas cuentan como 1. Si el número es par, quien tiene el turno deja un número impar y gana.
   *[no] Cuenta los palillos. Si el número es par, quien tiene el turno deja un número impar y gana.
}
why-singles-odd = { $limited ->
    [yes] Mira cuántas filas cuentan como 1. Si el número es impar, quien tiene el turno tendrá que quitar el último palillo, y pierde.
   *[no] Cuenta los palillos. Si el número es impar, quien tiene el turno tendrá que quitar el último, y pierde.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] Aquí hay { $singles } fila que cuenta como 1.
       *[other] Aquí hay { $singles } filas que cuentan como 1.
    }
   *[no] { $singles ->
        [one] Aquí hay { $singles } palillo.
       *[other] Aquí hay { $singles } palillos.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, y { $subtraction }, que cuenta como { $value }. Así la suma nim queda en 0.
   *[no] { $xor }, y { $subtraction }. Así la suma nim queda en 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, que cuenta como { $value }. Así queda { $singles } fila que cuenta como 1, y { $singles } es impar.
       *[other] { $subtraction }, que cuenta como { $value }. Así quedan { $singles } filas que cuentan como 1, y { $singles } es impar.
    }
   *[no] { $singles ->
        [one] { $subtraction }. Así queda { $singles } palillo, y { $singles } es impar.
       *[other] { $subtraction }. Así quedan { $singles } filas de un palillo, y { $singles } es impar.
    }
}
no-winning-move = No hay jugada ganadora.
move-item = { $take } de la fila { $row }
taking-wins = Se gana quitando { $moves }.

binary-name = Las filas en binario
binary-scroll = La tabla tiene { $columns } columnas de cifras. Desplázala hacia los lados para verlas todas.
binary-sticks = Palillos
binary-value = Cuenta como
binary-ones = Número de unos
binary-odd = impar
binary-even = par
binary-sum = Suma nim
why-heading = Por qué
reason-none = Se juegue lo que se juegue, el rival tiene una respuesta ganadora. Una jugada pequeña le deja más ocasiones de equivocarse.
reason-last-move = Es la última jugada, así que gana.
reason-singles = Así queda un número impar de palillos sueltos. Se van de uno en uno, y a quien juega después le toca el último.
reason-pairs = Así quedan filas de { $rows }, y todas tienen pareja. Después se gana copiando cada jugada en la fila pareja.
reason-one-two-three = Así quedan filas de { $rows }. Se quite lo que se quite después, se puede responder dejando dos filas iguales.
reason-trap = { $count ->
    [1] Así queda una fila de { $rows }. Es una trampa: se quite lo que se quite después, hay una respuesta ganadora.
   *[other] Así quedan filas de { $rows }. Es una trampa: se quite lo que se quite después, hay una respuesta ganadora.
}
reason-safe-square = Esa casilla es segura. Vaya adonde vaya después la reina, se puede responder llegando a la esquina o a otra casilla segura.
reason-sum-trap = Así queda una trampa: se juegue lo que se juegue después, hay una respuesta ganadora.

why-values = Con estas jugadas, cada fila cuenta como un número especial, que llamamos su valor. Aquí los valores son { $values }.

advice-multiples = { $misere ->
    [yes] Deja siempre 1 más que un múltiplo de { $step }.
   *[no] Deja siempre un múltiplo de { $step }.
}
advice-all = { $misere ->
    [yes] Quita todos los palillos menos uno. Así tu rival tendrá que quitar el último.
   *[no] Puedes quitar toda la fila y ganar.
}
advice-last-stick = Solo puedes quitar el último palillo, y con eso pierdes.
advice-last-number = Solo puedes decir { $goal }, y con eso pierdes.
advice-safe = { $count ->
    [1] El { $numbers } es una trampa para tu rival, así que déjale ese número.
   *[other] Estos números son trampas para tu rival, así que intenta dejárselos: { $numbers }.
}
advice-totals = { $count ->
    [1] El { $numbers } es una trampa para tu rival, así que di tú ese número.
   *[other] Estos números son trampas para tu rival, así que intenta decirlos tú: { $numbers }.
}
advice-trapped = El { $sticks } es una trampa, y te toca a ti. Desde ahí no puedes dejarle ninguna trampa a tu rival.
advice-trapped-total = El total es { $total }, que es una trampa, y te toca a ti. Desde ahí no puedes llegar a otra trampa.
advice-answer = { $counting ->
    [yes] Después de decir un número trampa, haz que la jugada de tu rival y la tuya sumen { $step }.
   *[no] Después de dejar una trampa, haz que la jugada de tu rival y la tuya sumen { $step }.
}
take-to-leave = Quita { $take } para dejar { $left }.
counting-wins = Contar hasta { $totals } es una jugada ganadora.
sum-safe = { $subtraction }. Te conviene dejar ese número.
sum-safe-total = { $addition }. Te conviene decir ese número.
