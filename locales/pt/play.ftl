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
news-undone = Sua jogada foi desfeita.
news-undone-between-friends = A última jogada foi desfeita.
news-put-aside = Sua partida anterior ficou guardada.
news-practice = Treino: tente de novo a partir daqui.
news-beat-perfect = Você venceu o Perfeito!
news-lost-start = Começando assim, não dá para vencer o Perfeito. Você pode trocar quem começa.
how-short = Escolha um palito: você tira esse e todos à direita.
how-long = Escolha um palito. O número embaixo dele diz quantos você tira.
how-takes = Escolha um palito que tenha um número embaixo. Você tira essa quantidade.
how-count = Escolha até que número você quer contar.

play-swap = Trocar quem começa
play-again = Jogar de novo
play-review = Revisar a partida
play-hint = Dica
play-undo = Desfazer
play-resume = Partida anterior
play-new = Nova partida
play-restart = Recomeçar
play-invite = Chamar um amigo
play-cookieless = Jogar sem cookies
offer-level = Próximo nível: { $level }
offer-board = Novo tabuleiro
offer-challenge = Tentar o desafio
offer-learn = Aprender o truque

switch-heading = Mudar o jogo
switch-level = Nível
switch-rule = Quem joga por último
switch-normal = Ganha
switch-misere = Perde

hint-move = Dica: { $offered }.
hint-none = Dica: nenhuma jogada garante a vitória.
hint-more = Ver como descobrir

hint-paired = Agora o tabuleiro mostra cada fileira dividida em grupos. Todos os grupos formam duplas, e qualquer jogada desfaz uma dupla. Por isso, nenhuma jogada garante a vitória.
hint-unpaired = Agora o tabuleiro mostra cada fileira dividida em grupos. Dois grupos do mesmo tamanho são gêmeos e formam uma dupla. Falta gêmeo nos grupos de { $sizes }, por isso eles têm uma linha tracejada. Uma jogada que ganha deixa todos os grupos em duplas.
hint-binary = Os mesmos grupos em uma tabela, em binário
score-heading = Placar
score-against = Contra
score-wins = Vitórias
score-losses = Derrotas
score-total = Total
tally-players = Jogador 1: { $first } · Jogador 2: { $second }
score-friend = Vocês se revezam para começar. Estas partidas não mudam seu placar contra o computador.
score-practice = As partidas de treino não contam.
score-counted = Esta partida foi contada na primeira vez que terminou. Ela não conta de novo.
score-no-move = Esta partida não conta, porque você não chegou a jogar.
score-reset = Zerar o placar
score-reset-confirm = Sim, zerar
moves-heading = Jogadas
play-learn = Não conhece o Nim? <learn>Aprenda a ganhar</learn>.
play-carry-on = Continue de onde parou
play-review-last = Revisar sua última partida
analyse-this = Analisar esta posição
analyse-start = Analisar a posição inicial

embed-more = Mais Nim
embed-no-match = Não dá para chamar um amigo neste tabuleiro pequeno. Para isso, abra o site completo.

start-ready = Vamos lá?
start-first = { $you ->
    [yes] Você começa.
   *[no] Seu adversário começa.
}
