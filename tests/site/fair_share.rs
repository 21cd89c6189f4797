//! One client cannot fill the site quickly, and a school behind one address is not refused.

use std::thread;

use crate::{
    classes::Class,
    on_both_databases,
    support::{Browser, Database, METRICS, Server},
};

on_both_databases! {
    one_network_fills_half_a_store_and_a_tenth_more,
    a_cancelled_match_gives_way_at_the_cap,
}

fn from(server: &Server, address: &str) -> Browser {
    server.browser().with_header("x-forwarded-for", address)
}

fn one_network_fills_half_a_store_and_a_tenth_more(database: &Database) {
    // Sessions come last, since the others make some too.
    for (cap, path, form, resource) in [
        ("--max-matches=40", "/new", "opponent=remote", "matches"),
        ("--max-classes=40", "/teach", "", "classes"),
        ("--max-sessions=40", "/new", "rows=3", "sessions"),
    ] {
        let server = Server::on(database, &[cap, METRICS]);
        database.execute("DELETE FROM nimsum_players");
        let post = |address: &str| from(&server, address).post(path, form);
        let allowed =
            (0..40).take_while(|each| post(&format!("2001:db8:1:{each}::1")).code == 200).count();
        assert_eq!(allowed, 24, "{resource}");
        let refused = post("2001:db8:1::1");
        assert!(!refused.refuses(429, "share for today").header("retry-after").is_empty());
        assert_eq!(["2001:db8:2::1", "192.0.2.1"].map(|other| post(other).code), [200; 2]);
        assert_eq!(server.metric(&format!("of=\"{resource}\"")), 2);
        assert!(server.log().contains("used up its share") && !server.log().contains("2001:"));
    }
}

#[test]
fn a_class_is_paired_after_its_address_has_used_up_its_invitations() {
    let server = Server::with(&["--max-matches=40"]);
    while server.browser().post("/new", "opponent=remote").code == 200 {}
    let class = Class::make(&server.browser(), "activity=pairs");
    let codes = (1..=21).map(|number| class.start(&mut class.pupil(number)).code);
    assert!(codes.eq([200; 20].into_iter().chain([429])), "pairings have a share of their own");
}

fn a_cancelled_match_gives_way_at_the_cap(database: &Database) {
    let server = Server::on(database, &["--max-matches=2"]);
    let mut host = server.browser();
    let kept = host.start("opponent=remote").url;
    for _ in 0..3 {
        let invitation = host.start("opponent=remote");
        assert!(
            host.submit(&invitation.form_of(invitation.select("[value=call-off]")[0])).code == 200
        );
    }
    assert!(host.open(kept).has("#invite"));
}

#[test]
fn a_school_of_a_thousand_is_never_refused_on_a_site_that_is_over_half_full() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    database.execute("UPDATE nimsum_count SET sessions = 1500000, matches = 150000, classes = 7000, codes = 1500000");
    let lesson = || {
        let class = Class::make(&server.browser(), "activity=pairs");
        for number in 1..=50 {
            let mut pupil = server.browser();
            let forms = [
                (&*class.path, format!("seat={number}")),
                (&class.path, "do=task".into()),
                ("/new", "opponent=remote".into()),
            ];
            for (path, form) in forms {
                assert_eq!(pupil.send(pupil.url(path), Some(&form)).unwrap().code, 303);
            }
            if number % 10 == 0 {
                assert!(pupil.post("/continue", "").has("#carry"));
            }
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| (0..5).for_each(|_| lesson())))));
    assert_eq!(database.count("players"), 1020);
}
