track-every-game = Todo jogo é Nim
every-game-lead = Seis lições para quem tem cerca de 14 anos ou mais. Você conhece dois jogos novos e descobre por que a regra do Nim também serve para ganhar neles. É bom ter feito antes “Anotando os grupos”.
every-game-play = Outros jogos: Kayles e a rainha

queen-found-safe = Isso, { $square } é segura: dela, nenhuma jogada chega a outra casa segura.

sum-tried = “{ $move }” perde.
sum-leaves = Essa jogada deixa { $working }, que não é 0.
sum-leaves-values = { $equal ->
    [yes] Assim os valores ficam iguais: { $values }.
   *[no] Essa jogada deixa os valores { $values }, que não são iguais.
}
sum-answer = O computador responde com “{ $move }”.
sum-answer-zero = Isso deixa { $working } para você.
wrong-starter-queen = { $safe ->
    [yes] Desta casa, nenhuma jogada chega a uma casa segura, então ela mesma é segura. Quem começa perde. Escolha de novo.
   *[no] O computador começaria levando a rainha para uma casa segura. Escolha de novo.
}
wrong-starter-sum = { $zero ->
    [yes] Os valores dão { $working }, então quem começa perde. Escolha de novo.
   *[no] Os valores dão { $working }. Isso não é 0, então o computador começaria deixando o resultado em 0. Escolha de novo.
}
wrong-value-reached = O valor não pode ser { $value }, porque “{ $move }” chega a { $value }.
wrong-value-large = Nenhuma jogada chega a { $value }, mas também falta um número menor.

value-question = Qual é o valor?
value-right = Com uma jogada, dá para chegar a { $values }. O menor número que falta é { $value }.
value-after = { $move } → { $working }
run-value = { $pins ->
    [1] Um bloco de { $pins } pino: valor { $value }.
   *[other] Um bloco de { $pins } pinos: valor { $value }.
}
row-value = O valor de uma fileira é o número de palitos dela.

queen-intro = Cada um, na sua vez, move a rainha quantas casas quiser para a esquerda, para baixo ou na diagonal, em direção ao canto. Quem leva a rainha até o canto ganha. Cada casa é indicada pelo número de passos para a direita e para cima, então o canto é (0, 0).
queen-prompt-1 = Você consegue ganhar em uma jogada?
queen-prompt-2 = O computador teve que tirar a rainha de (2, 1), e qualquer jogada dali deixa você ganhar. Como?
queen-prompt-3 = Uma casa é segura se, depois de levar a rainha até lá, você consegue garantir a vitória. O canto é seguro, e cada casa que leva a ele está riscada com um X. Mova a rainha para uma casa que só leva a casas riscadas.
queen-idea = O canto é seguro. Uma casa que leva a uma casa segura não é segura, então risque essa casa. De (2, 1) e de (1, 2), toda jogada cai em uma casa riscada. Por isso, elas também são seguras.

safe-squares-title = Casas seguras
safe-squares-intro = Continue pensando de trás para a frente. As casas seguras que você conhece estão marcadas, e cada casa que leva a uma delas está riscada. Uma casa que só leva a casas riscadas também é segura.
safe-squares-prompt-1 = Qual casa ao alcance da rainha não está riscada?
safe-squares-prompt-2 = Agora (3, 5) também está marcada. Onde fica a próxima casa segura?
safe-squares-prompt-3 = Daqui, a rainha consegue chegar a uma casa segura?
safe-squares-idea = De uma casa segura, nenhuma jogada chega a outra casa segura. De qualquer outra casa, alguma jogada chega. Então quem ganha sempre vai para uma casa segura, assim como quem ganha no Nim sempre deixa as fileiras equilibradas.

values-title = Valores
values-intro = Para jogar dois jogos ao mesmo tempo, “segura ou não” não basta. Então dê a cada casa um número, chamado valor. O canto vale 0. Para qualquer outra casa, liste os valores a que se chega com uma jogada. O valor dela é o menor número que falta, contando a partir do 0.
values-prompt-1 = As duas casas coladas ao canto só levam ao 0, então o valor delas é 1. A quais valores a rainha consegue chegar?
values-prompt-2 = Ela consegue chegar a um 0?
values-prompt-3 = O valor não precisa ser maior que os outros. Conte a partir do 0.
values-prompt-4 = Olhe para a esquerda, para baixo e na diagonal. Qual é o primeiro número que falta?
values-prompt-5 = A mesma regra serve para os palitos. Uma fileira vazia tem valor 0, uma fileira de 1 tem valor 1, e uma fileira de 2 tem valor 2.
values-idea = O valor é o menor número a que nenhuma jogada chega. As casas seguras são as de valor 0. Do valor 3, você pode chegar a 0, 1 e 2, mas nunca a 3. Com uma fileira de 3 palitos é igual, então o valor de uma fileira é o número de palitos dela.

like-a-row-title = Como uma fileira de 3
like-a-row-intro = Dois jogos lado a lado formam uma soma, e cada um é uma parte dela. Na sua vez, jogue em uma parte só. A última jogada de todas ganha. Você vai ver que a rainha, em uma casa de valor 3, funciona como uma fileira de 3 palitos.
like-a-row-prompt-1 = A rainha começou em (4, 2), de valor 3, ao lado de uma fileira de 3. O computador baixou o valor da rainha para 1. Você consegue igualar os dois valores de novo?
like-a-row-prompt-2 = A rainha começou de novo com valor 3. Desta vez, o computador aumentou o valor dela para 5, o que não pode acontecer com uma fileira. Você consegue fazer o valor voltar a 3?
like-a-row-prompt-3 = Trate a rainha como uma fileira de 3 e jogue Nim. A tabela divide cada valor em grupos de 4, 2 e 1. Risque as duplas e some o que sobrar: esse é o XOR. Como no Nim, você ganha deixando o XOR em 0. Você consegue deixar todas as colunas pares?
like-a-row-idea = Uma parte de valor 3 funciona como uma fileira de 3. Você pode baixar o valor para 2, 1 ou 0. Se o adversário aumentar o valor, você pode fazê-lo voltar. Então trate cada parte como uma fileira e deixe o XOR dos valores em 0. Qualquer jogada desfaz isso, e você sempre consegue refazer, então a última jogada é sua. Para achar 5 XOR 3, escreva os dois como 4 + 1 e 2 + 1. Os uns formam uma dupla, e sobra 4 + 2 = 6.

pins-title = Pinos
pins-intro = Este jogo se chama Kayles. Derrube um pino, ou dois encostados. Pinos encostados formam um bloco. Uma jogada no meio quebra o bloco em dois, e isso forma uma soma. Uma soma também tem valor: o XOR dos valores das suas partes. Por exemplo, com fileiras de 1 e 2, uma jogada deixa uma fileira de 2, uma fileira de 1 ou duas fileiras iguais, que juntas valem 0. O primeiro número que falta é 3, que é 1 XOR 2.
pins-prompt-1 = Sem nenhum pino, o valor é 0. Um pino tem valor 1.
pins-prompt-2 = Você consegue quebrar o bloco em duas partes de mesmo valor?
pins-prompt-3 = Embaixo do tabuleiro está o valor que cada jogada deixa. Qual é o primeiro número que falta?
pins-prompt-4 = O bloco de 2 tem valor 2. Você consegue quebrar o bloco de 5 em dois blocos cujo XOR seja 2?
pins-idea = Um bloco de pinos se quebra em uma soma, então o valor dele vem dos XORs de blocos menores. Os blocos de 1, 2, 3, 4 e 5 têm os valores 1, 2, 3, 1 e 4. Um bloco mais comprido nem sempre tem valor maior.

sums-title = Qualquer soma
sums-intro = Aqui estão somas que você nunca viu, e você diz quem começa. Consulte o valor de cada parte e calcule o XOR: divida os valores em grupos de 4, 2 e 1 e risque as duplas. Se não sobrar nada, o XOR é 0, e quem começa perde.
sums-prompt-1 = Quais são os dois valores? Eles são iguais?
sums-prompt-2 = Em cada parte sozinha, quem começa ganha. E nas três juntas?
sums-prompt-3 = São quatro partes, porque um espaço separa os pinos.
sums-idea = Este é o teorema de Sprague–Grundy. Pense em qualquer jogo que sempre termina, não depende de sorte, não tem nada escondido, dá as mesmas jogadas aos dois jogadores e é vencido por quem faz a última jogada. Cada posição dele funciona como uma fileira de palitos de tamanho igual ao seu valor. O valor de uma soma desses jogos é o XOR dos valores deles. Então a regra do Nim resolve todos eles.
