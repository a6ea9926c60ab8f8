-- The one key with which the site signs what it sends to push services.
CREATE TABLE push_key (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
);

-- The browsers that have turned notifications on. `since` is the last renewal, in Unix time.
CREATE TABLE subscriptions (
    browser TEXT PRIMARY KEY,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    since BIGINT NOT NULL
);

-- What has yet to be told. A row is written by the commit that makes the news, and replaces the
-- table's earlier news for that browser. Times are service time.
CREATE TABLE notifications (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    browser TEXT NOT NULL,
    -- The table's, as that commit left it.
    version BIGINT NOT NULL,
    news TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    -- Of the next try.
    due_at BIGINT NOT NULL DEFAULT 0,
    tries BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, browser)
);
