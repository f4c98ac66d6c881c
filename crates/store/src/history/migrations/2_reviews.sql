-- What the coach has found. The triggers keep it in step with the hands, however those change.

-- A row for each hand that this player played and can have reviewed.
CREATE TABLE reviews (
    match_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    game TEXT, -- NULL until it has been reviewed
    accuracy REAL, -- NULL also if the player had no choice to make
    UNIQUE (match_id, number)
) STRICT;
CREATE INDEX reviews_by_time ON reviews (at, game);
CREATE INDEX reviews_by_game ON reviews (game, at, accuracy) WHERE accuracy IS NOT NULL;

CREATE TABLE mistakes (
    match_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    step INTEGER NOT NULL,
    at INTEGER NOT NULL,
    game TEXT NOT NULL,
    reason TEXT,
    due INTEGER DEFAULT 0, -- 0: never tried; NULL: learned; else when it comes back
    successes INTEGER NOT NULL DEFAULT 0, -- since it was last missed
    UNIQUE (match_id, number, step)
) STRICT;
CREATE INDEX mistakes_by_reason ON mistakes (game, reason);
CREATE INDEX mistakes_by_due ON mistakes (game, due, at);

CREATE VIEW reviewable AS
SELECT match_id, number, json ->> 'at' AS at FROM hands
WHERE CASE WHEN json_valid(json)
    THEN json_type(json, '$.at') = 'integer' AND json_type(json, '$.view.Doudizhu.seat') = 'integer'
END;

INSERT INTO reviews (match_id, number, at) SELECT * FROM reviewable;

CREATE TRIGGER hand_kept AFTER INSERT ON hands BEGIN
    INSERT INTO reviews (match_id, number, at)
    SELECT * FROM reviewable WHERE match_id = new.match_id AND number = new.number
    AND NOT EXISTS (SELECT 1 FROM reviews WHERE match_id = new.match_id AND number = new.number);
END;

CREATE TRIGGER hand_dropped AFTER DELETE ON hands BEGIN
    DELETE FROM reviews WHERE match_id = old.match_id AND number = old.number;
    DELETE FROM mistakes WHERE match_id = old.match_id AND number = old.number;
END;
