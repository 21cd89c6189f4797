CREATE TABLE nimsum_classes (
    key      BLOB    NOT NULL UNIQUE, -- SHA-256 of the class's code
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL,        -- Unix seconds, a fixed time after the last change
    data     TEXT    NOT NULL         -- versioned JSON
);
CREATE INDEX nimsum_classes_expires ON nimsum_classes (expires);

-- A row for each number in a class's register that has been used.
CREATE TABLE nimsum_seats (
    class    BLOB    NOT NULL,
    number   INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    data     TEXT    NOT NULL,
    PRIMARY KEY (class, number)
);

-- The codes of /continue, by their SHA-256.
CREATE TABLE nimsum_codes (
    key      BLOB    NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    expires  INTEGER NOT NULL,
    data     TEXT    NOT NULL
);
CREATE INDEX nimsum_codes_expires ON nimsum_codes (expires);

ALTER TABLE nimsum_count ADD COLUMN classes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE nimsum_count ADD COLUMN codes INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER nimsum_classes_up AFTER INSERT ON nimsum_classes
    BEGIN UPDATE nimsum_count SET classes = classes + 1; END;
CREATE TRIGGER nimsum_classes_down AFTER DELETE ON nimsum_classes
    BEGIN
        UPDATE nimsum_count SET classes = classes - 1;
        DELETE FROM nimsum_seats WHERE class = OLD.key;
    END;
CREATE TRIGGER nimsum_codes_up AFTER INSERT ON nimsum_codes
    BEGIN UPDATE nimsum_count SET codes = codes + 1; END;
CREATE TRIGGER nimsum_codes_down AFTER DELETE ON nimsum_codes
    BEGIN UPDATE nimsum_count SET codes = codes - 1; END;

-- A cancelled match is the first to go when there is no room.
ALTER TABLE nimsum_matches ADD COLUMN is_cancelled INTEGER NOT NULL DEFAULT 0;
CREATE INDEX nimsum_matches_cancelled ON nimsum_matches (expires) WHERE is_cancelled;
