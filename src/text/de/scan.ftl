scan-no-grid = In diesem Bild wurde kein Sudoku gefunden. Nimm eines, das das ganze Gitter groß und scharf zeigt.
scan-bad-corners = Diese Ecken rahmen kein Gitter ein. Setze je eine auf jede Ecke des Rätsels.
scan-unknown-format = Das ist kein JPEG-, PNG- oder WebP-Bild. Speichere es in einem dieser Formate und versuch es noch einmal.
scan-damaged = Dieses Bild ist beschädigt oder unvollständig.
scan-file-too-large = Diese Datei ist größer als { $limit } MB. Nimm eine kleinere Kopie.
scan-too-many-pixels = Dieses Bild hat zu viele Pixel. Nimm eine kleinere Kopie.
scan-unsure = Vergleiche diese Felder mit dem Bild: { $squares }.

scan-title = Rätsel scannen
scan-camera = Foto aufnehmen
scan-camera-detail = Von einer Seite, auch halb gelöst
scan-gallery = Bild auswählen
scan-gallery-detail = Ein Foto oder ein Screenshot
scan-paste = Bild einfügen
scan-nothing-to-paste = Kein kopiertes Bild war lesbar.
scan-private = Das Bild wird auf diesem Gerät gelesen und nicht gespeichert.
scan-waiting = Warten auf das Bild …
scan-reading = Bild wird gelesen …
scan-resume = Scan weiter prüfen
scan-kept = Dein Scan bleibt unter „{ own-puzzle }“.
scan-replace = Scan ersetzen
scan-replace-question = Du hast deinen letzten Scan noch nicht gespielt. Der neue ersetzt ihn samt allen Korrekturen.
scan-discard-question = Die gescannten Ziffern und deine Korrekturen gehen verloren.

check-title = Scan prüfen
check-piece = Zeile { $row }, Spalte { $column }, wie im Bild
check-ask-given = Ist das eine gedruckte { $digit }?
check-ask-own = Ist das eine { $digit } von dir?
check-ask-empty = Ist dieses Feld leer?
check-ask-notes = Stehen hier nur Notizen?
check-given = Eine gedruckte { $digit }
check-own = Eine { $digit } von dir
check-empty = Ein leeres Feld
check-notes = Nur Notizen
check-unsure = { $count ->
    [one] Ein Feld ist unsicher.
   *[other] { $count } Felder sind unsicher.
}
check-ready = Eindeutig lösbar, Stufe { $level }. Tippe auf ein Feld, um es mit dem Bild zu vergleichen.
check-clash = Die roten Ziffern kollidieren. Ändere falsch gelesene. Eigene Fehler dürfen bleiben.
check-solved = Dieses Rätsel ist gelöst, und jede Ziffer stimmt.
check-several = Mehrere Lösungen passen. Eine gedruckte Ziffer fehlt oder wurde für deine gehalten.
check-no-solution = Keine Lösung. Ziffern wurden falsch gelesen oder deine für gedruckte gehalten.
check-change = Ändern
check-make-own = Von mir
check-make-given = Gedruckt
check-yes = Ja
check-which = Welche Ziffer ist das?
check-which-notes = Jede Ziffer schaltet ihre Notiz ein oder aus.
check-play = Spielen
check-corners = Ecken verschieben
check-wrong-grid = Falsches Gitter? Ecken verschieben

corners-title = Gitter finden
corners-help = Zieh auf jede Ecke des Rätsels einen Ring.
corners-no-grid = Kein Sudoku gefunden. Falls eines da ist, zieh auf jede seiner Ecken einen Ring.
corners-picture = Dein Bild
corners-corner = Ecke { $number } von 4. Die Pfeiltasten verschieben sie.
corners-retake = Neues Foto
corners-another = Anderes Bild
corners-read = Gitter lesen
