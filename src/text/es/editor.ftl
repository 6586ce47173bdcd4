## The player's own puzzles

import-file = Abrir un archivo
import-file-detail = Uno o varios sudokus, como colección
import-type = Escribir uno
import-type-detail = De un periódico o un libro
import-paste = Pega un sudoku o un enlace
import-paste-example = 81 casillas, con . o 0 en las vacías
import-paste-button = Pegar
import-nothing-to-paste = No se pudo leer ningún texto copiado. Pégalo en el cuadro.
import-read = Leer
import-failed = No se puede jugar
import-solved = Ese tablero ya está lleno: no queda nada por jugar.
import-found = { $count ->
    [one] 1 encontrado
   *[other] { $count } encontrados
}
import-untitled = Sudoku { $number }
page-earlier = Página anterior
page-later = Página siguiente
page-number = Página
editor-resume = Seguir escribiendo
editor-count = { $givens ->
    [one] 1 impreso
   *[other] { $givens } impresos
}, { $own ->
    [one] 1 mío
   *[other] { $own } míos
}
editor-help = Escribe los números impresos, fila por fila. Para saltar casillas vacías, toca la siguiente que tenga número.
editor-keep-going = Sigue. Toca una casilla para ir a ella. Si un número lo escribiste tú, mantén presionada su tecla.
editor-last-row = Sigue: aún hay varias soluciones. Si ese era el último número, falta alguno o está mal escrito.
editor-needs-givens = Sigue. Aún faltan números impresos: desactiva «Míos» para escribirlos.
editor-no-solution = No tiene solución.
editor-suspects = { $count ->
    [one] No tiene solución. La casilla punteada parece estar mal: compárala con el original.
   *[other] No tiene solución. Una de las { $count } casillas punteadas parece estar mal: compáralas con el original.
}
editor-no-suspects = No tiene solución. Si hay números desplazados, toca el primero y luego Insertar o Quitar.
editor-suspect = punteada, quizá mal escrita o mal leída
editor-ready = Tiene una única solución y es de nivel { $level }.
editor-ready-givens = Solución única, nivel { $level }. Añade tus números con «Míos».
editor-ready-own = Solución única, nivel { $level }. Añade todos tus números, estén bien o mal.
editor-own = Míos
editor-own-written = { $square }, mío
editor-blank = Vacía
editor-insert = Insertar
editor-inserted = Casilla insertada. Los números siguientes avanzaron.
editor-fell-off = El último número, { $digit }, quedó fuera.
editor-delete = Quitar
editor-deleted = Casilla quitada. Los números siguientes retrocedieron.
editor-hint = Ver pista
editor-clear = Limpiar
editor-cleared = El tablero está vacío.
clear-question = Se borrarán todos los números que escribiste.
editor-slipped = No tiene solución. La fila { $row } parece desplazada. Usa Insertar si falta una casilla, o Quitar si sobra.
editor-at-end = Era la última casilla. Toca una para cambiarla.
import-restore = Restaurar esta copia
import-restore-question = Es una copia exportada de Ahop, con partidas, récords y ajustes. Al restaurarla, se suma a lo que ya tienes y se conserva el mejor récord.
