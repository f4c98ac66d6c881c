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

DELETE FROM tallies;
INSERT INTO tallies SELECT '', 'matches', '', count(*), 0, 0 FROM matches WHERE witnessed;
