-- What the built-in opponents leave to chance follows from it.
ALTER TABLE games ADD COLUMN seed INTEGER;
-- A game in which one side tries a puzzle: its id, rating and themes, as JSON.
ALTER TABLE games ADD COLUMN puzzle TEXT;
-- An opponent by rating has a `ladder` and a `rating`, and no `level`.
ALTER TABLE seats ADD COLUMN random INTEGER NOT NULL DEFAULT 0;
-- What an engine said of the search for its move, as JSON.
ALTER TABLE events ADD COLUMN search TEXT;

-- Each request to a language model. It is stored before it is sent, as one that got no answer.
CREATE TABLE requests (
    id                 INTEGER PRIMARY KEY,
    game               INTEGER NOT NULL REFERENCES games,
    color              TEXT    NOT NULL,
    ply                INTEGER NOT NULL,
    at                 INTEGER, -- milliseconds since 1970
    messages           TEXT,    -- JSON
    text               TEXT    NOT NULL,
    reasoning          TEXT,
    model              TEXT,
    finish_reason      TEXT,
    usage              TEXT,    -- JSON, as the provider gave it
    prompt_tokens      INTEGER,
    completion_tokens  INTEGER,
    reasoning_tokens   INTEGER,
    cached_tokens      INTEGER,
    cache_write_tokens INTEGER,
    latency_ms         INTEGER NOT NULL,
    billed             REAL,    -- the provider's own figure
    cost               REAL,    -- that, or else by the prices of the tournament's file
    status             TEXT,    -- accepted, refused, unread, unfinished or failed
    move               TEXT,
    refusal            TEXT,    -- JSON
    code               TEXT,    -- the refusal's
    error              TEXT,
    reserved           REAL     -- the most that it may have cost, for a budget
) STRICT;
CREATE INDEX requests_by_seat ON requests (game, color);

INSERT INTO requests (game, color, ply, text, finish_reason, prompt_tokens, completion_tokens, latency_ms)
SELECT * FROM replies ORDER BY rowid;
-- A turn that has its move ended with the reply that gave it.
UPDATE requests SET status = 'accepted'
WHERE id IN (SELECT max(id) FROM requests GROUP BY game, ply)
    AND ply < (SELECT count(*) FROM events WHERE game = requests.game AND kind = 'move');
DROP TABLE replies;
CREATE VIEW replies AS SELECT * FROM requests WHERE error IS NULL;

-- The review's verdict on each move that a tournament's player chose.
CREATE TABLE verdicts (
    game           INTEGER NOT NULL REFERENCES games,
    ply            INTEGER NOT NULL,
    chances_before REAL    NOT NULL,
    chances_after  REAL    NOT NULL,
    judgement      TEXT    NOT NULL,
    cause          TEXT,
    best           TEXT    NOT NULL, -- in UCI
    summary        TEXT,             -- of a fault
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
-- These have no verdicts. They keep their accuracy until their tournament is run again.
UPDATE games SET review = NULL WHERE tournament IS NOT NULL;
