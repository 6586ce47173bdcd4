## Kinds

kinds = Tipo de sudoku
kind-classic = Clásico
kind-killer = Killer
kind-jigsaw = Irregular
kind-diagonal = Diagonal
kind-windoku = Windoku
kind-6x6 = 6×6
kind-4x4 = 4×4
killer-easy-summary = Sumas de jaulas y regla del 45
killer-normal-summary = Combinaciones de jaulas
killer-medium-summary = Números que una jaula necesita
killer-hard-summary = Jaulas grandes y sumas más largas
killer-expert-summary = Una jaula contra otra
killer-evil-summary = Patrones y cadenas

## Their rules

rules = Reglas
rules-read = Entendido
rule-boxes = Cada fila, columna y caja lleva los números del 1 al { $size }, una vez cada uno.
rule-regions = Cada fila, columna y región lleva los números del 1 al { $size }, una vez cada uno. Una región es una forma con borde grueso.
rule-diagonals = { $count ->
    [one] La diagonal marcada también los lleva una vez cada uno.
   *[other] Las dos diagonales largas también los llevan una vez cada uno.
}
rule-windows = Cada ventana sombreada también los lleva una vez cada uno.
rule-cages = Una jaula es un grupo de casillas con borde discontinuo. En una jaula no se repite ningún número.
rule-totals = Los números de una jaula suman la cifra pequeña de su esquina.
rule-house-total = Conviene saber que cada fila y cada columna suman { $total }.

## A Killer's sums

show-sums = Mostrar sumas de jaulas
show-sums-detail = En un Killer: las combinaciones de la jaula elegida y la suma de las casillas elegidas
sums = Sumas
colours = Colores
sums-in = en { $count }
sums-left = Formas de sumar { $total } en { $count ->
    [one] la última casilla de la jaula
   *[other] las { $count } casillas vacías de la jaula
}
sums-strike = Tachar { $digits }
sums-selected = Estas { $count } casillas suman { $total }.
said-struck = Tachada { $digits }
said-unstruck = Recuperada { $digits }
clash-repeat = Esta jaula repite el { $digit }.
clash-total = Esta jaula suma { $sum }, no { $total }.
clash-out-of-reach = Con estos números, la jaula no puede sumar { $total }.
