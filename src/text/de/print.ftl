print-answers = Lösungen
print-scan = Für Tipps scannen
print-new = Neue Rätsel drucken
print-new-detail = Ein PDF zum Lösen auf Papier
print-game = Dieses Rätsel drucken
print-collection = Diese Rätsel drucken
print-listed = Die Rätsel, die dein Filter zeigt, mit ihren Nummern
print-limited = Nur die Rätsel { $first } bis { $last }. Ein PDF fasst bis zu { $limit }.
print-from = Von Nummer
print-to = Bis Nummer
print-none-in-range = Zwischen diesen Nummern enthält die Liste kein Rätsel.
print-nothing = Die Liste enthält kein Rätsel zum Drucken.
print-level = Stufe
print-pages = Seiten
print-per-page = Rätsel pro Seite
print-paper = Papier
print-progress = Mit meinen Ziffern und Notizen
print-with-answers = Lösungen am Ende
print-codes = Jedes Rätsel hat einen QR-Code. Scanne ihn mit dem Handy, um das Rätsel in Ahop zu öffnen und Tipps zu bekommen.
print-no-han = Der Schrift im PDF fehlen die meisten chinesischen Zeichen. Ein Titel, der ein fehlendes braucht, wird nicht gedruckt.
print-make = { $count ->
    [one] PDF erstellen
   *[other] PDF mit { $count } Rätseln erstellen
}
print-saved = Das PDF ist fertig.
print-failed = Das PDF konnte nicht gespeichert werden.
