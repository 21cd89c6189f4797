//! The next day, a shared machine asks who is there, and the teacher has nothing to free.

use crate::{
    on_both_databases,
    support::{Database, Server, class::Class, race::submit_together, stored::DAY},
};

on_both_databases! {
    the_machine_asks_before_it_shows_or_changes_any_work,
    answering_no_gives_the_number_back,
    anyone_may_take_a_lapsed_number,
    a_number_lapses_ten_minutes_after_its_last_use,
    a_phone_does_not_lapse,
    a_yes_and_a_newcomer_at_once_leave_one_holder,
}

fn the_machine_asks_before_it_shows_or_changes_any_work(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    machine.finish_a_lesson();
    let left_open = class.start(&mut machine);
    database.pass_time(DAY);

    for path in ["/", "/learn", "/review", "/challenge", "/puzzle", "/continue", &class.path] {
        let page = machine.get(path);
        assert!(page.says("main", "Are you number 5?").has("#confirm"), "{path}");
        assert!(!page.has("#board, #scoreboard, .ladder, #offer, #task"), "{path}");
    }
    assert!(machine.take(&left_open, (1, 2)).has("#confirm"));
    assert_eq!(class.roster(), [[5, 0, 0, 1, 0]]);

    let question = machine.get("/de/challenge?seed=7");
    // The second is a double click.
    for _ in 0..2 {
        let page = machine.confirm(&question, "yes");
        assert_eq!((page.url.path(), page.url.query()), ("/de/challenge", Some("seed=7")));
        assert!(page.has("#board"));
    }
    machine.take(&left_open, (1, 2)).says("#status", "You win");
    class.enter(&mut server.browser(), "5").refuses(400, "is taken");
    assert_eq!(class.roster(), [[5, 1, 0, 1, 0]]);
}

fn answering_no_gives_the_number_back(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    class.win(&mut machine);
    database.pass_time(DAY);

    let question = machine.get(&class.path);
    assert!(machine.confirm(&question, "no").has("#enter"));
    machine.confirm(&question, "yes");
    assert_eq!(machine.wins(), 0);
    class.join(&mut machine, 6);
    assert_eq!(class.pupil(5).wins(), 1);
    assert_eq!(class.roster(), [[5, 1, 0, 0, 0], [6, 0, 0, 0, 0]]);
}

fn anyone_may_take_a_lapsed_number(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut yesterdays = class.pupil(5);
    class.win(&mut yesterdays);
    database.pass_time(DAY);
    let question = yesterdays.get("/");

    let mut todays = class.pupil(5);
    class.win(&mut todays);
    yesterdays.confirm(&question, "yes").refuses(400, "is taken");
    yesterdays.confirm(&question, "no");
    assert_eq!([yesterdays.wins(), todays.wins()], [0, 2]);
    assert_eq!(class.roster(), [[5, 2, 0, 0, 0]]);
}

fn a_number_lapses_ten_minutes_after_its_last_use(database: &Database) {
    let server = Server::on(database, &[]);
    let class = Class::make(&server.browser(), "");
    let mut pupil = class.pupil(5);
    for _ in 0..3 {
        database.pass_time(540);
        class.enter(&mut server.browser(), "5").refuses(400, "is taken");
        pupil.win();
    }
    database.pass_time(660);
    assert!(pupil.get("/").has("#confirm"));
}

fn a_phone_does_not_lapse(database: &Database) {
    let server = Server::on(database, &[]);
    let class = Class::make(&server.browser(), "rows=2");
    let (mut machine, mut phone) = (class.pupil(5), server.browser());
    phone.continue_from(&mut machine);
    database.pass_time(30 * DAY);
    class.win(&mut phone);
    assert!(machine.get("/").has("#confirm"), "play at home does not renew the school's hold");
    assert_eq!([class.pupil(5).wins(), phone.wins()], [1, 1]);
}

fn a_yes_and_a_newcomer_at_once_leave_one_holder(database: &Database) {
    let server = Server::on(database, &["--rate-limit", "0"]);
    let class = Class::make(&server.browser(), "");
    let machines: Vec<_> = (1..=10).map(|number| (number, class.pupil(number))).collect();
    database.pass_time(DAY);
    for (number, mut machine) in machines {
        let mut newcomer = server.browser();
        let yes = machine.get("/").form_at("#confirm button[value=yes]");
        let entry = class.entry_form(&mut newcomer, &number.to_string());
        submit_together([(&mut machine, &yes), (&mut newcomer, &entry)]);
        assert_ne!(machine.get(&class.path).has("#seat"), newcomer.get(&class.path).has("#seat"));
    }
}
