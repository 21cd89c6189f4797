roster-heading = Resultados
roster-stuck = { $count ->
    [0] Ninguém está travado.
    [1] O número { $numbers } está travado.
   *[other] Os números { $numbers } estão travados.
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
roster-counts = Só conta esta atividade. Uma chance é uma vez de jogar em que algumas jogadas ganham e outras não, ou uma escolha de quem começa. O aluno acerta se a primeira resposta ganha, sem dica. “Já domina” indica que ele acertou as últimas { $latest }, e “Travado”, que errou a maioria delas. Escolha um número para ver os erros dele.
roster-live = Acompanhar ao vivo
roster-download = Baixar em CSV
roster-stop = Parar de acompanhar

state-idle = Cedo para dizer
state-working = Praticando
state-stuck = Travado
state-secure = Já domina
state-absent = Ausente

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
mistake-note = Assim a turma pode votar na jogada. Depois você pode voltar a esta atividade, com os resultados dela.

earlier-heading = Atividades anteriores
earlier-go-back = Voltar a: { $activity }
earlier-absent = { $count ->
    [0] Ninguém faltou.
    [1] O número { $numbers } faltou ou não fez nada nesta atividade.
   *[other] Os números { $numbers } faltaram ou não fizeram nada nesta atividade.
}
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

number-mistakes = Últimos erros nesta atividade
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
