## Reading puzzles. Each cause completes one of the first two messages.

read-on-line = Línea { $line }: { $cause }
read-whole = Lo sentimos, { $cause }
read-no-puzzle = no se encontró ningún sudoku. Un sudoku tiene 81 casillas, en una línea o en nueve filas, con . o 0 en las vacías.
read-not-a-puzzle = esto no es un sudoku de 81 casillas.
read-unknown-form = parece una cuadrícula, pero su formato es desconocido. Escríbela en nueve filas de nueve casillas, con . o 0 en las vacías.
read-not-text = esto es una imagen u otro archivo que no es texto simple. Copia el sudoku como texto o guárdalo en un archivo de texto UTF-8.
read-not-utf8 = este texto no está guardado en UTF-8, y algunos caracteres no se pueden leer. Guárdalo como archivo de texto UTF-8 y vuelve a abrirlo.
read-export = esto es una copia exportada de Ahop, no un archivo de sudokus. Ábrela con «{ restore }», en los ajustes de la app.
read-unknown-data = este JSON o XML no contiene ningún sudoku en un formato que Ahop conozca. Expórtalo desde la otra app como texto simple.
read-damaged-data = este JSON o XML está dañado o incompleto. Vuelve a exportarlo o copiarlo.
read-variant = de la copia de esta app solo se leen los sudokus clásicos de 9×9, y este no lo es.
read-only-solution = hay una solución, pero su sudoku falta o está en un formato desconocido.
read-cell-count = el sudoku tiene { $count ->
    [1] 1 casilla
   *[other] { $count } casillas
} en vez de 81.
read-row-length = la fila tiene { $count ->
    [1] 1 casilla
   *[other] { $count } casillas
} en vez de 9.
read-row-count = la cuadrícula que empieza aquí tiene { $count ->
    [1] 1 fila
   *[other] { $count } filas
} en vez de 9.
read-unexpected = «{ $symbol }» no es un número ni una casilla vacía. Escribe . o 0 en las vacías.
read-several-digits = una casilla tiene más de un número.
read-unclear-edges = las filas o columnas vacías no dejan claro dónde está la cuadrícula. Copia solo sus nueve filas y columnas, o escribe 0 en cada casilla vacía.
read-rounded = una hoja de cálculo tomó el sudoku por un solo número y perdió cifras al redondearlo. Da formato de texto a la columna y vuelve a escribirlo.
read-damaged-progress = los números o las notas que se guardaron están dañados o no corresponden al sudoku.
read-damaged-link = este enlace está incompleto o alterado. Copia el mensaje entero y pégalo en Ahop, o vuelve a pedir el enlace.
read-newer-link = este enlace es de una versión más reciente de Ahop. Actualiza la app y vuelve a abrirlo.
read-line-too-long = la línea es demasiado larga. El límite es de { $limit } KB.
read-file-too-large = el archivo es demasiado grande. El límite es de { $limit } MB.
read-unreadable = no se pudieron leer los datos: { $reason }
read-clash = el { $digit } se repite en { $house }.
read-no-solution = el sudoku no tiene solución.
read-many-solutions = el sudoku tiene más de una solución.
read-undecided = no se pudo comprobar el sudoku a tiempo.
read-lost-titles = Se omitieron títulos: el archivo no está en UTF-8.
