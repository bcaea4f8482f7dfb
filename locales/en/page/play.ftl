### Playing and analysing: what cannot be done, the computer, the engine, and the notices.

## Promotion.

promotion-label = Promote on { $square }
promotion-cancel = Cancel promotion

## Refusals.

refused-undo = There is no move to take back.
refused-redo = There is no move to restore.
refused-other-tab = This game is played in another tab. Choose “Play here” first.
refused-undo-edit = There is no change to undo.
refused-redo-edit = There is no change to redo.
refused-no-game = This is an analysis board, so nobody is playing.

## The computer.

computer-failed = The computer cannot think: { $cause }
computer-slow = The computer’s engine is slow to load.
computer-silent = The computer is not answering.

## Why a worker gave no answer. Each is a $cause that follows a colon.

worker-not-loaded = its worker could not be loaded.
worker-silent = it is not answering.
worker-cancelled = it was cancelled.
file-not-fetched = { $file } could not be fetched ({ $status }).

## The engine’s panel.

engine-no-line = No line
engine-failed = It cannot think: { $cause }
engine-depth = Depth { $depth }
engine-deepening = Depth { $depth }…

## Starting the page, and opening a link.

start-incomplete = Part of the page could not be loaded. { $cause }
start-failed = Kibitzer could not start
start-new-version = A new version is ready.
link-no-arena = That is a link to a game in an arena, and this copy of the page has none. Open it at the address of the server that referees the game.
link-not-opened = The shared link could not be opened. { $cause }
link-damaged = It is damaged, or was cut short when it was copied.
link-too-long = This game is more than the { $megabytes } MB that a link holds. Download its PGN instead.
link-unpacks-too-long = It unpacks to more than { $megabytes } MB.
link-too-new = It was made by a newer Kibitzer.

## Another tab has the game.

tab-playing = This game is being played in another tab.
tab-left = The other tab has left this game.
tab-play-here = Play here

## What window.game is given, or a save holds, is of the wrong kind. The names in them are those of the code.

option-not-object = newGame takes an object of options, not { $given }.
option-unknown = newGame takes { $options }; not { $given }.
option-level-and-depth = Give a level or a depth, not both.
option-rating-and-other = Give a rating without a level or a depth.
option-out-of-range = { $name } must be a whole number from { $least } to { $most }, not { $given }.
option-human = human must be 'w', 'b' or 'both', not { $given }.
option-not-text = Expected text, not { $given }.
option-chess960 = A Chess960 start has a number from 0 to 959, not { $given }.
option-clock = A clock is { "{" }baseMs, incrementMs{ "}" }, in whole milliseconds up to { $most }, and baseMs above 0.
