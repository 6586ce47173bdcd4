about-title = Über Ahop
about-detail = Version, Datenschutz und Lizenzen
privacy = Datenschutzerklärung
privacy-collected = Ahop sammelt keine Daten über dich und sendet keine an seine Entwickler oder an sonst jemanden.
privacy-saves = Deine Spiele, Rekorde und Optionen liegen auf diesem Gerät und in dessen Sicherung, falls du sie eingeschaltet hast. Sie verschwinden vom Gerät, wenn du die Daten von Ahop löschst oder die App vom Handy oder Tablet entfernst.
privacy-pictures = Auf Kamera, Bilder und Zwischenablage greift Ahop nur zu, wenn du es verlangst. Ein Bild wird auf diesem Gerät gelesen und nicht gespeichert.
privacy-sharing = Rätsel, Ergebnisse und Exporte verlassen dieses Gerät nur, wenn du sie teilst oder speicherst.
privacy-web = Im Browser lädt Ahop seine eigenen Dateien von der Website, auf der du es geöffnet hast. Wie jede Website sieht sie deine IP-Adresse.
licences = Lizenzen
licences-retry = Erneut versuchen
licences-failed = Die Lizenzen konnten nicht geladen werden. Prüfe deine Verbindung.

keep-saves = Sichere deine Spiele
keep-saves-detail = Dieser Browser könnte sie löschen
keep-saves-why = Dieser Browser kann deine Spiele und Rekorde löschen, wenn der Speicher knapp wird. Safari tut das auch nach einer Woche ohne Besuch.
keep-saves-install = Um das zu verhindern, installiere Ahop: Wähle im Menü des Browsers oder unter „Teilen“ den Punkt „Installieren“, „Zum Startbildschirm hinzufügen“ oder „Zum Home-Bildschirm“.
keep-saves-export = Exportiere vorher eine Kopie. Startet die installierte App leer, wie auf iPhone und iPad, stelle die Kopie dort in den Optionen wieder her.

web-view-too-old = Ahop braucht eine neuere Version von Android System WebView. Dieser Teil von Android stellt die App dar.
web-view-update = Aktualisieren

camera-purpose = Um ein Rätsel auf Papier zu fotografieren. Das Foto wird auf diesem Gerät gelesen und nicht gespeichert.
photos-purpose = Um ein Rätsel aus einem Bild zu lesen, das du auswählst. Das Bild wird auf diesem Gerät gelesen und nicht gespeichert.

part-not-fetched = Dieser Teil von Ahop wurde noch nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
browser-too-old = Dieser Browser ist zu alt, um Bilder zu lesen. Aktualisiere ihn und versuch es noch einmal.
