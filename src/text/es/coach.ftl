## Hints

hint-warning-title = Con ayuda no hay récord
hint-warning = Si pides una pista o buscas errores, la partida será con ayuda: cuenta en tus estadísticas, pero no para el récord.
hint-warning-accept = Seguir
not-now = Ahora no
hint-named = { $idea ->
    [naked-single] En alguna casilla solo cabe un número.
    [hidden-single] En alguna fila, columna o caja, un número solo cabe en una casilla.
    [locked-candidates] Un número solo puede ir donde una caja se cruza con una fila o columna.
    [subsets] Unas pocas casillas se reparten otros tantos números.
    [fish] Los lugares de un número se alinean en varias filas y columnas.
    [wings] Unas casillas con pocos candidatos descartan un número, se resuelvan como se resuelvan.
    [single-digit] Se enlazan filas, columnas o cajas con pocos lugares para un número.
    [chains] Una cadena de «si no es esto, es aquello» lleva a una conclusión.
    [uniqueness] Ciertos candidatos darían dos soluciones al sudoku.
    [almost-locked-sets] Unos grupos de casillas a los que apenas les sobran números se limitan entre sí.
   *[other] Al probar mentalmente un candidato, se rompe una regla.
} ¿Ves dónde?
hint-repeated = Ya viste este paso, pero las notas que descarta siguen en el tablero.
hint-hidden = Tus números están bien, pero algunos tapan este patrón, así que el dibujo los omite.
hint-where = Ver dónde
hint-why = ¿Por qué?
hint-not-your-notes = Candidatos de la pista, no tus notas
hint-skip = Ir al final
hint-remove = Quitar de las notas
hint-pencil = Anotar lo que queda
hint-write = Tu turno: escribe el { $digit }.
hint-strike = Quita las notas tachadas.
hint-ruled-out = Los números tachados no caben.
hint-learn = Lección
got-it = Listo
show-me = Mostrar
check-clean-title = Sin errores
check-clean = Hasta ahora, todos los números están bien.
mistake-title = Un número está mal
mistake = Así no se puede terminar el sudoku. ¿Encuentras el error?
mistake-first = El primer error
mistake-shown = En el minuto { $time } pusiste un { $digit } en { $cell }.
mistake-imported = El { $digit } de { $cell } estaba desde el inicio y está mal.
mistake-count = { $count ->
    [one] Es el único error.
   *[other] En total hay { $count } errores.
}
mistake-cost = { $count ->
    [0] Si vuelves, no pierdes ningún acierto.
    [one] Si vuelves, también deshaces un acierto.
   *[other] Si vuelves, también deshaces { $count } aciertos.
}
mistake-go-back = Volver ahí
mistake-remove = { $count ->
    [one] Quitar el error
   *[other] Quitar los errores
}
erased-title = Falta una nota
erased = Borraste un candidato que aún es posible.
erased-shown = Revisa { $cell }: ahí quitaste una nota que nada descarta.

## Learn

weak-spots = Tus puntos débiles
weak-spots-next = El próximo vuelve el { $date }
weak-spots-in-minutes = El próximo vuelve en { $minutes } min
weak-spots-in-hours = El próximo vuelve en { $hours } h
weak-spots-due = { $count ->
    [one] Hay una posición lista
   *[other] Hay { $count } posiciones listas
}
weak-spots-done = Por ahora no hay puntos débiles pendientes.
weak-spot-missed = Esta posición volverá pronto
known = Solo lo que sé
known-help = Lo que ya aprendiste viene marcado. Cámbialo a tu gusto: el sudoku no requerirá nada más.
known-seen = La detectas en tus partidas
known-always = Siempre incluida
known-play = Crear mi sudoku
known-easier = No se encontró un sudoku con «{ $missing }». Este requiere: { $hardest }.
spotting-time = Sueles detectarla en { $time }
lesson-idea = La idea
lesson-page-example = Ejemplo
lesson-page-try = Prueba
lesson-puzzle = Usar en una partida
lesson-find = Busca: { $technique }
lesson-ask-place = Busca: { $technique }. Toca la casilla y luego el número que va en ella.
lesson-ask-strike = Busca: { $technique }. Toca una casilla y luego un candidato que la técnica descarte en ella.
lesson-held = Tienes el { $digit } en la mano. Toca su casilla, o el { $digit } otra vez para soltarlo.
lesson-by-candidates = Los pasos anteriores descartaron candidatos. Guíate por los números pequeños: son los que aún caben en cada casilla.
wrong-filled = Esa casilla ya está llena. Toca una vacía.
wrong-no-candidate = En { $cell } no hay un candidato { $digit } que descartar. Elige uno de los que se ven.
wrong-clash = Ese { $digit } chocaría con el { $digit } de { $other }. Mira otra vez.
wrong-several-fit = No: su fila, columna y caja aún admiten { $digits }. Busca una casilla donde solo quepa un número.
wrong-not-naked = Es el { $digit }, pero no es un único desnudo: su fila, columna y caja admiten { $digits }.
wrong-other-places = El { $digit } también tiene otros lugares en la fila, la columna y la caja de esa casilla. Mira otra vez.
wrong-digit = Nada obliga a poner el { $digit } en { $cell }, y no es el que va ahí. Mira otra vez.
wrong-technique = Sí, { $cell } es { $digit }, pero eso lo demuestra otra técnica. Busca: { $technique }.
wrong-struck-answer = Nada puede descartar el { $digit } en { $cell }: es el que va ahí. Mira otra vez.
wrong-not-removed = { $id ->
    [pointing] Ninguna otra caja tiene todos sus { $digit } alineados con esa casilla.
    [claiming] Ninguna otra fila o columna tiene todos sus { $digit } en la caja de esa casilla.
    [naked-pair] Ningún par de otras casillas de su fila, columna o caja se queda con el { $digit }.
    [hidden-pair] No hay otros dos números que solo quepan en esa casilla y en una más.
    [naked-triple] Ningún trío de otras casillas de su fila, columna o caja se queda con el { $digit }.
    [x-wing] Ningún X-Wing del { $digit } afecta a esa casilla: solo limpia el resto de dos líneas.
   *[other] Cierto, { $cell } no es { $digit }, pero eso no se deduce con { $technique }.
} Mira otra vez.
lesson-right = Bien, en { $time }
lesson-right-at-last = Bien, tras un error
lesson-right-with-help = Bien, con una pista
lesson-another = Otro

## The introduction

tour = Cómo jugar
tour-back = Anterior
tour-lines-title = Filas y columnas
tour-lines = Llena las casillas vacías de modo que cada fila (horizontal) y cada columna (vertical) tenga del 1 al 9, sin repetir.
tour-boxes-title = Cajas
tour-boxes = Las líneas gruesas forman nueve cajas, como la sombreada. Cada una lleva también del 1 al 9, sin repetir. No hay más reglas.
tour-place = A la caja sombreada solo le falta un número. Toca su casilla vacía y luego ese número, abajo.
tour-clash = ¡Bien! Ahora equivócate a propósito: pon un { $digit } en la casilla enmarcada.
tour-erase = Una fila no puede tener dos veces el { $digit }. Como chocan, ambos se ponen rojos. Toca Borrar.
tour-notes = En la casilla enmarcada caben el { $first } y el { $second }. Tócala, activa Notas y anota los dos.
tour-hint = Las notas te recuerdan qué podría caber. Si no sabes cómo avanzar, toca Pista y síguela. Pruébalo ahora.
tour-stray = No es así. Toca Borrar e inténtalo de nuevo.
tour-stray-note = Eso es un número grande, no una nota. Toca Borrar y luego activa Notas.
tour-also-right = Ese también está bien. Ahora llena la casilla vacía de la caja sombreada.
tour-done-title = Ya sabes jugar
tour-done = Todo sudoku tiene solución única y sale sin adivinar. Inicial es lo más suave, y Aprender te enseña cada idea más difícil.
tour-play = Jugar un Inicial

## Review

review = Repaso
review-title = Repaso · { $game }
play-again = Volver a jugar
review-slips = { $count ->
    [0] Sin errores
    [one] Un error
   *[other] { $count } errores
}
review-stalls = { $count ->
    [0] sin atascos largos
    [one] un atasco largo
   *[other] { $count } atascos largos
}
review-help = Desliza la línea de tiempo para volver a ver la partida.
review-stall = Atasco de { $time }
review-slip = Error
review-at = en el minuto { $time }
review-open-step = Podías haber usado: { $technique }.
review-show-step = Ver el paso
review-harder = El siguiente número también requería: { $technique }.
review-standing = Había un { $digit } incorrecto en { $cell }.
review-hidden-step = Ocultaba el paso siguiente: { $technique }.
review-without-slips = Deducido sin los números incorrectos
review-slip-words = El { $digit } de { $cell } está mal.
review-timeline = Línea de tiempo
review-move = Jugada { $n } de { $m }, minuto { $time }
review-earlier = Jugada anterior
review-later = Jugada siguiente
