-- A match has a sheet of players, and each hand says who had its seats. `to_2.rs` rewrites the rows.

ALTER TABLE matches RENAME seat TO line; -- this player's, in the sheet
CREATE INDEX matches_oldest_first ON matches (at);

ALTER TABLE circles ADD last_table INTEGER NOT NULL DEFAULT 0;
UPDATE circles
SET last_table = (SELECT coalesce(max(table_no), 0) FROM matches WHERE circle = circles.id);
ALTER TABLE matches DROP table_no;

-- When this player last played a hand with them, if ever.
ALTER TABLE players ADD played_at INTEGER;
CREATE INDEX players_played_with ON players (played_at) WHERE played_at IS NOT NULL;

-- A checksum of the account, which members compare.
DROP INDEX matches_by_id;
ALTER TABLE matches RENAME progress TO stamp;
-- 1: its table dropped it. The row stays, unlisted and uncounted, so that it does not come back.
ALTER TABLE matches ADD dropped INTEGER NOT NULL DEFAULT 0;
-- 1: the account is somebody else's, and the hands here have yet to be compared with theirs.
ALTER TABLE matches ADD unchecked INTEGER NOT NULL DEFAULT 0;
-- The circle in which it counts or once did, whose members must hear of any change.
ALTER TABLE matches ADD shared_in TEXT;
CREATE INDEX matches_shared ON matches (shared_in, id, stamp, unchecked) WHERE shared_in IS NOT NULL;
CREATE INDEX matches_uncounted ON matches (shared_in) WHERE shared_in IS NOT NULL AND circle IS NULL;

-- The people of each match that was played or watched here. Their word can change it.
CREATE TABLE parts (
    identity TEXT NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (identity, match_id)
) STRICT, WITHOUT ROWID;

-- Each match that this player was at, even before its first score, and the one that led to it.
CREATE TABLE visits (
    match_id TEXT PRIMARY KEY,
    circle TEXT,
    after_id TEXT,
    after TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_after ON visits (after_id) WHERE after_id IS NOT NULL;

DROP INDEX matches_by_time;
CREATE INDEX matches_by_time ON matches (circle, at, id) WHERE circle IS NOT NULL;

-- Each person's part in each match of a circle, so that a month is summed without reading its matches.
CREATE TABLE lines (
    circle TEXT NOT NULL,
    at INTEGER NOT NULL,
    match_id TEXT NOT NULL,
    identity TEXT NOT NULL,
    game TEXT NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (circle, at, match_id, identity)
) STRICT, WITHOUT ROWID;

-- They change no other table: a reader applies them, in the order of their ids.
CREATE TABLE corrections (
    circle TEXT NOT NULL,
    id TEXT NOT NULL,
    number INTEGER NOT NULL,
    author TEXT NOT NULL,
    kind TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (circle, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX corrections_by_author ON corrections (author, kind);

-- When each circle's results were last compared with another member's, and whose.
CREATE TABLE comparisons (
    circle TEXT PRIMARY KEY,
    at INTEGER NOT NULL,
    identity TEXT NOT NULL
) STRICT, WITHOUT ROWID;

DELETE FROM tallies;
INSERT INTO tallies SELECT '', 'matches', '', count(*), 0, 0 FROM matches WHERE witnessed;
