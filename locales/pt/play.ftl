against-level = { $practice ->
    [yes] Treino contra o { $level }
   *[no] Contra o { $level }
}
against-friend = { $practice ->
    [yes] Treino contra um amigo
   *[no] Contra um amigo
}
news-new-game = Nova partida.
news-reset = O placar foi zerado.
news-undone = Jogada desfeita.
news-practice = Treino: tente de novo a partir daqui.
news-beat-perfect = Você venceu o Perfeito!
news-lost-start = Com este início não dá para vencer o Perfeito; você pode trocar quem começa.
how-short = Escolha um palito: ele sai com todos à direita.
how-long = Escolha um palito: ele sai com os seguintes da fileira. O número embaixo diz quantos saem.
how-takes = Escolha um palito numerado para tirar essa quantidade da fileira. Os mais apagados não podem ser escolhidos.
how-count = Escolha até que número você vai contar.

play-swap = Trocar quem começa
play-again = Jogar de novo
play-review = Revisar a partida
play-hint = Dica
play-undo = Desfazer
play-new = Nova partida
play-invite = Jogar a distância
play-cookieless = Jogar sem cookies
offer-level = Próximo nível: { $level }
offer-board = Novo tabuleiro
offer-challenge = Encarar o desafio

switch-heading = Mudar o jogo
switch-level = Nível
switch-rule = Quem joga por último
switch-normal = Ganha
switch-misere = Perde
switch-note = Qualquer mudança inicia uma nova partida.

hint-paired = O tabuleiro mostra cada fileira em grupos. Todos formam duplas, e qualquer jogada estraga isso. Tire só um palito e torça por um erro.
hint-unpaired = O tabuleiro mostra cada fileira em grupos. Os de { $sizes } estão tracejados, porque nem todos têm um grupo igual para formar dupla. Jogue para que todos formem duplas.
hint-binary = O mesmo em binário
score-heading = Placar
score-against = Contra
score-wins = Vitórias
score-losses = Derrotas
score-total = Total
tally-players = Jogador 1: { $first } · Jogador 2: { $second }
score-friend = Vocês se revezam para começar. Seu placar contra o computador fica separado.
score-practice = As partidas de treino não contam.
score-counted = Esta partida foi contada quando terminou pela primeira vez.
score-no-move = Esta partida não conta, porque você não chegou a jogar.
score-reset = Zerar o placar
score-reset-confirm = Sim, zerar
moves-heading = Jogadas
play-learn = Não conhece o Nim? <learn>Aprenda a ganhar</learn>.
play-review-last = Revisar sua última partida
analyse-this = Analisar esta posição
analyse-start = Analisar a posição inicial

embed-more = Mais Nim
embed-no-match = Não dá para jogar um duelo a distância neste tabuleiro pequeno. Use o site completo.

start-ready = Vamos lá?
start-first = { $you ->
    [yes] Você começa.
   *[no] Seu adversário começa.
}
