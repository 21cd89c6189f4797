games-rule = A última jogada ganha
games-last-move = Essa foi a última jogada.
games-kayles = Kayles
games-queen = A rainha
games-sum = Uma soma de jogos
field-pins = Pinos
field-pins-help = Até { $most } no total. “1, 11” é um pino, um espaço e depois onze. Deixe em branco para jogar sem pinos.
field-queen = Casa da rainha
field-queen-help = Os passos a partir do canto, para a direita e depois para cima, assim: 7, 5. Até { $most } em cada direção.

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
    [friend] Seu amigo derrubou o pino { $pin }.
    [class] A turma derrubou o pino { $pin }.
    [teacher] O professor derrubou o pino { $pin }.
    [first] O Jogador 1 derrubou o pino { $pin }.
   *[second] O Jogador 2 derrubou o pino { $pin }.
}
knocked-two = { $who ->
    [you] Você derrubou os pinos { $first } e { $second }.
    [computer] O computador derrubou os pinos { $first } e { $second }.
    [friend] Seu amigo derrubou os pinos { $first } e { $second }.
    [class] A turma derrubou os pinos { $first } e { $second }.
    [teacher] O professor derrubou os pinos { $first } e { $second }.
    [first] O Jogador 1 derrubou os pinos { $first } e { $second }.
   *[second] O Jogador 2 derrubou os pinos { $first } e { $second }.
}
queen-moved = { $who ->
    [you] Você moveu a rainha para { $square }.
    [computer] O computador moveu a rainha para { $square }.
    [friend] Seu amigo moveu a rainha para { $square }.
    [class] A turma moveu a rainha para { $square }.
    [teacher] O professor moveu a rainha para { $square }.
    [first] O Jogador 1 moveu a rainha para { $square }.
   *[second] O Jogador 2 moveu a rainha para { $square }.
}
key-move = { $who ->
    [you] Sua jogada
    [computer] Jogada do computador
    [friend] Jogada do amigo
    [class] Jogada da turma
    [teacher] Jogada do professor
    [first] Jogada do Jogador 1
   *[second] Jogada do Jogador 2
}
key-played = Jogada feita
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
part-mex = { $part }: com uma jogada, dá para chegar { $count ->
    [one] ao valor
   *[other] aos valores
} { $values }, então o valor é { $value }.
sum-xor = Tudo junto: { $working }.
sum-verdict = { $wins ->
    [yes] Isso não é 0, então quem joga agora pode ganhar deixando o resultado em 0.
   *[no] Isso é 0, então quem joga agora perde, a não ser que o outro erre.
}
sum-change = A jogada muda o valor de { $before } para { $working }.
sum-whole = Aí o conjunto fica { $working }.
sum-wins-by = Esta jogada ganha: { $move }.
sum-would-have-won = Esta jogada teria ganhado: { $move }.
sum-more-moves = Total de jogadas que ganham: { $count }.
values-definition = Cada posição recebe um número, chamado valor. Se não há mais jogadas, ele é 0. Se há, anotamos os valores a que uma jogada chega e pegamos o menor número que falta, contando a partir do 0.
values-parts = A rainha, cada fileira e cada bloco de pinos encostados são partes separadas, cada uma com seu próprio valor.
values-safe = As casas seguras são as de valor 0.
values-xor = O valor de várias partes juntas se chama XOR. Para achar o XOR, divida cada valor em grupos de 1, 2, 4, 8 e assim por diante. Some os tamanhos que aparecem um número ímpar de vezes.
values-table = Valores
values-part = Parte

queen-table-title = O tabuleiro da rainha
queen-table-task = A rainha anda qualquer número de casas para a esquerda, para baixo ou na diagonal, em direção ao canto inferior esquerdo. Quem leva a rainha até ele ganha. Circule o canto e risque todas as casas que levam a ele em uma jogada. Depois circule cada casa que só leva a casas riscadas, e continue assim. Para ir além, escreva 0 no canto. Em cada uma das outras casas, escreva o menor número, a partir de 0, que não está em nenhuma casa a que ela leva.
queen-table-key = Cada casa mostra o seu valor. As casas seguras, que os alunos circulam, são as que têm 0.

bad-pins = “{ $typed }” não é um conjunto de pinos. Digite o tamanho de cada bloco, como 1, 11, com até { $most } pinos no total.
bad-square = “{ $typed }” não é uma casa. Digite dois números inteiros de 0 a { $most }: os passos para a direita e os passos para cima, como 7, 5.
bad-no-parts = Esse jogo não tem nenhuma jogada. Ponha alguns pinos, uma rainha fora do canto ou alguns palitos.
bad-one-part = Digite uma jogada nos campos de uma parte só, ou escolha uma no tabuleiro.
bad-misere-sum = Com pinos ou com a rainha, a última jogada sempre ganha, porque os valores que resolvem estes jogos não funcionam no misère. Mude a regra, ou deixe os campos deles em branco.
bad-sticks-only = A escolha em “{ $field }” só funciona quando há apenas palitos. Mude-a, ou deixe em branco os campos dos pinos e da rainha.
illegal-part = Este jogo não tem essa parte. Escolha uma jogada no tabuleiro.
illegal-pin = O pino { $pin } não está de pé. Escolha um que esteja.
illegal-pins = Derrube um pino, ou dois encostados, como 6 7.
illegal-square = A rainha não consegue chegar lá a partir de { $square }. Ela anda para a esquerda, para baixo ou na diagonal, em direção ao canto.
