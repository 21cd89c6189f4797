column = { $size }
why-remainders = Tirando no máximo { $limit } por jogada, cada fileira vale o resto da sua divisão por { $divisor }: { $values }.
why-balanced = Toda coluna tem uma quantidade par de uns, então a soma Nim é 0. As fileiras estão equilibradas, e qualquer jogada desfaz o equilíbrio.
why-unbalanced = { $count ->
    [1] A coluna do { $columns } tem uma quantidade ímpar de uns, então a soma Nim é { $sum }: as fileiras estão desequilibradas.
   *[other] As colunas de valor { $columns } têm uma quantidade ímpar de uns, então a soma Nim é { $sum }: as fileiras estão desequilibradas.
}
why-unbalanced-many = { $count } colunas têm uma quantidade ímpar de uns, e a soma Nim é { $sum }: as fileiras estão desequilibradas.
why-last-long-row = { $limited ->
    [yes] Mas só uma fileira vale dois ou mais, então, no misère, a regra do XOR já não serve para escolher a jogada. Em vez disso, deixe uma quantidade ímpar de fileiras que valem 1.
   *[no] Mas só uma fileira tem dois ou mais palitos, então, no misère, a regra do XOR já não serve para escolher a jogada. Em vez disso, deixe uma quantidade ímpar de palitos sozinhos.
}
why-last-long-row-partly = Mas só uma fileira vale dois ou mais. No misère, a regra do XOR já não serve para uma jogada que não deixe nenhuma fileira assim: ela precisa deixar uma quantidade ímpar de fileiras que valem 1.
why-singles = { $limited ->
    [yes] Nenhuma fileira vale dois ou mais, então, no misère, a regra do XOR já não serve, embora a soma Nim seja { $sum }.
   *[no] Nenhuma fileira tem dois ou mais palitos, então, no misère, a regra do XOR já não serve, embora a soma Nim seja { $sum }.
}
why-singles-even = { $limited ->
    [yes] Basta contar: com uma quantidade par de fileiras que valem 1, quem está na vez ganha, deixando uma quantidade ímpar.
   *[no] Basta contar: com uma quantidade par de palitos sozinhos, quem está na vez ganha, deixando uma quantidade ímpar.
}
why-singles-odd = { $limited ->
    [yes] Basta contar: com uma quantidade ímpar de fileiras que valem 1, quem está na vez fica com o último palito e perde.
   *[no] Basta contar: com uma quantidade ímpar de palitos sozinhos, quem está na vez fica com o último e perde.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [1] Este tabuleiro tem { $singles } fileira que vale 1.
       *[other] Este tabuleiro tem { $singles } fileiras que valem 1.
    }
   *[no] { $singles ->
        [1] Este tabuleiro tem { $singles } palito sozinho.
       *[other] Este tabuleiro tem { $singles } palitos sozinhos.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, e { $subtraction }, que vale { $value }. Isso deixa a soma Nim em 0.
   *[no] { $xor }, e { $subtraction }. Isso deixa a soma Nim em 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [1] { $subtraction }, que vale { $value }. Isso deixa { $singles } fileira que vale 1, uma quantidade ímpar.
       *[other] { $subtraction }, que vale { $value }. Isso deixa { $singles } fileiras que valem 1, uma quantidade ímpar.
    }
   *[no] { $singles ->
        [1] { $subtraction }. Isso deixa { $singles } palito sozinho, uma quantidade ímpar.
       *[other] { $subtraction }. Isso deixa { $singles } palitos sozinhos, uma quantidade ímpar.
    }
}
no-winning-move = Nenhuma jogada ganha.
move-item = { $take } da fileira { $row }
taking-wins = Ganha quem tirar { $moves }.

binary-name = As fileiras em binário
binary-scroll = A tabela tem { $columns } colunas de algarismos. Role para o lado para ver todas.
binary-row = Fileira
binary-sticks = Palitos
binary-value = Vale
binary-ones = Total de uns
binary-odd = ímpar
binary-even = par
binary-sum = Soma Nim
why-heading = Por quê

why-values = Com essas jogadas, o que conta é o valor de cada fileira, e não o tamanho. Os valores são { $values }, e o XOR deles é { $sum }.

advice-multiples = { $misere ->
    [yes] Deixe sempre 1 a mais que um múltiplo de { $step }.
   *[no] Deixe sempre um múltiplo de { $step }.
}
advice-all = { $misere ->
    [yes] Deixe só um, e seu adversário terá que tirar o último.
   *[no] Você pode tirar a fileira inteira, então tire.
}
advice-last-stick = A única jogada é tirar o último palito, e quem faz isso perde.
advice-last-number = A única jogada é dizer { $goal }, e quem faz isso perde.
advice-safe = { $count ->
    [1] O número seguro para deixar é { $numbers }.
   *[other] Os próximos números seguros para deixar são { $numbers }.
}
advice-totals = { $count ->
    [1] O total seguro para alcançar é { $numbers }.
   *[other] Os próximos totais seguros para alcançar são { $numbers }.
}
advice-trapped = A fileira já está com { $sticks }, então toda jogada deixa um número que não é seguro.
advice-trapped-total = O total já é { $total }, então nenhuma jogada chega a outro total seguro.
advice-answer = { $counting ->
    [yes] Depois de dizer um total seguro, veja quanto seu adversário soma e some o que falta para { $step }.
   *[no] Depois de deixar um número seguro, veja quantos seu adversário tira e tire o que falta para { $step }.
}
take-to-leave = Tire { $take } para deixar { $left }.
counting-wins = Ganha quem contar até { $totals }.
sum-safe = { $subtraction }, que é um número seguro para deixar.
sum-safe-total = { $addition }, que é um total seguro.
