## Everywhere

app-name = Sudoku
app-title = Ahop Sudoku
app-description = Sudoku con niveles reales y pistas que enseñan
load-failed = No se pudo cargar Ahop. Revisa tu conexión.
load-again = Reintentar
tab-play = Jugar
tab-learn = Aprender
tab-records = Récords
tab-settings = Ajustes
back = Atrás
next = Seguir
close = Cerrar
cancel = Cancelar
play = Jugar
carry-on = Reanudar
share = Compartir
length-of-time = { $minutes ->
    [0] { $seconds ->
        [0] menos de un segundo
        [one] 1 segundo
       *[other] { $seconds } segundos
    }
   *[other] { $minutes } min { $seconds } s
}
waiting = Un momento…
search-failed = Algo falló. Inténtalo de nuevo.
shared-copied = Copiado y listo para pegar.
shared-failed = No se pudo compartir ni copiar.
file-unreadable = No se pudo leer el archivo.

## Home

today-title = Sudoku de hoy · { $date }
today-headline = Normal, igual para todos
today-result = Resultado
next-board = { $hours ->
    [0] El próximo, en { $minutes } min
   *[other] El próximo, en { $hours } h { $minutes } min
}
streak = { $days ->
    [0] Aún sin racha
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
streak-at-risk = Termina el sudoku de ayer para mantener tu racha de { $days ->
    [one] 1 día
   *[other] { $days } días
}
continue = Continuar
record-is = Récord: { $time }
record-none = Aún sin récord
evil-kind = Diabólico con
evil-any = De todo
evil-patterns = Patrones
evil-chains = Cadenas
welcome = ¿Primera vez?
welcome-skip = Omitir
welcome-tour = Ver el tutorial
own-puzzle = Tu propio sudoku
own-puzzle-detail = Escanea, escribe o abre uno; colecciones

## Unfinished games

unfinished = Partidas sin terminar
unfinished-count = Partidas sin terminar ({ $count })
unfinished-detail = { $time } de juego · empezada el { $date }, { $clock }
replace-question = Tienes una partida sin terminar en este nivel, con { $time } de juego. Un sudoku nuevo la reemplazará.
replace = Nuevo sudoku
discard = Eliminar
discard-game = Eliminar { $game }
discard-question = Llevas { $time } en la partida «{ $game }». ¿Quieres eliminarla, con sus notas?
discarded = Se eliminó «{ $game }».
discarded-games = Eliminadas: toca una para retomarla
origin-daily = Diario · { $date }
origin-import = { $level } · propio
origin-practice = { $level } · práctica
origin-replay = { $level } · repetición
solved-before = Ya lo resolviste en { $time }, así que es una repetición.

## Playing

pause = Pausar
unpause = Quitar la pausa
paused = En pausa
menu = Más
needs = Requiere:
needs-title = Qué requiere este sudoku
needs-help = Si das siempre el paso más fácil, se resuelve con estas técnicas. Elige una para ver su lección.
undo = Deshacer
redo = Rehacer
erase = Borrar
notes = Notas
auto = Auto
hint = Pista
centre-marks = Centro
colour = { $colour ->
    [green] verde
    [orange] naranja
    [purple] morado
   *[teal] turquesa
}
fill-notes = Anotar todos los candidatos
check = Buscar errores
full-with-clash = El tablero está lleno, pero los números rojos chocan.
digit-in-hand = Tienes el { $digit }. Toca casillas para ponerlo.
note-in-hand = Tienes el { $digit }. Toca casillas para anotarlo.
put-down = Soltar
marking-wrong = Se señalan los errores: al poner un número, la partida será con ayuda.
turn-off = Quitar
marked-wrong = Se señaló un error, así que la partida pasa a ser con ayuda.
bookmark-set = Marcar esta posición
bookmark-return = Volver a la posición marcada
bookmark-done = Posición marcada. Vuelve a ella desde «Más».
restart = Reiniciar
restart-question = Se borrarán tus números y notas. El reloj sigue corriendo, y puedes recuperarlos con Deshacer.
share-puzzle = Compartir el sudoku
share-position = Compartir esta posición

## For screen readers

board = Tablero de sudoku
square = Fila { $row }, columna { $column }, { $content }
square-empty = vacía
square-given = número dado
square-clashes = choca
square-wrong = incorrecto
square-notes = notas { $digits }
square-centre = notas centrales { $digits }
square-in-hint = resaltada
pad = Números
pad-key = { $count ->
    [0] { $digit }, todos colocados
    [one] { $digit }, falta 1
   *[other] { $digit }, faltan { $count }
}
read-row = Leer la fila
read-column = Leer la columna
read-box = Leer la caja
read-nothing = Primero elige una casilla.
said-undone = Jugada deshecha
said-redone = Jugada rehecha
said-noted = Nota { $digit } añadida
said-unnoted = Nota { $digit } quitada
said-uncoloured = Color quitado
said-squares = { $count ->
    [one] 1 casilla cambiada
   *[other] { $count } casillas cambiadas
}
said-clash = Choca con { $cell }

## Finishing

solved = Resuelto
solved-in = Resuelto en { $time }
next-puzzle = Otro sudoku
record-first = Tu primer récord en este nivel
record-new = Nuevo récord, por { $time }
usual-faster = { $time } por debajo de tu tiempo habitual
usual-same = Justo tu tiempo habitual
usual-slower = { $time } por encima de tu tiempo habitual
record-assisted = Con ayuda: no cuenta para el récord
record-replay = Repetición: solo cuenta tu primer tiempo
assisted = Con ayuda
daily-late = Jugado con retraso
daily-shared = Ahop Sudoku, { $date }: resuelto en { $time }

## Saves

export = Exportar todo
export-detail = Partidas, récords y progreso en un archivo
export-saved = Copia exportada.
export-partial = Copia exportada, pero el almacenamiento está fallando y podrían faltar partidas antiguas en el archivo.
export-failed = No se pudo guardar la copia.
restore = Restaurar desde un archivo
restore-detail = Se suma a lo que ya tienes y conserva el mejor récord
restore-done = { $games ->
    [0] Copia restaurada. Ya tenías todas sus partidas.
    [one] Copia restaurada: se añadió una partida.
   *[other] Copia restaurada: se añadieron { $games } partidas.
}
restore-partial = { $games ->
    [0] No se añadió ninguna partida.
    [one] Copia restaurada: se añadió una partida.
   *[other] Copia restaurada: se añadieron { $games } partidas.
} { $left_out ->
    [one] Se omitió un registro con datos imposibles.
   *[other] Se omitieron { $left_out } registros con datos imposibles.
}
restore-not-an-export = Ese archivo no es una copia exportada de Ahop. No se cambió nada.
restore-newer = Esa copia es de una versión más reciente de Ahop. Primero actualiza la app. No se cambió nada.
restore-damaged = Esa copia está dañada. No se cambió nada.
restore-too-large = Ese archivo es demasiado grande para ser una copia exportada. No se cambió nada.
restore-not-saved = No se pudo guardar la copia en este dispositivo. Libera espacio e inténtalo de nuevo.
storage-full = El almacenamiento está lleno y tus jugadas no se están guardando. Puedes seguir jugando; libera espacio antes de cerrar la app.
storage-refused = Este dispositivo no permite que Ahop guarde datos. Puedes seguir jugando, pero las jugadas nuevas se perderán al cerrar la app.
storage-set-aside = Se apartaron unos datos guardados que estaban dañados. Se usa su última copia buena, si la había.
storage-newer = Algunos datos guardados son de una versión más reciente de Ahop y siguen intactos. Actualiza la app para usarlos.
saving-again = Ya se puede guardar de nuevo.
game-ended-elsewhere = Esa partida se terminó o se eliminó en otra ventana.
game-forked = Esta partida también se jugó en otra ventana. Se conservan ambas versiones.
