-- One schema for SQLite and PostgreSQL. Times are milliseconds.

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    -- JSON: the table, and the hashes of its seats' credentials.
    state TEXT NOT NULL,
    -- When a flag falls or a bot is late, in service time.
    due_at BIGINT,
    -- Unix time, each set only in that status, so that a move touches neither index.
    waiting_since BIGINT,
    finished_since BIGINT
);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_waiting ON tables (waiting_since) WHERE waiting_since IS NOT NULL;
CREATE INDEX tables_finished ON tables (finished_since) WHERE finished_since IS NOT NULL;

-- The games that rematches have replaced.
CREATE TABLE rounds (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- The front page's list: at which tables a browser has sat down, and when in Unix time.
CREATE TABLE sittings (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    browser TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (table_id, browser)
);
CREATE INDEX sittings_recent ON sittings (browser, since);
