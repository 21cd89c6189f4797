-- Aliases have become sessions, and seats numbers.
DELETE FROM nimsum_players WHERE data LIKE '{"format":3,%';
DROP TRIGGER nimsum_classes_down;
DROP TABLE nimsum_seats;

CREATE INDEX nimsum_players_expires ON nimsum_players (expires);
-- The players that may give way to a newcomer, oldest first.
CREATE INDEX nimsum_players_written_once ON nimsum_players (expires) WHERE revision = 1;

CREATE TRIGGER nimsum_classes_down AFTER DELETE ON nimsum_classes
    BEGIN
        UPDATE nimsum_count SET classes = classes - 1;
        DELETE FROM nimsum_class_parts WHERE class = OLD.key;
    END;
