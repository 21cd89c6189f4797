match-preview = Jogue Nim comigo
match-description = Um jogo de palitos para duas pessoas. Você não precisa criar conta.
match-against = Contra um amigo online
match-watching = Você está assistindo
match-name = Duelo { $code }

match-send = Mande este link para seu amigo ou peça que ele escaneie o código.
match-unjoined = Esperando seu amigo.
match-call-off = Cancelar o duelo
match-called-off = Este duelo foi cancelado.
match-invited = Você recebeu um convite para jogar.
match-starter = { $you ->
    [yes] Você vai começar.
   *[no] Seu amigo vai começar.
}
match-how = { $counting ->
    [yes] Cada um, na sua vez, continua a contagem. A regra está acima do tabuleiro. <rules>Veja como jogar</rules>.
   *[no] Cada um, na sua vez, tira palitos de uma fileira. A regra está acima do tabuleiro. <rules>Veja como jogar</rules>.
}
match-join = Entrar no duelo
match-begins = Os dois jogadores chegaram.
match-free-question = Entrou a pessoa errada?
match-free-note = Você pode liberar o lugar enquanto ela não fizer uma jogada. Aí seu amigo pode entrar pelo mesmo link.
match-free = Liberar o lugar

match-live = Esta página se atualiza quando seu amigo joga.
match-live-over = Se houver revanche, esta página vai mostrar.
match-wait = Se isso não acontecer, espere aqui.
match-given-up = Faz meia hora que nada acontece, então esta página parou de esperar.
match-go-on = Continuar esperando
match-resign = Desistir
match-resign-confirm = Sim, desistir desta partida
match-deserted = Um jogador saiu, então o duelo acabou.
match-rematch = Revanche
match-rematch-news = { $who ->
    [you] Revanche. Você ganhou a última partida.
    [friend] Revanche. Seu amigo ganhou a última partida.
    [first] Revanche. O Jogador 1 ganhou a última partida.
   *[second] Revanche. O Jogador 2 ganhou a última partida.
}
match-review-last = Revisar a última partida
tally-you = Você: { $you } · Seu amigo: { $friend }

matches-heading = Seus duelos
matches-your-move = Sua vez
matches-their-move = Vez do seu amigo
matches-unjoined = Ninguém entrou ainda

seat-taken = Outra pessoa entrou primeiro, mas você pode assistir.
match-has-joined = Seu amigo acabou de entrar, então o duelo não foi cancelado.
match-has-moved = Seu amigo já fez uma jogada, então não dá mais para liberar o lugar dele.
match-seat-freed = Seu amigo liberou seu lugar, então você não está mais jogando neste duelo.
not-seated = Você não está jogando neste duelo, então nada mudou.
not-your-turn = Ainda não é a sua vez. Espere seu amigo jogar.
no-rematch = Só dá para ter revanche quando a partida acabou e os dois jogadores ainda estão aqui.
no-match-heading = Duelo não encontrado
no-match = Não há nenhum duelo neste endereço. Confira se o link está completo. Um duelo é apagado { $days ->
    [1] { $days } dia
   *[other] { $days } dias
} depois da última jogada.
too-many-matches-heading = Duelos demais
too-many-matches = Você já tem o máximo de duelos abertos: { $most }. Termine um, desista dele ou cancele-o. A lista está na página Jogar.
no-room-for-matches = Agora não cabem mais duelos neste site. Tente mais tarde ou jogue com um amigo na mesma tela.
