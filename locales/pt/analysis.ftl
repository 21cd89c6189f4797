analysis-heading = Análise
analysis-description = Veja quem ganha nesta posição do Nim, e como.
analysis-preview = Análise de Nim
analysis-of = Análise de { $rows }
analysis-of-preview = Análise de { $rows } no Nim
analysis-many-rows = { $count } fileiras
analysis-verdict = { $wins ->
    [yes] Quem joga agora ganha.
   *[no] Quem joga agora perde.
}
analysis-ended = { $misere ->
    [yes] Quem tirou o último palito perdeu.
   *[no] Quem tirou o último palito ganhou.
}
analysis-thousands = { $count ->
    [1] Você quis escrever um número grande só? <other>Ler como uma fileira de { $rows }</other>.
   *[other] Você quis escrever números grandes? <other>Ler como fileiras de { $rows }</other>.
}
analysis-how = Escolha uma jogada para ver o que acontece depois.
analysis-too-big = Esta posição é grande demais para desenhar. Escolha uma jogada abaixo para ver o que acontece depois.
analysis-play = Jogar a partir daqui
analysis-back = Voltar ao início
analysis-best = Melhores jogadas
analysis-wait = Para a partida durar mais, faça a menor jogada. <move>{ $offered }</move>.
analysis-length = { $moves ->
    [1] Se quem ganha tentar terminar logo e quem perde tentar demorar, a partida dura { $moves } jogada.
   *[other] Se quem ganha tentar terminar logo e quem perde tentar demorar, a partida dura { NUMBER($moves) } jogadas.
}
analysis-if-normal = { $wins ->
    [yes] Com a regra “a última jogada ganha”, quem joga agora ganha.
   *[no] Com a regra “a última jogada ganha”, quem joga agora perde.
}
analysis-if-misere = { $wins ->
    [yes] Com a regra “a última jogada perde” (misère), quem joga agora ganha.
   *[no] Com a regra “a última jogada perde” (misère), quem joga agora perde.
}
analysis-switch = Testar a outra regra
analysis-json = Em JSON
analysis-another = Outra posição
analysis-rows-help = Até 64 fileiras, assim: 3, 5, 7. Cada uma pode ter até um trilhão de palitos. Escreva os números grandes sem pontos nem espaços.
analysis-submit = Analisar
