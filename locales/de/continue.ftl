### Pupils and teachers both come here, so these messages use neither "du" nor "Sie" where they can.

continue-heading = Auf anderem Gerät weitermachen
continue-lead = Einfach hier einen Code holen und ihn auf dem anderen Gerät oder im anderen Browser eingeben. Spiel, Punktestand, Lektionen und Matches gibt es dann auf beiden. Das andere Gerät bekommt auch die Klassen, die es jetzt hier gibt.
continue-warning = Den Code bitte nicht weitergeben: Wer ihn benutzt, gilt hier als dieselbe Person und kommt an alles heran.
continue-warning-teacher = Wer den Code benutzt, kann auch Ihre Klassen verwalten und die Ergebnisse sehen.
continue-lead-number = Hol dir hier einen Code und gib ihn auf deinem eigenen Handy oder Computer ein. Deine Nummer und deinen Fortschritt hast du dann auf beiden Geräten.
continue-warning-number = Wer den Code benutzt, kann als Nummer { $number } arbeiten. Gib ihn also nicht weiter.
continue-offer = Code holen
continue-offer-again = Code sperren und neuen holen
continue-code-heading = Persönlicher Code
continue-code-how = Auf dem anderen Gerät den QR-Code scannen oder den Link öffnen. Oder dort „Auf anderem Gerät weitermachen“ wählen und den Code eingeben. Er gilt { $hours } Stunden lang und funktioniert nur einmal.
continue-type-heading = Schon einen Code oder einen Lehrkraft-Schlüssel zur Hand?
field-code = Code
continue-type = Code benutzen

continue-here-heading = Auf diesem Gerät weitermachen
continue-here = Dieser Browser gehört dann zur selben Person wie der Browser, aus dem der Code stammt. Punktestände, Lektionen, Matches und Klassen aus beiden werden zusammengelegt. Auf dem Brett liegt danach das Spiel aus dem anderen Browser. Das Spiel aus diesem Browser lässt sich wieder aufrufen.
continue-here-warning = Bitte nur mit einem selbst geholten Code weitermachen. Für Lehrkräfte: Dieser Browser kann danach die Klassen verwalten, die der andere jetzt hat.
continue-here-number = In diesem Browser arbeitest du dann als Nummer { $number } in deiner Klasse. Was du vorher hier gespielt hast, ist wieder da, sobald du die Nummer zurückgibst.
continue-here-number-warning = Mach nur weiter, wenn das dein eigenes Gerät ist. Es behält die Nummer und fragt nicht nach, wer du bist.
continue-adopt = Hier weitermachen
continue-done = Dieser Browser und der andere gehören jetzt zur selben Person.
continue-done-number = Du hast jetzt auch in diesem Browser die Nummer { $number }.
continue-same-player = Dieser Browser gehört schon zu dieser Person. Den Code bitte auf dem anderen Gerät benutzen.

continue-browsers = { $count ->
    [one] Nur dieser Browser ist angemeldet.
   *[other] { $count } Browser sind als dieselbe Person angemeldet, dieser mitgezählt.
}
continue-sign-out = Die anderen Browser abmelden
continue-signed-out = Die anderen Browser sind abgemeldet. Ein noch nicht benutzter Code gilt nicht mehr.
continue-signed-out-teacher = Auch dort erstellte Lehrkraft-Schlüssel gelten nicht mehr. Wer schon einen Schlüssel benutzt hat, bleibt Lehrkraft: Das lässt sich auf der Seite der Klasse ändern.
continue-leave-heading = Benutzen auch andere diesen Computer?
continue-leave-note = Dann bitte abmelden, damit die nächste Person von vorn anfängt. Gelöscht wird nichts. Den eigenen Fortschritt gibt es aber nur über ein anderes Gerät oder mit einem Code zurück. Deshalb vorher einen Code holen.
continue-leave-pupil = Dann melde dich ab, damit die nächste Person nicht unter deiner Nummer arbeitet. So gibst du die Nummer zurück. Dein Fortschritt bleibt bei der Nummer.
continue-leave-teacher = Sie unterrichten eine Klasse. Um sie wieder zu öffnen, brauchen Sie den Lehrkraft-Schlüssel der Klasse oder ein anderes Gerät, das schon angemeldet ist.
continue-leave = Hier abmelden
continue-left = Dieser Browser ist abgemeldet. Es wurde nichts gelöscht.
continue-leaving = Abmeldung läuft. Noch ein paar Sekunden, dann kann „Zurück“ die letzten Seiten nicht mehr zeigen.
lost-right-name = Hinweis
lost-player = Dieser Browser wurde von einem anderen aus abgemeldet und fängt deshalb neu an.
lost-class = Dieser Browser kann die Klasse { $code } nicht mehr verwalten. Mit dem Lehrkraft-Schlüssel geht es wieder.

continue-from-lessons = Du kannst <continue>auf einem anderen Gerät weitermachen</continue>.
continue-from-match = Spielst du in diesem Match schon mit, in einer anderen App oder einem anderen Browser? <continue>Mach hier mit einem Code weiter</continue>.
continue-from-class = Für die Lehrkraft und für alle, die einen Code von einem anderen Gerät haben: <continue>Hier mit Code oder Schlüssel weitermachen</continue>.

continue-unknown = Dieser Code funktioniert nicht. Bitte jedes Zeichen prüfen. Ein Code gilt { $hours } Stunden lang, und ein neuer macht den alten ungültig. Einen neuen gibt es auf dem anderen Gerät. Ein Lehrkraft-Schlüssel gilt, bis ein neuer erstellt wird.
continue-used = Dieser Code wurde schon benutzt. Bitte auf dem anderen Gerät einen neuen holen.
continue-masked = Diese Adresse ist nicht der Lehrkraft-Schlüssel. Sie funktioniert nur eine Zeit lang und nur in dem Browser, der sie zuerst geöffnet hat. Bitte den ausgedruckten oder kopierten Schlüssel oder Link verwenden. Erscheint diese Meldung wieder, bitte Cookies für diese Website erlauben.
continue-same-match = Dieser Browser und der andere spielen in einem Match gegeneinander. Deshalb können sie nicht zur selben Person gehören. Es wurde nichts geändert.
continue-same-class = Dieser Browser hat in derselben Klasse eine andere Nummer. Deshalb wurde nichts geändert. Öffne auf der Klassenseite „Nicht deine Nummer?“ und gib diese Nummer zurück. Benutze dann den Code noch einmal.
