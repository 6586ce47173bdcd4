## Names

name-region = la región { $number ->
    [1] superior izquierda
    [2] superior central
    [3] superior derecha
    [4] central izquierda
   *[5] central
    [6] central derecha
    [7] inferior izquierda
    [8] inferior central
    [9] inferior derecha
}
name-region-short = la región { $number }
name-diagonal = la diagonal { $number ->
    [1] descendente
   *[2] ascendente
}
name-window = la ventana { $number ->
    [1] superior izquierda
    [3] superior derecha
    [7] inferior izquierda
   *[9] inferior derecha
}
name-window-short = la ventana { $number }
square-cage = jaula { $number }, tamaño { $count }
square-cage-total = { square-cage }, suma { $total }

## Regions in place of boxes

read-box-with-regions = Leer la región
legend-in-box-with-regions = en la región
sue-de-coq-spare-with-regions = { COUNT($digits) ->
    [1] Queda el { $digits }, que tampoco puede
   *[other] Quedan { $digits }, que tampoco pueden
} repetirse en { $here }. Esto vale para la línea y para la región.
sue-de-coq-twice-with-regions = Cuenta { COUNT($digits) ->
    [1] el
   *[other] los números
} { $digits } dos veces: una por la línea y otra por la región.
sue-de-coq-used-with-regions = El resto de la línea no admite los números de la línea, y lo mismo pasa con la región.

## Squares that see each other through any shape

hint-named-with-shapes = { $idea ->
    [hidden-single] En alguna línea o forma, un número solo cabe en una casilla. ¿Ves dónde?
    [locked-candidates] Un número solo puede ir donde se solapan dos líneas o formas. ¿Ves dónde?
    [single-digit] Se enlazan líneas o formas con pocos lugares para un número. ¿Ves dónde?
   *[other] { hint-named }
}
naked-seen = { CAPITAL($here) } no admite { $digits }: ya están a su vista.
sees-all-with-shapes = Una casilla que vea { $count ->
    [1] esa
    [2] ambas
   *[other] cada una
} no puede ser { $digits }.
where-colouring-with-shapes = Empieza en { $here } y sigue las parejas de casillas en las que una ha de ser { $digit }.
fish-fin-true-with-shapes = Si { $count ->
    [1] la
   *[other] una
} aleta es { $digit }, { CASE($here, "subject") }, a la vista de ella, no { COUNT($here) ->
    [1] puede
   *[other] pueden
} serlo.
colour-trap-with-shapes = Una casilla que vea marcas de ambos tipos no puede ser { $digit }.
chain-seen-with-shapes = Entonces el { $digit } no va en { $here }: se repetiría.
loop-digit-with-shapes = De ambas formas, { $here } es { $digit }. Otra que vea { $count ->
    [2] las dos
   *[other] cada una
} no puede serlo.

## The techniques that shapes bring

hint-named-shape = { $technique ->
    [crossover] A un número le quedan pocos sitios en una diagonal, y una casilla los ve todos.
    [hidden-window] Las ventanas dejan nueve casillas sueltas que también llevan cada número una vez.
   *[leftovers] Unas líneas y unas regiones coinciden salvo en unas pocas casillas.
} ¿Ves dónde?
family-shapes = Formas
technique-crossover = Cruce
technique-hidden-window = Ventana oculta
technique-leftovers = Ley de las sobras
where-hidden-window = Mira { $cells }, una ventana oculta. ¿Qué número está ya, o solo cabe en un sitio?
where-leftovers = Mira { $lines } y las regiones que están casi dentro. ¿Qué queda sin cubrir, y qué sobresale?
window-lines = Mira { $lines }. Llevan cada número tres veces, y sus dos ventanas se quedan con dos.
window-lines-hidden = Mira { $lines }. Llevan cada número tres veces, y esas dos ventanas ocultas se quedan con dos.
window-left = Queda uno de cada número para { $cells }. Es una ventana oculta.
window-one-place = Esta ventana oculta solo tiene un sitio para el { $digit }.
window-has = Esta ventana oculta ya tiene su { $digit }.
coloured-area = la zona coloreada
leftovers-compare = Compara { $lines } y { $regions }. Hay tantas líneas como regiones: llevan los mismos números.
leftovers-match = Solo difieren en { $cells }. Así que el lado sin cubrir lleva los mismos números que el que sobresale.
leftovers-lack = Un lado, { $cells }, no puede llevar { $digits }.
leftovers-other = Entonces el otro tampoco.
