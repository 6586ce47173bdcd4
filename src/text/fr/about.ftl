about-title = À propos d’Ahop
about-detail = Version, confidentialité et licences
privacy = Politique de confidentialité
privacy-collected = Ahop ne recueille aucune information sur vous et n’en envoie aucune, ni à ses auteurs ni à qui que ce soit.
privacy-saves = Vos parties, records et réglages sont conservés sur cet appareil, et dans sa propre sauvegarde si vous l’avez activée. Effacer les données d’Ahop les supprime de l’appareil, tout comme désinstaller l’appli d’un téléphone ou d’une tablette.
privacy-pictures = L’appareil photo, vos images et le presse-papiers ne sont consultés qu’à votre demande. Une image est lue sur cet appareil et n’est pas conservée.
privacy-sharing = Une grille, un résultat ou un export ne quitte cet appareil que si vous le partagez ou l’enregistrez.
privacy-web = Dans un navigateur, Ahop télécharge ses propres fichiers depuis le site où vous l’avez ouvert. Comme tout site, celui-ci voit votre adresse IP.
licences = Licences
licences-retry = Réessayer
licences-failed = Impossible de charger les licences. Vérifiez votre connexion.

keep-saves = Protégez vos parties
keep-saves-detail = Ce navigateur peut les effacer
keep-saves-why = Ce navigateur peut effacer vos parties et vos records quand l’espace manque. Safari le fait aussi après une semaine sans visite.
keep-saves-install = Pour l’éviter, installez Ahop : dans le menu du navigateur ou son menu Partager, choisissez « Installer », « Ajouter à l’écran d’accueil » ou « Sur l’écran d’accueil ».
keep-saves-export = Exportez d’abord une copie. Si l’appli installée démarre vide, comme sur iPhone ou iPad, restaurez la copie dans ses Réglages.

web-view-too-old = Ahop a besoin d’une version plus récente d’Android System WebView, le composant d’Android qui affiche ses écrans.
web-view-update = Mettre à jour

camera-purpose = Pour photographier une grille sur papier. La photo est lue sur cet appareil et n’est pas conservée.
photos-purpose = Pour lire une grille sur l’image de votre choix. L’image est lue sur cet appareil et n’est pas conservée.

part-not-fetched = Cette partie d’Ahop n’a pas encore été téléchargée. Vérifiez votre connexion et réessayez.
browser-too-old = Ce navigateur est trop ancien pour lire les images. Mettez-le à jour et réessayez.
