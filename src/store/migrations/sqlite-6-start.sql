-- A copy of each row that an upgrade could not read whole. nimsum never reads it.
CREATE TABLE nimsum_unreadable (
    source  TEXT    NOT NULL, -- The table that it was in
    key     BLOB    NOT NULL,
    expires INTEGER NOT NULL,
    data    TEXT    NOT NULL
);
