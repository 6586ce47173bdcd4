## Reading a puzzle from a picture

scan-no-grid = No se encontró ningún sudoku en esta imagen. Prueba con una donde la cuadrícula se vea entera, grande y nítida.
scan-bad-corners = Esas esquinas no enmarcan una cuadrícula. Pon una en cada esquina del sudoku.
scan-unknown-format = No es una imagen JPEG, PNG ni WebP. Guárdala en uno de esos formatos e inténtalo de nuevo.
scan-damaged = Esta imagen está dañada o incompleta.
scan-file-too-large = Este archivo supera los { $limit } MB. Prueba con una copia más pequeña.
scan-too-many-pixels = Esta imagen tiene demasiados píxeles. Prueba con una copia más pequeña.
scan-unsure = Compara estas casillas con la imagen: { $squares }.

## Getting a picture

scan-title = Escanear un sudoku
scan-camera = Tomar una foto
scan-camera-detail = De una página, aunque esté a medias
scan-gallery = Elegir una imagen
scan-gallery-detail = Una foto o una captura de pantalla
scan-paste = Pegar una imagen
scan-nothing-to-paste = No se pudo leer ninguna imagen copiada.
scan-private = La imagen se lee en este dispositivo y no se guarda.
scan-waiting = Esperando la imagen…
scan-reading = Leyendo la imagen…
scan-resume = Seguir con el escaneo
scan-kept = Tu escaneo queda en «{ own-puzzle }».
scan-replace = Reemplazar el escaneo
scan-replace-question = Aún no has jugado tu último escaneo. El nuevo lo reemplazará y se perderá cualquier corrección.
scan-discard-question = Se perderán los números escaneados y tus correcciones.

## Checking what was read

check-title = Revisa el escaneo
check-piece = Fila { $row }, columna { $column }, como se ve en la imagen
check-ask-given = ¿Es un { $digit } impreso?
check-ask-own = ¿Es un { $digit } tuyo?
check-ask-empty = ¿Está vacía esta casilla?
check-ask-notes = ¿Esta casilla solo tiene notas?
check-given = Un { $digit } impreso
check-own = Un { $digit } tuyo
check-empty = Una casilla vacía
check-notes = Solo notas
check-unsure = { $count ->
    [one] Hay una casilla dudosa.
   *[other] Hay { $count } casillas dudosas.
}
check-ready = Solución única, nivel { $level }. Toca una casilla para compararla con la imagen.
check-clash = Los números rojos chocan. Cambia los mal leídos. Un error tuyo puede quedarse.
check-solved = Este sudoku está resuelto y todos los números están bien.
check-several = Hay varias soluciones. Falta un número impreso, o se leyó como tuyo.
check-no-solution = No tiene solución. Hay números mal leídos, o los tuyos se leyeron como impresos.
check-change = Cambiar
check-make-own = Es mío
check-make-given = Es impreso
check-yes = Sí
check-which = ¿Qué número es?
check-which-notes = Cada número pone o quita su nota.
check-play = Jugar
check-corners = Mover las esquinas
check-wrong-grid = ¿Mal encuadre? Mueve las esquinas

## Showing where the grid is

corners-title = Marca la cuadrícula
corners-help = Arrastra un círculo a cada esquina del sudoku.
corners-no-grid = No se encontró ningún sudoku. Si hay uno, arrastra un círculo a cada una de sus esquinas.
corners-picture = Tu imagen
corners-corner = Esquina { $number } de 4. Se mueve con las teclas de flecha.
corners-retake = Otra foto
corners-another = Otra imagen
corners-read = Leer el sudoku
