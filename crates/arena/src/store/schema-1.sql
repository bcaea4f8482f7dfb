-- A game is its terms, here and in `seats`, and its `events`. The rest is derived by replay.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY,
    created_at   INTEGER NOT NULL, -- milliseconds since 1970
    host         TEXT    NOT NULL, -- server, mcp or tournament
    origin       INTEGER NOT NULL, -- the host's clock at creation
    tournament   TEXT,
    round        INTEGER,
    fixture      TEXT UNIQUE,
    fen          TEXT    NOT NULL,
    chess960     INTEGER NOT NULL,
    base_ms      INTEGER,
    increment_ms INTEGER,
    clock_waits  INTEGER NOT NULL,
    rated        INTEGER NOT NULL,
    -- Written with the last event, for lists, ratings and `kibitzer verify`.
    result       TEXT,
    reason       TEXT,
    plies        INTEGER,
    final_fen    TEXT,
    reviewed     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX live_games ON games (id) WHERE result IS NULL;

CREATE TABLE seats (
    game        INTEGER NOT NULL REFERENCES games,
    color       TEXT    NOT NULL,
    name        TEXT    NOT NULL,
    level       INTEGER,
    ladder      INTEGER,
    rating      INTEGER,
    token_hash  BLOB,
    legal_moves INTEGER NOT NULL,
    max_illegal INTEGER,
    accuracy    REAL,
    PRIMARY KEY (game, color)
) STRICT, WITHOUT ROWID;

-- Only ever appended to. Other processes follow it by `id`.
CREATE TABLE events (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL, -- within the game, from 0
    color  TEXT    NOT NULL,
    kind   TEXT    NOT NULL,
    text   TEXT,
    code   TEXT,
    time   INTEGER NOT NULL, -- milliseconds on the game's clock
    at     INTEGER NOT NULL, -- milliseconds since 1970
    UNIQUE (game, number)
) STRICT;
CREATE INDEX rated_events ON events (game, color, code) WHERE kind IN ('illegal', 'coached');

-- Each answer of a language model.
CREATE TABLE replies (
    game              INTEGER NOT NULL REFERENCES games,
    color             TEXT    NOT NULL,
    ply               INTEGER NOT NULL,
    text              TEXT    NOT NULL,
    finish_reason     TEXT,
    prompt_tokens     INTEGER,
    completion_tokens INTEGER,
    latency_ms        INTEGER NOT NULL
) STRICT;
CREATE INDEX replies_by_seat ON replies (game, color);

-- For each kind of host, a clock that runs only while such a process does.
CREATE TABLE hosts (
    host     TEXT PRIMARY KEY,
    clock_ms INTEGER NOT NULL,
    seen_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
