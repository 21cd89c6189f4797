games-rule = Le dernier coup gagne
games-last-move = C’était le dernier coup.
games-kayles = Kayles
games-queen = La reine
games-sum = Une somme de jeux
field-pins = Quilles
field-pins-help = Jusqu’à { $most } en tout. « 1, 11 » donne une quille, un trou, puis onze quilles. Si le champ reste vide, il n’y en a pas.
field-queen = Case de la reine
field-queen-help = Ses pas depuis le coin, vers la droite puis vers le haut, par exemple 7, 5. Jusqu’à { $most } dans chaque direction.

how-sum = À chaque tour, joue dans une seule composante.
how-pins = Renverse une quille, ou deux qui se touchent. Le bouton pour en renverser deux est sous elles.
how-queen = Déplace la reine d’autant de cases que tu veux vers la gauche, vers le bas, ou en diagonale vers le coin.
how-rows = Prends autant d’allumettes que tu veux dans une seule rangée.
field-pin = Numéros des quilles
field-to = Reine en (droite, haut)
field-sticks-to-take = Allumettes à prendre
short-move = Jouer

knock-one = Renverser la quille { $pin }
knock-two = Renverser les quilles { $first } et { $second }
queen-to = Amener la reine en { $square }
knocked-one = { $who ->
    [you] Tu as renversé la quille { $pin }.
    [computer] L’ordinateur a renversé la quille { $pin }.
    [friend] Ton adversaire a renversé la quille { $pin }.
    [class] La classe a renversé la quille { $pin }.
    [teacher] Le professeur a renversé la quille { $pin }.
    [first] Le joueur 1 a renversé la quille { $pin }.
   *[second] Le joueur 2 a renversé la quille { $pin }.
}
knocked-two = { $who ->
    [you] Tu as renversé les quilles { $first } et { $second }.
    [computer] L’ordinateur a renversé les quilles { $first } et { $second }.
    [friend] Ton adversaire a renversé les quilles { $first } et { $second }.
    [class] La classe a renversé les quilles { $first } et { $second }.
    [teacher] Le professeur a renversé les quilles { $first } et { $second }.
    [first] Le joueur 1 a renversé les quilles { $first } et { $second }.
   *[second] Le joueur 2 a renversé les quilles { $first } et { $second }.
}
queen-moved = { $who ->
    [you] Tu as amené la reine en { $square }.
    [computer] L’ordinateur a amené la reine en { $square }.
    [friend] Ton adversaire a amené la reine en { $square }.
    [class] La classe a amené la reine en { $square }.
    [teacher] Le professeur a amené la reine en { $square }.
    [first] Le joueur 1 a amené la reine en { $square }.
   *[second] Le joueur 2 a amené la reine en { $square }.
}
key-move = { $who ->
    [you] Ton coup
    [computer] Coup de l’ordi
    [friend] Coup de l’adversaire
    [class] Coup de la classe
    [teacher] Coup du prof
    [first] Coup du joueur 1
   *[second] Coup du joueur 2
}
key-played = Coup joué
key-safe-square = Case sûre
pins-stand = { $count ->
    [0] Il n’y a plus de quille debout.
    [1] La quille { $pins } est debout.
   *[other] Quilles debout : { $pins }.
}
queen-at = La reine est en { $square }.
queen-board = Le plateau de la reine. Les colonnes sont les pas vers la droite, et les lignes les pas vers le haut.
square-value = valeur
square-safe = sûre
square-crossed = barrée
squares-marked = Cases marquées comme sûres : { $squares }.

part-pin = Quille { $pin }
part-pins = Quilles { $first } à { $last }
part-queen = Reine en { $square }
part-value = { $part } : valeur { $value }.
part-mex = { $part } : en un coup, on atteint { $count ->
    [one] la valeur
   *[other] les valeurs
} { $values }, donc la valeur est { $value }.
sum-xor = Ensemble : { $working }.
sum-verdict = { $wins ->
    [yes] Ce n’est pas 0, donc celui qui doit jouer peut gagner en ramenant ce résultat à 0.
   *[no] C’est 0, donc celui qui doit jouer perd, sauf si l’autre fait une erreur.
}
sum-change = Ce coup fait passer la valeur de { $before } à { $working }.
sum-whole = Le tout vaut alors { $working }.
sum-wins-by = Ce coup gagne : { $move }.
sum-would-have-won = Ce coup aurait gagné : { $move }.
sum-more-moves = Coups gagnants en tout : { $count }.
values-definition = On donne à chaque position un nombre, qu’on appelle sa valeur. S’il ne reste aucun coup, c’est 0. Sinon, on note les valeurs qu’un coup atteint, et on prend le plus petit nombre qui manque, en partant de 0.
values-parts = La reine, chaque rangée et chaque bloc de quilles qui se touchent forment chacun une composante, qui a sa propre valeur.
values-safe = Les cases sûres sont celles de valeur 0.
values-xor = La valeur de plusieurs composantes réunies s’appelle leur XOR. Pour trouver le XOR, découpe chaque valeur en groupes de 1, 2, 4, 8, etc. Additionne les tailles qui apparaissent un nombre impair de fois.
values-table = Valeurs
values-part = Composante

queen-table-title = Le plateau de la reine
queen-table-task = La reine se déplace d’autant de cases qu’on veut vers la gauche, vers le bas, ou en diagonale vers le coin en bas à gauche. Celui qui l’amène dans ce coin gagne. Entoure le coin, et barre d’une croix chaque case d’où on l’atteint en un coup. Puis entoure chaque case d’où on n’atteint que des croix, et continue ainsi. Pour aller plus loin, écris 0 dans le coin. Dans chaque autre case, écris le plus petit nombre, à partir de 0, qui n’est dans aucune des cases qu’on atteint depuis celle-ci.
queen-table-key = Chaque case montre sa valeur. Les cases sûres, que les élèves entourent, sont celles qui ont un 0.

bad-pins = « { $typed } » n’est pas une disposition de quilles. Donne la longueur de chaque bloc, par exemple 1, 11, avec au maximum { $most } quilles en tout.
bad-square = « { $typed } » n’est pas une case. Donne deux nombres entiers de 0 à { $most } : les pas vers la droite et les pas vers le haut, par exemple 7, 5.
bad-no-parts = Il n’y a aucun coup possible dans ce jeu. Mets des quilles, une reine qui n’est pas dans le coin, ou des allumettes.
bad-one-part = Écris un coup dans les champs d’une seule composante, ou choisis-en un sur le plateau.
bad-misere-sum = Avec des quilles ou la reine, le dernier coup gagne toujours, car les valeurs qui résolvent ces jeux ne marchent pas avec la règle misère. Change la règle, ou vide leurs champs.
bad-sticks-only = Ce choix pour « { $field } » marche seulement s’il n’y a que des allumettes. Change-le, ou vide les champs des quilles et de la reine.
illegal-part = Cette composante n’existe pas dans ce jeu. Choisis un coup sur le plateau.
illegal-pin = La quille { $pin } n’est pas debout. Choisis-en une qui l’est.
illegal-pins = Renverse une quille, ou deux qui se touchent, par exemple 6 7.
illegal-square = La reine ne peut pas y aller depuis { $square }. Elle se déplace vers la gauche, vers le bas, ou en diagonale vers le coin.
