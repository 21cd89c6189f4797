CREATE TABLE nimsum_matches (
    key      BLOB    NOT NULL UNIQUE, -- SHA-256 of the match's id
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL,        -- Unix seconds, a fixed time after the last change
    data     TEXT    NOT NULL         -- versioned JSON
);
CREATE INDEX nimsum_matches_expires ON nimsum_matches (expires);
CREATE INDEX nimsum_matches_unjoined ON nimsum_matches (expires) WHERE revision = 1;

ALTER TABLE nimsum_count ADD COLUMN matches INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER nimsum_matches_up AFTER INSERT ON nimsum_matches
    BEGIN UPDATE nimsum_count SET matches = matches + 1; END;
CREATE TRIGGER nimsum_matches_down AFTER DELETE ON nimsum_matches
    BEGIN UPDATE nimsum_count SET matches = matches - 1; END;
