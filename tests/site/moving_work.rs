//! Work that was done under the wrong number can be moved, and neither pupil loses any.

use crate::{
    challenge::{clear, lose},
    coach::solution,
    support::{
        Browser, Database, Server,
        class::Class,
        search::Search,
        stored::{DAY, MINUTE},
    },
};

#[test]
fn a_correction_shows_the_work_first_and_the_next_child_can_say_that_it_is_not_theirs() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    class.win(&mut machine);
    let form = machine.get(&class.path).form("Change my number").with("seat", "7");
    let asked = machine.submit(&form);
    machine.press(asked.says("main", "Games won: 1"), "No, I am someone else");
    assert_eq!(class.roster(), [[5, 1, 0, 0, 0]]);
}

#[test]
fn a_correction_after_a_pause_says_that_the_earlier_work_stays() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    let is_told = |machine: &mut Browser| {
        let form = machine.get(&class.path).form("Change my number").with("seat", "7");
        machine.submit(&form).text("main").contains("Earlier work stays with number 5")
    };
    class.win(&mut machine);
    assert!(!is_told(&mut machine));
    database.pass_time(11 * MINUTE);
    let question = machine.get("/");
    machine.confirm(&question, "yes");
    assert!(is_told(&mut machine));
}

#[test]
fn a_sitting_with_only_puzzles_and_a_run_does_not_look_empty() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    for seed in [1, 2, 2] {
        let page = machine.get(&format!("/puzzle?seed={seed}"));
        machine.press(&page, "There is no");
    }
    let page = machine.get("/challenge");
    clear(&mut machine, &page);
    let summary = "Puzzles answered: 2. Challenge boards won: 1.";
    let form = machine.get(&class.path).form("Change my number").with("seat", "7");
    machine.submit(&form).says("main", summary);
    class.teacher.get(&format!("{}/5", class.path)).says("#move-sitting", summary);
}

#[test]
fn a_correction_and_its_undoing_leave_both_numbers_their_own_lessons() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=track-several-rows");
    let mut machine = class.pupil(6);
    machine.finish_a_lesson();
    class.give_back(&mut machine);
    class.join(&mut machine, 5);
    let board = class.start(&mut machine);
    machine.take(&board, (1, 1));
    let before = class.insight(6);
    class.correct(&mut machine, 6);
    class.teacher.get(&class.path).says("#seat-6", "1 done");
    assert_eq!((class.roster(), class.insight(6).0), (vec![[6, 0, 0, 1, 0]], before.0 + 1));
    class.correct(&mut machine, 5);
    assert_eq!(
        (class.roster(), class.insight(6)),
        (vec![[5, 0, 0, 0, 0], [6, 0, 0, 1, 0]], before)
    );
}

#[test]
fn puzzles_go_with_their_sitting_and_both_streaks_are_as_if_nobody_had_mistyped() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let answer = |machine: &mut Browser, query: &str, is_right: bool| {
        let page = machine.get(&format!("/puzzle?{query}"));
        let right = solution(&page);
        let wrong = if right.starts_with("Take") { "There is no" } else { "Take 1 from" };
        let marked = machine.press(&page, if is_right { &right } else { wrong });
        marked.attribute("#streak", "data-streak").to_owned()
    };
    for number in [5, 6] {
        let mut machine = class.pupil(number);
        answer(&mut machine, "seed=1", true);
        answer(&mut machine, "seed=2", true);
        class.give_back(&mut machine);
    }
    let mut machine = class.pupil(5);
    let eight_sticks = machine.get("/puzzle?seed=3&limit=3");
    machine.press(&eight_sticks, "There is no");
    class.correct(&mut machine, 6);
    let eight_sticks = machine.get("/puzzle?seed=3&limit=3");
    machine.press(&eight_sticks, "Take 1 from").says("#streak", "3 right in a row");
    assert_eq!(answer(&mut machine, "seed=4", false), "0");

    class.mend(6, 0, "Move it", 7);
    assert_eq!([5, 6].map(|it| answer(&mut class.pupil(it), "seed=4", true)), ["3", "3"]);
}

#[test]
fn a_lesson_spent_on_puzzles_keeps_its_whole_streak_when_it_moves() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "rows=2");
    let solve = |machine: &mut Browser, seed: u64| {
        let page = machine.get(&format!("/puzzle?seed={seed}"));
        machine.press(&page, &solution(&page)).attribute("#streak", "data-streak").to_owned()
    };
    let mut owner = class.pupil(6);
    let page = owner.get("/puzzle?seed=3&limit=3");
    assert_eq!(owner.press(&page, "Take 1 from").attribute("#streak", "data-streak"), "0");
    class.give_back(&mut owner);
    let mut machine = class.pupil(5);
    (1..=60).for_each(|seed| drop(solve(&mut machine, seed)));
    class.correct(&mut machine, 6);
    assert_eq!(solve(&mut machine, 101), "61");
}

#[test]
fn every_run_goes_with_the_sitting_that_began_it_and_so_does_its_day() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    let runs = ["/challenge", "/challenge?seed=3"].map(|path| {
        let page = machine.get(path);
        machine.press(&page, "I will start").url
    });
    class.correct(&mut machine, 6);
    for (mut browser, days) in [(machine, "1"), (class.pupil(5), "0")] {
        let pages = runs.clone().map(|run| browser.open(run));
        assert_eq!(pages[0].attribute("#challenge", "data-days"), days);
        assert!(pages.iter().all(|page| page.offers("I will start") == (days == "0")));
    }
}

/// The boards won, the best run and the days in a row, on the day's run.
fn days_run(browser: &mut Browser) -> [String; 3] {
    let page = browser.get("/challenge");
    ["data-cleared", "data-best", "data-days"].map(|it| page.attribute("#challenge", it).into())
}

#[test]
fn a_move_and_its_undoing_leave_each_pupil_their_own_go_at_the_days_run() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut stray = class.pupil(5);
    let page = stray.get("/challenge");
    stray.press(&page, "I will start");
    class.give_back(&mut stray);
    let mut owner = class.pupil(6);
    let page = owner.get("/challenge");
    clear(&mut owner, &page);
    let own = days_run(&mut owner);
    assert_eq!(own, ["1", "1", "1"]);

    class.mend(5, 0, "Move it", 6);
    assert_eq!(days_run(&mut owner), own);
    class.mend(6, 1, "Move it", 5);
    assert_eq!(days_run(&mut owner), own);
    assert_eq!(days_run(&mut class.pupil(5)), ["0", "0", "1"]);
}

#[test]
fn two_pupils_who_shared_a_run_each_keep_their_own_boards_and_no_old_day_in_a_row() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut stray = class.pupil(5);
    let page = stray.get("/challenge");
    let cleared = clear(&mut stray, &page);
    class.give_back(&mut stray);
    let mut owner = class.pupil(5);
    let page = owner.open(cleared.url);
    let next = owner.press(&page, "Next board");
    let run = clear(&mut owner, &next).url;

    database.pass_time(7 * DAY);
    class.mend(5, 1, "Move it", 6);
    for (number, boards) in [(5, "0"), (6, "1")] {
        let mut pupil = class.pupil(number);
        assert_eq!(days_run(&mut pupil), ["0", "1", "0"]);
        assert_eq!(pupil.open(run.clone()).attribute("#challenge", "data-cleared"), boards);
        class.give_back(&mut pupil);
    }
    class.mend(6, 0, "Move it", 5);
    assert_eq!(days_run(&mut class.pupil(5)), ["0", "2", "0"]);
}

#[test]
fn the_teacher_sees_each_pupils_own_boards_of_a_shared_run_and_start_resumes_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=challenge");
    let mut machine = class.stranger();
    for boards in [2, 1] {
        class.join(&mut machine, 1);
        for _ in 0..boards {
            let mut page = class.start(&mut machine);
            if page.offers("Next board") {
                page = machine.press(&page, "Next board");
            }
            clear(&mut machine, &page);
        }
        class.give_back(&mut machine);
    }
    class.teacher.get(&class.path).says("#seat-1", "Best run: 3");
    class.mend(1, 1, "Move it", 2);
    class.teacher.get(&class.path).says("#seat-1", "Best run: 1").says("#seat-2", "Best run: 2");
    let resumed = class.start(&mut class.pupil(2));
    assert_eq!(resumed.attribute("#challenge", "data-cleared"), "2");
    class.mend(2, 1, "Move it", 1);
    class.teacher.get(&class.path).says("#seat-1", "Best run: 3");
}

#[test]
fn a_press_in_another_pupils_run_carries_none_of_their_boards_away() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "rows=2");
    let mut owner = class.pupil(5);
    let page = owner.get("/challenge");
    let cleared = clear(&mut owner, &page);
    class.give_back(&mut owner);
    let mut stray = class.pupil(5);
    let page = stray.open(cleared.url);
    let next = stray.press(&page, "Next board");
    lose(&mut stray, &next);

    let form = stray.get(&class.path).form("Change my number").with("seat", "7");
    stray.submit(&form).says("main", "Challenge boards won: 0.");
    class.correct(&mut stray, 7);
    assert_eq!(days_run(&mut stray), ["0", "0", "1"]);
    assert!(class.pupil(5).get("/challenge").offers("Next board"));

    let page = stray.get("/challenge");
    clear(&mut stray, &page);
    class.correct(&mut stray, 8);
    assert_eq!(days_run(&mut stray), ["1", "1", "1"]);
}

#[test]
fn a_lost_go_at_a_board_does_not_end_the_run_of_a_pupil_who_is_playing_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let [mut owner, mut stray] = [6, 5].map(|number| class.pupil(number));
    let page = owner.get("/challenge?seed=1");
    let is_won = Search::new("normal", None).wins(page.rows());
    let playing = owner.press(&page, if is_won { "I will start" } else { "The computer starts" });
    let page = stray.get("/challenge?seed=1");
    lose(&mut stray, &page);
    class.mend(5, 0, "Move it", 6);
    assert_eq!(owner.get("/challenge?seed=1").rows(), playing.rows());
}

#[test]
fn a_streak_from_home_outlasts_a_classmates_correction() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let class = Class::make(&server.browser(), "rows=2");
    let (mut machine, mut phone) = (class.pupil(5), server.browser());
    let page = machine.get("/puzzle?seed=3&limit=3");
    machine.press(&page, "Take 1 from");
    phone.continue_from(&mut machine);
    database.pass_time(DAY);
    let mut solve = |seed: u64| {
        let page = phone.get(&format!("/puzzle?seed={seed}"));
        phone.press(&page, &solution(&page)).attribute("#streak", "data-streak").to_owned()
    };
    assert_eq!([1, 2].map(&mut solve), ["1", "2"]);

    let mut stray = class.pupil(5);
    class.win(&mut stray);
    class.correct(&mut stray, 6);
    assert_eq!(solve(4), "3");
}

#[test]
fn games_that_were_put_aside_go_with_the_sitting_that_began_them() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "rows=2");
    let mut machine = class.pupil(5);
    let begin = |machine: &mut Browser, sticks: u64| {
        let board = machine.start(&format!("rows={sticks}&opponent=friend"));
        machine.take(&board, (1, 1));
    };
    begin(&mut machine, 11);
    class.give_back(&mut machine);
    class.join(&mut machine, 6);
    begin(&mut machine, 21);
    class.give_back(&mut machine);
    class.join(&mut machine, 5);
    [12, 13].into_iter().for_each(|sticks| begin(&mut machine, sticks));
    class.correct(&mut machine, 6);

    assert_eq!(machine.get("/").rows(), [12]);
    assert_eq!(machine.get("/new").says("#resume", "11").select("#resume li").len(), 2);
    machine.get("/new").says("#resume", "20");
    let mut owner = class.pupil(5);
    assert_eq!(owner.get("/").rows(), [10]);
    assert!(!owner.get("/new").has("#resume"));
}

#[test]
fn an_earlier_sitting_takes_no_game_and_no_review_from_the_number_that_it_moves_to() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let begin = |machine: &mut Browser, sticks: u64, take: u64| {
        let board = machine.start(&format!("rows={sticks}&opponent=friend"));
        machine.take(&board, (1, take));
    };
    let mut stray = class.pupil(5);
    begin(&mut stray, 7, 7);
    (11..=14).for_each(|sticks| begin(&mut stray, sticks, 1));
    database.pass_time(MINUTE);
    let mut owner = class.pupil(6);
    begin(&mut owner, 9, 9);
    (21..=24).for_each(|sticks| begin(&mut owner, sticks, 1));

    for (from, sitting, to, put_aside) in [(5, 0, 6, 7), (6, 1, 5, 3)] {
        class.mend(from, sitting, "Move it", to);
        assert_eq!((owner.get("/").rows(), owner.get("/review").rows()), (vec![23], vec![9]));
        assert_eq!(owner.get("/new").select("#resume li").len(), put_aside);
    }
    assert_eq!(class.pupil(5).get("/").rows(), [13]);
}

#[test]
fn an_earlier_sittings_finished_game_can_be_reviewed_by_a_number_that_has_none() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    class.win(&mut class.pupil(5));
    database.pass_time(MINUTE);
    let mut owner = class.pupil(6);
    let board = owner.start("rows=9&opponent=friend");
    owner.take(&board, (1, 1));
    class.mend(5, 0, "Move it", 6);
    assert_eq!((owner.get("/").rows(), owner.get("/review").rows()), (vec![8], vec![2]));
}

#[test]
fn a_game_that_another_child_finished_comes_back_to_the_one_who_began_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    // Either the later or the earlier of the two sittings is the one on the wrong number.
    for (number, moved, began, finished) in [(1, 0, 1, 2), (3, 1, 4, 3)] {
        let mut machine = class.pupil(number);
        let board = machine.start("rows=9&opponent=friend");
        machine.take(&board, (1, 1));
        class.give_back(&mut machine);
        class.join(&mut machine, number);
        let board = machine.get("/");
        machine.take(&board, (1, 8));
        class.give_back(&mut machine);

        class.mend(number, moved, "Move it", number + 1);
        let [mut began, mut finished] = [began, finished].map(|it| class.pupil(it));
        let board = began.get("/");
        assert!(board.rows() == [8] && !board.offers("Review"));
        assert!(finished.get("/").is_over() && !finished.get("/new").has("#resume"));
    }
}

#[test]
fn a_correction_leaves_no_number_in_two_pairs_and_a_swap_keeps_the_game() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let mut pupils = [6, 8, 5, 7].map(|number| class.pupil(number));
    pupils.iter_mut().for_each(|pupil| drop(class.start(pupil)));
    let [six, _, five, _] = &mut pupils;
    class.give_back(six);
    class.correct(five, 6);
    let page = class.teacher.get(&class.path);
    assert!(!page.says("#seat-7", "Playing number 6").text("#seat-8").contains("Playing"));

    class.mend(6, 0, "Swap it", 7);
    let game = class.start(five);
    five.take(&game, (1, 2)).says("#class", "Number 7");
    assert_eq!(class.roster(), [[6, 0, 1, 0, 0], [7, 1, 0, 0, 0], [8, 0, 0, 0, 0]]);
}

#[test]
fn a_swap_takes_the_work_closest_in_time_and_swapping_again_undoes_it() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    for (seconds, number, wins) in [(0, 1, 1), (MINUTE, 1, 2), (MINUTE / 4, 2, 4), (DAY, 2, 8)] {
        database.pass_time(seconds);
        let mut machine = class.pupil(number);
        (0..wins).for_each(|_| class.win(&mut machine));
        class.give_back(&mut machine);
    }
    let swapped = class.mend(1, 1, "Swap it", 2);
    assert_eq!(class.roster(), [[1, 6, 0, 0, 0], [2, 9, 0, 0, 0]]);
    class.teacher.submit(&swapped.form("Swap it").with("seat", "1"));
    assert_eq!(class.roster(), [[1, 3, 0, 0, 0], [2, 12, 0, 0, 0]]);
}

#[test]
fn a_partners_games_name_the_number_that_the_work_was_moved_to() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let mut pupils = [1, 2, 3, 4].map(|number| class.pupil(number));
    pupils.iter_mut().for_each(|pupil| drop(class.start(pupil)));
    for host in pupils.iter_mut().step_by(2) {
        let game = class.start(host);
        host.take(&game, (1, 2));
    }
    for (swapped, rivals) in
        [((2, 4), [4, 3, 2, 1]), ((1, 4), [4, 3, 2, 1]), ((2, 1), [3, 4, 1, 2])]
    {
        class.mend(swapped.0, 0, "Swap it", swapped.1);
        for (number, rival) in (1..).zip(rivals) {
            let page = class.teacher.get(&format!("{}/{number}", class.path));
            page.says("main", &format!("Against number {rival}"));
        }
    }
}

#[test]
fn a_partners_game_names_the_new_number_when_the_pupil_has_played_many_since() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let mut pupils = [1, 2].map(|number| class.pupil(number));
    pupils.iter_mut().for_each(|pupil| drop(class.start(pupil)));
    let game = class.start(&mut pupils[0]);
    pupils[0].take(&game, (1, 2));
    (0..10).for_each(|_| drop(pupils[0].win()));
    class.correct(&mut pupils[0], 9);
    class.teacher.get(&format!("{}/2", class.path)).says("main", "Against number 9");
}

#[test]
fn work_that_is_moved_to_a_number_in_use_leaves_that_number_with_its_computer() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let [mut five, mut seven] = [5, 7].map(|number| class.pupil(number));
    class.win(&mut seven);
    class.mend(7, 0, "Move it", 5).says("main", "unless another computer has this number");
    five.get("/").says("#class", "Number 5");
    seven.get("/").says("main", "Are you number 5?");
}

#[test]
fn back_to_a_number_whose_work_was_moved_leads_to_the_class() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    class.win(&mut class.pupil(33));
    class.mend(33, 0, "Move it", 3);
    let page = class.teacher.get(&format!("{}/33", class.path));
    assert!(page.refuses(400, "Nobody has used number 33").has("#seat-3"));
}

#[test]
fn answers_to_a_board_that_the_wrong_number_had_won_count_once_they_are_moved() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "lesson=one-row");
    let mut eight = class.pupil(8);
    let lesson = class.start(&mut eight);
    eight.take(&lesson, (1, 5));
    class.give_back(&mut eight);

    let mut nine = class.pupil(8);
    class.start(&mut nine);
    for take in [1, 2, 3] {
        let lesson = nine.get("/learn/one-row?step=1");
        nine.take(&lesson, (1, take));
    }
    assert_eq!(class.insight(8), (1, 1, "working".into()));
    class.correct(&mut nine, 9);
    assert_eq!(
        [8, 9].map(|it| class.insight(it)),
        [(1, 1, "working".into()), (3, 0, "stuck".into())]
    );
}
