match-preview = Viens m’affronter au jeu de Nim
match-description = Un jeu à deux, avec des allumettes. Pas besoin de compte.
match-against = Entre amis, en ligne
match-watching = Tu regardes le match
match-name = Match { $code }

match-send = Envoie ce lien à ton adversaire, ou fais-lui scanner le code.
match-unjoined = On attend ton adversaire.
match-call-off = Annuler le match
match-called-off = Ce match a été annulé.
match-invited = On t’invite à jouer.
match-starter = { $you ->
    [yes] C’est toi qui commenceras.
   *[no] C’est ton adversaire qui commencera.
}
match-how = { $counting ->
    [yes] On compte chacun son tour, à la suite de l’autre. La règle est au-dessus du plateau. <rules>Voir comment jouer</rules>.
   *[no] Chacun son tour, on prend des allumettes dans une seule rangée. La règle est au-dessus du plateau. <rules>Voir comment jouer</rules>.
}
match-join = Rejoindre le match
match-begins = Les deux joueurs sont là.
match-free-question = Ce n’est pas la bonne personne ?
match-free-note = Tu peux libérer la place tant que cette personne n’a pas joué. Ton adversaire pourra alors rejoindre le match avec le même lien.
match-free = Libérer la place

match-live = Cette page se met à jour quand ton adversaire joue.
match-live-over = S’il y a une revanche, cette page l’affichera.
match-wait = Sinon, attends ici.
match-given-up = Il ne s’est rien passé depuis une demi-heure, alors cette page a arrêté d’attendre.
match-go-on = Attendre encore
match-resign = Abandonner
match-resign-confirm = Oui, abandonner cette partie
match-deserted = Un joueur est parti, le match est donc terminé.
match-rematch = Revanche
match-rematch-news = { $who ->
    [you] C’est la revanche. Tu as gagné la partie précédente.
    [friend] C’est la revanche. Ton adversaire a gagné la partie précédente.
    [first] C’est la revanche. Le joueur 1 a gagné la partie précédente.
   *[second] C’est la revanche. Le joueur 2 a gagné la partie précédente.
}
match-review-last = Bilan de la dernière partie
tally-you = Toi : { $you } · Ton adversaire : { $friend }

matches-heading = Tes matchs
matches-your-move = À toi de jouer
matches-their-move = À ton adversaire de jouer
matches-unjoined = Personne n’est encore arrivé

seat-taken = Quelqu’un a pris la place avant toi, mais tu peux regarder.
match-has-joined = Ton adversaire vient d’arriver, donc le match n’a pas été annulé.
match-has-moved = Ton adversaire a déjà joué, donc tu ne peux plus libérer sa place.
match-seat-freed = Ton adversaire a libéré ta place, donc tu ne joues plus dans ce match.
not-seated = Tu ne joues pas dans ce match, donc rien n’a changé.
not-your-turn = Ce n’est pas encore ton tour. Attends que ton adversaire joue.
no-rematch = Pour prendre ta revanche, il faut que la partie soit finie et que les deux joueurs soient encore là.
no-match-heading = Match introuvable
no-match = Il n’y a pas de match à cette adresse. Vérifie que tu as le lien en entier. Un match est supprimé { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} après son dernier coup.
too-many-matches-heading = Trop de matchs
too-many-matches = Tu as { $most } matchs en cours, et c’est le maximum. Termine, abandonne ou annule un de ces matchs. Tu les trouveras sur la page « Jouer ».
no-room-for-matches = Pour le moment, ce site n’a plus de place pour un nouveau match. Réessaie plus tard, ou joue à deux sur le même écran.
