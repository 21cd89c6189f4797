theory-title = Theorie
theory-heading = Die Mathematik hinter Nim
theory-description = Die Gewinnregel von Nim, warum sie stimmt und was sich ändert, wenn das letzte Hölzchen verliert.
theory-lead = Charles Bouton hat Nim 1901 mit einer kleinen Rechnung gelöst. Diese Seite zeigt die Rechnung, erklärt, warum sie stimmt, und prüft sie mit einer Suche am Computer. Jedes Ergebnis hier hat das Programm ausgerechnet. Wenn du den Trick lieber beim Spielen findest, mach zuerst die <learn>Lektionen</learn>.
contents-name = Auf dieser Seite
contents-rule = Die Regel
contents-misere = Misère
contents-search = Die Suche
contents-famous = Berühmte Spiele
contents-grundy = Grundy-Werte
contents-picture = Das Bild
contents-range = Eigener Bereich
example-play = { $name } spielen
example-analyse = { $name } analysieren

theory-rule-heading = Die Gewinnregel
theory-rule = Schreibe jede Reihe als Binärzahl. Dazu zerlegst du sie in 1er, 2er, 4er und so weiter. Jede Größe darf höchstens einmal vorkommen. Schreibe die Reihen untereinander. Setze eine 1 unter jede Spalte mit einer ungeraden Anzahl Einsen und eine 0 unter die anderen. Diese Rechnung heißt XOR, und ihr Ergebnis ist die <dfn>Nim-Summe</dfn>.
theory-rule-theorem = Wenn das letzte Hölzchen gewinnt, gilt: Wer am Zug ist, verliert genau dann, wenn die Nim-Summe 0 ist. Mach die Nim-Summe also immer zu 0.
theory-worked-heading = Beispiel: { $name }
theory-worked = So gleichst du die Reihen aus: Rechne eine Reihe XOR die Nim-Summe. Ist das Ergebnis kleiner als die Reihe, lass in ihr genau so viele Hölzchen übrig.
theory-proof-heading = Warum das stimmt
theory-proof-spoils = <strong>Ist die Nim-Summe 0, ändert jeder Zug sie.</strong> Ein Zug ändert nur eine Reihe. Dabei ändert sich mindestens eine Ziffer dieser Reihe. Die Spalte dieser Ziffer war gerade und ist jetzt ungerade.
theory-proof-restores = <strong>Ist die Nim-Summe nicht 0, gibt es einen Zug, der sie zu 0 macht.</strong> Suche die ungerade Spalte, die am weitesten links steht, und eine Reihe, die dort eine 1 hat. Ändere die Ziffer dieser Reihe in jeder ungeraden Spalte. Jetzt sind alle Spalten gerade. Die Reihe ist auch kürzer, denn die höchste geänderte Ziffer wurde von 1 zu 0.
theory-proof-end = Hast du die Nim-Summe einmal zu 0 gemacht, schafft dein Gegenüber das nie, du aber jedes Mal wieder. Das leere Brett hat die Nim-Summe 0. Also machst du das Brett leer: Du nimmst das letzte Hölzchen.

theory-misere-heading = Wenn das letzte Hölzchen verliert
theory-misere = Bei Misère verliert das letzte Hölzchen. Vielleicht denkst du, dass dann alles anders ist. Es ändert sich aber nur sehr wenig. Dabei geht es um zwei verschiedene Fragen.
theory-who-heading = Wer gewinnt?
theory-who-theorem = Dieselbe Seite wie vorher, außer wenn jede Reihe nur ein Hölzchen hat. Dann gewinnt die andere Seite.
theory-who = Hat jede Reihe nur ein Hölzchen, hat niemand eine Wahl. Mit der anderen Regel gewinnt dann also die andere Seite. In jeder anderen Stellung macht die Seite, die vorher gewonnen hätte, die Nim-Summe weiter zu 0. Das tut sie, bis nur noch eine Reihe mehr als ein Hölzchen hat. So eine Stellung hat nie die Nim-Summe 0, also ist dann diese Seite am Zug. Sie lässt von der Reihe ein Hölzchen übrig oder keins. So bestimmt sie, wer das letzte nimmt.
theory-which-heading = Welcher Zug gewinnt?
theory-which-theorem = Bleibt nach deinem Zug noch eine Reihe mit mehr als einem Hölzchen, mach die Nim-Summe zu 0. Wenn nicht, lass eine ungerade Anzahl Reihen mit je einem Hölzchen übrig.
theory-which = Oft hört man den Rat: „Mach die Nim-Summe zu 0, solange eine Reihe zwei oder mehr Hölzchen hat.“ Dieser Rat schaut auf das Brett vor dem Zug, nicht danach. Deshalb bleibt er einen Zug zu lange bei XOR.
theory-trap-heading = Wo dieser Rat falsch ist: { $name }
theory-trap-advised = { $wins ->
   *[yes] Eine Reihe hat zwei Hölzchen. Der Rat führt also zu { $name } mit der Nim-Summe 0. Dein Gegenüber nimmt ein Hölzchen, lässt dir das letzte und gewinnt.
    [no] Eine Reihe hat zwei Hölzchen. Der Rat führt also zu { $name } mit der Nim-Summe 0. Damit verliert dein Gegenüber.
}
theory-trap-right = { $wins ->
    [yes] Der richtige Zug lässt { $name } übrig. Damit gewinnt dein Gegenüber.
   *[no] Der richtige Zug lässt { $name } übrig. Damit verliert dein Gegenüber.
}
theory-advice = Die Suche weiter unten umfasst { NUMBER($positions) } Stellungen. In { NUMBER($failures) } davon verliert man mit diesem Rat ein Spiel, das man gewinnen könnte.
theory-advice-where = { $all ->
   *[yes] In jeder davon hat genau eine Reihe mehr als ein Hölzchen.
    [no] In { NUMBER($count) } davon hat genau eine Reihe mehr als ein Hölzchen.
}

theory-search-heading = Die Probe mit einer Suche
theory-search = In einem Beweis kann ein Fehler stecken. Deshalb hat diese Website das Spiel auch auf dem langen Weg gelöst, ohne XOR. Sie hat vom leeren Brett aus rückwärts gerechnet. Eine Stellung gewinnt, wenn ein Zug zu einer Verluststellung führt. Gibt es keinen solchen Zug, verliert sie. Dann wurden die Ergebnisse mit den beiden Regeln von oben verglichen. Wie die Reihen angeordnet sind, ist egal. Dieselben Reihen zählen also nur einmal.
search-name = Ergebnisse der Suche
search-caption = Die Regeln im Vergleich mit einer vollständigen Suche
search-range = Bereich
search-positions = Stellungen
search-xor-wrong = XOR-Regel falsch
search-misere-wrong = Misère-Regel falsch
search-disagree = Sieg hängt von der Regel ab
search-ones = Alle Reihen 1
range = { $rows ->
    [one] bis { $rows } Reihe, je max. { NUMBER($sticks) }
   *[other] bis { $rows } Reihen, je max. { NUMBER($sticks) }
}
theory-columns = Die vorletzte Spalte zählt die Stellungen, in denen der Sieg von der Regel abhängt. Die letzte zählt die, in denen jede Reihe ein Hölzchen hat. Die Zahlen sind gleich, aber das könnte Zufall sein.
same-sets = { $others ->
    [0] Stellung für Stellung verglichen, sind die beiden Mengen genau gleich.
    [one] Die beiden Mengen unterscheiden sich in { $others } Stellung.
   *[other] Die beiden Mengen unterscheiden sich in { NUMBER($others) } Stellungen.
}
theory-columns-end = Für jede Anzahl von Reihen gibt es also eine solche Stellung, egal wie lang die Reihen sein dürfen.
theory-totals = Die Zeilen der Tabelle ergeben zusammen { NUMBER($positions) } Stellungen. In { $disagree } davon hängt der Sieg von der Regel ab ({ $share }). Aber die Bereiche überschneiden sich. Es sind { NUMBER($distinct) } verschiedene Stellungen, und in { $distinct-disagree } davon hängt der Sieg von der Regel ab ({ $distinct-share }).
percent = { $whole },{ $hundredths }{ "\u00A0" }%

theory-famous-heading = Zwei berühmte Spiele
theory-famous = { $wins ->
    [yes] Bei <strong>{ $name }</strong> gewinnt, wer anfängt.
   *[no] Bei <strong>{ $name }</strong> verliert, wer anfängt.
}
theory-film = { $wins ->
    [yes] Dieses Spiel gewinnt ein Gast im Film <cite>Letztes Jahr in Marienbad</cite> von 1961 immer wieder. Dort verliert das letzte Hölzchen, und nach dieser Regel gewinnt, wer anfängt.
   *[no] Dieses Spiel gewinnt ein Gast im Film <cite>Letztes Jahr in Marienbad</cite> von 1961 immer wieder. Dort verliert das letzte Hölzchen, und auch nach dieser Regel verliert, wer anfängt.
}

theory-grundy-heading = Auch in anderen Spielen steckt Nim
theory-grundy = Roland Sprague und Patrick Grundy haben unabhängig voneinander entdeckt, dass Boutons Rechnung viele andere Spiele löst. Das Spiel muss irgendwann enden, ohne Zufall und ohne Verdecktes. Beide Seiten müssen dieselben Züge haben, und der letzte Zug muss gewinnen. Gib jeder Stellung einen <dfn>Wert</dfn>. Schreibe dazu die Werte aller Stellungen auf, die du mit einem Zug erreichst. Nimm dann die kleinste Zahl ab 0, die dabei fehlt. In Lehrbüchern heißt diese Zahl <dfn>mex</dfn>, kurz für das englische „minimum excluded“.
theory-grundy-zero = Von einer Stellung mit Wert 0 führt kein Zug zu einer anderen 0. Von jeder anderen Stellung aus gibt es so einen Zug. Das sind die beiden Schritte aus dem Beweis oben. Der Wert 0 bedeutet also eine Verluststellung. Sie heißt <dfn>P-Stellung</dfn>, denn es gewinnt, wer zuvor gezogen hat (englisch „previous“). Jede andere ist eine <dfn>N-Stellung</dfn>: Es gewinnt, wer den nächsten Zug macht. Der Wert einer einzelnen Nim-Reihe ist einfach die Anzahl ihrer Hölzchen.
theory-grundy-sums = Lege nun mehrere Spiele nebeneinander. Wer dran ist, zieht in einem davon. Ein Spiel mit Wert 3 kann die Werte 0, 1 und 2 erreichen, aber nie 3, genau wie eine Reihe mit drei Hölzchen. Vielleicht erreicht es auch einen höheren Wert. Dann kann die andere Seite aber sofort zur 3 zurück. Jedes Spiel verhält sich also wie eine Reihe Hölzchen, und derselbe Beweis funktioniert. Kein Zug lässt das XOR der Werte, wie es war, und zu jeder kleineren Zahl führt ein Zug. Genau das bedeutet es, diesen Wert zu haben.
theory-grundy-theorem = Der Wert mehrerer Spiele nebeneinander ist das XOR ihrer Werte.
grundy-plain-caption = Eine Reihe, ohne Höchstzahl
grundy-limited-caption = Eine Reihe, höchstens 3 pro Zug
grundy-sticks = Hölzchen
grundy-reach = Werte nach einem Zug
grundy-value = Wert
grundy-reach-none = keine
grundy-reach-run = { $first } bis { $last }
theory-limit-heading = Eine Höchstzahl pro Zug
theory-limit = Angenommen, man darf höchstens 3 nehmen. Eine Reihe kann dann nur um 1, 2 oder 3 kürzer werden, und die Werte wiederholen sich.
theory-limit-rule = Bei der Höchstzahl <var>k</var> teilst du eine Reihe durch <var>k</var> + 1. Sie zählt dann als der Rest, und zwar bei beiden Regeln.
theory-limit-school = { $wins ->
   *[yes] Im Schulspiel mit { $name } Hölzchen, bei dem das letzte gewinnt, siegt also, wer anfängt.
    [no] Im Schulspiel mit { $name } Hölzchen, bei dem das letzte gewinnt, verliert also, wer anfängt.
}
theory-limit-several = { $wins ->
   *[yes] Bei mehreren Reihen bildest du das XOR der Reste. Darf man höchstens 3 nehmen, gewinnt bei { $name }, wer anfängt.
    [no] Bei mehreren Reihen bildest du das XOR der Reste. Darf man höchstens 3 nehmen, verliert bei { $name }, wer anfängt.
}
theory-limit-raises = Der erste dieser beiden Züge nimmt Hölzchen weg. Trotzdem steigt der Wert seiner Reihe (der Rest beim Teilen durch 4) auf den Wert der anderen Reihe. Im normalen Nim kann eine Reihe nur kleiner werden.
theory-takes-heading = Jede beliebige Liste von Anzahlen
theory-takes = Darf man nur 1, 3 oder 4 nehmen, ist der Wert einer Reihe weder ihre Länge noch ein Rest. Mit dem mex findest du ihn trotzdem, und mit XOR verbindest du weiterhin die Reihen. <table>Sieh dir die Werte an</table>, für jede Liste von Anzahlen, oder <play>spiele dieses Spiel</play>.

grundy-lead = So findest du den Wert einer Reihe: Schreibe die Werte aller Reihen auf, die du mit einem Zug erreichst. Ihr Wert ist die kleinste Zahl ab 0, die dabei fehlt. Diese Zahl heißt mex. Eine Reihe mit Wert 0 ist eine Verluststellung. Mehrere Reihen sind eine Verluststellung, wenn das XOR ihrer Werte 0 ist. Die <theory>Theorie</theory> erklärt, warum.
grundy-link = Woher die Werte kommen
grundy-period = { $window ->
    [one] Ab einer Reihe mit { NUMBER($start) } Hölzchen wiederholen sich die Werte mit der Periode { NUMBER($length) }. Jeder Wert hängt nur von dem Wert davor ab. Ein Wert hat sich schon wiederholt, also muss das Muster so weitergehen.
   *[other] Ab einer Reihe mit { NUMBER($start) } Hölzchen wiederholen sich die Werte mit der Periode { NUMBER($length) }. Jeder Wert hängt nur von den { $window } Werten davor ab. So viele Werte in Folge haben sich schon wiederholt, also muss das Muster so weitergehen.
}
grundy-no-period = Bei Reihen mit bis zu { NUMBER($searched) } Hölzchen wurde kein Muster gefunden, das sich wiederholt. Irgendwann wiederholen sich die Werte zwar, aber längere Reihen lassen sich hier nicht analysieren.
grundy-cut-short = Die Tabelle endet bei { $listed } Hölzchen. Die Analyse klappt auch mit längeren Reihen.
grundy-mex = Wert (mex)
grundy-mover = Wer am Zug ist
grundy-outcome = { $wins ->
    [yes] gewinnt (N)
   *[no] verliert (P)
}
grundy-picture-description = Ein Balken für jede Reihenlänge, so hoch wie ihr Wert. Die Zahlen stehen in der Tabelle darunter.
grundy-picture = Die Werte der Reihen von 0 bis { $last }. Die flachen Striche sind Verluststellungen. Die Schattierung zeigt, wo sich das Muster wiederholt.
grundy-play = Dieses Spiel spielen

theory-picture-heading = Ein Bild der Verluststellungen
theory-picture = Zu zwei beliebigen Reihen gibt es genau eine Länge der dritten Reihe, mit der eine Verluststellung entsteht. In diesen Quadraten läuft die erste Reihe nach rechts und die zweite nach unten, jeweils von 0 bis { $last }. Jedes kleine Feld ist eine Verluststellung, die die Suche gefunden hat.
picture-shades-description = Ein Quadrat aus vier Vierteln. Die auf der Diagonale sind gleich und blass, die beiden anderen gleich und kräftig, und jedes Viertel wiederholt dieses Muster in sich.
picture-shades-caption = Je kräftiger die Farbe, desto länger die dritte Reihe.
picture-sums-description = Ein Dreieck aus drei halb so großen Kopien seiner selbst, rund um ein Loch: das Sierpiński-Dreieck.
picture-sums-caption = Nur die Felder, deren dritte Reihe die Summe der beiden anderen ist.
theory-fractal = Das Muster wiederholt sich in sich selbst, weil jede Spalte der Binärzahlen für sich geprüft wird. Eine neue Spalte ganz vorn kann keine oder zwei Einsen haben. So werden aus jeder Verluststellung vier. Wenn sich das Quadrat verdoppelt, besteht es also aus Kopien des vorigen. Hier ist seine Ecke in Zahlen. Es gibt auch eine <lost>Liste der Verluststellungen</lost>.
corner-name = Die Ecke in Zahlen
corner-caption = Die dritte Reihe, mit der eine Verluststellung entsteht
corner-rows = Reihen

theory-range-heading = Eigenen Bereich durchsuchen
theory-range-submit = Suchen
theory-range-help = Bis zu { NUMBER($positions) } Stellungen, { $rows } Reihen und { NUMBER($sticks) } Hölzchen pro Reihe. Der Befehl <code>nimsum verify</code> schafft größere Bereiche.
report-searched = { $positions ->
    [one] Durchsucht: { $positions } Stellung ({ $range }).
   *[other] Durchsucht: { NUMBER($positions) } Stellungen ({ $range }).
}
report-losing = { $normal ->
    [one] Es gibt { $normal } Verluststellung, wenn das letzte Hölzchen gewinnt, und { NUMBER($misere) } bei Misère.
   *[other] Es gibt { NUMBER($normal) } Verluststellungen, wenn das letzte Hölzchen gewinnt, und { NUMBER($misere) } bei Misère.
}
report-wrong = Fehler der XOR-Regel: { NUMBER($normal) }, Fehler der Misère-Regel: { NUMBER($misere) }.
report-disagree = { $disagree ->
    [one] In { $disagree } Stellung hängt der Sieg von der Regel ab, und in { $ones ->
        [one] { $ones } Stellung hat jede Reihe nur ein Hölzchen.
       *[other] { $ones } Stellungen hat jede Reihe nur ein Hölzchen.
    }
   *[other] In { $disagree } Stellungen hängt der Sieg von der Regel ab, und in { $ones ->
        [one] { $ones } Stellung hat jede Reihe nur ein Hölzchen.
       *[other] { $ones } Stellungen hat jede Reihe nur ein Hölzchen.
    }
}

theory-play = Gegen „Perfekt“ spielen
theory-games = Du kannst <games>zwei solche Spiele spielen</games>, und <learn>sechs Lektionen</learn> führen zu diesem Satz.
theory-zero-example = Im Spiel mit der Dame weiter unten hat das Feld (3, 5) den Wert 0.
theory-three-example = Eine Dame auf (4, 2) hat den Wert 3. Liegt daneben eine Reihe mit 3, verliert also, wer anfängt.
theory-kayles = Ein Zug wirft einen Kegel um oder zwei, die sich berühren. Das kann einen Block aus Kegeln in zwei zerlegen, und so entstehen Summen ganz von selbst. Blöcke aus 1 bis { $longest } Kegeln haben die Werte { $values }. Henry Dudeney und Sam Loyd haben beide das Rätsel mit dreizehn Kegeln gestellt, von denen der zweite umgefallen ist.
theory-queen = Eine Dame zieht nach links, nach unten oder diagonal in Richtung einer Ecke. Wer sie in diese Ecke zieht, gewinnt. Willem Wythoff hat das 1907 gelöst, als Spiel mit zwei Reihen. Die ersten sicheren Felder, also die mit Wert 0, sind { $squares }, dazu ihre Spiegelbilder. Das Verhältnis ihrer beiden Zahlen strebt gegen den Goldenen Schnitt, etwa 1,618. Du kannst <table>ein leeres Brett drucken</table> und sie selbst finden.
sources-heading = Quellen
source-bouton = Charles Bouton (1901) hat Nim gelöst: <cite>Nim, a Game with a Complete Mathematical Theory</cite>, Annals of Mathematics 3, Seiten 35 bis 39.
source-wythoff = Willem Wythoff (1907) hat das Spiel mit der Dame gelöst: <cite>A Modification of the Game of Nim</cite>, Nieuw Archief voor Wiskunde 7, Seiten 199 bis 202.
source-sprague = Roland Sprague (1935) hat den Satz bewiesen: <cite>Über mathematische Kampfspiele</cite>, Tohoku Mathematical Journal 41, Seiten 438 bis 444.
source-grundy = Patrick Grundy (1939) hat ihn unabhängig davon gefunden: <cite>Mathematics and Games</cite>, Eureka 2, Seiten 6 bis 8.
