## Names

family-cages = Käfige
family-innies = Die 45er-Regel
technique-last-in-cage = Rest im Käfig
technique-rule-of-45 = 45er-Regel
technique-one-combination = Eine Kombination
technique-rule-of-45-across-houses = Große 45er-Regel
technique-cage-combinations = Kombinationen
technique-cage-subset = Käfig als Gruppe
technique-needed-digit = Pflichtziffer
technique-cage-overlap = Käfigüberlappung
technique-two-innies = Zwei Innies/Outies
technique-large-cage = Großer Käfig
technique-cage-arrangements = Anordnungen
technique-many-innies = Mehr Innies/Outies
technique-conflicting-combinations = Käfigkonflikt
technique-killer-pair = Killer-Paar
technique-killer-triple = Killer-Dreier
technique-innies-less-outies = Innies − Outies

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] Ein Käfig hat nur noch ein leeres Feld.
    [rule-of-45] Einige Käfige decken sich bis auf ein leeres Feld mit einer Zeile, einer Spalte oder einem Block.
    [one-combination] Die Summe eines Käfigs lässt sich nur auf eine Art bilden.
    [rule-of-45-across-houses] Einige Käfige decken sich bis auf ein leeres Feld mit mehreren Zeilen, Spalten oder Blöcken.
    [cage-combinations] Manche Kandidaten eines Käfigs passen nicht zu seiner Summe.
    [cage-subset] Ein Käfig mit bekannten Ziffern liegt ganz in einer Zeile, einer Spalte oder einem Block.
    [needed-digit] Ein Käfig erreicht seine Summe nur mit einer bestimmten Ziffer.
    [cage-overlap] In einer Zeile, einer Spalte oder einem Block passt eine Ziffer nur in einen Käfig.
    [two-innies] Die 45er-Regel liefert die Summe zweier leerer Felder.
    [large-cage] Ein großer Käfig hat nur noch wenige Wege zu seiner Summe.
    [cage-arrangements] Eine Ziffer passt zur Summe eines Käfigs, aber nicht in eines seiner Felder.
    [many-innies] Die 45er-Regel liefert die Summe von drei oder vier leeren Feldern.
    [conflicting-combinations] Eine Kombination ließe einem Käfig oder Feld in der Nähe nichts übrig.
    [innies-less-outies] Die 45er-Regel liefert die Differenz zwischen ein paar Feldern.
   *[other] Käfige in einer Zeile, einer Spalte oder einem Block brauchen dieselben Ziffern.
} Findest du die Stelle?

## Where to look

where-rule-of-45 = Sieh dir { CASE($area, "acc") } an und addiere die Käfige dort. Was bleibt übrig oder ragt heraus?
where-cage-total = Sieh dir den Käfig aus { CASE($here, "dat") } an. Was braucht er für seine Summe?
where-combinations = Sieh dir den Käfig aus { CASE($here, "dat") } an. Welche Kandidaten ergeben wirklich seine Summe?
where-needed = Sieh dir den Käfig aus { CASE($here, "dat") } an. Welche Ziffer steckt in jeder Kombination?
where-overlap = Suche { CASE($house, "in") } eine Ziffer, die nur in den Käfig aus { CASE($here, "dat") } passt.
where-conflict = Probiere jede Kombination im Käfig aus { CASE($here, "dat") }, und sieh, was den Nachbarn bleibt.
where-killer-subset = Suche { CASE($house, "in") } { count-word } Käfige oder Felder, die je eine derselben { count-word } Ziffern brauchen.

## Where a total comes from

cage-total = { $count ->
    [1] { CAPITAL($here) } ist ein Käfig für sich
   *[other] Der Käfig aus { CASE($here, "dat") } hat die Summe { $total }
}.
cage-left = Von der Käfigsumme bleibt nach Abzug der Ziffern { $total } für { CASE($here, "acc") }.
houses-total = Sieh dir { CASE($area, "acc") } an. { $count ->
    [1] Jede Ziffer steht dort einmal, die Summe ist also { $total }
   *[other] Das sind { count-word } volle Ziffernsätze, jeder mit der Summe { $each }
}.
cages-fall-short = Die farbigen Käfige füllen diesen Bereich bis auf { CASE($here, "acc") }.
cages-stick-out = Die farbigen Käfige füllen diesen Bereich und ragen nur mit { CASE($here, "dat") } heraus.
cages-fall-short-and-stick-out = Die farbigen Käfige gleichen dem Bereich bis auf { CASE($here, "acc") }. Was fehlt, kommt dazu; was herausragt, geht ab.
cages-come-to = Die Käfige ergeben { $total }.
so-total = Also ergeben { $here } zusammen { $total }.
so-sides-equal = Die fehlenden leeren Felder ergeben also so viel wie die herausragenden.
so-more-inside = Die fehlenden leeren Felder ergeben also { $total } mehr als die herausragenden.
so-more-outside = Die herausragenden leeren Felder ergeben also { $total } mehr als die fehlenden.

## Combinations

one-combination = Aus { count-word } verschiedenen Ziffern lässt sich { $total } nur auf eine Art bilden.
one-combination-left = Ohne eine Ziffer im Käfig zu wiederholen, lässt sich { $total } aus { count-word } Ziffern nur auf eine Art bilden.
no-other-digit = Keine andere Ziffer passt in den Käfig.
combinations = Ihre Ziffern sind verschieden. { $ways ->
    [1] Das ist die einzige Kombination
   *[other] Das sind alle Kombinationen
} aus { count-word } Ziffern für { $total }.
combinations-lacking = In { CASE($here, "acc") } passt keine { $digits }. Streiche jede Kombination damit.
combinations-unfit = In { CASE($here, "acc") } passt nur { $digits }. Streiche jede Kombination, die nichts davon hat.
in-no-combination = Keine davon enthält { $digits }.
in-every-combination = Jede mögliche Kombination enthält die { $digit }. Sie steht also an einem der markierten Plätze.
needed-one-place = Es gibt nur einen solchen Platz.
needed-seen = Ein Feld, das all diese Plätze sieht, ist keine { $digit }.
overlap = { CAPITAL(CASE($house, "in")) } { $count ->
    [1] passt
   *[other] passen
} { $digits } nur in { CASE($here, "acc") }, die zu dieser Summe zählen.
overlap-needs = Die Kombination muss also { $digits } enthalten. Streiche die anderen.
overlap-repeat = Die übrigen Felder der Summe wiederholen keine { $digits }.
conflict-square = Die Kombination aus { $digits } ließe keine Ziffer für { CASE($here, "acc") } übrig. Streiche sie.
conflict-other-cage = Daneben brauchen { $here } { $total } für ihren Käfig. Nur das hier passt zu ihren Kandidaten.
conflict-cage = Die Kombination aus { $digits } nähme jeder davon eine Ziffer weg. Streiche sie.
cage-needs-one = Jede Kombination, die zu ihren Kandidaten passt, enthält { $digits }.
square-needs-one = Und in { CASE($here, "dat") } muss { $digits } stehen.
killer-subset = Das sind { count-word } Ansprüche auf { $digits }, alle { CASE($house, "in") }, wo jede Ziffer nur einmal steht.
killer-subset-used = Zusammen brauchen sie diese Ziffern auf.

## Arrangements

others-at-least = { $count ->
    [1] Das andere Feld ist
   *[other] Die anderen Felder ergeben
} mindestens { $total }, also ist { $here } höchstens { $bound }.
others-at-most = { $count ->
    [1] Das andere Feld ist
   *[other] Die anderen Felder ergeben
} höchstens { $total }, also ist { $here } mindestens { $bound }.
balance-at-most = Mit den markierten Ziffern wird { $here } am größten. Es ist also höchstens { $bound }.
balance-at-least = Mit den markierten Ziffern wird { $here } am kleinsten. Es ist also mindestens { $bound }.
misfit = Mit der { $digit } in { CASE($here, "dat") } { $count ->
    [1] müsste das andere Feld { $total } sein, und das geht nicht
   *[other] müssten die anderen { $total } ergeben. Mit ihren übrigen Kandidaten geht das nicht
}.
misfit-twice = Mit der { $digit } in { CASE($here, "dat") } müsste auch das andere Feld { $digit } sein, und das geht nicht.
misfit-balance = Mit der { $digit } in { CASE($here, "dat") } ergeben keine Kandidaten der anderen diese Differenz.

## Cages in other steps

naked-caged = Der Käfig von { CASE($here, "dat") } enthält schon { $digits }.
forcing-cage = Der Käfig aus { CASE($here, "dat") } hat diese Summe.
forcing-rule-of-45 = Die 45er-Regel ergibt das für { CASE($here, "acc") }.
forcing-total-rules-out = Mit keinem gestrichelten Kandidaten geht das auf.
forcing-total-missed = Das geht jetzt nicht mehr auf: ein Widerspruch.
