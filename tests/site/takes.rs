//! Games in which a move takes one of a set of amounts.

use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::support::{Page, Server, search::Search};

fn list(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

fn moves_of(page: &Page, css: &str) -> Vec<(usize, u64)> {
    let mut moves: Vec<_> = page
        .select(css)
        .iter()
        .map(|stick| stick.attr("value").unwrap()["row".len()..].split_once("-take").unwrap())
        .map(|(row, take)| (row.parse().unwrap(), take.parse().unwrap()))
        .collect();
    moves.sort_unstable();
    moves
}

fn random_set(rng: &mut StdRng) -> Vec<u64> {
    let mut takes: Vec<_> = (0..rng.random_range(1..=4)).map(|_| rng.random_range(1..=9)).collect();
    takes.sort_unstable();
    takes.dedup();
    takes
}

#[test]
fn json_agrees_with_search_on_random_sets() {
    let server = Server::start();
    let (mut client, mut rng) = (server.browser(), StdRng::seed_from_u64(13));
    for _ in 0..200 {
        let takes = random_set(&mut rng);
        let (rule, rows): (_, Vec<u64>) = match rng.random_range(0..4) {
            0 => ("misere", vec![rng.random_range(1..=90)]),
            count => ("normal", (0..count).map(|_| rng.random_range(1..=14)).collect()),
        };
        let query = format!("rows={}&takes={}&rule={rule}", list(&rows), list(&takes));
        let page = client.get(&format!("/analyse.json?{query}"));
        let answer: serde_json::Value = serde_json::from_str(&page.body).unwrap();
        let mut search = Search::taking(rule, &takes);
        let winning = search.winning_moves(&rows).into_iter();
        let winning: Vec<_> =
            winning.map(|(row, take)| serde_json::json!({"row": row, "take": take})).collect();
        assert_eq!(answer["winning_moves"], serde_json::json!(winning), "{query}");
        assert_eq!(answer["mover_wins"], search.wins(rows), "{query}");
        assert_eq!(answer["takes"], serde_json::json!(takes));
    }
}

#[test]
fn every_level_plays_by_the_set_and_hints_agree_with_search() {
    let server = Server::start();
    let mut rng = StdRng::seed_from_u64(13);
    for level in ["easy", "medium", "hard", "perfect"].repeat(3) {
        let (mut player, takes) = (server.browser(), random_set(&mut rng));
        let mut search = Search::taking("normal", &takes);
        let mut page =
            player.start(&format!("rows=9,11,14&takes={}&opponent={level}", list(&takes)));
        while !page.offers("Play again") {
            let (hint, mut rows) = (player.get("/?hint=moves"), page.rows());
            let moves = search.moves(&rows);
            assert_eq!(moves_of(&page, "button.stick"), moves);
            assert_eq!(moves_of(&hint, "button.wins"), search.winning_moves(&rows));
            let (row, take) = moves[rng.random_range(..moves.len())];
            page = player.take(&page, (row, take));
            rows[row - 1] -= take;
            let reply = rows.iter().sum::<u64>() - page.rows().iter().sum::<u64>();
            assert!(takes.contains(&reply) || search.moves(&rows).is_empty());
            if level == "perfect" && search.wins(rows) {
                assert!(!search.wins(page.rows()));
            }
        }
        assert!(search.moves(&page.rows()).is_empty());
        assert_eq!(player.press(&page, "Review").code, 200);
    }
}

#[test]
fn the_hint_gives_each_rows_value_and_then_their_xor() {
    let server = Server::start();
    let mut player = server.browser();
    player.start("rows=4,5,8&takes=1,3,4");
    let hint = player.get("/?hint=moves");
    hint.says("main", "The values here are 2, 3 and 1.").says("main", "their nim-sum is 0.");
}

#[test]
fn a_game_that_ends_with_sticks_left_says_why() {
    let server = Server::start();
    let mut player = server.browser();
    let start = player.start("rows=3,1&takes=2,3");
    let form = start.form("Take 2 from row 1");
    player.submit(&form.clone().with("move", "row1-take1")).says("#error", "cannot take that many");
    let end = player.submit(&form);
    end.says("#status", "You win").says("#status", "at least 2, and no row has that many");
    let stuck = player.get("/analyse?rows=1&takes=2,3");
    stuck.says("#status", "no row has that many").says("#status", "The player to move loses.");
    assert!(end.rows() == [1, 1] && !end.has("button.stick") && end.offers("Play again"));
}

#[test]
fn the_table_of_values_has_the_published_ones_and_their_periods() {
    let server = Server::start();
    for (takes, values, period) in [
        ("1,3,4", "01012320101232", "period 7, from a row of 0"),
        ("1,2,4", "012012", "period 3, from a row of 0"),
        ("2,3", "0011200112", "period 5, from a row of 0"),
        ("2,5,7", "0011021322031001122332", "period 22, from a row of 0"),
        ("4,9,12", "000011110222133302", "period 21, from a row of 18"),
    ] {
        let page = server.browser().get(&format!("/grundy?takes={takes}"));
        assert!(page.texts("#values strong").concat().starts_with(values), "{takes}");
        assert!(page.says("#period", period).has("figure svg"));
    }
    server.browser().get("/grundy?limit=4").says("#period", "period 5");
    let theory = server.browser().get("/theory");
    theory.says("main", "P-position").says("main", "N-position").says("main", "mex");
    assert!(theory.has("a[href^='/grundy']"));
}

#[test]
fn a_huge_row_is_judged_as_the_small_one_a_whole_number_of_periods_below() {
    let server = Server::start();
    let mut search = Search::taking("normal", &[4, 9, 12]);
    for huge in 1_000_000_000_000 - 21..=1_000_000_000_000_u64 {
        let page = server.browser().get(&format!("/analyse.json?rows={huge},5&takes=4,9,12"));
        let answer: serde_json::Value = serde_json::from_str(&page.body).unwrap();
        assert_eq!(answer["mover_wins"], search.wins(vec![42 + huge % 21, 5]), "{huge}");
    }
}

#[test]
fn without_a_period_only_rows_beyond_the_table_are_refused() {
    let (server, takes) = (Server::start(), "2,16,61,75,77");
    let get = |path: &str| server.browser().get(&format!("{path}takes={takes}"));
    get("/grundy?").says("#period", "No repeating pattern was found in rows of up to 100,000");
    assert_eq!(get("/analyse?rows=100000&").code, 200);
    get("/analyse?rows=100001&").refuses(400, "longer than 100,000");
}

#[test]
fn a_set_that_cannot_be_played_is_refused_with_the_reason() {
    let server = Server::start();
    for (query, cause) in [
        ("rows=5,6&takes=1,3&rule=misere", "works for one row only"),
        ("rows=5&takes=1,3&limit=2", "not both"),
        ("rows=2,1&takes=3,4", "nobody could move"),
        ("takes=0,1", "from 1 to 100"),
        ("takes=101", "from 1 to 100"),
        ("takes=1,2,3,4,5,6,7,8,9,10,11,12,13", "up to 12"),
        ("takes=few", "not “few”"),
    ] {
        server.browser().get(&format!("/new?{query}")).refuses(400, cause);
    }
}

#[test]
fn puzzles_sheets_and_lost_positions_agree_with_search() {
    let server = Server::start();
    let rows_of = |name: &str| -> Vec<u64> {
        name.split(['-', ' ']).filter_map(|sticks| sticks.parse().ok()).collect()
    };
    for (query, mut search) in [
        ("limit=3", Search::new("normal", Some(3))),
        ("takes=2,5,7", Search::taking("normal", &[2, 5, 7])),
    ] {
        for grade in ["easy", "medium", "hard"] {
            let puzzle = server.browser().get(&format!("/puzzle?seed=7&grade={grade}&{query}"));
            assert_eq!(moves_of(&puzzle, "button.stick"), search.moves(&puzzle.rows()));
            let winning = search.winning_moves(&puzzle.rows());
            for (row, take) in search.moves(&puzzle.rows()) {
                let verdict = match (winning.contains(&(row, take)), puzzle.rows().len()) {
                    (true, 1) => format!("This wins: Take {take}."),
                    (false, 1) => format!("“Take {take}” loses."),
                    (true, _) => format!("Taking {take} from row {row} wins"),
                    (false, _) => format!("Taking {take} from row {row} loses"),
                };
                let answered = server.browser().take(&puzzle, (row, take));
                answered.says("#status", &verdict);
            }

            let sheet =
                server.browser().get(&format!("/sheet?seed=7&count=12&grade={grade}&{query}"));
            let answers = sheet.texts(".answers li");
            assert_eq!(answers.len(), 12);
            for answer in answers {
                let winning = search.winning_moves(&rows_of(answer.split('.').next().unwrap()));
                if let Some((_, amounts)) = answer.split_once("Taking ")
                    && !answer.contains("from row")
                {
                    let takes: Vec<_> = winning.iter().map(|(_, take)| take.to_string()).collect();
                    assert!(amounts.matches(char::is_numeric).eq(&takes), "{answer}");
                    continue;
                }
                if let [(_, take)] = winning[..]
                    && answer.contains("to leave")
                {
                    assert!(answer.contains(&format!("Take {take}, ")), "{answer}");
                    continue;
                }
                assert_eq!(answer.matches("from row").count(), winning.len(), "{answer}");
                assert!(
                    winning
                        .iter()
                        .all(|(row, take)| answer.contains(&format!(" {take} from row {row}")))
                );
            }
        }
        let listed =
            server.browser().get(&format!("/lost?rows=2&sticks=12&{query}")).texts(".lost li");
        for (few, many) in (1..=12).flat_map(|few| (few..=12).map(move |many| (few, many))) {
            assert_eq!(listed.contains(&format!("{few}-{many}")), !search.wins(vec![few, many]));
        }
    }
}

#[test]
fn amounts_that_may_be_a_range_are_a_question_with_a_link_to_each_reading() {
    let server = Server::start();
    let mut browser = server.browser();
    for path in
        ["new", "start", "teach", "analyse", "embed", "table", "lost", "grundy", "sheet", "puzzle"]
    {
        for typed in ["1-3", "1 – 3"] {
            let page = browser.get(&format!("/{path}?takes={typed}"));
            page.refuses(400, "mean 1, 2 or 3? Or does it mean only 1 or 3?");
            for (label, query) in [("Use 1, 2 or 3", "limit=3"), ("Use 1 or 3", "takes=1,3")] {
                let chosen = browser.press(&page, label);
                assert_eq!((chosen.code, chosen.url.query()), (200, Some(query)), "{path}");
            }
        }
    }
    browser.get("/new?takes=2-4,7").refuses(400, "2, 3, 4 or 7");
    assert!(browser.get("/analyse.json?takes=1-3").body.contains("Does “1-3” mean"));
    for (plain, amounts) in [("1-3-4", "1, 3 or 4"), ("2-3", "2 or 3")] {
        browser.get(&format!("/start?rows=9&takes={plain}")).says("h1", amounts);
    }
}

#[test]
fn a_box_that_came_filled_in_gives_way_to_its_alternative() {
    let server = Server::start();
    let mut browser = server.browser();
    for (path, label, field, typed, rules) in [
        ("/table", "Make the table", "takes", "1, 4", "1 or 4"),
        ("/grundy", "Make the table", "limit", "5", "at most 5"),
        ("/new?rows=21&limit=3", "Start the game", "takes", "2,5", "2 or 5"),
    ] {
        let form = browser.get(path).form(label).with(field, typed);
        assert_eq!(browser.submit(&form).says("main", rules).code, 200);
    }
    let both = browser.get("/table").form("Make the table").with("limit", "3").with("takes", "1,4");
    browser.submit(&both).refuses(400, "not both");
}
