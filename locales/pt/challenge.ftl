challenge-of-day = Desafio de { $date }
challenge-numbered = Desafio { $seed }
challenge-on-one-row = { $name } (uma fileira, até { $limit })
challenge-description = Quantos tabuleiros seguidos você consegue vencer contra um computador que nunca erra?
challenge-place = Tabuleiro { $number }
challenge-board = Tabuleiro { $number }. { $rules }.
challenge-cleared = { $boards ->
    [1] Você venceu { $boards } tabuleiro.
   *[other] Você venceu { $boards } tabuleiros.
}
challenge-ended = { $boards ->
    [0] Sua série acabou.
    [1] Sua série acabou. Você venceu { $boards } tabuleiro!
   *[other] Sua série acabou. Você venceu { $boards } tabuleiros!
}
challenge-score = { $boards ->
    [1] { $boards } tabuleiro vencido!
   *[other] { $boards } tabuleiros vencidos!
}
challenge-wrong-starter = { $first ->
    [yes] Você deveria ter deixado o computador começar.
   *[no] Você deveria ter começado.
}
challenge-passed = Você sabe vencer o Perfeito!
challenge-next = Próximo tabuleiro
challenge-fresh = Começar outra série

challenge-heading = Sua série
challenge-how = Escolha quem começa e vença o computador. Ele nunca erra, e você joga sem dicas. Cada tabuleiro é mais difícil que o anterior. Se você perder um, sua série acaba.
challenge-aim = Você consegue vencer { $boards }?
challenge-so-far = Tabuleiros vencidos
challenge-best = Melhor série
challenge-days = Sequência
challenge-days-note = Sua sequência conta os desafios diários que você começa. Ela termina se você passar 48 horas sem começar nenhum.
challenge-today = Desafio de hoje
challenge-one-row = Um desafio com uma fileira só
challenge-opens-in = { $hours ->
    [1] O próximo desafio começa em até { $hours } hora.
   *[other] O próximo desafio começa em cerca de { $hours } horas.
}
challenge-carry-on = Continuar sua outra série
challenge-share = Compartilhe seu resultado
challenge-share-note = Copie e mande para um amigo. Ele vai receber os mesmos tabuleiros, mas não vai ver as suas jogadas.
challenge-result = { $boards ->
    [1] Nim · { $name }: venci { $boards } tabuleiro. Você consegue mais?
   *[other] Nim · { $name }: venci { $boards } tabuleiros. Você consegue mais?
}
