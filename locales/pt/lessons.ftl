learn-title = Aprender
learn-preview = Aprenda a ganhar no Nim
learn-description = Lições curtas: você começa com uma fileira de palitos e termina vencendo um computador que nunca erra.
learn-heading = Aprenda a ganhar
learn-lead = O Nim tem um truque, e você pode descobrir qual é. Com ele, dá para vencer o Perfeito, o nível mais difícil do computador. Se errar uma jogada, você vê o motivo e tenta de novo.
learn-start = Começar a primeira lição
learn-start-with = Começar: { $title }
learn-lessons-done = Lições feitas: { $done } de { $lessons }
learn-carry-on = Continuar: { $title }
learn-final = Teste final: o desafio
learn-final-best = Melhor série: { $best } de { $boards }
learn-any-order = Você pode fazer as lições na ordem que quiser. Elas não mexem na sua partida nem no seu placar.
learn-unstarted = { $positions ->
    [1] { $positions } tabuleiro
   *[other] { $positions } tabuleiros
}
learn-started = Venceu { $won } de { $positions }
learn-done = Concluída

lesson-title = Lição { $number }: { $title }
lesson-preview = Lição { $number } de Nim: { $title }
lesson-place = Lição { $number } de { $lessons }
lesson-terms = { $rules }. O computador joga o melhor que sabe.
lesson-who-starts = Quem deve começar?
choose-you = Eu começo
choose-computer = O computador começa
lesson-next = Próxima lição: { $title }
lesson-idea-heading = A ideia
lesson-idea-below = Leia a ideia embaixo do tabuleiro.
lesson-table-heading = A tabela
lesson-steps-heading = Esta lição
lesson-step = { $won ->
    [yes] Tabuleiro { $number }, vencido
   *[no] Tabuleiro { $number }
}
lesson-stuck = Travou? Leia a ideia
lesson-all = Todas as lições
# "Os grupos de 4 e 2 não formam duplas" would suggest that a 4 should pair with a 2.
lesson-unpaired = Falta gêmeo nos grupos de { $sizes }.

picture-yours = 1. Depois da sua jogada
picture-theirs = 2. O computador responde
lesson-go-back = Vamos voltar.
lesson-try-again = Tente outra jogada.
wrong-last = Tirando { $take }, você fica com o último palito e perde.
wrong-move = Tirando { $take } da fileira { $row }, você perde. O computador tira { $reply } da fileira { $reply-row }.
wrong-binary = Na figura 1, conte os grupos de { $sizes }, um tamanho de cada vez: dá ímpar. Na figura 2, dá par em todos os tamanhos.
wrong-groups = Na figura 1, falta gêmeo nos grupos de { $sizes }. Na figura 2, todos os grupos formam duplas.
wrong-row = { $then ->
    [0] Tirando { $take }, você perde. Você deixa { $left }, e o computador tira { $reply } e ganha.
   *[other] Tirando { $take }, você perde. Você deixa { $left }. O computador tira { $reply } e deixa { $then }, uma armadilha para você.
}
wrong-count = { $ends ->
    [yes] Contando até { $total }, você perde. O computador continua até { $reply } e ganha.
   *[no] Contando até { $total }, você perde. O computador continua até { $reply }, uma armadilha para você.
}
wrong-starter = { $you ->
    [yes] O { $sticks } é uma armadilha, e quem começa cai nela. Escolha de novo.
   *[no] O { $sticks } não é uma armadilha, então o computador começaria deixando uma para você. Escolha de novo.
}
wrong-first = Todos os grupos já formam duplas. Quem começa tem que desfazer uma dupla, e perde. Escolha de novo.
wrong-second = Falta gêmeo nos grupos de { $sizes }. Se o computador começar, ele deixa todos em duplas e ganha. Escolha de novo.
remind-ahead = O que o computador poderia fazer depois?
remind-groups = Você consegue deixar todos os grupos em duplas?
remind-columns = Você consegue deixar todas as colunas pares?
remind-trap = Você consegue deixar uma armadilha?

worked-heading = Uma jogada, passo a passo
worked-other-rows = Este exemplo tem fileiras de 1, 4 e 6. Seu tabuleiro é diferente.
worked-look = 1. Olhe os grupos. Os de 4 formam uma dupla. O de 2 e o de 1 não têm gêmeo.
worked-cover = 2. O de 2 é o maior grupo sem gêmeo. Cubra a fileira dele.
worked-need = 3. Agora um grupo de 4 e um de 1 estão sem gêmeo. Então a fileira coberta precisa de um de 4 e um de 1.
worked-take = 4. Ela precisa de 5 palitos e tem 6. Então tire 1. Agora todos os grupos formam duplas!

one-row-title = Uma fileira
one-row-intro = Tire quantos palitos quiser de uma fileira. Quem tira o último palito ganha. Quando você escolhe um palito, tira esse e todos os que estão à direita dele.
one-row-prompt-1 = Você consegue ganhar com uma jogada só?
one-row-prompt-2 = Cuidado! Você consegue impedir que o computador tire o último palito?
one-row-idea = Se sobra só uma fileira, o próximo a jogar tira tudo e ganha. Então nunca deixe uma fileira só.

two-rows-title = Duas fileiras
two-rows-intro = É bom deixar duas fileiras de 1. O computador tem que tirar uma, e você tira a outra. E quando as fileiras são maiores, o que é bom deixar?
two-rows-prompt-1 = As fileiras eram do mesmo tamanho. Você consegue deixar as duas iguais de novo?
two-rows-prompt-2 = Uma fileira é maior. O que você pode fazer?
two-rows-idea = Deixe as duas fileiras do mesmo tamanho. Depois imite o computador. O que ele tirar de uma fileira, você tira da outra. O último palito vai ser seu.

pairs-title = Mais fileiras
pairs-intro = Duas fileiras do mesmo tamanho são gêmeas. Juntas, elas formam uma dupla. Procure duplas antes de jogar.
pairs-prompt-1 = Qual fileira não tem gêmea?
pairs-prompt-2 = Você consegue dar uma gêmea a cada fileira?
pairs-idea = Deixe só duplas. Quando o computador tirar de uma fileira, tire o mesmo tanto da gêmea dela. Você vai ganhar sempre.

three-rows-title = Três fileiras diferentes
three-rows-intro = Às vezes, nenhuma jogada deixa só duplas. Mas há outra coisa boa para deixar: fileiras de 1, 2 e 3.
three-rows-prompt-1 = O computador teve que começar com 1, 2 e 3. Você consegue formar uma dupla agora?
three-rows-prompt-2 = Nenhuma jogada deixa só duplas. O que mais você pode deixar?
three-rows-idea = Fileiras de 1, 2 e 3 são uma armadilha. Não importa o que o computador tire: você consegue deixar uma dupla. A próxima lição mostra por quê.

groups-title = Grupos de 4, 2 e 1
groups-intro = Agora cada fileira está dividida em grupos. Primeiro vem um de 4, se couber. Depois um de 2, se couber. Depois um de 1. Cada grupo tem seu próprio botão, que tira só esse grupo. Dois grupos do mesmo tamanho são gêmeos: eles formam uma dupla.
groups-prompt-1 = Um grupo não tem gêmeo. Tire esse grupo inteiro.
groups-prompt-2 = Conte os grupos de 4, os de 2 e os de 1. Qual grupo não tem gêmeo?
groups-idea = Nas fileiras de 1, 2 e 3, os grupos de 1 formam uma dupla, e os de 2 também. Esse é o truque do Nim. Jogue para que todos os grupos formem duplas. Aí dizemos que as fileiras estão equilibradas. Qualquer jogada estraga o equilíbrio, e você sempre consegue equilibrar de novo.

balance-title = Quebrando um grupo
balance-intro = Às vezes é preciso quebrar um grupo. Aí os palitos que sobram na fileira formam novos grupos. Uma linha tracejada marca cada tamanho em que falta um gêmeo.
balance-prompt-1 = Cubra a fileira 3 com a mão. Nas outras fileiras, quais grupos não têm gêmeo?
balance-prompt-2 = Aqui, mais de uma jogada ganha. Encontre qualquer uma.
balance-idea = Ache o maior tamanho em que falta um gêmeo. Cubra uma fileira que tenha um grupo desse tamanho. Veja quais grupos das outras fileiras não têm gêmeo. Deixe na fileira coberta só os gêmeos deles.

cover-title = Cubra uma fileira
cover-intro = Na sua primeira jogada, não adianta tirar um grupo inteiro. Também não adianta deixar duas fileiras iguais. Cubra uma fileira com a mão e descubra quantos palitos ela precisa ter.
cover-prompt-1 = Cubra a fileira 1. Nas outras fileiras, qual grupo não tem gêmeo?
cover-prompt-2 = Todas as fileiras têm um grupo de 4, então cubra qualquer uma. Quantos palitos ela precisa ter?
cover-idea = Ache o maior tamanho em que falta um gêmeo. Cubra uma fileira que tenha um grupo desse tamanho. Nas outras fileiras, some os palitos dos grupos que ficaram sem gêmeo. Deixe essa quantidade de palitos na fileira coberta.

eights-title = Fileiras compridas
eights-intro = Uma fileira comprida começa com um grupo de 8. Depois vêm os de 4, 2 e 1, como antes. Desta vez não há linhas tracejadas. É você quem vai achar os gêmeos.
eights-prompt-1 = O grupo de 8 não tem gêmeo. Cubra a fileira dele. Quantos palitos ela precisa ter?
eights-prompt-2 = Os grupos de 8 formam dupla? Qual é o maior tamanho em que falta um gêmeo?
eights-idea = Os tamanhos vão dobrando: 1, 2, 4, 8, 16. Comece sempre pelo maior grupo que couber. Depois equilibre as fileiras como antes.

binary-title = Anotando os grupos
binary-intro = A tabela mostra os grupos. O 1 quer dizer que a fileira tem um grupo daquele tamanho. O 0 quer dizer que não tem. Uma coluna é par quando todos os uns dela formam duplas.
binary-prompt-1 = Você consegue deixar todas as colunas pares?
binary-prompt-2 = Ache a coluna ímpar. Depois ache uma fileira que tenha 1 nessa coluna.
binary-idea = Uma fileira de 5 é 101: um grupo de 4, nenhum de 2 e um de 1. Esse jeito de escrever números se chama binário. Some os tamanhos das colunas ímpares: o resultado é a soma Nim. Fileiras equilibradas têm soma Nim 0.

first-or-second-title = Começar ou esperar?
first-or-second-intro = Desta vez, você diz quem começa. Se escolher bem, você sempre pode ganhar. Olhe os grupos antes de escolher.
first-or-second-prompt-1 = Todos os grupos formam duplas?
first-or-second-prompt-2 = Estas fileiras estão equilibradas?
first-or-second-prompt-3 = Olhe os grupos de 8. Depois olhe os de 1.
first-or-second-idea = Se as fileiras estão equilibradas, deixe o computador começar. Se não estão, comece você e equilibre as fileiras.

misere-title = Quando o último palito perde
misere-intro = Agora quem tira o último palito perde! Essa regra se chama misère (fala-se “mizér”). Equilibrar ainda funciona, até chegar perto do fim.
misere-prompt-1 = Como fazer o computador tirar o último palito?
misere-prompt-2 = Comece equilibrando. Depois, cuidado com o final.
misere-idea = Equilibre as fileiras como sempre, a não ser que isso deixe só fileiras de 1. Nesse caso, deixe uma quantidade ímpar dessas fileiras: uma, três ou cinco.

marienbad-title = Marienbad
marienbad-intro = Fileiras de 1, 3, 5 e 7 formam um jogo famoso, chamado Marienbad. Agora os grupos não aparecem no desenho. Monte os grupos de cabeça.
marienbad-prompt-1 = As fileiras estavam equilibradas. Equilibre de novo depois de cada jogada.
marienbad-prompt-2 = Jogue mais uma vez. Agora, quem tira o último palito perde.
marienbad-idea = Fileiras de 1, 3, 5 e 7 estão equilibradas, então quem começa perde. Agora você já sabe o truque todo. Consegue usar sem ajuda?

school-lead = Seis lições curtas com uma fileira só. Você só precisa saber contar.
school-done = Você terminou as seis lições!
school-final = Partida final: vença o Perfeito na contagem

trap-title = A armadilha do final
trap-intro = Cada um joga na sua vez. Tire 1 ou 2 palitos. Quem tira o último palito ganha. Alguns números são armadilhas: se você deixar um deles, sempre pode ganhar.
trap-prompt-1 = Você consegue ganhar com uma jogada só?
trap-prompt-2 = O computador teve que começar com 3. Você ainda consegue ganhar?
trap-prompt-3 = Você consegue deixar 3 para o computador?
trap-idea = O 3 é uma armadilha. Se seu amigo tira 1, você tira 2. Se ele tira 2, você tira 1. Então deixe 3, e você ganha.

backwards-title = De trás para a frente
backwards-intro = Você já sabe que o 3 é uma armadilha. Como ter certeza de que vai deixar 3? Procure uma armadilha maior.
backwards-prompt-1 = Qual número é 3 a mais que a armadilha?
backwards-prompt-2 = Conte de 3 em 3. Qual é a armadilha mais próxima?
backwards-idea = 3, 6 e 9 são armadilhas. Deixe uma delas. Depois, faça a jogada do seu amigo e a sua somarem sempre 3.

who-starts-title = Escolha quem começa
who-starts-intro = As armadilhas estão marcadas. Tente deixar uma para o computador. Desta vez, você diz quem começa.
who-starts-prompt-1 = O 9 é uma armadilha?
who-starts-prompt-2 = O 13 é uma armadilha?
who-starts-idea = Se a fileira é uma armadilha, deixe seu amigo começar. Se não é, comece você e deixe uma armadilha.

new-limit-title = Tirando mais de cada vez
new-limit-intro = Agora você pode tirar mais palitos de cada vez. Isso muda as armadilhas de lugar. Ache as novas.
new-limit-prompt-1 = Você pode tirar 1, 2 ou 3. Qual é o menor número que não dá para tirar de uma vez?
new-limit-prompt-2 = Você pode tirar 1, 2 ou 3. O 12 é uma armadilha?
new-limit-prompt-3 = Agora você pode tirar até 4. O 13 é uma armadilha?
new-limit-idea = Veja o máximo que você pode tirar e some 1. As armadilhas estão na tabuada desse número. Se você pode tirar até 3, elas são 4, 8 e 12. Se pode tirar até 4, são 5, 10 e 15.

last-loses-title = O último perde
last-loses-intro = Tire 1, 2 ou 3 palitos. Mas agora quem tira o último palito perde!
last-loses-prompt-1 = Quantos você quer deixar?
last-loses-prompt-2 = O 1 é uma armadilha. Qual é a próxima?
last-loses-prompt-3 = Comece no 1 e conte de 4 em 4. Você cai no 21?
last-loses-idea = Agora a menor armadilha é o 1. Então toda armadilha tem 1 a mais do que antes: 1, 5, 9, 13, 17 e 21.

race-title = Corrida até 100
race-intro = Agora não há palitos. Cada um, na sua vez, continua a contagem. Quem diz o último número ganha. É o mesmo jogo!
race-prompt-1 = Você pode somar 1, 2, 3 ou 4. Comece no 23 e conte para trás, de 5 em 5. Onde você para?
race-prompt-2 = Você pode somar qualquer número de 1 a 10. Comece no 100 e conte para trás, de 11 em 11. Onde você para?
race-idea = Pense de trás para a frente. Para dizer 23, você precisa dizer 18 antes, e antes disso 13, 8 e 3. Para dizer 100, precisa dizer 89 antes, e antes disso 78, e assim vai, até o 12 e o 1.
