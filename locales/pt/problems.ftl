error-unreadable = Não deu certo
error-not-a-form = O formulário não chegou direito, então nada mudou. Volte e tente de novo.
error-not-found-heading = Página não encontrada
error-not-found = Não há nenhuma página neste endereço. Confira se você digitou certo.
error-method = Este endereço não pode ser usado desse jeito. Use os botões da página.
error-cross-site-heading = Enviado de outro site
error-cross-site = Esse formulário parece ter vindo de outro site, então nada mudou. Abra este site e tente de novo. Se continuar acontecendo, avise quem cuida do site.
error-cookie-heading = Para isso, é preciso um cookie
error-cookie = Seu navegador não guardou o cookie deste site, então nada mudou. Permita os cookies deste site e tente de novo, ou jogue sem eles.
error-unchanged-heading = Nada mudou
error-other-player = Desde que essa página foi aberta, este navegador passou para outro jogador ou outro número, então nada foi mudado. Em uma turma, seu professor pode ter corrigido seu número.
error-address-heading = Endereço longo demais
error-address = Aqui, um endereço pode ter até { NUMBER($most) } caracteres.
error-headers-heading = Solicitação grande demais
error-headers = Seu navegador enviou mais dados do que este site consegue ler. Apagar os cookies deste site costuma resolver.
error-body-heading = Formulário grande demais
error-body = Aqui, um formulário pode ter até { NUMBER($most) } bytes. Este tinha mais, então nada mudou.
error-slow-heading = Lento demais
error-slow = A solicitação demorou demais para chegar, então nada mudou. Confira sua conexão e tente de novo.
error-rate-heading = Jogadas demais de uma vez
error-rate = { $seconds ->
    [1] Chegaram jogadas demais da sua rede, então esta não foi feita. Tente de novo em { $seconds } segundo.
   *[other] Chegaram jogadas demais da sua rede, então esta não foi feita. Tente de novo em { $seconds } segundos.
}
error-wait-heading = Tente de novo daqui a pouco
error-busy = O site está ocupado. Recarregue esta página daqui a alguns segundos.
error-unavailable = O site não está conseguindo abrir os dados salvos. Nada se perdeu até a última página que você viu. Espere alguns segundos e tente de novo.
error-full-heading = Sem espaço para novos jogadores
error-full = Este site está lotado agora. Tente mais tarde. Você ainda pode ler as regras e a teoria, e usar a análise.
error-share-heading = Sem espaço por hoje
error-share = Este site está ficando lotado, e a sua rede já usou toda a parte dela de hoje. As partidas em andamento continuam funcionando. Tente de novo em { $hours ->
    [1] { $hours } hora.
   *[other] { $hours } horas.
}
error-internal-heading = Algo deu errado
error-internal = A culpa foi do site, não sua. Sua partida continua como você viu da última vez.
error-stray-heading = Confira este link
error-misnamed = Esta página não tem a opção “{ $name }”. Você quis dizer “{ $meant }”?
error-unusable = Esta página não tem a opção “{ $name }”.

way-rules = Ler as regras
way-reload = Tentar de novo
way-puzzle = Voltar ao enigma
way-challenge = Voltar ao desafio
way-lesson = Voltar à lição
way-setup = Voltar para Nova partida
way-review = Voltar à revisão
way-match = Voltar ao duelo
way-privacy = Voltar à página de privacidade
way-corrected = Usar o link corrigido
way-without = Continuar sem isso
way-new-game = Montar essa partida

stale = Aquela página estava desatualizada, então nada mudou.
stale-next = Veja como o tabuleiro está agora.
damaged = Uma parte da sua partida, do seu placar ou do seu progresso foi danificada, então essa parte começa de novo.
damaged-next = Desculpe.
no-game = Este navegador não tem partida salva, então este é um tabuleiro novo.
no-game-next = Se você tinha uma, ela passou do prazo ou foi apagada.
not-kept = Seu navegador não guardou o cookie deste site, então seu progresso não está sendo salvo.
illegal-over = Esta partida acabou, então não há nada para tirar.
illegal-row = { $rows ->
    [1] Essa fileira não existe: o tabuleiro tem { $rows } fileira.
   *[other] Essa fileira não existe: o tabuleiro tem { $rows } fileiras.
}
illegal-nothing = É preciso tirar pelo menos 1 palito.
illegal-empty = A fileira { $row } está vazia.
illegal-empty-next = Escolha outra fileira.
illegal-too-many = { $sticks ->
    [1] São palitos demais: a fileira { $row } tem só { $sticks } palito.
   *[other] São palitos demais: a fileira { $row } tem só { $sticks } palitos.
}
illegal-limit = { $limit ->
    [1] São palitos demais: dá para tirar no máximo { $limit } palito por jogada.
   *[other] São palitos demais: dá para tirar no máximo { NUMBER($limit) } palitos por jogada.
}
illegal-amount = Não dá para tirar essa quantidade. Veja acima do tabuleiro quantos você pode tirar.
illegal-count = Você não pode contar até esse número. Você pode escolher: { $totals }.
refused-undo = Você não tem nenhuma jogada para desfazer.
refused-help = Até esta partida acabar, não dá para pedir dicas nem desfazer jogadas.
refused-resume = Não há nenhuma partida para retomar.
refused-retry = Só dá para tentar de novo a partir de uma jogada sua, em uma partida que já terminou.

bad-choice = { $missing ->
    [yes] O campo “{ $field }” deve ser { $values }, mas não foi preenchido.
   *[no] O campo “{ $field }” deve ser { $values }, e não “{ $typed }”.
}
bad-between = { $missing ->
    [yes] O campo “{ $field }” deve ser um número inteiro de { $least } a { $most }, mas não foi preenchido.
   *[no] O campo “{ $field }” deve ser um número inteiro de { $least } a { $most }, e não “{ $typed }”.
}
bad-number = { $missing ->
    [yes] O campo “{ $field }” deve ser um número inteiro positivo, mas não foi preenchido.
   *[no] O campo “{ $field }” deve ser um número inteiro positivo, e não “{ $typed }”.
}
bad-move = { $missing ->
    [yes] O campo “{ $field }” deve indicar uma fileira e uma quantidade de palitos que se possa tirar, mas não foi preenchido.
   *[no] O campo “{ $field }” deve indicar uma fileira e uma quantidade de palitos que se possa tirar, e não “{ $typed }”.
}
bad-rows-none = Não há nenhuma fileira. Digite quantos palitos cada fileira deve ter.
bad-rows-empty = Todas as fileiras estão vazias. Pelo menos uma precisa ter um palito.
bad-rows-negative = “{ $typed }” é negativo. Uma fileira não pode ter menos de 0 palitos.
bad-rows-fraction = “{ $typed }” não é um número inteiro de palitos.
bad-rows-word = “{ $typed }” não é um número escrito com algarismos.
bad-rows-ambiguous = “{ $typed }” pode ser uma fileira ou duas. Escreva os números grandes sem pontos, vírgulas nem espaços, assim: 1000. Separe todas as fileiras com o mesmo sinal e não comece um número com 0.
bad-rows-many = São fileiras demais. Você digitou { $found }, e o máximo é { $most }.
bad-rows-long = A fileira { $row } tem palitos demais: o máximo é { NUMBER($most) }.
bad-rows-board = A fileira { $row } tem palitos demais. O máximo é { $most }, ou { $lone } se houver uma fileira só.
bad-rows-next = Separe as fileiras com vírgulas ou espaços, assim: 3, 5, 7.
bad-amounts = O campo “{ $field }” deve ter até { $count } números inteiros de 1 a { $largest }, como 1, 3, 4, e não “{ $typed }”.
bad-range-or-list = “{ $typed }” quer dizer { $range }? Ou só { $list }?
use-amounts = Usar { $amounts }
bad-limit-and-takes = Você pode escolher o máximo de palitos por jogada ou uma lista de quantidades, mas não os dois. Deixe um dos campos vazio.
bad-no-amounts = Os dois campos estão vazios. Preencha um deles: o máximo de palitos por jogada, como 3, ou as quantidades, como 1, 3, 4.
bad-misere-rows = Com uma lista de quantidades, a regra “a última jogada perde” só funciona com uma fileira. Use uma fileira só ou mude para “a última jogada ganha”.
bad-count-rows = A contagem só funciona com uma fileira. Digite só o número em que ela termina.
bad-no-move = Nenhuma fileira tem palitos suficientes para alguma dessas quantidades, então ninguém poderia jogar.
bad-beyond-table = Com essas quantidades, não dá para analisar fileiras com mais de { NUMBER($searched) } palitos. Tente uma fileira menor.
bad-address = Não deu para criar o link. Avise quem cuida deste site.

range-empty = Um intervalo precisa de pelo menos 1 fileira e 1 palito.
range-too-large = { $more ->
    [yes] Esse intervalo tem mais de { $size } posições. Ele passa de um dos limites, que são { NUMBER($positions) } posições, { $rows } fileiras e { NUMBER($sticks) } palitos por fileira.
   *[no] Esse intervalo tem { $size } posições. Ele passa de um dos limites, que são { NUMBER($positions) } posições, { $rows } fileiras e { NUMBER($sticks) } palitos por fileira.
}
range-memory = Essa busca precisa de { $megabytes } MB de memória, e este computador não tem tudo isso. Escolha um intervalo menor.
range-command = { $reaches ->
    [yes] Para fazer a busca no seu computador, execute: { $command }
   *[no] No seu computador, dá para buscar em intervalos maiores, mas não neste. Use um comando assim: { $command }
}
bad-length = “{ $field }” pode ter até { $most } caracteres. Escreva algo mais curto.
