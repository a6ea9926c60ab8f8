CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    -- Random at each write, as a table's is.
    stamp BIGINT NOT NULL,
    -- JSON: the tournament, and the hashes of its organiser's and players' credentials.
    state TEXT NOT NULL,
    -- NULL once nobody can join any more.
    code TEXT UNIQUE,
    -- When it needs attention even if nobody comes, in service time.
    due_at BIGINT,
    -- The last write, in Unix time.
    touched_at BIGINT NOT NULL
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_touched ON tournaments (touched_at);

-- The table may be deleted before the tournament is, so it is no foreign key.
CREATE TABLE matches (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    round BIGINT,
    table_id TEXT NOT NULL,
    -- Players' ids.
    host TEXT NOT NULL,
    guest TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);

-- Finds a credential's tournaments. It also tells other servers when a player was last heard from,
-- in service time.
CREATE TABLE members (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    credential TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, credential)
);
CREATE INDEX members_credential ON members (credential);
