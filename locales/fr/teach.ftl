teach-heading = Pour les enseignants
teach-preview = Le jeu de Nim pour les enseignants
teach-description = Des liens pour la classe, des fiches d’exercices et des régularités à chercher, pour une séance sur le jeu de Nim, sans aucun compte.
teach-lead = Menez une séance à partir d’un seul lien. Les élèves n’ont pas besoin de compte, et chaque navigateur garde sa propre partie.
teach-lessons = Leçons
teach-lessons-note = d’une seule rangée au binaire
teach-sheets = Fiches d’exercices
teach-sheets-note = à imprimer, avec corrigé
teach-lost-note = pour chercher la régularité
teach-make-heading = Créer un lien pour la classe
teach-table-note = à remplir, avec corrigé
teach-plans-note = un par suite de leçons
teach-own = Ou réglez votre propre partie
teach-cannot-win = Les élèves ne peuvent pas gagner cette partie : le départ est perdant pour eux, et Parfait ne se trompe jamais. Pour qu’ils puissent gagner, changez le joueur qui commence.
teach-needs-a-slip = Ce départ est perdant pour les élèves : ils ne gagneront que si l’ordinateur se trompe. Pour qu’une bonne méthode gagne toujours, changez le joueur qui commence.
teach-starter = { $pupil ->
    [yes] La personne qui ouvre le lien joue en premier.
   *[no] La personne qui ouvre le lien joue en second.
}
teach-hints = { $on ->
    [yes] Les indices et l’annulation sont activés.
   *[no] Les indices et l’annulation sont désactivés.
}
teach-random = Chaque élève aura un plateau différent.
link-is-moved = Vous avez ouvert ce site par localhost, auquel les autres n’ont pas accès. Ce lien utilise donc l’adresse de cet ordinateur sur le réseau.
link-others = Si cela ne fonctionne pas, essayez ses autres adresses
teach-make = Choisissez un jeu pour la classe, ou réglez le vôtre. Le lien montre aux élèves le plateau et un seul bouton, « Jouer ». Si les indices sont désactivés, le plateau n’offre ni indice, ni annulation, ni lien vers l’analyse, ni avertissement de départ perdant avant la fin de la partie. C’est une incitation, pas un verrou : un élève peut toujours préparer une autre partie.
teach-submit = Créer le lien
class-link-title = Votre lien pour la classe
class-link-ready = Votre lien pour la classe est prêt
qr-name = Le même lien sous forme de code QR
link-is-local = Cette adresse ne fonctionne que sur cet ordinateur. Il faut ouvrir le site à l’adresse que les autres utiliseront, puis recréer le lien.
teach-embed-heading = L’intégrer à une page
teach-embed = Collez ce code dans un article ou une page de cours pour qu’on y joue directement. Aucun cookie n’est nécessaire.

sheet-title = Fiche d’exercices
sheet-preview = Une fiche d’exercices sur le jeu de Nim
sheet-heading = Jeu de Nim : fiche d’exercices
sheet-submit = Créer la fiche
sheet-help = Jusqu’à { $most } positions. Le même numéro, la même difficulté et la même règle donnent toujours la même fiche. Imprimez depuis votre navigateur : le corrigé sort sur une page à part.
sheet-number = Fiche { $seed }
sheet-page = Page { $page } sur { $pages }
sheet-task = C’est à toi de jouer. Prends autant d’allumettes que tu veux dans une seule rangée. Barre celles que tu prendrais pour gagner à coup sûr, ou écris « aucun » si aucun coup ne gagne.
sheet-task-bounded = C’est à toi de jouer. Prends des allumettes dans une seule rangée, selon la règle ci-dessus. Barre celles que tu prendrais pour gagner à coup sûr, ou écris « aucun » si aucun coup ne gagne.
sheet-name = Nom
sheet-answer = Réponse
sheet-key = Corrigé de la fiche { $seed }
sheet-key-note = Les rangées sont numérotées à partir du haut.

lost-heading = Positions perdantes
lost-preview = Les positions perdantes du jeu de Nim
lost-lead = Celui qui doit jouer dans l’une de ces positions perd si l’adversaire joue au mieux. Qu’ont-elles en commun ?
lost-predict = Si l’on connaît toutes les rangées sauf une, peut-on prévoir la dernière ?
lost-submit = Afficher la liste
lost-help = Jusqu’à { $rows } rangées et { $sticks } allumettes, dans un domaine de { NUMBER($positions) } positions au plus.
lost-range = { $rule }, { $range }
lost-none = Dans ce domaine, celui qui doit jouer gagne dans toutes les positions.
lost-totals = Celui qui doit compter à partir de ces totaux perd
lost-group = { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
} : { $positions ->
    [one] { $positions } position perdante
   *[other] { NUMBER($positions) } positions perdantes
}

table-title = Tableau gagné-perdu
table-submit = Créer le tableau
table-task = Chaque case représente une rangée avec ce nombre d’allumettes, et c’est à toi de jouer. Écris « gagné » si tu peux gagner à coup sûr, et « perdu » sinon. Commence par le plus petit nombre. Que remarques-tu ?
table-task-count = Chaque case représente le total déjà atteint, et c’est à toi de compter. Écris « gagné » si tu peux gagner à coup sûr, et « perdu » sinon. Commence par le plus grand nombre. Que remarques-tu ?
table-key = Corrigé
table-win = { $take ->
    [0] gagné : tu ne peux pas jouer
   *[other] gagné : prends-en { $take }
}
table-win-count = gagné : compte jusqu’à { $total }
table-lose = perdu

plans-title = Plans de séance
plans-lead = Une séance pour chacune des deux suites de leçons. Chacune s’imprime sur sa propre page. Les durées sont indicatives et n’ont pas été testées en classe.
plan-one-heading = Une rangée : trouver les pièges
plan-one-aim = De 8 à 10 ans, environ 45 minutes. Les élèves raisonnent à partir de la fin d’une partie et découvrent que les multiples permettent de gagner. Prévoyez 20 jetons et un tableau imprimé par binôme.
plan-one-show = <strong>Présenter (5 minutes).</strong> Projetez les <game>sept jetons</game> : on en prend 1 ou 2, et celui qui prend le dernier gagne. Faites voter la classe à chaque coup.
plan-one-pairs = <strong>Jouer en binômes (10 minutes).</strong> Les élèves commencent à tour de rôle. Demandez-leur de s’arrêter dès qu’ils savent qui va gagner, et de dire comment ils le savent. Faites émerger la réponse « quand il en reste 3 ».
plan-one-table = <strong>Noter (10 minutes).</strong> Les binômes remplissent le <table>tableau gagné-perdu</table>, en partant de 1 jeton. Un nombre est gagnant si un coup permet d’atteindre un nombre perdant.
plan-one-test = <strong>Mettre à l’épreuve (10 minutes).</strong> Annoncez un nombre de jetons, et laissez la classe choisir qui commence. Puis faites essayer <lesson>la même chose contre l’ordinateur</lesson>.
plan-one-change = <strong>Varier (10 minutes).</strong> Demandez ce qui se passe si <limit>l’on peut en prendre 3</limit>. Faites prévoir le résultat avant de jouer. Ceux qui ont fini peuvent faire la <race>course à 100</race>.
plan-one-watch = Guettez les idées « il faut toujours commencer » et « il faut laisser un nombre impair ». Demandez une partie qui mette chaque idée à l’épreuve, et laissez l’élève la jouer.
plan-many-heading = Plusieurs rangées : des paires au binaire
plan-many-aim = À partir de 11 ans, environ 60 minutes. Les élèves émettent une conjecture, la testent, et découvrent que le binaire l’explique. Prévoyez un écran par binôme et une fiche d’exercices par élève.
plan-many-show = <strong>Perdre ensemble (5 minutes).</strong> Projetez les <game>rangées de 3, 4 et 5</game>, en laissant l’ordinateur commencer. Il gagnera. Notez chaque position qu’il laisse.
plan-many-pairs = <strong>Simplifier (15 minutes).</strong> Les binômes résolvent la leçon <lesson>Deux rangées</lesson> et les deux suivantes. Demandez pourquoi imiter fait forcément gagner.
plan-many-hunt = <strong>Chercher la régularité (15 minutes).</strong> Montrez les <lost>positions perdantes à trois rangées</lost>. « Une rangée est la somme des deux autres » convient pour la plupart. Demandez un contre-exemple.
plan-many-groups = <strong>Découper les rangées (15 minutes).</strong> Dans la leçon <lesson>Des 4, des 2 et des 1</lesson>, les élèves voient que les groupes vont par paires. Vérifiez ainsi 3-5-6, puis écrivez chaque rangée en binaire.
plan-many-check = <strong>Évaluer (10 minutes).</strong> Chaque élève fait une <sheet>fiche d’exercices</sheet>. Pour finir, rejouez la partie du début, en laissant la classe commencer.
plan-many-watch = Repérez les élèves qui ne retirent que des groupes entiers. Les rangées de 1, 4 et 6 montrent qu’il faut parfois casser un groupe.
