### Squares take three cases: "the" (cette case, la case ligne 3 colonne 5), "in" (dans cette case,
### en ligne 3 colonne 5) and "of" (de cette case). A named square is bare by default, so that other
### files can write "en" before it. A house has its article by default; it takes "of" and "in" too.

name-cell = { $case ->
    [the] la case ligne { $row } colonne { $column }
    [of] de la case ligne { $row } colonne { $column }
    [in] en ligne { $row } colonne { $column }
   *[plain] ligne { $row } colonne { $column }
}
name-cell-short = { $case ->
    [of] de L{ $row }C{ $column }
    [in] en L{ $row }C{ $column }
   *[plain] L{ $row }C{ $column }
}
name-cells = { $case ->
    [the] les cases{ " " }
    [of] des cases{ " " }
    [in] en{ " " }
   *[plain] { "" }
}{ $kind ->
    [column] colonne { $columns } lignes { $rows }
   *[row] ligne { $rows } colonnes { $columns }
}
name-lines = { $count ->
    [1] { $case ->
        [of] de la
        [in] en
       *[plain] la
    } { $kind ->
        [column] colonne
       *[row] ligne
    }
   *[other] { $case ->
        [of] des
        [in] en
       *[plain] les
    } { $kind ->
        [column] colonnes
       *[row] lignes
    }
} { $numbers }
name-box = { $case ->
    [of] du
    [in] dans le
   *[plain] le
} bloc { $number ->
    [1] en haut à gauche
    [2] en haut au milieu
    [3] en haut à droite
    [4] au milieu à gauche
   *[5] central
    [6] au milieu à droite
    [7] en bas à gauche
    [8] en bas au milieu
    [9] en bas à droite
}
name-box-short = { $case ->
    [of] du
    [in] dans le
   *[plain] le
} bloc { $number }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-numbers = { $others } et { $last }
list-comma = ,{ " " }
list-numbers-comma = ,{ " " }

count-word = { $count ->
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
   *[other] { $count }
}
these = { $case ->
    [in] dans{ " " }
    [of] de{ " " }
   *[the] { "" }
}{ $count ->
    [1] cette case
   *[other] ces { count-word } cases
}
one-of = { $case ->
    [in] dans{ " " }
    [of] de{ " " }
   *[the] { "" }
}{ $count ->
    [1] cette case
   *[other] l’une de ces { count-word } cases
}
# Only ever asked for in the "in" case.
shaded = { $case ->
    [the] { "" }
   *[in] dans{ " " }
}{ $count ->
    [1] la case surlignée
   *[other] les cases surlignées
}
crossed-out = les { count-word } candidats barrés
crossed-out-digit = { $count ->
    [1] le { $digit } barré
   *[other] les { count-word } { $digit } barrés
}
# Without the article, "Retirez 1 des cases" would be heard as "remove one of the squares".
removal = { COUNT($digits) ->
    [1] le
   *[other] les candidats
} { $digits } { CASE($cells, "of") }
removal-separator = , et{ " " }

legend-fits = possible
legend-is = vrai
legend-is-in-group = vrai, un par groupe
legend-is-not = faux
legend-supposed = supposé
legend-one-way = un cas
legend-other-way = l’autre
legend-another-way = autre cas
legend-at-least-one = au moins un vrai
legend-fin = nageoire
legend-pair = la paire
legend-extra = en plus
legend-in-line = rangée
legend-in-box = bloc
legend-ruled-out = exclu
legend-answer = la réponse

step-title = { $technique } sur le { $digit }
so-place = Le { $digit } va donc { CASE($here, "in") }.
so-remove = Retirez { $removed }.
sees-all = Une case qui partage ligne, colonne ou bloc avec { $count ->
    [1] elle
   *[other] chacune
} ne peut valoir { $digits }.
used-up = Aucune autre case { CASE($house, "of") } ne peut donc valoir { $digits }.

where-last-square = Regardez { $house }. Quel chiffre y manque encore ?
where-naked-single = Cherchez dans { $house } une case qui n’admet qu’un seul chiffre.
where-hidden-single = Cherchez dans { $house } un chiffre qui n’a qu’une seule place.
where-digit = Regardez où le { $digit } peut aller dans { $houses }.
where-naked = Cherchez dans { $house } { count-word } cases qui n’ont que { count-word } chiffres à elles { count-word }.
where-hidden = Cherchez dans { $house } { count-word } chiffres qui ne vont que dans { count-word } cases.
where-wing = Essayez de tête chaque candidat { CASE($here, "of") }, et observez l’effet { CASE($pincers, "in") }.
where-colouring = Partez { CASE($here, "of") } et suivez les lignes, colonnes et blocs où le { $digit } n’a que deux places.
where-rectangle = Regardez les candidats { $pair } { CASE($here, "in") }.
where-bug = Cherchez dans { $house } la seule case vide qui n’a pas deux candidats.
where-sue-de-coq = Regardez où { $line } croise { $block }, puis les cases de chacun qui partagent ces candidats.
where-chain = Supposez faux un candidat { CASE($here, "of") }, et suivez l’effet { CASE($path, "in") }.
where-forcing = Essayez de tête chaque candidat { CASE($here, "of") }, et observez l’effet { CASE($watched, "in") }.

last-square = Une seule case { CASE($house, "of") } est vide, et il ne manque que le { $digit }.
naked-blocked = Pas de { $digits } { CASE($here, "in") } : { $count ->
    [1] il
   *[other] chacun
} est déjà dans { $houses }.
naked-left = Il ne reste qu’un chiffre.
blockers-ringed = { $count ->
    [1] { $digit } entouré
   *[other] { count-word } { $digit } entourés
}
blockers-named = { $digit } { CASE($cells, "in") }
hidden-blocked = { $count ->
    [1] Le { $blockers } écarte
   *[other] Les { $blockers } écartent
} toutes les cases vides { CASE($house, "of") }, sauf une.
hidden-partly-blocked = { $count ->
    [1] Le { $blockers } écarte
   *[other] Les { $blockers } écartent
} une partie { CASE($house, "of") }.
hidden-left = Il faut une place pour le { $digit } dans { $house }, et il n’en reste qu’une.
removed-earlier = Un raisonnement précédent a déjà exclu { COUNT($digits) ->
    [1] le { $digits }
   *[other] { $digits }
} { CASE($here, "of") }.

fits-only = Dans { $houses }, le { $digit } ne peut occuper que { CASE($here, "the") }.
locked-within = Elles sont toutes { $count ->
    [2] deux dans
   *[other] dans
} { $cover }. Le { $digit } { CASE($cover, "of") } est donc dans l’une d’elles.
naked-subset = Dans { $house }, { CASE($here, "the") } n’admettent que { $digits }.
naked-subset-fills = Il faut { count-word } chiffres différents à ces { count-word } cases : à elles { count-word }, elles prennent donc { $digits }.
hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent occuper que { CASE($here, "the") }.
hidden-subset-fills = Il faut une case à chacun de ces { count-word } chiffres : ils occupent donc les { count-word }.
hidden-subset-full = Il ne reste de place dans ces cases pour aucun autre chiffre.
sue-de-coq = Regardez { CASE($here, "the") }, toutes dans { $line } ou { $block }. Il faut un chiffre à chacune.
sue-de-coq-arm = Étant toutes dans { $house }, { CASE($here, "the") } ne peuvent prendre { $digits } qu’une fois chacun.
sue-de-coq-spare = Il reste { COUNT($digits) ->
    [1] le { $digits }
   *[other] { $digits }
}, que { CASE($here, "the") } ne peuvent pas répéter non plus. Cela compte pour la rangée comme pour le bloc.
sue-de-coq-twice = Comptez deux fois { COUNT($digits) ->
    [1] le { $digits }
   *[other] { $digits }
} : une fois pour la rangée, une fois pour le bloc.
sue-de-coq-count = Ce sont tous leurs candidats : juste assez pour remplir { count-word } cases, donc tous doivent servir.
sue-de-coq-used = Le reste de la rangée perd les chiffres de la rangée, et le reste du bloc, ceux du bloc.

fish-one-way = Il faut un { $digit } à chacune de ces rangées, sans en aligner deux. Dans un premier cas, ils vont { CASE($here, "in") }.
fish-only-way = Il faut un { $digit } à chacune de ces rangées, sans conflit. Un seul cas est possible : ils vont { CASE($here, "in") }.
fish-other-way = Dans le seul autre cas, les { $digit } vont { CASE($here, "in") }.
fish-another-way = Autre cas : les { $digit } vont { CASE($here, "in") }. Il y en a d’autres, mais tous en mettent un par rangée transversale.
fish-any-way = { $ways ->
    [1] Ainsi
    [2] Dans les deux cas
   *[other] Dans tous les cas
}, { $cover } ont leurs { $digit } { CASE($base, "in") }.
fish-fins = Toutes sont dans { $cover }, sauf { CASE($here, "the") }, { $count ->
    [1] appelée nageoire
   *[other] appelées nageoires
}.
fish-fin-true = Si { $count ->
    [1] la
   *[other] une
} nageoire vaut { $digit }, alors { CASE($here, "the") }, dans le même bloc, ne { COUNT($here) ->
    [1] peut
   *[other] peuvent
} pas valoir { $digit }.
fish-fin-false = Supposons maintenant { $count ->
    [1] que la nageoire ne vaille pas
   *[other] qu’aucune nageoire ne vaille
} { $digit }. Il ne reste que { CASE($here, "the") }.
fish-again = Là encore, pas de { $digit } { CASE($here, "in") }.
fish-fin-or-not = Avec ou sans nageoire, le résultat est le même.
fish-no-way = Impossible alors de placer les { $digit } sans conflit : une nageoire vaut donc { $digit }.

wing-pivot = { CAPITAL(CASE($here, "the")) } n’admet que { $digits }. Appelons-la le pivot, et essayons chaque chiffre.
wing-case = Si le pivot vaut { $supposed }, { CASE($here, "the") } ne peut pas valoir { $supposed } aussi : elle vaut donc { $digit }.
wing-pivot-itself = Dernier cas : le pivot, { CASE($here, "the") }, vaut lui-même { $digit }.
wing-every-case = Dans tous les cas, { CASE($here, "the") } vaut { $digit }.

colour-first = Une seule vaut { $digit }, d’où des marques opposées.
colour-next = Elles aussi ont des marques opposées.
# These two are only ever asked for in the "in" case.
colour-filled = sur toutes les marques pleines
colour-hollow = sur toutes les marques creuses
colour-either = Il n’y a donc que deux cas : les { $digit } sont soit { CASE($first, "in") }, soit { CASE($second, "in") }.
colour-clash = Le second cas répéterait le { $digit } dans { $house }, { CASE($here, "in") }.
colour-wrong = Le second cas est donc faux.
colour-trap = Une case qui partage ligne, colonne ou bloc avec chaque sorte de marque ne peut valoir { $digit }.

rectangle = Regardez { CASE($here, "the") } : ce sont les coins d’un rectangle qui tient dans deux blocs.
rectangle-swaps = Si les coins n’avaient que { $pair }, les échanger donnerait une seconde solution. Or la grille n’en a qu’une.
rectangle-corner = Trois coins n’ont que { $pair } : il faut donc un autre chiffre { CASE($here, "in") }.
rectangle-digit = Le seul autre candidat des coins est le { $digit } : { CASE($here, "the") } vaut donc { $digit }.
rectangle-extras = { CAPITAL(CASE($here, "the")) } doit donc prendre un chiffre hors de la paire : { $digits }.
rectangle-subset = Ce coin et { CASE($here, "the") } font { count-word } cases qui n’ont que { $digits } à elles { count-word }.
rectangle-floor = { CAPITAL(CASE($here, "the")) } n’admettent que { $pair }.
rectangle-side = { CAPITAL(CASE($here, "the")) } vaut donc { $digit }.
rectangle-side-other = Si l’autre valait { $other }, les coins n’auraient que { $pair }.
rectangle-confined = Dans { $houses }, le { $digit } ne va que dans des coins du rectangle.
rectangle-diagonals = Il doit en occuper deux opposés.
rectangle-diagonal = Si { CASE($here, "the") } valaient { $digit }, les deux autres coins vaudraient { $other }.
rectangle-hidden = Si { CASE($here, "the") } valait { $other }, les deux coins alignés avec elle vaudraient { $digit }, et le coin opposé { $other }.
rectangle-forbidden = Les coins n’auraient alors que { $pair }, ce qui est impossible.
bug = Toutes les cases vides ont deux candidats, sauf { CASE($here, "the") }, qui en a trois.
bug-without = Sans le { $digit } de cette case, tout candidat de la grille figurerait exactement deux fois dans sa ligne, sa colonne et son bloc.
bug-impossible = Une telle grille a plusieurs solutions ou aucune. Or celle-ci en a exactement une.

chain-suppose = Supposons qu’il n’y ait pas de { $digit } { CASE($here, "in") }.
chain-same-cell = Valant { $cause }, { CASE($here, "the") } ne peut pas valoir aussi { $digit }.
chain-same-house = Alors pas de { $digit } { CASE($here, "in") } : { $house } a déjà le sien.
chain-seen = Alors pas de { $digit } { CASE($here, "in") } : il se répéterait en ligne, colonne ou bloc.
chain-in-cell = La case vaut donc { $digit }, son seul autre candidat.
chain-in-house = Le { $digit } { CASE($house, "of") } va alors { CASE($here, "in") } : il n’a plus d’autre place.
chain-in-set = Il ne reste que { $digits } pour { CASE($here, "the") }. Il leur faut les { count-word } : l’une d’elles vaut donc { $digit }.
chain-contradicts = C’est le contraire de notre hypothèse, qui était donc fausse.
chain-after-all = Finalement, { CASE($here, "the") } vaut bien { $digit }.
chain-ends = Donc, si le début de la chaîne ne vaut pas { $digit }, sa fin vaut { $digit }. Dans les deux cas, { CASE($here, "the") } vaut { $digit }.
chain-unlike-ends = Donc, si le début de la chaîne est faux, sa fin est vraie. Soit { $start } est vrai, soit { $end } l’est.
end-hollow = { $count ->
    [1] le
   *[other] un
} { $digit } creux
end-filled = { $count ->
    [1] le
   *[other] un
} { $digit } plein
end-named = le { $digit } { CASE($cells, "in") }
chain-both-remove = Dans les deux cas, un candidat en conflit avec les deux extrémités est faux.
remote-pair = Échangez partout { $pair } pour obtenir l’autre cas. Quoi qu’il arrive, { CASE($here, "the") } se partagent les deux chiffres.

loop-closes = Comme supposé : la boucle se ferme.
loop-two-ways = Une boucle n’offre que deux cas : celui que nous avons suivi, ou celui où tous les « vrai » et « faux » sont échangés.
loop-digit = Dans les deux cas, { CASE($here, "the") } vaut { $digit }. Pas de { $digit } dans une case qui partage ligne, colonne ou bloc avec chacune.
loop-cell = Dans les deux cas, { CASE($here, "the") } vaut { $digits }, et rien d’autre.
loop-set = Dans les deux cas, { CASE($here, "the") } perdent { $linked } et prennent tous leurs autres chiffres, y compris { COUNT($digits) ->
    [1] le { $digits }
   *[other] { $digits }
}.
loop-done = Voilà tout ce que la boucle exclut.

forcing-suppose = Supposons que { CASE($here, "the") } vaille { $digit }, et voyons ce qui en découle.
forcing-last-digit = Alors { CASE($here, "the") } vaut { $digit } : ses autres candidats sont exclus.
forcing-last-place = Le { $digit } { CASE($house, "of") } va alors { CASE($here, "in") } : ses autres places sont exclues.
forcing-no-digit = Plus aucun chiffre ne va { CASE($here, "in") }, ce qui est impossible.
forcing-no-place = Le { $digit } n’a plus de place dans { $house }, ce qui est impossible.
forcing-side-trial = À titre d’essai annexe, supposons aussi que { CASE($here, "the") } vaille { $digit }.
forcing-side-trial-fails = Cet essai annexe échoue donc. Annulons-le et continuons sans { $digit } { CASE($here, "in") }.
forcing-fails = Tout découlait de l’hypothèse d’un { $digit } { CASE($here, "in") } : elle était donc fausse.
