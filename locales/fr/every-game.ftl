track-every-game = Tout jeu est un jeu de Nim
every-game-lead = Six leçons, à partir de 14 ans environ. Tu découvres deux nouveaux jeux, et tu comprends pourquoi la règle du jeu de Nim permet aussi d’y gagner. Mieux vaut avoir fait « Avec des 0 et des 1 » avant.
every-game-play = Autres jeux : Kayles et la reine

queen-found-safe = Oui, la case { $square } est sûre : de là, aucun coup n’atteint une autre case sûre.

sum-tried = « { $move } » fait perdre.
sum-leaves = Ce coup laisse { $working }, et ce n’est pas 0.
sum-leaves-values = { $equal ->
    [yes] Les valeurs sont alors égales : { $values }.
   *[no] Ce coup laisse les valeurs { $values }, qui ne sont pas égales.
}
sum-answer = L’ordinateur répond par « { $move } ».
sum-answer-zero = Il te laisse alors { $working }.
wrong-starter-queen = { $safe ->
    [yes] Depuis cette case, aucun coup n’atteint une case sûre : elle est donc sûre elle-même. Celui qui commence perd. Choisis à nouveau.
   *[no] L’ordinateur commencerait par amener la reine sur une case sûre. Choisis à nouveau.
}
wrong-starter-sum = { $zero ->
    [yes] Les valeurs donnent { $working }, donc celui qui commence perd. Choisis à nouveau.
   *[no] Les valeurs donnent { $working }. Ce n’est pas 0, donc l’ordinateur commencerait par ramener ce résultat à 0. Choisis à nouveau.
}
wrong-value-reached = La valeur ne peut pas être { $value }, car le coup « { $move } » atteint { $value }.
wrong-value-large = Aucun coup n’atteint { $value }, mais il manque aussi un nombre plus petit.

value-question = Quelle est sa valeur ?
value-right = En un coup, on atteint { $values }. Le plus petit nombre qui manque est { $value }.
value-after = { $move } → { $working }
run-value = { $pins ->
    [one] Un bloc de { $pins } quille : valeur { $value }.
   *[other] Un bloc de { $pins } quilles : valeur { $value }.
}
row-value = La valeur d’une rangée est son nombre d’allumettes.

queen-intro = Chacun son tour, on déplace la reine d’autant de cases qu’on veut vers la gauche, vers le bas, ou en diagonale vers le coin. Celui qui l’amène dans le coin gagne. On désigne une case par le nombre de pas vers la droite et vers le haut : le coin est donc (0, 0).
queen-prompt-1 = Peux-tu gagner en un seul coup ?
queen-prompt-2 = L’ordinateur a dû déplacer la reine depuis (2, 1), et de là, tous les coups te permettent de gagner. Comment ?
queen-prompt-3 = Une case est sûre si, après y avoir amené la reine, tu peux toujours gagner. Le coin est sûr, et chaque case d’où on l’atteint est barrée d’une croix. Amène la reine sur une case d’où on n’atteint que des croix.
queen-idea = Le coin est sûr. Une case d’où on atteint une case sûre n’est pas sûre, alors barre-la. Depuis (2, 1) et (1, 2), tous les coups tombent sur une croix. Ces deux cases sont donc sûres aussi.

safe-squares-title = Les cases sûres
safe-squares-intro = Continue à raisonner en partant de la fin. Les cases sûres que tu connais sont marquées, et chaque case d’où on en atteint une est barrée. Une case d’où on n’atteint que des croix est sûre aussi.
safe-squares-prompt-1 = Quelle case à la portée de la reine n’a pas de croix ?
safe-squares-prompt-2 = Maintenant, (3, 5) est marquée aussi. Où est la case sûre suivante ?
safe-squares-prompt-3 = D’ici, la reine peut-elle atteindre une case sûre ?
safe-squares-idea = Depuis une case sûre, aucun coup n’en atteint une autre. Depuis toute autre case, au moins un coup atteint une case sûre. Le gagnant va donc toujours sur une case sûre, tout comme le gagnant du jeu de Nim laisse toujours des rangées équilibrées.

values-title = Les valeurs
values-intro = Pour jouer à deux jeux à la fois, « sûre ou pas » ne suffira pas. Donne donc à chaque case un nombre, qu’on appelle sa valeur. Le coin a la valeur 0. Pour toute autre case, note les valeurs qu’on atteint en un coup. Sa valeur est le plus petit nombre qui manque, en partant de 0.
values-prompt-1 = Depuis les deux cases à gauche et en dessous de la reine, on n’atteint que 0 : leur valeur est donc 1. Quelles valeurs la reine peut-elle atteindre ?
values-prompt-2 = La reine peut-elle atteindre un 0 ?
values-prompt-3 = La valeur n’est pas forcément plus grande que les autres. Compte à partir de 0.
values-prompt-4 = Regarde à gauche, en bas et le long de la diagonale. Quel est le premier nombre qui manque ?
values-prompt-5 = La même règle marche pour les allumettes. Une rangée vide a la valeur 0, une rangée de 1 a la valeur 1, et une rangée de 2 a la valeur 2.
values-idea = La valeur est le plus petit nombre qu’aucun coup n’atteint. Les cases sûres sont celles de valeur 0. Depuis la valeur 3, tu peux atteindre 0, 1 et 2, mais jamais 3. C’est pareil avec une rangée de 3 allumettes : la valeur d’une rangée est donc son nombre d’allumettes.

like-a-row-title = Comme une rangée de 3
like-a-row-intro = Deux jeux côte à côte forment une somme, dont ils sont les composantes. À chaque tour, joue dans une seule composante. Le tout dernier coup gagne. Tu vas voir que la reine, sur une case de valeur 3, se comporte comme une rangée de 3 allumettes.
like-a-row-prompt-1 = La reine est partie de (4, 2), de valeur 3, à côté d’une rangée de 3. L’ordinateur a fait descendre sa valeur à 1. Peux-tu rendre les deux valeurs égales à nouveau ?
like-a-row-prompt-2 = La reine est encore partie de la valeur 3. Cette fois, l’ordinateur a fait monter sa valeur à 5, ce qui est impossible avec une rangée. Peux-tu la ramener à 3 ?
like-a-row-prompt-3 = Traite la reine comme une rangée de 3, et joue au jeu de Nim. Le tableau découpe chaque valeur en groupes de 4, 2 et 1. Barre les paires, et additionne ce qui reste : c’est le XOR. Comme au jeu de Nim, tu gagnes en le ramenant à 0. Peux-tu rendre toutes les colonnes paires ?
like-a-row-idea = Une composante de valeur 3 se comporte comme une rangée de 3. Tu peux la faire descendre à 2, 1 ou 0. Si ton adversaire la fait monter, tu peux la ramener à 3. Traite donc chaque composante comme une rangée, et ramène le XOR des valeurs à 0. N’importe quel coup casse cet équilibre, et tu peux toujours le retrouver : le dernier coup sera donc pour toi. Pour calculer 5 XOR 3, décompose ces nombres en 4 + 1 et 2 + 1. Les 1 font une paire, et il reste 4 + 2 = 6.

pins-title = Les quilles
pins-intro = Ce jeu s’appelle Kayles. Renverse une quille, ou deux qui se touchent. Des quilles qui se touchent forment un bloc. Un coup au milieu casse un bloc en deux, ce qui donne une somme. Une somme aussi a une valeur : le XOR des valeurs de ses composantes. Par exemple, avec des rangées de 1 et 2, un coup laisse une rangée de 2, une rangée de 1, ou deux rangées égales, qui ensemble valent 0. Le premier nombre qui manque est 3, et c’est bien 1 XOR 2.
pins-prompt-1 = Quand il ne reste aucune quille, la valeur est 0. Une quille seule a la valeur 1.
pins-prompt-2 = Peux-tu casser le bloc en deux composantes de même valeur ?
pins-prompt-3 = Sous le plateau, tu vois la valeur que laisse chaque coup. Quel est le premier nombre qui manque ?
pins-prompt-4 = Le bloc de 2 a la valeur 2. Peux-tu casser le bloc de 5 en deux blocs dont le XOR vaut 2 ?
pins-idea = Un bloc de quilles se casse en une somme : sa valeur se déduit donc des XOR de blocs plus courts. Les blocs de 1, 2, 3, 4 et 5 ont les valeurs 1, 2, 3, 1 et 4. Un bloc plus long n’a pas forcément une valeur plus grande.

sums-title = N’importe quelle somme
sums-intro = Voici des sommes que tu n’as jamais vues, et c’est toi qui dis qui commence. Regarde la valeur de chaque composante, et calcule leur XOR : découpe les valeurs en groupes de 4, 2 et 1, et barre les paires. S’il ne reste rien, le XOR vaut 0, et celui qui commence perd.
sums-prompt-1 = Quelles sont les deux valeurs ? Sont-elles égales ?
sums-prompt-2 = Prise seule, chaque composante est gagnante pour celui qui commence. Et les trois ensemble ?
sums-prompt-3 = Il y a quatre composantes, car un trou sépare les quilles.
sums-idea = C’est le théorème de Sprague-Grundy. Prends n’importe quel jeu qui se termine toujours, sans hasard et sans rien de caché, où les deux joueurs ont droit aux mêmes coups, et où le dernier coup gagne. Chacune de ses positions se comporte comme une rangée dont le nombre d’allumettes est sa valeur. La valeur d’une somme de tels jeux est le XOR de leurs valeurs. La règle du jeu de Nim les résout donc tous.
