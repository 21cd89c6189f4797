//! `/theory` and `nimsum verify`.

use crate::{
    command::fails_to_start,
    support::{Server, run, server::nimsum},
};

#[test]
fn the_page_reports_the_known_figures() {
    let server = Server::start();
    let page = server.browser().get("/theory");
    let expected = [
        ["up to 4 rows of 6", "209", "0", "0", "4", "4"],
        ["up to 5 rows of 8", "1,286", "0", "0", "5", "5"],
        ["up to 6 rows of 9", "5,004", "0", "0", "6", "6"],
        ["up to 4 rows of 15", "3,875", "0", "0", "4", "4"],
        ["up to 7 rows of 7", "3,431", "0", "0", "7", "7"],
    ];
    assert_eq!(page.texts("#verification tbody tr > *"), expected.concat());
    for sentence in [
        "13,805 positions, and the winner depends on the rule in 26 (0.19%)",
        "9,881 different positions, and the winner depends on the rule in 7 of them (0.07%)",
        "those two sets are exactly the same",
        "In 78 of them, that advice loses a game that could be won. All of those have exactly one row with more",
        "advice leaves 1-1-0, with a nim-sum of 0. That is a win for your opponent",
        "The right move leaves 1-1-1, which is a loss for your opponent",
        "3-5-7 is a win for whoever starts",
        "1-3-5-7 is a loss for whoever starts",
        "5-7 is a win for whoever starts. Taking 2 from row 1 or 2 from row 2 wins",
    ] {
        page.says("main", sentence);
    }
    assert_eq!(page.text(".data td strong"), "0 1 2 3 4 5 6 7 8 0 1 2 3 0 1 2 3 0");
    assert_eq!(page.texts(".grid tbody tr")[5], "554761032");
    assert_eq!(
        page.attribute(".fractals figure + figure path", "d").matches('M').count(),
        3_usize.pow(5)
    );
}

#[test]
fn a_readers_range_is_searched_or_refused_with_its_size() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser.get("/theory").form("Search");
    let mut search =
        |rows, sticks| browser.submit(&form.clone().with("rows", rows).with("sticks", sticks));
    search("8", "12")
        .says("#status", "125,969 positions")
        .says("#result", "wrong on 0, and the misère rule on 0");
    search("10", "20")
        .refuses(400, "30,045,014 positions")
        .says("#error", "nimsum verify --rows 10 --sticks 20");
    search("1", "200000").refuses(400, "1,000 sticks");
    search("99999999999", "99999999999").refuses(400, "more than");
    search("0", "5").refuses(400, "at least 1 row");
    search("1", "1,000").says("#status", "1 row of 1,000");
    search("x", "5").refuses(400, "“x”");
    browser.get("/theory?rows=4").says("#status", "4 rows of 12");
    browser.get("/theory?sticks=3").says("#status", "8 rows of 3");
}

#[test]
fn the_films_links_play_by_the_films_rule() {
    let server = Server::start();
    let page = server.browser().get("/theory");
    for label in ["Play 1-3-5-7", "Analyse 1-3-5-7"] {
        assert!(page.link(label).unwrap().as_str().contains("rule=misere"));
    }
}

#[test]
fn verify_prints_its_fixed_json_and_refuses_a_huge_range() {
    assert_eq!(
        run(nimsum().args("verify --rows 3 --sticks 15 --json".split(' '))).trim(),
        r#"{"rows":3,"sticks":15,"positions":815,"losing_normal":50,"losing_misere":51,"normal_rule_wrong":0,"misere_rule_wrong":0,"disagree":3,"all_ones":3}"#
    );
    assert!(run(nimsum().args("verify --rows 4 --sticks 6".split(' '))).contains("209 positions"));
    fails_to_start(&["verify", "--rows", "20", "--sticks", "20"], "137,846,528,819 positions");
}
