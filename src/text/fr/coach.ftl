hint-warning-title = Avec aide, pas de record
hint-warning = Après un indice ou une vérification, la partie est « avec aide » : elle compte dans vos statistiques, mais sans record.
hint-warning-accept = OK
not-now = Plus tard
hint-named = { $idea ->
    [naked-single] Quelque part, une case n’admet qu’un seul chiffre.
    [hidden-single] Quelque part, un chiffre n’a qu’une place dans une ligne, une colonne ou un bloc.
    [locked-candidates] Là où un bloc croise une ligne ou une colonne, un chiffre ne peut pas aller ailleurs.
    [subsets] Quelques cases sont réservées à autant de chiffres.
    [fish] Les places d’un chiffre s’alignent sur plusieurs lignes et colonnes.
    [wings] Quelques cases ayant peu de candidats excluent un chiffre dans tous les cas.
    [single-digit] Des lignes, colonnes ou blocs où un chiffre a peu de places sont liés entre eux.
    [chains] Une chaîne de « si ce n’est pas ceci, c’est cela » mène quelque part.
    [uniqueness] Certains candidats donneraient deux solutions à la grille.
    [almost-locked-sets] Des groupes de cases qui ont à peine un chiffre de trop se limitent entre eux.
   *[other] Un candidat, essayé de tête, finit par enfreindre une règle.
} Voyez-vous où ?
hint-repeated = Vous avez déjà vu cette étape, mais les notes qu’elle exclut sont encore dans la grille.
hint-hidden = Vos chiffres sont justes, mais certains masquent ce motif : le dessin ne les montre donc pas.
hint-where = Voir où
hint-why = Pourquoi
hint-not-your-notes = Candidats de l’indice, pas vos notes
hint-skip = Aller à la fin
hint-remove = Retirer des notes
hint-pencil = Noter ce qui reste
hint-write = À vous : écrivez le { $digit }.
hint-strike = Retirez les notes barrées.
hint-ruled-out = Les candidats barrés sont exclus.
hint-learn = La leçon
got-it = Compris
show-me = Montrer
check-clean-title = Aucune erreur
check-clean = Jusqu’ici, tous les chiffres sont justes.
mistake-title = Un chiffre est faux
mistake = Impossible de terminer la grille ainsi. Voyez-vous l’erreur ?
mistake-first = Le premier coup faux
mistake-shown = À { $time } de jeu, vous avez mis un { $digit } en { $cell }.
mistake-imported = Le { $digit } en { $cell } était là dès le départ, et il est faux.
mistake-count = { $count ->
    [one] C’est le seul chiffre faux.
   *[other] En tout, { $count } sont faux.
}
mistake-cost = { $count ->
    [0] Y revenir ne coûte aucun chiffre juste.
    [one] Y revenir retire aussi un chiffre juste.
   *[other] Y revenir retire aussi { $count } chiffres justes.
}
mistake-go-back = Y revenir
mistake-remove = { $count ->
    [one] Retirer l’erreur
   *[other] Retirer les erreurs
}
erased-title = Il manque une note
erased = Vous avez effacé un candidat encore possible.
erased-shown = Revoyez la case { $cell } : vous y avez retiré une note que rien n’exclut.

weak-spots = Vos points faibles
weak-spots-next = Prochaine révision le { $date }
weak-spots-in-minutes = Prochaine révision dans { $minutes } min
weak-spots-in-hours = Prochaine révision dans { $hours } h
weak-spots-due = { $count ->
    [one] { $count } position à revoir
   *[other] { $count } positions à revoir
}
weak-spots-done = Aucun point faible à revoir pour l’instant.
weak-spot-missed = Cette position reviendra bientôt
known = Selon mes acquis
known-help = Ce que vous avez appris est déjà coché. Modifiez la liste à votre gré : la grille ne demandera rien d’autre.
known-seen = Repérée dans vos parties
known-always = Toujours incluse
known-play = Créer ma grille
known-easier = Aucune grille trouvée pour « { $missing } ». Celle-ci demande « { $hardest } ».
spotting-time = Temps de repérage : environ { $time }
lesson-idea = L’idée
lesson-page-example = Exemple
lesson-page-try = Essayer
lesson-puzzle = Jouer une partie
lesson-find = Trouvez : { $technique }
lesson-ask-place = Trouvez : { $technique }. Touchez la case, puis le chiffre qui y va.
lesson-ask-strike = Trouvez : { $technique }. Touchez une case, puis un candidat que cette technique y exclut.
lesson-held = Le { $digit } est en main. Touchez sa case, ou de nouveau le { $digit } pour le reposer.
lesson-by-candidates = Des étapes précédentes ont exclu des candidats. Fiez-vous aux petits chiffres : eux seuls vont encore dans chaque case.
wrong-filled = Cette case est déjà remplie. Touchez une case vide.
wrong-no-candidate = Il n’y a pas de candidat { $digit } à exclure en { $cell }. Choisissez un candidat affiché.
wrong-clash = Ce { $digit } serait en conflit avec le { $digit } en { $other }. Cherchez encore.
wrong-several-fit = Non : ligne, colonne et bloc admettent encore { $digits }. Cherchez une case à un seul chiffre possible.
wrong-not-naked = C’est bien { $digit }, mais pas un singleton nu : ligne, colonne et bloc admettent { $digits }.
wrong-other-places = Le { $digit } a d’autres places dans la ligne, la colonne et le bloc de cette case. Cherchez encore.
wrong-digit = Rien n’impose le { $digit } en { $cell }, et ce n’est pas le bon chiffre. Cherchez encore.
wrong-technique = Oui, le { $digit } va en { $cell }, mais c’est une autre technique qui le montre. Trouvez : { $technique }.
wrong-struck-answer = Rien ne peut exclure le { $digit } en { $cell } : c’est le bon chiffre. Cherchez encore.
wrong-not-removed = { $id ->
    [pointing] Aucun autre bloc n’a tous ses { $digit } alignés avec cette case.
    [claiming] Aucune autre ligne ou colonne n’a tous ses { $digit } dans le bloc de cette case.
    [naked-pair] Dans sa ligne, sa colonne ou son bloc, aucune paire d’autres cases ne prend le { $digit }.
    [hidden-pair] Il n’y a pas deux autres chiffres limités à cette case et à une seule autre.
    [naked-triple] Dans sa ligne, sa colonne ou son bloc, aucun triplet d’autres cases ne prend le { $digit }.
    [x-wing] Aucun X-Wing sur le { $digit } n’atteint cette case : il agit sur le reste de deux rangées.
   *[other] Certes, pas de { $digit } en { $cell }, mais « { $technique } » ne le montre pas.
} Cherchez encore.
lesson-right = Trouvé en { $time }
lesson-right-at-last = Trouvé après une erreur
lesson-right-with-help = Trouvé avec un indice
lesson-another = Un autre

tour = Comment jouer
tour-back = Revenir
tour-lines-title = Lignes et colonnes
tour-lines = Remplissez les cases vides pour que chaque ligne et chaque colonne contienne une fois chaque chiffre de 1 à 9.
tour-boxes-title = Blocs
tour-boxes = Les traits épais forment neuf blocs, dont un est surligné. Chacun contient aussi une fois chaque chiffre. C’est toute la règle.
tour-place = Il ne manque qu’un chiffre au bloc surligné. Touchez sa case vide, puis ce chiffre en dessous.
tour-clash = Bravo ! Maintenant, trompez-vous exprès : mettez un { $digit } dans la case encadrée.
tour-erase = Une ligne ne peut pas avoir deux { $digit }. Ils sont en conflit et passent donc au rouge. Touchez Effacer.
tour-notes = La case encadrée peut valoir { $first } ou { $second }. Touchez-la, activez Notes et notez les deux.
tour-hint = Les notes gardent la trace des possibilités. Si vous bloquez, touchez Indice et laissez-vous guider. Essayez.
tour-stray = Pas tout à fait. Touchez Effacer et réessayez.
tour-stray-note = C’est un grand chiffre, pas une note. Touchez Effacer, puis activez Notes.
tour-also-right = C’est juste aussi. Remplissez maintenant la case vide du bloc surligné.
tour-done-title = À vous de jouer
tour-done = Chaque grille a une seule solution, sans rien à deviner. Débutant est le plus doux, et l’onglet Leçons explique la suite.
tour-play = Niveau Débutant

review = Bilan
review-title = Bilan · { $game }
play-again = La rejouer
review-slips = { $count ->
    [0] Aucune erreur
    [one] Une erreur
   *[other] { $count } erreurs
}
review-stalls = { $count ->
    [0] aucun long blocage
    [one] un long blocage
   *[other] { $count } longs blocages
}
review-help = Faites glisser le curseur pour revoir la partie.
review-stall = Blocage de { $time }
review-slip = Erreur
review-at = à { $time } de jeu
review-open-step = Vous pouviez utiliser : { $technique }.
review-show-step = Voir l’étape
review-harder = Le chiffre suivant demandait aussi : { $technique }.
review-standing = Il y avait un { $digit } faux en { $cell }.
review-hidden-step = Il masquait l’étape suivante : { $technique }.
review-without-slips = Calculé sans les chiffres faux
review-slip-words = Le { $digit } en { $cell } est faux.
review-timeline = Chronologie
review-move = Coup { $n } sur { $m }, à { $time }
review-earlier = Coup précédent
review-later = Coup suivant
