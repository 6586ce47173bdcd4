scan-no-grid = Aucun sudoku trouvé dans cette image. Essayez-en une où la grille est entière, grande et nette.
scan-bad-corners = Ces coins n’encadrent pas une grille. Placez-en un sur chaque coin du sudoku.
scan-unknown-format = Ce n’est pas une image JPEG, PNG ou WebP. Enregistrez-la dans un de ces formats et réessayez.
scan-damaged = Cette image est endommagée ou incomplète.
scan-file-too-large = Ce fichier dépasse { $limit } Mo. Essayez une copie plus petite.
scan-too-many-pixels = Cette image a trop de pixels. Essayez une copie plus petite.
scan-unsure = Comparez ces cases à l’image : { $squares }.

scan-title = Scanner une grille
scan-camera = Prendre une photo
scan-camera-detail = D’une page, même à moitié remplie
scan-gallery = Choisir une image
scan-gallery-detail = Une photo ou une capture d’écran
scan-paste = Coller une image
scan-nothing-to-paste = Aucune image copiée n’a pu être lue.
scan-private = L’image est lue sur cet appareil et n’est pas conservée.
scan-waiting = En attente de l’image…
scan-reading = Lecture de l’image…
scan-resume = Reprendre le scan
scan-kept = Votre scan est gardé dans « { own-puzzle } ».
scan-replace = Remplacer le scan
scan-replace-question = Vous n’avez pas encore joué votre dernier scan. Le nouveau le remplacera, et toute correction sera perdue.
scan-discard-question = Les chiffres scannés et vos corrections seront perdus.

check-title = Vérifier le scan
check-piece = Ligne { $row }, colonne { $column }, comme sur l’image
check-ask-given = Est-ce un { $digit } imprimé ?
check-ask-own = Est-ce un { $digit } écrit par vous ?
check-ask-empty = Cette case est-elle vide ?
check-ask-notes = Cette case n’a-t-elle que des notes ?
check-given = Un { $digit } imprimé
check-own = Un { $digit } écrit par vous
check-empty = Une case vide
check-notes = Notes seules
check-unsure = { $count ->
    [one] Une case est incertaine.
   *[other] { $count } cases sont incertaines.
}
check-ready = Une solution, niveau { $level }. Touchez une case pour la comparer à l’image.
check-clash = Les chiffres rouges sont en conflit. Changez ceux mal lus. Vos erreurs peuvent rester.
check-solved = Cette grille est résolue, et tous les chiffres sont justes.
check-several = Plusieurs solutions. Un chiffre imprimé manque ou a été pris pour un des vôtres.
check-no-solution = Aucune solution. Des chiffres ont été mal lus, ou les vôtres ont été pris pour des chiffres imprimés.
check-change = Changer
check-make-own = À moi
check-make-given = Imprimé
check-yes = Oui
check-which = Quel est ce chiffre ?
check-which-notes = Chaque chiffre ajoute ou retire sa note.
check-play = Jouer
check-corners = Déplacer les coins
check-wrong-grid = Mal cadrée ? Déplacer les coins

corners-title = Cadrer la grille
corners-help = Faites glisser un cercle sur chaque coin de la grille.
corners-no-grid = Aucun sudoku trouvé. S’il y en a un, faites glisser un cercle sur chacun de ses coins.
corners-picture = Votre image
corners-corner = Coin { $number } sur 4. Les touches fléchées le déplacent.
corners-retake = Autre photo
corners-another = Autre image
corners-read = Lire la grille
