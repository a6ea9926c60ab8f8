-- Random at each write, so that two histories differ even where their versions are equal. It is 0
-- in a row that only version 0.1.0 has written.
ALTER TABLE tables ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;

-- The version that was written along with the stamp. PostgreSQL's next migration checks it.
ALTER TABLE tables ADD COLUMN stamped_version BIGINT;

-- The last write, in Unix time. It has no index, since every move would have to update that.
ALTER TABLE tables ADD COLUMN touched_at BIGINT;
UPDATE tables SET touched_at = (SELECT beat_at FROM uptime)
WHERE waiting_since IS NULL AND finished_since IS NULL;

-- A game now gets its row when it ends. The time is Unix time, and NULL where it is not known.
ALTER TABLE rounds ADD COLUMN finished_at BIGINT;

-- The hashes of the browsers' secrets that must never hold a seat again, and since when.
CREATE TABLE forgotten (
    browser TEXT PRIMARY KEY,
    since BIGINT NOT NULL
);
CREATE INDEX forgotten_since ON forgotten (since);
