review-heading = Bilan
review-none-heading = Pas encore de bilan
review-none = Tu n’as pas encore terminé de partie. Quand ce sera fait, cette page te montrera à quel moment elle a été gagnée ou perdue.
review-none-go = Aller au plateau
review-replaced = Depuis, tu as terminé une autre partie. Voici le bilan de celle-là.
review-unfinished = Ce lien ne contient pas une partie entière. Il a peut-être été coupé quand on l’a copié.
review-share = Lien pour partager ce bilan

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
    [you] Avec ce départ, tu ne pouvais pas gagner sans une erreur de l’autre joueur. Aucun coup n’est en cause.
    [computer] Avec ce départ, l’ordinateur ne pouvait pas gagner sans une erreur de l’autre joueur. Aucun coup n’est en cause.
    [friend] Avec ce départ, ton adversaire ne pouvait pas gagner sans une erreur de l’autre joueur. Aucun coup n’est en cause.
    [first] Avec ce départ, le joueur 1 ne pouvait pas gagner sans une erreur de l’autre joueur. Aucun coup n’est en cause.
   *[second] Avec ce départ, le joueur 2 ne pouvait pas gagner sans une erreur de l’autre joueur. Aucun coup n’est en cause.
}
review-decisive = Le coup { $number } est l’erreur qui a décidé de la partie.
review-show = <move>Voir le coup { $number }</move>.

review-place = Coup { $number } sur { $moves }.
review-end = Fin de la partie.
review-winning = Un coup gagnant.
review-hopeless = Il n’y avait pas mieux.
review-unpunished = Une erreur, mais l’autre n’en a pas profité.
review-slip = Une erreur.
review-gave-away = Cette erreur a décidé de la partie.
review-would-have-won = Pour gagner, il fallait en prendre { $moves }.
review-would-have-counted = Pour gagner, il fallait compter jusqu’à { $totals }.
review-next = Coup suivant
review-previous = Coup précédent
review-retry = Réessayer à partir d’ici
review-retry-note = C’est un entraînement : ton score ne change pas.
review-mistake-heading = Ce qu’il fallait jouer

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
    [you] Au départ, tu pouvais gagner. L’avantage est passé { $changes }.
    [computer] Au départ, l’ordinateur pouvait gagner. L’avantage est passé { $changes }.
    [friend] Au départ, ton adversaire pouvait gagner. L’avantage est passé { $changes }.
    [first] Au départ, le joueur 1 pouvait gagner. L’avantage est passé { $changes }.
   *[second] Au départ, le joueur 2 pouvait gagner. L’avantage est passé { $changes }.
}
chart-change = { $who ->
    [you] de ton côté après le coup { $number }
    [computer] à l’ordinateur après le coup { $number }
    [friend] à ton adversaire après le coup { $number }
    [first] au joueur 1 après le coup { $number }
   *[second] au joueur 2 après le coup { $number }
}
