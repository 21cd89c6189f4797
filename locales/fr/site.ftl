### Model-written, and not yet reviewed by a native speaker.
###
### game = jeu de Nim (one game played = partie)
### stick, row = allumette, rangée (not jeton, tas)
### take, move = prendre, coup
### board = plateau (also in the lessons)
### position = position (in the analysis, the theory and the teacher's lists)
### level = niveau: Facile, Moyen, Parfait
### difficulty = difficulté
### mistake = erreur
### trick = astuce (not secret)
### trap = piège (not nombre sûr); in the theory, position perdante
### twin = jumeau (a group), jumelle (a row)
### pair up = aller par paires
### group, size = groupe, taille
### balanced = équilibré
### counts as = vaut
### amounts = quantités
### hint, undo = indice, annuler un coup
### match, seat = match, place
### give up, cancel = abandonner, annuler le match
### challenge, run = défi, parcours
### streak = série
### puzzle = énigme
### review = bilan
### search, range = recherche (not domaine)
### class, round = classe, manche; teacher = professeur (to a pupil)
### chance = occasion (found = saisie, missed = manquée)
### secure = acquis
### stuck = bloqué
### track = séquence (not parcours or série)
### plan = plan de séance
### vote = vote, voter; projector = vidéoprojecteur
### device = appareil; get a code = demander un code
### teacher's key = clé de professeur; a number's work = travail
### leave this browser = déconnecter ce navigateur ("quitter" would be to close it)
### misère = misère
### binary, XOR, nim-sum, value = binaire, XOR, somme de Nim, valeur
### pin, run (of pins) = quille, bloc (to knock down = renverser)
### queen, square, safe = reine, case, sûre (crossed out = barrée; beside a square, a form's box = champ)
### part, sum = composante (not partie, which is one game played), somme
###
### Players are "tu", and teachers "vous". The friend in a match is "ton adversaire", which suits any gender.
### A no-break space (U+00A0) goes before a colon, semicolon, exclamation or question mark, and inside guillemets.
### The variant [one] covers both 0 and 1.

language-name = Français
language-direction = ltr
thousands-mark = { "\u202F" }
thousands-from = 4
csv-separator = ;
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
date-in-year = { $date } { $year }

site-name = Nim
site-title = Nim : joue et apprends à gagner au jeu des allumettes
site-description = Joue au jeu de Nim contre l’ordinateur ou entre amis, et apprends à gagner à tous les coups.
menu-skip = Passer le menu
menu-name = Menu principal
menu-play = Jouer
menu-learn = Leçons
menu-challenge = Du jour
menu-teach = Profs
menu-rules = Règles
footer-analyse = Analyser une position
languages-name = Langue
languages-offer = Lire cette page en français
languages-note = Cette traduction a été écrite par une IA et n’a pas encore été relue par une personne de langue française. Si tu vois une erreur, préviens la personne qui gère ce site.
back-to-board = Retour au plateau
