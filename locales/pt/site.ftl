### Model-written, and not yet reviewed by a native speaker.
###
### Brazilian Portuguese. The reader is "você".
### Plurals choose on [1], because [one] also matches 0 and Brazilians write "0 palitos".
###
### game = jogo (Nim itself: o Nim, o jogo do Nim), partida (one game played)
### row = fileira
### stick = palito
### take = tirar
### move = jogada
### nim-sum = soma Nim
### misère = misère
### balanced = equilibrado
### group = grupo
### twin / pair up = gêmeo / formar duplas (not "par", which is kept for "even")
### trap = armadilha
### hint = dica
### board = tabuleiro
### run = série (the puzzles' streak is "sequência")
### challenge = desafio
### puzzle = enigma
### review = revisão
### match = duelo
### Easy, Medium, Perfect = o Fácil, o Médio, o Perfeito

language-name = Português
language-direction = ltr
thousands-mark = .
thousands-from = 4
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

site-name = Nim
site-title = Nim, o jogo dos palitos
site-description = Jogue Nim contra o computador ou um amigo e aprenda a ganhar sempre.
menu-skip = Pular o menu
menu-name = Principal
menu-play = Jogar
menu-learn = Aprender
menu-challenge = Desafio
menu-puzzle = Enigma
menu-rules = Regras
footer-theory = Teoria
footer-analyse = Analisar uma posição
footer-privacy = Privacidade
languages-name = Idioma
languages-note = As traduções foram escritas por um modelo de IA e ainda não foram revisadas por falantes nativos. Para corrigir uma, avise quem mantém este site ou siga o arquivo <code>docs/translating.md</code> do código-fonte.
back-to-board = Voltar ao tabuleiro
