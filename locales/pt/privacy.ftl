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
privacy-time = Por quanto tempo
privacy-time-text = O cookie e seus dados ficam guardados por um ano ({ $days } dias) depois da sua última jogada. Aí são apagados. Se o site lotar, ele abre espaço apagando os dados mais antigos de quem fez só uma jogada. Se você já fez a segunda jogada ou entrou em um duelo, isso não acontece com você.
privacy-address = Seu endereço de rede
privacy-address-text = O servidor se lembra dele por alguns minutos, para limitar a velocidade de envio das jogadas. O jogo não salva esse endereço nem o anota em registros. Quem cuida deste site pode ter seus próprios registros e cópias de segurança.
forget-warning = Isto apaga seus dados e o cookie na hora. Você também sai de todos os seus duelos. Não dá para desfazer.
forget-submit = Apagar meus dados
forgotten-title = Seus dados foram apagados. Privacidade
forgotten-heading = Seus dados foram apagados
forgotten = Sua partida, seu placar, seu progresso e o cookie foram apagados.
