### Why a game in PGN is refused, what was mended in one, and why an edit is refused.

## Where it happened. $message is one or more sentences. The first form follows a file's name.

pgn-in-file = { $line }: game { $game }: { $message }
pgn-in-text = Line { $line }, game { $game }: { $message }

## Errors. $refusal and $limit are whole sentences.

pgn-input-failed = The input cannot be read any further: { $failure }.
pgn-not-pgn = "{ $text }" is not PGN: it has no tags and no moves.
pgn-unknown-variant = The variant "{ $name }" is not supported: Kibitzer knows standard chess and Chess960.
pgn-tag-refused = The tag "{ $name }" is refused. { $limit }
pgn-no-first-move = "{ $word }" starts a game that has no move 1 and no FEN tag.
pgn-stray-bracket = "{ $word }" starts neither a tag nor a comment.
pgn-unknown-word = "{ $word }" is not a move, a move number, a glyph or a result.
pgn-foreign-word = "{ $word }" is not a move. { refusal-hint-foreign-letter }
pgn-other-letters = "{ $word }" is not a move. { refusal-hint-letters }
pgn-one-too-many = "{ $word }" is one too many. { $limit }
pgn-variation-without-move = "(" opens a variation, but there is no move for it to replace.
pgn-unclosed-variation = The variation that "(" opens here is never closed.
pgn-unclosed-comment = The comment that "{ "{" }" opens here is never closed.
pgn-illegal-move = "{ $word }" ({ pgn-whose-move }) is illegal. { $refusal }
pgn-ambiguous-move = "{ $word }" ({ pgn-whose-move }) is ambiguous. { $refusal }
pgn-foreign-move = "{ $word }" ({ pgn-whose-move }) is not English notation. { $refusal }
# $depth is how many variations are open.
pgn-whose-move = { $depth ->
    [0] { $color }'s move { $number }
   *[other] { $color }'s move { $number }, in a variation
}
# Follows an illegal move that an earlier warning could explain.
pgn-likely-cause = Mind line { $line }: { $warning }

## Limits.

pgn-limit-moves = The game passes the limit of { $limit } moves, variations included.
pgn-limit-nesting = Variations pass the limit of { $limit } levels of nesting.
pgn-limit-notes = The game passes the limit of { $limit } comments and glyphs.
pgn-limit-comment = A comment passes the limit of { $mebibytes } MiB.
pgn-limit-comments = The game passes the limit of { $mebibytes } MiB of comments.
pgn-limit-tags = The game passes the limit of { $limit } tags besides the standard ones.
pgn-limit-tag = A tag passes the limit of { $bytes } bytes for its name or { $kibibytes } KiB for its value.
pgn-limit-epd = A line of EPD passes the limit of { $kibibytes } KiB.

## Warnings about tags.

pgn-tag-renamed = The tag "{ $name }" was renamed, as a name takes only the letters A to Z, digits and _.
pgn-tag-unquoted = The tag "{ $name }" lacks its quotes.
pgn-tag-unclosed-quote = The tag "{ $name }" lacks its closing quote.
pgn-tag-unclosed-bracket = The tag "{ $name }" lacks its closing bracket.
pgn-tag-wrapped = The tag "{ $name }" runs over two lines.
pgn-tag-repeated = The tag "{ $name }" is repeated; "{ $value }" counts.
pgn-set-up-without-fen = SetUp promises a FEN, but there is none. The usual start is taken.
pgn-chess960-without-fen = Chess960 needs a FEN, but there is none. The usual start is taken.
pgn-kept-as-diagram = The position is kept as a diagram that cannot be played: { $cause }.
pgn-results-differ = The Result tag says { $tagged }, but the moves end in { $written }; { $taken } counts.
pgn-irregular-ending = The Result tag says { $tagged }, but the moves end in "{ $written }"; { $tagged } counts.
pgn-irregular-tag = The Result tag says "{ $tagged }", but the moves end in { $written }; the tag counts.
pgn-tag-is-no-result = The Result tag "{ $tagged }" is no result; { $taken } counts.

## Warnings about the moves and the text around them.

pgn-prose-skipped = Text outside the game was skipped, from "{ $text }".
pgn-punctuation-skipped = Stray punctuation was skipped, first "{ $text }".
pgn-glyph-skipped = The glyph "{ $word }" follows no move, and was skipped.
pgn-result-signal-skipped = The illegal king move "{ $word }" at the end was skipped, as an electronic board's signal of the result.
pgn-game-without-tags = Move 1 here starts another game, without tags.
pgn-wrong-number = Move number { $number } stands where { $due } is due.
pgn-doubtful-comment = A comment holds a "{ "{" }" or a tag. If its own "{ "}" }" is missing, moves were read as part of it.
pgn-continuation = The brackets hold a continuation. It is kept as a variation that repeats the move before it.
pgn-more-warnings = There is more to warn of in this game.

## Edits that are refused.

pgn-edit-bad-tag-name = "{ $name }" cannot name a tag: it takes a letter, then letters, digits and _.
pgn-edit-set-start-tag = The { $name } tag follows from the start, and cannot be set.
pgn-edit-remove-start-tag = The { $name } tag follows from the start, and must stay.
pgn-edit-bad-result = "{ $text }" is not 1-0, 0-1, 1/2-1/2 or *.
pgn-edit-diagram = This diagram cannot be played: { $cause }.
pgn-edit-pass-in-check = A king in check cannot pass.
pgn-edit-remove-start = The start cannot be removed.
pgn-edit-no-such-move = That move is not in the game.
pgn-edit-misplaced-comment = Only the first move of a variation has a comment there.
pgn-edit-glyph-without-move = A glyph needs a move.
