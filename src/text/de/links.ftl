invite-puzzle = Probier mal dieses Sudoku (Stufe: { $level }).
invite-position = So weit bin ich mit diesem Sudoku gekommen (Stufe: { $level }).
invite-challenge = Ich habe dieses Sudoku (Stufe: { $level }) in { $time } gelöst. Bist du schneller?
invite-challenge-helped = Ich habe dieses Sudoku (Stufe: { $level }) mit Hilfe in { $time } gelöst. Bist du schneller?
invite-how = Um es in Ahop Sudoku zu spielen, kopiere diese ganze Nachricht und füge sie unter „{ own-puzzle }“ ein.
share-sudokupad = In SudokuPad öffnen

received-unreadable = Das lässt sich nicht öffnen
received-notes-hidden = Schalte „Auto“ aus, um die mitgeschickten Notizen zu sehen.

challenge-send = Zum Duell
challenge-title = Einladung zum Duell
challenge-own-title = Dein Duell
challenge-begun = Ein Duell! Löse das Rätsel, um beide Zeiten zu sehen.
challenge-played = Dieses Rätsel hast du schon gelöst.
challenge-own = Dieser Link ist von dir. Wer ihn öffnet, spielt dasselbe Rätsel und sieht danach beide Zeiten.
challenge-reply = Zeit senden
challenge-you = Du
challenge-friend = Gegenüber
challenge-you-helped = Du, mit Hilfe
challenge-friend-helped = Gegenüber, mit Hilfe
challenge-won = Du warst { $time } schneller
challenge-lost = Dein Gegenüber war { $time } schneller
challenge-tied = Gleichstand, auf die Sekunde
origin-challenge = { $level } · Duell
