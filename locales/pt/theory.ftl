theory-title = Teoria
theory-heading = A matemática do Nim
theory-description = A regra para ganhar no Nim, por que ela funciona e o que muda quando o último palito perde.
theory-lead = Charles Bouton resolveu o Nim em 1901 com uma conta simples. Esta página mostra a conta, explica por que ela funciona e confere tudo com uma busca no computador. Todos os resultados daqui foram calculados pelo programa. Se você prefere descobrir o truque jogando, faça antes as <learn>lições</learn>.
contents-name = Nesta página
contents-rule = A regra
contents-misere = Misère
contents-search = A busca
contents-famous = Jogos famosos
contents-grundy = Valores de Grundy
contents-picture = A figura
contents-range = Seu intervalo
example-play = Jogar { $name }
example-analyse = Analisar { $name }

theory-rule-heading = A regra para ganhar
theory-rule = Escreva cada fileira em binário. Isso quer dizer dividir a fileira em grupos de 1, 2, 4 e assim por diante, com no máximo um de cada. Escreva as fileiras uma embaixo da outra. Ponha 1 embaixo de cada coluna que tem uma quantidade ímpar de uns, e 0 embaixo das outras. Essa conta se chama XOR (“ou exclusivo”), e o resultado é a <dfn>soma Nim</dfn>.
theory-rule-theorem = Quando o último palito ganha, quem joga agora perde se a soma Nim é 0, e só nesse caso. Então deixe sempre a soma Nim em 0.
theory-worked-heading = Exemplo resolvido: { $name }
theory-worked = Para equilibrar as fileiras, faça o XOR de uma fileira com a soma Nim. Se o resultado for menor que a fileira, tire palitos até ela ficar desse tamanho.
theory-proof-heading = Por que funciona
theory-proof-spoils = <strong>Se a soma Nim é 0, qualquer jogada muda isso.</strong> Uma jogada mexe em uma fileira só, e pelo menos um algarismo dessa fileira muda. A coluna desse algarismo era par e agora é ímpar.
theory-proof-restores = <strong>Se a soma Nim não é 0, alguma jogada a transforma em 0.</strong> Ache a coluna ímpar mais à esquerda e uma fileira que tenha 1 nela. Troque o algarismo dessa fileira em cada coluna ímpar. Agora todas as colunas são pares. E a fileira ficou menor, porque o algarismo de maior valor que mudou passou de 1 para 0.
theory-proof-end = Assim, depois que você deixa a soma Nim em 0, seu adversário nunca consegue fazer o mesmo, e você consegue sempre. O tabuleiro vazio tem soma Nim 0. Então é você quem vai esvaziar o tabuleiro, tirando o último palito.

theory-misere-heading = Quando o último palito perde
theory-misere = No misère, quem tira o último palito perde. Parece que isso muda tudo, mas muda muito pouco. São duas perguntas diferentes.
theory-who-heading = Quem ganha?
theory-who-theorem = O mesmo jogador de antes, a não ser que todas as fileiras tenham um palito só. Nesse caso, ganha o outro.
theory-who = Quando todas as fileiras têm um palito, ninguém tem escolha, então trocar a regra troca o vencedor. Em qualquer outra posição, quem estava ganhando continua deixando a soma Nim em 0, até sobrar só uma fileira com mais de um palito. Essa posição nunca tem soma Nim 0, por isso aparece na vez de quem está ganhando. Ele deixa essa fileira com um palito ou sem nenhum, e assim escolhe quem vai tirar o último.
theory-which-heading = Qual jogada ganha?
theory-which-theorem = Se depois da sua jogada ainda houver uma fileira com mais de um palito, deixe a soma Nim em 0. Se não, deixe uma quantidade ímpar de fileiras de um palito.
theory-which = Muita gente diz: “deixe a soma Nim em 0 enquanto alguma fileira tiver dois ou mais”. Esse conselho olha o tabuleiro antes da jogada, e não depois. Por isso, segue o XOR uma jogada a mais do que devia.
theory-trap-heading = Onde esse conselho falha: { $name }
theory-trap-advised = { $wins ->
   *[yes] Uma fileira tem dois palitos, então o conselho manda deixar { $name }, com soma Nim 0. Aí seu adversário ganha: ele tira um palito e deixa o último para você.
    [no] Uma fileira tem dois palitos, então o conselho manda deixar { $name }, com soma Nim 0. Aí seu adversário perde.
}
theory-trap-right = { $wins ->
    [yes] A jogada certa deixa { $name }, e aí seu adversário ganha.
   *[no] A jogada certa deixa { $name }, e aí seu adversário perde.
}
theory-advice = A busca abaixo examina { NUMBER($positions) } posições. Em { NUMBER($failures) } delas, esse conselho perde uma partida que dava para ganhar.
theory-advice-where = { $all ->
   *[yes] Em todas essas, há exatamente uma fileira com mais de um palito.
    [no] Em { NUMBER($count) } dessas, há exatamente uma fileira com mais de um palito.
}

theory-search-heading = Conferindo com uma busca
theory-search = Uma demonstração pode ter erros. Por isso, este site também resolveu o jogo pelo caminho mais longo, sem XOR. Ele foi de trás para a frente, a partir do tabuleiro vazio. Uma posição é vencedora se alguma jogada leva a uma posição perdedora, e é perdedora se nenhuma leva. Depois, o site comparou as respostas com as duas regras acima. A ordem das fileiras não importa, então cada conjunto de fileiras conta uma vez só.
search-name = Resultados da busca
search-caption = As regras comparadas com uma busca completa
search-range = Intervalo
search-positions = Posições
search-xor-wrong = Erros da regra do XOR
search-misere-wrong = Erros da regra misère
search-disagree = O vencedor depende da regra
search-ones = Só fileiras de 1
range = { $rows ->
    [1] até { $rows } fileira de { NUMBER($sticks) }
   *[other] até { $rows } fileiras de { NUMBER($sticks) }
}
theory-columns = As duas últimas colunas contam as posições em que o vencedor depende da regra e as posições em que todas as fileiras têm um palito. Os números são iguais, mas poderia ser coincidência.
same-sets = { $others ->
    [0] Comparados posição por posição, esses dois conjuntos são exatamente iguais.
    [1] Esses dois conjuntos diferem em { $others } posição.
   *[other] Esses dois conjuntos diferem em { NUMBER($others) } posições.
}
theory-columns-end = Então há uma posição assim para cada número de fileiras, por mais compridas que elas possam ser.
theory-totals = As linhas da tabela somam { NUMBER($positions) } posições, e o vencedor depende da regra em { $disagree } ({ $share }). Mas há posições que aparecem em mais de um intervalo. São { NUMBER($distinct) } posições diferentes, e o vencedor depende da regra em { $distinct-disagree } delas ({ $distinct-share }).
percent = { $whole },{ $hundredths }%

theory-famous-heading = Dois jogos famosos
theory-famous = { $wins ->
    [yes] Em <strong>{ $name }</strong>, quem começa ganha.
   *[no] Em <strong>{ $name }</strong>, quem começa perde.
}
theory-film = { $wins ->
    [yes] É o jogo que um hóspede sempre ganha no filme <cite>O Ano Passado em Marienbad</cite>, de 1961. Lá, o último palito perde, e com essa regra quem começa ganha.
   *[no] É o jogo que um hóspede sempre ganha no filme <cite>O Ano Passado em Marienbad</cite>, de 1961. Lá, o último palito perde, e com essa regra quem começa também perde.
}

theory-grundy-heading = Outros jogos são o Nim disfarçado
theory-grundy = Roland Sprague e Patrick Grundy descobriram, cada um por si, que a conta de Bouton resolve muitos outros jogos. O jogo precisa sempre terminar, sem sorte e sem nada escondido. Os dois jogadores precisam ter as mesmas jogadas, e a última jogada precisa ganhar. Dê a cada posição um <dfn>valor</dfn>. Para achar esse valor, liste os valores das posições a que se chega com uma jogada. Depois, contando a partir do 0, pegue o menor número que falta na lista. Os livros chamam esse número de <dfn>mex</dfn>, de “mínimo excluído”.
theory-grundy-zero = De uma posição de valor 0, nenhuma jogada leva a outro 0. De qualquer outra posição, alguma jogada leva. São os dois passos da demonstração acima, então 0 quer dizer posição perdedora. Ela se chama <dfn>posição P</dfn>, porque ganha o jogador anterior (“previous”, em inglês). Qualquer outra é uma <dfn>posição N</dfn>, porque ganha o próximo a jogar (“next”). O valor de uma fileira do Nim é o próprio número de palitos dela.
theory-grundy-sums = Agora ponha vários jogos lado a lado. Na sua vez, você joga em um deles. Um jogo de valor 3 pode chegar aos valores 0, 1 e 2, e nunca ao 3, igual a uma fileira de três palitos. Talvez ele também chegue a um valor maior, mas aí o outro jogador pode voltar direto ao 3. Assim, cada jogo funciona como uma fileira de palitos, e a mesma demonstração serve. Nenhuma jogada deixa o XOR dos valores como estava, e para cada número menor há uma jogada que chega a ele. Ter esse valor é exatamente isso.
theory-grundy-theorem = O valor de vários jogos lado a lado é o XOR dos valores deles.
grundy-plain-caption = Uma fileira, sem limite
grundy-limited-caption = Uma fileira, tirando no máximo 3
grundy-sticks = Palitos
grundy-reach = Valores após uma jogada
grundy-value = Valor
grundy-reach-none = nenhum
grundy-reach-run = { $first } a { $last }
theory-limit-heading = Um limite por jogada
theory-limit = Imagine que só vale tirar até 3 por jogada. Agora uma fileira só chega aos três tamanhos logo abaixo do seu, e os valores se repetem.
theory-limit-rule = Com limite <var>k</var>, uma fileira vale o resto da sua divisão por <var>k</var> + 1, em qualquer das duas regras.
theory-limit-school = { $wins ->
   *[yes] Assim, no jogo escolar dos { $name } palitos, em que o último palito ganha, quem começa vence.
    [no] Assim, no jogo escolar dos { $name } palitos, em que o último palito ganha, quem começa perde.
}
theory-limit-several = { $wins ->
   *[yes] Com várias fileiras, faça o XOR dos restos. Tirando no máximo 3 por jogada, em { $name } quem começa ganha.
    [no] Com várias fileiras, faça o XOR dos restos. Tirando no máximo 3 por jogada, em { $name } quem começa perde.
}
theory-limit-raises = Na primeira dessas duas jogadas, a fileira perde palitos, mas o valor dela (o resto da divisão por 4) aumenta e fica igual ao da outra fileira. No Nim comum, uma fileira só pode diminuir.
theory-takes-heading = Qualquer lista de quantidades
theory-takes = Se só vale tirar 1, 3 ou 4, o valor de uma fileira não é mais o tamanho dela nem um resto de divisão. Mas o mex ainda acha esse valor, e o XOR ainda combina as fileiras. <table>Veja os valores</table> para qualquer lista de quantidades ou <play>jogue este jogo</play>.

grundy-lead = Para achar o valor de uma fileira, liste os valores das fileiras a que se chega com uma jogada. O valor dela é o menor número que falta na lista, contando a partir do 0. Esse número se chama mex. Uma fileira de valor 0 é uma posição perdedora. Várias fileiras formam uma posição perdedora quando o XOR dos valores delas é 0. A <theory>teoria</theory> explica por quê.
grundy-link = De onde vêm os valores
grundy-period = Os valores se repetem com período { NUMBER($length) }, a partir da fileira de tamanho { NUMBER($start) }. Cada valor depende só { $window ->
    [1] do anterior. Como um valor já se repetiu, o padrão continua para sempre.
   *[other] dos { $window } anteriores. Como uma sequência desse tamanho já se repetiu, o padrão continua para sempre.
}
grundy-no-period = Não apareceu nenhum padrão que se repita nas fileiras de até { NUMBER($searched) }. Uma hora os valores se repetem, mas aqui não dá para analisar fileiras maiores.
grundy-cut-short = A tabela vai só até { $listed } palitos. A página de análise aceita fileiras maiores.
grundy-mex = Valor (mex)
grundy-mover = Quem joga agora
grundy-outcome = { $wins ->
    [yes] ganha (N)
   *[no] perde (P)
}
grundy-picture-description = Uma barra para cada tamanho de fileira, com altura igual ao seu valor. Os números estão na tabela abaixo.
grundy-picture = Os valores das fileiras de 0 a { $last }. As marcas achatadas são fileiras perdedoras. O sombreado mostra onde o padrão se repete.
grundy-play = Jogar este jogo

theory-picture-heading = Uma figura das posições perdedoras
theory-picture = Para duas fileiras quaisquer, existe exatamente um tamanho da terceira que forma uma posição perdedora. Nestes quadrados, a primeira fileira cresce da esquerda para a direita e a segunda, de cima para baixo, cada uma de 0 a { $last }. Cada quadradinho é uma posição perdedora que a busca encontrou.
picture-shades-description = Um quadrado dividido em quatro partes. As da diagonal são iguais e de tom fraco, as outras duas são iguais e de tom forte, e cada parte repete esse padrão dentro de si.
picture-shades-caption = Quanto mais forte a cor, maior a terceira fileira.
picture-sums-description = Um triângulo feito de três cópias de si mesmo, com metade do tamanho, em volta de um buraco: o triângulo de Sierpiński.
picture-sums-caption = Só os quadradinhos em que a terceira fileira é a soma das outras duas.
theory-fractal = O padrão se repete dentro de si mesmo, porque cada coluna do binário é conferida sozinha. Uma nova coluna à esquerda pode ter dois uns ou nenhum, e isso transforma cada posição perdedora em quatro. Assim, cada vez que o quadrado dobra, ele é feito de cópias do anterior. Aqui está o canto dele em números. Há também uma <lost>lista de posições perdedoras</lost>.
corner-name = O canto em números
corner-caption = A terceira fileira que forma uma posição perdedora
corner-rows = Fileiras

theory-range-heading = Faça a busca no intervalo que quiser
theory-range-submit = Buscar
theory-range-help = Até { NUMBER($positions) } posições, { $rows } fileiras e { NUMBER($sticks) } palitos por fileira. O comando <code>nimsum verify</code> vai mais longe.
report-searched = { $positions ->
    [1] Busca em { $range }: { $positions } posição.
   *[other] Busca em { $range }: { NUMBER($positions) } posições.
}
report-losing = { $normal ->
    [1] Há { $normal } posição perdedora se o último palito ganha, e { NUMBER($misere) } no misère.
   *[other] Há { NUMBER($normal) } posições perdedoras se o último palito ganha, e { NUMBER($misere) } no misère.
}
report-wrong = Erros da regra do XOR: { NUMBER($normal) }. Erros da regra misère: { NUMBER($misere) }.
report-disagree = O vencedor depende da regra em { $disagree ->
    [1] { $disagree } posição
   *[other] { $disagree } posições
}, e todas as fileiras têm um palito só em { $ones ->
    [1] { $ones } posição.
   *[other] { $ones } posições.
}

theory-play = Jogar contra o Perfeito
theory-games = Você pode <games>jogar dois desses jogos</games>, e <learn>seis lições</learn> levam até o teorema.
theory-zero-example = No jogo da rainha, mais abaixo, a casa (3, 5) tem valor 0.
theory-three-example = Uma rainha em (4, 2) tem valor 3, então, ao lado de uma fileira de 3, quem começa perde.
theory-kayles = Uma jogada derruba um pino, ou dois encostados. Isso pode quebrar um bloco de pinos em dois, então as somas aparecem sozinhas. Os blocos de 1 a { $longest } pinos têm os valores { $values }. Tanto Henry Dudeney quanto Sam Loyd propuseram o enigma dos treze pinos com o segundo derrubado.
theory-queen = Uma rainha anda para a esquerda, para baixo ou na diagonal, em direção a um canto, e quem a leva até ele ganha. Willem Wythoff resolveu esse jogo em 1907, como um jogo de duas fileiras. As primeiras casas seguras, de valor 0, são { $squares }, junto com as suas simétricas. A razão entre os dois números de cada uma tende à razão áurea, cerca de 1,618. Você pode <table>imprimir um tabuleiro em branco</table> e procurá-las.
sources-heading = Fontes
source-bouton = Charles Bouton (1901) resolveu o Nim: <cite>Nim, a Game with a Complete Mathematical Theory</cite>, Annals of Mathematics 3, páginas 35 a 39.
source-wythoff = Willem Wythoff (1907) resolveu o jogo da rainha: <cite>A Modification of the Game of Nim</cite>, Nieuw Archief voor Wiskunde 7, páginas 199 a 202.
source-sprague = Roland Sprague (1935) demonstrou o teorema: <cite>Über mathematische Kampfspiele</cite>, Tohoku Mathematical Journal 41, páginas 438 a 444.
source-grundy = Patrick Grundy (1939) o descobriu de forma independente: <cite>Mathematics and Games</cite>, Eureka 2, páginas 6 a 8.
