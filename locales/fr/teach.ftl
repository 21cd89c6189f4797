teach-heading = Pour les enseignants
teach-preview = Le jeu de Nim pour les enseignants
teach-description = Des liens pour la classe, des fiches d’exercices et des plans de séance pour enseigner le jeu de Nim, sans créer de compte.
teach-lessons = Leçons
teach-lessons-note = d’une seule rangée au binaire
teach-sheets = Fiches d’exercices
teach-sheets-note = à imprimer, avec corrigé
teach-lost-note = pour chercher leur point commun
teach-table-note = à remplir, avec corrigé
teach-plans-note = pour les 8-10 ans, et dès 11 ans
teach-cannot-win = Les élèves ne peuvent pas gagner cette partie. Avec ce départ, l’ordinateur peut toujours gagner, et Parfait ne fait jamais d’erreur. Pour qu’ils puissent gagner, changez le joueur qui commence.
teach-needs-a-slip = Les élèves ne peuvent gagner cette partie que si l’ordinateur fait une erreur. Pour qu’ils gagnent toujours en jouant bien, changez le joueur qui commence.
teach-starter = { $pupil ->
    [yes] L’élève joue en premier.
   *[no] L’élève joue en deuxième.
}
teach-hints = { $on ->
    [yes] Les indices et l’annulation sont activés.
   *[no] Les indices et l’annulation sont désactivés.
}
teach-random = Chaque élève aura un plateau différent.
link-is-moved = Vous avez ouvert ce site à l’adresse « localhost », qui ne fonctionne que sur cet ordinateur. Le lien utilise donc l’adresse de cet ordinateur sur votre réseau.
link-is-virtual = Les autres ne pourront peut-être pas ouvrir cette adresse, car elle est sur un réseau virtuel. Dans ce cas, ouvrez ce site à l’adresse réelle de l’ordinateur, puis revenez sur cette page.
link-others = Si cela ne fonctionne pas, essayez ces adresses
teach-submit = Créer juste un lien
class-link-title = Votre lien pour la classe
class-link-ready = Votre lien pour la classe est prêt
qr-name = Le même lien sous forme de code QR
link-is-local = Cette adresse ne fonctionne que sur cet ordinateur, donc les autres ne peuvent pas l’ouvrir. Il faut demander l’adresse publique du site à la personne qui le gère.
teach-embed-heading = Mettre le jeu dans votre propre page
teach-embed = Collez ce code dans un blog ou une page de cours, et les élèves pourront y jouer. Aucun cookie n’est nécessaire.

sheet-title = Fiche d’exercices
sheet-preview = Une fiche d’exercices sur le jeu de Nim
sheet-heading = Jeu de Nim : fiche d’exercices
sheet-submit = Créer la fiche
sheet-help = Jusqu’à { $most } énigmes. Le même numéro et les mêmes réglages donnent toujours la même fiche. Imprimez-la depuis votre navigateur. Le corrigé sort sur une page à part.
sheet-number = Fiche { $seed }
sheet-page = Page { $page } sur { $pages }
sheet-task = C’est à toi. Tu peux prendre autant d’allumettes que tu veux dans une seule rangée. Barre celles que tu prends pour gagner à coup sûr. Si aucun coup ne gagne, écris « aucun ».
sheet-task-bounded = C’est à toi. Prends des allumettes dans une seule rangée, en suivant la règle ci-dessus. Barre celles que tu prends pour gagner à coup sûr. Si aucun coup ne gagne, écris « aucun ».
sheet-name = Nom
sheet-answer = Réponse
sheet-key = Corrigé de la fiche { $seed }
sheet-key-note = Les rangées sont numérotées à partir du haut.

lost-heading = Positions perdantes
lost-preview = Les positions perdantes du jeu de Nim
lost-lead = Dans ces positions, celui qui doit jouer perd, sauf si son adversaire fait une erreur. Qu’ont-elles en commun ?
lost-predict = Quand on connaît toutes les rangées sauf une, peut-on trouver la dernière ?
lost-submit = Afficher la liste
lost-help = Jusqu’à { $rows } rangées et { $sticks } allumettes, et { NUMBER($positions) } positions à examiner au maximum.
lost-range = { $rule }, { $range }
lost-none = Aucune de ces positions n’est perdante.
lost-totals = Sur ces totaux, celui qui doit jouer perd
lost-group = { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
} : { $positions ->
    [one] { $positions } position perdante
   *[other] { NUMBER($positions) } positions perdantes
}

table-title = Tableau gagné-perdu
table-submit = Créer le tableau
table-task = Chaque case est une rangée qui a ce nombre d’allumettes, et c’est à toi de jouer. Écris « gagné » si tu peux gagner à coup sûr, et « perdu » sinon. Commence par le plus petit nombre. Que remarques-tu ?
table-task-count = Chaque case représente le total déjà atteint, et c’est à toi de compter. Écris « gagné » si tu peux gagner à coup sûr, et « perdu » sinon. Commence par le plus grand nombre. Que remarques-tu ?
table-key = Corrigé
table-win = { $take ->
    [0] gagné : tu ne peux pas jouer
   *[other] gagné : prends-en { $take }
}
table-win-count = gagné : compte jusqu’à { $total }
table-lose = perdu

plans-title = Plans de séance
plans-lead = Voici deux séances, une par page à l’impression. Les durées sont indicatives et n’ont pas été testées en classe.
plan-one-heading = Une rangée : trouver les pièges
plan-one-aim = De 8 à 10 ans, environ 45 minutes. Les élèves raisonnent à partir de la fin de la partie et utilisent les multiples pour gagner. Par binôme : 20 allumettes ou jetons, et un tableau imprimé.
plan-one-show = <strong>Montrer (5 minutes).</strong> Projetez <game>sept allumettes</game> : on en prend 1 ou 2, et qui prend la dernière gagne. Faites voter la classe à chaque coup.
plan-one-pairs = <strong>Jouer en binômes (10 minutes).</strong> Les élèves commencent à tour de rôle. Demandez-leur de s’arrêter dès qu’ils savent qui va gagner, et de dire comment ils le savent. Guettez la réponse « quand il en reste 3 ».
plan-one-table = <strong>Noter (10 minutes).</strong> Les binômes remplissent le <table>tableau gagné-perdu</table>, en partant de 1 allumette. Un nombre est gagnant si un coup mène à un nombre perdant.
plan-one-test = <strong>Tester (10 minutes).</strong> Annoncez un nombre d’allumettes, et demandez à la classe qui doit commencer. Puis faites essayer <lesson>la même chose contre l’ordinateur</lesson>.
plan-one-change = <strong>Varier (10 minutes).</strong> Demandez ce qui change si <limit>on peut en prendre jusqu’à 3</limit>. Faites-le prévoir avant de jouer. Les plus rapides peuvent faire la <race>course à 100</race>.
plan-one-watch = Certains diront « il faut toujours commencer » ou « il faut laisser un nombre impair ». Demandez-leur une partie qui teste leur idée, et laissez-les la jouer.
plan-many-heading = Plusieurs rangées : des paires au binaire
plan-many-aim = Dès 11 ans, environ 60 minutes. Les élèves cherchent une régularité, la testent, et découvrent que le binaire l’explique. Prévoyez un écran par binôme et une fiche d’exercices par élève.
plan-many-show = <strong>Perdre ensemble (5 minutes).</strong> Projetez des <game>rangées de 3, 4 et 5</game>, et laissez l’ordinateur commencer. Il gagnera. Notez chaque position qu’il laisse.
plan-many-pairs = <strong>Simplifier (15 minutes).</strong> Les binômes résolvent la leçon <lesson>Deux rangées</lesson> et les deux suivantes. Demandez pourquoi imiter fait forcément gagner.
plan-many-hunt = <strong>Chercher la régularité (15 minutes).</strong> Montrez les <lost>positions perdantes à trois rangées</lost>. « Une rangée est la somme des deux autres » marche pour la plupart. Demandez un contre-exemple.
plan-many-groups = <strong>Découper les rangées (15 minutes).</strong> Dans la leçon <lesson>Des 4, des 2 et des 1</lesson>, les élèves voient que les groupes vont par paires. Vérifiez ainsi 3-5-6, puis écrivez chaque rangée en binaire.
plan-many-check = <strong>Évaluer (10 minutes).</strong> Chaque élève fait une <sheet>fiche d’exercices</sheet>. Pour finir, rejouez la partie du début, en laissant la classe commencer.
plan-many-watch = Certains ne prendront que des groupes entiers. Avec des rangées de 1, 4 et 6, montrez qu’il faut parfois casser un groupe.
