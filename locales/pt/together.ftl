together-teacher = Contra o professor
together-starter = { $class ->
    [yes] A turma começa.
   *[no] A turma é a segunda a jogar.
}

together-open = Abrir o tabuleiro
together-votes = Votos: { $votes } de { $pupils }
together-no-pupils = Pergunte à turma e escolha a jogada dela no tabuleiro.
together-reveal = Mostrar os votos
together-winner = A mais votada: { $move }.
together-tie = A votação empatou. Escolha uma jogada no tabuleiro.
together-no-votes = Ninguém votou. Escolha uma jogada no tabuleiro.
together-count = { $move }: { $votes ->
    [1] { $votes } voto
   *[other] { $votes } votos
}
together-play = Fazer a jogada: { $move }
together-next = A seguir: { $step }
discussion-end = Encerrar a discussão

vote-now = Escolha uma jogada para votar nela.
discussion-vote = Votar no tabuleiro do projetor
vote-yours = Seu voto: { $move }.
vote-change = Você ainda pode mudar seu voto.
vote-closed = A votação acabou. Olhe para o projetor.
vote-too-late = Esse voto chegou tarde demais, então não foi contado.
