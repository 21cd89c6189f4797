review-heading = Revisão
review-none-heading = Nada para revisar ainda
review-none = Nenhuma partida sua terminou ainda. Termine uma, e esta página vai mostrar, jogada por jogada, onde ela foi ganha ou perdida.
review-none-go = Ir para o tabuleiro
review-replaced = Você terminou outra partida depois daquela, e esta é a revisão da mais recente.
review-unfinished = Este link não traz uma partida inteira. Ele pode ter sido cortado na hora de copiar.
review-share = Link desta revisão, para qualquer pessoa

review-won = { $who ->
    [you] Você
    [computer] O computador
    [friend] Seu amigo
    [first] O Jogador 1
   *[second] O Jogador 2
} ganhou em { $moves ->
    [1] { $moves } jogada.
   *[other] { $moves } jogadas.
}
review-blameless = { $loser ->
    [you] A partida estava perdida para você desde o início, então a culpa não é de nenhuma jogada.
    [computer] A partida estava perdida para o computador desde o início, então a culpa não é de nenhuma jogada.
    [friend] A partida estava perdida para seu amigo desde o início, então a culpa não é de nenhuma jogada.
    [first] A partida estava perdida para o Jogador 1 desde o início, então a culpa não é de nenhuma jogada.
   *[second] A partida estava perdida para o Jogador 2 desde o início, então a culpa não é de nenhuma jogada.
}
review-decisive = A jogada { $number } foi o erro decisivo.
review-show = <move>Mostrar a jogada { $number }</move>.

review-place = Jogada { $number } de { $moves }.
review-end = Fim.
review-winning = Uma jogada que ganha.
review-hopeless = Não havia jogada melhor.
review-unpunished = Um erro que o adversário não aproveitou.
review-slip = Um erro.
review-gave-away = Esta jogada entregou a partida.
review-would-have-won = Dava para ganhar tirando { $moves }.
review-would-have-counted = Dava para ganhar contando até { $totals }.
review-next = Próxima jogada
review-previous = Jogada anterior
review-retry = Tentar de novo daqui
review-retry-note = Tentar de novo é treino e não entra no placar.
review-retry-replaces = Isso substitui sua partida em andamento.
review-mistake-heading = Como dava para ganhar
review-stood-heading = Como estava a partida

chart-heading = Quem estava ganhando
chart-side = { $who ->
    [you] Você
    [computer] Computador
    [friend] Amigo
    [first] Jogador 1
   *[second] Jogador 2
}
chart-steady = { $who ->
    [you] A vantagem foi sua do início ao fim.
    [computer] A vantagem foi do computador do início ao fim.
    [friend] A vantagem foi do seu amigo do início ao fim.
    [first] A vantagem foi do Jogador 1 do início ao fim.
   *[second] A vantagem foi do Jogador 2 do início ao fim.
}
chart-changing = { $who ->
    [you] No início, a vantagem era sua. Ela passou { $changes }.
    [computer] No início, a vantagem era do computador. Ela passou { $changes }.
    [friend] No início, a vantagem era do seu amigo. Ela passou { $changes }.
    [first] No início, a vantagem era do Jogador 1. Ela passou { $changes }.
   *[second] No início, a vantagem era do Jogador 2. Ela passou { $changes }.
}
chart-change = { $who ->
    [you] para você após a jogada { $number }
    [computer] para o computador após a jogada { $number }
    [friend] para seu amigo após a jogada { $number }
    [first] para o Jogador 1 após a jogada { $number }
   *[second] para o Jogador 2 após a jogada { $number }
}
