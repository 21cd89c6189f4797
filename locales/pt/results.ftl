roster-heading = Resultados
roster-stuck = { $count ->
    [0] Ninguém está travado.
    [1] O número { $numbers } está travado.
   *[other] Os números { $numbers } estão travados.
}
stuck-same-board = O mesmo tabuleiro dá errado toda vez.
stuck-misses = Muitas das últimas respostas estavam erradas.
stuck-hints = Muitas das últimas jogadas precisaram de dica.
roster-not-started = { $count ->
    [1] O número { $numbers } não começou.
   *[other] Os números { $numbers } não começaram.
}
roster-quiet = { $count ->
    [1] O número { $numbers } não faz nada há mais de { $minutes } minutos.
   *[other] Os números { $numbers } não fazem nada há mais de { $minutes } minutos.
}
roster-too-early = { $count ->
    [1] É cedo para dizer se o número { $numbers } está travado.
   *[other] É cedo para dizer se os números { $numbers } estão travados.
}
roster-damaged = { $count ->
    [1] Não foi possível ler parte dos resultados do número { $numbers }.
   *[other] Não foi possível ler parte dos resultados dos números { $numbers }.
}
roster-number = Número
roster-state = Como está indo
roster-found = Jogadas que ganham encontradas
roster-found-of = { $found } de { $chances }
roster-doing = Agora
roster-outcome = Até agora
roster-lessons = Lições
roster-free = (livre)
roster-empty = Ninguém entrou ainda.
roster-counts = Só conta esta atividade. Uma chance é uma jogada ou pergunta que se pode errar. Cada resposta errada ou dica conta como erro. Um acerto só conta na primeira tentativa, e só se a pergunta for nova. “Já domina” indica { $latest } perguntas diferentes certas desde o último erro, e “Travado”, que errou muitas das últimas. Escolha um número para ver os erros dele.
roster-too-small = Esta atividade não tem perguntas diferentes suficientes para mostrar quem entendeu. Quem entendeu pode nunca chegar a “Já domina”.
roster-live = Acompanhar ao vivo
roster-download = Baixar em CSV
roster-download-other = Abriu em uma coluna só? Tente este arquivo.
roster-stop = Parar de acompanhar

state-idle = Cedo para dizer
state-working = Praticando
state-stuck = Travado
state-secure = Já domina
state-absent = Ausente
state-unused = Ninguém participou
state-damaged = Em parte ilegível

doing-away = Não está aqui
doing-not-started = Não apertou “Começar”
doing-else = Fazendo outra coisa
doing-quiet = Nada há mais de { $minutes ->
    [1] { $minutes } minuto
   *[other] { $minutes } minutos
}
doing-computer = Jogando contra o computador
doing-waiting = Esperando um colega
doing-no-partner = Está sem dupla
doing-partner = { $over ->
    [yes] Jogou com o número { $number }
   *[no] Jogando com o número { $number }
}
doing-lesson = Lição: { $title }
doing-voting = { $voted ->
    [yes] Já votou
   *[no] Não votou
}
doing-finished = Terminou
outcome-games = Ganhou { $wins }, perdeu { $losses }
outcome-lessons = Fez { $done }, { $flawless } sem erro
outcome-run = Melhor série: { $boards }

mistake-heading = O erro mais comum: { $pupils ->
    [1] { $pupils } aluno errou aqui
   *[other] { $pupils } alunos erraram aqui
}
mistake-project = Mostrar no projetor
mistake-note = A turma pode votar na jogada. A atividade continua, e esses votos não contam nos resultados.
mistake-which-move = Qual jogada ganha?
mistake-said = Respondeu: { $replies }.
mistake-hint = Olhou a dica
mistake-right = Uma resposta certa: { $reply }.

earlier-heading = Atividades anteriores
earlier-absent = { $count ->
    [0] Todos participaram.
    [1] O número { $numbers } faltou ou não fez nada nesta atividade.
   *[other] Os números { $numbers } faltaram ou não fizeram nada nesta atividade.
}
earlier-unused = Nenhum aluno fez esta atividade em um aparelho, então ninguém aparece como ausente.
class-set = Passada { $ago }
ago-minutes = { $minutes ->
    [0] agora mesmo
    [1] há { $minutes } minuto
   *[other] há { $minutes } minutos
}
ago-hours = { $hours ->
    [1] há { $hours } hora
   *[other] há { $hours } horas
}
ago-days = { $days ->
    [1] há { $days } dia
   *[other] há { $days } dias
}

csv-set-at = Passada em (UTC)
csv-chances = Chances
csv-wins = Vitórias nesta atividade
csv-losses = Derrotas nesta atividade
csv-lessons = Lições nesta atividade
csv-flawless = Lições sem erro
csv-best = Melhor série nesta atividade
csv-note = As colunas 2 a 5 são totais desde a entrada e incluem as partidas que o aluno escolheu

number-mistakes = Últimos erros
number-lesson-done = { $mistake ->
    [yes] Feita, com erro
   *[no] Feita sem erro
}
number-games = Partidas recentes
number-no-games = Este número ainda não terminou nenhuma partida.
number-games-note = Cada uma abre na revisão, em que o Jogador 1 é o número { $number }.
number-result = { $won ->
    [yes] Ganhou
   *[no] Perdeu
}
rival-computer = Contra o computador
rival-own = Uma partida por conta própria
rival-number = Contra o número { $number }
number-totals = No total, mesmo fora das suas atividades: vitórias, { $wins }; derrotas, { $losses }; lições, { $lessons }; melhor série, { $best }.
number-clear-question = Apagar todos os resultados do número { $number }?
number-clear-note = Isto libera o número e apaga as partidas, as lições e os resultados dele em todas as atividades. Não dá para desfazer.
number-clear = Sim, apagar os resultados do número { $number }
number-devices = Aparelhos do aluno
number-device = Um aparelho, último uso: { $ago }
number-unlink = Desconectar estes aparelhos
number-mix-up = Outra pessoa usou este número?
number-sittings = Escolha o que ela fez e digite o número certo
number-move = Passar para esse número
number-swap = Trocar pelo progresso feito nesse número no mesmo horário
number-moved = O progresso agora está neste número. O computador do aluno também muda para este número, a não ser que outro computador esteja com ele: nesse caso, o aluno precisa dizer quem é. Para desfazer, passe ou troque de novo a partir daqui.
