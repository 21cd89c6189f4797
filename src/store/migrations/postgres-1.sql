CREATE TABLE nimsum_sessions (
    key      bytea  PRIMARY KEY, -- SHA-256 of the session id
    revision bigint NOT NULL,
    expires  bigint NOT NULL,    -- Unix seconds
    data     text   NOT NULL     -- versioned JSON
);
CREATE INDEX nimsum_sessions_expires ON nimsum_sessions (expires);

-- Counting a million rows for each newcomer would be slow, so triggers keep the number.
CREATE TABLE nimsum_count (sessions bigint NOT NULL);
INSERT INTO nimsum_count VALUES (0);
CREATE FUNCTION nimsum_recount() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    change bigint := 0;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        UPDATE nimsum_count SET sessions = 0;
    ELSE
        SELECT CASE TG_OP WHEN 'INSERT' THEN count(*) ELSE -count(*) END INTO change FROM changed;
        UPDATE nimsum_count SET sessions = sessions + change WHERE change <> 0;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER nimsum_count_up AFTER INSERT ON nimsum_sessions
    REFERENCING NEW TABLE AS changed EXECUTE FUNCTION nimsum_recount();
CREATE TRIGGER nimsum_count_down AFTER DELETE ON nimsum_sessions
    REFERENCING OLD TABLE AS changed EXECUTE FUNCTION nimsum_recount();
CREATE TRIGGER nimsum_count_reset AFTER TRUNCATE ON nimsum_sessions
    EXECUTE FUNCTION nimsum_recount();
