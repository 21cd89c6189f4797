roster-heading = Résultats
roster-stuck = { $count ->
    [0] Personne n’est bloqué.
    [1] Le numéro { $numbers } est bloqué.
   *[other] Les numéros { $numbers } sont bloqués.
}
stuck-same-board = Le même plateau est manqué à chaque essai.
stuck-misses = Beaucoup de réponses récentes étaient fausses.
stuck-hints = Beaucoup de coups récents ont demandé un indice.
roster-not-started = { $count ->
    [1] Le numéro { $numbers } n’a pas commencé.
   *[other] Les numéros { $numbers } n’ont pas commencé.
}
roster-quiet = { $count ->
    [1] Le numéro { $numbers } n’a rien fait depuis plus de { $minutes } minutes.
   *[other] Les numéros { $numbers } n’ont rien fait depuis plus de { $minutes } minutes.
}
roster-too-early = { $count ->
    [1] Il est trop tôt pour dire si le numéro { $numbers } est bloqué.
   *[other] Il est trop tôt pour dire si les numéros { $numbers } sont bloqués.
}
roster-damaged = { $count ->
    [1] Une partie des résultats du numéro { $numbers } est illisible.
   *[other] Une partie des résultats des numéros { $numbers } est illisible.
}
roster-number = Numéro
roster-state = Progression
roster-found = Coups gagnants trouvés
roster-found-of = { $found } sur { $chances }
roster-doing = En ce moment
roster-outcome = Jusqu’ici
roster-lessons = Leçons
roster-free = (libre)
roster-empty = Personne n’a encore rejoint la classe.
roster-counts = Seule cette activité compte. Une occasion est un tour ou une question où l’on peut se tromper. Chaque mauvaise réponse ou chaque indice compte comme une occasion manquée. Une bonne réponse ne compte qu’au premier essai, et seulement si la question est nouvelle. « Acquis » signifie { $latest } questions différentes réussies depuis la dernière manquée. « Bloqué » signifie que beaucoup des dernières ont été manquées. Choisissez un numéro pour voir ses erreurs.
roster-too-small = Cette activité pose trop peu de questions différentes pour montrer qui a compris. Un élève qui a compris peut ne jamais y atteindre « Acquis ».
roster-live = Suivre en direct
roster-download = Télécharger en CSV
roster-download-other = Tout est dans une seule colonne ? Essayez ce fichier.
roster-stop = Arrêter le direct

state-idle = Trop tôt pour le dire
state-working = En cours
state-stuck = Bloqué
state-secure = Acquis
state-absent = Absent
state-unused = Aucun participant
state-damaged = En partie illisible

doing-away = Pas là
doing-not-started = N’a pas appuyé sur « Commencer »
doing-else = Fait autre chose
doing-quiet = Rien depuis plus de { $minutes } minutes
doing-computer = Joue contre l’ordinateur
doing-waiting = Attend un adversaire
doing-no-partner = N’a pas d’adversaire
doing-partner = { $over ->
    [yes] A joué contre le numéro { $number }
   *[no] Joue contre le numéro { $number }
}
doing-lesson = Leçon : { $title }
doing-voting = { $voted ->
    [yes] A voté
   *[no] N’a pas voté
}
doing-finished = A terminé
outcome-games = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}
outcome-lessons = { $done ->
    [one] { $done } terminée
   *[other] { $done } terminées
}, { $flawless } sans erreur
outcome-run = Meilleur parcours : { $boards }

mistake-heading = { $pupils ->
    [one] L’erreur la plus fréquente : { $pupils } élève s’est trompé ici
   *[other] L’erreur la plus fréquente : { $pupils } élèves se sont trompés ici
}
mistake-project = Projeter cette position
mistake-note = La classe pourra voter. L’activité continue, et ces votes ne comptent dans aucun résultat.
mistake-which-move = Quel coup gagne ?
mistake-said = Réponse donnée : { $replies }.
mistake-hint = A regardé l’indice
mistake-right = Une bonne réponse : { $reply }.

earlier-heading = Activités précédentes
earlier-absent = { $count ->
    [0] Tout le monde a participé.
    [1] Le numéro { $numbers } était absent ou n’a rien fait dans cette activité.
   *[other] Les numéros { $numbers } étaient absents ou n’ont rien fait dans cette activité.
}
earlier-unused = Aucun élève n’a fait cette activité sur un appareil : personne n’est donc noté absent.
class-set = Donnée { $ago }
ago-minutes = { $minutes ->
    [0] à l’instant
    [one] il y a { $minutes } minute
   *[other] il y a { $minutes } minutes
}
ago-hours = { $hours ->
    [one] il y a { $hours } heure
   *[other] il y a { $hours } heures
}
ago-days = { $days ->
    [one] il y a { $days } jour
   *[other] il y a { $days } jours
}

csv-set-at = Donnée le (UTC)
csv-chances = Occasions
csv-wins = Victoires dans cette activité
csv-losses = Défaites dans cette activité
csv-lessons = Leçons dans cette activité
csv-flawless = Leçons sans erreur
csv-best = Meilleur parcours dans cette activité
csv-note = Les colonnes 2 à 5 sont des totaux depuis l’arrivée et comptent les parties choisies par l’élève

number-mistakes = Dernières erreurs
number-lesson-done = { $mistake ->
    [yes] Terminée, avec erreur
   *[no] Terminée sans erreur
}
number-games = Parties récentes
number-no-games = Ce numéro n’a pas encore terminé de partie.
number-games-note = Chacune s’ouvre dans le bilan, où le joueur 1 est le numéro { $number }.
number-result = { $won ->
    [yes] Gagnée
   *[no] Perdue
}
rival-computer = Contre l’ordinateur
rival-own = Une partie de son choix
rival-number = Contre le numéro { $number }
number-totals = Au total, même en dehors de vos activités : victoires { $wins }, défaites { $losses }, leçons { $lessons }, meilleur parcours { $best }.
number-clear-question = Effacer tous les résultats du numéro { $number } ?
number-clear-note = Le numéro sera libéré. Ses parties, ses leçons et ses résultats dans toutes les activités seront effacés. Vous ne pourrez pas revenir en arrière.
number-clear = Oui, effacer les résultats du numéro { $number }
number-devices = Appareils personnels de l’élève
number-device = Un appareil, dernière utilisation : { $ago }
number-unlink = Déconnecter ces appareils
number-mix-up = Quelqu’un d’autre a-t-il utilisé ce numéro ?
number-sittings = Choisissez son travail, et tapez son vrai numéro
number-move = Le déplacer vers ce numéro
number-swap = L’échanger contre le travail fait au même moment avec ce numéro
number-moved = Le travail est maintenant sur ce numéro. L’ordinateur de l’élève passe aussi à ce numéro, sauf si un autre ordinateur l’utilise. Dans ce cas, l’élève doit dire qui il est. Pour annuler, déplacez ou échangez de nouveau le travail depuis cette page.
