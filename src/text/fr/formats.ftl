read-on-line = Ligne { $line } : { $cause }
read-whole = Désolé, { $cause }
read-no-puzzle = aucune grille n’a été trouvée. Une grille compte 81 cases, sur une ligne ou sur neuf, avec . ou 0 pour une case vide.
read-not-a-puzzle = ce n’est pas une grille de 81 cases.
read-unknown-form = cela ressemble à une grille, mais son format est inconnu. Écrivez-la en neuf lignes de neuf cases, avec . ou 0 pour une case vide.
read-not-text = c’est une image ou un autre fichier qui n’est pas du texte brut. Copiez la grille sous forme de texte, ou enregistrez-la dans un fichier texte UTF-8.
read-not-utf8 = ce texte n’est pas enregistré en UTF-8, et certains caractères sont illisibles. Enregistrez-le dans un fichier texte UTF-8, puis rouvrez-le.
read-export = c’est un export d’Ahop, pas un fichier de grilles. Ouvrez-le avec « { restore } », dans les réglages de l’application.
read-unknown-data = ce JSON ou XML ne contient aucune grille dans un format connu d’Ahop. Exportez la grille en texte brut depuis l’autre appli.
read-damaged-data = ce JSON ou XML est endommagé ou tronqué. Exportez-le ou copiez-le de nouveau.
read-variant = seules les grilles classiques 9×9 de la sauvegarde de cette appli peuvent être lues, et celle-ci n’en est pas une.
read-only-solution = il y a une solution, mais sa grille est absente ou dans un format inconnu.
read-cell-count = la grille a { $count ->
    [one] { $count } case
   *[other] { $count } cases
} au lieu de 81.
read-row-length = la ligne a { $count ->
    [one] { $count } case
   *[other] { $count } cases
} au lieu de 9.
read-row-count = la grille qui commence ici a { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
} au lieu de 9.
read-unexpected = « { $symbol } » n’est ni un chiffre ni une case vide. Écrivez . ou 0 pour une case vide.
read-several-digits = une case contient plusieurs chiffres.
read-unclear-edges = les lignes ou colonnes vides empêchent de situer la grille. Copiez seulement ses neuf lignes et colonnes, ou écrivez 0 dans chaque case vide.
read-rounded = un tableur a pris la grille pour un nombre et l’a arrondi. Mettez la colonne au format texte, puis ressaisissez la grille.
read-damaged-progress = les notes ou les chiffres enregistrés sont endommagés ou ne correspondent pas à la grille.
read-damaged-link = ce lien a été tronqué ou modifié. Copiez le message entier et collez-le dans Ahop, ou redemandez le lien.
read-newer-link = ce lien vient d’une version plus récente d’Ahop. Mettez l’appli à jour, puis rouvrez-le.
read-line-too-long = la ligne est trop longue. La limite est de { $limit } Ko.
read-file-too-large = le fichier est trop gros. La limite est de { $limit } Mo.
read-unreadable = les données n’ont pas pu être lues : { $reason }
read-clash = il y a deux { $digit } dans { $house }.
read-no-solution = la grille n’a pas de solution.
read-many-solutions = la grille a plusieurs solutions.
read-undecided = la grille n’a pas pu être vérifiée à temps.
read-lost-titles = Des titres sont omis : le fichier n’est pas en UTF-8.
