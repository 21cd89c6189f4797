together-teacher = Contre le professeur
together-starter = { $class ->
    [yes] La classe joue en premier.
   *[no] La classe joue en deuxième.
}

together-open = Ouvrir le plateau
together-votes = Votes : { $votes } sur { $pupils }
together-no-pupils = Interrogez la classe, et choisissez son coup sur le plateau.
together-reveal = Dévoiler les votes
together-winner = Le plus de votes : { $move }.
together-tie = Il y a égalité. Choisissez un coup sur le plateau.
together-no-votes = Personne n’a voté. Choisissez un coup sur le plateau.
together-count = { $votes ->
    [one] { $move } : { $votes } vote
   *[other] { $move } : { $votes } votes
}
together-play = Jouer ce coup : { $move }
together-next = Ensuite : { $step }
discussion-end = Terminer la discussion

vote-now = Choisis le coup pour lequel tu veux voter.
discussion-vote = Voter sur le plateau projeté
vote-yours = Ton vote : { $move }.
vote-change = Tu peux encore changer ton vote.
vote-closed = Le vote est terminé. Regarde l’écran de la classe.
vote-too-late = Ce vote est arrivé trop tard, donc il n’a pas été compté.
