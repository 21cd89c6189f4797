teach-heading = Para professores
teach-preview = Nim para professores
teach-description = Links para a turma, folhas de atividades e busca de padrões para uma aula sobre o Nim, sem contas.
teach-lead = Dê uma aula com um só link. Os alunos não precisam de conta, e cada navegador guarda a própria partida.
teach-lessons = Lições
teach-lessons-note = de uma fileira ao sistema binário
teach-sheets = Folhas de atividades
teach-sheets-note = para imprimir, com gabarito
teach-lost-note = para procurar o padrão
teach-make-heading = Crie um link para a turma
teach-table-note = para preencher, com gabarito
teach-plans-note = um para cada trilha
teach-own = Ou monte sua própria partida
teach-cannot-win = Os alunos não têm como ganhar esta partida: a posição inicial é perdedora para eles, e o Perfeito nunca erra. Para que possam ganhar, troque quem começa.
teach-needs-a-slip = Esta posição inicial é perdedora para os alunos, então eles só ganham se o computador errar. Para que um bom método ganhe sempre, troque quem começa.
teach-starter = { $pupil ->
    [yes] Quem abrir o link começa.
   *[no] Quem abrir o link joga depois do adversário.
}
teach-hints = { $on ->
    [yes] É possível pedir dicas e desfazer jogadas.
   *[no] Não é possível pedir dicas nem desfazer jogadas.
}
teach-random = Cada aluno receberá um tabuleiro diferente.
link-is-moved = Você abriu este site como localhost, que outras pessoas não conseguem acessar. Por isso, este link usa o endereço deste computador na rede.
link-others = Se não funcionar, tente os outros endereços dele
teach-make = Escolha um dos jogos escolares ou monte o seu. O link mostra aos alunos o tabuleiro e um único botão, Jogar. Com as dicas desativadas, até o fim da partida o tabuleiro fica sem dica, sem Desfazer, sem link para a análise e sem o aviso de que a posição inicial é perdedora. É um incentivo, não um bloqueio: o aluno ainda pode montar outra partida.
teach-submit = Criar o link
class-link-title = O link da sua turma
class-link-ready = O link da sua turma está pronto
qr-name = O mesmo link em código QR
link-is-local = Este endereço só funciona neste computador. Abra o site pelo endereço que as outras pessoas vão usar e crie o link de novo.
teach-embed-heading = Coloque em uma página
teach-embed = Cole isto em um artigo ou na página de um curso, e o jogo funciona ali mesmo. Ele não precisa de cookies.

sheet-title = Folha de atividades
sheet-preview = Uma folha de atividades de Nim
sheet-heading = Atividades de Nim
sheet-submit = Criar a folha
sheet-help = Até { $most } posições. O mesmo número, com a mesma dificuldade e a mesma regra, gera sempre a mesma folha. Imprima pelo navegador: o gabarito sai em página separada.
sheet-number = Folha { $seed }
sheet-page = Página { $page } de { $pages }
sheet-task = É a sua vez. Tire quantos palitos quiser de uma fileira. Risque os palitos que você tiraria para ter certeza de ganhar, ou escreva “nenhuma” se nenhuma jogada ganha.
sheet-task-bounded = É a sua vez. Tire de uma fileira, seguindo a regra acima. Risque os palitos que você tiraria para ter certeza de ganhar, ou escreva “nenhuma” se nenhuma jogada ganha.
sheet-name = Nome
sheet-answer = Resposta
sheet-key = Gabarito da folha { $seed }
sheet-key-note = As fileiras são contadas de cima para baixo.

lost-heading = Posições perdedoras
lost-preview = As posições perdedoras do Nim
lost-lead = Quem tem que jogar em uma destas posições perde, se o adversário não errar. O que elas têm em comum?
lost-predict = Conhecendo todas as fileiras menos uma, você consegue prever a última?
lost-submit = Listar
lost-help = Até { $rows } fileiras e { $sticks } palitos, em um intervalo de até { NUMBER($positions) } posições.
lost-range = { $rule }, { $range }
lost-none = Quem está na vez ganha em todas as posições deste intervalo.
lost-totals = Perde quem tiver que continuar a contagem a partir destes totais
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
plans-lead = Uma aula para cada trilha. Cada plano é impresso em uma página própria. Os tempos são sugestões e não foram testados em sala de aula.
plan-one-heading = Uma fileira: encontre as armadilhas
plan-one-aim = Para alunos de 8 a 10 anos, em cerca de 45 minutos. Eles raciocinam de trás para a frente, a partir do fim da partida, e descobrem nos múltiplos um jeito de ganhar. Cada dupla precisa de 20 fichas e de uma tabela impressa.
plan-one-show = <strong>Apresente (5 minutos).</strong> Projete o jogo das <game>sete fichas</game>: tiram-se 1 ou 2, e quem tira a última ganha. Deixe a turma votar em cada jogada.
plan-one-pairs = <strong>Jogo em duplas (10 minutos).</strong> Os alunos se revezam para começar. Peça que parem assim que souberem quem vai ganhar e que digam como sabem. Destaque a resposta “quando sobram 3”.
plan-one-table = <strong>Registre (10 minutos).</strong> As duplas preenchem a <table>tabela de ganha ou perde</table>, começando por 1 ficha. Um número ganha se, com uma jogada, dá para chegar a um número que perde.
plan-one-test = <strong>Teste (10 minutos).</strong> Diga um número de fichas e peça que a turma escolha quem começa. Depois, deixe que tentem <lesson>o mesmo contra o computador</lesson>.
plan-one-change = <strong>Varie (10 minutos).</strong> Pergunte o que acontece se <limit>cada jogada puder tirar até 3</limit>. Peça uma previsão antes de jogarem. Quem terminar pode fazer a <race>corrida até 100</race>.
plan-one-watch = Preste atenção a ideias como “comece sempre” e “deixe um número ímpar”. Peça uma partida que ponha cada ideia à prova e deixe o aluno jogá-la.
plan-many-heading = Várias fileiras: das duplas ao sistema binário
plan-many-aim = Para alunos a partir de 11 anos, em cerca de 60 minutos. Eles formulam e testam uma conjectura e descobrem que o sistema binário a explica. É preciso uma tela por dupla e uma folha de atividades por aluno.
plan-many-show = <strong>Percam juntos (5 minutos).</strong> Projete as <game>fileiras de 3, 4 e 5</game>, com o computador começando. Ele vai ganhar. Anote cada posição que ele deixar.
plan-many-pairs = <strong>Simplifique (15 minutos).</strong> As duplas resolvem a lição <lesson>Duas fileiras</lesson> e as duas seguintes. Pergunte por que imitar garante a vitória.
plan-many-hunt = <strong>Procure o padrão (15 minutos).</strong> Mostre as <lost>posições perdedoras com três fileiras</lost>. “Duas fileiras somadas dão a terceira” vale para a maioria delas. Peça uma em que isso não vale.
plan-many-groups = <strong>Divida as fileiras (15 minutos).</strong> Na lição <lesson>Grupos de 4, 2 e 1</lesson>, os alunos veem que os grupos formam duplas. Verifique 3-5-6 desse modo e depois escreva cada fileira em binário.
plan-many-check = <strong>Avalie (10 minutos).</strong> Cada aluno faz uma <sheet>folha de atividades</sheet>. Para encerrar, joguem de novo a partida inicial, agora com a turma começando.
plan-many-watch = Preste atenção aos alunos que só tiram grupos inteiros. As fileiras de 1, 4 e 6 mostram que às vezes é preciso quebrar um grupo.
