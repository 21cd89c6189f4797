-- Restoring an older backup leaves this behind.
DROP TABLE IF EXISTS nimsum_matches;
CREATE TABLE nimsum_matches (
    key      bytea  PRIMARY KEY, -- SHA-256 of the match's id
    revision bigint NOT NULL,
    expires  bigint NOT NULL,    -- Unix seconds, a fixed time after the last change
    data     text   NOT NULL     -- versioned JSON
);
CREATE INDEX nimsum_matches_expires ON nimsum_matches (expires);
CREATE INDEX nimsum_matches_unjoined ON nimsum_matches (expires) WHERE revision = 1;

ALTER TABLE nimsum_count ADD COLUMN matches bigint NOT NULL DEFAULT 0;
CREATE OR REPLACE FUNCTION nimsum_recount_matches() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE nimsum_count SET matches = CASE TG_OP
        WHEN 'INSERT' THEN matches + 1 WHEN 'DELETE' THEN matches - 1 ELSE 0 END;
    RETURN NULL;
END $$;
CREATE TRIGGER nimsum_matches_count AFTER INSERT OR DELETE ON nimsum_matches
    FOR EACH ROW EXECUTE FUNCTION nimsum_recount_matches();
CREATE TRIGGER nimsum_matches_reset AFTER TRUNCATE ON nimsum_matches
    EXECUTE FUNCTION nimsum_recount_matches();
