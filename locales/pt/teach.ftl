teach-heading = Para professores
teach-preview = Nim para professores
teach-description = Links para a turma, folhas de atividades e planos de aula para ensinar Nim, sem criar contas.
teach-lessons = Lições
teach-lessons-note = de uma fileira ao sistema binário
teach-sheets = Folhas de atividades
teach-sheets-note = para imprimir, com gabarito
teach-lost-note = para procurar o padrão
teach-table-note = para preencher, com gabarito
teach-plans-note = para 8 a 10 anos e a partir de 11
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
teach-submit = Criar só um link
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

plans-title = Planos de aula
plans-lead = São duas aulas, cada uma impressa em uma página. Os tempos são sugestões e não foram testados em sala de aula.
plan-one-heading = Uma fileira: encontre as armadilhas
plan-one-aim = Para alunos de 8 a 10 anos, em cerca de 45 minutos. Eles pensam de trás para a frente, a partir do fim da partida, e usam múltiplos para ganhar. Cada dupla precisa de 20 palitos ou fichas e de uma tabela impressa.
plan-one-show = <strong>Mostre (5 minutos).</strong> Projete os <game>sete palitos</game>: cada um tira 1 ou 2, e quem tira o último ganha. Deixe a turma votar em cada jogada.
plan-one-pairs = <strong>Forme duplas (10 minutos).</strong> Elas alternam quem começa. Peça que parem assim que souberem quem vai ganhar e que digam como sabem. Veja se alguém diz “quando sobram 3”.
plan-one-table = <strong>Registre (10 minutos).</strong> As duplas preenchem a <table>tabela de ganha ou perde</table>, começando por 1 palito. Um número ganha se, com uma jogada, dá para chegar a um que perde.
plan-one-test = <strong>Teste (10 minutos).</strong> Diga um número de palitos e pergunte à turma quem deve começar. Depois, deixe que tentem <lesson>o mesmo contra o computador</lesson>.
plan-one-change = <strong>Varie (10 minutos).</strong> Pergunte o que acontece se <limit>valer tirar até 3</limit>. Peça um palpite antes de jogarem. Quem acabar antes pode fazer a <race>corrida até 100</race>.
plan-one-watch = Alguns vão dizer “é só jogar primeiro” ou “é só deixar um número ímpar”. Peça uma partida que teste essa ideia e deixe que a joguem.
plan-many-heading = Várias fileiras: das duplas ao sistema binário
plan-many-aim = Para alunos a partir de 11 anos, em cerca de 60 minutos. Eles procuram um padrão, testam e veem que o sistema binário o explica. Cada dupla precisa de uma tela, e cada aluno, de uma folha de atividades.
plan-many-show = <strong>Percam juntos (5 minutos).</strong> Projete as <game>fileiras de 3, 4 e 5</game>, com o computador começando. Ele vai ganhar. Anote cada posição que ele deixar.
plan-many-pairs = <strong>Simplifique (15 minutos).</strong> As duplas resolvem a lição <lesson>Duas fileiras</lesson> e as duas seguintes. Pergunte por que imitar garante a vitória.
plan-many-hunt = <strong>Procure o padrão (15 minutos).</strong> Mostre as <lost>posições perdedoras com três fileiras</lost>. “Duas fileiras somadas dão a terceira” vale para a maioria delas. Peça uma em que isso não vale.
plan-many-groups = <strong>Divida as fileiras (15 minutos).</strong> Na lição <lesson>Grupos de 4, 2 e 1</lesson>, os alunos veem que os grupos formam duplas. Verifique 3-5-6 desse modo e depois escreva cada fileira em binário.
plan-many-check = <strong>Avalie (10 minutos).</strong> Cada aluno faz uma <sheet>folha de atividades</sheet>. Para encerrar, joguem de novo a partida inicial, agora com a turma começando.
plan-many-watch = Alguns alunos vão tirar só grupos inteiros. Use fileiras de 1, 4 e 6 para mostrar que às vezes é preciso quebrar um grupo.
