PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (time REAL NOT NULL, key TEXT NOT NULL, cost REAL NOT NULL,
    question TEXT NOT NULL);
INSERT INTO "answers" VALUES(1700000000.0,'4b61037cfaa0ac16af33',4.0794048309326171875e+00,'{"spot": "small blind, unopened pot, facing nobody", "street": "preflop", "hole": "AsAh", "board": "", "line": "", "pot": 1.5, "options": [["fold", 0.0, 0.0, 4.079404830932617], ["call", 1.0, 4.079404830932617, 0.0], ["raise 2", 0.0, 3.91829514503479, 0.16110968589782715], ["all-in 8", 0.0, 3.3455748558044434, 0.7338299751281738]]}');
CREATE TABLE files (key TEXT PRIMARY KEY, kind TEXT NOT NULL, title TEXT NOT NULL,
    topic TEXT NOT NULL, bytes INTEGER NOT NULL, used REAL NOT NULL, saved INTEGER NOT NULL);
CREATE TABLE grades (ref TEXT, player TEXT, question TEXT NOT NULL, mistakes INTEGER NOT NULL,
    grade TEXT NOT NULL, PRIMARY KEY (ref, player));
INSERT INTO "grades" VALUES('1-013e051cd5','''Bob''','d93d3fad220a27de099a',1,'{"ref": "1-013e051cd5", "player": "Bob", "position": "small blind", "hole": "AsAh", "unit": "big blinds", "loss": 4.079404830932617, "assumes": [], "decisions": [{"street": "preflop", "turn": 0, "action": "fold", "board": "", "line": "", "pot": 1.5, "pot_type": "unopened", "facing": "nobody", "reason": null, "loss": 4.079404830932617, "error": 0.13, "values": {"fold": 0.0, "call": 4.079404830932617, "raise 2": 3.91829514503479, "all-in 8": 3.3455748558044434}, "frequencies": {"fold": 0.0, "call": 1.0, "raise 2": 0.0, "all-in 8": 0.0}, "opponent": "random", "solution": "3b84ffe2cdf7557ce25f", "solution_line": "", "mistake": true, "best": "call"}]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO "settings" VALUES('limit',1000000000);
CREATE INDEX files_by_topic ON files (topic);
CREATE INDEX answers_by_key ON answers (key);
COMMIT;
