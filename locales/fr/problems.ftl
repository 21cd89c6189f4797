error-unreadable = Cela n’a pas marché
error-not-a-form = Le formulaire n’est pas bien arrivé, donc rien n’a changé. Reviens en arrière et réessaie.
error-not-found-heading = Page introuvable
error-not-found = Il n’y a pas de page à cette adresse. Vérifie que tu l’as bien écrite.
error-method = On ne peut pas utiliser cette adresse de cette façon. Sers-toi des boutons de la page.
error-cross-site-heading = Envoyé depuis un autre site
error-cross-site = Ce formulaire semble venir d’un autre site, donc rien n’a changé. Ouvre ce site-ci et réessaie. Si cela recommence, préviens la personne qui le gère.
error-cookie-heading = Il faut un cookie pour continuer
error-cookie = Ton navigateur n’a pas gardé le cookie de ce site, donc rien n’a changé. Autorise les cookies pour ce site et réessaie, ou joue sans cookie.
error-unchanged-heading = Rien n’a changé
error-other-player = Depuis l’ouverture de cette page, ce navigateur est passé à un autre joueur ou à un autre numéro, donc rien n’a été changé. En classe, ton professeur a peut-être corrigé ton numéro.
error-address-heading = Adresse trop longue
error-address = Ici, une adresse peut avoir jusqu’à { NUMBER($most) } caractères.
error-headers-heading = Envoi trop gros
error-headers = Ton navigateur a envoyé plus de données que ce site ne peut en lire. En général, il suffit d’effacer les cookies de ce site.
error-body-heading = Formulaire trop gros
error-body = Ici, un formulaire peut faire jusqu’à { NUMBER($most) } octets. Celui-ci était plus gros, donc rien n’a changé.
error-slow-heading = Trop lent
error-slow = Ton envoi a mis trop de temps à arriver, donc rien n’a changé. Vérifie ta connexion et réessaie.
error-rate-heading = Trop de coups à la fois
error-rate = { $seconds ->
    [one] Trop de coups sont arrivés de ton réseau, donc celui-ci n’a pas été joué. Réessaie dans { $seconds } seconde.
   *[other] Trop de coups sont arrivés de ton réseau, donc celui-ci n’a pas été joué. Réessaie dans { $seconds } secondes.
}
error-wait-heading = Réessaie dans un instant
error-busy = Le site est très occupé. Recharge cette page dans quelques secondes.
error-unavailable = Pour le moment, ce site n’a pas accès à ses données. Rien n’est perdu jusqu’à la dernière page que tu as vue. Attends quelques secondes, puis réessaie.
error-full-heading = Plus de place pour de nouveaux joueurs
error-full = Pour le moment, ce site est plein. Réessaie plus tard. Tu peux quand même lire les règles et la théorie, et utiliser l’analyse.
error-share-heading = Plus de place aujourd’hui
error-share = Ce site commence à être plein, et ton réseau a déjà utilisé toute sa part pour aujourd’hui. Les parties en cours peuvent continuer. Réessaie dans { $hours ->
    [one] { $hours } heure.
   *[other] { $hours } heures.
}
error-internal-heading = Il y a eu un problème
error-internal = C’est la faute du site, pas la tienne. Ta partie est restée comme tu l’as vue la dernière fois.
error-stray-heading = Vérifie ce lien
error-misnamed = Cette page n’a pas de réglage « { $name } ». Tu voulais dire « { $meant } » ?
error-unusable = Cette page n’a pas de réglage « { $name } ».

way-rules = Lire les règles
way-reload = Réessayer
way-puzzle = Retour à l’énigme
way-challenge = Retour au défi
way-lesson = Retour à la leçon
way-setup = Retour à Nouvelle partie
way-review = Retour au bilan
way-match = Retour au match
way-privacy = Retour à la page Vie privée
way-corrected = Utiliser le lien corrigé
way-without = Continuer sans ce réglage
way-new-game = Créer cette partie

stale = Cette page n’était plus à jour, donc rien n’a changé.
stale-next = Voici le plateau tel qu’il est maintenant.
damaged = Un morceau de ta sauvegarde (partie, score ou progression) était abîmé, alors il repart de zéro.
damaged-next = Désolé.
no-game = Ce navigateur n’a pas de partie enregistrée, alors voici un nouveau plateau.
no-game-next = Si tu en avais une, elle était trop ancienne ou a été effacée.
not-kept = Ton navigateur n’a pas gardé le cookie de ce site, donc ta progression n’est pas enregistrée.
illegal-over = Cette partie est terminée, il n’y a donc rien à prendre.
illegal-row = { $rows ->
    [one] Cette rangée n’existe pas : le plateau a { $rows } rangée.
   *[other] Cette rangée n’existe pas : le plateau a { $rows } rangées.
}
illegal-nothing = Il faut prendre au moins 1 allumette.
illegal-empty = La rangée { $row } est vide.
illegal-empty-next = Choisis une autre rangée.
illegal-too-many = { $sticks ->
    [one] C’est trop : la rangée { $row } n’a que { $sticks } allumette.
   *[other] C’est trop : la rangée { $row } n’a que { $sticks } allumettes.
}
illegal-limit = { $limit ->
    [one] C’est trop : tu peux prendre { $limit } allumette au maximum par coup.
   *[other] C’est trop : tu peux prendre { NUMBER($limit) } allumettes au maximum par coup.
}
illegal-amount = Tu ne peux pas prendre ce nombre d’allumettes. Les quantités permises sont écrites au-dessus du plateau.
illegal-count = Tu ne peux pas compter jusqu’à ce nombre. Tu peux choisir : { $totals }.
refused-undo = Tu n’as aucun coup à annuler.
refused-help = Tu ne peux ni demander un indice ni annuler un coup avant la fin de cette partie.
refused-resume = Il n’y a aucune partie à reprendre.
refused-retry = Tu peux réessayer seulement à partir d’un de tes coups, dans une partie terminée.

bad-choice = { $missing ->
    [yes] Dans « { $field } », il faut { $values }, mais il n’y a rien.
   *[no] Dans « { $field } », il faut { $values }, et non « { $typed } ».
}
bad-between = { $missing ->
    [yes] Dans « { $field } », il faut un nombre entier de { $least } à { $most }, mais il n’y a rien.
   *[no] Dans « { $field } », il faut un nombre entier de { $least } à { $most }, et non « { $typed } ».
}
bad-number = { $missing ->
    [yes] Dans « { $field } », il faut un nombre entier plus grand que 0, mais il n’y a rien.
   *[no] Dans « { $field } », il faut un nombre entier plus grand que 0, et non « { $typed } ».
}
bad-move = { $missing ->
    [yes] Dans « { $field } », il faut une rangée et un nombre d’allumettes qu’on peut y prendre, mais il n’y a rien.
   *[no] Dans « { $field } », il faut une rangée et un nombre d’allumettes qu’on peut y prendre, et non « { $typed } ».
}
bad-rows-none = Il n’y a aucune rangée. Écris combien d’allumettes tu veux dans chaque rangée.
bad-rows-empty = Toutes les rangées sont vides. Il faut au moins une allumette dans l’une d’elles.
bad-rows-negative = « { $typed } » est négatif. Une rangée ne peut pas avoir moins de 0 allumette.
bad-rows-fraction = « { $typed } » n’est pas un nombre entier d’allumettes.
bad-rows-word = « { $typed } » n’est pas un nombre écrit en chiffres.
bad-rows-ambiguous = « { $typed } » peut vouloir dire une rangée ou deux. Écris les grands nombres sans espace, point ni virgule, comme 1000. Sépare toutes les rangées de la même façon, et ne commence pas un nombre par 0.
bad-rows-many = Il y a trop de rangées. Tu en as écrit { $found }, et le maximum est { $most }.
bad-rows-long = La rangée { $row } a trop d’allumettes : le maximum est { NUMBER($most) }.
bad-rows-board = La rangée { $row } a trop d’allumettes. Le maximum est { $most }, ou { $lone } s’il n’y a qu’une rangée.
bad-rows-next = Sépare les rangées par des virgules ou des espaces, par exemple 3, 5, 7.
bad-amounts = Dans « { $field } », tu peux mettre jusqu’à { $count } nombres entiers de 1 à { $largest }, par exemple 1, 3, 4, mais pas « { $typed } ».
bad-range-or-list = Est-ce que « { $typed } » veut dire { $range } ? Ou seulement { $list } ?
use-amounts = Utiliser { $amounts }
bad-limit-and-takes = Tu peux donner un maximum d’allumettes par coup ou une liste de quantités, mais pas les deux. Vide une des deux cases.
bad-no-amounts = Les deux cases sont vides. Remplis-en une : le maximum d’allumettes par coup, par exemple 3, ou les quantités, par exemple 1, 3, 4.
bad-misere-rows = Avec une liste de quantités, la règle « le dernier coup perd » ne marche que pour une seule rangée. Garde une seule rangée, ou choisis « le dernier coup gagne ».
bad-count-rows = Pour jouer à compter, il faut une seule rangée. Écris seulement le nombre à atteindre.
bad-no-move = Toutes les rangées sont trop courtes pour ces quantités, donc personne ne pourrait jouer.
bad-beyond-table = Avec ces quantités, on ne peut pas analyser une rangée de plus de { NUMBER($searched) } allumettes. Essaie une rangée plus courte.
bad-address = Le lien n’a pas pu être créé. Il faut prévenir la personne qui gère ce site.

range-empty = Pour une recherche, il faut au moins 1 rangée et 1 allumette.
range-too-large = { $more ->
    [yes] Cette recherche compte plus de { $size } positions. Elle dépasse une des limites, qui sont de { NUMBER($positions) } positions, { $rows } rangées et { NUMBER($sticks) } allumettes par rangée.
   *[no] Cette recherche compte { $size } positions. Elle dépasse une des limites, qui sont de { NUMBER($positions) } positions, { $rows } rangées et { NUMBER($sticks) } allumettes par rangée.
}
range-memory = Cette recherche demande { $megabytes } Mo de mémoire, et cet ordinateur n’en a pas assez. Choisis une recherche plus petite.
range-command = { $reaches ->
    [yes] Pour la faire sur ton ordinateur, lance : { $command }
   *[no] Sur ton ordinateur, tu peux faire des recherches plus grandes, mais pas celle-ci, avec une commande comme : { $command }
}
bad-length = Dans « { $field } », il faut { $most } caractères au maximum. Le texte est à raccourcir.
