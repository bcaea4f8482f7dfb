### What the page's WebAssembly says, besides the rules and the coach.

## Editing a game. $cause is a clause from rules-fen.ftl.

edit-impossible = This position is not possible: { $cause }.
edit-diagram = This diagram cannot be played: { $cause }.
edit-other-start = The two games start from different positions.
edit-recorded-result = A recorded game keeps its result. Edit a copy to change it.
edit-recorded-move = That move is part of the record. Edit a copy to delete it.
edit-recorded-without-moves = This game was decided without a move. Edit a copy to try some.
edit-no-move = There is no move here.

## Reading a game.

read-no-game = There is no game in that text.
read-warning = Line { $line }: { $warning }
read-more-warnings = And { $count } more.
read-damaged-save = The saved game cannot be read: { $cause }.
read-wrong-result = The arena's result does not follow from its moves.
read-wrong-openings = That is not the list of openings.

## Something that does not exist was asked for.

asked-no-start = There is no such start.
asked-no-level = There is no such level.
asked-no-move = There is no such move.
asked-no-legal-move = There is no legal move.
