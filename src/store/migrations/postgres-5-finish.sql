DROP TABLE nimsum_old_sessions, nimsum_seats;
DROP FUNCTION nimsum_recount;

ALTER TABLE nimsum_players ADD PRIMARY KEY (key);
CREATE INDEX nimsum_players_expires ON nimsum_players (expires);
-- The players that may give way to a newcomer, oldest first.
CREATE INDEX nimsum_players_written_once ON nimsum_players (expires) WHERE revision = 1;
ANALYZE nimsum_players;

UPDATE nimsum_count SET sessions = (SELECT count(*) FROM nimsum_players);
CREATE OR REPLACE FUNCTION nimsum_recount_players() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER nimsum_players_up AFTER INSERT ON nimsum_players
    REFERENCING NEW TABLE AS changed EXECUTE FUNCTION nimsum_recount_players();
CREATE TRIGGER nimsum_players_down AFTER DELETE ON nimsum_players
    REFERENCING OLD TABLE AS changed EXECUTE FUNCTION nimsum_recount_players();
CREATE TRIGGER nimsum_players_reset AFTER TRUNCATE ON nimsum_players
    EXECUTE FUNCTION nimsum_recount_players();

CREATE OR REPLACE FUNCTION nimsum_delete_class_parts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM nimsum_class_parts WHERE class = OLD.key;
    RETURN NULL;
END $$;
-- Triggers fire in order of name, so the parts are locked before the count, as in a commit.
CREATE TRIGGER nimsum_classes_cascade AFTER DELETE ON nimsum_classes
    FOR EACH ROW EXECUTE FUNCTION nimsum_delete_class_parts();
