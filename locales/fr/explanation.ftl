column = { $size }
why-remainders = On en prend { $limit } au maximum par coup. Divise donc chaque rangée par { $divisor }, et garde le reste. Les rangées valent alors { $values }.
why-split = Le tableau découpe chaque nombre en groupes de 1, 2, 4, 8, etc. Un 1 veut dire que le nombre contient ce groupe.
why-nim-sum = En additionnant les tailles des colonnes qui ont un nombre impair de 1, on obtient ce qu’on appelle la somme de Nim.
why-xor = Le XOR additionne les groupes qu’un seul des deux nombres possède. Le XOR d’une rangée et de la somme de Nim donne le nombre d’allumettes qu’elle doit avoir.
why-balanced = Chaque colonne a un nombre pair de 1. Les rangées sont donc équilibrées, et leur somme de Nim vaut 0. N’importe quel coup casse l’équilibre.
why-unbalanced = { $count ->
    [1] La colonne des { $columns } a un nombre impair de 1, donc les rangées ne sont pas équilibrées. La taille de cette colonne, { $sum }, s’appelle la somme de Nim.
   *[other] Les colonnes de taille { $columns } ont chacune un nombre impair de 1, donc les rangées ne sont pas équilibrées. Les tailles de ces colonnes font { $sum } en tout : on appelle cela la somme de Nim.
}
why-unbalanced-many = { $count } colonnes ont chacune un nombre impair de 1, donc les rangées ne sont pas équilibrées. Les tailles de ces colonnes font { $sum } en tout : on appelle cela la somme de Nim.
why-last-long-row = { $limited ->
    [yes] La dernière allumette perd, et une seule rangée vaut plus de 1. Alors l’astuce change. Laisse un nombre impair de rangées qui valent 1.
   *[no] La dernière allumette perd, et une seule rangée a plusieurs allumettes. Alors l’astuce change. Laisse un nombre impair de rangées d’une allumette.
}
why-last-long-row-partly = Une seule rangée vaut plus de 1. S’il n’en reste aucune comme elle après ton coup, l’astuce change : laisse un nombre impair de rangées qui valent 1.
why-singles = { $limited ->
    [yes] La dernière allumette perd, et aucune rangée ne vaut plus de 1. Alors l’astuce a changé. La somme de Nim vaut { $sum }, mais le but n’est plus de laisser 0.
   *[no] La dernière allumette perd, et aucune rangée n’a plus d’une allumette. Alors l’astuce a changé. La somme de Nim vaut { $sum }, mais le but n’est plus de laisser 0.
}
why-singles-even = { $limited ->
    [yes] Compte les rangées qui valent 1. S’il y en a un nombre pair, celui qui doit jouer en laisse un nombre impair, et il gagne.
   *[no] Compte les allumettes. S’il y en a un nombre pair, celui qui doit jouer en laisse un nombre impair, et il gagne.
}
why-singles-odd = { $limited ->
    [yes] Compte les rangées qui valent 1. S’il y en a un nombre impair, celui qui doit jouer finira par prendre la dernière allumette, et il perdra.
   *[no] Compte les allumettes. S’il y en a un nombre impair, celui qui doit jouer finira par prendre la dernière, et il perdra.
}
why-singles-count = { $limited ->
    [yes] { $singles ->
        [0] Ici, aucune rangée ne vaut 1, et 0 est pair.
        [one] Ici, il y a { $singles } rangée qui vaut 1.
       *[other] Ici, il y a { $singles } rangées qui valent chacune 1.
    }
   *[no] { $singles ->
        [one] Ici, il y a { $singles } allumette.
       *[other] Ici, il y a { $singles } allumettes.
    }
}

sum-balancing = { $limited ->
    [yes] { $xor }, et { $subtraction }, qui vaut { $value }. La somme de Nim tombe à 0.
   *[no] { $xor }, et { $subtraction }. La somme de Nim tombe à 0.
}
sum-singles = { $limited ->
    [yes] { $singles ->
        [one] { $subtraction }, qui vaut { $value }. Il reste { $singles } rangée qui vaut 1, et { $singles } est impair.
       *[other] { $subtraction }, qui vaut { $value }. Il reste { $singles } rangées qui valent 1, et { $singles } est impair.
    }
   *[no] { $singles ->
        [one] { $subtraction }. Il reste { $singles } allumette, et { $singles } est impair.
       *[other] { $subtraction }. Il reste { $singles } rangées d’une allumette, et { $singles } est impair.
    }
}
no-winning-move = Il n’y a pas de coup gagnant.
move-item = { $take } dans la rangée { $row }
taking-wins = Pour gagner, on en prend { $moves }.

binary-name = Les rangées en binaire
binary-scroll = Le tableau a { $columns } colonnes de chiffres. Fais-le défiler sur le côté pour les voir toutes.
# Shorter than "Allumettes", for a phone.
binary-sticks = Taille
binary-value = Vaut
binary-ones = Nombre de 1
binary-odd = impair
binary-even = pair
binary-sum = Somme de Nim
why-heading = Pourquoi
reason-none = Quel que soit le coup joué ici, l’adversaire a une réponse gagnante. Un petit coup lui laisse le plus d’occasions de se tromper.
reason-last-move = C’est le dernier coup, donc il est gagnant.
reason-singles = Il reste alors un nombre impair d’allumettes seules. Elles partent une par une : celui qui joue ensuite devra prendre la dernière.
reason-pairs = Il reste alors des rangées de { $rows } : chaque rangée a sa jumelle. Il suffit ensuite d’imiter chaque coup dans la rangée jumelle pour gagner.
reason-one-two-three = Il reste alors des rangées de { $rows }. Quel que soit le coup suivant, on peut répondre en faisant deux rangées égales.
reason-trap = { $count ->
    [1] Il reste alors une rangée de { $rows }. C’est un piège : quel que soit le coup suivant, il y a une réponse gagnante.
   *[other] Il reste alors des rangées de { $rows }. C’est un piège : quel que soit le coup suivant, il y a une réponse gagnante.
}
reason-safe-square = Cette case est sûre. Où que la reine aille ensuite, on peut répondre en atteignant le coin ou une autre case sûre.
reason-sum-trap = Cela laisse un piège : quel que soit le coup suivant, il y a une réponse gagnante.

why-values = Avec ces coups, on remplace chaque rangée par un nombre spécial, qu’on appelle sa valeur. Ici, les valeurs sont { $values }.

advice-multiples = { $misere ->
    [yes] Laisse toujours 1 de plus qu’un multiple de { $step }.
   *[no] Laisse toujours un multiple de { $step }.
}
advice-all = { $misere ->
    [yes] Prends toutes les allumettes sauf une. Ton adversaire devra prendre la dernière.
   *[no] Tu peux prendre toute la rangée et gagner.
}
advice-last-stick = Le seul coup possible est de prendre la dernière allumette, et il fait perdre.
advice-last-number = Le seul coup possible est de dire { $goal }, et il fait perdre.
advice-safe = { $count ->
    [1] { $numbers } est un piège pour ton adversaire, alors laisse-lui ce nombre.
   *[other] Ces nombres sont des pièges pour ton adversaire, alors essaie de les lui laisser : { $numbers }.
}
advice-totals = { $count ->
    [1] { $numbers } est un piège pour ton adversaire, alors dis ce nombre.
   *[other] Ces nombres sont des pièges pour ton adversaire, alors essaie de les dire : { $numbers }.
}
advice-trapped = { $sticks } est un piège, et c’est à toi de jouer. Aucun coup ne te permet de laisser un piège à ton adversaire.
advice-trapped-total = On en est à { $total }. C’est un piège, et c’est à toi de jouer. Aucun coup ne te permet d’atteindre un autre piège.
advice-answer = { $counting ->
    [yes] Quand tu as dit un nombre piège, regarde combien ton adversaire ajoute, et complète pour faire { $step } à vous deux.
   *[no] Quand tu as laissé un piège, regarde combien ton adversaire en prend, et complète pour faire { $step } à vous deux.
}
take-to-leave = Prends-en { $take }, pour en laisser { $left }.
counting-wins = Compter jusqu’à { $totals } est un coup gagnant.
sum-safe = { $subtraction }. C’est un bon nombre à laisser.
sum-safe-total = { $addition }. C’est un bon nombre à dire.
