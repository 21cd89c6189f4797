board-heading = Plateau
take = Prendre { $take } dans la rangée { $row }
take-from-the-row = En prendre { $take }
take-group = Prendre le groupe de { $take } dans la rangée { $row }
move-judged = { $wins ->
    [yes] { $move } : coup gagnant
   *[no] { $move } : coup perdant
}
row-name = Rangée { $row }
row-left = Rangée { $row } · reste { $sticks }
row-size = { $sticks ->
    [0] Rangée { $row } : vide
    [one] Rangée { $row } : { $sticks } allumette
   *[other] Rangée { $row } : { $sticks } allumettes
}
row-one-group = { $sticks ->
    [one] Rangée { $row } : { $sticks } allumette, un groupe de { $sticks }
   *[other] Rangée { $row } : { $sticks } allumettes, un groupe de { $sticks }
}
row-groups = Rangée { $row } : { $sticks } allumettes, en groupes de { $groups }
row-covered = Rangée { $row } : cachée
key-took = { $who ->
    [you] Tu as pris
    [computer] L’ordi a pris
    [friend] L’adversaire a pris
    [class] La classe a pris
    [teacher] Le prof a pris
    [first] Joueur 1 a pris
   *[second] Joueur 2 a pris
}
key-taken = Prise
key-counted = Compté
key-winning = Coup gagnant
key-losing = Coup perdant
short-take = Prendre
short-count = Compter
field-total = Compter jusqu’à
short-skip = Aller aux boutons

took = { $who ->
    [you] Tu en as pris { $take } dans la rangée { $row }.
    [computer] L’ordinateur en a pris { $take } dans la rangée { $row }.
    [friend] Ton adversaire en a pris { $take } dans la rangée { $row }.
    [class] La classe en a pris { $take } dans la rangée { $row }.
    [teacher] Le professeur en a pris { $take } dans la rangée { $row }.
    [first] Le joueur 1 en a pris { $take } dans la rangée { $row }.
   *[second] Le joueur 2 en a pris { $take } dans la rangée { $row }.
}
took-from-the-row = { $who ->
    [you] Tu en as pris { $take }.
    [computer] L’ordinateur en a pris { $take }.
    [friend] Ton adversaire en a pris { $take }.
    [class] La classe en a pris { $take }.
    [teacher] Le professeur en a pris { $take }.
    [first] Le joueur 1 en a pris { $take }.
   *[second] Le joueur 2 en a pris { $take }.
}
rows-empty = Il n’y a plus d’allumettes.
row-holds = { $sticks ->
    [one] La rangée a { $sticks } allumette.
   *[other] La rangée a { $sticks } allumettes.
}
rows-hold = Les rangées ont { $rows } allumettes.
turn = { $who ->
    [you] À toi de jouer.
    [computer] À l’ordinateur de jouer.
    [friend] À ton adversaire de jouer.
    [class] À la classe de jouer.
    [teacher] Au professeur de jouer.
    [first] Au joueur 1 de jouer.
   *[second] Au joueur 2 de jouer.
}
wins = { $who ->
    [you] Tu as gagné !
    [computer] L’ordinateur a gagné.
    [friend] Ton adversaire a gagné.
    [class] La classe a gagné !
    [teacher] Le professeur a gagné.
    [first] Le joueur 1 a gagné !
   *[second] Le joueur 2 a gagné !
}
resigned = { $who ->
    [you] Tu as abandonné.
    [friend] Ton adversaire a abandonné.
    [first] Le joueur 1 a abandonné.
   *[second] Le joueur 2 a abandonné.
}
last-stick = { $misere ->
    [yes] C’était la dernière allumette, et celui qui la prend perd.
   *[no] C’était la dernière allumette.
}

rule-normal = La dernière allumette gagne
rule-misere = La dernière allumette perd (misère)
rule-limited = { $misere ->
    [yes] La dernière allumette perd (misère), on en prend jusqu’à { $limit }
   *[no] La dernière allumette gagne, on en prend jusqu’à { $limit }
}
rule-takes = { $misere ->
    [yes] Le dernier coup perd (misère), on prend { $amounts }
   *[no] Le dernier coup gagne, on prend { $amounts }
}

stuck = { $misere ->
    [yes] Il faut en prendre au moins { $least }, et aucune rangée n’en a assez. Celui qui joue le dernier coup perd.
   *[no] Il faut en prendre au moins { $least }, et aucune rangée n’en a assez. Celui qui joue le dernier coup gagne.
}
key-safe = Piège
traps-marked = { $count ->
    [1] Le piège est { $numbers }.
   *[other] Les pièges sont { $numbers }.
}

count-to = Compter jusqu’à { $total }
counted = { $who ->
    [you] Tu as compté jusqu’à { $total }.
    [computer] L’ordinateur a compté jusqu’à { $total }.
    [friend] Ton adversaire a compté jusqu’à { $total }.
    [class] La classe a compté jusqu’à { $total }.
    [teacher] Le professeur a compté jusqu’à { $total }.
    [first] Le joueur 1 a compté jusqu’à { $total }.
   *[second] Le joueur 2 a compté jusqu’à { $total }.
}
key-said = { $who ->
    [you] Tu as dit
    [computer] L’ordi a dit
    [friend] L’adversaire a dit
    [class] La classe a dit
    [teacher] Le prof a dit
    [first] Joueur 1 a dit
   *[second] Joueur 2 a dit
}
total-is = On en est à { $total }. On compte jusqu’à { $goal }.
last-number = { $misere ->
    [yes] Celui qui dit { $goal } perd.
   *[no] Celui qui dit { $goal } gagne.
}
stuck-counting = { $misere ->
    [yes] On ne peut plus jouer sans dépasser { $goal }. Celui qui compte en dernier perd.
   *[no] On ne peut plus jouer sans dépasser { $goal }. Celui qui compte en dernier gagne.
}
rule-count = { $misere ->
    [yes] Celui qui dit { $goal } perd, on ajoute { $limit } au maximum
   *[no] Celui qui dit { $goal } gagne, on ajoute { $limit } au maximum
}
rule-count-takes = { $misere ->
    [yes] Le dernier coup perd (misère), on ajoute { $amounts } sans dépasser { $goal }
   *[no] Le dernier coup gagne, on ajoute { $amounts } sans dépasser { $goal }
}
