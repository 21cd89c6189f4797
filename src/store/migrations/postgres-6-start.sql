-- Restoring an older backup leaves this table behind.
DROP TABLE IF EXISTS nimsum_unreadable;

-- A copy of each row that an upgrade could not read whole. nimsum never reads it.
CREATE TABLE nimsum_unreadable (
    source  text   NOT NULL, -- The table that it was in
    key     bytea  NOT NULL,
    expires bigint NOT NULL,
    data    text   NOT NULL
);
