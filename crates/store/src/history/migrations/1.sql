-- Each `json` holds the whole value. The other columns repeat parts of it, for finding and sorting.

CREATE TABLE matches (
    id TEXT NOT NULL UNIQUE,
    at INTEGER NOT NULL,
    progress INTEGER NOT NULL,
    game TEXT NOT NULL,
    circle TEXT,
    table_no INTEGER,
    witnessed INTEGER NOT NULL, -- 0: known only from a member of the circle
    seat INTEGER,
    json TEXT NOT NULL
) STRICT;
CREATE INDEX matches_witnessed ON matches (at, id) WHERE witnessed;
CREATE INDEX matches_by_time ON matches (circle, at) WHERE circle IS NOT NULL;
CREATE INDEX matches_by_game ON matches (circle, game, at, id) WHERE circle IS NOT NULL;
CREATE INDEX matches_by_id ON matches (circle, id, progress) WHERE circle IS NOT NULL;

CREATE TABLE hands (
    match_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (match_id, number)
) STRICT;

CREATE TABLE circles (
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;

-- Everybody met, under their latest nickname.
CREATE TABLE players (
    identity TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Running sums, changed in the same transaction as what they count.
CREATE TABLE tallies (
    scope TEXT NOT NULL, -- a game, a circle's id, both with a space between, or empty
    kind TEXT NOT NULL,
    subject TEXT NOT NULL, -- a role, or a player's identity
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (scope, kind, subject)
) STRICT, WITHOUT ROWID;
