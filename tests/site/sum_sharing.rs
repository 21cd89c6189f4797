//! Pins, the queen and their sums in a match, in an embed and in a class.

use crate::support::{
    Browser, Page, Server,
    class::Class,
    sum_search::{Sum, SumSearch},
};

/// The two play the match at `path` to its end, each making a winning move where there is one.
fn play_out(players: &mut [Browser; 2], path: &str) -> Page {
    let mut search = SumSearch::default();
    loop {
        let pages = [0, 1].map(|index| players[index].get(path));
        let Some(mover) = pages.iter().position(|page| page.has("#board button")) else {
            return players[0].get(path);
        };
        let sum = Sum::on(&pages[mover]);
        let mv = search.winning_moves(&sum).pop().unwrap_or_else(|| sum.moves().remove(0).0);
        players[mover].play(&pages[mover], &mv);
    }
}

#[test]
fn a_friend_is_invited_to_the_game_in_hand_and_can_review_it() {
    let server = Server::start();
    let mut players = [server.browser(), server.browser()];
    let board = players[0].start("pins=5&queen=4,2&rows=6");
    let path = players[0].press(&board, "Invite a friend").url.path().to_owned();
    let invited = players[1].get(&path);
    assert_eq!(Sum::on(invited.says(".how", "Knock down one pin")), Sum::on(&board));
    players[1].press(&invited, "Join");
    let over = play_out(&mut players, &path);
    over.says("#status", "You win").says(".moves", "Your friend");
    players[0].press(&over, "Review the game").says("#summary", "You won");
    assert_eq!(Sum::on(&players[0].press(&over, "Rematch")), Sum::on(&board));
}

#[test]
fn an_embed_is_played_with_forms_or_with_links_and_no_cookie() {
    let server = Server::start();
    let (mut browser, mut search) = (server.browser(), SumSearch::default());
    let mut page = browser.get("/embed?pins=1,11&queen=7,5&opponent=perfect");
    while let Some(button) = search.right_button(&page) {
        page = browser.submit(&page.form_at(&button));
    }
    page.says("#status", "You win");
    let links = browser.get("/embed?pins=2&queen=1,1&opponent=friend&forms=off");
    assert_eq!((links.select("#board a").len(), links.has("form")), (6, false));
    let moved = browser.press(&links, "Knock down pins 1 and 2");
    browser.press(&moved, "Move the queen to (0, 0)").says("#status", "Player 2 wins");
    assert!(browser.cookies.is_empty());
    server.browser().get("/teach?queen=7,5").says("#snippet", "/embed?queen=7,5&");
}

#[test]
fn a_class_plays_the_computer_and_its_moves_are_chances() {
    let server = Server::start();
    let mut class =
        Class::make(&server.browser(), "activity=game&rows=&pins=1,11&opponent=perfect");
    let (mut good, mut weak) = (class.pupil(1), class.pupil(2));
    let mut page = class.start(&mut good);
    while let Some(button) = SumSearch::default().right_button(&page) {
        page = good.submit(&page.form_at(&button));
    }
    let board = class.start(&mut weak);
    weak.play(&board, "pin1-take1");
    let (chances, found, _) = class.insight(1);
    assert!(chances > 1 && found == chances);
    assert_eq!((class.insight(2), class.roster()[0]), ((1, 0, "working".into()), [1, 1, 0, 0, 0]));
    let number = class.teacher.get(&format!("{}/1", class.path));
    class.teacher.press(&number, "Won").says("h1", "Kayles");
    let mut third = class.pupil(3);
    let same = class.start(&mut third);
    third.play(&same, "pin3-take2");
    let report = class.teacher.get(&class.path);
    let projected = class.teacher.press(&report, "Put it on the projector");
    assert!(Sum::on(&projected) == Sum::on(&board) && projected.has("#votes"));
}

#[test]
fn the_plan_for_fourteen_plays_the_queen_in_pairs_and_kayles_by_vote() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=age-14");
    let mut pupils = [1, 2].map(|number| class.pupil(number));
    class.order("6.", "");
    let [_, paired] = [0, 1].map(|index| class.start(&mut pupils[index]));
    assert_eq!(paired.attribute("#board", "data-queen"), "10,7");
    let winning = SumSearch::default().winning_moves(&Sum::on(&paired));
    assert_eq!(winning, ["queen4-7", "queen7-4", "queen10-6"], "as the plan says");
    play_out(&mut pupils, paired.url.path());
    let [one, two] = [1, 2].map(|number| class.insight(number));
    assert!(one.1 + two.1 > 0 && one.1 + two.1 == one.0 + two.0);
    assert_eq!(class.roster().iter().map(|line| line[1]).sum::<u64>(), 1);

    let projector = class.order("7.", "");
    let mut third = class.pupil(3);
    let [first, second] = &mut pupils;
    for (pupil, mv) in [(first, "pin6-take1"), (second, "pin6-take1"), (&mut third, "pin3-take2")] {
        let ballot = class.start(pupil);
        pupil.play(&ballot, mv).says("#status", "Knock down pin");
    }
    assert_eq!([1, 3].map(|number| class.insight(number).1), [1, 0]);
    let revealed = class.teacher.press(&projector, "Reveal the votes");
    assert_eq!(revealed.select("#pins [data-votes]").len(), 2);
    let played = class.teacher.submit(&revealed.form_at("#play-votes button"));
    played.says("#status", "The class knocked down pin 6");
}
