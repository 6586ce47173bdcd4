## The About screen

about-title = Acerca de Ahop
about-detail = Versión, política de privacidad y licencias
privacy = Política de privacidad
privacy-collected = Ahop no recopila información sobre ti ni la envía a sus creadores ni a nadie más.
privacy-saves = Tus partidas, récords y ajustes se guardan en este dispositivo y, si la tienes activada, en su copia de seguridad. Se eliminan del dispositivo si borras los datos de Ahop o si desinstalas la app de un teléfono o una tableta.
privacy-pictures = La cámara, tus imágenes y el portapapeles solo se leen cuando tú lo pides. Las imágenes se leen en este dispositivo y no se guardan.
privacy-sharing = Un sudoku, un resultado o una copia exportada solo salen de este dispositivo cuando los compartes o los guardas.
privacy-web = En un navegador, Ahop descarga sus propios archivos del sitio donde lo abriste. Ese sitio ve tu dirección IP, como cualquier otro.
licences = Licencias
licences-retry = Reintentar
licences-failed = No se pudieron cargar las licencias. Revisa tu conexión.

## Advice for a player whose browser will not promise to keep the saves

keep-saves = Protege tus partidas
keep-saves-detail = Este navegador podría borrarlas
keep-saves-why = Este navegador podría borrar tus partidas y récords si queda poco espacio. Safari también lo hace tras una semana sin visitas.
keep-saves-install = Para evitarlo, instala Ahop: en el menú del navegador o en Compartir, elige Instalar o Añadir a pantalla de inicio (Agregar a inicio).
keep-saves-export = Antes, exporta una copia. Si la app instalada aparece vacía, como pasa en iPhone y iPad, restaura la copia desde sus Ajustes.

## Android's own dialog

web-view-too-old = Ahop necesita una versión más reciente de Android System WebView, la parte de Android que dibuja sus pantallas.
web-view-update = Actualizar

camera-purpose = Para fotografiar un sudoku en papel. La foto se lee en este dispositivo y no se guarda.
photos-purpose = Para leer un sudoku de la imagen que elijas. La imagen se lee en este dispositivo y no se guarda.

part-not-fetched = Esta parte de Ahop aún no se ha descargado. Revisa tu conexión e inténtalo de nuevo.
browser-too-old = Este navegador es demasiado antiguo para leer imágenes. Actualízalo e inténtalo de nuevo.
