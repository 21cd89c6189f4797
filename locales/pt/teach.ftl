teach-heading = Para professores
teach-preview = Nim para professores
teach-description = Links para a turma, folhas de atividades e planos de aula para ensinar Nim, sem criar contas.
teach-sheets-note = para imprimir, com gabarito
teach-lost-note = para procurar o padrão
teach-table-note = para preencher, com gabarito
teach-plans-note = para cerca de 8, 11 e 14 anos
teach-cannot-win = Os alunos não têm como ganhar esta partida. Começando assim, o computador sempre pode ganhar, e o Perfeito nunca erra. Para que eles possam ganhar, troque quem começa.
teach-needs-a-slip = Os alunos só ganham esta partida se o computador errar. Para que quem joga bem ganhe sempre, troque quem começa.
teach-starter = { $pupil ->
    [yes] O aluno começa.
   *[no] O aluno é o segundo a jogar.
}
teach-hints = { $on ->
    [yes] O aluno pode pedir dicas e desfazer jogadas.
   *[no] O aluno não pode pedir dicas nem desfazer jogadas.
}
teach-random = Cada aluno vai receber um tabuleiro diferente.
link-is-moved = Você abriu este site como “localhost”, que só funciona neste computador. Por isso, o link usa o endereço deste computador na sua rede.
link-is-virtual = Talvez outras pessoas não consigam abrir este endereço, porque ele é de uma rede virtual. Se isso acontecer, abra este site pelo endereço real do computador e volte a esta página.
link-others = Se não funcionar, tente estes endereços
teach-submit = Criar o link
teach-link = Criar só um link
teach-link-note = um jogo, sem resultados
teach-game = Ou use um jogo pronto
class-link-title = O link da sua turma
class-link-ready = O link da sua turma está pronto
qr-name = O mesmo link em código QR
link-is-local = Este endereço só funciona neste computador, então outras pessoas não conseguem abri-lo. Peça o endereço público a quem cuida deste site.
teach-embed-heading = Coloque o jogo na sua página
teach-embed = Cole isto em um blog ou na página de um curso, e os alunos podem jogar ali mesmo. Não precisa de cookies.

sheet-title = Folha de atividades
sheet-preview = Uma folha de atividades de Nim
sheet-heading = Atividades de Nim
sheet-submit = Criar a folha
sheet-help = Até { $most } enigmas. Com o mesmo número e as mesmas opções, sai sempre a mesma folha. Imprima pelo navegador. O gabarito sai em página separada.
sheet-number = Folha { $seed }
sheet-page = Página { $page } de { $pages }
sheet-task = É a sua vez. Você pode tirar quantos palitos quiser de uma fileira. Risque os que você tiraria para garantir a vitória. Se nenhuma jogada ganha, escreva “nenhuma”.
sheet-task-bounded = É a sua vez. Tire de uma fileira, seguindo a regra acima. Risque os palitos que você tiraria para garantir a vitória. Se nenhuma jogada ganha, escreva “nenhuma”.
sheet-task-count = É a sua vez de contar. Seguindo a regra acima, escreva até que número você contaria para garantir a vitória. Se nenhum número ganha, escreva “nenhum”.
field-goal = Ou contar até
sheet-name = Nome
sheet-answer = Resposta
sheet-key = Gabarito da folha { $seed }
sheet-key-note = As fileiras são contadas de cima para baixo.

lost-heading = Posições perdedoras
lost-preview = As posições perdedoras do Nim
lost-lead = Se for a sua vez em uma destas posições, você perde, a não ser que seu adversário erre. O que elas têm em comum?
lost-predict = Se você conhece todas as fileiras menos uma, consegue descobrir a que falta?
lost-submit = Listar
lost-help = Até { $rows } fileiras e { $sticks } palitos, com até { NUMBER($positions) } posições na busca.
lost-range = { $rule }, { $range }
lost-none = Nenhuma destas posições é perdedora.
lost-totals = Se for a sua vez em um destes totais, você perde
lost-group = { $rows ->
    [1] { $rows } fileira
   *[other] { $rows } fileiras
}: { $positions ->
    [1] { $positions } posição perdedora
   *[other] { NUMBER($positions) } posições perdedoras
}

table-title = Tabela de ganha ou perde
table-submit = Criar a tabela
table-task = Cada quadrinho é uma fileira com aquele número de palitos, e é a sua vez. Escreva “ganha” se você pode garantir a vitória e “perde” se não pode. Comece pelo menor. Que padrão você percebe?
table-task-count = Cada quadrinho é o total até agora, e é a sua vez de contar. Escreva “ganha” se você pode garantir a vitória e “perde” se não pode. Comece pelo maior. Que padrão você percebe?
table-key = Gabarito
table-win = { $take ->
    [0] ganha: não há como jogar
   *[other] ganha: tire { $take }
}
table-win-count = ganha: conte até { $total }
table-lose = perde
