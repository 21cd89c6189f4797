challenge-of-day = Desafio de { $date }
challenge-numbered = Desafio { $seed }
challenge-description = Quantos tabuleiros seguidos você vence contra um computador que nunca erra?
challenge-place = Tabuleiro { $number }
challenge-board = Tabuleiro { $number }. { $rules }.
challenge-cleared = { $boards ->
    [1] Você venceu { $boards } tabuleiro.
   *[other] Você venceu { $boards } tabuleiros.
}
challenge-ended = { $boards ->
    [0] Sua série acabou.
    [1] Sua série acabou, com { $boards } tabuleiro vencido.
   *[other] Sua série acabou, com { $boards } tabuleiros vencidos.
}
challenge-wrong-starter = { $first ->
    [yes] Você deveria ter deixado o computador começar.
   *[no] Você deveria ter começado.
}
challenge-passed = Você sabe vencer o Perfeito!
challenge-next = Próximo tabuleiro
challenge-fresh = Começar outra série

challenge-heading = Sua série
challenge-how = Escolha quem começa e vença o Perfeito, sem dicas e sem desfazer jogadas. Cada tabuleiro é mais difícil, e uma derrota encerra a série.
challenge-aim = Você consegue vencer { $boards }?
challenge-so-far = Tabuleiros vencidos
challenge-best = Melhor série
challenge-days = Dias seguidos
challenge-today = Desafio de hoje
challenge-opens-in = { $hours ->
    [1] O próximo desafio começa em até { $hours } hora.
   *[other] O próximo desafio começa em cerca de { $hours } horas.
}
challenge-carry-on = Continuar sua outra série
challenge-share = Compartilhe seu resultado
challenge-share-note = Copie e mande para alguém. A pessoa vai receber os mesmos tabuleiros, sem nenhuma resposta.
challenge-result = { $boards ->
    [1] Nim · { $name }: venci { $boards } tabuleiro. Você faz melhor?
   *[other] Nim · { $name }: venci { $boards } tabuleiros. Você faz melhor?
}
