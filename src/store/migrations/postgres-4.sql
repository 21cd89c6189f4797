-- Restoring an older backup leaves these behind.
DROP TABLE IF EXISTS nimsum_seats, nimsum_classes, nimsum_codes;

CREATE TABLE nimsum_classes (
    key      bytea  PRIMARY KEY, -- SHA-256 of the class's code
    revision bigint NOT NULL,
    expires  bigint NOT NULL,    -- Unix seconds, a fixed time after the last change
    data     text   NOT NULL     -- versioned JSON
);
CREATE INDEX nimsum_classes_expires ON nimsum_classes (expires);

-- A row for each number in a class's register that has been used.
CREATE TABLE nimsum_seats (
    class    bytea  NOT NULL REFERENCES nimsum_classes ON DELETE CASCADE,
    number   bigint NOT NULL,
    revision bigint NOT NULL,
    data     text   NOT NULL,
    PRIMARY KEY (class, number)
);

-- The codes of /continue, by their SHA-256.
CREATE TABLE nimsum_codes (
    key      bytea  PRIMARY KEY,
    revision bigint NOT NULL,
    expires  bigint NOT NULL,
    data     text   NOT NULL
);
CREATE INDEX nimsum_codes_expires ON nimsum_codes (expires);

ALTER TABLE nimsum_count ADD COLUMN classes bigint NOT NULL DEFAULT 0;
CREATE OR REPLACE FUNCTION nimsum_recount_classes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE nimsum_count SET classes = CASE TG_OP
        WHEN 'INSERT' THEN classes + 1 WHEN 'DELETE' THEN classes - 1 ELSE 0 END;
    RETURN NULL;
END $$;
CREATE TRIGGER nimsum_classes_count AFTER INSERT OR DELETE ON nimsum_classes
    FOR EACH ROW EXECUTE FUNCTION nimsum_recount_classes();
CREATE TRIGGER nimsum_classes_reset AFTER TRUNCATE ON nimsum_classes
    EXECUTE FUNCTION nimsum_recount_classes();

ALTER TABLE nimsum_count ADD COLUMN codes bigint NOT NULL DEFAULT 0;
CREATE OR REPLACE FUNCTION nimsum_recount_codes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE nimsum_count SET codes = CASE TG_OP
        WHEN 'INSERT' THEN codes + 1 WHEN 'DELETE' THEN codes - 1 ELSE 0 END;
    RETURN NULL;
END $$;
CREATE TRIGGER nimsum_codes_count AFTER INSERT OR DELETE ON nimsum_codes
    FOR EACH ROW EXECUTE FUNCTION nimsum_recount_codes();
CREATE TRIGGER nimsum_codes_reset AFTER TRUNCATE ON nimsum_codes
    EXECUTE FUNCTION nimsum_recount_codes();

-- A cancelled match is the first to go when there is no room.
ALTER TABLE nimsum_matches ADD COLUMN is_cancelled boolean NOT NULL DEFAULT false;
CREATE INDEX nimsum_matches_cancelled ON nimsum_matches (expires) WHERE is_cancelled;
