## Paragraphs that several lessons share

lesson-on-innies = Chaque ligne, colonne et bloc totalise 45. Quand une cage en déborde, ses cases du dedans sont dites intérieures, ou innies, et celles du dehors extérieures, ou outies.

## Killer: each line is a paragraph

lesson-last-in-cage =
    Une cage est un groupe de cases bordé de pointillés. Ses chiffres sont tous différents, et leur somme est inscrite dans son coin.
    Quand une seule case y est vide, retirez les autres chiffres de la somme. Le reste va dans cette case.
    Après chaque chiffre, regardez sa cage. Dans une cage de deux cases, un chiffre donne toujours l’autre.
lesson-rule-of-45 =
    Une ligne, une colonne ou un bloc contient 1 à 9, donc totalise 45. Si cages et chiffres en couvrent tout sauf une case, elle vaut 45 moins leurs sommes.
    Si les cages couvrent tout et qu’une case dépasse, elle vaut leurs sommes moins 45.
    Cherchez un bloc ou une ligne du bord dont les cages suivent presque exactement le contour.
lesson-one-combination =
    Certaines sommes ne s’obtiennent que d’une façon. 17 en deux cases, c’est 8 et 9. 6 en trois, c’est 1, 2 et 3. Aucun autre chiffre n’y va.
    Les petits chiffres sont les candidats : tout ce qui va encore dans chaque case. En retirer, c’est avancer.
    Commencez par les sommes très basses ou très hautes : 3, 4, 16 et 17 en deux cases ; 6, 7, 23 et 24 en trois.
lesson-rule-of-45-across-houses =
    Deux lignes, colonnes ou blocs totalisent 90, trois 135, et ainsi de suite. Si cages et chiffres les couvrent à une case près, la différence est le chiffre de cette case.
    Partez d’un bord, une ligne à la fois. Essayez ensuite des blocs voisins. Cherchez une frontière qu’une seule cage traverse.
lesson-cage-combinations =
    Listez les façons d’obtenir la somme d’une cage, et écartez celles qui exigent un chiffre impossible. Un candidat absent de toutes les autres peut être retiré.
    En partie, choisissez une case pour voir la liste au-dessus des touches. Commencez par les cages de deux : chaque candidat y a besoin de son partenaire.
lesson-cage-subset =
    Une cage réduite à une combinaison contient ces chiffres. Si ses cases vides sont dans une même ligne, colonne ou bloc, aucune autre case ne peut les y avoir.
    Dès qu’une cage n’a plus qu’une combinaison, voyez quelles lignes et quels blocs contiennent toutes ses cases vides.
lesson-needed-digit =
    8 en trois cases, c’est 1, 2, 5 ou 1, 3, 4 : la cage a donc un 1. Une case qui voit toutes les places de ce chiffre dans la cage ne peut pas l’avoir.
    Si la cage n’a qu’une place pour lui, il va là.
    Comparez les combinaisons d’une cage, et cherchez un chiffre présent dans toutes.
lesson-cage-overlap =
    Si toutes les places d’un chiffre dans une ligne, colonne ou bloc sont dans une cage, elle l’a là. Les combinaisons sans lui tombent, et ses autres cases le perdent.
    Prenez un chiffre qui a peu de places dans une ligne ou un bloc, et voyez si elles sont dans la même cage.
lesson-two-innies =
    { lesson-on-innies }
    Si la règle des 45 laisse deux de ces cases, vous connaissez leur somme. Traitez-les comme une cage cachée. Elles ne peuvent être égales que si elles ne se voient pas.
    Comptez comme pour la règle des 45, mais acceptez deux cases. Une somme très basse ou très haute en dit le plus.
lesson-large-cage =
    Une cage de cinq cases ou plus a aussi ses combinaisons. Il est souvent plus simple de penser à ce qui manque : à 42 en huit cases, il ne manque que le 3.
    Retirez la somme de 45, et cherchez quels chiffres font la différence. Voyez ensuite lesquels ne vont nulle part dans la cage.
lesson-cage-arrangements =
    Un chiffre peut figurer dans une combinaison sans aller dans une case, car les autres cases ne pourraient plus prendre les autres chiffres.
    Prenez une cage de trois ou quatre cases avec peu de candidats. Supposez un chiffre, et essayez de compléter la somme avec les autres cases.
lesson-many-innies =
    { lesson-on-innies }
    Trois ou quatre de ces cases font aussi une cage cachée. Si toutes se voient, elle a des combinaisons. Sinon un chiffre peut se répéter, mais la somme borne chaque case.
    Additionnez le minimum possible de ces cases, puis le maximum. Si l’un est proche de la somme, des candidats tombent.
lesson-conflicting-combinations =
    Une combinaison tombe si elle ne laisse rien à une case ou à une cage qu’elle voit. Près d’un 5 en deux cases, soit 1, 4 ou 2, 3, une cage ne peut avoir à la fois 1 et 2.
    Regardez les petites cages d’une ligne ou d’un bloc qui veulent les mêmes chiffres, et testez chaque combinaison contre sa voisine.
lesson-killer-pair =
    Deux cages d’une ligne, colonne ou bloc exigent chacune l’un des deux mêmes chiffres. À elles deux, elles prennent les deux : aucune autre case ne peut les y avoir.
    Une case qui n’a que ces deux candidats peut remplacer une cage.
    Guettez les sommes qui prennent toujours l’un de deux chiffres : 5 en deux cases a un 1 ou un 2, et 6 aussi.
lesson-killer-triple =
    Trois cages ou cases d’une ligne, colonne ou bloc exigent chacune l’un des trois mêmes chiffres. Elles prennent les trois : aucune autre case ne peut les y avoir.
    Comptez qui exige un grand chiffre, 7, 8 ou 9, ou un petit, 1, 2 ou 3. Trois dans une ligne ou un bloc suffisent.
lesson-innies-less-outies =
    { lesson-on-innies }
    S’il y a des deux, la règle des 45 donne leur différence. Si l’intérieure vaut 6 de plus que l’extérieure, elle vaut au moins 7, et l’autre au plus 3.
    Cherchez une ligne ou un bloc où une cage entre d’une case et une autre sort d’une case. Une grande différence en dit le plus.

## Diagonals, windows and regions

lesson-crossover =
    Chaque diagonale a besoin de tous les chiffres. Si l’un n’y a plus que deux ou trois places, une case qui les voit toutes ne peut le contenir.
    Prenez deux de ces places et suivez la ligne de l’une jusqu’à la colonne de l’autre. Regardez aussi où elles croisent l’autre diagonale.
lesson-hidden-window =
    Les lignes 2 à 4 ont chaque chiffre trois fois, dont deux dans leurs fenêtres. Les neuf cases restantes ont donc chaque chiffre une fois : une fenêtre cachée.
    Les lignes 6 à 8 en laissent une aussi, comme les mêmes colonnes. La cinquième est là où les lignes 1, 5 et 9 croisent les colonnes 1, 5 et 9.
    Lisez-les comme un bloc. Un chiffre déjà présent ne s’y répète pas, et celui qui n’a qu’une place y va.
lesson-leftovers =
    Trois lignes ont les mêmes chiffres que trois régions. Si elles coïncident presque, les cases non couvertes ont les mêmes chiffres que celles qui dépassent.
    Un chiffre impossible d’un côté quitte donc aussi l’autre. Cela vaut pour tout nombre de lignes ou de colonnes.
    Partez d’un bord, une ligne à la fois. Cherchez une coupe droite que les régions ne franchissent que de quelques cases.
