library-empty = { $section ->
    [deleted] Der Papierkorb ist leer. Eine gelöschte Partie wartet hier, bis du sie endgültig löschst.
   *[listed] Hier sind keine Partien. Jede, die du spielst oder importierst, wird hier aufbewahrt.
}
library-deleted-tab = { $count ->
    [0] Papierkorb
   *[other] Papierkorb ({ $count })
}
library-selected = { $count } ausgewählt
library-opening = Wird geöffnet…
library-no-match = Keine Partie passt dazu.
library-unreadable = Das Archiv konnte nicht gelesen werden, daher können hier Partien fehlen. { $cause }
row-select = { $name } auswählen
row-delete = Löschen
row-restore = Zurückholen
row-delete-named = { $name } löschen
row-restore-named = { $name } zurückholen
row-deleted = { $title } gelöscht.
row-restored = { $title } zurückgeholt.
row-damaged = Beschädigte Partie
row-unreadable = Sie ist nicht lesbar.
row-analysis = Analyse
row-annotated = Kommentiert
row-untitled = Partie ohne Titel
row-open = Auf dem Brett

library-not-deleted = Das Archiv konnte diese Partie nicht löschen. { $cause }
library-not-restored = Das Archiv konnte diese Partie nicht zurückholen. { $cause }
library-deleting = Lösche { game-count }…
library-deleted = { game-count } gelöscht.
library-restoring = Hole { game-count } zurück…
library-restored = { game-count } zurückgeholt.
library-erase-question = { game-count } endgültig löschen? Das lässt sich nicht rückgängig machen.
library-erased = { game-count } endgültig gelöscht.
library-exporting = Wird exportiert…
library-exported = { game-count } exportiert.
library-failed = Das Archiv konnte das nicht ausführen. { $cause }
library-exported-in-part = { $count ->
    [one] { $exported } { $count } war nicht lesbar und bleibt im Archiv.
   *[other] { $exported } { $count } waren nicht lesbar und bleiben im Archiv.
}
library-erase = Endgültig löschen

library-lasting = Der Browser hat zugesagt, diese Partien zu behalten, bis du seine Daten löschst.
library-fleeting = Der Browser kann dieses Archiv leeren. Safari tut das nach sieben Tagen ohne Besuch.
backup-making = Die Sicherung wird erstellt…
backup-made = Die Sicherung ist heruntergeladen. Sie enthält deine Partien, Notizen, Auswertungen, Übungen und Optionen.
backup-reading = Die Sicherung wird gelesen…
backup-restoring = Bisher { game-count } wiederhergestellt…
backup-restored = Die Sicherung ist wiederhergestellt. Sie hat { game-count } hinzugefügt.
backup-restored-in-part = { $old ->
    [one] Die Sicherung ist wiederhergestellt. Sie hat { game-count } hinzugefügt, und { $old } Partie war schon im Archiv.
   *[other] Die Sicherung ist wiederhergestellt. Sie hat { game-count } hinzugefügt, und { $old } Partien waren schon im Archiv.
}
backup-cut-short = Die Sicherung ist unvollständig. Nichts wurde wiederhergestellt.
backup-other-file = Das ist keine Sicherung von Kibitzer.
backup-too-new = Die Sicherung stammt von einem neueren Kibitzer.
backup-too-large = Das ist mehr als die { $megabytes } MB einer Sicherung.
backup-damaged = Zeile { $line } der Sicherung ist beschädigt. Nichts wurde wiederhergestellt.

origin-how = Die Partien, die du unter { $origin } gespeichert hast, sind noch dort. Um sie herzuholen, öffne diese Adresse, wähle dort im Archiv „Sichern“, und stelle die Datei hier wieder her. Öffnet sie sich nicht, führe zuerst „kibitzer serve --port { $port }“ aus.
origin-changed = Die Adresse hat sich geändert. Die Partien, die du unter { $origins } gespeichert hast, sind noch dort.
origin-fetch = Herholen
origin-open = Adresse öffnen
origin-done = Ich habe sie

stored-games-unreadable = { $count ->
    [one] { $count } gespeicherte Partie kann diese Version nicht lesen. Sie bleibt unverändert.
   *[other] { $count } gespeicherte Partien kann diese Version nicht lesen. Sie bleiben unverändert.
}
stored-set-aside-here = Ein Speicherstand, der nicht lesbar war, ist hier beiseitegelegt.
stored-discard = Verwerfen
stored-discarded = Der unlesbare Speicherstand wurde verworfen.
stored-set-aside-again = Er ist wieder beiseitegelegt.
stored-set-aside = { $what ->
    [settings] Die gespeicherten Optionen waren nicht lesbar und wurden beiseitegelegt. { $cause }
    [seat] Ein Platz in der Arena war nicht lesbar und wurde beiseitegelegt. { $cause }
    [arena-game] Eine Partie der Arena war nicht lesbar und wurde beiseitegelegt. { $cause }
    [learning] Die Auswahl unter „Lernen“ war nicht lesbar und wurde beiseitegelegt. { $cause }
    [origins] Eine Notiz über frühere Adressen war nicht lesbar und wurde beiseitegelegt. { $cause }
   *[game] Eine gespeicherte Partie war nicht lesbar und wurde beiseitegelegt. { $cause }
}
stored-not-json = Es ist kein gültiges JSON.
stored-misplaced = Der Eintrag steht unter dem Namen einer anderen Partie.
stored-settings-version = Ihr Format ist nicht Version { $version }.
stored-settings-damaged = Ihr Wert { $name } ist beschädigt.
stored-version = Das Format ist nicht Version { $version }.
stored-damaged = Teile davon fehlen oder sind beschädigt.
stored-too-new = Der Eintrag stammt von einem neueren Kibitzer.
stored-incomplete = Teile davon fehlen.

storage-failed = Der Speicher des Browsers ist voll oder gesperrt, daher wird diese Partie nicht gespeichert. Du kannst weiterspielen und sie unter „Teilen“ herunterladen.
storage-library-failed = Der Speicher des Browsers für das Archiv ist voll oder gesperrt, daher können frühere Partien nach diesem Besuch verloren sein. Du kannst sie aus dem Archiv exportieren.
storage-upgrade-waits = Das Archiv wartet auf einen anderen Tab mit einem älteren Kibitzer. Schließe diesen Tab, oder lade ihn neu.
