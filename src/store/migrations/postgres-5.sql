-- Restoring an older backup leaves these behind. So that it can drop all of its own, nothing here
-- depends on a table or a function that an older schema has.
DROP TABLE IF EXISTS nimsum_players, nimsum_class_parts;

-- What was a session is now a player, under the same key. `nimsum_count.sessions` still counts them.
ALTER TABLE nimsum_sessions RENAME TO nimsum_old_sessions;
ALTER INDEX nimsum_sessions_pkey RENAME TO nimsum_old_sessions_pkey;
DROP INDEX nimsum_sessions_expires;
CREATE TABLE nimsum_players (
    key      bytea  NOT NULL,
    revision bigint NOT NULL,
    expires  bigint NOT NULL,
    data     text   NOT NULL
);

-- Which player and which numbers a browser points to. Most browsers need no row.
CREATE TABLE nimsum_sessions (
    key      bytea  PRIMARY KEY, -- SHA-256 of the session id
    revision bigint NOT NULL,
    expires  bigint NOT NULL,
    -- A replica of version 0.1 that is still running must fail, and not start its players again here.
    data     text   NOT NULL CHECK (data NOT LIKE '{"format":2,%')
);
CREATE INDEX nimsum_sessions_expires ON nimsum_sessions (expires);

-- A class's numbers, its earlier activities and its later codes.
CREATE TABLE nimsum_class_parts (
    key      bytea  PRIMARY KEY,
    revision bigint NOT NULL,
    expires  bigint NOT NULL,    -- Far off: a part is deleted with its class
    data     text   NOT NULL,
    class    bytea  NOT NULL
);
CREATE INDEX nimsum_class_parts_class ON nimsum_class_parts (class);
