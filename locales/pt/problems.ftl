error-unreadable = Não foi possível ler isso
error-not-a-form = O que foi enviado não é um formulário web comum e completo, então nada foi alterado.
error-not-found-heading = Página não encontrada
error-not-found = Não há nenhuma página neste endereço. Confira se não há erro de digitação.
error-method-heading = Assim não funciona
error-method = Este endereço não responde a esse tipo de solicitação. Use os botões da página.
error-cross-site-heading = Enviado de outro site
error-cross-site = Esse formulário parece vir de outro site, então nada foi alterado. Se você mantém este site atrás de um proxy, defina --public-url (NIMSUM_PUBLIC_URL) como o endereço que aparece no navegador.
error-address-heading = Endereço longo demais
error-address = Aqui, um endereço pode ter até { NUMBER($most) } caracteres.
error-headers-heading = Solicitação grande demais
error-headers = Seu navegador enviou mais cabeçalhos do que este site aceita. Limpar os cookies deste endereço costuma resolver.
error-body-heading = Formulário grande demais
error-body = Aqui, um formulário pode ter até { NUMBER($most) } bytes, então nada foi alterado.
error-slow-heading = Lento demais
error-slow = A solicitação demorou demais para chegar, então nada foi alterado. Confira sua conexão e tente de novo.
error-rate-heading = Jogadas demais de uma vez
error-rate = { $seconds ->
    [1] Chegaram envios demais do seu endereço, então esta jogada não foi feita. Tente de novo em { $seconds } segundo.
   *[other] Chegaram envios demais do seu endereço, então esta jogada não foi feita. Tente de novo em { $seconds } segundos.
}
error-wait-heading = Tente de novo daqui a pouco
error-busy = O servidor está ocupado montando páginas para outras pessoas. Recarregue esta página em alguns segundos.
error-unavailable = O banco de dados deste site não respondeu. Está tudo salvo até a última página que você viu. Espere alguns segundos e tente de novo.
error-full-heading = Sem espaço para novos jogadores
error-full = Este site está lotado: já guarda todos os jogadores que quem o hospeda permite (--max-sessions). Tente mais tarde. As regras, a teoria e a análise continuam abertas.
error-internal-heading = Algo deu errado
error-internal = O servidor teve uma falha interna. Sua partida está como você a viu pela última vez.
error-stray-heading = Confira este link
error-misnamed = O endereço contém “{ $name }”, que esta página não conhece. Você quis dizer “{ $meant }”?
error-unusable = O endereço contém “{ $name }”, que esta página não consegue usar. Sem isso, o que ela mostra pode não ser o que você pediu.

way-rules = Ler as regras
way-reload = Tentar de novo
way-puzzle = Voltar ao enigma
way-challenge = Voltar ao desafio
way-lesson = Voltar à lição
way-setup = Voltar à configuração
way-review = Voltar à revisão
way-match = Voltar ao duelo
way-privacy = Voltar à página de privacidade
way-corrected = Usar o link corrigido
way-without = Continuar sem isso
way-new-game = Montar essa partida

stale = Aquela página estava desatualizada, então nenhuma outra jogada foi feita.
stale-next = Este é o tabuleiro atual.
expired = Sua partida e seu placar salvos expiraram ou foram apagados, então você vai começar do zero.
damaged = Uma parte da sua partida, do seu placar ou do seu progresso estava corrompida e foi reiniciada.
damaged-next = Desculpe.
no-cookie = Seu navegador não enviou o cookie deste site, então não há partida para continuar, e este é um tabuleiro novo.
no-cookie-next = Permita cookies aqui para jogar. Se você mantém este site, confira se --public-url é o endereço que aparece no navegador.
no-game = Este navegador não tem partida salva, então este é um tabuleiro novo.
no-game-next = Se isso acontece depois de toda jogada, a página Regras explica o motivo.
not-kept = Seu navegador não enviou o cookie deste site, então seu progresso não está sendo salvo.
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
    [1] São palitos demais: cada jogada pode tirar no máximo { $limit } palito.
   *[other] São palitos demais: cada jogada pode tirar no máximo { NUMBER($limit) } palitos.
}
illegal-amount = Só é possível tirar as quantidades indicadas acima do tabuleiro.
refused-undo = Não há nenhuma jogada sua para desfazer.
refused-help = Até esta partida acabar, não dá para pedir dicas nem desfazer jogadas.
refused-retry = Só dá para tentar de novo uma jogada sua, de uma partida que já terminou.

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
bad-rows-none = Nenhuma fileira foi informada. Digite o número de palitos de cada uma.
bad-rows-empty = Todas as fileiras estão vazias. Pelo menos uma precisa ter um palito.
bad-rows-negative = “{ $typed }” é negativo, e uma fileira não pode ter menos de 0 palitos.
bad-rows-fraction = “{ $typed }” não é um número inteiro de palitos.
bad-rows-word = “{ $typed }” não é um número escrito com algarismos.
bad-rows-ambiguous = “{ $typed }” pode ser uma fileira ou duas. Escreva números grandes sem separador de milhar e separe todas as fileiras do mesmo jeito, sem zeros à esquerda.
bad-rows-many = São fileiras demais: { $found }, e o máximo é { $most }.
bad-rows-long = A fileira { $row } tem palitos demais: o máximo é { NUMBER($most) }.
bad-rows-board = A fileira { $row } tem palitos demais: uma fileira sozinha pode ter { $lone }; com mais fileiras, o máximo é { $most }.
bad-rows-next = Separe as fileiras com vírgulas ou espaços, assim: 3, 5, 7.
bad-amounts = O campo “{ $field }” deve ter até { $count } números inteiros de 1 a { $largest }, como 1, 3, 4, e não “{ $typed }”.
bad-range-or-list = “{ $typed }” quer dizer { $range }? Ou só { $list }?
use-amounts = Usar { $amounts }
bad-limit-and-takes = Informe um limite ou um conjunto de quantidades, mas não os dois. Deixe um dos campos vazio.
bad-no-amounts = Os dois campos estão vazios. Preencha um deles: o máximo de palitos por jogada, como 3, ou as quantidades, como 1, 3, 4.
bad-misere-rows = Com um conjunto de quantidades, o misère só vale para uma fileira: não há regra geral que diga quem ganha com várias. Use uma fileira só ou faça a última jogada ganhar.
bad-count-rows = A contagem só vale para uma fileira. Informe apenas até que número contar.
bad-no-move = Nenhuma fileira tem palitos suficientes para alguma dessas quantidades, então ninguém poderia jogar.
bad-beyond-table = Os valores para essas quantidades não se repetem até { NUMBER($searched) } palitos, então não é possível analisar uma fileira maior que isso.
bad-address = Não foi possível transformar o endereço deste site em um link. Se você mantém o site, defina --public-url.

range-empty = Um intervalo precisa de pelo menos 1 fileira e 1 palito.
range-too-large = { $more ->
    [yes] Esse intervalo tem mais de { $size } posições e ultrapassa um dos limites: { NUMBER($positions) } posições, { $rows } fileiras e { NUMBER($sticks) } palitos por fileira.
   *[no] Esse intervalo tem { $size } posições e ultrapassa um dos limites: { NUMBER($positions) } posições, { $rows } fileiras e { NUMBER($sticks) } palitos por fileira.
}
range-memory = Essa busca precisa de { $megabytes } MB de memória, que este computador não libera. Escolha um intervalo menor.
range-command = { $reaches ->
    [yes] Para fazer a busca no seu computador, execute: { $command }
   *[no] A linha de comando vai mais longe, mas não tanto assim: { $command }
}
