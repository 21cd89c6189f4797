### Pupils and teachers both come here, so these messages use neither "du" nor "Sie" where they can.

continue-heading = Auf anderem Gerät weitermachen
continue-lead = Einfach hier einen Code holen und ihn auf dem anderen Gerät oder im anderen Browser eingeben. Spiel, Punktestand, Lektionen, Matches und Klassen gibt es dann auf beiden.
continue-warning = Den Code bitte nicht weitergeben: Wer ihn benutzt, gilt hier als dieselbe Person und kommt an alles heran.
continue-warning-teacher = Wer den Code benutzt, kann auch Ihre Klassen verwalten und die Ergebnisse sehen.
continue-offer = Code holen
continue-offer-again = Code sperren und neuen holen
continue-code-heading = Persönlicher Code
continue-code-how = Auf dem anderen Gerät den QR-Code scannen oder den Link öffnen. Oder dort „Auf anderem Gerät weitermachen“ wählen und den Code eingeben. Er gilt { $hours } Stunden lang und funktioniert nur einmal.
continue-type-heading = Schon einen Code geholt?
field-code = Code
continue-type = Code benutzen

continue-here-heading = Auf diesem Gerät weitermachen
continue-here = Dieser Browser gehört dann zur selben Person wie der Browser, aus dem der Code stammt. Punktestände, Lektionen, Matches und Klassen aus beiden werden zusammengelegt. Auf dem Brett liegt danach das Spiel aus dem anderen Browser.
continue-here-warning = Bitte nur mit einem selbst geholten Code weitermachen. Für Lehrkräfte: Ihre Klassen lassen sich danach in beiden Browsern verwalten.
continue-adopt = Hier weitermachen
continue-done = Dieser Browser und der andere gehören jetzt zur selben Person.
continue-same-player = Dieser Browser gehört schon zu dieser Person. Den Code bitte auf dem anderen Gerät benutzen.

continue-leave-heading = Benutzen auch andere diesen Computer?
continue-leave-note = Dann bitte abmelden, damit die nächste Person von vorn anfängt. Gelöscht wird nichts. Den eigenen Fortschritt gibt es aber nur über ein anderes Gerät oder mit einem Code zurück. Deshalb vorher einen Code holen.
continue-leave-pupil = Deine Nummer in der Klasse bleibt vergeben, wenn du sie nicht vorher zurückgibst.
continue-leave-teacher = Sie unterrichten eine Klasse. Machen Sie zuerst auf einem anderen Gerät weiter, sonst verlieren Sie die Klasse für immer.
continue-leave = Hier abmelden
continue-left = Dieser Browser ist abgemeldet. Es wurde nichts gelöscht.

continue-from-lessons = Du kannst <continue>auf einem anderen Gerät weitermachen</continue>.
continue-from-match = Spielst du in diesem Match schon mit, in einer anderen App oder einem anderen Browser? <continue>Mach hier mit einem Code weiter</continue>.
continue-from-class = Schon auf einem anderen Gerät beigetreten oder die Klasse selbst erstellt? <continue>Hier mit einem Code weitermachen</continue>.
continue-from-teacher = Dieser Browser ist Ihr Schlüssel zur Klasse. Um sie auch anderswo zu verwalten, können Sie <continue>auf einem anderen Gerät weitermachen</continue>.

continue-unknown = Dieser Code funktioniert nicht. Bitte jedes Zeichen prüfen. Ein Code gilt { $hours } Stunden lang, und ein neuer macht den alten ungültig. Einen neuen gibt es auf dem anderen Gerät.
continue-used = Dieser Code wurde schon benutzt. Bitte auf dem anderen Gerät einen neuen holen.
continue-same-match = Dieser Browser und der andere spielen in einem Match gegeneinander. Deshalb können sie nicht zur selben Person gehören. Es wurde nichts geändert.
continue-same-class = Dieser Browser und der andere sind als zwei Kinder in derselben Klasse. Deshalb können sie nicht zur selben Person gehören. Es wurde nichts geändert. Öffne in einem der beiden auf der Klassenseite „Nicht deine Nummer?“ und gib die Nummer zurück. Benutze dann den Code noch einmal.
