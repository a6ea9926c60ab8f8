-- Each tournament becomes a class with that one activity, and keeps its id. A step at start-up
-- converts the JSON.
ALTER TABLE tournaments RENAME TO classes;
-- Both are 1 or 0. A class that is not lasting is only its tournament, and is deleted sooner.
ALTER TABLE classes ADD COLUMN is_lasting BIGINT NOT NULL DEFAULT 0;
-- Questions are on, or a tournament that has not finished.
ALTER TABLE classes ADD COLUMN is_running BIGINT NOT NULL DEFAULT 0;
UPDATE classes SET is_running = 1 WHERE code IS NOT NULL OR due_at IS NOT NULL;

-- Finds a credential's classes. Only the class's own row says whether the credential still counts.
ALTER TABLE members RENAME TO class_keys;
ALTER TABLE class_keys RENAME COLUMN tournament_id TO class_id;

CREATE TABLE activities (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- NULL for a set.
    tournament_id TEXT UNIQUE,
    -- JSON: a set, or a tournament that has ended. A tournament that is on is in its class's row.
    state TEXT,
    -- The number of the exercise that takes answers: 0 for all of them, and NULL for none.
    open_question BIGINT,
    PRIMARY KEY (class_id, number)
);
INSERT INTO activities (class_id, number, tournament_id) SELECT id, 1, id FROM classes;

-- A match now belongs to an activity. Its table may be deleted first, so that is no foreign key.
CREATE TABLE activity_matches (
    tournament_id TEXT NOT NULL REFERENCES activities (tournament_id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    round BIGINT,
    table_id TEXT NOT NULL,
    -- Members' ids.
    host TEXT NOT NULL,
    guest TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
INSERT INTO activity_matches SELECT tournament_id, number, round, table_id, host, guest FROM matches;
DROP TABLE matches;
ALTER TABLE activity_matches RENAME TO matches;

-- The members of lasting classes. `code` is the hash of the personal code.
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    code TEXT UNIQUE,
    PRIMARY KEY (class_id, number)
);

-- One member's tries at one exercise of a set.
CREATE TABLE answers (
    class_id TEXT NOT NULL,
    activity BIGINT NOT NULL,
    question BIGINT NOT NULL,
    member BIGINT NOT NULL,
    -- Counts the writes, so that two at once cannot lose a try.
    version BIGINT NOT NULL,
    -- The moves in order, set apart by spaces.
    tried TEXT NOT NULL,
    -- These three are 1 or 0.
    helped BIGINT NOT NULL,
    gave_up BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    -- The last write, in Unix time.
    since BIGINT NOT NULL,
    PRIMARY KEY (class_id, activity, question, member),
    FOREIGN KEY (class_id, activity) REFERENCES activities (class_id, number) ON DELETE CASCADE,
    FOREIGN KEY (class_id, member) REFERENCES members (class_id, number) ON DELETE CASCADE
);
CREATE INDEX answers_member ON answers (class_id, member, activity);
