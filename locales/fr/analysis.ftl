analysis-heading = Analyse
analysis-description = Découvre qui gagne dans cette position du jeu de Nim, et comment.
analysis-preview = Analyse du jeu de Nim
analysis-of = Analyse de { $rows }
analysis-of-preview = Analyse de { $rows } au jeu de Nim
analysis-many-rows = { $count } rangées
analysis-verdict = { $wins ->
    [yes] Celui qui doit jouer gagne.
   *[no] Celui qui doit jouer perd.
}
analysis-ended = { $misere ->
    [yes] Celui qui a pris la dernière allumette a perdu.
   *[no] Celui qui a pris la dernière allumette a gagné.
}
analysis-thousands = { $count ->
    [1] Tu voulais écrire un seul grand nombre ? <other>Analyser une rangée de { $rows }</other>.
   *[other] Tu voulais écrire de grands nombres ? <other>Analyser des rangées de { $rows }</other>.
}
analysis-how = Choisis un coup pour voir la suite.
analysis-too-big = Cette position est trop grande pour être dessinée. Choisis un coup ci-dessous pour voir la suite.
analysis-play = Jouer à partir d’ici
analysis-back = Retour au départ
analysis-best = Les meilleurs coups
analysis-wait = Pour faire durer la partie, joue le plus petit coup possible. <move>{ $offered }</move>.
analysis-length = { $moves ->
    [one] Si le gagnant cherche à finir vite et le perdant à faire durer, la partie dure { $moves } coup.
   *[other] Si le gagnant cherche à finir vite et le perdant à faire durer, la partie dure { NUMBER($moves) } coups.
}
analysis-if-normal = { $wins ->
    [yes] Avec la règle « le dernier coup gagne », celui qui doit jouer gagne.
   *[no] Avec la règle « le dernier coup gagne », celui qui doit jouer perd.
}
analysis-if-misere = { $wins ->
    [yes] Avec la règle « le dernier coup perd » (misère), celui qui doit jouer gagne.
   *[no] Avec la règle « le dernier coup perd » (misère), celui qui doit jouer perd.
}
analysis-switch = Essayer l’autre règle
analysis-json = En JSON
analysis-another = Une autre position
analysis-rows-help = Jusqu’à 64 rangées, par exemple 3, 5, 7. Une rangée peut avoir jusqu’à mille milliards d’allumettes. Écris les grands nombres sans espace, point ni virgule.
analysis-submit = Analyser
