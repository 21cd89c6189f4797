challenge-of-day = Défi du { $date }
challenge-numbered = Défi { $seed }
challenge-description = Combien de plateaux peux-tu gagner de suite contre un ordinateur qui ne se trompe jamais ?
challenge-place = Plateau { $number }
challenge-board = Plateau { $number }. { $rules }.
challenge-cleared = { $boards ->
    [one] Tu as réussi { $boards } plateau.
   *[other] Tu as réussi { $boards } plateaux.
}
challenge-ended = { $boards ->
    [0] Ton parcours est terminé.
    [one] Ton parcours est terminé, avec { $boards } plateau réussi.
   *[other] Ton parcours est terminé, avec { $boards } plateaux réussis.
}
challenge-wrong-starter = { $first ->
    [yes] Il fallait laisser l’ordinateur commencer.
   *[no] Il fallait commencer.
}
challenge-passed = Tu sais battre Parfait !
challenge-next = Plateau suivant
challenge-fresh = Nouveau parcours

challenge-heading = Ton parcours
challenge-how = Choisis qui commence, puis bats Parfait sans indice et sans annuler de coup. Les plateaux sont de plus en plus durs, et une seule défaite met fin au parcours.
challenge-aim = Peux-tu en réussir { $boards } ?
challenge-so-far = Plateaux réussis
challenge-best = Meilleur parcours
challenge-days = Jours de suite
challenge-today = Défi du jour
challenge-opens-in = { $hours ->
    [one] Le prochain défi commence d’ici { $hours } heure.
   *[other] Le prochain défi commence dans environ { $hours } heures.
}
challenge-carry-on = Reprendre ton autre parcours
challenge-share = Partage ton résultat
challenge-share-note = Envoie ce texte à tes amis, et ils auront les mêmes plateaux. Il ne dévoile aucune solution.
challenge-result = { $boards ->
    [one] Nim · { $name } : j’ai réussi { $boards } plateau. Feras-tu mieux ?
   *[other] Nim · { $name } : j’ai réussi { $boards } plateaux. Feras-tu mieux ?
}
