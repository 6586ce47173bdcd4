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
clear-question = Se borrará todo lo que has escrito o dibujado.
editor-slipped = No tiene solución. La fila { $row } parece desplazada. Usa Insertar si falta una casilla, o Quitar si sobra.
editor-at-end = Era la última casilla. Toca una para cambiarla.
import-restore = Restaurar esta copia
import-restore-question = Es una copia exportada de Ahop, con partidas, récords y ajustes. Al restaurarla, se suma a lo que ya tienes y se conserva el mejor récord.

## Drawing cages and regions

sketch-cages = Jaulas
sketch-regions = Regiones
sketch-join = Unir
sketch-zero = Cero
sketch-cage-help = Arrastra por las casillas de una jaula y escribe su suma.
sketch-total = Escribe la suma de esta jaula.
sketch-no-total = La jaula de la fila { $row }, columna { $column } aún no tiene suma.
sketch-impossible = La jaula de la fila { $row }, columna { $column } no puede sumar { $total }.
sketch-grand-total = Las sumas dan { $found }, no { $expected }. Compáralas con el original.
sketch-cages-left = Casillas sin jaula: { $count }. Las sumas van por { $found } de 405.
sketch-region-help = Arrastra por las nueve casillas de una región. Para ampliarla, empieza desde dentro.
sketch-region-short = La región de la fila { $row }, columna { $column } tiene { $count } de 9 casillas. Sigue desde dentro.
sketch-regions-done = Regiones dibujadas: { $count } de 9. La última se dibuja sola.
sketch-done = Todas las casillas están asignadas. Para escribir los números impresos, desactiva «{ $tool }».
sketch-ready = Una solución, nivel { $level }.
sketch-no-solution = Sin solución. Compara las formas y los números con el original.
sketch-too-large = Serían más de { $limit } casillas.
sketch-joined = Casillas unidas: { $count }.
sketch-totalled = Suma { $total }. Casillas: { $count }.
sketch-erased = Borrado.
keys-sketch = Dibujar jaulas o regiones, o dejar de hacerlo
keys-join = Elegir casillas y unirlas
