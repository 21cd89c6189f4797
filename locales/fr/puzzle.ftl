puzzle-of-day = Énigme du { $date }
puzzle-numbered = Énigme { $seed }
puzzle-preview = Nim : { $name }
grade-easy = Facile
grade-medium = Moyenne
grade-hard = Difficile
puzzle-question = Trouve le coup gagnant, ou dis qu’il n’y en a pas.
puzzle-your-move = À toi de jouer.
puzzle-none = Il n’y a pas de coup gagnant
puzzle-right = Bonne réponse !
puzzle-wrong = Pas cette fois.
puzzle-move-wins = Si tu en prends { $take } dans la rangée { $row }, tu gagnes.
puzzle-move-loses = Si tu en prends { $take } dans la rangée { $row }, tu perds.
puzzle-all-lose = Tous les coups font perdre, si ton adversaire ne fait pas d’erreur.
puzzle-one-wins = Il y a un moyen de gagner.
puzzle-next = Énigme suivante
streak-heading = Bonnes réponses
streak = { $streak ->
    [one] <strong>{ $streak }</strong> bonne réponse. Ton record est de { $best }.
   *[other] <strong>{ $streak }</strong> bonnes réponses de suite. Ton record est de { $best }.
}
streak-repeat = Tu as déjà répondu à cette énigme. Seule ta première réponse compte.
streak-first = Pour chaque énigme, seule ta première réponse compte.
puzzle-more = D’autres énigmes
puzzle-today = Énigme du jour
puzzle-link = Lien vers cette énigme
