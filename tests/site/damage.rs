//! A damaged row costs no more than it must, and never goes unnoticed.

use crate::{
    on_both_databases,
    support::{Database, Server, class::Class, fixture::Fixture, stored::DAY},
};

on_both_databases! {
    an_upgrade_keeps_aside_what_it_cannot_read,
    an_upgrade_of_release_4_keeps_the_rest_of_a_damaged_number,
    a_bad_number_stays_on_the_roster_and_is_announced,
    a_damaged_field_does_not_cost_a_class,
}

/// Makes an SQL `change` to one of the rows whose data is `like` this.
fn damage(database: &Database, table: &str, like: &str, change: &str) {
    let one =
        format!("SELECT key FROM nimsum_{table} WHERE data LIKE '{like}' ORDER BY key LIMIT 1");
    assert_eq!(database.text(&format!("SELECT count(*) FROM ({one}) AS found")), "1", "{like}");
    database.execute(&format!("UPDATE nimsum_{table} SET {change} WHERE key = ({one})"));
}

fn an_upgrade_keeps_aside_what_it_cannot_read(database: &Database) {
    let fixture = Fixture::load(database);
    let typical = r#"%"rows":[1,3,5,7]%"one-row"%"#;
    damage(database, "sessions", typical, "data = substr(data, 1, 50)");
    damage(database, "sessions", r#"%"opponent":"friend"%"#, r#"data = '{"format":9,"data":{}}'"#);
    damage(database, "matches", "%", "key = substr(key, 1, 5)");
    let server = Server::on(database, &[]);

    assert!(server.log().contains("1 of nimsum_matches, 2 of nimsum_sessions"), "{}", server.log());
    let kept = "SELECT count(*) FROM nimsum_unreadable WHERE";
    assert_eq!(database.text(&format!("{kept} length(data) = 50 OR data LIKE '%:9,%{{}}}}'")), "2");
    assert_eq!(fixture.browser(&server, "winner").get("/").score(), (1, 0));

    drop(server);
    database.execute(&format!("UPDATE nimsum_unreadable SET expires = expires - {}", 91 * DAY));
    let _server = Server::on(database, &[]);
    crate::support::wait_until(|| database.count("unreadable") == 0);
}

fn an_upgrade_of_release_4_keeps_the_rest_of_a_damaged_number(database: &Database) {
    Fixture::load_release_4(database);
    let numbers = "SELECT count(*) FROM nimsum_class_parts WHERE data LIKE";
    let before = database.text(&format!(r#"{numbers} '{{"format":2,"data":{{"id":%'"#));
    let misspell = |field| format!(r#"data = replace(data, '"{field}":', '"{field}":"?","was":')"#);
    damage(database, "class_parts", r#"%"works":[{%"#, &misspell("partners"));
    damage(database, "classes", "%", &misspell("ordinal"));
    damage(database, "players", "%", "data = substr(data, 1, 50)");
    let server = Server::on(database, &[]);

    let counts = "1 of nimsum_players, 1 of nimsum_classes, 1 of nimsum_class_parts";
    assert!(server.log().contains(counts), "{}", server.log());
    assert_eq!(database.text(&format!(r#"{numbers} '{{"format":3,"data":{{"id":%'"#)), before);
    assert!(!database.everything().contains(r#""was":"#));
}

fn a_bad_number_stays_on_the_roster_and_is_announced(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    (1..=4).for_each(|number| class.win(&mut class.pupil(number)));
    for (number, change) in [
        (1, r#"data = replace(data, '"partners":[]', '"partners":7')"#),
        (2, "data = substr(data, 1, 70)"),
        (3, r#"data = replace(data, '"format":3', '"format":99')"#),
    ] {
        damage(database, "class_parts", &format!(r#"%"number":{number}}},"player"%"#), change);
    }
    let page = class.teacher.get(&class.path);
    page.says("#attention", "results of numbers 1, 2 and 3 could not be read");
    assert_eq!(Vec::from_iter(class.roster().iter().map(|line| line[1])), [1, 0, 0, 1]);
    let csv = class.teacher.get(&format!("{}/results.csv", class.path));
    assert_eq!(csv.body.matches("Partly unreadable").count(), 3);
    assert_eq!(class.teacher.get(&format!("{}/live", class.path)).code, 200);
    assert!(server.log().contains("nimsum_class_parts"));
}

fn a_damaged_field_does_not_cost_a_class(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2&name=Oak");
    let mut pupil = class.pupil(1);
    class.win(&mut pupil);
    damage(database, "classes", "%", r#"data = replace(data, '"pairs":[]', '"pairs":7')"#);
    class.teacher.get(&class.path).says("#notice", "could not be read").says("#class-name", "Oak");
    class.win(&mut pupil);
    assert_eq!(class.roster(), [[1, 2, 0, 0, 0]]);

    damage(database, "classes", "%", "data = substr(data, 1, 70)");
    class.teacher.get(&class.path).refuses(500, "backup");
}
