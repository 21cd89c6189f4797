challenge-of-day = Défi du { $date }
challenge-numbered = Défi { $seed }
challenge-on-one-row = { $name } (une rangée, jusqu’à { $limit })
challenge-description = Combien de plateaux peux-tu gagner de suite contre un ordinateur qui ne fait jamais d’erreur ?
challenge-place = Plateau { $number }
challenge-board = Plateau { $number }. { $rules }.
challenge-cleared = { $boards ->
    [one] Tu as gagné { $boards } plateau.
   *[other] Tu as gagné { $boards } plateaux.
}
challenge-ended = { $boards ->
    [0] Ton parcours est terminé.
    [one] Ton parcours est terminé. Tu as gagné { $boards } plateau !
   *[other] Ton parcours est terminé. Tu as gagné { $boards } plateaux !
}
challenge-score = { $boards ->
    [one] { $boards } plateau gagné !
   *[other] { $boards } plateaux gagnés !
}
challenge-wrong-starter = { $first ->
    [yes] Il fallait laisser l’ordinateur commencer.
   *[no] Il fallait commencer.
}
challenge-passed = Tu sais battre Parfait !
challenge-next = Plateau suivant
challenge-fresh = Nouveau parcours

challenge-heading = Ton parcours
challenge-how = Choisis qui commence, puis bats l’ordinateur. Il ne fait jamais d’erreur, et tu n’as pas d’indice. Les plateaux sont de plus en plus difficiles. Dès que tu perds, ton parcours s’arrête.
challenge-aim = Peux-tu en gagner { $boards } ?
challenge-so-far = Plateaux gagnés
challenge-best = Meilleur parcours
challenge-days = Série
challenge-days-note = Ta série compte les défis du jour que tu commences. Elle s’arrête si tu n’en commences aucun pendant 48 heures.
challenge-today = Défi du jour
challenge-one-row = Un défi avec une seule rangée
challenge-opens-in = { $hours ->
    [one] Le prochain défi commence d’ici { $hours } heure.
   *[other] Le prochain défi commence dans environ { $hours } heures.
}
challenge-carry-on = Reprendre ton autre parcours
challenge-share = Partage ton résultat
challenge-share-note = Copie ce texte et envoie-le à tes amis. Ils auront les mêmes plateaux, mais ne verront pas tes coups.
challenge-result = { $boards ->
    [one] Nim · { $name } : j’ai gagné { $boards } plateau. Tu peux faire mieux ?
   *[other] Nim · { $name } : j’ai gagné { $boards } plateaux. Tu peux faire mieux ?
}
