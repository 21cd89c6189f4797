//! The game that schools play: one row, in sticks or as a count.

use std::net::UdpSocket;

use crate::support::{Browser, Page, Server, search::Search};

/// Each game, and what a winner leaves or says on the way.
const GAMES: [(&str, &[u64]); 4] = [
    ("Seven sticks", &[6, 3, 0]),
    ("21, last loses", &[17, 13, 9, 5, 1]),
    ("Count to 23", &[3, 8, 13, 18, 23]),
    ("Race to 100", &[1, 12, 23, 34, 45, 56, 67, 78, 89, 100]),
];

fn assert_plain(page: &Page) {
    let words = page.text("main").to_lowercase();
    for jargon in ["xor", "binary", "nim-sum", "remainder"] {
        assert!(!words.contains(jargon), "{jargon} at {}", page.url);
    }
}

fn count_of(page: &Page, goal: u64) -> u64 {
    goal - page.rows()[0]
}

#[test]
fn each_school_game_is_one_link_and_its_hints_teach_the_pattern() {
    let server = Server::start();
    for (name, pattern) in GAMES {
        let mut teacher = server.browser();
        let teach = teacher.get("/teach?share=link");
        let made = teacher.press(&teach, name);
        assert!(!made.text(".qr-card").contains("cannot win"), "{name}");

        let mut pupil = server.browser();
        let start = pupil.open(made.text("#class-link").parse().unwrap());
        assert_eq!(start.url.path(), "/start");
        assert_eq!(start.texts("main button, main a, main input:not([type=hidden])"), ["Play"]);
        let (goal, is_count) = (start.rows()[0], start.has(".track"));
        let mut page = pupil.press(&start, "Play");
        let mut reached = Vec::new();
        while !page.is_over() {
            let hint = pupil.get("/?hint=moves");
            assert_plain(&hint);
            let winning = *hint.select("button.wins").first().expect(name);
            let take: u64 = winning.attr("value").unwrap()["row1-take".len()..].parse().unwrap();
            reached.push(if is_count {
                count_of(&hint, goal) + take
            } else {
                hint.rows()[0] - take
            });
            page = pupil.submit(&hint.form_of(winning));
        }
        assert!(page.text("#status").contains("You win"), "{name}");
        assert!(pattern.ends_with(&reached) && reached.len() + 1 >= pattern.len(), "{reached:?}");
        assert_plain(&pupil.press(&page, "Review"));
    }
}

#[test]
fn one_row_is_explained_by_multiples_with_the_safe_numbers_marked() {
    let server = Server::start();
    let page = server.browser().get("/analyse?rows=23&limit=4");
    page.says("main", "leave a multiple of 5")
        .says(".winning", "23 − 3 = 20. That is a good number to leave");
    let marked: Vec<_> =
        page.select("#board .safe").iter().map(|mark| mark.attr("data-n").unwrap()).collect();
    assert_eq!(marked, ["5", "10", "15", "20"]);
    server
        .browser()
        .get("/analyse?rows=21&limit=3&rule=misere")
        .says("main", "1 more than a multiple of 4");
    for query in [
        "rows=9",
        "rows=9&rule=misere",
        "rows=20&limit=4",
        "rows=20&takes=1,3,4",
        "rows=1000000000000&limit=7",
    ] {
        assert_plain(&server.browser().get(&format!("/analyse?{query}")));
    }
}

#[test]
fn a_count_speaks_of_totals_and_never_of_sticks() {
    let server = Server::start();
    let mut player = server.browser();
    let start = player.start("rows=23&limit=4&count=up&opponent=perfect");
    assert_eq!(
        start.texts("button.stick"),
        ["Count to 1", "Count to 2", "Count to 3", "Count to 4"]
    );
    let mut page = player.press(&start, "Count to 1");
    page.says("#status", "You counted to 1. The computer counted to 3.");
    let mut seen = vec![start, player.get("/?hint=moves")];
    while !page.is_over() {
        let next = player.press(&page, &format!("Count to {}", count_of(&page, 23) + 1));
        seen.push(std::mem::replace(&mut page, next));
    }
    page.says("#status", "The computer counted to 23.");
    let review = player.press(&page, "Review");
    review.says("main", "You counted to 1").says("main", "Counting to 3 would have won");
    for page in seen.iter().chain([&page, &review]) {
        let words = page.text("main").to_lowercase();
        assert!(
            !["stick", "row ", " take ", "took"].iter().any(|word| words.contains(word)),
            "{words}"
        );
    }
}

#[test]
fn a_count_is_analysed_from_its_total_but_played_only_from_the_start() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.get("/analyse?rows=23&limit=4&count=up");
    let later = browser.press(&start, "Count to 3");
    later.says("main", "try to say them: 8, 13, 18 and 23.");
    assert!(start.offers("Play from here") && !later.offers("Play from here"));
}

#[test]
fn one_row_may_hold_a_hundred_and_two_may_not() {
    let server = Server::start();
    assert_eq!(server.browser().start("rows=100").select("button.stick").len(), 100);
    for (query, cause) in [
        ("rows=101", "100 if there is only one row"),
        ("rows=32,1", "The most is 31"),
        ("rows=5,6&count=up", "Counting up works for one row"),
    ] {
        server.browser().get(&format!("/new?{query}")).refuses(400, cause);
    }
}

/// Tries each choice until the lesson accepts one, and counts those that it explained away.
fn find_the_way(pupil: &mut Browser, page: &Page, wrong: &mut u32) -> Page {
    for button in page.select("#choose button, button.stick") {
        let next = pupil.submit(&page.form_of(button));
        assert_plain(&next);
        let said = next.text("#status");
        if !said.contains("Try another") && !said.contains("Choose again") {
            return next;
        }
        *wrong += 1;
    }
    panic!("no way on from {}", page.url);
}

#[test]
fn the_school_track_can_be_won_from_end_to_end() {
    let server = Server::start();
    let mut pupil = server.browser();
    let mut page = pupil.get("/learn/trap");
    let (mut titles, mut wrong) = (vec![page.text("h1")], 0);
    loop {
        page = if page.offers("Next board") {
            pupil.press(&page, "Next board")
        } else if page.offers("Next") {
            let next = pupil.press(&page, "Next");
            titles.push(next.text("h1"));
            next
        } else if page.has("#idea") {
            break;
        } else {
            find_the_way(&mut pupil, &page, &mut wrong)
        };
    }
    assert_eq!(titles.len(), 6, "{titles:?}");
    assert!(titles[5].starts_with("Race to 100") && wrong > 20);
    assert_eq!(pupil.get("/learn").text("#school ol").matches("Done").count(), 6);
}

#[test]
fn lost_positions_and_the_blank_table_follow_the_limit() {
    let server = Server::start();
    let lost = server.browser().get("/lost?rows=1&sticks=23&limit=4");
    assert_eq!(lost.texts(".lost li"), ["5", "10", "15", "20"]);

    for (query, mut search) in [
        ("limit=3&rule=misere", Search::new("misere", Some(3))),
        ("takes=1,3,4", Search::taking("normal", &[1, 3, 4])),
    ] {
        let table = server.browser().get(&format!("/table?sticks=30&{query}"));
        let blank: Vec<_> = (1..=30).map(|sticks: u64| sticks.to_string()).collect();
        assert_eq!(table.texts(".paper:not(.answers) li"), blank);
        for (answer, sticks) in table.texts(".answers li").iter().zip(1..) {
            let wins = search.winning_moves(&[sticks]);
            let right = |(_, take): &(usize, u64)| *answer == format!("{sticks} win: take {take}");
            assert!(
                wins.iter().any(right) || wins.is_empty() && answer.ends_with("lose"),
                "{answer}"
            );
        }
    }
}

#[test]
fn the_teacher_is_warned_before_projecting() {
    let server = Server::start();
    let warnings = |query: &str| server.browser().get(&format!("/teach?{query}")).text(".qr-card");
    assert!(warnings("rows=21&limit=3&rule=misere&opponent=perfect").contains("cannot win"));
    assert!(
        warnings("rows=21&limit=3&rule=misere&opponent=easy")
            .contains("only if the computer makes a mistake")
    );
    assert!(warnings("rows=random").contains("a different board"));
    let fair = warnings("rows=7&limit=2&opponent=perfect");
    assert!(!fair.contains("Pupils") && !fair.contains("Each pupil"), "{fair}");
}

#[test]
fn with_hints_off_nothing_on_the_pupils_way_offers_analysis() {
    let server = Server::start();
    let mut pupil = server.browser();
    for path in ["/start", "/new"] {
        let first = pupil.get(&format!("{path}?rows=7&limit=2&hints=off"));
        assert!(!first.has("a[href*='/analyse']"), "{path}");
    }
    let start = pupil.get("/start?rows=7&limit=2&hints=off");
    assert!(!pupil.press(&start, "Play").has("a[href*='/analyse']"));
    assert!(pupil.get("/start?rows=7&limit=2").has("a[href*='/analyse']"));
}

#[test]
fn a_site_on_a_network_offers_its_address_there_to_a_teacher_at_localhost() {
    let server = Server::with(&["--listen", "0.0.0.0:0"]);
    let made = server.browser().get("/teach?rows=7&limit=2");
    let link: url::Url = made.text("#class-link").parse().unwrap();
    let has_network = if_addrs::get_if_addrs()
        .unwrap()
        .iter()
        .any(|each| each.ip().is_ipv4() && !each.is_loopback() && !each.is_link_local());
    let host: std::net::Ipv4Addr = link.host_str().unwrap().parse().unwrap();
    assert_eq!(!host.is_loopback(), has_network);
    made.says(".qr-card", if has_network { "address on your network" } else { "this computer" });
    // Only an address of this machine can be bound.
    UdpSocket::bind((host, 0)).unwrap();
    assert_eq!(link.port(), made.url.port());
}

#[test]
fn a_count_has_its_table_and_its_lost_totals() {
    let server = Server::start();
    let mut browser = server.browser();
    let table = browser.get("/table?sticks=23&limit=4&count=up");
    assert_eq!(
        table.says(".answers", "0 win: count to 3").texts(".trap b"),
        ["3", "8", "13", "18"]
    );
    let lost = browser.get("/lost?sticks=23&limit=4&count=up");
    assert_eq!(lost.texts(".lost li"), ["3", "8", "13", "18"]);
    let misere = browser.submit(&lost.form("List them").with("rule", "misere"));
    assert_eq!(misere.texts(".lost li"), ["2", "7", "12", "17", "22"]);
}
