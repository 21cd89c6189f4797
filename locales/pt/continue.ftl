continue-heading = Continuar em outro aparelho
continue-lead = Gere um código aqui e use-o no seu outro aparelho ou navegador. Sua partida, o placar, as lições e os duelos ficam nos dois. O outro também recebe as turmas que você tem aqui agora.
continue-warning = Quem usar o código vira o mesmo jogador que você, então não mostre a ninguém.
continue-warning-teacher = Essa pessoa também vai poder gerenciar suas turmas e ver os resultados.
continue-lead-number = Gere um código aqui e use-o no seu próprio celular ou computador. Seu número e seu progresso vão ficar nos dois aparelhos.
continue-warning-number = Quem usar o código pode fazer as atividades como o número { $number }, então não mostre a ninguém.
continue-offer = Gerar um código
continue-offer-again = Cancelar e gerar outro código
continue-code-heading = Seu código
continue-code-how = No outro aparelho, escaneie o código QR ou abra o link. Ou escolha lá “Continuar em outro aparelho” e digite o código. Ele funciona uma vez só e vale por { $hours } horas.
continue-type-heading = Você tem um código ou uma chave de professor?
field-code = Código
continue-type = Usar o código

continue-here-heading = Continuar neste aparelho
continue-here = Este navegador e o que gerou o código vão virar o mesmo jogador. Os placares, as lições, os duelos e as turmas dos dois vão ser reunidos. No tabuleiro, vai ficar a partida do outro navegador, e você pode voltar à partida deste.
continue-here-warning = Continue só se você mesmo criou o código. Se você é professor, este navegador poderá conduzir as turmas que o outro tem agora.
continue-here-number = Neste navegador, você vai ser o número { $number } da sua turma. O que você jogou aqui antes volta quando você devolver o número.
continue-here-number-warning = Só continue se este aparelho for seu. Ele vai ficar com o número e não vai perguntar quem você é.
continue-adopt = Continuar aqui
continue-done = Agora você é o mesmo jogador nos dois navegadores.
continue-done-number = Agora você é o número { $number } neste navegador também.
continue-same-player = Neste navegador, você já é esse jogador. Use o código no seu outro aparelho.

continue-browsers = { $count ->
    [1] Só este navegador pode jogar como você.
   *[other] { $count } navegadores podem jogar como você, contando com este.
}
continue-sign-out = Desconectar os outros navegadores
continue-signed-out = Os outros navegadores foram desconectados. Se havia um código ainda não usado, ele foi cancelado.
continue-signed-out-teacher = Qualquer chave de professor criada neles também foi cancelada. Quem já usou uma chave continua sendo professor: você pode remover essa pessoa na página da turma.
continue-leave-heading = Outras pessoas usam este computador?
continue-leave-note = Desconecte este navegador para a próxima pessoa começar do zero. Nada é apagado. Mas você só recupera seu progresso por outro aparelho ou com um código, então gere o código antes.
continue-leave-pupil = Desconecte este navegador para a próxima pessoa não fazer as atividades no seu lugar. Isso devolve seu número, e seu progresso fica guardado com ele.
continue-leave-teacher = Você é responsável por uma turma. Para abri-la de novo, vai precisar da chave de professor dela ou de outro aparelho já conectado.
continue-leave = Desconectar este navegador
continue-left = Você desconectou este navegador. Nada foi apagado.
continue-leaving = Desconectando. Espere alguns segundos, para que “Voltar” não mostre as suas páginas.
lost-right-name = Aviso
lost-player = Este navegador foi desconectado a partir de outro, então começa do zero.
lost-class = Este navegador não pode mais conduzir a turma { $code }. A chave de professor abre a turma de novo.

continue-from-lessons = Você pode <continue>continuar em outro aparelho</continue>.
continue-from-match = Você entrou neste duelo por outro aplicativo ou navegador? <continue>Continue aqui com um código</continue>.
continue-from-class = Você é o professor, ou tem um código de outro aparelho? <continue>Continue aqui com um código ou uma chave</continue>.

continue-unknown = Esse código não funciona. Confira cada letra e cada número. Um código vale por { $hours } horas, e um código novo cancela o anterior. Você pode gerar mais um no seu outro aparelho. Uma chave de professor vale até alguém criar uma nova.
continue-used = Esse código já foi usado. Gere um novo no seu outro aparelho.
continue-masked = Este endereço não é a sua chave de professor. Ele só funciona por um tempo, no navegador que o abriu primeiro. Use a chave ou o link que você imprimiu ou copiou. Se esta mensagem voltar, permita os cookies deste site.
continue-same-match = Este navegador e o outro são adversários em um duelo, então não podem virar um jogador só. Nada mudou.
continue-same-class = Este navegador está com outro número na mesma turma, então nada mudou. Abra “Não é você?” na página da turma e devolva esse número. Depois, use o código de novo.
