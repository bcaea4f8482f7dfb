promotion-label = Auf { $square } umwandeln
promotion-cancel = Umwandlung abbrechen

refused-undo = Es gibt keinen Zug zum Zurücknehmen.
refused-redo = Es gibt keinen Zug zum Wiederherstellen.
refused-other-tab = Diese Partie läuft in einem anderen Tab. Wähle zuerst „Hier spielen“.
refused-undo-edit = Es gibt keine Änderung zum Zurücknehmen.
refused-redo-edit = Es gibt keine Änderung zum Wiederherstellen.
refused-no-game = Das ist ein Analysebrett, also spielt niemand.

computer-failed = Der Computer kann nicht rechnen: { $cause }
computer-slow = Die Engine des Computers lädt langsam.
computer-silent = Der Computer antwortet nicht.

worker-not-loaded = Der Hintergrundprozess konnte nicht geladen werden.
worker-silent = Es kommt keine Antwort.
worker-cancelled = Die Berechnung wurde abgebrochen.
file-not-fetched = { $file } konnte nicht geladen werden ({ $status }).

engine-no-line = Keine Variante
engine-failed = Sie kann nicht rechnen: { $cause }
engine-depth = Tiefe { $depth }
engine-deepening = Tiefe { $depth }…

start-incomplete = Ein Teil der Seite konnte nicht geladen werden. { $cause }
start-failed = Kibitzer konnte nicht starten
start-new-version = Eine neue Version ist bereit.
link-no-arena = Das ist ein Link zu einer Partie in einer Arena, und diese Kopie der Seite hat keine. Öffne ihn unter der Adresse des Servers, der die Partie leitet.
link-not-opened = Der geteilte Link konnte nicht geöffnet werden. { $cause }
link-damaged = Er ist beschädigt oder wurde beim Kopieren abgeschnitten.
link-too-long = Diese Partie ist größer als die { $megabytes } MB, die ein Link fasst. Lade stattdessen ihr PGN herunter.
link-unpacks-too-long = Entpackt ist er größer als { $megabytes } MB.
link-too-new = Er stammt von einem neueren Kibitzer.

tab-playing = Diese Partie wird in einem anderen Tab gespielt.
tab-left = Der andere Tab hat diese Partie verlassen.
tab-play-here = Hier spielen

option-not-object = newGame erwartet ein Objekt mit Optionen, nicht { $given }.
option-unknown = newGame kennt { $options }; nicht { $given }.
option-level-and-depth = Gib eine Stufe oder eine Tiefe an, nicht beides.
option-rating-and-other = Gib eine Wertung ohne Stufe und ohne Tiefe an.
option-out-of-range = { $name } muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $given }.
option-human = human muss 'w', 'b' oder 'both' sein, nicht { $given }.
option-not-text = Erwartet wird Text, nicht { $given }.
option-chess960 = Eine Startstellung von Schach960 hat eine Nummer von 0 bis 959, nicht { $given }.
option-clock = Eine Uhr ist { "{" }baseMs, incrementMs{ "}" }, in ganzen Millisekunden bis { $most }, mit baseMs über 0.
