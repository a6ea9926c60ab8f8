-- What a browser has asked to be remembered, such as its player's name. `since` is in Unix time.
CREATE TABLE memories (
    browser TEXT NOT NULL,
    topic TEXT NOT NULL,
    value TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (browser, topic)
);
CREATE INDEX memories_since ON memories (since);
