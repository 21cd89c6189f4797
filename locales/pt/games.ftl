games-heading = Outros jogos
games-lead = Estes jogos parecem novos, mas cada um é o Nim disfarçado. Jogue e depois <learn>descubra por quê</learn>.
games-rule = A última jogada ganha
games-last-move = Essa foi a última jogada.
games-kayles = Kayles
games-kayles-note = Derrube um pino, ou dois encostados.
games-queen = A rainha
games-queen-note = Seja você a levá-la até o canto.
games-pair = Rainha e palitos
games-pair-note = Dois jogos ao mesmo tempo. Jogue em qualquer um.
games-all = Os três
games-all-note = Pinos, a rainha e uma fileira de palitos.
games-sum = Uma soma de jogos
games-own = Ou monte o seu
field-pins = Pinos
field-pins-help = Até { $most } no total. “1, 11” é um pino, um espaço e depois onze. Deixe em branco para jogar sem pinos.
field-queen = Casa da rainha
field-queen-help = Os passos a partir do canto, para a direita e depois para cima, assim: 7, 5. Até { $most } em cada direção.
games-rows-help = Por exemplo, 3, 5. Se houver mais de uma fileira, cabem até { $rows } fileiras de { $sticks }. Deixe em branco para jogar sem fileiras.

how-sum = Na sua vez, jogue em uma parte só.
how-pins = Derrube um pino, ou dois encostados. O botão para derrubar dois fica embaixo deles.
how-queen = Mova a rainha quantas casas quiser para a esquerda, para baixo ou na diagonal, em direção ao canto.
how-rows = Tire quantos palitos quiser de uma fileira.
field-pin = Números dos pinos
field-to = Rainha para (direita, cima)
field-sticks-to-take = Palitos para tirar
short-move = Jogar

knock-one = Derrubar o pino { $pin }
knock-two = Derrubar os pinos { $first } e { $second }
queen-to = Mover a rainha para { $square }
knocked-one = { $who ->
    [you] Você derrubou o pino { $pin }.
    [computer] O computador derrubou o pino { $pin }.
    [first] O Jogador 1 derrubou o pino { $pin }.
   *[second] O Jogador 2 derrubou o pino { $pin }.
}
knocked-two = { $who ->
    [you] Você derrubou os pinos { $first } e { $second }.
    [computer] O computador derrubou os pinos { $first } e { $second }.
    [first] O Jogador 1 derrubou os pinos { $first } e { $second }.
   *[second] O Jogador 2 derrubou os pinos { $first } e { $second }.
}
queen-moved = { $who ->
    [you] Você moveu a rainha para { $square }.
    [computer] O computador moveu a rainha para { $square }.
    [first] O Jogador 1 moveu a rainha para { $square }.
   *[second] O Jogador 2 moveu a rainha para { $square }.
}
key-move = { $who ->
    [you] Sua jogada
    [computer] Jogada do computador
    [first] Jogada do Jogador 1
   *[second] Jogada do Jogador 2
}
key-safe-square = Segura
pins-stand = { $count ->
    [0] Nenhum pino está de pé.
    [1] O pino { $pins } está de pé.
   *[other] Os pinos { $pins } estão de pé.
}
queen-at = A rainha está em { $square }.
queen-board = O tabuleiro da rainha. As colunas são os passos para a direita, e as linhas, os passos para cima.
square-value = valor
square-safe = segura
square-crossed = riscada
squares-marked = Marcadas como seguras: { $squares }.

part-pin = Pino { $pin }
part-pins = Pinos { $first } a { $last }
part-queen = Rainha em { $square }
part-value = { $part }: valor { $value }.
part-mex = { $part }: com uma jogada, dá para chegar a { $values }, então o valor é { $value }.
sum-hint = Dica: { $move }
sum-hint-lost = Dica: nenhuma jogada garante a vitória
sum-xor = Tudo junto: { $working }.
sum-verdict = { $wins ->
    [yes] Isso não é 0, então quem joga agora pode ganhar deixando o resultado em 0.
   *[no] Isso é 0, então quem joga agora perde, a não ser que o outro erre.
}
sum-change = A jogada muda o valor dessa parte de { $before } para { $working }.
sum-whole = Aí o conjunto fica { $working }.
sum-wins-by = Esta jogada ganha: { $move }.
sum-winning-moves = Todas as jogadas que ganham
squares-safe-means = { $sum ->
    [yes] Elas têm valor 0. Ao lado de outras partes, a rainha pode precisar de outro valor.
   *[no] Elas têm valor 0: quem tem que jogar a partir de uma delas perde.
}
values-definition = O valor de uma parte é o menor número, contando a partir do 0, a que nenhuma jogada nela chega. Uma parte sem jogadas tem valor 0.
values-on-board = Agora cada casa do tabuleiro da rainha mostra o seu valor.
values-xor = Para achar o XOR, divida cada valor em grupos de 1, 2, 4, 8 e assim por diante. Some os tamanhos que aparecem um número ímpar de vezes.
values-table = Valores
values-part = Parte

queen-table-title = O tabuleiro da rainha
queen-table-task = A rainha anda qualquer número de casas para a esquerda, para baixo ou na diagonal, em direção ao canto inferior esquerdo. Quem leva a rainha até ele ganha. Circule o canto e risque todas as casas que levam a ele em uma jogada. Depois circule cada casa que só leva a casas riscadas, e continue assim. Para ir além, escreva 0 no canto. Em cada uma das outras casas, escreva o menor número, a partir de 0, que não está em nenhuma casa a que ela leva.
queen-table-key = Cada casa mostra o seu valor. As casas seguras, que os alunos circulam, são as que têm 0.

bad-pins = “{ $typed }” não é um conjunto de pinos. Digite o tamanho de cada bloco, como 1, 11, com até { $most } pinos no total.
bad-square = “{ $typed }” não é uma casa. Digite dois números inteiros de 0 a { $most }: os passos para a direita e os passos para cima, como 7, 5.
bad-no-parts = Esse jogo não tem nenhuma jogada. Ponha alguns pinos, uma rainha fora do canto ou alguns palitos.
bad-one-part = Digite uma jogada nos campos de uma parte só, ou escolha uma no tabuleiro.
bad-misere-sum = Aqui a última jogada sempre ganha, porque os valores que resolvem estes jogos não funcionam no misère. Para jogar misère só com palitos, escolha “Jogar” no menu.
illegal-part = Este jogo não tem essa parte. Escolha uma jogada no tabuleiro.
illegal-pin = O pino { $pin } não está de pé. Escolha um que esteja.
illegal-pins = Derrube um pino, ou dois encostados, como 6 7.
illegal-square = A rainha não consegue chegar lá a partir de { $square }. Ela anda para a esquerda, para baixo ou na diagonal, em direção ao canto.
