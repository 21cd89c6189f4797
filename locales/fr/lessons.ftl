learn-title = Leçons
learn-preview = Apprends à gagner au jeu de Nim
learn-description = De petites leçons pour commencer avec une seule rangée d’allumettes, et finir par battre un ordinateur qui ne fait jamais d’erreur.
learn-heading = Apprends à gagner
learn-lead = Au jeu de Nim, il y a une astuce, et tu peux la trouver. Avec elle, tu pourras battre Parfait, le niveau le plus fort de l’ordinateur. Si tu te trompes, tu vois pourquoi, et tu réessaies.
learn-start = Commencer la première leçon
learn-start-with = Commencer : { $title }
learn-lessons-done = Leçons terminées : { $done } sur { $lessons }
learn-carry-on = Continuer : { $title }
learn-final = Épreuve finale : le défi
learn-final-best = Meilleur parcours : { $best } sur { $boards }
learn-any-order = Tu peux faire les leçons dans l’ordre que tu veux. Elles ne changent ni ta partie ni ton score.
learn-unstarted = { $positions ->
    [one] { $positions } plateau
   *[other] { $positions } plateaux
}
learn-started = { $won ->
    [one] { $won } gagné sur { $positions }
   *[other] { $won } gagnés sur { $positions }
}
learn-done = Terminée

lesson-title = Leçon { $number } : { $title }
lesson-preview = Jeu de Nim, leçon { $number } : { $title }
lesson-place = Leçon { $number } sur { $lessons }
lesson-terms = { $rules }. L’ordinateur joue de son mieux.
lesson-who-starts = Qui doit commencer ?
choose-you = Je commence
choose-computer = L’ordinateur commence
lesson-next = Leçon suivante : { $title }
lesson-idea-heading = L’idée
lesson-idea-below = Lis l’idée sous le plateau.
lesson-table-heading = Le tableau
lesson-steps-heading = Cette leçon
lesson-step = { $won ->
    [yes] Plateau { $number }, gagné
   *[no] Plateau { $number }
}
lesson-stuck = Tu bloques ? Lis l’idée
lesson-all = Toutes les leçons
lesson-unpaired = Les groupes ne vont pas tous par paires : regarde ceux de { $sizes }.

picture-yours = 1. Après ton coup
picture-theirs = 2. L’ordinateur répond
lesson-go-back = Revenons en arrière.
lesson-try-again = Essaie un autre coup.
wrong-last = Si tu en prends { $take }, tu prends la dernière allumette, et tu perds.
wrong-move = Si tu en prends { $take } dans la rangée { $row }, tu perds. L’ordinateur en prend { $reply } dans la rangée { $reply-row }.
wrong-binary = Compte les groupes taille par taille. Sur l’image 1, tu trouves un nombre impair pour les groupes de { $sizes }. Sur l’image 2, tu trouves un nombre pair pour chaque taille.
wrong-groups = Sur l’image 1, les groupes ne vont pas tous par paires : regarde ceux de { $sizes }. Sur l’image 2, ils vont tous par paires.
wrong-row = { $then ->
    [0] Si tu en prends { $take }, tu perds. Il en reste { $left }, puis l’ordinateur en prend { $reply } et gagne.
   *[other] Si tu en prends { $take }, tu perds. Il en reste { $left }. L’ordinateur en prend { $reply } et en laisse { $then } : c’est un piège pour toi.
}
wrong-count = { $ends ->
    [yes] Si tu comptes jusqu’à { $total }, tu perds. L’ordinateur continue jusqu’à { $reply } et gagne.
   *[no] Si tu comptes jusqu’à { $total }, tu perds. L’ordinateur continue jusqu’à { $reply } : c’est un piège pour toi.
}
wrong-starter = { $you ->
    [yes] { $sticks } est un piège, et celui qui commence tombe dedans. Choisis à nouveau.
   *[no] { $sticks } n’est pas un piège. Si l’ordinateur commence, il va t’en laisser un. Choisis à nouveau.
}
wrong-first = Tous les groupes vont déjà par paires. Celui qui commence doit casser une paire, et il perd. Choisis à nouveau.
wrong-second = Les groupes ne vont pas tous par paires : regarde ceux de { $sizes }. Si l’ordinateur commence, il peut tout mettre par paires et gagner. Choisis à nouveau.
remind-ahead = Que pourrait faire l’ordinateur ensuite ?
remind-groups = Peux-tu mettre tous les groupes par paires ?
remind-columns = Peux-tu rendre toutes les colonnes paires ?
remind-trap = Peux-tu laisser un piège ?

worked-heading = Un coup, pas à pas
worked-other-rows = Dans cet exemple, les rangées ont 1, 4 et 6 allumettes. Ton plateau est différent.
worked-look = 1. Regarde les groupes. Les 4 font une paire. Le 2 et le 1 n’ont pas de jumeau.
worked-cover = 2. Le 2 est le plus grand groupe sans jumeau. Cache sa rangée.
worked-need = 3. Maintenant, un 4 et un 1 n’ont pas de jumeau. Il faut donc un 4 et un 1 dans la rangée cachée.
worked-take = 4. Il lui faut 5 allumettes, et elle en a 6. Alors prends-en 1. Maintenant, tous les groupes vont par paires !

one-row-title = Une rangée
one-row-intro = Prends autant d’allumettes que tu veux dans une seule rangée. Celui qui prend la dernière gagne. Quand tu choisis une allumette, tu la prends, avec toutes celles à sa droite.
one-row-prompt-1 = Peux-tu gagner en un seul coup ?
one-row-prompt-2 = Attention ! Peux-tu empêcher l’ordinateur de prendre la dernière allumette ?
one-row-idea = S’il ne reste qu’une rangée, le joueur suivant prend tout et gagne. Alors ne laisse jamais une seule rangée.

two-rows-title = Deux rangées
two-rows-intro = Laisser deux rangées de 1, c’est bien joué. L’ordinateur doit en prendre une, et tu prends l’autre. Et quand les rangées sont plus longues, que faut-il laisser ?
two-rows-prompt-1 = Les rangées étaient égales. Peux-tu les rendre égales à nouveau ?
two-rows-prompt-2 = Une rangée est plus longue que l’autre. Que peux-tu faire ?
two-rows-idea = Rends les deux rangées égales. Puis imite l’ordinateur. Ce qu’il prend dans une rangée, prends-le dans l’autre. La dernière allumette sera pour toi.

pairs-title = Plus de rangées
pairs-intro = Deux rangées de même taille sont jumelles. Ensemble, elles font une paire. Cherche les paires avant de jouer.
pairs-prompt-1 = Quelle rangée n’a pas de jumelle ?
pairs-prompt-2 = Peux-tu donner une jumelle à chaque rangée ?
pairs-idea = Ne laisse que des paires. Quand l’ordinateur prend des allumettes dans une rangée, prends-en autant dans sa jumelle. Tu gagneras toujours.

three-rows-title = Trois rangées différentes
three-rows-intro = Parfois, tu ne peux pas laisser seulement des paires. Voici une autre bonne chose à laisser : des rangées de 1, 2 et 3.
three-rows-prompt-1 = C’était à l’ordinateur de commencer, avec 1, 2 et 3. Peux-tu faire une paire, maintenant ?
three-rows-prompt-2 = Tu ne peux pas laisser seulement des paires. Que pourrais-tu laisser d’autre ?
three-rows-idea = Les rangées de 1, 2 et 3 sont un piège. Après le coup de l’ordinateur, tu peux toujours laisser une paire. La leçon suivante montre pourquoi.

groups-title = Des 4, des 2 et des 1
groups-intro = Maintenant, chaque rangée est découpée en groupes. D’abord un groupe de 4, si c’est possible. Puis un de 2, si c’est possible. Puis un de 1. Chaque groupe a son propre bouton, qui ne prend que ce groupe. Deux groupes de même taille sont jumeaux : ils font une paire.
groups-prompt-1 = Un groupe n’a pas de jumeau. Prends ce groupe en entier.
groups-prompt-2 = Compte les groupes de 4, de 2 et de 1. Quel groupe n’a pas de jumeau ?
groups-idea = Avec des rangées de 1, 2 et 3, les groupes de 1 font une paire, et ceux de 2 aussi. Voilà l’astuce du jeu de Nim. Joue pour que tous les groupes aillent par paires. On dit alors que les rangées sont équilibrées. N’importe quel coup casse l’équilibre, et tu peux toujours le retrouver.

balance-title = Casser un groupe
balance-intro = Parfois, il faut casser un groupe. Les allumettes qui restent dans sa rangée forment alors de nouveaux groupes. Des pointillés marquent chaque taille où il reste un groupe sans jumeau.
balance-prompt-1 = Cache la rangée 3 avec ta main. Dans les autres rangées, quels groupes n’ont pas de jumeau ?
balance-prompt-2 = Ici, il y a plusieurs coups gagnants. Trouves-en un.
balance-idea = Trouve la plus grande taille où il reste un groupe sans jumeau. Cache une rangée qui a un groupe de cette taille. Dans les autres rangées, cherche les groupes sans jumeau. Laisse exactement les mêmes groupes dans la rangée cachée.

cover-title = Cacher une rangée
cover-intro = Pour ton premier coup, prendre un groupe entier ne marchera pas. Rendre deux rangées égales non plus. Cache une rangée avec ta main, et cherche combien d’allumettes il lui faut.
cover-prompt-1 = Cache la rangée 1. Dans les autres rangées, quel groupe n’a pas de jumeau ?
cover-prompt-2 = Chaque rangée a un groupe de 4, alors cache celle que tu veux. Combien d’allumettes lui faut-il ?
cover-idea = Trouve la plus grande taille où il reste un groupe sans jumeau. Cache une rangée qui a un groupe de cette taille. Regarde seulement les autres rangées, et additionne leurs groupes sans jumeau. Tu obtiens le nombre d’allumettes à laisser dans la rangée cachée.

eights-title = De longues rangées
eights-intro = Une longue rangée commence par un groupe de 8. Ensuite viennent 4, 2 et 1, comme avant. Cette fois, il n’y a pas de pointillés. À toi de trouver les jumeaux.
eights-prompt-1 = Le groupe de 8 n’a pas de jumeau. Cache sa rangée. Combien d’allumettes faut-il dans cette rangée ?
eights-prompt-2 = Les groupes de 8 vont-ils par paires ? Quelle est la plus grande taille où il reste un groupe sans jumeau ?
eights-idea = Les tailles doublent : 1, 2, 4, 8, 16. Commence toujours par faire le plus grand groupe possible. Puis équilibre les rangées, comme avant.

binary-title = Avec des 0 et des 1
binary-intro = Le tableau montre les groupes. Un 1 veut dire que la rangée a un groupe de cette taille. Un 0 veut dire qu’elle n’en a pas. Une colonne est paire quand ses 1 vont par paires.
binary-prompt-1 = Peux-tu rendre toutes les colonnes paires ?
binary-prompt-2 = Trouve la colonne impaire. Puis trouve une rangée qui a un 1 dans cette colonne.
binary-idea = Une rangée de 5 s’écrit 101 : un 4, pas de 2, et un 1. Cette façon d’écrire les nombres s’appelle le binaire. Additionne les tailles des colonnes impaires : tu obtiens la somme de Nim. Quand les rangées sont équilibrées, la somme de Nim vaut 0.

first-or-second-title = Commencer ou pas ?
first-or-second-intro = Cette fois, c’est toi qui dis qui commence. Si tu choisis bien, tu peux toujours gagner. Regarde les groupes avant de choisir.
first-or-second-prompt-1 = Tous les groupes vont-ils par paires ?
first-or-second-prompt-2 = Ces rangées sont-elles équilibrées ?
first-or-second-prompt-3 = Regarde les groupes de 8. Puis regarde les groupes de 1.
first-or-second-idea = Si les rangées sont équilibrées, laisse l’ordinateur commencer. Sinon, commence, et équilibre-les.

misere-title = Quand la dernière allumette perd
misere-intro = Maintenant, celui qui prend la dernière allumette perd ! Cette règle s’appelle « misère ». Équilibrer marche encore, sauf tout près de la fin.
misere-prompt-1 = Comment obliger l’ordinateur à prendre la dernière allumette ?
misere-prompt-2 = Commence par équilibrer. Puis fais attention à la fin.
misere-idea = Équilibre les rangées comme d’habitude, sauf si cela ne laisse que des rangées de 1. Dans ce cas, laisse un nombre impair de rangées de 1 : une, trois ou cinq.

marienbad-title = Marienbad
marienbad-intro = Les rangées de 1, 3, 5 et 7 forment un jeu célèbre : le jeu de Marienbad. Les groupes ne sont plus dessinés. Fais-les dans ta tête.
marienbad-prompt-1 = Les rangées étaient équilibrées. Équilibre-les à nouveau après chaque coup.
marienbad-prompt-2 = Joue encore une partie. Cette fois, la dernière allumette perd.
marienbad-idea = Les rangées de 1, 3, 5 et 7 sont équilibrées, donc celui qui commence perd. Maintenant, tu connais toute l’astuce. Sauras-tu t’en servir sans aide ?

school-lead = Six petites leçons avec une seule rangée. Il suffit de savoir compter.
school-done = Tu as fini les six leçons !
school-final = Partie finale : bats Parfait en comptant

trap-title = Le piège de la fin
trap-intro = On joue chacun son tour. Prends 1 ou 2 allumettes. Celui qui prend la dernière gagne. Certains nombres sont des pièges : si tu laisses un piège, tu peux toujours gagner.
trap-prompt-1 = Peux-tu gagner en un seul coup ?
trap-prompt-2 = C’était à l’ordinateur de commencer, avec 3 allumettes. Peux-tu encore gagner ?
trap-prompt-3 = Peux-tu en laisser 3 à l’ordinateur ?
trap-idea = 3 est un piège. Si l’autre en prend 1, tu en prends 2. Si l’autre en prend 2, tu en prends 1. Alors laisses-en 3, et tu gagnes.

backwards-title = Partir de la fin
backwards-intro = Tu sais que 3 est un piège. Comment laisser 3 à coup sûr ? Cherche un piège plus grand.
backwards-prompt-1 = Ajoute 3 au piège. Quel nombre trouves-tu ?
backwards-prompt-2 = Compte de 3 en 3. Où est le piège le plus proche ?
backwards-idea = 3, 6 et 9 sont tous des pièges. Laisse un de ces nombres. Ensuite, le coup de l’autre et le tien doivent toujours faire 3 en tout.

who-starts-title = Choisir qui commence
who-starts-intro = Les pièges sont marqués. Ton but est d’en laisser un à l’ordinateur. Cette fois, c’est toi qui dis qui commence.
who-starts-prompt-1 = Est-ce que 9 est un piège ?
who-starts-prompt-2 = Est-ce que 13 est un piège ?
who-starts-idea = Si la rangée est un piège, laisse l’autre commencer. Sinon, commence, et laisse un piège.

new-limit-title = En prendre plus à la fois
new-limit-intro = Maintenant, tu peux prendre plus d’allumettes à la fois. Les pièges changent de place. Trouve les nouveaux.
new-limit-prompt-1 = Tu peux en prendre 1, 2 ou 3. Quel est le plus petit nombre que tu ne peux pas prendre en une fois ?
new-limit-prompt-2 = Tu peux en prendre 1, 2 ou 3. Est-ce que 12 est un piège ?
new-limit-prompt-3 = Maintenant, tu peux en prendre jusqu’à 4. Est-ce que 13 est un piège ?
new-limit-idea = Regarde combien tu peux en prendre au maximum, et ajoute 1. Compte par bonds de ce nombre. Si tu peux en prendre jusqu’à 3, les pièges sont 4, 8 et 12. Si tu peux en prendre jusqu’à 4, ce sont 5, 10 et 15.

last-loses-title = La dernière perd
last-loses-intro = Prends 1, 2 ou 3 allumettes. Mais maintenant, celui qui prend la dernière perd !
last-loses-prompt-1 = Combien veux-tu en laisser ?
last-loses-prompt-2 = 1 est un piège. Quel est le piège suivant ?
last-loses-prompt-3 = Pars de 1 et compte de 4 en 4. Tombes-tu sur 21 ?
last-loses-idea = Maintenant, le plus petit piège est 1. Tous les pièges sont donc décalés de 1 : ce sont 1, 5, 9, 13, 17 et 21.

race-title = La course à 100
race-intro = Cette fois, pas d’allumettes. On compte chacun son tour, à la suite de l’autre. Celui qui dit le dernier nombre gagne. C’est le même jeu !
race-prompt-1 = Tu peux ajouter 1, 2, 3 ou 4. Pars de 23 et recule de 5 en 5. Où t’arrêtes-tu ?
race-prompt-2 = Tu peux ajouter un nombre de 1 à 10. Pars de 100 et recule de 11 en 11. Où t’arrêtes-tu ?
race-idea = Pars de la fin. Pour dire 23, il faut d’abord dire 18, et avant cela 13, 8 et 3. Pour dire 100, il faut d’abord dire 89, et avant cela 78, et ainsi de suite jusqu’à 12 et 1.
