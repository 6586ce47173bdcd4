# Each cause is a whole sentence after a colon, so it starts with a capital.
read-on-line = Textzeile { $line }: { $cause }
read-whole = Das geht leider nicht: { $cause }
read-no-puzzle = Kein Rätsel gefunden. Ein Rätsel hat 81 Felder, in einer oder in neun Zeilen, mit . oder 0 für Lücken.
read-not-a-puzzle = Das ist kein Rätsel mit 81 Feldern.
read-unknown-form = Das sieht wie ein Gitter aus, aber das Format ist unbekannt. Schreibe neun Zeilen zu je neun Feldern, mit . oder 0 für Lücken.
read-not-text = Das ist ein Bild oder eine andere Datei, die kein reiner Text ist. Kopiere das Rätsel als Text oder speichere es als UTF-8-Textdatei.
read-not-utf8 = Dieser Text ist nicht als UTF-8 gespeichert, daher sind manche Zeichen unlesbar. Speichere ihn als UTF-8-Textdatei und öffne ihn erneut.
read-export = Das ist ein Export aus Ahop, keine Rätseldatei. Öffne ihn in den Optionen der App mit „{ restore }“.
read-unknown-data = Dieses JSON oder XML enthält kein Rätsel in einem Format, das Ahop kennt. Exportiere das Rätsel aus der anderen App als reinen Text.
read-damaged-data = Dieses JSON oder XML ist beschädigt oder unvollständig. Exportiere oder kopiere es noch einmal.
read-variant = Aus der Sicherung dieser App liest Ahop nur klassische 9×9-Rätsel, und dieses ist keines.
read-only-solution = Es gibt eine Lösung, aber das Rätsel dazu fehlt oder hat ein unbekanntes Format.
read-cell-count = Das Rätsel hat { $count ->
    [1] 1 Feld
   *[other] { $count } Felder
} statt 81.
read-row-length = Die Zeile hat { $count ->
    [1] 1 Feld
   *[other] { $count } Felder
} statt 9.
read-row-count = Das Gitter, das hier beginnt, hat { $count ->
    [1] 1 Zeile
   *[other] { $count } Zeilen
} statt 9.
read-unexpected = „{ $symbol }“ ist weder Ziffer noch Lücke. Schreibe Lücken als . oder 0.
read-several-digits = In einem Feld steht mehr als eine Ziffer.
read-unclear-edges = Wegen der leeren Zeilen oder Spalten ist unklar, wo das Gitter liegt. Kopiere nur seine neun Zeilen und Spalten oder schreibe 0 für jede Lücke.
read-rounded = Eine Tabellenkalkulation hat das Rätsel für eine Zahl gehalten und Ziffern weggerundet. Formatiere die Spalte als Text und gib das Rätsel neu ein.
read-damaged-progress = Die gespeicherten Ziffern oder Notizen sind beschädigt oder passen nicht zum Rätsel.
read-damaged-link = Dieser Link wurde gekürzt oder verändert. Kopiere die ganze Nachricht und füge sie in Ahop ein, oder lass dir den Link noch einmal schicken.
read-newer-link = Dieser Link stammt aus einer neueren Ahop-Version. Aktualisiere die App und öffne ihn dann erneut.
read-line-too-long = Die Zeile ist zu lang. Die Grenze liegt bei { $limit } KB.
read-file-too-large = Die Datei ist zu groß. Die Grenze liegt bei { $limit } MB.
read-unreadable = Die Eingabe konnte nicht gelesen werden: { $reason }
read-clash = { CAPITAL($house) } enthält die { $digit } zweimal.
read-no-solution = Das Rätsel hat keine Lösung.
read-many-solutions = Das Rätsel hat mehr als eine Lösung.
read-undecided = Das Rätsel ließ sich nicht rechtzeitig prüfen.
read-lost-titles = Titel fehlen, da die Datei nicht als UTF-8 gespeichert ist.
