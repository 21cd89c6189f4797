board-heading = Tabuleiro
take = Tirar { $take } da fileira { $row }
take-from-the-row = Tirar { $take }
take-group = Tirar o grupo de { $take } da fileira { $row }
move-judged = { $wins ->
    [yes] { $move }: ganha
   *[no] { $move }: perde
}
row-name = Fileira { $row }
row-left = { $sticks ->
    [1] Fileira { $row } · resta { $sticks }
   *[other] Fileira { $row } · restam { $sticks }
}
row-size = { $sticks ->
    [0] Fileira { $row }: vazia
    [1] Fileira { $row }: { $sticks } palito
   *[other] Fileira { $row }: { $sticks } palitos
}
row-one-group = { $sticks ->
    [1] Fileira { $row }: { $sticks } palito, um grupo de { $sticks }
   *[other] Fileira { $row }: { $sticks } palitos, um grupo de { $sticks }
}
row-groups = Fileira { $row }: { $sticks } palitos, em grupos de { $groups }
row-covered = Fileira { $row }: coberta
key-took = { $who ->
    [you] Você tirou
    [computer] Computador tirou
    [friend] Amigo tirou
    [class] Turma tirou
    [teacher] Professor tirou
    [first] Jogador 1 tirou
   *[second] Jogador 2 tirou
}
key-taken = Tirados
key-counted = Contados
key-winning = Jogada que ganha
key-losing = Jogada que perde
short-take = Tirar
short-count = Contar
field-total = Contar até
short-skip = Pular para os botões

took = { $who ->
    [you] Você tirou { $take } da fileira { $row }.
    [computer] O computador tirou { $take } da fileira { $row }.
    [friend] Seu amigo tirou { $take } da fileira { $row }.
    [class] A turma tirou { $take } da fileira { $row }.
    [teacher] O professor tirou { $take } da fileira { $row }.
    [first] O Jogador 1 tirou { $take } da fileira { $row }.
   *[second] O Jogador 2 tirou { $take } da fileira { $row }.
}
took-from-the-row = { $who ->
    [you] Você tirou { $take }.
    [computer] O computador tirou { $take }.
    [friend] Seu amigo tirou { $take }.
    [class] A turma tirou { $take }.
    [teacher] O professor tirou { $take }.
    [first] O Jogador 1 tirou { $take }.
   *[second] O Jogador 2 tirou { $take }.
}
rows-empty = Acabaram os palitos.
row-holds = { $sticks ->
    [1] A fileira tem { $sticks } palito.
   *[other] A fileira tem { $sticks } palitos.
}
rows-hold = As fileiras têm { $rows } palitos.
turn = { $who ->
    [you] Sua vez.
    [computer] Vez do computador.
    [friend] Vez do seu amigo.
    [class] Vez da turma.
    [teacher] Vez do professor.
    [first] Vez do Jogador 1.
   *[second] Vez do Jogador 2.
}
wins = { $who ->
    [you] Você ganhou!
    [computer] O computador ganhou.
    [friend] Seu amigo ganhou.
    [class] A turma ganhou!
    [teacher] O professor ganhou.
    [first] O Jogador 1 ganhou!
   *[second] O Jogador 2 ganhou!
}
resigned = { $who ->
    [you] Você desistiu.
    [friend] Seu amigo desistiu.
    [first] O Jogador 1 desistiu.
   *[second] O Jogador 2 desistiu.
}
last-stick = { $misere ->
    [yes] Esse era o último palito, e quem tira o último perde.
   *[no] Esse era o último palito.
}

rule-normal = O último palito ganha
rule-misere = O último palito perde (misère)
rule-limited = { $misere ->
    [yes] O último palito perde (misère); tire no máximo { $limit }
   *[no] O último palito ganha; tire no máximo { $limit }
}
rule-takes = { $misere ->
    [yes] A última jogada perde (misère); tire { $amounts }
   *[no] A última jogada ganha; tire { $amounts }
}

stuck = { $misere ->
    [yes] É preciso tirar pelo menos { $least }, e nenhuma fileira tem tudo isso. Quem faz a última jogada perde.
   *[no] É preciso tirar pelo menos { $least }, e nenhuma fileira tem tudo isso. Quem faz a última jogada ganha.
}
key-safe = Armadilha
traps-marked = { $count ->
    [1] A armadilha é { $numbers }.
   *[other] As armadilhas são { $numbers }.
}

count-to = Contar até { $total }
counted = { $who ->
    [you] Você contou até { $total }.
    [computer] O computador contou até { $total }.
    [friend] Seu amigo contou até { $total }.
    [class] A turma contou até { $total }.
    [teacher] O professor contou até { $total }.
    [first] O Jogador 1 contou até { $total }.
   *[second] O Jogador 2 contou até { $total }.
}
key-said = { $who ->
    [you] Você disse
    [computer] Computador disse
    [friend] Amigo disse
    [class] Turma disse
    [teacher] Professor disse
    [first] Jogador 1 disse
   *[second] Jogador 2 disse
}
total-is = O total é { $total }. A contagem vai até { $goal }.
last-number = { $misere ->
    [yes] Quem diz { $goal } perde.
   *[no] Quem diz { $goal } ganha.
}
stuck-counting = { $misere ->
    [yes] Qualquer jogada passaria de { $goal }. Quem conta por último perde.
   *[no] Qualquer jogada passaria de { $goal }. Quem conta por último ganha.
}
rule-count = { $misere ->
    [yes] Quem diz { $goal } perde; some no máximo { $limit }
   *[no] Quem diz { $goal } ganha; some no máximo { $limit }
}
rule-count-takes = { $misere ->
    [yes] A última jogada perde (misère); some { $amounts } sem passar de { $goal }
   *[no] A última jogada ganha; some { $amounts } sem passar de { $goal }
}
