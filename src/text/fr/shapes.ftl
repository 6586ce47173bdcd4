## Names

name-region = { $case ->
    [of] de la
    [in] dans la
   *[plain] la
} région { $number ->
    [1] en haut à gauche
    [2] en haut au milieu
    [3] en haut à droite
    [4] au milieu à gauche
   *[5] centrale
    [6] au milieu à droite
    [7] en bas à gauche
    [8] en bas au milieu
    [9] en bas à droite
}
name-region-short = { $case ->
    [of] de la
    [in] dans la
   *[plain] la
} région { $number }
name-diagonal = { $case ->
    [of] de la
    [in] dans la
   *[plain] la
} diagonale { $number ->
    [1] descendante
   *[2] montante
}
name-window = { $case ->
    [of] de la
    [in] dans la
   *[plain] la
} fenêtre { $number ->
    [1] en haut à gauche
    [3] en haut à droite
    [7] en bas à gauche
   *[9] en bas à droite
}
name-window-short = { $case ->
    [of] de la
    [in] dans la
   *[plain] la
} fenêtre { $number }
square-cage = cage { $number }, taille { $count }
square-cage-total = { square-cage }, somme { $total }

## Regions in place of boxes

read-box-with-regions = Lire la région
legend-in-box-with-regions = région
sue-de-coq-spare-with-regions = Il reste { COUNT($digits) ->
    [1] le { $digits }
   *[other] { $digits }
}, que { CASE($here, "the") } ne peuvent pas répéter non plus. Cela compte pour la rangée comme pour la région.
sue-de-coq-twice-with-regions = Comptez deux fois { COUNT($digits) ->
    [1] le { $digits }
   *[other] { $digits }
} : une fois pour la rangée, une fois pour la région.
sue-de-coq-used-with-regions = Le reste de la rangée perd ses chiffres, et le reste de la région, les siens.

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] Quelque part, un chiffre n’a qu’une place dans une rangée ou une forme. Voyez-vous où ?
    [locked-candidates] Là où deux rangées ou formes se recouvrent, un chiffre ne peut pas aller ailleurs. Voyez-vous où ?
    [single-digit] Des rangées ou formes où un chiffre a peu de places sont liées entre elles. Voyez-vous où ?
   *[other] { hint-named }
}
naked-seen = Pas de { $digits } { CASE($here, "in") } : elle les voit déjà.
sees-all-with-shapes = Une case qui { $count ->
    [1] la voit
   *[other] les voit toutes
} ne peut valoir { $digits }.
where-colouring-with-shapes = Partez { CASE($here, "of") } et suivez les paires de cases dont l’une vaut { $digit }.
fish-fin-true-with-shapes = Si { $count ->
    [1] la
   *[other] une
} nageoire vaut { $digit }, alors { CASE($here, "the") }, qu’elle voit, ne { COUNT($here) ->
    [1] peut
   *[other] peuvent
} pas valoir { $digit }.
colour-trap-with-shapes = Une case qui voit chaque sorte de marque ne peut valoir { $digit }.
chain-seen-with-shapes = Alors pas de { $digit } { CASE($here, "in") } : il se répéterait.
loop-digit-with-shapes = Dans les deux cas, { CASE($here, "the") } vaut { $digit }. Pas de { $digit } dans une case qui les voit toutes.

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] Un chiffre a peu de places sur une diagonale, et une case les voit toutes.
    [hidden-window] Les fenêtres laissent neuf cases éparses qui ont aussi chaque chiffre une fois.
   *[leftovers] Des lignes et des régions coïncident à quelques cases près.
} Voyez-vous où ?
family-shapes = Formes
technique-crossover = Croisement
technique-hidden-window = Fenêtre cachée
technique-leftovers = Loi des restes
where-hidden-window = Regardez { CASE($cells, "the") }, une fenêtre cachée. Quel chiffre y est déjà, ou n’a qu’une place ?
where-leftovers = Regardez { CASE($lines, "the") } et les régions qui y tiennent presque. Que reste-t-il, et qu’est-ce qui dépasse ?
window-lines = Regardez { CASE($lines, "the") }. Chaque chiffre y figure trois fois, dont deux dans les deux fenêtres.
window-lines-hidden = Regardez { CASE($lines, "the") }. Chaque chiffre y figure trois fois, dont deux dans ces deux fenêtres cachées.
window-left = Il reste un exemplaire de chaque chiffre pour { CASE($cells, "the") }. C’est une fenêtre cachée.
window-one-place = Cette fenêtre cachée n’a qu’une place pour le { $digit }.
window-has = Cette fenêtre cachée a déjà son { $digit }.
coloured-area = la zone colorée
leftovers-compare = Comparez { CASE($lines, "the") } et { CASE($regions, "the") }. Autant de lignes que de régions : mêmes chiffres.
leftovers-match = Seules diffèrent { CASE($cells, "the") }. Le côté qui reste a donc les mêmes chiffres que celui qui dépasse.
leftovers-lack = Un côté, { CASE($cells, "the") }, ne peut contenir { $digits }.
leftovers-other = L’autre côté non plus.
