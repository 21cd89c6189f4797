privacy-heading = Vie privée
privacy-lead = Sur ce site, il n’y a ni compte, ni script, ni publicité. Rien sur ses pages ne vient d’un autre site.
privacy-cookie = Un seul cookie
privacy-cookie-text = Il s’appelle <code>{ $name }</code> et ne contient qu’un nombre tiré au hasard. Tu le reçois la première fois que tu joues, mais pas si tu ne fais que lire.
privacy-server = Sur le serveur
privacy-server-text = Avec ce nombre, le serveur garde ta partie en cours, ta dernière partie terminée et ton score. Il garde aussi les leçons et les énigmes que tu as faites, tes résultats au défi, la date de ton dernier défi et la liste de tes matchs.
privacy-match = Un match entre amis
privacy-match-text = Le serveur garde le plateau, les coups de cette partie et de celle d’avant, le score, et un nombre tiré au hasard pour chaque joueur. Il n’y a ni noms ni messagerie. Tous ceux qui ont le lien peuvent regarder. Un match est supprimé { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} après son dernier changement.
privacy-class = Une classe
privacy-class-text = Une classe garde son code et son activité. Pour chaque numéro de la liste, elle garde les victoires, les défaites, les leçons et le meilleur parcours depuis l’arrivée de ce numéro. Elle retient aussi quel joueur a ce numéro en ce moment. Il n’y a pas de noms. Seul le professeur peut voir les résultats. Une classe est supprimée { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} après sa dernière utilisation.
privacy-devices = D’autres appareils
privacy-devices-text = Un code te permet d’être le même joueur sur un autre navigateur. Il ne sert qu’une fois, dans les { $hours } heures, et le serveur n’en garde qu’une copie brouillée. Sur un ordinateur partagé, tu peux <continue>déconnecter ce navigateur</continue> sans rien effacer.
privacy-time = Pour combien de temps
privacy-time-text = Le cookie et tes données sont gardés un an ({ $days } jours) après ton dernier coup. Ensuite, ils sont effacés. Si le site est plein, il fait de la place : il efface les données les plus anciennes parmi celles des joueurs qui n’ont joué qu’un seul coup. Dès que tu as joué un deuxième coup ou rejoint un match, cela ne peut plus t’arriver.
privacy-address = Ton adresse réseau
privacy-address-text = Le serveur la retient un jour au plus, pour que personne ne puisse surcharger le site. Le jeu ne l’enregistre pas et ne la note dans aucun journal. La personne qui gère ce site peut avoir ses propres journaux et ses propres sauvegardes.
forget-warning = Tes données et le cookie seront effacés tout de suite. Tu quitteras aussi tous tes matchs. Tu ne pourras pas revenir en arrière.
forget-warning-more = Tes données seront effacées sur tous tes appareils, et les classes que tu as créées seront supprimées. Les résultats que tu as obtenus comme élève restent dans la classe, avec ton numéro.
forget-submit = Effacer mes données
forgotten-title = Tes données ont été effacées. Vie privée
forgotten-heading = Tes données ont été effacées
forgotten = Ta partie, ton score, ta progression et ton cookie ont été effacés.
