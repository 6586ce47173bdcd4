invite-puzzle = Voici un sudoku à essayer (niveau { $level }).
invite-position = Voici où j’en suis dans ce sudoku (niveau { $level }).
invite-challenge = J’ai résolu ce sudoku (niveau { $level }) en { $time }. Qui dit mieux ?
invite-challenge-helped = J’ai résolu ce sudoku (niveau { $level }) en { $time }, avec aide. Qui dit mieux ?
invite-how = Pour y jouer dans Ahop Sudoku, il suffit de copier tout ce message et de le coller dans « { own-puzzle } ».
share-sudokupad = Ouvrir dans SudokuPad

received-unreadable = Ouverture impossible
received-notes-hidden = Désactivez Auto pour voir les notes reçues avec la grille.

challenge-send = Défier
challenge-title = Le défi d’un ami
challenge-own-title = Votre défi
challenge-begun = Un défi ! Terminez pour voir les deux temps.
challenge-played = Vous avez déjà résolu cette grille.
challenge-own = Vous avez créé ce lien. L’ami qui l’ouvre joue la même grille, puis voit les deux temps.
challenge-reply = Répondre
challenge-you = Vous
challenge-friend = Ami
challenge-you-helped = Vous, avec aide
challenge-friend-helped = Ami, avec aide
challenge-won = Vous gagnez avec { $time } d’avance
challenge-lost = Votre ami gagne avec { $time } d’avance
challenge-tied = Égalité, à la seconde près
origin-challenge = { $level } · défi
