## Names

family-cages = Cages
family-innies = La règle des 45
technique-last-in-cage = Fin de cage
technique-rule-of-45 = Règle des 45
technique-one-combination = Combinaison unique
technique-rule-of-45-across-houses = Multiples de 45
technique-cage-combinations = Combinaisons
technique-cage-subset = Cage en groupe
technique-needed-digit = Chiffre obligé
technique-cage-overlap = Chevauchement
technique-two-innies = Deux innies/outies
technique-large-cage = Grande cage
technique-cage-arrangements = Dispositions
technique-many-innies = 3-4 innies/outies
technique-conflicting-combinations = Conflit de cages
technique-killer-pair = Paire killer
technique-killer-triple = Triplet killer
technique-innies-less-outies = Innies − outies

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] Une cage n’a plus qu’une case vide.
    [rule-of-45] Des cages couvrent une ligne, une colonne ou un bloc, à une case vide près.
    [one-combination] La somme d’une cage ne s’obtient que d’une façon.
    [rule-of-45-across-houses] Des cages couvrent plusieurs lignes, colonnes ou blocs, à une case vide près.
    [cage-combinations] Certains candidats d’une cage ne peuvent pas donner sa somme.
    [cage-subset] Une cage aux chiffres connus tient dans une ligne, une colonne ou un bloc.
    [needed-digit] Une cage ne peut pas faire sa somme sans un certain chiffre.
    [cage-overlap] Dans une ligne, une colonne ou un bloc, un chiffre ne va que dans une cage.
    [two-innies] La règle des 45 donne la somme de deux cases vides.
    [large-cage] Une grande cage n’a plus que peu de façons de faire sa somme.
    [cage-arrangements] Un chiffre convient à la somme d’une cage, mais pas dans l’une de ses cases.
    [many-innies] La règle des 45 donne la somme de trois ou quatre cases vides.
    [conflicting-combinations] Une combinaison ne laisserait rien à une cage ou une case voisine.
    [innies-less-outies] La règle des 45 donne l’écart entre quelques cases.
   *[other] Des cages d’une ligne, d’une colonne ou d’un bloc se disputent les mêmes chiffres.
} Voyez-vous où ?

## Where to look

where-rule-of-45 = Regardez { CASE($area, "the") } et additionnez les cages. Qu’est-ce qui reste, ou dépasse ?
where-cage-total = Regardez la cage { CASE($here, "of") }. Que lui faut-il pour faire sa somme ?
where-combinations = Regardez la cage { CASE($here, "of") }. Quels candidats peuvent vraiment faire sa somme ?
where-needed = Regardez la cage { CASE($here, "of") }. Quel chiffre est dans toutes ses combinaisons ?
where-overlap = Cherchez dans { $house } un chiffre qui ne va que dans la cage { CASE($here, "of") }.
where-conflict = Essayez chaque combinaison dans la cage { CASE($here, "of") }, et voyez ce qui reste à ses voisines.
where-killer-subset = Cherchez dans { $house } { count-word } cages ou cases qui exigent chacune l’un des { count-word } mêmes chiffres.

## Where a total comes from

cage-total = { $count ->
    [1] La cage { CASE($here, "of") } n’a pas d’autre case
   *[other] La cage { CASE($here, "of") } a pour somme { $total }
}.
cage-left = La somme de la cage, moins ses chiffres, laisse { $total } pour { CASE($here, "the") }.
houses-total = Regardez { CASE($area, "the") }. { $count ->
    [1] Chaque chiffre y figure une fois : la somme est donc { $total }
   *[other] Cela fait { count-word } séries complètes de chiffres, chacune de somme { $each }
}.
cages-fall-short = Les cages colorées remplissent toute cette zone, sauf { CASE($here, "the") }.
cages-stick-out = Les cages colorées remplissent cette zone, et n’en dépassent que par { CASE($here, "the") }.
cages-fall-short-and-stick-out = Les cages colorées épousent cette zone, sauf { CASE($here, "in") }. Ajoutez ce qui manque, ôtez ce qui dépasse.
cages-come-to = Les cages font { $total }.
so-total = Donc { CASE($here, "the") } font { $total } en tout.
so-sides-equal = Les cases vides qui manquent font donc autant que celles qui dépassent.
so-more-inside = Les cases vides qui manquent font donc { $total } de plus que celles qui dépassent.
so-more-outside = Les cases vides qui dépassent font donc { $total } de plus que celles qui manquent.

## Combinations

one-combination = Il n’y a qu’une façon de faire { $total } avec { count-word } chiffres différents.
one-combination-left = Sans répéter un chiffre de la cage, il n’y a qu’une façon de faire { $total } avec { count-word } chiffres.
no-other-digit = Aucun autre chiffre ne va dans la cage.
combinations = Leurs chiffres sont différents. Voici { $ways ->
    [1] la seule combinaison
   *[other] toutes les combinaisons
} de { count-word } chiffres pour { $total }.
combinations-lacking = Aucune { CASE($here, "of") } ne peut valoir { $digits } : barrez les combinaisons qui en ont.
combinations-unfit = { CAPITAL(CASE($here, "the")) } ne peut valoir que { $digits } : barrez les combinaisons qui n’en ont aucun.
in-no-combination = Aucune ne contient { $digits }.
in-every-combination = Toutes les combinaisons possibles ont un { $digit } : il est donc à l’une des places marquées.
needed-one-place = Il n’a qu’une place.
needed-seen = Une case qui voit toutes ces places ne peut valoir { $digit }.
overlap = Dans { $house }, { $digits } ne { $count ->
    [1] peut
   *[other] peuvent
} occuper que { CASE($here, "the") }, dans cette somme.
overlap-needs = La combinaison doit donc contenir { $digits }. Barrez les autres.
overlap-repeat = Les autres cases de la somme ne peuvent répéter { $digits }.
conflict-square = La combinaison de { $digits } ne laisserait aucun chiffre pour { CASE($here, "the") } : barrez-la.
conflict-other-cage = À côté, { CASE($here, "the") } doivent faire { $total } pour leur cage. Seul ceci convient à leurs candidats.
conflict-cage = La combinaison de { $digits } prendrait un chiffre à chacune d’elles : barrez-la.
cage-needs-one = Chaque combinaison qui convient à leurs candidats contient { $digits }.
square-needs-one = Et { CASE($here, "the") } doit valoir { $digits }.
killer-subset = Cela fait { count-word } demandes pour { $digits }, toutes dans { $house }, où chaque chiffre ne va qu’une fois.
killer-subset-used = À elles seules, elles épuisent ces chiffres.

## Arrangements

others-at-least = { $count ->
    [1] L’autre case vaut
   *[other] Les autres cases font
} au moins { $total } : { CASE($here, "the") } vaut donc au plus { $bound }.
others-at-most = { $count ->
    [1] L’autre case vaut
   *[other] Les autres cases font
} au plus { $total } : { CASE($here, "the") } vaut donc au moins { $bound }.
balance-at-most = Avec les chiffres marqués, { CASE($here, "the") } atteint son maximum : elle vaut au plus { $bound }.
balance-at-least = Avec les chiffres marqués, { CASE($here, "the") } atteint son minimum : elle vaut au moins { $bound }.
misfit = Avec un { $digit } { CASE($here, "in") }, { $count ->
    [1] l’autre case devrait valoir { $total }, ce qu’elle ne peut pas
   *[other] les autres devraient faire { $total }, ce que leurs candidats restants ne permettent pas
}.
misfit-twice = Avec un { $digit } { CASE($here, "in") }, l’autre case devrait aussi valoir { $digit }, ce qu’elle ne peut pas.
misfit-balance = Avec un { $digit } { CASE($here, "in") }, aucun candidat des autres ne donne cet écart.

## Cages in other steps

naked-caged = La cage { CASE($here, "of") } contient déjà { $digits }.
forcing-cage = La cage { CASE($here, "of") } a cette somme.
forcing-rule-of-45 = La règle des 45 donne ceci pour { CASE($here, "the") }.
forcing-total-rules-out = Aucun candidat en pointillé ne le permet.
forcing-total-missed = On ne peut plus l’obtenir, ce qui est impossible.
