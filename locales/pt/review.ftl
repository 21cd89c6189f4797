review-heading = Revisão
review-none-heading = Nada para revisar ainda
review-none = Você ainda não terminou nenhuma partida. Quando terminar, esta página vai mostrar onde ela foi ganha ou perdida.
review-none-go = Ir para o tabuleiro
review-replaced = Você terminou outra partida depois daquela. Esta é a revisão da mais nova.
review-unfinished = Este link não traz uma partida inteira. Ele pode ter sido cortado na hora de copiar.
review-share = Link para compartilhar esta revisão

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
    [you] Começando assim, você não tinha como ganhar sem um erro do adversário. A culpa não é de nenhuma jogada.
    [computer] Começando assim, o computador não tinha como ganhar sem um erro do adversário. A culpa não é de nenhuma jogada.
    [friend] Começando assim, seu amigo não tinha como ganhar sem um erro do adversário. A culpa não é de nenhuma jogada.
    [first] Começando assim, o Jogador 1 não tinha como ganhar sem um erro do adversário. A culpa não é de nenhuma jogada.
   *[second] Começando assim, o Jogador 2 não tinha como ganhar sem um erro do adversário. A culpa não é de nenhuma jogada.
}
review-decisive = A jogada { $number } foi o erro que decidiu a partida.
review-show = <move>Mostrar a jogada { $number }</move>.

review-place = Jogada { $number } de { $moves }.
review-end = Fim.
review-winning = Uma jogada que ganha.
review-hopeless = Não havia jogada melhor.
review-unpunished = Um erro, mas o adversário não aproveitou.
review-slip = Um erro.
review-gave-away = Este erro decidiu a partida.
review-would-have-won = Dava para ganhar tirando { $moves }.
review-would-have-counted = Dava para ganhar contando até { $totals }.
review-next = Próxima jogada
review-previous = Jogada anterior
review-retry = Tentar de novo daqui
review-retry-note = É só treino e não muda seu placar.
review-mistake-heading = Como dava para ganhar

chart-heading = Quem estava ganhando
chart-side = { $who ->
    [you] Você
    [computer] Computador
    [friend] Amigo
    [first] Jogador 1
   *[second] Jogador 2
}
chart-steady = { $who ->
    [you] Você esteve em vantagem do começo ao fim.
    [computer] O computador esteve em vantagem do começo ao fim.
    [friend] Seu amigo esteve em vantagem do começo ao fim.
    [first] O Jogador 1 esteve em vantagem do começo ao fim.
   *[second] O Jogador 2 esteve em vantagem do começo ao fim.
}
chart-changing = { $who ->
    [you] No começo, você tinha como ganhar. A vantagem passou { $changes }.
    [computer] No começo, o computador tinha como ganhar. A vantagem passou { $changes }.
    [friend] No começo, seu amigo tinha como ganhar. A vantagem passou { $changes }.
    [first] No começo, o Jogador 1 tinha como ganhar. A vantagem passou { $changes }.
   *[second] No começo, o Jogador 2 tinha como ganhar. A vantagem passou { $changes }.
}
chart-change = { $who ->
    [you] para você depois da jogada { $number }
    [computer] para o computador depois da jogada { $number }
    [friend] para seu amigo depois da jogada { $number }
    [first] para o Jogador 1 depois da jogada { $number }
   *[second] para o Jogador 2 depois da jogada { $number }
}
