-- A database as version 1 of the schema leaves it. It never changes.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, finished INTEGER NOT NULL, mode TEXT NOT NULL, difficulty TEXT NOT NULL,
    crew_size INTEGER NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, won INTEGER NOT NULL,
    stage TEXT NOT NULL, seconds INTEGER NOT NULL, crew TEXT NOT NULL);
CREATE INDEX runs_by_board ON runs (mode, difficulty, crew_size, score DESC);
CREATE TABLE boards (
    mode TEXT NOT NULL, difficulty TEXT NOT NULL, crew_size INTEGER NOT NULL,
    PRIMARY KEY (mode, difficulty, crew_size)) WITHOUT ROWID;
CREATE TABLE pilots (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, runs INTEGER NOT NULL, wins INTEGER NOT NULL,
    kills INTEGER NOT NULL, score INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE bans (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT, ip TEXT, name TEXT NOT NULL, reason TEXT NOT NULL,
    until INTEGER);
INSERT INTO runs VALUES (1, 1800000000, 'campaign', 'normal', 1, 4200, 1, 0, 'storm', 400, 'Pilot');
INSERT INTO boards VALUES ('campaign', 'normal', 1);
INSERT INTO pilots VALUES ('AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA', 'Pilot', 1, 0, 30, 3200);
INSERT INTO bans VALUES (1, NULL, '10.0.0.9', '', 'spam', NULL);
PRAGMA user_version = 1;
