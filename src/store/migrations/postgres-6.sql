-- Sessions are capped too. The column `sessions` counts players.
ALTER TABLE nimsum_count ADD COLUMN browsers bigint NOT NULL DEFAULT 0;
UPDATE nimsum_count SET browsers = (SELECT count(*) FROM nimsum_sessions);
CREATE OR REPLACE FUNCTION nimsum_recount_browsers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE nimsum_count SET browsers = CASE TG_OP
        WHEN 'INSERT' THEN browsers + 1 WHEN 'DELETE' THEN browsers - 1 ELSE 0 END;
    RETURN NULL;
END $$;
CREATE TRIGGER nimsum_browsers_count AFTER INSERT OR DELETE ON nimsum_sessions
    FOR EACH ROW EXECUTE FUNCTION nimsum_recount_browsers();
CREATE TRIGGER nimsum_browsers_reset AFTER TRUNCATE ON nimsum_sessions
    EXECUTE FUNCTION nimsum_recount_browsers();
