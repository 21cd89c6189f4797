class-name = Classe { $code }
class-and-number = Classe { $code } · Numéro { $number }
class-back = Retour à la classe
class-banner-name = Ta classe
class-now = Activité : { $activity }
field-activity = Activité
activity-game = Jouer contre l’ordinateur
activity-game-note = au jeu ci-dessous
activity-pairs = Jouer en binômes
activity-pairs-note = le site forme les binômes
activity-lessons = Leçons
activity-lessons-note = celles choisies ci-dessous
activity-challenge = Défi
activity-challenge-note = la version facile, si vous choisissez une seule rangée ci-dessous
activity-together = Jouer au vidéoprojecteur
activity-together-note = la classe vote ; choisissez « À deux » ci-dessous pour l’affronter vous-même
field-lesson = Leçons à donner
lessons-by-rows = La séquence adaptée aux rangées ci-dessous
lessons-whole-track = Toute la séquence : { $track }
track-several-rows = Plusieurs rangées
track-one-row = Une rangée, pour les plus jeunes
class-sticks = { $sticks ->
    [one] { $sticks } allumette
   *[other] { $sticks } allumettes
}
class-round-name = Manche { $round }

waiting-updates = Cette page se met à jour toute seule.
waiting-pause = Arrêter les mises à jour.
waiting-resume = Reprendre les mises à jour.

class-join-heading = Rejoindre une classe
class-join-lead = Tape le code que ton professeur te montre.
class-find = Trouver la classe
class-type-again = Retaper le code
class-enter-lead = Quel est ton numéro dans la liste de la classe ? Si tu ne sais pas, demande à ton professeur.
field-seat = Ton numéro
class-enter = Rejoindre la classe
class-you-are = Tu es le numéro { $number }.
class-start = Commencer
class-start-new = Commencer la nouvelle activité
class-your-game = Finir ta partie contre l’ordinateur
class-your-match = Finir ta partie en binôme
class-cancelled = Ta partie en binôme a été annulée. Personne n’a perdu.
class-something-new = Ton professeur a donné une nouvelle activité.
class-not-you = Ce n’est pas toi ?
class-leave-note = Quelqu’un d’autre était ici avant toi, ou tu as fini ? Le travail reste avec le numéro { $number }. Tu pourras ensuite taper ton propre numéro.
class-leave = Rendre ce numéro
class-correct-note = Seulement si c’est toi qui as tapé { $number } par erreur : tape ton vrai numéro. Si personne n’avait utilisé le { $number } avant, tout son travail passe sur ton numéro.
class-returned = Tu as rendu ton numéro. Ton travail reste avec ce numéro.
class-correct = Changer de numéro
class-freed-banner = Le numéro { $number } a été libéré. Retape-le pour continuer.
class-confirm = Es-tu le numéro { $number } ?
class-confirm-why = C’est le numéro { $number } de la classe { $code } qui a utilisé ce navigateur en dernier.
class-confirm-yes = Oui, je suis le numéro { $number }
class-confirm-no = Non, je suis quelqu’un d’autre
class-waiting = On attend ton adversaire.
class-waiting-how = Tu joueras contre un autre élève qui appuiera sur « Commencer ». Reste sur cette page.
class-play-computer = Jouer contre l’ordinateur
class-partner = Tu joues contre le numéro { $number }.
class-next-game = Partie suivante
class-partner-gone-note = Ton adversaire n’est plus là ? Tu peux jouer contre quelqu’un d’autre, sans perdre cette partie.
class-another-partner = Changer d’adversaire
class-watching = Le joueur 1 est le numéro { $first }, et le joueur 2 est le numéro { $second }.

teach-class-lead = Créez une classe et affichez son code. Les élèves la rejoignent avec leur numéro dans votre liste d’appel, et vous voyez qui a besoin d’aide. Il n’y a ni comptes ni noms.
teach-your-classes = Vos classes
teach-choose-plan = Choisir une séance toute prête
teach-choose-yourself = Choisir votre propre activité, ou créer juste un lien
field-name = Nom de la classe
field-name-help = Vous pouvez laisser cette case vide. Les élèves ne voient pas ce nom.
class-unnamed = Votre classe n° { $place }
teach-make-class = Créer une classe
teach-class-or-link = Une classe a un code court et vous montre les résultats de chaque élève. Un lien ne fait qu’ouvrir le jeu.
teach-class-instead = Pour voir les résultats des élèves, créez une classe avec ce jeu
teach-materials = Plans de séance et documents à imprimer
class-is-open = Votre classe est prête. Affichez le code pour que les élèves la rejoignent.
class-is-closed = Votre classe est fermée aux nouveaux élèves. Ceux qui l’ont déjà rejointe peuvent continuer.
class-projector = Afficher le code
class-projector-heading = Rejoins la classe
class-projector-how = Scanne le code QR, ou va à cette adresse :
class-change = Changer d’activité
class-change-submit = Enregistrer l’activité
class-changed = L’activité est enregistrée. Les élèves l’auront la prochaine fois qu’ils appuieront sur « Commencer », sur la page de la classe.
class-round = Manche { $round }. Les binômes se forment à mesure que les élèves appuient sur « Commencer ». Un élève resté seul peut jouer contre l’ordinateur.
class-new-round = Nouvelle manche
class-new-round-done = Une nouvelle manche a commencé. Les binômes seront refaits la prochaine fois que les élèves appuieront sur « Commencer », sur la page de la classe.
class-numbers = Libérer des numéros ou fermer la classe
class-free-note = Un numéro se libère tout seul après deux heures sans utilisation. Libérez-le plus tôt si l’élève a changé d’ordinateur. Son travail est conservé, et sa partie en binôme est annulée si elle n’est pas finie. Libérer un seul numéro déconnecte aussi les appareils personnels de l’élève.
class-free = Libérer ce numéro
class-clear = Libérer et effacer ses résultats…
class-free-all = Libérer tous les numéros
class-freed = C’est fait. Les élèves peuvent reprendre un numéro libre, et ses résultats sont conservés.
class-cleared = Ce numéro est libre, et ses résultats sont effacés.
class-close = Fermer aux nouveaux élèves
class-open = Rouvrir la classe
class-name-and-code = Renommer la classe ou remplacer son code
class-rename = Enregistrer le nom
class-renamed = Le nom est enregistré.
class-new-code-note = Le code a trop circulé, ou il forme un mot gênant ? Avec un nouveau code, personne ne peut plus rejoindre la classe avec l’ancien. Vous gardez vos élèves et leurs résultats.
class-new-code = Demander un nouveau code
class-recoded = La classe a un nouveau code.
class-delete = Supprimer la classe
class-delete-note = La classe et tous ses résultats seront supprimés. Vous ne pourrez pas revenir en arrière.
class-delete-confirm = Oui, supprimer cette classe
class-deleted = La classe a été supprimée.
class-materials = À imprimer pour ce jeu

key-lead = Seul ce navigateur peut gérer la classe. Créez une clé à imprimer et à garder, pour pouvoir ouvrir la classe n’importe où.
key-make = Créer une clé de professeur
key-heading = Clé de professeur et autres professeurs
key-replace-note = Vous avez perdu la clé, ou un élève l’a vue ? Une nouvelle clé annule l’ancienne.
key-replace = Créer une nouvelle clé
key-others = { $count ->
    [one] { $count } autre professeur ou navigateur peut gérer cette classe. Lui retirer l’accès annule aussi la clé.
   *[other] { $count } autres professeurs ou navigateurs peuvent gérer cette classe. Leur retirer l’accès annule aussi la clé.
}
key-remove = Retirer l’accès aux autres
key-removed = Maintenant, il n’y a que vous qui pouvez gérer cette classe. La clé a été annulée.
key-title = Clé de professeur pour la classe { $code }
key-keep = Imprimez cette page ou copiez le lien maintenant, car la clé ne s’affiche qu’une fois. Ne laissez pas les élèves la voir.
key-how = Pour ouvrir la classe dans n’importe quel navigateur, scannez le code QR ou ouvrez le lien. Vous pouvez aussi y choisir « Continuer sur un autre appareil », puis taper la clé. Elle marche aussi pour un autre professeur, et reste valable tant que la classe existe.
key-here = Cette clé permet à ce navigateur de gérer la classe { $code } et de voir ses résultats.
key-here-warning = Sur un ordinateur partagé, déconnectez-vous quand vous avez fini. Choisissez « Continuer sur un autre appareil », puis « Déconnecter ce navigateur ».

class-bad-code = Ce n’est pas un code de classe. Un code a 5 caractères. Regarde-le bien, et vérifie-les un par un.
class-missing-heading = Classe introuvable
class-missing = Aucune classe n’a ce code. Vérifie chaque caractère, ou demande à ton professeur. Une classe est supprimée { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} après sa dernière utilisation.
class-was-deleted = La classe qui avait ce code n’existe plus, car elle a été supprimée. Demande à ton professeur ce qu’il faut faire.
class-guesses = Trop de codes incorrects ont été envoyés depuis ton réseau. Réessaie dans { $seconds ->
    [one] { $seconds } seconde.
   *[other] { $seconds } secondes.
}
class-taken = Le numéro { $number } est déjà pris.
class-taken-next = Vérifie que c’est bien ton numéro. Si oui, demande à ton professeur de le libérer, puis réessaie.
class-unused = Personne n’a utilisé le numéro { $number }.
class-has-number = Tu as déjà un numéro. Pour en changer, ouvre « Ce n’est pas toi ? ».
class-closed = Cette classe est fermée aux nouveaux élèves. Demande à ton professeur de l’ouvrir.
class-not-a-pupil = Ton numéro a été libéré. Retape-le pour continuer.
class-freed-form = Le numéro { $number } a été libéré, donc rien n’a changé. Retape-le, et tu pourras reprendre là où tu en étais.
class-teacher-only-heading = Réservé au professeur
class-teacher-only = Seul le professeur de cette classe peut faire cela. Si c’est vous, utilisez le navigateur dans lequel vous avez créé la classe, ou votre clé de professeur. Si ce navigateur utilise le numéro d’un élève, rendez d’abord ce numéro.
class-too-many-heading = Trop de classes
class-too-many = Vous gérez déjà { $most } classes, et vous ne pouvez pas en avoir plus. Supprimez-en d’abord une.
class-no-room = Pour le moment, ce site n’a plus de place pour une nouvelle classe. Réessayez plus tard, ou créez juste un lien.
