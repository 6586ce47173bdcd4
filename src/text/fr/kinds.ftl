## Kinds

kinds = Type de grille
kind-classic = Classique
kind-killer = Killer
kind-jigsaw = Irrégulier
kind-diagonal = Diagonale
kind-windoku = Windoku
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = Sommes des cages et règle des 45
killer-normal-summary = Combinaisons des cages
killer-medium-summary = Chiffres obligés d’une cage
killer-hard-summary = Grandes cages et sommes plus longues
killer-expert-summary = Une cage contre une autre
killer-evil-summary = Motifs et chaînes

## Their rules

rules = Règles
rules-read = Compris
rule-boxes = Chaque ligne, colonne et bloc contient une fois chacun des chiffres de 1 à { $size }.
rule-regions = Chaque ligne, colonne et région contient une fois chacun des chiffres de 1 à { $size }. Une région est une forme bordée d’un trait épais.
rule-diagonals = { $count ->
    [one] La diagonale marquée les contient aussi une fois chacun.
   *[other] Les deux grandes diagonales les contiennent aussi une fois chacun.
}
rule-windows = Chaque fenêtre grisée les contient aussi une fois chacun.
rule-cages = Une cage est un groupe de cases bordé de pointillés. Aucun chiffre ne s’y répète.
rule-totals = La somme des chiffres d’une cage est le petit nombre inscrit dans son coin.
rule-house-total = Bon à savoir : chaque ligne et chaque colonne totalise { $total }.

## A Killer's sums

show-sums = Afficher les sommes des cages
show-sums-detail = Dans un Killer : les combinaisons de la cage choisie et la somme des cases choisies
sums = Sommes
colours = Couleurs
sums-in = en { $count }
sums-left = Façons de faire { $total } dans { $count ->
    [one] la dernière case de la cage
   *[other] les { $count } cases vides de la cage
}
sums-strike = Barrer { $digits }
sums-selected = Ces { $count } cases totalisent { $total }.
said-struck = { $digits } barrée
said-unstruck = { $digits } rétablie
clash-repeat = Cette cage répète le { $digit }.
clash-total = Cette cage totalise { $sum }, pas { $total }.
clash-out-of-reach = Avec ces chiffres, la cage ne peut pas totaliser { $total }.
