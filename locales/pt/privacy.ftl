privacy-heading = Privacidade
privacy-lead = Este site não tem contas, scripts nem anúncios. Nada nestas páginas vem de outro site.
privacy-contact = Quem administra este site
privacy-cookie = Um só cookie
privacy-cookie-text = Ele se chama <code>{ $name }</code> e guarda só um número aleatório. Você recebe o cookie na primeira página em que dá para jogar. Nada fica guardado no servidor até você jogar ou enviar um formulário.
privacy-server = No servidor
privacy-server-text = Junto com esse número, o servidor guarda sua partida atual, a última que você terminou, as que você tiver deixado para depois e seu placar. Também guarda as lições e os enigmas que você fez, seus resultados no desafio, quando você jogou o desafio pela última vez, em quais duelos você está e de quais turmas é professor. Para cada navegador que joga como você, guarda uma cópia embaralhada do cookie, o dia do último uso e os números dele nas turmas.
privacy-match = Um duelo com um amigo
privacy-match-text = O servidor guarda o tabuleiro, as jogadas desta partida e da anterior, o placar e um número aleatório para cada jogador. Não há nomes nem bate-papo. Qualquer pessoa com o link pode assistir. O duelo é apagado { $days ->
    [1] { $days } dia
   *[other] { $days } dias
} depois da última mudança.
privacy-class = Uma turma
privacy-class-text = A turma guarda os códigos dela, o nome que o professor der a ela, as últimas { $activities } atividades e quando cada uma foi passada. Também guarda as duplas, a partida no projetor, quais navegadores a conduzem e quando o fizeram pela última vez, e uma cópia embaralhada da chave de professor. Não há nomes de alunos. A turma e todos os números dela são apagados depois de { $days ->
    [1] { $days } dia
   *[other] { $days } dias
} sem uso por nenhum professor ou aluno.
privacy-number-text = Cada número guarda as próprias partidas, o placar, as lições e as séries, quais navegadores o usam e quando o usaram pela última vez. Das dez últimas atividades, guarda as últimas respostas e erros: o tabuleiro, a resposta e se uma dica foi vista. Das anteriores, guarda só os totais. Também guarda as dez últimas partidas, os últimos votos e os colegas de dupla. O professor vê esses resultados, partidas e erros, e o que o número está fazendo. O projetor mostra só quantos votaram em cada jogada. Quem pega o número vê o progresso dele. Se ninguém digitar nem usar um número por { $minutes } minutos, qualquer pessoa com o código da turma pode pegá-lo, a não ser que a turma esteja fechada. Para corrigir trocas, guarda também quando começou cada uma das seis últimas sessões e o que foi feito nela. Pelo mesmo motivo, guarda as últimas 500 séries e respostas a enigmas, com data e hora.
privacy-devices = Outros aparelhos
privacy-devices-text = Com um código, você pode ser o mesmo jogador em outro navegador. Ele funciona uma vez só e vale por { $hours } horas. O servidor guarda apenas uma cópia embaralhada. Você pode <continue>desconectar seus outros navegadores, ou este</continue>, sem apagar nada.
privacy-time = Por quanto tempo
privacy-time-text = O cookie e seus dados ficam guardados por um ano ({ $days } dias) depois da sua última visita. Aí são apagados. Se o site lotar, ele abre espaço apagando os dados mais antigos de quem fez só uma jogada. Se você já fez a segunda jogada ou entrou em um duelo ou em uma turma, isso não acontece com você.
privacy-address = Seu endereço de rede
privacy-address-text = O servidor se lembra dele por no máximo um dia, para que ninguém possa sobrecarregar o site. O jogo não salva esse endereço nem o anota em registros. Quem cuida deste site pode ter seus próprios registros e cópias de segurança.
forget-heading = Apagar seus dados
forget-warning = Isto apaga seus dados e o cookie na hora. Você também sai de todos os seus duelos. Não dá para desfazer.
forget-warning-more = Seus dados são apagados em todos os seus aparelhos, assim como as suas turmas que não têm outro professor. O progresso que você fez como aluno fica na turma, com o seu número.
forget-number = Você está usando o número { $number } em uma turma, então isto só devolve esse número. O progresso fica guardado com ele, e seu professor pode apagá-lo.
forget-submit = Apagar meus dados
forgotten-title = Seus dados foram apagados. Privacidade
forgotten-heading = Seus dados foram apagados
forgotten = Sua partida, seu placar, seu progresso e o cookie foram apagados.
