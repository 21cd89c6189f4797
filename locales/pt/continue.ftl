continue-heading = Continuar em outro aparelho
continue-lead = Gere um código aqui e use-o no seu outro aparelho ou navegador. Sua partida, seu placar, suas lições, seus duelos e suas turmas vão ficar nos dois.
continue-warning = Quem usar o código vira o mesmo jogador que você, então não mostre a ninguém.
continue-warning-teacher = Essa pessoa também vai poder gerenciar suas turmas e ver os resultados.
continue-offer = Gerar um código
continue-offer-again = Cancelar e gerar outro código
continue-code-heading = Seu código
continue-code-how = No outro aparelho, escaneie o código QR ou abra o link. Ou escolha lá “Continuar em outro aparelho” e digite o código. Ele funciona uma vez só e vale por { $hours } horas.
continue-type-heading = Você tem um código?
field-code = Código
continue-type = Usar o código

continue-here-heading = Continuar neste aparelho
continue-here = Este navegador e o que gerou o código vão virar o mesmo jogador. Os placares, as lições, os duelos e as turmas dos dois vão ser reunidos. No tabuleiro, vai ficar a partida do outro navegador.
continue-here-warning = Só continue se foi você quem gerou o código. Se você é professor, os dois navegadores vão poder gerenciar suas turmas.
continue-adopt = Continuar aqui
continue-done = Agora você é o mesmo jogador nos dois navegadores.
continue-same-player = Neste navegador, você já é esse jogador. Use o código no seu outro aparelho.

continue-leave-heading = Outras pessoas usam este computador?
continue-leave-note = Desconecte este navegador para a próxima pessoa começar do zero. Nada é apagado. Mas você só recupera seu progresso por outro aparelho ou com um código, então gere o código antes.
continue-leave-pupil = Seu número na turma continua em uso, a não ser que você o devolva antes.
continue-leave-teacher = Você é responsável por uma turma. Primeiro continue em outro aparelho, senão vai perder a turma para sempre.
continue-leave = Desconectar este navegador
continue-left = Você desconectou este navegador. Nada foi apagado.

continue-from-lessons = Você pode <continue>continuar em outro aparelho</continue>.
continue-from-match = Você entrou neste duelo por outro aplicativo ou navegador? <continue>Continue aqui com um código</continue>.
continue-from-class = Você entrou por outro aparelho, ou foi você quem criou esta turma? <continue>Continue aqui com um código</continue>.
continue-from-teacher = Este navegador é a sua chave da turma. Para gerenciá-la também de outro lugar, <continue>continue em outro aparelho</continue>.

continue-unknown = Esse código não funciona. Confira cada letra. Um código vale por { $hours } horas, e um código novo cancela o anterior. Você pode gerar mais um no seu outro aparelho.
continue-used = Esse código já foi usado. Gere um novo no seu outro aparelho.
continue-same-match = Este navegador e o outro são adversários em um duelo, então não podem virar um jogador só. Nada mudou.
continue-same-class = Este navegador e o outro são dois alunos da mesma turma, então não podem virar um jogador só. Nada mudou. Em um deles, abra “Não é você?” na página da turma e devolva o número. Depois, use o código de novo.
