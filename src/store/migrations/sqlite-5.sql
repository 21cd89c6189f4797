-- What was a session is now a player, under the same key. `nimsum_count.sessions` still counts them.
ALTER TABLE nimsum_sessions RENAME TO nimsum_players;
DROP INDEX nimsum_sessions_expires;
DROP INDEX nimsum_sessions_written_once;

-- Which player and which numbers a browser points to. Most browsers need no row.
CREATE TABLE nimsum_sessions (
    key      BLOB    NOT NULL UNIQUE, -- SHA-256 of the session id
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL,
    data     TEXT    NOT NULL
);
CREATE INDEX nimsum_sessions_expires ON nimsum_sessions (expires);

-- A class's numbers, its earlier activities and its later codes.
CREATE TABLE nimsum_class_parts (
    key      BLOB    NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL,        -- Far off: a part is deleted with its class
    data     TEXT    NOT NULL,
    class    BLOB    NOT NULL
);
CREATE INDEX nimsum_class_parts_class ON nimsum_class_parts (class);
