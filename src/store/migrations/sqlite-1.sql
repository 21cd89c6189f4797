CREATE TABLE nimsum_sessions (
    key      BLOB    NOT NULL UNIQUE, -- SHA-256 of the session id
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL,        -- Unix seconds
    data     TEXT    NOT NULL         -- versioned JSON
);
CREATE INDEX nimsum_sessions_expires ON nimsum_sessions (expires);

-- Counting a million rows for each newcomer would be slow, so triggers keep the number.
CREATE TABLE nimsum_count (sessions INTEGER NOT NULL);
INSERT INTO nimsum_count VALUES (0);
CREATE TRIGGER nimsum_count_up AFTER INSERT ON nimsum_sessions
    BEGIN UPDATE nimsum_count SET sessions = sessions + 1; END;
CREATE TRIGGER nimsum_count_down AFTER DELETE ON nimsum_sessions
    BEGIN UPDATE nimsum_count SET sessions = sessions - 1; END;
