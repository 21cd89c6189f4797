//! The teacher's kit.

use crate::support::{Server, search::Search};

#[test]
fn a_class_link_with_hints_off_withholds_all_help_until_the_game_ends() {
    let server = Server::start();
    let mut teacher = server.browser();
    let form = teacher.get("/teach?share=link").form("Make the link");
    let made = teacher.submit(
        &form
            .clone()
            .with("rows", "4 4")
            .with("limit", "2")
            .with("opponent", "perfect")
            .with("hints", "off"),
    );
    assert!(made.has(".qr svg path"));
    teacher.submit(&form.with("rows", "99,1")).refuses(400, "31");

    let mut pupil = server.browser();
    let setup = pupil.open(made.text("#class-link").parse().unwrap());
    let start = pupil.press(&setup, "Play");
    let moved = pupil.take(start.says("h1", "take at most 2 · Against Perfect"), (1, 1));
    for page in [&start, &moved] {
        assert!(!["Hint", "Undo", "Analyse", "Swap"].iter().any(|label| page.offers(label)));
        assert!(!page.text("#status").contains("beaten"));
    }
    assert!(!pupil.get("/?hint=moves").says("#error", "off until").has(".binary, .wins"));
    pupil
        .post("/undo", &format!("turn={}", moved.attribute("[name=turn]", "value")))
        .refuses(400, "off until");

    let over = pupil.finish(moved);
    assert!(["Undo", "Analyse", "Review"].iter().all(|label| over.offers(label)));
    assert!(!pupil.press(&over, "Play again").offers("Hint"));
}

#[test]
fn a_sheets_key_agrees_with_search() {
    let server = Server::start();
    for rule in ["normal", "misere"] {
        let page = server.browser().get(&format!("/sheet?seed=7&count=36&rule={rule}"));
        let (mut search, answers) = (Search::new(rule, None), page.texts(".answers li"));
        assert_eq!(answers.len(), 36);
        for (index, answer) in answers.iter().enumerate() {
            let rows: Vec<u64> = answer
                .split('.')
                .next()
                .unwrap()
                .split('-')
                .map(|sticks| sticks.parse().unwrap())
                .collect();
            assert_eq!(
                page.select(".problems li")[index].html().matches("<use").count() as u64,
                rows.iter().sum::<u64>()
            );
            let winning = search.winning_moves(&rows);
            assert_eq!(answer.matches("from row").count(), winning.len());
            assert!(
                winning
                    .iter()
                    .all(|(row, take)| answer.contains(&format!(" {take} from row {row}"))),
                "{answer}"
            );
        }
    }
}

#[test]
fn sizes_have_stated_bounds() {
    let server = Server::start();
    for (path, cause) in [
        ("/sheet?count=37", "from 1 to 36"),
        ("/sheet?count=0", "from 1 to 36"),
        ("/sheet?seed=-1", "from 0 to"),
        ("/puzzle?grade=fiendish", "easy, medium or hard"),
        ("/lost?rows=11", "from 1 to 10"),
        ("/lost?rows=10&sticks=63", "50,000 positions"),
    ] {
        server.browser().get(path).refuses(400, cause);
    }
}

#[test]
fn three_rows_under_sixteen_gives_boutons_list_beside_the_pairs() {
    let server = Server::start();
    let bouton = "1-2-3 1-4-5 1-6-7 1-8-9 1-10-11 1-12-13 1-14-15 2-4-6 2-5-7 2-8-10 2-9-11 2-12-14 2-13-15 \
        3-4-7 3-5-6 3-8-11 3-9-10 3-12-15 3-13-14 4-8-12 4-9-13 4-10-14 4-11-15 5-8-13 5-9-12 \
        5-10-15 5-11-14 6-8-14 6-9-15 6-10-12 6-11-13 7-8-15 7-9-14 7-10-13 7-11-12";
    let pairs: Vec<_> = (1..16).map(|sticks| format!("{sticks}-{sticks}")).collect();
    assert_eq!(
        server.browser().get("/lost?rows=3&sticks=15").texts(".lost"),
        [pairs.join(" "), bouton.into()]
    );
}

#[test]
fn a_class_link_is_never_cached_and_warns_if_it_names_this_computer() {
    let server = Server::start();
    let mut browser = server.browser();
    let local = browser.get("/teach?rows=3,4");
    assert_eq!(local.says("main", "only on this computer").header("cache-control"), "no-store");
    let shared = browser.with_header("host", "classroom.test:3000").get("/teach?rows=3,4");
    shared.says("#class-link", "http://classroom.test:3000/start?rows=3,4&");
    assert!(!shared.text("main").contains("only on this computer"));
}

#[test]
fn every_page_of_a_sheet_has_its_number_and_a_name_line() {
    let server = Server::start();
    let page = server.browser().get("/sheet?seed=7&count=25");
    assert_eq!(page.texts(".paper .name").len(), 3);
    page.says(".paper:nth-of-type(3) h2", "Sheet 7 · Medium · Last stick wins · Page 3 of 3");
    assert_eq!(page.texts(".paper:nth-of-type(3) li b"), ["25."]);
}
