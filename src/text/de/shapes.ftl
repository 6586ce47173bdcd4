## Names

name-region = { $case ->
    [in] in der
   *[nom] die
} { $number ->
    [1] Region oben links
    [2] Region oben Mitte
    [3] Region oben rechts
    [4] Region Mitte links
   *[5] Region im Zentrum
    [6] Region Mitte rechts
    [7] Region unten links
    [8] Region unten Mitte
    [9] Region unten rechts
}
name-region-short = { $case ->
    [in] in Region { $number }
   *[nom] Region { $number }
}
name-diagonal = { $case ->
    [in] in der
   *[nom] die
} { $number ->
    [1] Hauptdiagonale
   *[2] Gegendiagonale
}
name-window = { $case ->
    [in] im
   *[nom] das
} Fenster { $number ->
    [1] oben links
    [3] oben rechts
    [7] unten links
   *[9] unten rechts
}
name-window-short = { $case ->
    [in] in Fenster { $number }
   *[nom] Fenster { $number }
}
square-cage = Käfig { $number }, Größe { $count }
square-cage-total = { square-cage }, Summe { $total }

## Regions in place of boxes

read-box-with-regions = Region vorlesen
legend-in-box-with-regions = in der Region
sue-de-coq-spare-with-regions = Auch { COUNT($digits) ->
    [1] die { $digits } darf
   *[other] { $digits } dürfen
} sich in { CASE($here, "dat") } nicht wiederholen. Das zählt für die Linie wie für die Region.
sue-de-coq-twice-with-regions = Zähle { COUNT($digits) ->
    [1] die { $digits }
   *[other] { $digits }
} doppelt: einmal für die Linie und einmal für die Region.
sue-de-coq-used-with-regions = Die Ziffern der Linie entfallen im Rest der Linie, die der Region im Rest der Region.

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] Irgendwo passt eine Ziffer nur in ein Feld einer Linie oder Form. Findest du die Stelle?
    [locked-candidates] Eine Ziffer kann nur dort stehen, wo sich zwei Linien oder Formen überlappen. Findest du die Stelle?
    [single-digit] Linien oder Formen mit wenigen Plätzen für eine Ziffer hängen zusammen. Findest du die Stelle?
   *[other] { hint-named }
}
naked-seen = In { CASE($here, "acc") } passt keine { $digits }: Sie stehen schon in Sicht.
sees-all-with-shapes = Ein Feld, das { $count ->
    [1] es
    [2] beide
   *[other] alle
} sieht, ist keine { $digits }.
where-colouring-with-shapes = Beginne bei { CASE($here, "dat") } und folge den Feldpaaren, in denen ein Feld die { $digit } sein muss.
fish-fin-true-with-shapes = Steht die { $digit } in { $count ->
    [1] der
   *[other] einer
} Flosse, kann sie in deren Sicht nicht auch in { CASE($here, "dat") } stehen.
colour-trap-with-shapes = Ein Feld, das Markierungen beider Arten sieht, ist keine { $digit }.
chain-seen-with-shapes = Dann steht in { CASE($here, "dat") } keine { $digit }: Sie wäre doppelt.
loop-digit-with-shapes = Die { $digit } steht stets in { CASE($here, "dat") }. Sieht ein Feld { $count ->
    [2] beide
   *[other] alle
}, entfällt sie dort.

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] Eine Ziffer hat auf einer Diagonale nur wenige Plätze, und ein Feld sieht sie alle.
    [hidden-window] Die Fenster lassen neun verstreute Felder übrig, die auch jede Ziffer einmal enthalten.
   *[leftovers] Einige Linien und Regionen decken sich bis auf wenige Felder.
} Findest du die Stelle?
family-shapes = Formen
technique-crossover = Kreuzung
technique-hidden-window = Geheimes Fenster
technique-leftovers = Restfeldregel
where-hidden-window = Sieh dir { CASE($cells, "acc") } an, ein geheimes Fenster. Welche Ziffer steht schon da oder passt nur einmal?
where-leftovers = Sieh dir { CASE($lines, "acc") } an und die Regionen, die fast ganz dort liegen. Was bleibt übrig, was ragt heraus?
window-lines = Sieh dir { CASE($lines, "acc") } an. Jede Ziffer steht dort dreimal, zweimal davon in den beiden Fenstern.
window-lines-hidden = Sieh dir { CASE($lines, "acc") } an. Jede Ziffer steht dort dreimal, zweimal davon in jenen geheimen Fenstern.
window-left = So bleibt jede Ziffer einmal für { CASE($cells, "acc") }. Das ist ein geheimes Fenster.
window-one-place = Dieses geheime Fenster hat nur einen Platz für die { $digit }.
window-has = Dieses geheime Fenster hat schon seine { $digit }.
coloured-area = den farbigen Bereich
leftovers-compare = Vergleiche { CASE($lines, "acc") } und { CASE($regions, "acc") }. Gleich viele Linien und Regionen enthalten dieselben Ziffern.
leftovers-match = Sie decken sich bis auf { CASE($cells, "acc") }. Was übrig bleibt, hat also dieselben Ziffern wie das, was herausragt.
leftovers-lack = Eine Seite, { $cells }, kann keine { $digits } enthalten.
leftovers-other = Dann gilt das auch für die andere Seite.
