-- How servers that share a database tell each other who is connected. Times are service time.
-- Losing these rows loses nothing but a moment's presence, so they have no foreign keys.

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

-- A seat with an open socket is seen at the greatest BIGINT, which means for as long as its server
-- is. So a row is written when somebody comes or goes, and never merely renewed.
CREATE TABLE attendance (
    table_id TEXT NOT NULL,
    server BIGINT NOT NULL,
    host_seen BIGINT NOT NULL,
    guest_seen BIGINT NOT NULL,
    watchers BIGINT NOT NULL,
    PRIMARY KEY (table_id, server)
);
