class-name = Turma { $code }
class-and-number = Turma { $code } · Número { $number }
class-back = Voltar à turma
class-banner-name = Sua turma
class-now = Atividade: { $activity }
field-activity = Atividade
activity-game = Jogar contra o computador
activity-game-note = o jogo abaixo
activity-pairs = Jogar em duplas
activity-pairs-note = o site forma as duplas
activity-lessons = Lições
activity-lessons-note = as escolhidas abaixo
activity-challenge = Desafio
activity-challenge-note = a versão fácil, se você escolher uma fileira só abaixo
activity-together = Jogar no projetor
activity-together-note = a turma vota; para você jogar contra ela, escolha “Amigo” abaixo
field-lesson = Lições para passar
lessons-by-rows = A trilha que combina com as fileiras abaixo
lessons-whole-track = Trilha inteira: { $track }
track-several-rows = Várias fileiras
track-one-row = Uma fileira, para os mais novos
class-sticks = { $sticks ->
    [1] { $sticks } palito
   *[other] { $sticks } palitos
}
class-round-name = Rodada { $round }

waiting-updates = Esta página se atualiza sozinha.
waiting-pause = Parar as atualizações.
waiting-resume = Retomar as atualizações.

class-join-heading = Entrar em uma turma
class-join-lead = Digite o código que seu professor mostrar.
class-find = Procurar a turma
class-type-again = Digitar o código de novo
class-enter-lead = Qual é o seu número na chamada? Se não souber, pergunte ao seu professor.
field-seat = Seu número
class-enter = Entrar na turma
class-you-are = Você é o número { $number }.
class-start = Começar
class-start-new = Começar a atividade nova
class-your-game = Termine sua partida contra o computador
class-your-match = Termine sua partida em dupla
class-cancelled = Sua partida em dupla foi cancelada. Ninguém perdeu.
class-something-new = Seu professor passou uma atividade nova.
class-not-you = Não é você?
class-leave-note = Outra pessoa estava aqui, ou você já terminou? O progresso fica com o número { $number }. Depois você pode digitar o seu número.
class-leave = Devolver este número
class-correct-note = Só se foi você quem digitou o { $number } por engano: digite seu número certo. Se ninguém tinha usado o { $number } antes, todo o progresso dele passa para o seu número.
class-returned = Você devolveu seu número. Seu progresso fica guardado com ele.
class-correct = Trocar meu número
class-freed-banner = O número { $number } foi liberado. Digite-o de novo para continuar.
class-confirm = Você é o número { $number }?
class-confirm-why = O número { $number } da turma { $code } foi o último a usar este navegador.
class-confirm-yes = Sim, sou o número { $number }
class-confirm-no = Não, sou outra pessoa
class-waiting = Esperando um colega.
class-waiting-how = Você vai jogar com outra pessoa que apertar “Começar”. Fique nesta página.
class-play-computer = Jogar contra o computador
class-partner = Você joga com o número { $number }.
class-next-game = Próxima partida
class-partner-gone-note = Seu colega foi embora? Você pode jogar com outra pessoa, e não perde esta partida.
class-another-partner = Procurar outro colega
class-watching = O Jogador 1 é o número { $first }, e o Jogador 2 é o número { $second }.

teach-class-lead = Crie uma turma e mostre o código dela. Os alunos entram com o número da chamada, e você vê quem precisa de ajuda. Não há contas nem nomes.
teach-your-classes = Suas turmas
teach-choose-plan = Escolha uma aula pronta
teach-choose-yourself = Escolha sua própria atividade ou crie só um link
field-name = Nome da turma
field-name-help = Você pode deixar em branco. Os alunos não veem esse nome.
class-unnamed = Sua turma nº { $place }
teach-make-class = Criar uma turma
teach-class-or-link = A turma tem um código curto e mostra a você os resultados de cada aluno. O link só abre o jogo.
teach-class-instead = Para ver os resultados dos alunos, crie uma turma com este jogo
teach-materials = Planos de aula e material para imprimir
class-is-open = Sua turma está pronta. Mostre o código para os alunos entrarem.
class-is-closed = Sua turma está fechada para novos alunos. Quem já entrou pode continuar.
class-projector = Mostrar o código
class-projector-heading = Entre na turma
class-projector-how = Escaneie o código QR ou acesse este endereço:
class-change = Mudar a atividade
class-change-submit = Salvar a atividade
class-changed = A atividade foi salva. Os alunos vão recebê-la na próxima vez que apertarem “Começar” na página da turma.
class-round = Rodada { $round }. As duplas se formam conforme os alunos apertam “Começar”. Quem ficar sem dupla pode jogar contra o computador.
class-new-round = Começar outra rodada
class-new-round-done = Começou uma nova rodada. As duplas se formam de novo na próxima vez que os alunos apertarem “Começar” na página da turma.
class-numbers = Liberar números ou fechar a turma
class-free-note = Um número fica livre sozinho depois de duas horas sem uso. Libere-o antes se o aluno mudou de computador. O progresso fica guardado e, se ele tiver uma partida em dupla em andamento, ela é cancelada. Liberar um único número também desconecta os aparelhos pessoais desse aluno.
class-free = Liberar este número
class-clear = Liberar e apagar resultados…
class-free-all = Liberar todos os números
class-freed = Pronto. Os alunos podem escolher de novo um número livre, e os resultados dele ficam guardados.
class-cleared = Esse número está livre, e os resultados dele foram apagados.
class-close = Fechar para novos alunos
class-open = Reabrir a turma
class-name-and-code = Trocar o nome ou o código da turma
class-rename = Salvar o nome
class-renamed = O nome foi salvo.
class-new-code-note = O código se espalhou demais, ou forma alguma palavra? Com um código novo, ninguém entra pelo antigo. Seus alunos e os resultados deles continuam na turma.
class-new-code = Gerar um código novo
class-recoded = A turma tem um código novo.
class-delete = Apagar a turma
class-delete-note = Isto apaga a turma e todos os resultados dela. Não dá para desfazer.
class-delete-confirm = Sim, apagar esta turma
class-deleted = A turma foi apagada.
class-materials = Material deste jogo para imprimir

key-lead = Só este navegador pode gerenciar a turma. Crie uma chave para imprimir e guardar. Com ela, você abre a turma em qualquer lugar.
key-make = Criar uma chave de professor
key-heading = Chave de professor e outros professores
key-replace-note = Você perdeu a chave, ou algum aluno a viu? Uma chave nova cancela a anterior.
key-replace = Criar uma chave nova
key-others = { $count ->
    [1] Mais { $count } professor ou navegador pode gerenciar esta turma. Remover o acesso dele também cancela a chave.
   *[other] Mais { $count } professores ou navegadores podem gerenciar esta turma. Remover o acesso deles também cancela a chave.
}
key-remove = Remover os outros
key-removed = Agora só você pode gerenciar esta turma. A chave foi cancelada.
key-title = Chave de professor da turma { $code }
key-keep = Imprima esta página ou copie o link agora, porque a chave aparece uma vez só. Não deixe os alunos verem.
key-how = Para abrir a turma em qualquer navegador, escaneie o código QR ou abra o link. Ou escolha lá “Continuar em outro aparelho” e digite a chave. Ela também serve para outro professor e vale enquanto a turma existir.
key-here = Com esta chave, este navegador pode gerenciar a turma { $code } e ver os resultados dela.
key-here-warning = Em um computador compartilhado, desconecte-se quando terminar. Escolha “Continuar em outro aparelho” e depois “Desconectar este navegador”.

class-bad-code = Isso não é um código de turma. O código tem 5 caracteres. Olhe de novo e confira um por um.
class-missing-heading = Turma não encontrada
class-missing = Não há nenhuma turma com este código. Confira cada letra e cada número ou pergunte ao seu professor. Uma turma é apagada depois de { $days ->
    [1] { $days } dia
   *[other] { $days } dias
} sem uso.
class-was-deleted = Não há mais nenhuma turma com este código, porque ela foi apagada. Pergunte ao seu professor o que fazer agora.
class-guesses = Chegaram muitos códigos errados da sua rede. Tente de novo em { $seconds ->
    [1] { $seconds } segundo.
   *[other] { $seconds } segundos.
}
class-taken = O número { $number } já está em uso.
class-taken-next = Confira se esse é o seu número. Se for, peça ao seu professor para liberá-lo e tente de novo.
class-unused = Ninguém usou o número { $number }.
class-has-number = Você já tem um número. Para trocar, abra “Não é você?”.
class-closed = Esta turma está fechada para novos alunos. Peça ao seu professor para abri-la.
class-not-a-pupil = Seu número foi liberado. Digite-o de novo para continuar.
class-freed-form = O número { $number } foi liberado, então nada mudou. Digite-o de novo para continuar de onde parou.
class-teacher-only-heading = Só para o professor
class-teacher-only = Só o professor desta turma pode fazer isso. Se for você, use o navegador em que criou a turma ou a sua chave de professor. Se este navegador estiver usando o número de um aluno, devolva o número primeiro.
class-too-many-heading = Turmas demais
class-too-many = Você já é responsável por { $most } turmas e não pode ter mais. Primeiro apague uma.
class-no-room = Agora não cabem mais turmas neste site. Tente mais tarde ou crie só um link.
