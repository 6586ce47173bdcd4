## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = cette grille a une règle qu’Ahop ne propose pas : { $rule ->
    [thermometer] thermomètres
    [arrow] flèches
    [difference] points blancs
    [ratio] points noirs
    [xv] indices X et V
    [renban] lignes renban
    [whispers] lignes de murmures
    [palindrome] palindromes
    [betweenline] lignes d’encadrement
    [antiknight] anti-cavalier
    [antiking] anti-roi
    [nonconsecutive] non consécutifs
    [disjointgroups] groupes disjoints
    [sandwichsum] sommes sandwich
    [littlekillersum] sommes little killer
    [odd] cases impaires
    [even] cases paires
    [quadruple] quadruplets
    [fogofwar] brouillard
    [givenpencilmarks] candidats imposés
    [cagelabel] indices de cage autres que des sommes
   *[other] « { $rule } »
}.
read-size = la grille fait { $size }×{ $size }. Ahop accepte les grilles de { $min }×{ $min } à { $max }×{ $max }.
read-drawings = cette grille comporte des lignes, des formes, du texte ou des couleurs. Ils peuvent indiquer une règle qu’Ahop ne propose pas.
read-regions = les régions ne partagent pas la grille à parts égales. Chacune doit avoir autant de cases qu’une ligne.
read-extra-region = une région supplémentaire n’a pas autant de cases qu’une ligne.
read-too-many-regions = cette grille a plus de régions supplémentaires qu’Ahop n’en accepte.
read-cages = deux cages ont une case en commun, ou une cage a plus de cases qu’il n’y a de chiffres.
read-cage-total = la cage qui commence ligne { $row }, colonne { $column } ne peut pas totaliser { $total }.
read-grand-total = les sommes font { $found } en tout, et non { $expected }. L’une d’elles est fausse.
read-short-link = un lien court ne contient pas la grille, et Ahop ne télécharge rien. Demandez le lien long, qui la contient en entier.
read-other-link = ce lien SudokuPad est dans un format qu’Ahop ne lit pas. Demandez le lien f-puzzles de la grille.
read-damaged-code = le code de cette grille a été tronqué ou modifié. Recopiez-le en entier.
read-code-too-large = ce lien ou ce code contient bien plus qu’une grille ; il n’a donc pas été ouvert.
