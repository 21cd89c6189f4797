//! Making a class from a ready-made lesson, and keeping classes apart.

use crate::{
    on_both_databases,
    support::{Database, Server, class::Class},
};

on_both_databases! {
    a_new_code_shuts_out_strangers_and_keeps_everyone_else,
}

#[test]
fn teach_shows_at_most_ten_choices_until_the_details_are_opened() {
    let page = Server::start().browser().get("/teach");
    let controls = "a, button, summary, select, input:not([type=hidden])";
    let is_folded = |it: &scraper::ElementRef| {
        let mut around = it.ancestors().filter_map(scraper::ElementRef::wrap);
        it.value().name() != "summary"
            && around.any(|it| it.value().name() == "details" && it.attr("open").is_none())
    };
    let shown = page
        .select(&format!("main :is({controls})"))
        .into_iter()
        .filter(|it| !is_folded(it))
        .count();
    assert!((4..=10).contains(&shown), "{shown}");
}

#[test]
fn each_step_of_each_plan_is_one_press_and_gives_pupils_something_to_do() {
    let server = Server::start();
    let plans = server.browser().get("/plans");
    for (index, age) in ["8", "11", "14"].into_iter().enumerate() {
        let mut teacher = server.browser();
        let teach = teacher.press(&plans, &format!("Use this plan: About {age}"));
        let page = teacher.press(&teach, "Make a class");
        let class = Class { path: page.url.path().into(), teacher: teacher.clone() };
        let mut pupil = class.pupil(1);
        let steps = page.select("#plan button");
        assert_eq!(
            steps.len(),
            plans.select(&format!(".paper:nth-of-type({}) li", index + 1)).len()
        );
        for (step, button) in steps.into_iter().enumerate() {
            let set = teacher.submit(&page.form_of(button));
            let task = class.start(&mut pupil);
            assert!(task.has("#board") && set.has("#votes") == task.url.path().ends_with("/board"));
            teacher.get(&class.path).says("#plan [aria-current]", &format!("{}.", step + 1));
        }
    }
}

#[test]
fn a_pupil_who_has_done_a_lesson_before_does_it_afresh_when_it_is_set() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut pupil = class.pupil(1);
    pupil.finish_a_lesson();
    class.order("Save the activity", "activity=lessons&lesson=one-row");
    assert_eq!(class.start(&mut pupil).url.path(), "/learn/one-row");
    pupil.finish_a_lesson();
    class.teacher.get(&class.path).says("#seat-1", "Finished 1 done, 1 without a mistake");
    class.order("Save the activity", "lesson=track-several-rows");
    assert_eq!(class.start(&mut pupil).url.path(), "/learn/two-rows");
    class.order("Save the activity", "lesson=nothing").refuses(400, "nothing");
}

#[test]
fn tables_and_worksheets_open_with_the_chosen_game() {
    let server = Server::start();
    let mut teacher = server.browser();
    let teach = teacher.get("/teach?share=link");
    let chosen = teacher.press(&teach, "Count to 23");
    for page in [teacher.press(&chosen, "Make a class"), chosen] {
        for name in ["Win-or-lose table", "Worksheet"] {
            teacher.press(&page, name).says("h2", "Whoever says 23 wins, add at most 4");
        }
    }
    let sheet = teacher.get("/sheet?limit=4&count=up&goal=23");
    assert_eq!(sheet.select(".problems li").len(), 12);
    for answer in sheet.texts(".answers li") {
        let total: u64 =
            answer["The total is ".len()..].split('.').next().unwrap().parse().unwrap();
        let target = (total + 1..=total + 4).find(|next| next % 5 == 3);
        let said = answer.split_once("23.").unwrap().1;
        assert!(
            target.map_or(said.contains("no winning"), |it| said.contains(&it.to_string())),
            "{answer}"
        );
    }
}

#[test]
fn classes_are_told_apart_by_name_or_by_place() {
    let server = Server::start();
    let mut teacher = server.browser();
    for name in ["", "  7B   <b>&\tco ", ""] {
        let form = teacher.get("/teach").form("Make a class").with("name", name);
        teacher.submit(&form);
    }
    let list = teacher.get("/teach");
    assert_eq!(
        list.texts("#classes strong"),
        ["Your class no. 3", "7B <b>& co", "Your class no. 1"]
    );
    let path = list.attribute("#classes a", "href").to_owned();
    let mut class = Class { teacher, path };
    let refused = class.order("Save the name", &format!("name={}", "x".repeat(41)));
    assert_eq!(refused.refuses(400, "up to 40").attribute("#f-name", "value").len(), 41);
    class.order("Save the name", "name=Owls").says("h1", "Owls");
    assert!(!class.pupil(1).get(&class.path).body.contains("Owls"));
}

fn a_new_code_shuts_out_strangers_and_keeps_everyone_else(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let (mut pupil, mut intruder, key) = (class.pupil(1), class.pupil(2), class.make_key());
    class.win(&mut pupil);
    class.clear(2);
    for _ in 0..2 {
        let (old, form) =
            (class.path.clone(), class.teacher.get(&class.path).form("Get a new code"));
        class.path = class.teacher.submit(&form).url.path().into();
        assert!(class.path != old && class.teacher.submit(&form).url.path() == class.path);
        for shut_out in [&mut class.stranger(), &mut intruder] {
            for view in ["", "/projector", "/board"] {
                let page = shut_out.get(&format!("{old}{view}"));
                assert!(
                    (page.code == 404 || page.has("#confirm")) && !page.body.contains(class.code())
                );
            }
        }
        assert_eq!(pupil.get(&old).url.path(), class.path);
    }
    pupil.get("/").says("#class", &class.banner(1));
    class.win(&mut pupil);
    class.win(&mut class.pupil(3));
    assert_eq!(class.roster(), [[1, 2, 0, 0, 0], [3, 1, 0, 0, 0]]);
    assert_eq!(class.stranger().use_key(&key).url.path(), class.path);
    assert_eq!(class.give_back(&mut pupil).url.path(), "/c");
    class.order("Yes, delete", "");
    assert_eq!(database.count("class_parts"), 0);
}

#[test]
fn clearing_a_number_asks_first() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    class.win(&mut class.pupil(6));
    let asked = class.order("Free it and clear", "seat=6");
    assert_eq!(class.roster(), [[6, 1, 0, 0, 0]]);
    class
        .teacher
        .press(asked.says("#status", "number 6?"), "Yes, clear")
        .says("#status", "cleared");
    assert!(class.roster().is_empty());
}

#[test]
fn teach_asks_for_the_activity_and_then_shows_only_its_fields() {
    let server = Server::start();
    let mut teacher = server.browser();
    let teach = teacher.get("/teach");
    let board = "rows rule limit takes count pins queen";
    for (activity, fields) in [
        ("Play the computer", format!("opponent {board} first hints name")),
        ("Play in pairs", format!("{board} name")),
        ("Lessons", "lesson name".into()),
        ("Challenge", "rows name".into()),
        ("Play on the projector", format!("opponent {board} first name")),
    ] {
        let page = teacher.press(&teach, activity);
        let controls = page.select("#make-class :is(select, input:not([type=hidden]))");
        let mut names = Vec::from_iter(controls.iter().filter_map(|it| it.attr("name")));
        names.dedup();
        assert_eq!(
            (names.join(" "), page.texts("main .button")),
            (fields, vec!["Make a class".into()])
        );
        assert_eq!(page.has("[value=friend]"), activity.ends_with("projector"));

        let made = teacher.press(&page, "Make a class");
        assert!(!made.says("main", &format!("Activity: {activity}")).has(".card .alert"));
        assert_eq!(made.select("main details").len(), 1);
        let change = teacher.press(&made, "Change the activity");
        let pairs = teacher.press(&change, "Play in pairs");
        let refused = teacher.submit(&pairs.form("Save the activity").with("rows", "3,x"));
        assert_eq!(refused.refuses(400, "“x”").attribute("#f-rows", "value"), "3,x");
        teacher.press(&refused, "Kayles").says("main", "Play in pairs · Kayles");
    }
}

#[test]
fn a_class_is_offered_only_the_printables_that_fit_its_activity() {
    let server = Server::start();
    let (table, sheet, lost) = ("Win-or-lose table", "Worksheet", "Losing positions");
    for (fields, printables) in [
        ("activity=age-8", &[table, sheet][..]),
        ("activity=age-11", &[sheet, lost]),
        ("rows=9", &[sheet]),
        ("lesson=track-one-row", &[table, sheet]),
        ("lesson=track-several-rows", &[sheet, lost]),
        ("lesson=track-every-game", &["The queen’s board"]),
        ("activity=challenge&rows=21", &[table, sheet]),
        ("rows=&pins=1,11", &[]),
    ] {
        let mut class = Class::make(&server.browser(), fields);
        let page = class.teacher.get(&class.path);
        assert_eq!(page.texts(".kit strong"), printables, "{fields}");
        for name in printables {
            assert_eq!(class.teacher.press(&page, name).code, 200, "{name} for {fields}");
        }
        class.teacher.press(&page, "How a class works").says("#help", "Show the code");
    }
}

#[test]
fn a_site_without_classes_offers_none() {
    let server = Server::with(&["--max-classes", "0"]);
    let mut teacher = server.browser();
    let teach = teacher.get("/teach");
    let made = teacher.press(&teach, "Make the link");
    for page in [&teach, &made] {
        assert!(!page.text("body").to_lowercase().contains("a class"), "{}", page.text("body"));
    }
    assert!(made.has("#class-link"));
}

#[test]
fn saving_the_form_for_the_present_activity_untouched_changes_nothing() {
    let server = Server::start();
    for (name, fields) in [
        ("Challenge", "activity=challenge&rows=21&limit=4"),
        ("Lessons", "activity=lessons&lesson=pins"),
        ("Play in pairs", "activity=pairs&queen=7,5&hints=off&opponent=perfect"),
        ("Play on the projector", "activity=together&rows=23&limit=4&count=up&opponent=friend"),
    ] {
        let mut teacher = Class::make(&server.browser(), fields).teacher;
        let teach = teacher.get("/teach");
        let mut page = teacher.press(&teach, "Your class");
        for label in ["Change the activity", name, "Save the activity"] {
            page = teacher.press(&page, label);
        }
        assert!(!page.says("#status", "saved").has("#earlier"), "{name}");
    }
}
