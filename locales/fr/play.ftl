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
news-undone = Ton coup a été annulé.
news-undone-between-friends = Le dernier coup a été annulé.
news-put-aside = Ta partie précédente est gardée.
news-practice = Entraînement : réessaie à partir d’ici.
news-beat-perfect = Tu as battu Parfait !
news-lost-start = Avec ce départ, Parfait est imbattable. Tu peux changer qui commence.
how-short = Choisis une allumette : tu la prends avec celles à sa droite.
how-long = Choisis une allumette. Le nombre écrit dessous dit combien tu en prends.
how-takes = Choisis une allumette qui a un nombre dessous. Il dit combien tu en prends.
how-count = Jusqu’où veux-tu compter ? Choisis un nombre.

play-swap = Changer qui commence
play-again = Rejouer
play-review = Bilan de la partie
play-hint = Indice
play-undo = Annuler
play-resume = Partie précédente
play-new = Nouvelle partie
play-restart = Recommencer
play-invite = Inviter un ami
play-cookieless = Jouer sans cookie
offer-level = Niveau suivant : { $level }
offer-board = Nouveau plateau
offer-challenge = Tenter le défi
offer-learn = Apprendre l’astuce

switch-heading = Modifier le jeu
switch-level = Niveau
switch-rule = Celui qui joue en dernier
switch-normal = Gagne
switch-misere = Perd
hint-move = Indice : { $offered }.
hint-none = Indice : aucun coup ne te garantit de gagner.
hint-more = Voir comment trouver

hint-paired = Sur le plateau, chaque rangée est maintenant découpée en groupes. Tous les groupes vont par paires, et n’importe quel coup casse une paire. Voilà pourquoi aucun coup ne te garantit de gagner.
hint-unpaired = Sur le plateau, chaque rangée est maintenant découpée en groupes. Deux groupes de même taille sont jumeaux et font une paire. Les pointillés marquent chaque taille où il reste un groupe sans jumeau : ici, { $sizes }. Après un coup gagnant, tous les groupes vont par paires.
hint-binary = Les mêmes groupes dans un tableau, en binaire
score-heading = Score
score-against = Contre
score-wins = Victoires
score-losses = Défaites
score-total = Total
tally-players = Joueur 1 : { $first } · Joueur 2 : { $second }
score-friend = Vous commencez chacun votre tour. Ces parties ne changent pas ton score contre l’ordinateur.
score-practice = Les parties d’entraînement ne comptent pas.
score-counted = Cette partie a été comptée la première fois qu’elle s’est terminée. Elle ne compte pas deux fois.
score-no-move = Cette partie ne compte pas, car tu n’as pas eu l’occasion de jouer.
score-reset = Remettre le score à zéro
score-reset-confirm = Oui, le remettre à 0
moves-heading = Coups
play-learn = Tu découvres le jeu de Nim ? <learn>Apprends à gagner</learn>.
play-carry-on = Reprends là où tu en étais
play-review-last = Bilan de ta dernière partie
analyse-this = Analyser cette position
analyse-start = Analyser la position de départ

embed-more = Tout le site Nim
embed-no-match = Tu ne peux inviter personne depuis ce petit plateau. Pour cela, ouvre le site complet.

start-ready = On y va ?
start-first = { $you ->
    [yes] C’est toi qui commences.
   *[no] C’est ton adversaire qui commence.
}
