### The library, its backup, and what goes wrong with storage.

## The list of games. $name and $title describe a game.

library-empty = { $section ->
    [deleted] Nothing is deleted. A game that you delete waits here until you erase it.
   *[listed] No games here. Each one that you play or import is kept here.
}
library-deleted-tab = { $count ->
    [0] Deleted
   *[other] Deleted ({ $count })
}
library-selected = { $count } selected
library-opening = Opening…
library-no-match = No game matches that.
library-unreadable = The library could not be read, so games may be missing here. { $cause }
row-select = Select { $name }
row-delete = Delete
row-restore = Restore
row-delete-named = Delete { $name }
row-restore-named = Restore { $name }
row-deleted = Deleted { $title }.
row-restored = Restored { $title }.
row-damaged = Damaged game
row-unreadable = It cannot be read.
row-analysis = Analysis
row-annotated = Annotated
row-untitled = Untitled game
row-open = On the board

## Deleting, restoring, erasing and exporting.

library-not-deleted = The library could not delete that game. { $cause }
library-not-restored = The library could not restore that game. { $cause }
library-deleting = Deleting { game-count }…
library-deleted = Deleted { game-count }.
library-restoring = Restoring { game-count }…
library-restored = Restored { game-count }.
library-erase-question = Erase { game-count } for good? That cannot be undone.
library-erased = Erased { game-count }.
library-exporting = Exporting…
library-exported = Exported { game-count }.
library-failed = The library could not do that. { $cause }
library-exported-in-part = { $exported } { $count } could not be read, and stayed in the library.
library-erase = Erase for good

## The backup.

library-lasting = The browser has agreed to keep these games until you clear its data.
library-fleeting = The browser may clear this library. Safari does after seven days without a visit.
backup-making = Making the backup…
backup-made = The backup is downloaded. It has your games, notes, reviews, practice and settings.
backup-reading = Reading the backup…
backup-restoring = Restored { game-count } so far…
backup-restored = The backup is restored. It added { game-count }.
backup-restored-in-part = { $old ->
    [one] The backup is restored. It added { game-count }, and the library had { $old } game already.
   *[other] The backup is restored. It added { game-count }, and the library had { $old } games already.
}
backup-cut-short = The backup is cut short. Nothing was restored.
backup-other-file = That is not a backup of Kibitzer’s.
backup-too-new = The backup was made by a newer Kibitzer.
backup-too-large = That is more than the { $megabytes } MB of a backup.
backup-damaged = Line { $line } of the backup is damaged. Nothing was restored.

## Games at an earlier address.

origin-how = Games that you kept at { $origin } are still there. To bring them over, open that address, choose Back up in its Library, and restore the file here. If it does not open, first run “kibitzer serve --port { $port }”.
origin-changed = The address has changed. Games that you kept at { $origins } are still there.
origin-fetch = Bring them over
origin-open = Open that address
origin-done = I have them

## Stored values that cannot be read.

stored-games-unreadable = { $count ->
    [one] { $count } stored game cannot be read by this version, and stayed untouched.
   *[other] { $count } stored games cannot be read by this version, and stayed untouched.
}
stored-set-aside-here = A save that could not be read is set aside here.
stored-discard = Discard it
stored-discarded = Discarded the unreadable save.
stored-set-aside-again = It is set aside again.
stored-set-aside = { $what ->
    [settings] The saved settings could not be read, and was set aside. { $cause }
    [seat] A seat in the arena could not be read, and was set aside. { $cause }
    [arena-game] A game in the arena could not be read, and was set aside. { $cause }
    [origins] A note of earlier addresses could not be read, and was set aside. { $cause }
    [learning] The choices under Learn could not be read, and were set aside. { $cause }
   *[game] A saved game could not be read, and was set aside. { $cause }
}
stored-not-json = It is not valid JSON.
stored-misplaced = It is stored under another game’s name.
stored-settings-version = Their format is not version { $version }.
stored-settings-damaged = Their { $name } is damaged.
stored-version = Its format is not version { $version }.
stored-damaged = Parts of it are missing or damaged.
stored-too-new = It was saved by a newer Kibitzer.
stored-incomplete = Parts of it are missing.

## Storage that fails.

storage-failed = The browser’s storage is full or blocked, so this game is not being saved. You can play on, and download it under Share.
storage-library-failed = The browser’s storage for the library is full or blocked, so past games may not outlast this visit. You can export them from the Library.
storage-upgrade-waits = The library is waiting for another tab, which has an older Kibitzer. Close or reload that tab.
