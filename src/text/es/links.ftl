## Messages that the player sends to a friend

invite-puzzle = Prueba este sudoku (nivel { $level }).
invite-position = Así voy con este sudoku (nivel { $level }).
invite-challenge = Resolví este sudoku (nivel { $level }) en { $time }. ¿Puedes superarme?
invite-challenge-helped = Resolví este sudoku (nivel { $level }) en { $time }, con ayuda. ¿Puedes superarme?
invite-how = Para jugarlo en Ahop Sudoku, copia este mensaje entero y pégalo en «{ own-puzzle }».
share-sudokupad = Abrir en SudokuPad

## Opening what a friend sent

received-unreadable = No se puede abrir
received-notes-hidden = Desactiva Auto para ver las notas que trae.

## Challenges. The friend is "rival", which has no gender.

challenge-send = Retar
challenge-title = Tienes un reto
challenge-own-title = Tu reto
challenge-begun = ¡Un reto! Termina para ver ambos tiempos.
challenge-played = Ya resolviste este sudoku.
challenge-own = Este enlace lo creaste tú. Quien lo abra jugará el mismo sudoku y luego verá ambos tiempos.
challenge-reply = Enviar tiempo
challenge-you = Tú
challenge-friend = Rival
challenge-you-helped = Tú, con ayuda
challenge-friend-helped = Rival, con ayuda
challenge-won = Ganaste por { $time }
challenge-lost = Tu rival ganó por { $time }
challenge-tied = Empate, al segundo
origin-challenge = { $level } · reto
