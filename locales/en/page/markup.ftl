### The text of web/index.html. An element names its message in data-say. The message's value is the
### element's text, and its attributes are the element's.

ui-description =
    .content = Play chess against the computer, offline. Kibitzer says why a move is illegal, good or bad.

## The masthead.

ui-skip = Skip to typing moves
ui-views =
    .aria-label = Views
ui-show-board = Board
ui-learn = Learn
ui-edit = Set up
ui-library = Library
ui-arena = Arena
ui-games =
    .aria-label = Games
ui-new-game = New game
ui-import = Import
ui-share = Share
ui-settings = Settings

## The board’s view.

ui-away-return = Back to the game
ui-eval-bar =
    .aria-label = Evaluation, from White’s side
ui-status-headline = Setting up the board…
ui-play-again = Play again
ui-review-game = Review the game
ui-no-javascript = Kibitzer needs JavaScript.
ui-resign-question = Resign this game?
ui-confirm-resign = Yes, resign
ui-cancel-resign = Play on
ui-blunder-title = Are you sure?
ui-take-back = Take it back
ui-play-anyway = Play it anyway
ui-accept-draw = Accept
ui-decline-draw = Decline

## The coach, the engine, the review and the notes.

ui-tabs =
    .aria-label = Help
ui-show-engine = Engine
ui-show-coach = Coach
ui-show-review = Review
ui-show-notes = Notes
ui-engine =
    .aria-label = Engine
ui-engine-text = Engine
ui-coach =
    .aria-label = Coach
ui-coach-text = Coach
ui-warn = Warn before a blunder
ui-about-the-position =
    .aria-label = About the position
ui-ask-hint = Hint
    .title = A hint
ui-ask-threat = Any threat?
    .title = What is threatened, and how do I meet it?
ui-ask-plan = What plan?
    .title = What is the plan?
ui-ask-castling = Castle?
    .title = Can I castle, and should I?
ui-about-the-last-move =
    .aria-label = About the last move
ui-ask-why = Why?
    .title = Why this move?
ui-ask-weakens = Weakens?
    .title = What does it weaken?
ui-ask-whyNot = Why not mine?
    .title = Why not my move?
ui-ask-decide = Candidates
    .title = How did you decide?
ui-coach-answer =
    .aria-label = The coach’s answer
ui-motto = The chess program that says why
ui-welcome = Point at any of the coach’s sentences to see it on the board. Draw your own arrows with the right button.
ui-review =
    .aria-label = Review
ui-review-detail =
    .aria-label = This move
ui-notes =
    .aria-label = Notes
ui-note-glyphs =
    .aria-label = Glyphs
ui-note-before-label = Comment
ui-note-after-label = Comment
ui-note-afterVariation-label = Comment
ui-edit-tags = Tags…
ui-recorded-game = This is a recorded game. It keeps its moves and its result, and what you try goes in variations.
ui-revert = Revert
    .title = Drop all that was added to the game
ui-edit-copy = Edit a copy
ui-no-help = The arena rates its players without help, so the coach is silent until the game is over.
ui-review-graph =
    .aria-label = White’s winning chances, move by move

## The moves and the controls.

ui-opening =
    .data-empty = Moves
ui-moves =
    .aria-label = Moves
    .data-empty = Drag a piece, or click it and then its square.
    .data-empty-watched = No move yet.
ui-view =
    .aria-label = View
ui-flip =
    .aria-label = Flip the board
    .title = Flip the board
ui-go-first =
    .aria-label = First position
    .title = First position
ui-go-back =
    .aria-label = Previous move
    .title = Previous move
ui-go-forward =
    .aria-label = Next move
    .title = Next move
ui-go-last =
    .aria-label = Last move
    .title = Last move
ui-mute =
    .aria-label = Mute sounds
    .title = Mute sounds
ui-play-actions =
    .aria-label = Game
ui-undo = Undo
ui-redo = Redo
ui-offer-draw = Offer draw
ui-resign = Resign
ui-analyse = Analyse
ui-analysis-actions =
    .aria-label = Analysis
ui-return = Back to game
ui-play-on = Play from here
ui-promote-line = Promote
ui-delete-line = Delete
ui-undo-edit =
    .title = Undo the last change
ui-undo-edit-text = Undo
ui-redo-edit =
    .title = Redo the change
ui-redo-edit-text = Redo
ui-typed-move =
    .aria-label = Type a move
ui-move = Move

## The position editor.

ui-editor =
    .aria-label = Position editor
ui-palette = Choose a piece, then its squares
ui-move-pieces =
    .title = Move pieces
ui-move-pieces-label =
    .aria-label = Move pieces
ui-remove-pieces =
    .title = Remove pieces
ui-remove-pieces-label =
    .aria-label = Remove pieces
ui-editor-reset = Start position
ui-editor-clear = Clear
ui-editor-flip = Flip
ui-side-to-move = Side to move
ui-white = White
ui-black = Black
ui-castling-rights = Castling rights
ui-white-o-o = White O-O
ui-white-o-o-o = White O-O-O
ui-black-o-o = Black O-O
ui-black-o-o-o = Black O-O-O
ui-chess960 = Chess960
ui-en-passant = En passant
ui-fen = FEN
ui-editor-play = Play
ui-editor-analyse = Analyse
ui-editor-cancel = Cancel

## The library.

ui-learn-title = Learn from your games
ui-library-title = Library
ui-show =
    .aria-label = Show
ui-show-library-games = Games
ui-show-library-deleted = Deleted
ui-keep-your-games-safe = Keep your games safe
ui-library-persistence = The browser may clear this library. Safari does after seven days without a visit.
ui-back-up = Back up
ui-restore = Restore…
ui-library-search =
    .aria-label = Search by player, event or date
    .placeholder = Search by player, event or date
ui-library-select-all =
    .aria-label = Select all
ui-with-notes-hint =
    .title = Export the variations and notes that you added
ui-with-notes = With notes
ui-export-all = Export
ui-delete-selected = Delete
ui-restore-selected = Restore
ui-erase-selected = Erase…
ui-library-more = Show more

## The arena.

ui-arena-title = Arena
ui-show-arena-games = Games
ui-show-arena-leaderboard = Leaderboard
ui-show-arena-invite = Invite
ui-arena-empty = No game has been played here yet. Invite a friend, or let a program play through the API or MCP.
ui-arena-api = Read about the API.
ui-arena-leaderboard =
    .aria-label = Leaderboard
ui-play-against = Play against
ui-a-friend = A friend
ui-an-agent = An agent
ui-your-name = Your name
ui-host =
    .placeholder = Host
ui-their-name = Their name
ui-you-play = You play
ui-random = Random
ui-invite-clock = Clock, once both have moved
ui-none = None
ui-admin-token = Admin token
ui-create-invitation = Create the game
ui-invitation-text =
    .aria-label = The invitation
ui-copy-invitation = Copy
ui-to-the-board = Go to the board
ui-invite-another = Another game
ui-cancel-invitation = Cancel the invitation

## New game.

ui-new-game-title = New game
ui-difficulty = Level, rating or fixed depth
ui-custom-rating =
    .aria-label = Any rating
ui-opponent-rating = Rating, 600 to 2400
ui-clock = Clock
ui-custom-clock =
    .aria-label = Custom clock
ui-minutes-each = Minutes each
ui-seconds-added-a-move = Seconds added a move
ui-starting-position = Starting position
ui-standard = Standard
ui-numbered-start =
    .aria-label = Chess960 start
ui-start-number = Start number, 0 to 959
ui-random-number =
    .placeholder = Random
ui-start-game = Start
ui-close =
    .aria-label = Close

## Import.

ui-import-title = Import
ui-import-text = Paste a FEN or PGN
ui-load = Load
ui-choose-files = Choose files…
ui-import-hint = You can also drop files, or paste, anywhere on the page.
ui-import-letters = Piece letters in the PGN
ui-import-english = Standard (K, Q, R, B, N)
ui-import-spanish = Spanish (R, D, T, A, C)
ui-import-german = German (K, D, T, L, S)
ui-encoding = Encoding

## Share.

ui-share-title = Share
ui-share-link = Link, with the whole game inside it
ui-share-loopback = This link opens on this computer only. To give the game to somebody else, send its PGN.
ui-copy-link = Copy link
ui-share-fen = FEN of the position on the board
ui-copy-fen = Copy FEN
ui-download-fen = Download FEN
ui-pgn = PGN
ui-copy-pgn = Copy PGN
ui-download-pgn = Download PGN

## Tags.

ui-tags-title = Tags
ui-save-tags = Save
ui-add-tag = Add a tag

## Settings.

ui-settings-title = Settings
ui-language = Language
ui-language-automatic = Automatic
ui-language-hint = The Spanish and German translations were written by a language model.
ui-letters = Pieces in moves
ui-letters-own = Nf3
ui-letters-own-note = Letters
ui-letters-figurines = ♘f3
ui-letters-figurines-note = Figurines
ui-letters-english = Nf3
ui-letters-english-note = English
ui-board = Board
ui-page = Page
ui-system = System
ui-light = Light
ui-dark = Dark
ui-own-rating = Your rating on lichess, or a guess
ui-own-rating-hint = The coach tells you what players at your level find, and what they fall for.
ui-keyboard = Keyboard
ui-keys-step = Previous and next move
ui-home = Home
ui-end = End
ui-keys-ends = First position and last move
ui-keys-variation = Another variation of this move
ui-tab = Tab
ui-keys-board = Onto the board, where the arrows pick a square and Enter lifts or places a piece
ui-esc = Esc
ui-keys-cancel = Put a piece back, or cancel a premove
ui-openings-credit = Opening names are from lichess’s chess-openings (CC0).

## A browser that is too old.

ui-lacks-webassembly = Kibitzer cannot run in this browser, which lacks WebAssembly, or has it switched off. { ui-browsers-needed }
ui-lacks-simd = Kibitzer cannot run in this browser, which lacks WebAssembly with SIMD. { ui-browsers-needed }
ui-lacks-light-dark = Kibitzer cannot run in this browser, which lacks the CSS function light-dark(). { ui-browsers-needed }
ui-lacks-has = Kibitzer cannot run in this browser, which lacks the CSS selector :has(). { ui-browsers-needed }
ui-lacks-locks = Kibitzer cannot run in this browser, which lacks Web Locks. { ui-browsers-needed }
ui-browsers-needed = It needs Chrome or Edge 123, Firefox 121, Safari 17.5, or a later version. Any games that are saved here have not been touched.
