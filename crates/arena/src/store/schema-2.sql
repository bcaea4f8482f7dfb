-- A game's `result` may be `*`, for one that was aborted.
ALTER TABLE games ADD COLUMN book_plies INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN fair_start INTEGER NOT NULL DEFAULT 1;
-- What measured the seats' accuracy: the review's version and its nodes.
ALTER TABLE games ADD COLUMN review TEXT;
ALTER TABLE games DROP COLUMN reviewed;
-- A hash of a tournament player's settings and files.
ALTER TABLE seats ADD COLUMN version TEXT;

-- One row, by which the health check learns whether writes succeed again.
CREATE TABLE filler (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

DROP INDEX rated_events;
CREATE INDEX rated_events ON events (game, color, kind, code)
    WHERE kind IN ('illegal', 'format_failure', 'coached');

-- An opening's moves were written together, before any other event, and so share its time.
UPDATE games SET book_plies = (
    SELECT iif(count(*) > 1, count(*), 0) FROM events
    WHERE game = games.id AND kind = 'move'
        AND at = (SELECT at FROM events WHERE game = games.id AND number = 0)
) WHERE tournament IS NOT NULL;
-- These counted the book's moves as the players' own.
UPDATE seats SET accuracy = NULL WHERE game IN (SELECT id FROM games WHERE book_plies > 0);

-- These keys leave out the players' files. `Store::adopt` gives a game its new one.
UPDATE games SET fixture = 'v1:' || fixture WHERE fixture IS NOT NULL;
-- A forfeit on a turn with an unfinished reply is no loss of the model's. It is played again.
UPDATE games SET rated = false, fixture = 'void:' || fixture
WHERE reason = 'forfeit' AND EXISTS (
    SELECT 1 FROM replies
    WHERE game = games.id AND ply = games.plies AND lower(finish_reason) NOT IN ('stop', 'end_turn', 'eos')
);
