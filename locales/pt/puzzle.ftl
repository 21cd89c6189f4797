puzzle-of-day = Enigma de { $date }
puzzle-numbered = Enigma { $seed }
puzzle-preview = Nim: { $name }
grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
puzzle-question = Encontre a jogada que ganha ou diga que ela não existe.
puzzle-your-move = Sua vez.
puzzle-none = Nenhuma jogada ganha
puzzle-right = Acertou!
puzzle-wrong = Não foi desta vez.
puzzle-move-wins = Quem tira { $take } da fileira { $row } ganha.
puzzle-move-loses = Quem tira { $take } da fileira { $row } perde.
puzzle-all-lose = Toda jogada perde se o adversário não errar.
puzzle-one-wins = Existe um jeito de ganhar.
puzzle-next = Próximo enigma
streak-heading = Acertos
streak = { $streak ->
    [1] <strong>{ $streak }</strong> acerto até agora. Seu recorde é { $best }.
   *[other] <strong>{ $streak }</strong> acertos seguidos. Seu recorde é { $best }.
}
streak-repeat = Você já respondeu a este enigma. Só a primeira resposta conta.
streak-first = Em cada enigma, só a sua primeira resposta conta.
puzzle-more = Mais enigmas
puzzle-today = Enigma de hoje
puzzle-link = Link para este enigma
