-- Logical replication refuses to update a table that has neither this nor a primary key.
ALTER TABLE nimsum_schema REPLICA IDENTITY FULL;
ALTER TABLE nimsum_count REPLICA IDENTITY FULL;

-- The records that may give way to a newcomer, oldest first.
CREATE INDEX nimsum_sessions_written_once ON nimsum_sessions (expires) WHERE revision = 1;

-- What /readyz writes to. Restoring an older backup leaves it behind.
DROP TABLE IF EXISTS nimsum_probe;
CREATE TABLE nimsum_probe (id integer PRIMARY KEY, writes bigint NOT NULL);
INSERT INTO nimsum_probe VALUES (1, 0);
