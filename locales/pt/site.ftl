### Model-written, and not yet reviewed by a native speaker.
###
### Brazilian Portuguese. The reader is "você".
### Plurals choose on [1], because [one] also matches 0 and Brazilians write "0 palitos".
###
### game = jogo (Nim itself, or a kind of game), partida (one game played)
### stick, row = palito, fileira
### take, move = tirar, jogada
### board = tabuleiro
### position = posição (only in the analysis, the theory and the teacher's lists)
### losing position = posição perdedora
### the player to move = quem joga agora
### level = nível: o Fácil, o Médio, o Perfeito
### difficulty = dificuldade
### mistake = erro
### trick = truque (not "segredo")
### trap = armadilha (not "número seguro")
### twin, pair up = gêmeo, formar duplas (not "par", which is kept for "even")
### group, balanced = grupo, equilibrado
### amounts = quantidades
### counts as, value = vale, valor
### hint = dica (the tips of the rules page are "conselhos")
### match, seat = duelo, lugar
### give up, cancel = desistir, cancelar
### challenge, run = desafio, série
### streak = sequência (série is a run)
### puzzle = enigma
### review = revisão
### class = turma; number in the register = número da chamada; round = rodada
### device = aparelho; get a code = gerar um código
### teacher's key = chave de professor; a number's work = progresso
### leave this browser = desconectar este navegador ("sair" would be to close it)
### chance = chance; to find one = acertar
### secure = já domina
### stuck = travado
### track = trilha
### plan = plano de aula
### vote = voto, votar; projector = projetor
### misère = misère
### pin, run (of pins) = pino, bloco; knock down = derrubar
### queen, square, safe = rainha, casa, segura (only of a square)
### part, sum = parte, soma
### binary, XOR, nim-sum = binário, XOR, soma Nim

language-name = Português
language-direction = ltr
thousands-mark = .
thousands-from = 4
csv-separator = ;
list-comma = { ", " }
list-comma-or = { ", " }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }
list-words = e ou
# No accent to type, unlike "aleatório".
rows-random = sorteio
day-and-month = { $day ->
    [1] 1º
   *[other] { $day }
} de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
date-in-year = { $date } de { $year }

site-name = Nim
site-title = Nim: jogue e aprenda o jogo dos palitos
site-description = Jogue Nim contra o computador ou um amigo e aprenda a ganhar sempre.
menu-skip = Pular o menu
menu-name = Principal
menu-play = Jogar
menu-learn = Aprender
menu-challenge = Diário
menu-teach = Ensinar
menu-rules = Regras
footer-analyse = Analisar uma posição
languages-name = Idioma
languages-offer = Ler esta página em português
languages-note = Esta tradução foi escrita por um modelo de IA e ainda não foi revisada por um falante nativo. Se achar um erro, avise quem cuida deste site.
back-to-board = Voltar ao tabuleiro
