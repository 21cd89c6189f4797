continue-heading = Continuer sur un autre appareil
continue-lead = Demande un code ici, et utilise-le sur ton autre appareil ou navigateur. Ta partie, ton score, tes leçons et tes matchs seront sur les deux. L’autre appareil reçoit aussi les classes que tu as ici actuellement.
continue-warning = La personne qui utilise ce code devient le même joueur que toi, alors garde-le pour toi.
continue-warning-teacher = Elle pourra aussi gérer les mêmes classes et voir leurs résultats.
continue-lead-number = Demande un code ici, et utilise-le sur ton propre téléphone ou ordinateur. Tu retrouveras ton numéro et ton travail sur les deux appareils.
continue-warning-number = La personne qui utilise ce code peut travailler avec le numéro { $number }, alors garde ce code pour toi.
continue-offer = Demander un code
continue-offer-again = Annuler et changer de code
continue-code-heading = Ton code
continue-code-how = Sur l’autre appareil, scanne le code QR ou ouvre le lien. Tu peux aussi y choisir « Continuer sur un autre appareil », puis taper le code. Il ne sert qu’une fois, dans les { $hours } heures.
continue-type-heading = Tu as un code, ou une clé de professeur ?
field-code = Code
continue-type = Utiliser le code

continue-here-heading = Continuer sur cet appareil
continue-here = Ce navigateur deviendra le même joueur que celui qui a demandé le code. Les scores, les leçons, les matchs et les classes des deux seront réunis. La partie sur le plateau sera celle de l’autre navigateur, et tu pourras revenir à celle de ce navigateur.
continue-here-warning = Continue seulement si c’est toi qui as demandé ce code. Un professeur pourra alors gérer ici les classes que l’autre navigateur a actuellement.
continue-here-number = Sur ce navigateur, tu seras le numéro { $number } de ta classe. Tu retrouveras ce que tu as joué ici avant quand tu rendras le numéro.
continue-here-number-warning = Continue seulement si cet appareil est à toi. Il gardera le numéro et ne te demandera pas qui tu es.
continue-adopt = Continuer ici
continue-done = Tu es maintenant le même joueur sur les deux navigateurs.
continue-done-number = Tu es maintenant le numéro { $number } sur ce navigateur aussi.
continue-same-player = Sur ce navigateur, tu es déjà ce joueur. Utilise le code sur ton autre appareil.

continue-browsers = { $count ->
    [one] Seul ce navigateur peut jouer en ton nom.
   *[other] { $count } navigateurs peuvent jouer en ton nom, en comptant celui-ci.
}
continue-sign-out = Déconnecter les autres navigateurs
continue-signed-out = Les autres navigateurs sont déconnectés. Si un code n’avait pas encore servi, il est annulé.
continue-signed-out-teacher = Toute clé de professeur créée dans ces navigateurs est annulée aussi. Ceux qui ont déjà utilisé une clé restent professeurs : leur accès peut être retiré sur la page de la classe.
continue-leave-heading = D’autres personnes utilisent cet ordinateur ?
continue-leave-note = Déconnecte ce navigateur pour que la personne suivante parte de zéro. Rien n’est effacé. Mais pour retrouver ta progression, il te faudra un autre appareil où tu l’as déjà, ou un code. Alors demande d’abord un code.
continue-leave-pupil = Déconnecte ce navigateur pour que la personne suivante ne travaille pas avec ton numéro. Ton numéro sera rendu, et ton travail restera avec lui.
continue-leave-teacher = Ce navigateur gère une classe. Pour la rouvrir, il faudra sa clé de professeur, ou un autre appareil déjà connecté.
continue-leave = Déconnecter ce navigateur
continue-left = Tu as déconnecté ce navigateur. Rien n’a été effacé.
continue-leaving = Déconnexion en cours. Encore quelques secondes, et « Retour » ne pourra plus montrer les dernières pages.
lost-right-name = Avis
lost-player = Ce navigateur a été déconnecté depuis un autre, il repart donc de zéro.
lost-class = Ce navigateur ne peut plus gérer la classe { $code }. La clé de professeur permet de la rouvrir.

continue-from-lessons = Tu peux <continue>continuer sur un autre appareil</continue>.
continue-from-match = Tu as rejoint ce match dans une autre application ou un autre navigateur ? <continue>Continue ici avec un code</continue>.
continue-from-class = Pour le professeur, ou pour qui a un code d’un autre appareil : <continue>continuer ici avec un code ou une clé</continue>.

continue-unknown = Ce code ne marche pas. Vérifie chaque caractère. Un code est valable { $hours } heures, et un nouveau code annule l’ancien. Tu peux en redemander un sur ton autre appareil. Une clé de professeur marche jusqu’à ce qu’on en crée une nouvelle.
continue-used = Ce code a déjà servi. Demandes-en un nouveau sur ton autre appareil.
continue-masked = Cette adresse n’est pas votre clé de professeur. Elle ne marche que pour une durée limitée, dans le navigateur qui l’a ouverte en premier. Utilisez la clé ou le lien que vous avez imprimé ou copié. Si ce message revient, autorisez les cookies pour ce site.
continue-same-match = Ce navigateur et l’autre s’affrontent dans un match, donc ils ne peuvent pas devenir un seul joueur. Rien n’a changé.
continue-same-class = Ce navigateur a un autre numéro dans la même classe, donc rien n’a changé. Ouvre « Ce n’est pas toi ? » sur la page de la classe, et rends ce numéro. Puis réutilise le code.
