hint-warning-title = Mit Hilfe kein Rekord
hint-warning = Ein Tipp oder eine Prüfung gilt als Hilfe: Das Spiel zählt für deine Statistik, bringt aber keinen Rekord.
hint-warning-accept = Weiter
not-now = Später
hint-named = { $idea ->
    [naked-single] Es gibt ein Feld, in das nur eine Ziffer passt.
    [hidden-single] Irgendwo passt eine Ziffer nur in ein Feld einer Zeile, einer Spalte oder eines Blocks.
    [locked-candidates] Eine Ziffer kann nur dort stehen, wo ein Block eine Zeile oder Spalte kreuzt.
    [subsets] Ein paar Felder und ebenso viele Ziffern gehören zusammen.
    [fish] Die Plätze einer Ziffer liegen über mehrere Zeilen und Spalten auf gleicher Linie.
    [wings] Ein paar Felder mit wenigen Kandidaten schließen in jedem Fall eine Ziffer aus.
    [single-digit] Zeilen, Spalten oder Blöcke mit wenigen Plätzen für eine Ziffer hängen zusammen.
    [chains] Eine Kette aus „wenn nicht dies, dann das“ führt weiter.
    [uniqueness] Manche Kandidaten würden dem Rätsel zwei Lösungen geben.
    [almost-locked-sets] Gruppen von Feldern, die kaum eine Ziffer übrig haben, schränken einander ein.
   *[other] Ein Kandidat führt, im Kopf ausprobiert, zu einem Regelbruch.
} Findest du die Stelle?
hint-repeated = Diesen Schritt kennst du schon, aber die Notizen, die er ausschließt, stehen noch im Gitter.
hint-hidden = Deine Ziffern stimmen, aber einige verdecken dieses Muster. Die Zeichnung lässt sie deshalb weg.
hint-where = Zeig wo
hint-why = Zeig warum
hint-not-your-notes = Kandidaten des Tipps, nicht deine Notizen
hint-skip = Zum Ende springen
hint-remove = Notizen anpassen
hint-pencil = Übrige notieren
hint-write = Du bist dran: Trag die { $digit } ein.
hint-strike = Entferne die durchgestrichenen Notizen.
hint-ruled-out = Durchgestrichenes passt nicht.
hint-learn = Lektion
got-it = Okay
show-me = Zeigen
check-clean-title = Keine Fehler
check-clean = Bisher stimmt jede Ziffer.
mistake-title = Eine Ziffer ist falsch
mistake = So lässt sich das Rätsel nicht zu Ende lösen. Findest du den Fehler?
mistake-first = Der erste falsche Zug
mistake-shown = Bei { $time } kam die { $digit } in { $cell }.
mistake-imported = Die { $digit } in { $cell } war von Anfang an da und ist falsch.
mistake-count = { $count ->
    [one] Nur sie ist falsch.
   *[other] Insgesamt sind { $count } falsch.
}
mistake-cost = { $count ->
    [0] Zurückgehen kostet keine richtige Ziffer.
    [one] Zurückgehen kostet eine richtige Ziffer.
   *[other] Zurückgehen kostet { $count } richtige Ziffern.
}
mistake-go-back = Dorthin zurück
mistake-remove = Fehler entfernen
erased-title = Eine Notiz fehlt
erased = Du hast einen Kandidaten entfernt, der noch möglich ist.
erased-shown = Sieh dir { $cell } noch einmal an: Dort hast du eine Notiz entfernt, die noch möglich ist.

weak-spots = Deine Schwachstellen
weak-spots-next = Die nächste kommt am { $date } wieder
weak-spots-in-minutes = Die nächste kommt in { $minutes } Min. wieder
weak-spots-in-hours = Die nächste kommt in { $hours } Std. wieder
weak-spots-due = { $count ->
    [one] Eine Stellung wartet
   *[other] { $count } Stellungen warten
}
weak-spots-done = Gerade ist keine Schwachstelle fällig.
weak-spot-missed = Diese kommt bald wieder
known = Nur was ich kann
known-help = Was du gelernt hast, ist schon angehakt. Ändere die Auswahl, wie du magst: Das Rätsel wird nichts anderes brauchen.
known-seen = Das erkennst du in deinen Spielen
known-always = Immer dabei
known-play = Rätsel erstellen
known-easier = Kein Rätsel mit „{ $missing }“ gefunden. Dieses braucht: { $hardest }.
spotting-time = Du erkennst das in etwa { $time }
lesson-idea = Die Idee
lesson-page-example = Beispiel
lesson-page-try = Üben
lesson-puzzle = Im Spiel anwenden
lesson-find = Gesucht: { $technique }
lesson-ask-place = Gesucht: { $technique }. Tippe auf das Feld, dann auf die Ziffer, die hineingehört.
lesson-ask-strike = Gesucht: { $technique }. Tippe auf ein Feld, dann auf einen Kandidaten, der dort dadurch entfällt.
lesson-held = Die { $digit } ist gewählt. Tippe auf ihr Feld, oder zum Abwählen wieder auf { $digit }.
lesson-by-candidates = Frühere Schritte haben Kandidaten ausgeschlossen. Halte dich an die kleinen Ziffern: Nur sie passen noch ins jeweilige Feld.
wrong-filled = Dieses Feld ist schon gefüllt. Tippe auf ein leeres.
wrong-no-candidate = In { $cell } gibt es keinen Kandidaten { $digit }. Wähle einen, der angezeigt wird.
wrong-clash = Die { $digit } würde mit der { $digit } in { $other } kollidieren. Schau noch mal.
wrong-several-fit = Nein: Zeile, Spalte und Block erlauben noch { $digits }. Suche ein Feld, in das nur eine Ziffer passt.
wrong-not-naked = { $digit } stimmt, ist aber kein Nackter Einer: Zeile, Spalte und Block erlauben { $digits }.
wrong-other-places = Die { $digit } passt in Zeile, Spalte und Block dieses Feldes jeweils noch woanders hin. Schau noch mal.
wrong-digit = Nichts erzwingt die { $digit } in { $cell }, und sie ist dort nicht die Lösung. Schau noch mal.
wrong-technique = Ja, in { $cell } steht die { $digit }, aber das zeigt eine andere Technik. Gesucht: { $technique }.
wrong-struck-answer = Nichts kann die { $digit } in { $cell } ausschließen: Sie ist dort die Lösung. Schau noch mal.
wrong-not-removed = { $id ->
    [pointing] In keinem anderen Block liegen alle Plätze der { $digit } auf einer Linie mit diesem Feld.
    [claiming] In keiner anderen Zeile oder Spalte liegen alle Plätze der { $digit } im Block dieses Feldes.
    [naked-pair] Kein Paar anderer Felder in seiner Zeile, Spalte oder seinem Block verbraucht die { $digit }.
    [hidden-pair] Keine zwei anderen Ziffern sind auf dieses und ein weiteres Feld beschränkt.
    [naked-triple] Kein Dreier anderer Felder in seiner Zeile, Spalte oder seinem Block verbraucht die { $digit }.
    [x-wing] Kein X-Wing mit der { $digit } trifft dieses Feld: Er räumt den Rest zweier Linien.
   *[other] Stimmt, in { $cell } steht keine { $digit }, aber „{ $technique }“ zeigt das nicht.
} Schau noch mal.
lesson-right = Richtig, in { $time }
lesson-right-at-last = Richtig, nach Fehlgriff
lesson-right-with-help = Richtig, mit Tipp
lesson-another = Noch eins

tour = So wird gespielt
tour-back = Zurück
tour-lines-title = Zeilen und Spalten
tour-lines = Fülle alle leeren Felder so, dass jede Zeile (waagerecht) und jede Spalte (senkrecht) 1 bis 9 je einmal enthält.
tour-boxes-title = Blöcke
tour-boxes = Die dicken Striche bilden neun Blöcke wie den gefärbten. Auch jeder Block enthält 1 bis 9 je einmal. Das ist die ganze Regel.
tour-place = Im gefärbten Block fehlt nur eine Ziffer. Tippe auf sein leeres Feld, dann unten auf diese Ziffer.
tour-clash = Richtig! Mach jetzt absichtlich einen Fehler: Setze die { $digit } in das umrandete Feld.
tour-erase = Die { $digit } darf nicht zweimal in einer Zeile stehen. Beide werden deshalb rot. Tippe auf „Radieren“.
tour-notes = Ins umrandete Feld passt { $first } oder { $second }. Tippe darauf, schalte „Notizen“ ein und notiere beide.
tour-hint = Notizen halten fest, was passen könnte. Kommst du nicht weiter, wähle „Tipp“ und folge ihm. Probier es gleich aus.
tour-stray = Nicht ganz. Tippe auf „Radieren“ und versuch es noch einmal.
tour-stray-note = Das ist eine große Ziffer, keine Notiz. Tippe auf „Radieren“ und schalte dann „Notizen“ ein.
tour-also-right = Auch das stimmt. Fülle jetzt das leere Feld im gefärbten Block.
tour-done-title = Du bist bereit
tour-done = Jedes Rätsel ist ohne Raten eindeutig lösbar. „Einstieg“ ist am leichtesten, und „Lernen“ erklärt jede schwerere Technik.
tour-play = Einstieg spielen

review = Analyse
review-title = Analyse · { $game }
play-again = Erneut spielen
review-slips = { $count ->
    [0] Keine Fehler
    [one] Ein Fehler
   *[other] { $count } Fehler
}
review-stalls = { $count ->
    [0] keine langen Hänger
    [one] ein langer Hänger
   *[other] { $count } lange Hänger
}
review-help = Zieh an der Zeitleiste, um das Spiel noch einmal zu sehen.
review-stall = Hänger: { $time }
review-slip = Fehler
review-at = bei { $time }
review-open-step = Weitergeholfen hätte: { $technique }.
review-show-step = Schritt zeigen
review-harder = Die nächste Ziffer brauchte auch: { $technique }.
review-standing = In { $cell } stand eine falsche { $digit }.
review-hidden-step = Sie verdeckte den nächsten Schritt: { $technique }.
review-without-slips = Ohne die falschen Ziffern ermittelt
review-slip-words = Die { $digit } in { $cell } ist falsch.
review-timeline = Zeitleiste
review-move = Zug { $n } von { $m }, bei { $time }
review-earlier = Voriger Zug
review-later = Nächster Zug
