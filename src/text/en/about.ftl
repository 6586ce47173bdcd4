## The About screen

about-title = About Ahop
about-detail = Version, privacy policy and licences
privacy = Privacy policy
privacy-collected = Ahop collects no information about you, and sends none to its makers or to anyone else.
privacy-saves = Your games, records and settings are stored on this device, and in its own backup if you have turned that on. Clearing Ahop's data erases them from the device, and so does removing it from a phone or tablet.
privacy-pictures = The camera, your pictures and the clipboard are read only when you ask. A picture is read on this device and is not kept.
privacy-sharing = A puzzle, a result or an export leaves this device only when you share or save it.
privacy-web = In a browser, Ahop fetches its own files from the site where you opened it. That site sees your IP address, as any site does.
licences = Licences
licences-retry = Try again
licences-failed = The licences could not be loaded. Check your connection.

## Advice for a player whose browser will not promise to keep the saves

keep-saves = Keep your games safe
keep-saves-detail = This browser may erase them
keep-saves-why = This browser may erase your games and records when space runs low. Safari also does so after a week without a visit.
# Use the words of the browsers' own menus.
keep-saves-install = To prevent that, install Ahop: in the browser's menu or its Share menu, choose Install or Add to Home Screen.
keep-saves-export = Export a copy first. If the installed app starts empty, as it does on an iPhone or iPad, restore the copy in its Settings.

## Android's own dialog, shown when the system's web view is too old to draw the app

web-view-too-old = Ahop needs a newer version of Android System WebView, the part of Android that draws its screens.
web-view-update = Update

## Why the app wants the camera and the photos, as iOS shows it

camera-purpose = To photograph a puzzle on paper. The photo is read on this device and is not kept.
photos-purpose = To read a puzzle from a picture that you choose. The picture is read on this device and is not kept.

## What the web app cannot do

part-not-fetched = This part of Ahop has not been downloaded yet. Check your connection and try again.
browser-too-old = This browser is too old to read pictures. Update it and try again.
