-- Sessions are capped too. The column `sessions` counts players.
ALTER TABLE nimsum_count ADD COLUMN browsers INTEGER NOT NULL DEFAULT 0;
UPDATE nimsum_count SET browsers = (SELECT count(*) FROM nimsum_sessions);
CREATE TRIGGER nimsum_browsers_up AFTER INSERT ON nimsum_sessions
    BEGIN UPDATE nimsum_count SET browsers = browsers + 1; END;
CREATE TRIGGER nimsum_browsers_down AFTER DELETE ON nimsum_sessions
    BEGIN UPDATE nimsum_count SET browsers = browsers - 1; END;
