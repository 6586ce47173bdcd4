## On paper

print-answers = Soluciones
print-scan = Pistas con el QR
print-new = Imprimir sudokus nuevos
print-new-detail = Un PDF para resolver en papel
print-game = Imprimir este sudoku
print-collection = Imprimir estos sudokus
print-listed = Los sudokus que muestra tu filtro, con su numeración
print-limited = Solo los sudokus del { $first } al { $last }. En un PDF caben hasta { $limit }.
print-from = Desde el n.º
print-to = Hasta el n.º
print-none-in-range = La lista no tiene sudokus entre esos números.
print-nothing = La lista no tiene sudokus para imprimir.
print-level = Nivel
print-pages = Páginas
print-per-page = Sudokus por página
print-paper = Papel
print-progress = Con mis números y notas
print-with-answers = Soluciones al final
print-codes = Cada sudoku lleva un código QR. Escanéalo con un teléfono para abrirlo en Ahop y ver pistas.
print-no-han = A la fuente del PDF le faltan casi todos los caracteres chinos. Si un título necesita uno que falta, no se imprime.
print-make = { $count ->
    [one] Crear el PDF
   *[other] Crear un PDF de { $count } sudokus
}
print-saved = El PDF está listo.
print-failed = No se pudo guardar el PDF.
