teach-heading = Pour les enseignants
teach-preview = Le jeu de Nim pour les enseignants
teach-description = Des liens pour la classe, des fiches d’exercices et des plans de séance pour enseigner le jeu de Nim, sans créer de compte.
teach-sheets-note = à imprimer, avec corrigé
teach-lost-note = pour chercher leur point commun
teach-table-note = à remplir, avec corrigé
teach-plans-note = vers 8, 11 et 14 ans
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
link-is-moved = Ce site a été ouvert à l’adresse « localhost », qui ne fonctionne que sur cet ordinateur. Le lien utilise donc l’adresse de cet ordinateur sur le réseau.
link-is-virtual = Les autres ne pourront peut-être pas ouvrir cette adresse, car elle est sur un réseau virtuel. Dans ce cas, il faut ouvrir ce site à l’adresse réelle de l’ordinateur, puis revenir sur cette page.
link-others = Autres adresses à essayer en cas d’échec
teach-submit = Créer le lien
teach-link = Créer juste un lien
teach-link-note = un jeu, sans résultats
teach-game = Ou prendre un jeu tout prêt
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
sheet-task-count = C’est à toi de compter. En suivant la règle ci-dessus, écris le nombre jusqu’auquel tu comptes pour gagner à coup sûr. Si aucun nombre ne gagne, écris « aucun ».
field-goal = Ou compter jusqu’à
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
