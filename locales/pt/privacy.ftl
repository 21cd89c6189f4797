privacy-heading = Privacidade
privacy-lead = Este site não tem contas, scripts nem anúncios. Nada nestas páginas vem de outro site.
privacy-cookie = Um só cookie
privacy-cookie-text = Ele se chama <code>{ $name }</code> e guarda só um número aleatório. Você recebe o cookie quando joga pela primeira vez. Se ficar só lendo, não recebe.
privacy-server = No servidor
privacy-server-text = Junto com esse número, o servidor guarda sua partida atual, a última que você terminou e seu placar. Também guarda as lições e os enigmas que você fez, seus resultados no desafio, quando você jogou o desafio pela última vez e em quais duelos você está.
privacy-match = Um duelo com um amigo
privacy-match-text = O servidor guarda o tabuleiro, as jogadas desta partida e da anterior, o placar e um número aleatório para cada jogador. Não há nomes nem bate-papo. Qualquer pessoa com o link pode assistir. O duelo é apagado { $days ->
    [1] { $days } dia
   *[other] { $days } dias
} depois da última mudança.
privacy-class = Uma turma
privacy-class-text = A turma guarda o código e a atividade dela. Para cada número da chamada, guarda as vitórias, as derrotas, as lições e a melhor série desde que esse número entrou, e qual jogador está com ele agora. Não há nomes. Só o professor pode ver os resultados. A turma é apagada depois de { $days ->
    [1] { $days } dia
   *[other] { $days } dias
} sem uso.
privacy-devices = Outros aparelhos
privacy-devices-text = Com um código, você pode ser o mesmo jogador em outro navegador. Ele funciona uma vez só e vale por { $hours } horas. O servidor guarda apenas uma cópia embaralhada. Em um computador compartilhado, você pode <continue>desconectar este navegador</continue> sem apagar nada.
privacy-time = Por quanto tempo
privacy-time-text = O cookie e seus dados ficam guardados por um ano ({ $days } dias) depois da sua última jogada. Aí são apagados. Se o site lotar, ele abre espaço apagando os dados mais antigos de quem fez só uma jogada. Se você já fez a segunda jogada ou entrou em um duelo, isso não acontece com você.
privacy-address = Seu endereço de rede
privacy-address-text = O servidor se lembra dele por no máximo um dia, para que ninguém possa sobrecarregar o site. O jogo não salva esse endereço nem o anota em registros. Quem cuida deste site pode ter seus próprios registros e cópias de segurança.
forget-warning = Isto apaga seus dados e o cookie na hora. Você também sai de todos os seus duelos. Não dá para desfazer.
forget-warning-more = Seus dados são apagados em todos os seus aparelhos, e as turmas que você criou também. Os resultados que você conseguiu como aluno ficam na turma, com o seu número.
forget-submit = Apagar meus dados
forgotten-title = Seus dados foram apagados. Privacidade
forgotten-heading = Seus dados foram apagados
forgotten = Sua partida, seu placar, seu progresso e o cookie foram apagados.
