## Names

family-cages = Jaulas
family-innies = La regla del 45
technique-last-in-cage = Última de la jaula
technique-rule-of-45 = Regla del 45
technique-one-combination = Combinación única
technique-rule-of-45-across-houses = Regla del 45 ancha
technique-cage-combinations = Combinaciones
technique-cage-subset = Jaula como grupo
technique-needed-digit = Número obligado
technique-cage-overlap = Jaula solapada
technique-two-innies = Dos innies/outies
technique-large-cage = Jaula grande
technique-cage-arrangements = Colocaciones
technique-many-innies = Más innies/outies
technique-conflicting-combinations = Choque de jaulas
technique-killer-pair = Par killer
technique-killer-triple = Trío killer
technique-innies-less-outies = Innies − outies

## A hint’s first stage

hint-named-killer = { $technique ->
    [last-in-cage] A una jaula le queda una sola casilla vacía.
    [rule-of-45] Unas jaulas cubren una fila, columna o caja, salvo por una casilla vacía.
    [one-combination] La suma de una jaula solo se logra de una manera.
    [rule-of-45-across-houses] Unas jaulas cubren varias filas, columnas o cajas, salvo por una casilla vacía.
    [cage-combinations] Algunos candidatos de una jaula no sirven para su suma.
    [cage-subset] Una jaula de números conocidos cabe en una fila, columna o caja.
    [needed-digit] Una jaula no logra su suma sin cierto número.
    [cage-overlap] En una fila, columna o caja, un número solo cabe dentro de una jaula.
    [two-innies] La regla del 45 da la suma de dos casillas vacías.
    [large-cage] A una jaula grande le quedan pocas maneras de lograr su suma.
    [cage-arrangements] Un número sirve para la suma de una jaula, pero no en una de sus casillas.
    [many-innies] La regla del 45 da la suma de tres o cuatro casillas vacías.
    [conflicting-combinations] Una combinación dejaría sin opciones a una jaula o casilla cercana.
    [innies-less-outies] La regla del 45 da la diferencia entre unas casillas.
   *[other] Las jaulas de una fila, columna o caja se disputan los mismos números.
} ¿Ves dónde?

## Where to look

where-rule-of-45 = Mira { $area } y suma sus jaulas. ¿Qué queda sin cubrir, o sobresale?
where-cage-total = Mira la jaula de { $here }. ¿Qué necesita para lograr su suma?
where-combinations = Mira la jaula de { $here }. ¿Qué candidatos sirven de verdad para su suma?
where-needed = Mira la jaula de { $here }. ¿Qué número está en todas sus combinaciones?
where-overlap = Busca en { $house } un número que solo quepa en la jaula de { $here }.
where-conflict = Prueba cada combinación en la jaula de { $here } y mira qué deja a sus vecinas.
where-killer-subset = Busca en { $house } { count-word } jaulas o casillas que necesiten uno de los mismos { count-word } números.

## Where a total comes from

cage-total = { $count ->
    [1] La jaula de { $here } no tiene más casillas
   *[other] La jaula de { $here } suma { $total }
}.
cage-left = La suma de la jaula, menos sus números, deja { $total } para { $here }.
houses-total = Mira { $area }. { $count ->
    [1] Tiene cada número una vez, así que suma { $total }
   *[other] Son { count-word } series completas de números, y cada una suma { $each }
}.
cages-fall-short = Las jaulas coloreadas llenan toda esa zona salvo { $here }.
cages-stick-out = Las jaulas coloreadas llenan esa zona y solo sobresalen en { $here }.
cages-fall-short-and-stick-out = Las jaulas coloreadas coinciden con esa zona salvo en { $here }. Suma lo que falta y resta lo que sobresale.
cages-come-to = Las jaulas suman { $total }.
so-total = Así que { CASE($here, "subject") } suman { $total }.
so-sides-equal = Así que las casillas vacías que faltan suman lo mismo que las que sobresalen.
so-more-inside = Así que las casillas vacías que faltan suman { $total } más que las que sobresalen.
so-more-outside = Así que las casillas vacías que sobresalen suman { $total } más que las que faltan.

## Combinations

one-combination = Solo hay una manera de sumar { $total } con { count-word } números distintos.
one-combination-left = Sin repetir un número de la jaula, solo hay una manera de sumar { $total } con { count-word } números.
no-other-digit = En la jaula no cabe otro número.
combinations = Sus números no se repiten. { $ways ->
    [1] Esta es la única combinación
   *[other] Estas son todas las combinaciones
} de { count-word } números para { $total }.
combinations-lacking = En { $here } no cabe { $digits }: tacha las combinaciones que lo lleven.
combinations-unfit = En { $here } solo cabe { $digits }: tacha las combinaciones que no le den ninguno.
in-no-combination = Ninguna de ellas lleva { $digits }.
in-every-combination = Todas las combinaciones posibles llevan el { $digit }, así que va en uno de los sitios marcados.
needed-one-place = Solo tiene un sitio.
needed-seen = Una casilla que vea todos esos sitios no puede ser { $digit }.
overlap = En { $house }, { $digits } solo { $count ->
    [1] cabe
   *[other] caben
} en { $here }, que son parte de esa suma.
overlap-needs = Así que la combinación debe llevar { $digits }. Tacha las demás.
overlap-repeat = Las demás casillas de la suma no pueden repetir { $digits }.
conflict-square = La combinación de { $digits } dejaría sin número a { $here }: táchala.
conflict-other-cage = Cerca, { CASE($here, "subject") } necesitan { $total } para su jaula. Solo esto encaja con sus candidatos.
conflict-cage = La combinación de { $digits } le quitaría un número a cada una de esas: táchala.
cage-needs-one = Cada combinación que encaja con sus candidatos lleva { $digits }.
square-needs-one = Y { $here } tiene que ser { $digits }.
killer-subset = Son { count-word } sitios que piden { $digits }, todos en { $house }, donde cada número va una sola vez.
killer-subset-used = Entre ellos agotan esos números.

## Arrangements

others-at-least = { $count ->
    [1] La otra casilla es
   *[other] Las otras casillas suman
} al menos { $total }, así que { $here } es como mucho { $bound }.
others-at-most = { $count ->
    [1] La otra casilla es
   *[other] Las otras casillas suman
} como mucho { $total }, así que { $here } es al menos { $bound }.
balance-at-most = Con los números marcados, { $here } llega a su máximo: es como mucho { $bound }.
balance-at-least = Con los números marcados, { $here } llega a su mínimo: es al menos { $bound }.
misfit = Con el { $digit } en { $here }, { $count ->
    [1] la otra casilla tendría que ser { $total }, y no puede
   *[other] las otras tendrían que sumar { $total }, y con los candidatos que les quedan no pueden
}.
misfit-twice = Con el { $digit } en { $here }, la otra casilla también tendría que ser { $digit }, y no puede.
misfit-balance = Con el { $digit } en { $here }, ningún candidato de las otras da esa diferencia.

## Cages in other steps

naked-caged = La jaula de { $here } ya tiene { $digits }.
forcing-cage = La jaula de { $here } tiene esta suma.
forcing-rule-of-45 = La regla del 45 da esto para { $here }.
forcing-total-rules-out = Con un candidato punteado no se cumpliría.
forcing-total-missed = Ya no se puede cumplir, y eso es imposible.
