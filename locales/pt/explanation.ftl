column = { $size }
why-remainders = Dá para tirar no máximo { $limit } por jogada. Então divida cada fileira por { $divisor } e fique com o resto. Assim, as fileiras valem { $values }.
why-split = A tabela divide cada número em grupos de 1, 2, 4, 8 e assim por diante. Um 1 quer dizer que o número tem aquele grupo.
why-nim-sum = Somando os tamanhos das colunas que têm uma quantidade ímpar de uns, temos um número chamado soma Nim.
why-xor = O XOR soma os grupos que só um dos dois números tem. Uma fileira XOR a soma Nim dá quantos palitos devem ficar nessa fileira.
why-balanced = Todas as colunas têm uma quantidade par de uns. Então as fileiras estão equilibradas, e a soma Nim é 0. Qualquer jogada estraga o equilíbrio.
why-unbalanced = { $count ->
    [1] A coluna do { $columns } tem uma quantidade ímpar de uns, então as fileiras não estão equilibradas. O tamanho dessa coluna, { $sum }, se chama soma Nim.
   *[other] As colunas de tamanho { $columns } têm uma quantidade ímpar de uns, então as fileiras não estão equilibradas. Somando esses tamanhos, dá { $sum }. Esse número se chama soma Nim.
}
why-unbalanced-many = { $count } colunas têm uma quantidade ímpar de uns, então as fileiras não estão equilibradas. Somando os tamanhos dessas colunas, dá { $sum }. Esse número se chama soma Nim.
why-last-long-row = { $limited ->
    [yes] O último palito perde, e só uma fileira vale mais que 1. Então agora o truque muda. Deixe uma quantidade ímpar de fileiras que valem 1.
   *[no] O último palito perde, e só uma fileira tem mais de um palito. Então agora o truque muda. Deixe uma quantidade ímpar de fileiras de um palito.
}
why-last-long-row-partly = Só uma fileira vale mais que 1. Se a sua jogada não deixar nenhuma fileira assim, o truque muda: deixe uma quantidade ímpar de fileiras que valem 1.
why-singles = { $limited ->
    [yes] O último palito perde, e nenhuma fileira vale mais que 1. Então o truque mudou. A soma Nim é { $sum }, mas agora o objetivo não é mais deixar 0.
   *[no] O último palito perde, e nenhuma fileira tem mais de um palito. Então o truque mudou. A soma Nim é { $sum }, mas agora o objetivo não é mais deixar 0.
}
why-singles-even = { $limited ->
    [yes] Conte as fileiras que valem 1. Se der um número par, quem joga agora ganha: é só deixar um número ímpar.
   *[no] Conte os palitos. Se der um número par, quem joga agora ganha: é só deixar um número ímpar.
}
why-singles-odd = { $limited ->
    [yes] Conte as fileiras que valem 1. Se der um número ímpar, quem joga agora vai ter que tirar o último palito, e perde.
   *[no] Conte os palitos. Se der um número ímpar, quem joga agora vai ter que tirar o último, e perde.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [1] Aqui há { $singles } fileira que vale 1.
       *[other] Aqui há { $singles } fileiras que valem 1.
    }
   *[no] { $singles ->
        [1] Aqui há { $singles } palito.
       *[other] Aqui há { $singles } palitos.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, e { $subtraction }, que vale { $value }. Isso deixa a soma Nim em 0.
   *[no] { $xor }, e { $subtraction }. Isso deixa a soma Nim em 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [1] { $subtraction }, que vale { $value }. Sobra { $singles } fileira que vale 1, e { $singles } é ímpar.
       *[other] { $subtraction }, que vale { $value }. Sobram { $singles } fileiras que valem 1, e { $singles } é ímpar.
    }
   *[no] { $singles ->
        [1] { $subtraction }. Sobra { $singles } palito, e { $singles } é ímpar.
       *[other] { $subtraction }. Sobram { $singles } fileiras de um palito, e { $singles } é ímpar.
    }
}
no-winning-move = Nenhuma jogada ganha.
move-item = { $take } da fileira { $row }
taking-wins = Ganha quem tirar { $moves }.

binary-name = As fileiras em binário
binary-scroll = A tabela tem { $columns } colunas de algarismos. Role para o lado para ver todas.
binary-sticks = Palitos
binary-value = Vale
binary-ones = Total de uns
binary-odd = ímpar
binary-even = par
binary-sum = Soma Nim
why-heading = Por quê
reason-none = Seja qual for a jogada, o adversário tem uma resposta que ganha. Uma jogada pequena dá a ele mais chances de errar.
reason-last-move = Essa é a última jogada, então ela ganha.
reason-singles = Assim sobra uma quantidade ímpar de palitos sozinhos. Eles saem um por um, e quem joga em seguida tem que tirar o último.
reason-pairs = Assim ficam fileiras de { $rows }, e cada uma tem a sua gêmea. Depois, ganha quem imita cada jogada na fileira gêmea.
reason-one-two-three = Assim ficam fileiras de { $rows }. Seja qual for a próxima jogada, dá para responder deixando duas fileiras iguais.
reason-trap = { $count ->
    [1] Assim fica uma fileira de { $rows }. É uma armadilha: seja qual for a próxima jogada, existe uma resposta que ganha.
   *[other] Assim ficam fileiras de { $rows }. É uma armadilha: seja qual for a próxima jogada, existe uma resposta que ganha.
}
reason-safe-square = Essa casa é segura. Para onde quer que a rainha vá depois, dá para responder chegando ao canto ou a outra casa segura.
reason-sum-trap = Assim fica uma armadilha: seja qual for a próxima jogada, existe uma resposta que ganha.

why-values = Com essas jogadas, cada fileira conta como um número especial, que é o valor dela. Aqui os valores são { $values }.

advice-multiples = { $misere ->
    [yes] Deixe sempre 1 a mais que um múltiplo de { $step }.
   *[no] Deixe sempre um múltiplo de { $step }.
}
advice-all = { $misere ->
    [yes] Tire todos os palitos, menos um. Aí seu adversário tem que tirar o último.
   *[no] Você pode tirar a fileira inteira e ganhar.
}
advice-last-stick = A única jogada é tirar o último palito, e quem faz isso perde.
advice-last-number = A única jogada é dizer { $goal }, e quem faz isso perde.
advice-safe = { $count ->
    [1] O { $numbers } é uma armadilha para seu adversário, então deixe esse número.
   *[other] Tente deixar estes números, que são armadilhas para seu adversário: { $numbers }.
}
advice-totals = { $count ->
    [1] O { $numbers } é uma armadilha para seu adversário, então diga esse número.
   *[other] Tente dizer estes números, que são armadilhas para seu adversário: { $numbers }.
}
advice-trapped = O { $sticks } é uma armadilha, e é a sua vez. Daqui, nenhuma jogada deixa uma armadilha para seu adversário.
advice-trapped-total = O total é { $total }, uma armadilha, e é a sua vez. Daqui, nenhuma jogada chega a outra armadilha.
advice-answer = { $counting ->
    [yes] Depois de dizer um número que é armadilha, faça a jogada do seu adversário e a sua somarem { $step }.
   *[no] Depois de deixar uma armadilha, faça a jogada do seu adversário e a sua somarem { $step }.
}
take-to-leave = Tire { $take } para deixar { $left }.
counting-wins = Para ganhar, conte agora até { $totals }.
sum-safe = { $subtraction }. Esse é um bom número para deixar.
sum-safe-total = { $addition }. Esse é um bom número para dizer.
