continue-heading = Continuer sur un autre appareil
continue-lead = Demande un code ici, et utilise-le sur ton autre appareil ou ton autre navigateur. Tu retrouveras sur les deux ta partie, ton score, tes leçons, tes matchs et tes classes.
continue-warning = La personne qui utilise ce code devient le même joueur que toi, alors garde-le pour toi.
continue-warning-teacher = Elle pourra aussi gérer tes classes et voir les résultats.
continue-offer = Demander un code
continue-offer-again = Annuler et changer de code
continue-code-heading = Ton code
continue-code-how = Sur l’autre appareil, scanne le code QR ou ouvre le lien. Tu peux aussi y choisir « Continuer sur un autre appareil », puis taper le code. Il ne sert qu’une fois, dans les { $hours } heures.
continue-type-heading = Tu as un code ?
field-code = Code
continue-type = Utiliser le code

continue-here-heading = Continuer sur cet appareil
continue-here = Ce navigateur deviendra le même joueur que celui qui a demandé le code. Les scores, les leçons, les matchs et les classes des deux seront réunis. La partie sur le plateau sera celle de l’autre navigateur.
continue-here-warning = Continue seulement si c’est toi qui as demandé ce code. Si tu es professeur, les deux navigateurs pourront gérer tes classes.
continue-adopt = Continuer ici
continue-done = Tu es maintenant le même joueur sur les deux navigateurs.
continue-same-player = Sur ce navigateur, tu es déjà ce joueur. Utilise le code sur ton autre appareil.

continue-leave-heading = D’autres personnes utilisent cet ordinateur ?
continue-leave-note = Déconnecte ce navigateur pour que la personne suivante parte de zéro. Rien n’est effacé. Mais pour retrouver ta progression, il te faudra un autre appareil où tu l’as déjà, ou un code. Alors demande d’abord un code.
continue-leave-pupil = Ton numéro dans la classe restera pris, sauf si tu le rends avant.
continue-leave-teacher = Tu gères une classe. Continue d’abord sur un autre appareil, sinon tu la perdras pour de bon.
continue-leave = Déconnecter ce navigateur
continue-left = Tu as déconnecté ce navigateur. Rien n’a été effacé.

continue-from-lessons = Tu peux <continue>continuer sur un autre appareil</continue>.
continue-from-match = Tu as rejoint ce match dans une autre application ou un autre navigateur ? <continue>Continue ici avec un code</continue>.
continue-from-class = Tu as rejoint cette classe sur un autre appareil, ou c’est toi qui l’as créée ? <continue>Continue ici avec un code</continue>.
continue-from-teacher = Ce navigateur est votre clé pour cette classe. Pour la gérer aussi depuis un autre endroit, <continue>continuez sur un autre appareil</continue>.

continue-unknown = Ce code ne marche pas. Vérifie chaque lettre. Un code est valable { $hours } heures, et un nouveau code annule l’ancien. Tu peux en redemander un sur ton autre appareil.
continue-used = Ce code a déjà servi. Demandes-en un nouveau sur ton autre appareil.
continue-same-match = Ce navigateur et l’autre s’affrontent dans un match, donc ils ne peuvent pas devenir un seul joueur. Rien n’a changé.
continue-same-class = Ce navigateur et l’autre sont deux élèves de la même classe, donc ils ne peuvent pas devenir un seul joueur. Rien n’a changé. Sur l’un des deux, ouvre « Ce n’est pas toi ? » sur la page de la classe, et rends le numéro. Puis réutilise le code.
