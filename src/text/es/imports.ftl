## Reading puzzles of other kinds. Each is a cause, as in formats.ftl.

read-other-rule = este sudoku tiene una regla que Ahop no admite: { $rule ->
    [thermometer] termómetros
    [arrow] flechas
    [difference] puntos blancos
    [ratio] puntos negros
    [xv] marcas X y V
    [renban] líneas renban
    [whispers] líneas de susurros
    [palindrome] palíndromos
    [betweenline] líneas de intervalo
    [antiknight] anticaballo
    [antiking] antirrey
    [nonconsecutive] no consecutivos
    [disjointgroups] grupos disjuntos
    [sandwichsum] sumas sándwich
    [littlekillersum] sumas little killer
    [odd] casillas impares
    [even] casillas pares
    [quadruple] círculos cuádruples
    [fogofwar] niebla
    [givenpencilmarks] candidatos dados
    [cagelabel] jaulas con pistas que no son sumas
   *[other] «{ $rule }»
}.
read-size = la cuadrícula es de { $size }×{ $size }. Ahop admite de { $min }×{ $min } a { $max }×{ $max }.
read-drawings = este sudoku lleva dibujadas líneas, figuras, texto o sombras. Pueden indicar una regla que Ahop no admite.
read-regions = las regiones no dividen bien la cuadrícula. Cada una debe tener tantas casillas como una fila.
read-extra-region = una región adicional no tiene tantas casillas como una fila.
read-too-many-regions = este sudoku tiene más regiones adicionales de las que admite Ahop.
read-cages = dos jaulas comparten una casilla, o una jaula tiene más casillas que números hay.
read-cage-total = la jaula que empieza en la fila { $row }, columna { $column } no puede sumar { $total }.
read-grand-total = las sumas dan { $found } en total, no { $expected }. Alguna está mal.
read-short-link = un enlace corto no contiene el sudoku, y Ahop no descarga nada. Pide el enlace largo, que lo contiene entero.
read-other-link = este enlace de SudokuPad tiene un formato que Ahop no puede leer. Pide el enlace de f-puzzles del sudoku.
read-damaged-code = el código de este sudoku está incompleto o alterado. Vuelve a copiarlo entero.
read-code-too-large = este enlace o código contiene mucho más de lo que ocupa un sudoku, así que no se ha abierto.
