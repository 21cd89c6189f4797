privacy-heading = Vie privée
privacy-lead = Sur ce site, il n’y a ni compte, ni script, ni publicité. Rien sur ses pages ne vient d’un autre site.
privacy-contact = Qui gère ce site
privacy-cookie = Un seul cookie
privacy-cookie-text = Il s’appelle <code>{ $name }</code> et ne contient qu’un nombre tiré au hasard. Tu le reçois avec la première page où tu peux jouer. Rien n’est enregistré sur le serveur tant que tu n’as pas joué ou envoyé un formulaire.
privacy-server = Sur le serveur
privacy-server-text = Avec ce nombre, le serveur garde ta partie en cours, ta dernière partie terminée, toutes celles que tu as mises de côté et ton score. Il garde aussi les leçons et les énigmes que tu as faites, tes résultats au défi, la date de ton dernier défi, la liste de tes matchs et celle des classes que tu gères. Pour chaque navigateur qui joue en ton nom, il garde une copie brouillée du cookie, le jour de sa dernière utilisation et ses numéros dans des classes.
privacy-match = Un match entre amis
privacy-match-text = Le serveur garde le plateau, les coups de cette partie et de celle d’avant, le score, et un nombre tiré au hasard pour chaque joueur. Il n’y a ni noms ni messagerie. Tous ceux qui ont le lien peuvent regarder. Un match est supprimé { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} après son dernier changement.
privacy-class = Une classe
privacy-class-text = Une classe garde ses codes, le nom que son professeur lui a éventuellement donné, ses { $activities } dernières activités et le moment où chacune a été donnée. Elle garde aussi ses binômes, sa partie au vidéoprojecteur, la liste des navigateurs de ses professeurs, avec leur dernière utilisation, et une copie brouillée de la clé de professeur. Elle ne contient aucun nom d’élève. Une classe est supprimée, avec tous ses numéros, { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} après sa dernière utilisation par un professeur ou un élève.
privacy-number-text = Chaque numéro garde ses parties, son score, ses leçons et ses parcours. Il retient aussi quels navigateurs l’utilisent, et quand ils l’ont fait pour la dernière fois. Pour ses dix dernières activités, il garde ses dernières réponses et erreurs, avec le plateau et le fait qu’un indice a été vu. Pour les précédentes, il ne garde que des totaux. Il garde aussi ses dix dernières parties, ses derniers votes et ses adversaires. Le professeur voit ces résultats, ces parties et ces erreurs, et ce que le numéro est en train de faire. Le vidéoprojecteur montre seulement le nombre de votes pour chaque coup. La personne qui prend ce numéro voit son travail. Si un numéro n’a été ni tapé ni utilisé depuis { $minutes } minutes, tous ceux qui ont le code de la classe peuvent le prendre, sauf si la classe est fermée. Pour corriger une confusion, il garde aussi le début et les résultats de ses six dernières séances. Pour la même raison, il garde ses 500 derniers parcours et réponses aux énigmes, avec leur date et leur heure.
privacy-devices = D’autres appareils
privacy-devices-text = Un code te permet d’être le même joueur sur un autre navigateur. Il ne sert qu’une fois, dans les { $hours } heures, et le serveur n’en garde qu’une copie brouillée. Tu peux <continue>déconnecter tes autres navigateurs, ou celui-ci</continue>, sans rien effacer.
privacy-time = Pour combien de temps
privacy-time-text = Le cookie et tes données sont gardés un an ({ $days } jours) après ta dernière visite. Ensuite, ils sont effacés. Si le site est plein, il fait de la place : il efface les données les plus anciennes parmi celles des joueurs qui n’ont joué qu’un seul coup. Dès que tu as joué un deuxième coup, ou rejoint un match ou une classe, cela ne peut plus t’arriver.
privacy-address = Ton adresse réseau
privacy-address-text = Le serveur la retient un jour au plus, pour que personne ne puisse surcharger le site. Le jeu ne l’enregistre pas et ne la note dans aucun journal. La personne qui gère ce site peut avoir ses propres journaux et ses propres sauvegardes.
forget-heading = Effacer tes données
forget-warning = Tes données et le cookie seront effacés tout de suite. Tu quitteras aussi tous tes matchs. Tu ne pourras pas revenir en arrière.
forget-warning-more = Tes données seront effacées sur tous tes appareils, et tes classes qui n’ont pas d’autre professeur seront supprimées. Le travail que tu as fait comme élève reste dans la classe, avec ton numéro.
forget-number = Tu utilises le numéro { $number } dans une classe, donc tu vas seulement rendre ce numéro. Le travail reste avec le numéro, et ton professeur peut l’effacer.
forget-submit = Effacer mes données
forgotten-title = Tes données ont été effacées. Vie privée
forgotten-heading = Tes données ont été effacées
forgotten = Ta partie, ton score, ta progression et ton cookie ont été effacés.
