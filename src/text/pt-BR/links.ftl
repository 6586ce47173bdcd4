invite-puzzle = Tente este sudoku (nível: { $level }).
invite-position = Olha até onde cheguei neste sudoku (nível: { $level }).
invite-challenge = Resolvi este sudoku (nível: { $level }) em { $time }. Consegue bater meu tempo?
invite-challenge-helped = Resolvi este sudoku (nível: { $level }) em { $time }, com ajuda. Consegue bater meu tempo?
invite-how = Para jogar no Ahop Sudoku, copie esta mensagem inteira e cole em “{ own-puzzle }”.
share-sudokupad = Abrir no SudokuPad

received-unreadable = Não dá para abrir isto
received-notes-hidden = Desative Auto para ver as notas que vieram junto.

challenge-send = Desafiar
challenge-title = Desafio de um amigo
challenge-own-title = Seu desafio
challenge-begun = Um desafio! Termine para ver os dois tempos.
challenge-played = Você já resolveu este sudoku.
challenge-own = Você criou este link. O amigo que o abrir joga o mesmo sudoku e depois vê os dois tempos.
challenge-reply = Enviar tempo
challenge-you = Você
challenge-friend = Amigo
challenge-you-helped = Você, com ajuda
challenge-friend-helped = Amigo, com ajuda
challenge-won = Você venceu por { $time }
challenge-lost = Seu amigo venceu por { $time }
challenge-tied = Empate, até nos segundos
origin-challenge = { $level } · desafio
