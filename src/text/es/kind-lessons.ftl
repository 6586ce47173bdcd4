## Paragraphs that several lessons share

lesson-on-innies = Cada fila, columna y caja suma 45. Si una jaula sobresale de una de ellas, sus casillas de dentro son interiores, o innies, y las de fuera, exteriores, u outies.

## Killer: each line is a paragraph

lesson-last-in-cage =
    Una jaula es un grupo de casillas con borde discontinuo. Sus números son distintos y suman el total de su esquina.
    Cuando solo queda una casilla vacía, resta los demás números del total. Lo que sobra va en esa casilla.
    Cada vez que escribas un número, mira su jaula. En una jaula de dos, un número siempre da el otro.
lesson-rule-of-45 =
    Una fila, columna o caja lleva del 1 al 9, así que suma 45. Si las jaulas y los números la cubren salvo una casilla, esa vale 45 menos sus totales.
    Si las jaulas la cubren entera y sobresale una casilla, esa vale sus totales menos 45.
    Busca una caja o una línea del borde cuyo contorno sigan las jaulas casi exactamente.
lesson-one-combination =
    Algunos totales solo se forman de una manera. 17 en dos casillas es 8 y 9, y 6 en tres es 1, 2 y 3. Ningún otro número cabe ahí.
    Los números pequeños son candidatos: todo lo que aún cabe en cada casilla. Quitar alguno ya es avanzar.
    Empieza por los totales muy bajos o muy altos para su tamaño: 3, 4, 16 y 17 en dos casillas; 6, 7, 23 y 24 en tres.
lesson-rule-of-45-across-houses =
    Dos filas, columnas o cajas suman 90, tres suman 135, y así. Si las jaulas y los números las cubren con una casilla de más o de menos, la diferencia es su número.
    Avanza desde un borde, línea a línea. Prueba luego con cajas vecinas. Busca un límite que solo cruce una jaula.
lesson-cage-combinations =
    Enumera las formas de sumar el total de una jaula y descarta las que necesitan un número que no cabe. Un candidato que no esté en las demás se puede quitar.
    En una partida, elige una casilla para ver la lista sobre las teclas. Empieza por jaulas de dos: cada candidato necesita su pareja en la otra casilla.
lesson-cage-subset =
    Una jaula con una sola combinación lleva esos números. Si sus casillas vacías están en una misma fila, columna o caja, ninguna otra casilla de ahí puede llevarlos.
    Cuando a una jaula le quede una combinación, mira qué líneas y cajas contienen todas sus casillas vacías.
lesson-needed-digit =
    8 en tres casillas es 1, 2, 5 o 1, 3, 4, así que la jaula lleva un 1. Una casilla que ve todos los sitios de ese número en la jaula no puede llevarlo.
    Si la jaula solo tiene un sitio para él, va ahí.
    Compara las combinaciones de una jaula y busca un número que esté en todas.
lesson-cage-overlap =
    Si todos los sitios de un número en una fila, columna o caja están en una jaula, la jaula lo lleva ahí. Caen las combinaciones sin él, y sus otras casillas lo pierden.
    Toma un número con pocos sitios en una línea o caja y mira si comparten jaula.
lesson-two-innies =
    { lesson-on-innies }
    Si la regla del 45 deja dos casillas así, conoces su total. Trátalas como una jaula oculta. Solo pueden repetir número si no se ven.
    Cuenta como en la regla del 45, pero acepta dos casillas. Un total muy bajo o muy alto es el que más dice.
lesson-large-cage =
    Una jaula de cinco o más casillas también tiene combinaciones. Suele ser más fácil pensar en lo que deja fuera: a 42 en ocho casillas solo le falta el 3.
    Resta el total de 45 y mira qué números forman la diferencia. Luego mira cuáles no caben en toda la jaula.
lesson-cage-arrangements =
    Un número puede estar en una combinación y aun así no caber en una casilla, porque las demás no podrían llevar los otros números.
    Elige una jaula de tres o cuatro con pocos candidatos. Supón un número en una casilla e intenta completar el total con las demás.
lesson-many-innies =
    { lesson-on-innies }
    Tres o cuatro casillas así también forman una jaula oculta. Si todas se ven, tiene combinaciones. Si no, puede repetir números, pero el total limita cada casilla.
    Suma lo mínimo que podrían llevar, y lo máximo. Si uno de los dos está cerca del total, caen candidatos.
lesson-conflicting-combinations =
    Una combinación cae si deja sin nada a una casilla o jaula que ve. Junto a un 5 en dos casillas, que es 1, 4 o 2, 3, una jaula no puede llevar a la vez 1 y 2.
    Mira las jaulas pequeñas de una línea o caja que quieren los mismos números, y prueba cada combinación contra su vecina.
lesson-killer-pair =
    Dos jaulas de una fila, columna o caja necesitan cada una uno de los mismos dos números. Entre ambas usan los dos, y ninguna otra casilla de ahí puede llevarlos.
    Una casilla con solo esos dos candidatos puede hacer de jaula.
    Fíjate en los totales que siempre usan uno de dos números: 5 en dos casillas lleva un 1 o un 2, y 6 también.
lesson-killer-triple =
    Tres jaulas o casillas de una fila, columna o caja necesitan cada una uno de los mismos tres números. Entre ellas usan los tres, y ninguna otra casilla de ahí puede llevarlos.
    Cuenta quién necesita un número alto, 7, 8 o 9, o uno bajo, 1, 2 o 3. Basta con tres en una línea o caja.
lesson-innies-less-outies =
    { lesson-on-innies }
    Si hay de las dos, la regla del 45 da su diferencia. Si una interior vale 6 más que una exterior, la interior es al menos 7 y la exterior como mucho 3.
    Busca una línea o caja donde una jaula entre una casilla y otra sobresalga una. Una diferencia grande es la que más dice.

## Diagonals, windows and regions

lesson-crossover =
    Cada diagonal necesita todos los números. Si a uno solo le quedan dos o tres sitios en ella, una casilla que los vea todos no puede llevarlo.
    Toma dos de esos sitios y sigue la fila de uno hasta la columna del otro. Mira también dónde cortan sus filas y columnas la otra diagonal.
lesson-hidden-window =
    Las filas 2 a 4 llevan cada número tres veces, y sus dos ventanas se quedan con dos. Las nueve casillas restantes llevan cada número una vez: una ventana oculta.
    Las filas 6 a 8 dejan otra, y lo mismo esas columnas. La quinta son las nueve casillas donde las filas 1, 5 y 9 cruzan las columnas 1, 5 y 9.
    Léelas como una caja. Un número que ya está no se repite, y uno con un solo sitio va en él.
lesson-leftovers =
    Tres filas llevan los mismos números que tres regiones. Si casi coinciden, las casillas que las regiones no cubren llevan los mismos que las que sobresalen.
    Así, un número que no cabe en un lado sale también del otro. Vale para cualquier cantidad de filas o columnas.
    Avanza desde un borde, línea a línea. Busca un corte recto que las regiones crucen solo por unas pocas casillas.
