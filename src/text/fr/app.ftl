app-name = Sudoku
app-title = Ahop Sudoku
app-description = Le sudoku aux niveaux fiables et aux indices qui font progresser
load-failed = Impossible de charger Ahop. Vérifiez votre connexion.
load-again = Réessayer
tab-play = Jouer
tab-learn = Leçons
tab-records = Records
tab-settings = Réglages
back = Retour
next = Suite
close = Fermer
cancel = Annuler
play = Jouer
carry-on = Reprendre
share = Partager
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] moins d’une seconde
        [one] 1 seconde
       *[other] { $seconds } secondes
    }
   *[other] { $minutes } min { $seconds } s
}
waiting = Un instant…
search-failed = Cela n’a pas fonctionné. Veuillez réessayer.
shared-copied = Copié, prêt à coller.
shared-failed = Impossible de partager ou de copier.
file-unreadable = Impossible de lire le fichier.

today-title = Grille du jour · { $date }
today-headline = Normal, commun à tous
today-result = Résultat
next-board = { $hours ->
    [0] Prochaine grille dans { $minutes } min
   *[other] Prochaine grille dans { $hours } h { $minutes } min
}
streak = { $days ->
    [0] Pas encore de série
    [one] Série de 1 jour
   *[other] Série de { $days } jours
}
streak-at-risk = Terminez la grille d’hier pour garder votre série de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
continue = Continuer
record-is = Record : { $time }
record-none = Pas encore de record
evil-kind = En Diabolique
evil-any = De tout
evil-patterns = Motifs
evil-chains = Chaînes
welcome = Vous débutez ?
welcome-skip = Passer
welcome-tour = Tutoriel
own-puzzle = Vos grilles
own-puzzle-detail = Scanner, saisir, ouvrir ; vos collections

unfinished = Parties en cours
unfinished-count = Toutes les parties en cours ({ $count })
unfinished-detail = { $time } de jeu · commencée le { $date } à { $clock }
replace-question = Vous avez une partie en cours à ce niveau, avec { $time } au chrono. Une nouvelle grille la remplacera.
replace = Nouvelle grille
discard = Abandonner
discard-game = Abandonner { $game }
discard-question = La partie « { $game } » en est à { $time } au chrono. L’abandonner, avec ses notes ?
discarded = Partie « { $game } » abandonnée.
discarded-games = Abandonnées : touchez-en une pour la reprendre
origin-daily = Grille du { $date }
origin-import = { $level } · perso
origin-practice = { $level } · entraînement
origin-replay = { $level } · rejouée
solved-before = Vous l’avez déjà résolue en { $time } : c’est une grille rejouée.

pause = Pause
unpause = Quitter la pause
paused = En pause
menu = Plus
needs = Requis :
needs-title = Ce que demande cette grille
needs-help = En prenant toujours l’étape la plus simple, on résout la grille avec ces techniques. Touchez-en une pour voir sa leçon.
undo = Annuler
redo = Rétablir
erase = Effacer
notes = Notes
auto = Auto
hint = Indice
centre-marks = Centre
colour = { $colour ->
    [green] vert
    [orange] orange
    [purple] violet
   *[teal] turquoise
}
fill-notes = Noter tous les candidats
check = Chercher les erreurs
full-with-clash = La grille est pleine, mais les chiffres rouges sont en conflit.
digit-in-hand = { $digit } en main. Touchez des cases pour l’écrire.
note-in-hand = { $digit } en main. Touchez des cases pour le noter.
put-down = Reposer
marking-wrong = Les erreurs sont signalées : au prochain chiffre, la partie sera avec aide.
turn-off = Couper
marked-wrong = Une erreur est signalée : la partie est désormais avec aide.
bookmark-set = Poser un repère ici
bookmark-return = Revenir au repère
bookmark-done = Repère posé. Revenez-y par le menu Plus.
restart = Recommencer
restart-question = Vos chiffres et vos notes seront effacés. Le chrono continue, et « Annuler », sous la grille, les fait revenir.
share-puzzle = Partager la grille
share-position = Partager cette position

board = Grille de sudoku
square = Ligne { $row }, colonne { $column }, { $content }
square-empty = vide
square-given = chiffre de départ
square-clashes = en conflit
square-wrong = faux
square-notes = notes { $digits }
square-centre = notes centrales { $digits }
square-in-hint = surlignée
pad = Chiffres
pad-key = { $count ->
    [0] { $digit }, tous placés
   *[other] { $digit }, encore { $count } à placer
}
read-row = Lire la ligne
read-column = Lire la colonne
read-box = Lire le bloc
read-nothing = Choisissez d’abord une case.
said-undone = Annulé
said-redone = Rétabli
said-noted = Note { $digit } ajoutée
said-unnoted = Note { $digit } retirée
said-uncoloured = Couleur retirée
said-squares = { $count ->
    [one] { $count } case modifiée
   *[other] { $count } cases modifiées
}
said-clash = En conflit avec la case { $cell }

solved = Résolue
solved-in = Résolue en { $time }
next-puzzle = Grille suivante
record-first = Votre premier record à ce niveau
record-new = Record battu, avec { $time } d’avance
usual-faster = { $time } d’avance sur votre temps habituel
usual-same = Pile votre temps habituel
usual-slower = { $time } de retard sur votre temps habituel
record-assisted = Avec aide, donc pas de record
record-replay = Grille rejouée : seul votre premier temps compte
assisted = Avec aide
daily-late = Jouée en retard
daily-shared = Ahop Sudoku, grille du { $date } : résolue en { $time }

export = Tout exporter
export-detail = Parties, records et progression dans un seul fichier
export-saved = Export terminé.
export-partial = Export terminé, mais le stockage est défaillant : d’anciennes parties peuvent manquer dans le fichier.
export-failed = Impossible d’enregistrer l’export.
restore = Restaurer depuis un fichier
restore-detail = Complète vos données et garde le meilleur record
restore-done = { $games ->
    [0] Restauration terminée. Toutes les parties étaient déjà là.
    [one] Restauration terminée : une partie ajoutée.
   *[other] Restauration terminée : { $games } parties ajoutées.
}
restore-partial = { $games ->
    [0] Aucune partie n’a été ajoutée.
    [one] Restauration terminée : une partie ajoutée.
   *[other] Restauration terminée : { $games } parties ajoutées.
} { $left_out ->
    [one] Une entrée incohérente a été ignorée.
   *[other] { $left_out } entrées incohérentes ont été ignorées.
}
restore-not-an-export = Ce fichier n’est pas un export d’Ahop. Rien n’a changé.
restore-newer = Cet export vient d’une version plus récente d’Ahop. Mettez d’abord l’appli à jour. Rien n’a changé.
restore-damaged = Cet export est endommagé. Rien n’a changé.
restore-too-large = Ce fichier est trop gros pour être un export. Rien n’a changé.
restore-not-saved = Impossible de stocker l’export sur cet appareil. Libérez de l’espace et réessayez.
storage-full = Le stockage est plein : vos coups ne sont pas enregistrés. Vous pouvez continuer, mais libérez de l’espace avant de fermer l’appli.
storage-refused = Cet appareil empêche Ahop d’enregistrer. Vous pouvez continuer, mais les nouveaux coups seront perdus à la fermeture de l’appli.
storage-set-aside = Une sauvegarde endommagée a été mise de côté. Sa dernière copie intacte, s’il y en avait une, la remplace.
storage-newer = Certaines sauvegardes viennent d’une version plus récente d’Ahop et restent intactes. Mettez l’appli à jour pour les utiliser.
saving-again = L’enregistrement fonctionne de nouveau.
game-ended-elsewhere = Cette partie a été terminée ou abandonnée dans une autre fenêtre.
game-forked = Cette partie a aussi été jouée dans une autre fenêtre. Les deux versions sont conservées.
