-- A name is kept in lower case. Times are milliseconds since 1970.
CREATE TABLE accounts (
    site TEXT NOT NULL,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,
    most INTEGER NOT NULL,
    PRIMARY KEY (site, name)
) STRICT;

CREATE TABLE fetched (
    site TEXT NOT NULL,
    name TEXT NOT NULL,
    id TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    began INTEGER,
    pgn TEXT NOT NULL,
    PRIMARY KEY (site, name, id)
) STRICT;

-- The effort and the findings are JSON.
CREATE TABLE findings (
    id TEXT NOT NULL,
    color TEXT NOT NULL,
    effort TEXT NOT NULL,
    findings TEXT NOT NULL,
    PRIMARY KEY (id, color, effort)
) STRICT;
