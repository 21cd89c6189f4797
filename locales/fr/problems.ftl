error-unreadable = Lecture impossible
error-not-a-form = Ce qui a été envoyé n’est pas un formulaire web ordinaire et complet, donc rien n’a changé.
error-not-found-heading = Page introuvable
error-not-found = Il n’y a pas de page à cette adresse. Vérifie qu’elle ne contient pas de faute de frappe.
error-method-heading = Pas de cette façon
error-method = Cette adresse ne répond pas à ce genre de requête. Utilise les boutons de la page.
error-cross-site-heading = Envoyé depuis un autre site
error-cross-site = Ce formulaire semble venir d’un autre site, donc rien n’a changé. Si tu héberges ce site derrière un proxy, règle --public-url (NIMSUM_PUBLIC_URL) sur l’adresse affichée dans le navigateur.
error-address-heading = Adresse trop longue
error-address = Ici, une adresse peut avoir jusqu’à { NUMBER($most) } caractères.
error-headers-heading = Requête trop volumineuse
error-headers = Ton navigateur a envoyé plus d’en-têtes que ce site n’en accepte. En général, il suffit d’effacer ses cookies pour cette adresse.
error-body-heading = Formulaire trop volumineux
error-body = Ici, un formulaire ne peut pas dépasser { NUMBER($most) } octets, donc rien n’a changé.
error-slow-heading = Trop lent
error-slow = La requête est arrivée trop lentement, donc rien n’a changé. Vérifie ta connexion et réessaie.
error-rate-heading = Trop de coups à la fois
error-rate = { $seconds ->
    [one] Trop d’envois sont venus de ton adresse, donc ce coup n’a pas été joué. Réessaie dans { $seconds } seconde.
   *[other] Trop d’envois sont venus de ton adresse, donc ce coup n’a pas été joué. Réessaie dans { $seconds } secondes.
}
error-wait-heading = Réessaie dans un instant
error-busy = Le serveur est occupé à préparer des pages pour d’autres personnes. Recharge cette page dans quelques secondes.
error-unavailable = La base de données du site n’a pas répondu. Tout est conservé jusqu’à la dernière page que tu as vue. Attends quelques secondes, puis réessaie.
error-full-heading = Plus de place pour de nouveaux joueurs
error-full = Ce site est plein : il contient déjà autant de joueurs que son hébergeur le permet (--max-sessions). Réessaie plus tard. Les règles, la théorie et l’analyse restent accessibles.
error-internal-heading = Il y a eu un problème
error-internal = Le serveur a rencontré une erreur interne. Ta partie est restée comme tu l’as vue la dernière fois.
error-stray-heading = Vérifie ce lien
error-misnamed = L’adresse contient « { $name } », que cette page ne connaît pas. Voulais-tu dire « { $meant } » ?
error-unusable = L’adresse contient « { $name } », que cette page ne peut pas utiliser. Sans cela, elle n’affichera peut-être pas ce que tu as demandé.

way-rules = Lire les règles
way-reload = Réessayer
way-puzzle = Retour à l’énigme
way-challenge = Retour au défi
way-lesson = Retour à la leçon
way-setup = Retour aux réglages
way-review = Retour au bilan
way-match = Retour au match
way-privacy = Retour à la page Vie privée
way-corrected = Utiliser le lien corrigé
way-without = Continuer sans cela
way-new-game = Préparer cette partie

stale = La page n’était plus à jour, donc rien de plus n’a été joué.
stale-next = Voici le plateau actuel.
expired = Ta partie et ton score ont expiré ou ont été supprimés, alors tu repars de zéro.
damaged = Certaines de tes données (partie, score ou progression) étaient abîmées et ont été remises à zéro.
damaged-next = Toutes nos excuses.
no-cookie = Ton navigateur n’a pas envoyé le cookie de ce site : il n’y a donc pas de partie à reprendre, et voici un nouveau plateau.
no-cookie-next = Autorise les cookies sur ce site pour jouer. Si c’est toi qui l’héberges, vérifie que --public-url est bien l’adresse affichée dans le navigateur.
no-game = Ce navigateur n’a pas de partie enregistrée, alors voici un nouveau plateau.
no-game-next = Si cela arrive après chaque coup, la page Règles explique pourquoi.
not-kept = Ton navigateur n’a pas envoyé le cookie de ce site, donc ta progression n’est pas enregistrée.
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
    [one] C’est trop : on peut prendre au plus { $limit } allumette par coup.
   *[other] C’est trop : on peut prendre au plus { NUMBER($limit) } allumettes par coup.
}
illegal-amount = On ne peut prendre que les quantités indiquées au-dessus du plateau.
refused-undo = Tu n’as aucun coup à annuler.
refused-help = Les indices et l’annulation sont désactivés jusqu’à la fin de cette partie.
refused-retry = Tu n’as pas joué ce coup dans une partie terminée, donc tu ne peux pas réessayer à partir de là.

bad-choice = { $missing ->
    [yes] Le champ « { $field } » doit valoir { $values }, mais il n’est pas rempli.
   *[no] Le champ « { $field } » doit valoir { $values }, et non « { $typed } ».
}
bad-between = { $missing ->
    [yes] Le champ « { $field } » doit contenir un nombre entier de { $least } à { $most }, mais il n’est pas rempli.
   *[no] Le champ « { $field } » doit contenir un nombre entier de { $least } à { $most }, et non « { $typed } ».
}
bad-number = { $missing ->
    [yes] Le champ « { $field } » doit contenir un nombre entier supérieur à 0, mais il n’est pas rempli.
   *[no] Le champ « { $field } » doit contenir un nombre entier supérieur à 0, et non « { $typed } ».
}
bad-move = { $missing ->
    [yes] Le champ « { $field } » doit indiquer une rangée et un nombre d’allumettes qu’on peut y prendre, mais il n’est pas rempli.
   *[no] Le champ « { $field } » doit indiquer une rangée et un nombre d’allumettes qu’on peut y prendre, et non « { $typed } ».
}
bad-rows-none = Aucune rangée n’est indiquée. Écris le nombre d’allumettes de chacune.
bad-rows-empty = Toutes les rangées sont vides. Il faut au moins une allumette dans l’une d’elles.
bad-rows-negative = « { $typed } » est négatif, et une rangée ne peut pas avoir moins de 0 allumette.
bad-rows-fraction = « { $typed } » n’est pas un nombre entier d’allumettes.
bad-rows-word = « { $typed } » n’est pas un nombre écrit en chiffres.
bad-rows-ambiguous = « { $typed } » peut désigner une rangée ou deux. Écris les grands nombres sans séparateur, et sépare toutes les rangées de la même façon, sans zéro au début des nombres.
bad-rows-many = Il y a trop de rangées : { $found }, alors que le maximum est de { $most }.
bad-rows-long = La rangée { $row } a trop d’allumettes : le maximum est de { NUMBER($most) }.
bad-rows-board = La rangée { $row } a trop d’allumettes : une rangée seule peut en avoir { $lone }, sinon le maximum est de { $most }.
bad-rows-next = Sépare les rangées par des virgules ou des espaces, par exemple 3, 5, 7.
bad-amounts = Le champ « { $field } » doit contenir au plus { $count } nombres entiers de 1 à { $largest }, par exemple 1, 3, 4, et non « { $typed } ».
bad-range-or-list = Est-ce que « { $typed } » veut dire { $range } ? Ou seulement { $list } ?
use-amounts = Utiliser { $amounts }
bad-limit-and-takes = Indique une limite ou une liste de quantités, mais pas les deux. Vide l’un des deux champs.
bad-no-amounts = Les deux champs sont vides. Remplis l’un des deux : le maximum d’allumettes par coup, par exemple 3, ou les quantités, par exemple 1, 3, 4.
bad-misere-rows = Avec une liste de quantités, la règle misère ne se joue que sur une rangée : aucune règle générale ne dit qui gagne sur plusieurs. Garde une seule rangée, ou fais gagner le dernier coup.
bad-count-rows = Le jeu où l’on compte n’a qu’une rangée. Indique seulement le nombre à atteindre.
bad-no-move = Aucune rangée n’est assez longue pour l’une de ces quantités, donc personne ne pourrait jouer.
bad-beyond-table = Avec ces quantités, les valeurs ne se répètent pas jusqu’à { NUMBER($searched) } allumettes. On ne peut donc pas analyser une rangée plus longue.
bad-address = L’adresse de ce site n’a pas pu être transformée en lien. Si c’est toi qui l’héberges, règle --public-url.

range-empty = Un domaine doit avoir au moins 1 rangée et 1 allumette.
range-too-large = { $more ->
    [yes] Ce domaine compte plus de { $size } positions et dépasse l’une des limites : { NUMBER($positions) } positions, { $rows } rangées et { NUMBER($sticks) } allumettes par rangée.
   *[no] Ce domaine compte { $size } positions et dépasse l’une des limites : { NUMBER($positions) } positions, { $rows } rangées et { NUMBER($sticks) } allumettes par rangée.
}
range-memory = Cette recherche demande { $megabytes } Mo de mémoire, que cet ordinateur lui refuse. Choisis un domaine plus petit.
range-command = { $reaches ->
    [yes] Pour l’explorer sur ton propre ordinateur, lance : { $command }
   *[no] La ligne de commande va plus loin, mais pas jusque-là : { $command }
}
