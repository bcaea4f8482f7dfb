new-game-from-here = Ab dieser Stellung spielen
new-game = Neue Partie
random = Zufall
new-game-both = Beide
new-game-custom = Eigene
new-game-depth-hint = { $depth ->
    [one] Rechnet einen Halbzug voraus, dazu alle Schlagzüge.
   *[other] Rechnet { $depth } Halbzüge voraus, dazu alle Schlagzüge.
}
new-game-level-hint = { $scale ->
   *[lichess] { level-name }: etwa { $rating } auf lichess, und spielt wie Menschen dieser Stärke.
    [engines] { level-name }: etwa { $rating } unter Engines.
}
new-game-rating = Wertung
new-game-rating-hint = Spielt wie Menschen mit dieser Wertung auf lichess.
new-game-level = Stufe { $level }, { level-name }, { $rating }
new-game-depth = Tiefe { $depth }

import-too-large = Das ist mehr als die { $megabytes } MB, die die Seite auf einmal liest. Teile es zuerst auf.
import-nothing = Darin steht keine Partie und keine Stellung.
import-choose-encoding = Einige Bytes lassen sich nicht dekodieren, daher können Namen und Kommentare falsch sein. Wähle die Kodierung, in der die Datei gespeichert wurde.
import-reading = Wird gelesen…
import-unreadable-file = { $name } konnte nicht gelesen werden. Ist es ein Ordner?
import-compressed = { $name } ist komprimiert. Entpacke die Datei zuerst.
import-too-many = Das sind mehr als die { game-count }, die die Seite auf einmal auflistet. Teile sie zuerst auf.
import-game = Partie { $number }
import-some-unreadable = { $count ->
    [one] { $count } davon konnte nicht gelesen werden. Die Liste nennt den Grund.
   *[other] { $count } davon konnten nicht gelesen werden. Die Liste nennt die Gründe.
}
import-keep-all = Alle im Archiv speichern
import-keep-too-many = Es nimmt höchstens { game-count } auf einmal.
import-not-kept = Das Archiv hat nicht alle aufgenommen. { $cause }
import-keeping = Wird gespeichert… { $done } von { $count }
import-kept = { game-count } gespeichert.
import-had-already = Das Archiv hatte schon { game-count }.
import-may-be-cleared = Der Browser kann das Archiv leeren, also behalte die Datei oder mach eine Sicherung.
import-encoding = { $encoding ->
   *[utf-8] UTF-8
    [windows-1252] Westeuropäisch (Latin-1, ChessBase)
    [windows-1250] Mitteleuropäisch
    [windows-1251] Kyrillisch
    [koi8-r] Kyrillisch (KOI8-R)
    [windows-1253] Griechisch
    [windows-1254] Türkisch
    [windows-1257] Baltisch
    [macintosh] Mac Roman
    [gbk] Chinesisch (GBK)
    [shift_jis] Japanisch (Shift JIS)
    [utf-16le] UTF-16
}
search-games = Nach Spieler, Turnier oder Datum suchen

editor-placed = { piece-title } auf { $square }.
editor-emptied = { $square } ist leer.
editor-title = Stellung aufbauen
editor-ended = Hier kann keine Partie beginnen: { $ending }
editor-unplayable = Sie ist noch nicht spielbar
editor-ready = Sie ist bereit zum Spielen oder Analysieren

note-glyph = { $glyph ->
    [3] Brillanter Zug
    [1] Guter Zug
    [5] Interessanter Zug
    [6] Zweifelhafter Zug
    [2] Fehler
    [4] Grober Fehler
    [7] Einziger Zug
    [146] Neuerung
    [18] Weiß steht auf Gewinn
    [16] Weiß steht besser
    [14] Weiß steht etwas besser
    [10] Ausgeglichen
    [13] Unklar
    [15] Schwarz steht etwas besser
    [17] Schwarz steht besser
    [19] Schwarz steht auf Gewinn
   *[other] Symbol { $glyph }
}
note-before = Kommentar vor { $move }
note-after = Kommentar zu { $move }
note-at-start = Kommentar am Anfang
note-after-variation = Kommentar nach dieser Variante
note-copy-of = { $event } (Kopie)
note-copy = Kopie

tag-hint = { $name ->
    [Date] JJJJ.MM.TT
    [Result] 1-0, 0-1 oder 1/2-1/2
   *[other] { "" }
}
tag-new-name = Name des neuen Tags
tag-name = Name
tag-new-value = Wert des neuen Tags
tag-value = Wert
tag-bad-date = Schreibe das Datum als Jahr, Monat und Tag, etwa 1960.03.15, nicht „{ $text }“.
