theory-title = Théorie
theory-heading = Les mathématiques du jeu de Nim
theory-description = La règle pour gagner au jeu de Nim, pourquoi elle marche, et ce qui change quand la dernière allumette perd.
theory-lead = En 1901, Charles Bouton a résolu le jeu de Nim avec un petit calcul. Cette page montre ce calcul, explique pourquoi il marche, et le vérifie par une recherche sur ordinateur. Tous les résultats ont été calculés par le programme. Si tu préfères trouver l’astuce en jouant, commence par les <learn>leçons</learn>.
contents-name = Sur cette page
contents-rule = La règle
contents-misere = Misère
contents-search = La recherche
contents-famous = Jeux célèbres
contents-grundy = Valeurs de Grundy
contents-picture = L’image
contents-range = Ta propre recherche
example-play = Jouer { $name }
example-analyse = Analyser { $name }

theory-rule-heading = La règle gagnante
theory-rule = Écris chaque rangée en binaire. Cela revient à la découper en groupes de 1, 2, 4 et ainsi de suite, sans jamais prendre deux fois la même taille. Écris les rangées les unes sous les autres. Mets un 1 sous chaque colonne qui a un nombre impair de 1, et un 0 sous les autres. Ce calcul s’appelle XOR (« ou exclusif »), et son résultat est la <dfn>somme de Nim</dfn>.
theory-rule-theorem = Quand la dernière allumette gagne, celui qui doit jouer perd si la somme de Nim vaut 0, et seulement dans ce cas. Laisse donc toujours une somme de Nim de 0.
theory-worked-heading = Exemple détaillé : { $name }
theory-worked = Pour équilibrer les rangées, calcule le XOR d’une rangée et de la somme de Nim. Si le résultat est plus petit que la rangée, prends des allumettes jusqu’à ce qu’il en reste ce nombre.
theory-proof-heading = Pourquoi cela marche
theory-proof-spoils = <strong>Si la somme de Nim vaut 0, n’importe quel coup la change.</strong> Un coup ne touche qu’une rangée, et au moins un chiffre de cette rangée change. La colonne de ce chiffre était paire : elle devient impaire.
theory-proof-restores = <strong>Si la somme de Nim ne vaut pas 0, il existe un coup qui la ramène à 0.</strong> Trouve la colonne impaire la plus à gauche, et une rangée qui a un 1 dans cette colonne. Change le chiffre de cette rangée dans chaque colonne impaire. Toutes les colonnes sont maintenant paires. De plus, la rangée a raccourci, car le chiffre changé le plus à gauche est passé de 1 à 0.
theory-proof-end = Une fois que tu as laissé une somme de Nim de 0, ton adversaire ne peut donc jamais en faire autant, alors que toi, tu le peux à chaque tour. Or le plateau vide a une somme de Nim de 0. C’est donc toi qui le laisseras, en prenant la dernière allumette.

theory-misere-heading = Quand la dernière allumette perd
theory-misere = Avec la règle misère, la dernière allumette perd. On pourrait croire que cela change tout, mais cela ne change presque rien. Il y a deux questions à se poser.
theory-who-heading = Qui gagne ?
theory-who-theorem = Le même joueur qu’avant, sauf si chaque rangée n’a qu’une allumette. Dans ce cas, c’est l’autre qui gagne.
theory-who = Quand chaque rangée n’a qu’une allumette, personne n’a le choix : changer la règle change donc le gagnant. Dans toute autre position, le joueur qui gagnait continue de laisser une somme de Nim de 0, jusqu’à ce qu’une seule rangée ait plusieurs allumettes. Cette position n’a jamais une somme de Nim de 0, donc elle arrive quand c’est à lui de jouer. Il laisse une allumette ou aucune dans cette rangée, et choisit ainsi qui prendra la dernière.
theory-which-heading = Quel coup gagne ?
theory-which-theorem = Si, après ton coup, il reste une rangée de plusieurs allumettes, laisse une somme de Nim de 0. Sinon, laisse un nombre impair de rangées d’une allumette.
theory-which = On entend souvent : « laisse une somme de Nim de 0 tant qu’une rangée a deux allumettes ou plus ». Ce conseil regarde le plateau avant le coup, et non après. Il suit donc le XOR un coup de trop.
theory-trap-heading = Là où ce conseil fait perdre : { $name }
theory-trap-advised = { $wins ->
   *[yes] Une rangée a deux allumettes, donc le conseil dit de laisser { $name }, dont la somme de Nim vaut 0. C’est gagné pour ton adversaire, qui prend une allumette et te laisse la dernière.
    [no] Une rangée a deux allumettes, donc le conseil dit de laisser { $name }, dont la somme de Nim vaut 0. C’est perdu pour ton adversaire.
}
theory-trap-right = { $wins ->
    [yes] Le bon coup laisse { $name }, et c’est gagné pour ton adversaire.
   *[no] Le bon coup laisse { $name }, et c’est perdu pour ton adversaire.
}
theory-advice = La recherche ci-dessous porte sur { NUMBER($positions) } positions. Dans { NUMBER($failures) } d’entre elles, ce conseil fait perdre une partie qu’on pouvait gagner.
theory-advice-where = { $all ->
   *[yes] Dans tous ces cas, il y a exactement une rangée de plusieurs allumettes.
    [no] Dans { NUMBER($count) } de ces cas, il y a exactement une rangée de plusieurs allumettes.
}

theory-search-heading = Vérifier par une recherche
theory-search = Une démonstration peut cacher une erreur. Ce site a donc aussi résolu le jeu position par position, sans le XOR. Il a raisonné à rebours, en partant du plateau vide. Une position est gagnante si un coup mène à une position perdante, et perdante s’il n’y en a aucun. Puis il a comparé ses réponses aux deux règles ci-dessus. L’ordre des rangées ne change rien, donc les mêmes rangées dans un autre ordre ne sont comptées qu’une fois.
search-name = Résultats de la recherche
search-caption = Les règles comparées à une recherche complète
search-range = Recherche
search-positions = Positions
search-xor-wrong = Erreurs, règle XOR
search-misere-wrong = Erreurs, règle misère
search-disagree = Le gagnant dépend de la règle
search-ones = Que des 1
range = { $rows ->
    [one] jusqu’à { $rows } rangée de { NUMBER($sticks) }
   *[other] jusqu’à { $rows } rangées de { NUMBER($sticks) }
}
theory-columns = Les deux dernières colonnes comptent les positions où le gagnant dépend de la règle, et celles où chaque rangée n’a qu’une allumette. Les nombres sont égaux, mais cela pourrait être un hasard.
same-sets = { $others ->
    [0] Comparés position par position, ces deux ensembles sont exactement les mêmes.
    [one] Ces deux ensembles diffèrent par { $others } position.
   *[other] Ces deux ensembles diffèrent par { NUMBER($others) } positions.
}
theory-columns-end = Il y a donc une seule position de ce genre pour chaque nombre de rangées, même si l’on permet des rangées très longues.
theory-totals = En additionnant les lignes du tableau, on trouve { NUMBER($positions) } positions, dont { $disagree } où le gagnant dépend de la règle ({ $share }). Mais certaines positions sont dans plusieurs lignes. Il y a { NUMBER($distinct) } positions différentes, dont { $distinct-disagree } où le gagnant dépend de la règle ({ $distinct-share }).
percent = { $whole },{ $hundredths } %

theory-famous-heading = Deux jeux célèbres
theory-famous = { $wins ->
    [yes] Avec <strong>{ $name }</strong>, celui qui commence gagne.
   *[no] Avec <strong>{ $name }</strong>, celui qui commence perd.
}
theory-film = { $wins ->
    [yes] C’est le jeu auquel un client de l’hôtel gagne sans cesse dans le film <cite>L’Année dernière à Marienbad</cite> (1961). Dans le film, la dernière allumette perd. Avec cette règle, celui qui commence gagne.
   *[no] C’est le jeu auquel un client de l’hôtel gagne sans cesse dans le film <cite>L’Année dernière à Marienbad</cite> (1961). Dans le film, la dernière allumette perd. Avec cette règle aussi, celui qui commence perd.
}

theory-grundy-heading = D’autres jeux sont des jeux de Nim déguisés
theory-grundy = Roland Sprague et Patrick Grundy ont découvert, chacun de son côté, que le calcul de Bouton résout beaucoup d’autres jeux. Il faut que le jeu se termine toujours, sans hasard ni rien de caché, que les deux joueurs aient droit aux mêmes coups, et que le dernier coup gagne. On donne une <dfn>valeur</dfn> à chaque position. Pour la trouver, note les valeurs des positions qu’on atteint en un coup. Puis compte à partir de 0, et prends le premier nombre qui manque. Les manuels appellent ce nombre le <dfn>mex</dfn>, pour « minimum exclu ».
theory-grundy-zero = Depuis une position de valeur 0, aucun coup ne mène à un autre 0. Depuis toute autre position, au moins un coup y mène. Ce sont les deux étapes de la démonstration ci-dessus : une position de valeur 0 est donc perdante. On l’appelle une <dfn>P-position</dfn>, car c’est le joueur précédent qui gagne. Les autres sont des <dfn>N-positions</dfn>, car c’est le joueur suivant (« next » en anglais) qui gagne. Au jeu de Nim, la valeur d’une rangée est simplement son nombre d’allumettes.
theory-grundy-sums = Place maintenant plusieurs jeux côte à côte. À chaque tour, on joue dans un seul d’entre eux. Un jeu de valeur 3 peut passer aux valeurs 0, 1 et 2, mais jamais à 3, comme une rangée de trois allumettes. Il peut parfois passer à une valeur plus grande, mais l’autre joueur peut alors le ramener tout de suite à 3. Chaque jeu se comporte donc comme une rangée d’allumettes, et la même démonstration marche. Tous les coups changent le XOR des valeurs, et pour chaque nombre plus petit que ce XOR, il y a un coup qui y mène. C’est exactement ce que veut dire « avoir cette valeur ».
theory-grundy-theorem = La valeur de plusieurs jeux placés côte à côte est le XOR de leurs valeurs.
grundy-plain-caption = Une rangée, sans limite
grundy-limited-caption = Une rangée, 3 au maximum par coup
grundy-sticks = Allumettes
grundy-reach = Valeurs après un coup
grundy-value = Valeur
grundy-reach-none = aucune
grundy-reach-run = de { $first } à { $last }
theory-limit-heading = Une limite à chaque coup
theory-limit = Imagine qu’on prenne 3 allumettes au maximum par coup. Une rangée ne peut plus passer qu’aux trois tailles juste en dessous, et les valeurs se répètent.
theory-limit-rule = Avec une limite de <var>k</var>, une rangée vaut son reste dans la division par <var>k</var> + 1, que la dernière allumette gagne ou perde.
theory-limit-school = { $wins ->
   *[yes] Le jeu des { $name } allumettes auquel on joue à l’école, où la dernière gagne, est donc gagnant pour celui qui commence.
    [no] Le jeu des { $name } allumettes auquel on joue à l’école, où la dernière gagne, est donc perdant pour celui qui commence.
}
theory-limit-several = { $wins ->
   *[yes] Avec plusieurs rangées, calcule le XOR des restes. Si on en prend 3 au maximum par coup, la position { $name } est gagnante pour celui qui commence.
    [no] Avec plusieurs rangées, calcule le XOR des restes. Si on en prend 3 au maximum par coup, la position { $name } est perdante pour celui qui commence.
}
theory-limit-raises = Le premier de ces deux coups enlève des allumettes, et pourtant la valeur de la rangée (son reste dans la division par 4) augmente : elle devient égale à celle de l’autre rangée. Au jeu de Nim ordinaire, une rangée ne peut que diminuer.
theory-takes-heading = N’importe quelle liste de quantités
theory-takes = Si on ne peut prendre que 1, 3 ou 4 allumettes, la valeur d’une rangée n’est plus sa taille, ni un reste. Mais on la trouve toujours avec le mex, et on combine toujours les rangées avec le XOR. <table>Regarde les valeurs</table> pour n’importe quelle liste de quantités, ou <play>joue à ce jeu</play>.

grundy-lead = Pour trouver la valeur d’une rangée, note les valeurs des rangées qu’on atteint en un coup. Sa valeur est le plus petit nombre qui manque, en partant de 0 : on l’appelle le mex. Une rangée de valeur 0 est une position perdante. Plusieurs rangées forment une position perdante quand le XOR de leurs valeurs vaut 0. La <theory>théorie</theory> explique pourquoi.
grundy-link = D’où viennent les valeurs
grundy-period = Les valeurs se répètent avec une période de { NUMBER($length) }, à partir d’une rangée de { NUMBER($start) }. Chaque valeur ne dépend que { $window ->
    [one] de la précédente. Or une valeur est déjà revenue, donc le motif continue forcément.
   *[other] des { $window } précédentes. Or { $window } valeurs de suite se sont déjà répétées, donc le motif continue forcément.
}
grundy-no-period = Aucun motif qui se répète n’a été trouvé jusqu’aux rangées de { NUMBER($searched) }. Les valeurs finissent bien par se répéter, mais on ne peut pas analyser ici de rangée plus longue.
grundy-cut-short = Le tableau s’arrête à { $listed } allumettes. La page « Analyse » accepte des rangées plus longues.
grundy-mex = Valeur (mex)
grundy-mover = Celui qui doit jouer
grundy-outcome = { $wins ->
    [yes] gagne (N)
   *[no] perd (P)
}
grundy-picture-description = Une barre pour chaque taille de rangée, de hauteur égale à sa valeur. Le tableau ci-dessous donne les nombres.
grundy-picture = Les valeurs des rangées de 0 à { $last }. Les traits plats sont les rangées perdantes. Les zones ombrées montrent où le motif se répète.
grundy-play = Jouer à ce jeu

theory-picture-heading = Une image des positions perdantes
theory-picture = Choisis deux rangées, n’importe lesquelles. Il y a exactement une taille de troisième rangée qui donne une position perdante. Dans ces carrés, la première rangée se lit de gauche à droite et la deuxième de haut en bas, chacune de 0 à { $last }. Chaque petite case est une position perdante trouvée par la recherche.
picture-shades-description = Un carré en quatre quarts. Ceux de la diagonale sont identiques et pâles, les deux autres identiques et intenses, et chaque quart reproduit ce motif à l’intérieur de lui-même.
picture-shades-caption = Plus la couleur est intense, plus la troisième rangée est longue.
picture-sums-description = Un triangle formé de trois copies de lui-même, deux fois plus petites, autour d’un trou : le triangle de Sierpiński.
picture-sums-caption = Seulement les cases où la troisième rangée est la somme des deux autres.
theory-fractal = Le motif se répète à l’intérieur de lui-même, car chaque colonne binaire se vérifie à part. Une nouvelle colonne placée devant peut avoir deux 1 ou aucun : chaque position perdante en donne donc quatre. Ainsi, chaque fois que le carré double, il est fait de copies du précédent. Voici son coin, écrit en nombres. Il y a aussi une <lost>liste des positions perdantes</lost>.
corner-name = Le coin en nombres
corner-caption = La troisième rangée qui donne une position perdante
corner-rows = Rangées

theory-range-heading = Lance ta propre recherche
theory-range-submit = Chercher
theory-range-help = Jusqu’à { NUMBER($positions) } positions, { $rows } rangées et { NUMBER($sticks) } allumettes par rangée. La commande <code>nimsum verify</code> va plus loin.
report-searched = { $positions ->
    [one] Recherche { $range } : { $positions } position.
   *[other] Recherche { $range } : { NUMBER($positions) } positions.
}
report-losing = { $normal ->
    [one] Il y a { $normal } position perdante si la dernière allumette gagne, et { NUMBER($misere) } avec la règle misère.
   *[other] Il y a { NUMBER($normal) } positions perdantes si la dernière allumette gagne, et { NUMBER($misere) } avec la règle misère.
}
report-wrong = La règle du XOR se trompe { NUMBER($normal) } fois, et la règle misère { NUMBER($misere) } fois.
report-disagree = Le gagnant dépend de la règle dans { $disagree ->
    [one] { $disagree } position
   *[other] { $disagree } positions
}, et chaque rangée n’a qu’une allumette dans { $ones ->
    [one] { $ones } position.
   *[other] { $ones } positions.
}

theory-play = Y jouer contre Parfait
theory-games = Tu peux <games>jouer à deux jeux de ce genre</games>, et <learn>six leçons</learn> mènent au théorème.
theory-zero-example = Dans le jeu de la reine ci-dessous, la case (3, 5) a la valeur 0.
theory-three-example = Une reine en (4, 2) a la valeur 3. Donc, si elle est à côté d’une rangée de 3, celui qui commence perd.
theory-kayles = Un coup renverse une quille, ou deux qui se touchent. Cela peut casser un bloc de quilles en deux : les sommes apparaissent donc d’elles-mêmes. Les blocs de 1 à { $longest } quilles ont les valeurs { $values }. Henry Dudeney et Sam Loyd ont chacun posé l’énigme des treize quilles dont la deuxième est renversée.
theory-queen = Une reine se déplace vers la gauche, vers le bas ou en diagonale vers un coin, et celui qui l’amène dans ce coin gagne. Willem Wythoff a résolu ce jeu en 1907, sous la forme d’un jeu à deux rangées. Les premières cases sûres, de valeur 0, sont { $squares }, ainsi que leurs symétriques. Le rapport de leurs deux nombres tend vers le nombre d’or, environ 1,618. Tu peux <table>imprimer un plateau vierge</table> et les trouver.
sources-heading = Sources
source-bouton = Charles Bouton (1901) a résolu le jeu de Nim : <cite>Nim, a Game with a Complete Mathematical Theory</cite>, Annals of Mathematics 3, pages 35 à 39.
source-wythoff = Willem Wythoff (1907) a résolu le jeu de la reine : <cite>A Modification of the Game of Nim</cite>, Nieuw Archief voor Wiskunde 7, pages 199 à 202.
source-sprague = Roland Sprague (1935) a démontré le théorème : <cite>Über mathematische Kampfspiele</cite>, Tohoku Mathematical Journal 41, pages 438 à 444.
source-grundy = Patrick Grundy (1939) l’a trouvé de son côté : <cite>Mathematics and Games</cite>, Eureka 2, pages 6 à 8.
