import-file = Ouvrir un fichier
import-file-detail = Une ou plusieurs grilles, gardées en collection
import-type = Saisir une grille
import-type-detail = D’un journal ou d’un livre
import-paste = Coller une grille ou un lien
import-paste-example = 81 cases, avec . ou 0 pour une case vide
import-paste-button = Coller
import-nothing-to-paste = Aucun texte copié n’a pu être lu. Collez-le plutôt dans le champ.
import-read = Lire
import-failed = Cette grille est injouable
import-solved = Cette grille est déjà pleine : il n’y a rien à jouer.
import-found = { $count ->
    [one] { $count } grille trouvée
   *[other] { $count } grilles trouvées
}
import-untitled = Grille { $number }
page-earlier = Page précédente
page-later = Page suivante
page-number = Page
editor-resume = Reprendre la saisie
editor-count = { $givens ->
    [one] { $givens } imprimé
   *[other] { $givens } imprimés
}, { $own } à moi
editor-help = Saisissez les chiffres imprimés ligne par ligne. Pour sauter des cases vides, touchez la prochaine qui a un chiffre.
editor-keep-going = Continuez. Touchez une case pour y aller. Pour un chiffre écrit par vous, maintenez sa touche.
editor-last-row = Continuez : il reste plusieurs solutions. Si c’était le dernier chiffre, il en manque un ou l’un est mal saisi.
editor-needs-givens = Continuez. Il manque encore des chiffres imprimés : désactivez « À moi » pour les saisir.
editor-no-solution = Aucune solution.
editor-suspects = { $count ->
    [one] Aucune solution. La case en pointillé est sans doute fausse : comparez-la à l’original.
   *[other] Aucune solution. Une des { $count } cases en pointillé est sans doute fausse : comparez-les à l’original.
}
editor-no-suspects = Aucune solution. Si des chiffres sont décalés, touchez le premier, puis Insérer ou Retirer.
editor-suspect = en pointillé, peut-être mal saisie ou mal lue
editor-ready = La grille a une seule solution, et son niveau est { $level }.
editor-ready-givens = Une solution, niveau { $level }. Ajoutez vos chiffres avec « À moi ».
editor-ready-own = Une solution, niveau { $level }. Ajoutez tous vos chiffres, justes ou faux.
editor-own = À moi
editor-own-written = { $square }, à moi
editor-blank = Blanc
editor-insert = Insérer
editor-inserted = Case insérée. Les chiffres suivants ont avancé.
editor-fell-off = Le dernier chiffre, { $digit }, est sorti.
editor-delete = Retirer
editor-deleted = Case retirée. Les chiffres suivants ont reculé.
editor-hint = Un indice
editor-clear = Vider
editor-cleared = La grille est vide.
clear-question = Tout ce que vous avez tapé ou tracé sera effacé.
editor-slipped = Aucune solution. La ligne { $row } semble décalée : Insérer s’il manque une case, sinon Retirer.
editor-at-end = C’était la dernière case. Touchez-en une pour la changer.
import-restore = Restaurer cet export
import-restore-question = C’est un export d’Ahop, avec des parties, des records et des réglages. Le restaurer complète vos données et garde le meilleur record.

## Drawing cages and regions

sketch-cages = Cages
sketch-regions = Régions
sketch-join = Relier
sketch-zero = Zéro
sketch-cage-help = Glissez sur les cases d’une cage, puis tapez sa somme.
sketch-total = Tapez la somme de cette cage.
sketch-no-total = La cage ligne { $row }, colonne { $column } n’a pas encore de somme.
sketch-impossible = La cage ligne { $row }, colonne { $column } ne peut pas totaliser { $total }.
sketch-grand-total = Les sommes font { $found }, et non { $expected }. Comparez-les à l’original.
sketch-cages-left = Cases sans cage : { $count }. Les sommes font déjà { $found } sur 405.
sketch-region-help = Glissez sur les neuf cases d’une région. Pour l’agrandir, partez de l’intérieur.
sketch-region-short = La région ligne { $row }, colonne { $column } a { $count } cases sur 9. Continuez depuis l’intérieur.
sketch-regions-done = Régions tracées : { $count } sur 9. La dernière se trace seule.
sketch-done = Toutes les cases sont placées. Pour taper les chiffres imprimés, désactivez « { $tool } ».
sketch-ready = Une seule solution, niveau { $level }.
sketch-no-solution = Pas de solution. Comparez les formes et les nombres à l’original.
sketch-too-large = Cela ferait plus de { $limit } cases.
sketch-joined = Cases reliées : { $count }.
sketch-totalled = Somme { $total }. Cases : { $count }.
sketch-erased = Effacé.
keys-sketch = Tracer des cages ou des régions, ou arrêter
keys-join = Choisir des cases, puis les relier
