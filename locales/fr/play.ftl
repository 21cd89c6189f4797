against-level = { $practice ->
    [yes] Entraînement contre { $level }
   *[no] Contre { $level }
}
against-friend = { $practice ->
    [yes] Entraînement entre amis
   *[no] Entre amis
}
news-new-game = Nouvelle partie.
news-reset = Le score est remis à zéro.
news-undone = Coup annulé.
news-practice = Entraînement : réessaie à partir d’ici.
news-beat-perfect = Tu as battu Parfait !
news-lost-start = Avec ce départ, Parfait est imbattable ; tu peux changer qui commence.
how-short = Choisis une allumette : tu la prends, avec celles à sa droite.
how-long = Choisis une allumette : tu la prends, avec la suite de sa rangée. Le nombre écrit dessous indique combien tu en prends.
how-takes = Choisis une allumette numérotée pour en prendre ce nombre dans sa rangée. On ne peut pas choisir les plus pâles.
how-count = Choisis le nombre jusqu’auquel tu veux compter.

play-swap = Changer qui commence
play-again = Rejouer
play-review = Bilan de la partie
play-hint = Indice
play-undo = Annuler
play-new = Nouvelle partie
play-invite = Jouer à deux à distance
play-cookieless = Jouer sans cookie
offer-level = Niveau suivant : { $level }
offer-board = Nouveau plateau
offer-challenge = Relever le défi

switch-heading = Modifier le jeu
switch-level = Niveau
switch-rule = Celui qui joue en dernier
switch-normal = Gagne
switch-misere = Perd
switch-note = Tout changement lance une nouvelle partie.

hint-paired = Le plateau découpe chaque rangée en groupes. Ils vont tous par paires, et n’importe quel coup défait une paire. Prends une seule allumette, et espère une erreur.
hint-unpaired = Le plateau découpe chaque rangée en groupes. Les groupes de { $sizes } ne vont pas par paires : ils sont marqués en pointillés. Joue pour que tous aillent par paires.
hint-binary = La même chose en binaire
score-heading = Score
score-against = Contre
score-wins = Victoires
score-losses = Défaites
score-total = Total
tally-players = Joueur 1 : { $first } · Joueur 2 : { $second }
score-friend = Vous commencez à tour de rôle. Ton score contre l’ordinateur est compté à part.
score-practice = Les parties d’entraînement ne comptent pas.
score-counted = Cette partie a été comptée la première fois qu’elle s’est terminée.
score-no-move = Cette partie ne compte pas, car tu n’as pas eu l’occasion de jouer.
score-reset = Remettre le score à zéro
score-reset-confirm = Oui, le remettre à 0
moves-heading = Coups
play-learn = Tu découvres le jeu de Nim ? <learn>Apprends à gagner</learn>.
play-review-last = Bilan de ta dernière partie
analyse-this = Analyser cette position
analyse-start = Analyser la position de départ

embed-more = Tout le site Nim
embed-no-match = On ne peut pas jouer un match à distance sur ce petit plateau. Utilise le site complet.

start-ready = On y va ?
start-first = { $you ->
    [yes] C’est toi qui commences.
   *[no] C’est ton adversaire qui commence.
}
