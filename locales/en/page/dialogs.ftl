### The dialogs, the position editor and the notes.

## New game.

new-game-from-here = Play from this position
new-game = New game
random = Random
new-game-both = Both
new-game-custom = Custom
new-game-depth-hint = { $depth ->
    [one] Looks one half-move ahead, and at all captures.
   *[other] Looks { $depth } half-moves ahead, and at all captures.
}
new-game-level-hint = { $scale ->
   *[lichess] { level-name }: about { $rating } on lichess, and it plays as those people do.
    [engines] { level-name }: about { $rating } among engines.
}
new-game-rating = Rating
new-game-rating-hint = It plays as people with this rating on lichess do.
new-game-level = Level { $level }, { level-name }, { $rating }
new-game-depth = Depth { $depth }

## Import.

import-too-large = That is more than the { $megabytes } MB that the page reads at once. Split it first.
import-nothing = There is no game or position in that.
import-choose-encoding = Some of the bytes do not decode, so names and comments may be wrong. Choose the encoding that the file was saved in.
import-reading = Reading…
import-unreadable-file = { $name } could not be read. Is it a folder?
import-compressed = { $name } is compressed. Unpack it first.
import-too-many = That is more than the { game-count } that the page lists at once. Split it first.
import-game = Game { $number }
import-some-unreadable = { $count } of these could not be read. The list says why.
import-keep-all = Keep all in the library
import-keep-too-many = It takes at most { game-count } at once.
import-not-kept = The library did not take them all. { $cause }
import-keeping = Keeping them… { $done } of { $count }
import-kept = Kept { game-count }.
import-had-already = The library had { game-count } already.
import-may-be-cleared = The browser may clear the library, so keep the file or make a backup.
import-encoding = { $encoding ->
   *[utf-8] UTF-8
    [windows-1252] Western European (Latin-1, ChessBase)
    [windows-1250] Central European
    [windows-1251] Cyrillic
    [koi8-r] Cyrillic (KOI8-R)
    [windows-1253] Greek
    [windows-1254] Turkish
    [windows-1257] Baltic
    [macintosh] Mac Roman
    [gbk] Chinese (GBK)
    [shift_jis] Japanese (Shift JIS)
    [utf-16le] UTF-16
}
search-games = Search by player, event or date

## The position editor.

editor-placed = { piece-title } on { $square }.
editor-emptied = { $square } is empty.
editor-title = Set up a position
editor-ended = No game can start here: { $ending }
editor-unplayable = It cannot be played yet
editor-ready = It is ready to play or analyse

## Notes. $glyph is the number that PGN writes after a dollar sign.

note-glyph = { $glyph ->
    [3] Brilliant move
    [1] Good move
    [5] Interesting move
    [6] Dubious move
    [2] Mistake
    [4] Blunder
    [7] Only move
    [146] Novelty
    [18] White is winning
    [16] White is better
    [14] White is slightly better
    [10] Equal
    [13] Unclear
    [15] Black is slightly better
    [17] Black is better
    [19] Black is winning
   *[other] Glyph { $glyph }
}
note-before = Comment before { $move }
note-after = Comment on { $move }
note-at-start = Comment at the start
note-after-variation = Comment after this variation
note-copy-of = { $event } (copy)
note-copy = Copy

## Tags. Their names are those of PGN, in every language.

tag-hint = { $name ->
    [Date] YYYY.MM.DD
    [Result] 1-0, 0-1 or 1/2-1/2
   *[other] { "" }
}
tag-new-name = The new tag’s name
tag-name = Name
tag-new-value = The new tag’s value
tag-value = Value
tag-bad-date = Write the date as year, month and day, like 1960.03.15, not “{ $text }”.
