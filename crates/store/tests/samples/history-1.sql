-- A history of version 1, as `sqlite3 .dump` prints it. Every later version must open it.
PRAGMA application_id = 0x44445a48;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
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
INSERT INTO matches VALUES('c5d30a7ce1ec1193-1',1767229200,1,'doudizhu','01010101010101010101010101010101',1,1,0,'{"id":"c5d30a7ce1ec1193-1","at":1767229200,"name":"老王","rules":{"doudizhu":{"rocket":"Triples","spring":true,"bidding":"Points","doubling":"Off","open_hand":false,"kickers":"Competitive","wild":false,"deal":"Shuffled","counter":true,"cap":null}},"players":[{"member":{"key":"0101010101010101010101010101010101010101010101010101010101010101","person":{"name":"老王","avatar":1}}},{"member":{"key":"0202020202020202020202020202020202020202020202020202020202020202","person":{"name":"Mei","avatar":2}}},{"bot":"easy"}],"totals":[8,-4,-4],"hands":1,"end":"unfinished","circle":{"circle":{"id":"01010101010101010101010101010101","name":"王家","founder":"0101010101010101010101010101010101010101010101010101010101010101","founder_name":"老王"},"number":1}}');
INSERT INTO matches VALUES('6a1f3118f09e7c39-1',1767232800,4294967295,'doudizhu','01010101010101010101010101010101',2,1,1,'{"id":"6a1f3118f09e7c39-1","at":1767232800,"name":"老王","rules":{"doudizhu":{"rocket":"Doubles","spring":true,"bidding":"Rob","doubling":"All","open_hand":true,"kickers":"Competitive","wild":true,"deal":"Shuffled","counter":true,"cap":96}},"players":[{"member":{"key":"0202020202020202020202020202020202020202020202020202020202020202","person":{"name":"Mei","avatar":2}}},{"member":{"key":"0101010101010101010101010101010101010101010101010101010101010101","person":{"name":"老王","avatar":1}}},{"bot":"easy"}],"totals":[160,-64,-96],"hands":1,"end":"dissolved","circle":{"circle":{"id":"01010101010101010101010101010101","name":"王家","founder":"0101010101010101010101010101010101010101010101010101010101010101","founder_name":"老王"},"number":2}}');
INSERT INTO matches VALUES('80510c8714de9de0-1',1767236400,4294967295,'doudizhu','01010101010101010101010101010101',3,0,NULL,'{"id":"80510c8714de9de0-1","at":1767236400,"name":"老王","rules":{"doudizhu":{"rocket":"Triples","spring":true,"bidding":"Points","doubling":"Off","open_hand":false,"kickers":"Competitive","wild":false,"deal":"Shuffled","counter":true,"cap":null}},"players":[{"member":{"key":"0101010101010101010101010101010101010101010101010101010101010101","person":{"name":"老王","avatar":1}}},{"member":{"key":"0202020202020202020202020202020202020202020202020202020202020202","person":{"name":"Mei","avatar":2}}},{"member":{"key":"0303030303030303030303030303030303030303030303030303030303030303","person":{"name":"O''Neil","avatar":3}}}],"totals":[5,-2,-3],"hands":8,"end":"finished","circle":{"circle":{"id":"01010101010101010101010101010101","name":"王家","founder":"0101010101010101010101010101010101010101010101010101010101010101","founder_name":"老王"},"number":3}}');
CREATE TABLE hands (
    match_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (match_id, number)
) STRICT;
INSERT INTO hands VALUES('c5d30a7ce1ec1193-1',1,'{"number":1,"at":1767229200,"seat":0,"view":{"Doudizhu":{"seat":0,"hands":[0,9605423507312982,1197265092364296],"sealed":null,"record":{"rules":{"rocket":"Triples","spring":true,"bidding":"Points","doubling":"Off","open_hand":false,"kickers":"Competitive","wild":false,"deal":"Shuffled","counter":true,"cap":null},"first_bidder":2,"last_chance":false,"said":[[2,{"Bid":"Pass"}],[0,{"Bid":"Two"}],[1,{"Bid":"Pass"}]],"wild":null,"kitty":2401333395062784,"turns":[{"IamIsBiggest":{"cards":2196513}},"Pass",{"IamIsBiggest":{"cards":138683008}},{"IamIsBiggest":{"cards":16492674416640}},"Pass","Pass",{"IamIsBiggest":{"cards":13002342400}},"Pass","Pass",{"IamIsBiggest":{"cards":158329674399744}},"Pass","Pass",{"IamIsBiggest":{"cards":2533274790395904}},"Pass","Pass",{"IamIsBiggest":{"cards":4503599627370496}}]}}},"scores":[8,-4,-4],"shuffle":"Verified"}');
INSERT INTO hands VALUES('6a1f3118f09e7c39-1',1,'{"number":1,"at":1767232800,"seat":1,"view":{"Doudizhu":{"seat":1,"hands":[0,598224252571990,1197265231047304],"sealed":null,"record":{"rules":{"rocket":"Doubles","spring":true,"bidding":"Rob","doubling":"All","open_hand":true,"kickers":"Competitive","wild":true,"deal":"Shuffled","counter":true,"cap":96},"first_bidder":2,"last_chance":false,"said":[[2,{"Word":"NoCall"}],[0,{"Word":"Call"}],[1,{"Word":"Rob"}],[0,{"Word":"Rob"}],[0,{"Word":"Double"}],[1,{"Word":"NoDouble"}],[2,{"Word":"Double"}],[0,{"Word":"Open"}]],"wild":"9","kitty":2401333395062784,"turns":[{"IamIsBiggestAs":{"cards":16876577,"reading":"345678"}},"Pass","Pass",{"IamIsBiggest":{"cards":2097152}},{"IamIsBiggest":{"cards":9007199254740992}},"Pass",{"IamIsBiggest":{"cards":16492674416640}},"Pass","Pass",{"IamIsBiggestAs":{"cards":12985565184,"reading":"JJJJ"}},"Pass","Pass",{"IamIsBiggest":{"cards":158329674399744}},"Pass","Pass",{"IamIsBiggest":{"cards":2251799813685248}},"Pass","Pass",{"IamIsBiggest":{"cards":281474976710656}},"Pass","Pass",{"IamIsBiggest":{"cards":4503599627370496}}]}}},"scores":[160,-64,-96],"shuffle":"Unverified"}');
CREATE TABLE circles (
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;
INSERT INTO circles VALUES('01010101010101010101010101010101','王家','{"id":"01010101010101010101010101010101","name":"王家","founder":"0101010101010101010101010101010101010101010101010101010101010101","founder_name":"老王"}');
CREATE TABLE players (
    identity TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('0101010101010101010101010101010101010101010101010101010101010101','{"member":{"key":"0101010101010101010101010101010101010101010101010101010101010101","person":{"name":"老王","avatar":1}}}');
INSERT INTO players VALUES('0202020202020202020202020202020202020202020202020202020202020202','{"member":{"key":"0202020202020202020202020202020202020202020202020202020202020202","person":{"name":"Mei","avatar":2}}}');
INSERT INTO players VALUES('0303030303030303030303030303030303030303030303030303030303030303','{"member":{"key":"0303030303030303030303030303030303030303030303030303030303030303","person":{"name":"O''Neil","avatar":3}}}');
INSERT INTO players VALUES('easy','{"bot":"easy"}');
CREATE TABLE tallies (
    scope TEXT NOT NULL, -- a game, a circle's id, or empty
    kind TEXT NOT NULL,
    subject TEXT NOT NULL, -- a role, or a player's identity
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (scope, kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies VALUES('','matches','',2,0,0);
INSERT INTO tallies VALUES('01010101010101010101010101010101','matches','',3,0,0);
INSERT INTO tallies VALUES('01010101010101010101010101010101 doudizhu','matches','',3,0,0);
INSERT INTO tallies VALUES('01010101010101010101010101010101 doudizhu','member','0101010101010101010101010101010101010101010101010101010101010101',3,2,-51);
INSERT INTO tallies VALUES('01010101010101010101010101010101 doudizhu','member','0202020202020202020202020202020202020202020202020202020202020202',3,1,154);
INSERT INTO tallies VALUES('01010101010101010101010101010101 doudizhu','member','0303030303030303030303030303030303030303030303030303030303030303',1,0,-3);
INSERT INTO tallies VALUES('doudizhu','against','0202020202020202020202020202020202020202020202020202020202020202',2,1,-56);
INSERT INTO tallies VALUES('doudizhu','against','easy',1,1,8);
INSERT INTO tallies VALUES('doudizhu','role','landlord',1,1,8);
INSERT INTO tallies VALUES('doudizhu','role','peasant',1,0,-64);
INSERT INTO tallies VALUES('doudizhu','with','easy',1,0,-64);
CREATE INDEX matches_witnessed ON matches (at, id) WHERE witnessed;
CREATE INDEX matches_by_time ON matches (circle, at, id) WHERE circle IS NOT NULL;
CREATE INDEX matches_by_id ON matches (circle, id, progress) WHERE circle IS NOT NULL;
COMMIT;
