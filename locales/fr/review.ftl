review-heading = Bilan
review-none-heading = Pas encore de bilan
review-none = Tu n’as encore terminé aucune partie. Termines-en une : cette page la reprendra coup par coup et montrera où elle a été gagnée ou perdue.
review-none-go = Aller au plateau
review-replaced = Tu as terminé une autre partie depuis, et voici son bilan.
review-unfinished = Ce lien ne contient pas une partie entière. Il a peut-être été coupé au moment de la copie.
review-share = Lien vers ce bilan, ouvert à tous

review-won = { $who ->
    [you] Tu as gagné
    [computer] L’ordinateur a gagné
    [friend] Ton adversaire a gagné
    [first] Le joueur 1 a gagné
   *[second] Le joueur 2 a gagné
} en { $moves ->
    [one] { $moves } coup.
   *[other] { $moves } coups.
}
review-blameless = { $loser ->
    [you] Pour toi, la partie était perdue d’avance : aucun coup n’est en cause.
    [computer] Pour l’ordinateur, la partie était perdue d’avance : aucun coup n’est en cause.
    [friend] Pour ton adversaire, la partie était perdue d’avance : aucun coup n’est en cause.
    [first] Pour le joueur 1, la partie était perdue d’avance : aucun coup n’est en cause.
   *[second] Pour le joueur 2, la partie était perdue d’avance : aucun coup n’est en cause.
}
review-decisive = La partie s’est jouée au coup { $number }.
review-show = <move>Voir le coup { $number }</move>.

review-place = Coup { $number } sur { $moves }.
review-end = Fin de la partie.
review-winning = Un coup gagnant.
review-hopeless = Il n’y avait pas mieux.
review-unpunished = Une erreur, non exploitée.
review-slip = Une erreur.
review-gave-away = Ce coup a coûté la partie.
review-would-have-won = Pour gagner, il fallait en prendre { $moves }.
review-would-have-counted = Pour gagner, il fallait compter jusqu’à { $totals }.
review-next = Coup suivant
review-previous = Coup précédent
review-retry = Réessayer à partir d’ici
review-retry-note = Ce nouvel essai est un entraînement, qui ne compte pas dans le score.
review-retry-replaces = Il remplace ta partie en cours.
review-mistake-heading = Ce qu’il fallait jouer
review-stood-heading = La situation

chart-heading = Qui avait l’avantage
chart-side = { $who ->
    [you] Toi
    [computer] Ordinateur
    [friend] Adversaire
    [first] Joueur 1
   *[second] Joueur 2
}
chart-steady = { $who ->
    [you] Tu as eu l’avantage du début à la fin.
    [computer] L’ordinateur a eu l’avantage du début à la fin.
    [friend] Ton adversaire a eu l’avantage du début à la fin.
    [first] Le joueur 1 a eu l’avantage du début à la fin.
   *[second] Le joueur 2 a eu l’avantage du début à la fin.
}
chart-changing = { $who ->
    [you] Au départ, l’avantage était de ton côté. Il est passé { $changes }.
    [computer] Au départ, l’avantage était à l’ordinateur. Il est passé { $changes }.
    [friend] Au départ, l’avantage était à ton adversaire. Il est passé { $changes }.
    [first] Au départ, l’avantage était au joueur 1. Il est passé { $changes }.
   *[second] Au départ, l’avantage était au joueur 2. Il est passé { $changes }.
}
chart-change = { $who ->
    [you] de ton côté après le coup { $number }
    [computer] à l’ordinateur après le coup { $number }
    [friend] à ton adversaire après le coup { $number }
    [first] au joueur 1 après le coup { $number }
   *[second] au joueur 2 après le coup { $number }
}
