//! Matches between friends on different screens.

use std::{collections::HashSet, sync::Barrier, thread};

use url::Url;

use crate::{
    on_both_databases,
    store::applied_together,
    support::{
        Browser, Database, METRICS, Page, Server, exit_of, free_port, race::submit_together,
        wait_until,
    },
};

on_both_databases! {
    a_match_is_played_across_two_replicas_and_survives_kills,
    of_those_who_join_at_once_one_is_seated,
    asking_together_makes_one_move_and_one_rematch,
    matches_expire_and_are_bounded,
    one_browser_joins_and_hosts_several_matches_at_once,
    a_seat_is_not_evicted_for_a_newcomer,
}

struct Pair {
    host: Browser,
    guest: Browser,
    /// From the site's root.
    path: String,
}

impl Pair {
    fn invite(site: &Browser, query: &str) -> Self {
        let [mut host, guest] = [(); 2].map(|()| {
            let mut stranger = site.clone();
            stranger.cookies.clear();
            stranger
        });
        let invitation = host.start(&format!("opponent=remote&{query}"));
        // An invitation names no language.
        let path = invitation
            .text("#invite")
            .strip_prefix(site.site.trim_end_matches("/en"))
            .unwrap()
            .into();
        Self { host, guest, path }
    }

    fn join(site: &Browser, query: &str) -> Self {
        let mut pair = Self::invite(site, query);
        let page = pair.guest.get(&pair.path);
        pair.guest.press(&page, "Join the match");
        pair
    }

    fn pages(&mut self) -> [Page; 2] {
        [self.host.get(&self.path), self.guest.get(&self.path)]
    }
}

pub fn refresh_target(page: &Page) -> Url {
    page.url.join(page.header("refresh").split_once("url=").unwrap().1).unwrap()
}

/// Waits as a browser does, first for the image and then at the refresh's target, while `act` runs.
fn wait_out(server: &Server, browser: &Browser, page: &Page, act: impl FnOnce()) -> Page {
    let (image, target) =
        (page.url.join(page.attribute("img", "src")).unwrap(), refresh_target(page));
    thread::scope(|scope| {
        let waits =
            [image, target.clone()].map(|url| scope.spawn(|| browser.clone().open(url).code));
        wait_until(|| server.metric("nimsum_long_polls") == 2);
        act();
        assert_eq!(waits.map(|wait| wait.join().unwrap()), [204, 200]);
    });
    browser.clone().open(target)
}

pub fn news_reaches_a_waiting_page(server: &Server, site: &Browser) {
    let mut pair = Pair::join(site, "rows=3,4");
    let [mover, waiter] = pair.pages();
    let page = wait_out(server, &pair.guest, &waiter, || drop(pair.host.take(&mover, (2, 1))));
    assert_eq!(
        page.text("#status"),
        "Your friend took 1 from row 2. The rows have 3 and 3 sticks. Your turn."
    );
    assert!(page.header("refresh").is_empty() && page.url.fragment() == Some("status"));
}

#[test]
fn opening_an_invitation_takes_no_seat_and_later_visitors_watch() {
    let server = Server::with(&["--log-level", "debug", METRICS]);
    let mut pair = Pair::invite(&server.browser(), "rows=3,4&rule=misere&first=computer");
    let [waiting, invited] = pair.pages();
    assert!(waiting.has(".qr svg") && waiting.has("#wait") && !waiting.has("#join, #board button"));
    invited.says("h1", "misère").says("#status", "You will move first");
    assert!(invited.has("[name=robots][content*=noindex]"));
    let mut late = server.browser();
    let too_late = late.get(&pair.path);

    let joined =
        wait_out(&server, &pair.host, &waiting, || drop(pair.guest.press(&invited, "Join")));
    assert!(
        joined.text("title").starts_with("Your friend’s turn.") && !joined.has("#board button")
    );
    let watching = late.press(&too_late, "Join");
    watching
        .says("#error", "Someone else")
        .says("h1", "watching")
        .says("#status", "Player 2’s turn");
    assert!(!watching.has("button") && watching.has("#wait"));

    let [_, mover] = pair.pages();
    assert!(!["Hint", "Undo", "Analyse"].iter().any(|label| mover.offers(label)));
    let mv = mover.form("Take 1 from row 1");
    late.submit(&mv).refuses(403, "not playing");
    late.submit(&mover.form("Yes, give up")).refuses(403, "not playing");
    pair.host.submit(&mv).refuses(403, "not your turn");
    let mut browser = pair.guest.with_header("accept", "text/html");
    assert_eq!(
        browser.submit(&mv.with("move", "row1-take9")).refuses(400, "only 3").rows(),
        [3, 4]
    );
    assert!(!server.log().contains(&pair.path[7..]));
}

fn a_match_is_played_across_two_replicas_and_survives_kills(database: &Database) {
    let mut replicas = [(); 2].map(|()| Server::on(database, &[METRICS]));
    let mut pair = Pair::join(&replicas[0].browser(), "rows=2,2");
    let own_game = pair.host.start("rows=5,5&opponent=perfect");
    for turn in 0..4 {
        replicas[turn % 2] = Server::on(database, &[METRICS]);
        (pair.host, pair.guest) = (pair.host.at(&replicas[0].url), pair.guest.at(&replicas[1].url));
        let mut sides: Vec<_> =
            pair.pages().into_iter().zip([&mut pair.host, &mut pair.guest]).collect();
        sides.rotate_left(turn % 2);
        let [(to_move, mover), (waiting, waiter)] = &mut sides[..] else { unreachable!() };
        let seen = wait_out(&replicas[(turn + 1) % 2], waiter, waiting, || {
            drop(mover.press(to_move, "Take 1 from"))
        });
        assert_eq!(seen.rows().iter().sum::<u64>(), 3 - turn as u64);
    }
    let [lost, won] = pair.pages();
    lost.says("#status", "Your friend wins").says("#tally", "You: 0 · Your friend: 1");
    pair.guest.press(&won, "Review the game").says("#summary", "You won in 4 moves");
    let front = pair.host.get("/");
    assert_eq!((front.rows(), front.score()), (own_game.rows(), (0, 0)));
}

fn of_those_who_join_at_once_one_is_seated(database: &Database) {
    let server = Server::on(database, &[]);
    for _ in 0..5 {
        let (pair, barrier) = (Pair::invite(&server.browser(), "first=computer"), Barrier::new(8));
        let join = || {
            let mut browser = server.browser();
            let form = browser.get(&pair.path).form("Join");
            barrier.wait();
            browser.submit(&form).has("#board button")
        };
        let seated = thread::scope(|scope| {
            [(); 8].map(|()| scope.spawn(join)).map(|each| each.join().unwrap())
        });
        assert_eq!(seated.iter().filter(|&&is_seated| is_seated).count(), 1);
    }
}

fn asking_together_makes_one_move_and_one_rematch(database: &Database) {
    let server = Server::on(database, &[]);
    let mut pair = Pair::join(&server.browser(), "rows=9");
    let [first, _] = pair.pages();
    // A first move also writes the session, so these race twice over.
    assert_eq!(applied_together(&pair.host, &vec![first.form("Take 2 from"); 12]), 1);
    let resigned = pair.host.press(&first, "Yes, give up");
    assert_eq!(resigned.says("#status", "You gave up. Your friend wins").rows(), [7]);
    pair.host.press(&resigned, "Review the game").says("#summary", "You gave up");

    let forms = pair.pages().map(|page| page.form("Rematch"));
    thread::scope(|scope| {
        for (form, browser) in forms.iter().zip([&mut pair.host, &mut pair.guest]) {
            scope.spawn(move || assert!(!browser.submit(form).has("#error")));
        }
    });
    pair.host.press(&first, "Yes, give up").says("#error", "out of date");
    let [host, guest] = pair.pages();
    host.says("#status", "Your friend won the last game").says("#tally", "You: 0 · Your friend: 1");
    assert_eq!((guest.select("#board button").len(), host.select("#board button").len()), (9, 0));
}

#[test]
fn a_newcomers_double_click_makes_one_match_and_keeps_its_seat() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let twice = |path: &str, label| {
        let mut browser = server.browser();
        let form = browser.get(path).form(label);
        browser.clone().submit_only(&form).unwrap();
        browser.submit(&form)
    };
    let invitation = twice("/new?opponent=remote&rows=random&first=computer", "Start the game");
    assert!(invitation.has("#invite") && twice(invitation.url.path(), "Join").has("#board button"));
    assert_eq!(
        (database.count("players"), database.text("SELECT matches FROM nimsum_count")),
        (2, "1".into())
    );
}

#[test]
fn the_front_page_lists_open_matches_and_forget_me_gives_up_their_seats() {
    let server = Server::start();
    let mut pair = Pair::join(&server.browser(), "rows=5&first=computer");
    let front = pair.host.get("/");
    let unjoined = pair.host.press(&front, "Invite a friend");
    let theirs = pair.guest.start("rows=6&opponent=remote&first=computer");
    let invited = pair.host.open(theirs.url);
    pair.host.press(&invited, "Join");
    let front = pair.host.get("/");
    assert_eq!(
        front.texts("#matches li strong"),
        ["Your move", "Your friend’s move", "Nobody has joined yet"]
    );
    assert!(!front.has("#error"));

    pair.host.post("/forget", "");
    let left = pair.guest.get(&pair.path);
    left.says("#status", "One player has left").says("#status", "You win");
    assert!(
        !left.has("#rematch, #wait")
            && pair.guest.get("/").texts("#matches strong") == ["You win!"],
        "the other match's result is still unseen"
    );
    assert!(!pair.guest.open(unjoined.url).says("#status", "cancelled").has("#join"));
}

fn matches_expire_and_are_bounded(database: &Database) {
    let server = Server::on(database, &["--max-matches", "21"]);
    let mut pair = Pair::join(&server.browser(), "");
    let mut keen = server.browser();
    let invitations: Vec<_> = (0..20).map(|_| keen.start("opponent=remote")).collect();
    keen.start("opponent=remote").refuses(429, "20 matches open");
    server.browser().start("opponent=remote").refuses(503, "no room for more matches");
    database.execute("UPDATE nimsum_matches SET expires = expires - 29 * 86400");
    assert!(
        server.browser().start("opponent=remote").has("#invite"),
        "an old invitation gives way"
    );

    let [mover, _] = pair.pages();
    pair.host.take(&mover, (1, 1));
    database.execute("UPDATE nimsum_matches SET expires = expires - 2 * 86400");
    assert_eq!(pair.guest.get(&pair.path).rows(), [0, 3, 5, 7], "a move starts the month again");
    keen.open(invitations[5].url.clone()).refuses(404, "30 days");
    let _restarted = Server::on(database, &[]);
    wait_until(|| database.text("SELECT matches FROM nimsum_count") == "2");
}

#[test]
fn a_wait_stops_after_half_an_hour() {
    let server = Server::start();
    let mut pair = Pair::join(&server.browser(), "");
    let [_, waiting] = pair.pages();
    let target = refresh_target(&waiting);
    // Where the last redirect of a wait leads, as the test in `web::routes` shows.
    let last = format!("{}?{}", pair.path, target.query().unwrap());
    let (page, since) = last.split_once("&since=").unwrap();
    assert_eq!(refresh_target(&pair.guest.get(&last)), target, "the clock runs on");

    let tired = pair.guest.get(&format!("{page}&since={}", since.parse::<u64>().unwrap() - 1800));
    tired.says("#status", "stopped waiting").says("#wait", "Keep waiting");
    assert!(tired.header("refresh").is_empty() && !tired.has("img"));
}

#[test]
#[cfg(unix)]
fn a_waiting_page_is_told_to_come_back_after_a_restart() {
    let (database, port) = (Database::sqlite(), free_port().to_string());
    let mut server = Server::on(&database, &["--listen", &port, METRICS]);
    let mut pair = Pair::join(&server.browser(), "");
    let [mover, waiting] = pair.pages();
    let paused = wait_out(&server, &pair.guest, &waiting, || server.ask_to_stop());
    assert!(paused.header("refresh").starts_with("10; ") && !paused.has("img, #error"));
    assert!(exit_of(&mut server.process).success());

    let _server = Server::on(&database, &["--listen", &port]);
    pair.host.take(&mover, (1, 1));
    pair.guest.open(refresh_target(&paused)).says("#status", "Your friend took 1");
}

#[test]
fn a_browser_that_refuses_cookies_uses_up_no_seat() {
    let server = Server::start();
    let (mut pair, mut refuser) = (Pair::invite(&server.browser(), ""), server.browser());
    refuser.accepts_cookies = false;
    let invited = refuser.get(&pair.path);
    refuser.press(&invited, "Join").refuses(409, "Allow cookies");
    let [waiting, invited] = pair.pages();
    let joined = pair.guest.press(&invited, "Join");
    assert!(
        waiting.has("#invite")
            && joined.says("#status", "Your friend’s turn").url.query() == Some("turn=2")
    );

    refuser.start("opponent=remote").refuses(409, "Allow cookies");
}

#[test]
fn a_newcomer_who_joins_and_hosts_at_once_keeps_every_seat() {
    let server = Server::start();
    let mut browser = server.browser();
    let [one, other] =
        [(); 2].map(|()| browser.get(&Pair::invite(&server.browser(), "").path).form("Join"));
    let forms = [one, browser.get("/").form("Invite a friend"), other];
    let mut tabs = [(); 3].map(|()| browser.clone());
    assert_eq!(submit_together(tabs.iter_mut().zip(&forms)), [200; 3]);
    assert_eq!(browser.get("/").select("#matches li").len(), 3);
}

#[test]
fn a_finished_game_cannot_be_erased_by_freeing_the_seat() {
    let server = Server::start();
    let mut pair = Pair::join(&server.browser(), "rows=3");
    let [host, _] = pair.pages();
    assert!(host.has("#free") && !pair.host.take(&host, (1, 3)).has("#free"));
}

#[test]
fn the_host_can_free_the_seat_until_the_friends_first_move() {
    let server = Server::start();
    let mut pair = Pair::join(&server.browser(), "rows=3,4");
    let [host, guest] = pair.pages();
    let moved = pair.host.take(&host, (1, 1));
    pair.guest.press(&moved, "Free the seat").refuses(403, "not playing");
    let freed = pair.host.press(&moved, "Free the seat");
    assert!(!guest.has("#free") && freed.has("#invite") && freed.rows() == [3, 4]);

    let mut friend = server.browser();
    let invited = friend.get(&pair.path);
    friend.press(&invited, "Join");
    pair.guest.get(&pair.path).says("h1", "watching");
    let current = pair.host.press(&moved, "Free the seat");
    let last_chance = pair.host.take(current.says("#error", "out of date"), (1, 1));
    let turn = friend.get(&pair.path);
    friend.take(&turn, (1, 1));
    assert!(
        !pair
            .host
            .press(&last_chance, "Free the seat")
            .says("#error", "has made a move")
            .has("#free")
    );
}

#[test]
fn calling_off_and_joining_at_the_same_moment_lose_nobody_a_game() {
    let server = Server::start();
    let mut pair = Pair::invite(&server.browser(), "");
    let [waiting, invited] = pair.pages();
    pair.guest.press(&invited, "Join");
    let late = pair.host.press(&waiting, "Cancel the match");
    assert!(!late.says("#error", "just joined").says("#status", "Your turn").has("#tally"));

    let mut pair = Pair::invite(&server.browser(), "");
    let [waiting, invited] = pair.pages();
    pair.host.press(&waiting, "Cancel the match");
    assert!(!pair.guest.press(&invited, "Join").says("#status", "cancelled").has("#error"));
}

fn one_browser_joins_and_hosts_several_matches_at_once(database: &Database) {
    let server = Server::on(database, &[]);
    for _ in 0..5 {
        let mut browser = server.browser();
        browser.start("");
        let forms = [true, true, true, false, false, false].map(|is_guest| match is_guest {
            true => browser.get(&Pair::invite(&server.browser(), "").path).form("Join"),
            false => browser.get("/new?opponent=remote").form("Start the game"),
        });
        assert_eq!(applied_together(&browser, &forms), 6);
        let entries: HashSet<_> = browser.get("/").texts("#matches li").into_iter().collect();
        assert_eq!(entries.len(), 6, "each is listed, and no two read the same");
    }
}

fn a_seat_is_not_evicted_for_a_newcomer(database: &Database) {
    let server = Server::on(database, &["--max-sessions", "2"]);
    let mut pair = Pair::join(&server.browser(), "");
    server.browser().start("").refuses(503, "full");
    assert!(pair.pages().iter().all(|page| page.offers("Yes, give up")));
}

#[test]
fn a_finished_match_is_listed_until_its_result_has_been_seen() {
    let server = Server::start();
    let mut pair = Pair::join(&server.browser(), "rows=2");
    let [host, _] = pair.pages();
    let won = pair.host.take(&host, (1, 2));
    assert!(!pair.host.take(&host, (1, 2)).has("#error"), "a double click");
    let front = pair.guest.get("/");
    pair.guest.press(&front, "Your friend wins").says(".side h2", &won.text(".side h2"));
    assert!(!pair.guest.get("/").has("#matches") && !pair.host.get("/").has("#matches"));
}

#[test]
fn the_friend_is_told_when_an_old_match_makes_room_for_a_new_one() {
    let server = Server::start();
    let (mut host, mut paths) = (server.browser(), Vec::new());
    for _ in 0..31 {
        let (path, mut guest) =
            (host.start("rows=1&opponent=remote&first=computer").url, server.browser());
        let invited = guest.open(path.clone());
        let joined = guest.press(&invited, "Join");
        guest.take(&joined, (1, 1));
        paths.push((path.clone(), guest));
        // The host sees every result but the first.
        if paths.len() > 1 {
            host.open(path);
        }
    }
    let pages: Vec<_> = paths.into_iter().map(|(path, mut guest)| guest.open(path)).collect();
    let told: Vec<_> =
        (0..31).filter(|&index| pages[index].text("#status").contains("has left")).collect();
    assert_eq!((told, host.get("/").select("#matches li").len()), (vec![1], 1));
}

#[test]
fn a_rematch_on_random_rows_has_new_ones() {
    let server = Server::start();
    for query in ["rows=random", "rows=random&count=up&limit=3"] {
        let mut pair = Pair::join(&server.browser(), query);
        let [first, _] = pair.pages();
        let moved = pair.host.submit(&first.form_of(first.select("#board button")[0]));
        let over = pair.host.press(&moved, "Yes, give up");
        let next = pair.host.press(&over, "Rematch");
        assert_ne!(next.rows(), first.rows());
        assert_eq!(pair.host.press(&next, "Review the last game").rows(), first.rows());
    }
}

#[test]
fn a_link_from_the_address_bar_carries_neither_the_senders_language_nor_their_seat() {
    let server = Server::start();
    let (mut host, mut guest) =
        (server.browser(), server.browser().with_header("accept-language", "en"));
    let form = host.get("/fr/new?rows=2&opponent=remote&first=computer");
    let waiting = host.submit(&form.form_of(form.select("#setup button")[0]));
    let invited = guest.open(waiting.url);
    let joined = guest.press(&invited, "Join the match");
    let won = guest.take(&joined, (1, 2));
    let review = guest.press(&won, "Review the game");
    review.says("#summary", "You won");
    server.browser().open(review.url).says("#summary", "Player 2 won");
    let watching = server.browser().open(won.url);
    server
        .browser()
        .press(watching.says("#status", "Player 2 wins"), "Review the game")
        .says("#summary", "Player 2 won");
}

#[test]
fn a_player_is_told_that_their_friend_gave_up_and_a_review_leads_back_to_the_match() {
    let server = Server::start();
    let (mut host, mut guest) = (server.browser(), server.browser());
    let invitation = host.start("rows=5,6&opponent=remote&first=computer");
    let open = guest.open(invitation.text("#invite").parse().unwrap());
    let joined = guest.press(&open, "Join the match");
    let moved = guest.take(&joined, (1, 1));
    let hosts_turn = host.get(invitation.url.path());
    let over = guest.press(&moved, "Yes, give up");
    let review = guest.press(over.says(".how", "If there is a rematch"), "Review the game");
    let back = guest.press(&review, "Back to the match");
    guest.press(&back, "Rematch");
    host.take(&hosts_turn, (1, 1)).says("#status", "You won the last game. Your friend gave up.");
}
