-- A batch of changes. It is one statement and so its own transaction: a server that freezes holds
-- no lock. It skips the tables whose rows are locked: no table stalls another, and servers cannot
-- deadlock.
WITH changes AS (
    SELECT * FROM unnest(
        $1::text[], $2::bigint[], $3::text[], $4::bigint[], $5::bigint[], $6::bigint[],
        $7::bigint[], $8::bigint[], $9::bigint[], $10::bigint[], $11::text[], $12::bigint[],
        $13::text[], $14::text[], $15::text[], $16::bigint[]
    ) AS change (
        id, version, state, stamp, old_stamp, due_at,
        touched_at, waiting_since, finished_since, game_number, finished_game, finished_at,
        joined_browser, news, browsers_to_tell, changed_at
    )
),
-- An id is taken if a double press has just made the same table.
inserted AS (
    INSERT INTO tables (
        id, version, stamped_version, state, stamp,
        due_at, touched_at, waiting_since, finished_since
    )
    SELECT id, version, version, state, stamp, due_at, touched_at, waiting_since, finished_since
    FROM changes WHERE old_stamp IS NULL
    ON CONFLICT DO NOTHING
    RETURNING id
),
locked AS (
    SELECT changes.* FROM changes JOIN tables USING (id)
    WHERE tables.version = changes.version - 1 AND tables.stamp = changes.old_stamp
    FOR NO KEY UPDATE OF tables SKIP LOCKED
),
updated AS (
    UPDATE tables SET
        version = locked.version, stamped_version = locked.version,
        state = locked.state, stamp = locked.stamp,
        due_at = locked.due_at, touched_at = locked.touched_at,
        waiting_since = locked.waiting_since,
        finished_since = CASE WHEN locked.finished_since IS NOT NULL
            THEN coalesce(tables.finished_since, locked.finished_since) END
    FROM locked WHERE tables.id = locked.id
    RETURNING locked.*
),
stored AS (
    SELECT changes.* FROM changes JOIN inserted USING (id)
    UNION ALL
    SELECT * FROM updated
),
games AS (
    INSERT INTO rounds (table_id, number, state, finished_at)
    SELECT id, game_number, finished_game, finished_at FROM stored WHERE finished_game IS NOT NULL
    ON CONFLICT DO NOTHING
),
seats AS (
    INSERT INTO sittings (table_id, browser, since)
    SELECT id, joined_browser, touched_at FROM stored WHERE joined_browser IS NOT NULL
    ON CONFLICT DO NOTHING
),
told AS (
    INSERT INTO notifications (table_id, browser, version, news, happened_at)
    SELECT id, browser, version, news, changed_at
    FROM stored JOIN subscriptions ON browser = ANY (string_to_array(browsers_to_tell, ' '))
    WHERE news IS NOT NULL
    ON CONFLICT (table_id, browser) DO UPDATE SET
        version = excluded.version, news = excluded.news, happened_at = excluded.happened_at,
        due_at = 0, tries = 0
),
-- A notice is "server id:version id:version …", and must stay under 8,000 bytes.
notices AS (
    SELECT pg_notify($17, $18 || string_agg(' ' || id || ':' || version, ''))
    FROM (SELECT id, version, row_number() OVER () / 200 AS notice FROM updated) AS numbered
    GROUP BY notice
)
-- The notices are counted only so that they are sent.
SELECT ARRAY(SELECT id FROM stored), (SELECT count(*) FROM notices)
