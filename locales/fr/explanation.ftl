column = { $size }
why-remainders = Comme on en prend { $limit } au plus par coup, chaque rangée vaut son reste dans la division par { $divisor } : { $values }.
why-balanced = Chaque colonne contient un nombre pair de 1, donc la somme de Nim vaut 0. Les rangées sont équilibrées, et n’importe quel coup les déséquilibre.
why-unbalanced = { $count ->
    [1] La colonne des { $columns } contient un nombre impair de 1, donc la somme de Nim vaut { $sum } : les rangées sont déséquilibrées.
   *[other] Les colonnes des { $columns } contiennent un nombre impair de 1, donc la somme de Nim vaut { $sum } : les rangées sont déséquilibrées.
}
why-unbalanced-many = { $count } colonnes contiennent un nombre impair de 1, et la somme de Nim vaut { $sum } : les rangées sont déséquilibrées.
why-last-long-row = { $limited ->
    [yes] Mais une seule rangée vaut deux ou plus : en misère, la règle du XOR ne donne donc plus le bon coup. Laisse plutôt un nombre impair de rangées qui valent 1.
   *[no] Mais une seule rangée a deux allumettes ou plus : en misère, la règle du XOR ne donne donc plus le bon coup. Laisse plutôt un nombre impair d’allumettes isolées.
}
why-last-long-row-partly = Mais une seule rangée vaut deux ou plus. En misère, la règle du XOR ne s’applique plus à un coup qui n’en laisse aucune de ce genre : il doit laisser un nombre impair de rangées qui valent 1.
why-singles = { $limited ->
    [yes] Aucune rangée ne vaut deux ou plus : en misère, la règle du XOR ne s’applique donc plus, même si la somme de Nim vaut { $sum }.
   *[no] Aucune rangée n’a deux allumettes ou plus : en misère, la règle du XOR ne s’applique donc plus, même si la somme de Nim vaut { $sum }.
}
why-singles-even = { $limited ->
    [yes] Il suffit de compter : avec un nombre pair de rangées qui valent 1, celui qui doit jouer gagne, car il peut en laisser un nombre impair.
   *[no] Il suffit de compter : avec un nombre pair d’allumettes isolées, celui qui doit jouer gagne, car il peut en laisser un nombre impair.
}
why-singles-odd = { $limited ->
    [yes] Il suffit de compter : avec un nombre impair de rangées qui valent 1, celui qui doit jouer aura la dernière allumette, et perdra.
   *[no] Il suffit de compter : avec un nombre impair d’allumettes isolées, celui qui doit jouer aura la dernière, et perdra.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [one] Ce plateau a { $singles } rangée qui vaut 1.
       *[other] Ce plateau a { $singles } rangées qui valent 1.
    }
   *[no] { $singles ->
        [one] Ce plateau a { $singles } allumette isolée.
       *[other] Ce plateau a { $singles } allumettes isolées.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, et { $subtraction }, qui vaut { $value }. La somme de Nim tombe à 0.
   *[no] { $xor }, et { $subtraction }. La somme de Nim tombe à 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, qui vaut { $value }. Il reste { $singles } rangée qui vaut 1 : c’est un nombre impair.
       *[other] { $subtraction }, qui vaut { $value }. Il reste { $singles } rangées qui valent 1 : c’est un nombre impair.
    }
   *[no] { $singles ->
        [one] { $subtraction }. Il reste { $singles } allumette isolée : c’est un nombre impair.
       *[other] { $subtraction }. Il reste { $singles } allumettes isolées : c’est un nombre impair.
    }
}
no-winning-move = Il n’y a pas de coup gagnant.
move-item = { $take } dans la rangée { $row }
taking-wins = Pour gagner, on en prend { $moves }.

binary-name = Les rangées en binaire
binary-scroll = Le tableau a { $columns } colonnes de chiffres. Fais-le défiler sur le côté pour les voir toutes.
binary-row = Rangée
# Shorter than "Allumettes", for a phone.
binary-sticks = Taille
binary-value = Vaut
binary-ones = Nombre de 1
binary-odd = impair
binary-even = pair
binary-sum = Somme de Nim
why-heading = Pourquoi

why-values = Avec ces coups, c’est la valeur d’une rangée qui compte, et non sa taille. Les valeurs sont { $values }, et leur XOR vaut { $sum }.

advice-multiples = { $misere ->
    [yes] Laisse toujours 1 de plus qu’un multiple de { $step }.
   *[no] Laisse toujours un multiple de { $step }.
}
advice-all = { $misere ->
    [yes] Prends-les toutes sauf une : ton adversaire devra prendre la dernière.
   *[no] Tu as le droit de prendre toute la rangée, alors prends-la.
}
advice-last-stick = Le seul coup possible est de prendre la dernière allumette, et il fait perdre.
advice-last-number = Le seul coup possible est de dire { $goal }, et il fait perdre.
advice-safe = { $count ->
    [1] Le nombre sûr à laisser est { $numbers }.
   *[other] Les prochains nombres sûrs à laisser sont { $numbers }.
}
advice-totals = { $count ->
    [1] Le total sûr à atteindre est { $numbers }.
   *[other] Les prochains totaux sûrs à atteindre sont { $numbers }.
}
advice-trapped = La rangée est déjà à { $sticks }, donc aucun coup ne laisse un nombre sûr.
advice-trapped-total = Le total est déjà de { $total }, donc aucun coup n’atteint un autre total sûr.
advice-answer = { $counting ->
    [yes] Quand tu as dit un total sûr, regarde ce que ton adversaire ajoute, et complète pour faire { $step }.
   *[no] Quand tu as laissé un nombre sûr, regarde ce que ton adversaire prend, et complète pour faire { $step }.
}
take-to-leave = Prends-en { $take }, pour en laisser { $left }.
counting-wins = Pour gagner, on compte jusqu’à { $totals }.
sum-safe = { $subtraction }, un nombre sûr à laisser.
sum-safe-total = { $addition }, un total sûr.
