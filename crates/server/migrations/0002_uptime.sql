-- Service time, which stands still while no server runs. Game clocks are kept in it.
CREATE TABLE uptime (
    -- The last heartbeat of any server, in Unix time by the database's own clock.
    beat_at BIGINT NOT NULL,
    -- Service time then. It starts high, since every outage sets it back a little.
    served BIGINT NOT NULL
);
INSERT INTO uptime (beat_at, served) VALUES (0, 1000000000000);
