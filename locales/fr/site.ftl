### Model-written, and not yet reviewed by a native speaker.
###
### game = jeu de Nim (one game played = partie)
### row = rangée
### stick = allumette
### take = prendre
### move = coup
### nim-sum = somme de Nim
### misère = misère
### balanced = équilibré
### group = groupe
### twin = jumeau, jumelle
### pair up = aller par paires
### trap = piège
### safe = sûr
### hint = indice
### board = plateau
### run = parcours
### streak = série
### challenge = défi
### puzzle = énigme
### review = bilan
### match = match
### Easy, Medium, Perfect = Facile, Moyen, Parfait
###
### Players are "tu", and teachers "vous". The friend in a match is "ton adversaire", which suits any gender.
### A no-break space (U+00A0) goes before a colon, semicolon, exclamation or question mark, and inside guillemets.
### The variant [one] covers both 0 and 1.

language-name = Français
language-direction = ltr
thousands-mark = { "\u202F" }
thousands-from = 4
list-comma = { ", " }
list-comma-or = { ", " }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-words = et ou
rows-random = hasard
day-and-month = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}

site-name = Nim
site-title = Nim, le jeu des allumettes
site-description = Joue au jeu de Nim contre l’ordinateur ou entre amis, et apprends à gagner à tous les coups.
menu-skip = Passer le menu
menu-name = Menu principal
menu-play = Jouer
menu-learn = Leçons
menu-challenge = Défi
menu-puzzle = Énigme
menu-rules = Règles
footer-theory = Théorie
footer-analyse = Analyser une position
footer-privacy = Vie privée
languages-name = Langue
languages-note = Les traductions ont été écrites par un modèle d’IA et n’ont pas encore été relues par des locuteurs natifs. Pour en corriger une, préviens la personne qui gère ce site, ou suis <code>docs/translating.md</code> dans son code source.
back-to-board = Retour au plateau
