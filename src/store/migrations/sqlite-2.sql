-- The records that may give way to a newcomer, oldest first.
CREATE INDEX nimsum_sessions_written_once ON nimsum_sessions (expires) WHERE revision = 1;

-- What /readyz writes to.
CREATE TABLE nimsum_probe (filler BLOB NOT NULL);
INSERT INTO nimsum_probe VALUES (x'');
