app-name = Sudoku
app-title = Ahop Sudoku
app-description = Sudoku mit ehrlichen Stufen und Tipps, aus denen du lernst
load-failed = Ahop konnte nicht geladen werden. Prüfe deine Verbindung.
load-again = Erneut versuchen
tab-play = Spielen
tab-learn = Lernen
tab-records = Rekorde
tab-settings = Optionen
back = Zurück
next = Weiter
close = Schließen
cancel = Abbrechen
play = Spielen
carry-on = Fortsetzen
share = Teilen
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] weniger als 1 Sekunde
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    }
   *[other] { $minutes } Min. { $seconds } Sek.
}
waiting = Einen Moment …
search-failed = Das hat nicht geklappt. Bitte versuch es noch einmal.
shared-copied = Kopiert und bereit zum Einfügen.
shared-failed = Weder Teilen noch Kopieren hat geklappt.
file-unreadable = Die Datei konnte nicht gelesen werden.

today-title = Tagesrätsel · { $date }
today-headline = Normal, für alle gleich
today-result = Ergebnis
next-board = { $hours ->
    [0] Nächstes in { $minutes } Min.
   *[other] Nächstes in { $hours } Std. { $minutes } Min.
}
streak = { $days ->
    [0] Noch keine Serie
    [one] Serie: 1 Tag
   *[other] Serie: { $days } Tage
}
streak-at-risk = Löse das Rätsel von gestern, um deine { $days ->
    [one] Serie
   *[other] { $days }-Tage-Serie
} zu halten
continue = Fortsetzen
record-is = Bestzeit { $time }
record-none = Noch keine Bestzeit
evil-kind = Teuflisch mit
evil-any = Allem
evil-patterns = Mustern
evil-chains = Ketten
welcome = Neu hier?
welcome-skip = Nein danke
welcome-tour = Zur Einführung
own-puzzle = Eigenes Rätsel
own-puzzle-detail = Scannen, eingeben, öffnen; deine Sammlungen

unfinished = Offene Spiele
unfinished-count = Alle offenen Spiele ({ $count })
unfinished-detail = { $time } gespielt · begonnen am { $date }, { $clock }
replace-question = Auf dieser Stufe hast du noch ein offenes Spiel (Spielzeit { $time }). Ein neues Rätsel ersetzt es.
replace = Neues Rätsel
discard = Verwerfen
discard-game = { $game } verwerfen
discard-question = „{ $game }“ (Spielzeit { $time }) samt Notizen verwerfen?
discarded = „{ $game }“ verworfen.
discarded-games = Verworfen: zum Weiterspielen antippen
origin-daily = Tagesrätsel · { $date }
origin-import = { $level } · eigenes
origin-practice = { $level } · Training
origin-replay = { $level } · wiederholt
solved-before = Das hast du schon in { $time } gelöst. Dies ist eine Wiederholung.

pause = Pause
unpause = Pause beenden
paused = Pausiert
menu = Mehr
needs = Nötig:
needs-title = Was dieses Rätsel braucht
needs-help = Wer immer den leichtesten Schritt geht, löst es mit diesen Techniken. Wähle eine, um ihre Lektion zu öffnen.
# Each is wider than a tool, so it has a soft hyphen.
undo = Rück{ "\u00AD" }gängig
redo = Wieder{ "\u00AD" }holen
erase = Radieren
notes = Notizen
auto = Auto
hint = Tipp
centre-marks = Mitte
colour = { $colour ->
    [green] grün
    [orange] orange
    [purple] lila
   *[teal] türkis
}
fill-notes = Alle Kandidaten notieren
check = Auf Fehler prüfen
full-with-clash = Das Gitter ist voll, aber die roten Ziffern kollidieren.
digit-in-hand = Du hältst die { $digit }. Tippe auf Felder, um sie einzutragen.
note-in-hand = Du hältst die { $digit }. Tippe auf Felder, um sie zu notieren.
put-down = Ablegen
marking-wrong = Fehler werden markiert. Ab der nächsten Ziffer spielst du mit Hilfe.
turn-off = Aus
marked-wrong = Ein Fehler ist markiert, du spielst jetzt also mit Hilfe.
bookmark-set = Lesezeichen hier setzen
bookmark-return = Zurück zum Lesezeichen
bookmark-done = Lesezeichen gesetzt. Du findest es unter „Mehr“.
restart = Neu starten
restart-question = Das löscht deine Ziffern und Notizen. „Rückgängig“ holt sie zurück, und die Uhr läuft weiter.
share-puzzle = Rätsel teilen
share-position = Diese Stellung teilen

board = Sudoku-Gitter
square = Zeile { $row }, Spalte { $column }, { $content }
square-empty = leer
square-given = vorgegeben
square-clashes = Konflikt
square-wrong = falsch
square-notes = Notizen { $digits }
square-centre = Mittelnotizen { $digits }
square-in-hint = hervorgehoben
pad = Ziffern
pad-key = { $count ->
    [0] { $digit }, alle gesetzt
   *[other] { $digit }, noch { $count } übrig
}
read-row = Zeile vorlesen
read-column = Spalte vorlesen
read-box = Block vorlesen
read-nothing = Wähle zuerst ein Feld.
said-undone = Rückgängig gemacht
said-redone = Wiederholt
said-noted = Notiz { $digit } hinzugefügt
said-unnoted = Notiz { $digit } entfernt
said-uncoloured = Farbe entfernt
said-squares = { $count ->
    [one] 1 Feld geändert
   *[other] { $count } Felder geändert
}
said-clash = Konflikt mit { $cell }

solved = Gelöst
solved-in = Gelöst in { $time }
next-puzzle = Nächstes Rätsel
record-first = Dein erster Rekord auf dieser Stufe
record-new = Neuer Rekord, { $time } schneller
usual-faster = { $time } schneller als sonst
usual-same = Genau deine übliche Zeit
usual-slower = { $time } langsamer als sonst
record-assisted = Mit Hilfe, daher kein Rekord
record-replay = Wiederholt: Nur deine erste Zeit zählt
assisted = Mit Hilfe
daily-late = Nachgeholt
daily-shared = Ahop Sudoku, { $date }: gelöst in { $time }

export = Alles exportieren
export-detail = Spiele, Rekorde und Fortschritt in einer Datei
export-saved = Exportiert.
export-partial = Exportiert, aber der Speicher macht Probleme. Ältere Spiele könnten in der Datei fehlen.
export-failed = Der Export konnte nicht gespeichert werden.
restore = Aus Datei wiederherstellen
restore-detail = Ergänzt deine Daten und behält den besseren Rekord
restore-done = { $games ->
    [0] Wiederhergestellt. Alle Spiele daraus waren schon da.
    [one] Wiederhergestellt. Ein Spiel kam hinzu.
   *[other] Wiederhergestellt. { $games } Spiele kamen hinzu.
}
restore-partial = { $games ->
    [0] Es kam kein Spiel hinzu.
    [one] Wiederhergestellt. Ein Spiel kam hinzu.
   *[other] Wiederhergestellt. { $games } Spiele kamen hinzu.
} { $left_out ->
    [one] Ein Eintrag konnte nicht stimmen und wurde ausgelassen.
   *[other] { $left_out } Einträge konnten nicht stimmen und wurden ausgelassen.
}
restore-not-an-export = Diese Datei ist kein Export aus Ahop. Nichts wurde geändert.
restore-newer = Dieser Export stammt aus einer neueren Ahop-Version. Aktualisiere zuerst die App. Nichts wurde geändert.
restore-damaged = Dieser Export ist beschädigt. Nichts wurde geändert.
restore-too-large = Diese Datei ist zu groß für einen Export. Nichts wurde geändert.
restore-not-saved = Der Export konnte auf diesem Gerät nicht gespeichert werden. Schaffe Platz und versuch es noch einmal.
storage-full = Der Speicher ist voll, deine Züge werden nicht gespeichert. Du kannst weiterspielen; schaffe Platz, bevor du die App schließt.
storage-refused = Dieses Gerät lässt Ahop nicht speichern. Du kannst weiterspielen, aber neue Züge gehen beim Schließen der App verloren.
storage-set-aside = Ein beschädigter Spielstand wurde beiseitegelegt. Falls es eine intakte Kopie gab, wird die letzte verwendet.
storage-newer = Einige Spielstände stammen aus einer neueren Ahop-Version und bleiben unberührt. Aktualisiere die App, um sie zu nutzen.
saving-again = Das Speichern klappt wieder.
game-ended-elsewhere = Dieses Spiel wurde in einem anderen Fenster beendet oder verworfen.
game-forked = Dieses Spiel wurde auch in einem anderen Fenster gespielt. Beide Stände bleiben erhalten.
