print-answers = Solutions
print-scan = Indices par scan
print-new = Imprimer de nouvelles grilles
print-new-detail = Un PDF à résoudre sur papier
print-game = Imprimer cette grille
print-collection = Imprimer ces grilles
print-listed = Les grilles que montre votre filtre, avec leurs numéros
print-limited = Grilles { $first } à { $last } seulement. Un PDF en contient jusqu’à { $limit }.
print-from = Du numéro
print-to = Au numéro
print-none-in-range = La liste n’a aucune grille entre ces numéros.
print-nothing = La liste n’a aucune grille à imprimer.
print-level = Niveau
print-pages = Pages
print-per-page = Par page
print-paper = Papier
print-progress = Avec mes chiffres et mes notes
print-with-answers = Solutions à la fin
print-codes = Chaque grille a un QR code. Scannez-le avec un téléphone pour l’ouvrir dans Ahop et obtenir des indices.
print-no-han = La police du PDF n’a presque aucun caractère chinois. Un titre auquel il en manque un n’est pas imprimé.
print-make = { $count ->
    [one] Créer le PDF
   *[other] Créer un PDF de { $count } grilles
}
print-saved = Le PDF est prêt.
print-failed = Impossible d’enregistrer le PDF.
