//! The teacher's report says only what is so, and nothing that a teacher presses loses work.

use crate::support::{Browser, Database, Page, Server, class::Class, stored::DAY};

const FOURTEEN: &str = "rows=14&limit=2&opponent=perfect";

fn page_of(class: &mut Class) -> Page {
    class.teacher.get(&class.path)
}

/// The headline's numbers, and its words.
fn attention(class: &mut Class) -> (String, String) {
    let page = page_of(class);
    (page.attribute("#attention", "data-numbers").into(), page.text("#attention"))
}

fn step(class: &mut Class, step: u64) -> Page {
    class.teacher.submit_at(&class.path, &format!("#plan button[value='{step}']"))
}

/// Takes 1 of 14, which loses, and starts again.
fn slip(class: &Class, pupil: &mut Browser) -> Page {
    let board = class.start(pupil);
    let slipped = pupil.take(&board, (1, 1));
    pupil.press(&slipped, "Start again")
}

/// A class in which two pupils have made the same mistake.
fn with_a_common_mistake(server: &Server) -> (Class, [Browser; 2]) {
    let class = Class::make(&server.browser(), FOURTEEN);
    let mut pupils = [1, 2].map(|number| class.pupil(number));
    pupils.iter_mut().for_each(|pupil| drop(slip(&class, pupil)));
    (class, pupils)
}

#[test]
fn repeating_one_winning_line_is_not_secure() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2&opponent=perfect");
    let mut pupil = class.pupil(1);
    (0..8).for_each(|_| class.win(&mut pupil));
    assert_eq!(class.insight(1), (1, 1, "working".into()));
    page_of(&mut class).says("#too-small", "too few different questions");
    assert!(!class.order("Save the activity", FOURTEEN).has("#too-small"));
}

#[test]
fn the_headline_says_whom_to_go_to_and_why_and_no_more_than_it_knows() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), FOURTEEN);
    assert_eq!(attention(&mut class), ("".into(), "".into()));
    let [mut one, mut two] = [1, 2].map(|number| class.pupil(number));
    assert_eq!(attention(&mut class), ("1,2".into(), "Numbers 1 and 2 have not started.".into()));

    class.start(&mut one);
    assert_eq!(
        attention(&mut class).1,
        "Number 2 has not started. It is too early to say whether number 1 is stuck."
    );
    for pupil in [&mut one, &mut two] {
        (0..3).fold(class.start(pupil), |board, _| pupil.take(&board, (1, board.rows()[0] % 3)));
    }
    assert_eq!(attention(&mut class), ("".into(), "Nobody is stuck.".into()));

    database.pass_time(5 * 60);
    let mut three = class.pupil(3);
    let mut board = class.start(&mut three);
    for _ in 0..3 {
        let hint = three.press(&board, "Hint");
        board = three.submit(&hint.form_at("button.wins"));
    }
    let expected = "Number 3 is stuck. Many recent moves needed a hint. Numbers 1 and 2 have done nothing for over 5 minutes.";
    assert_eq!(attention(&mut class), ("1,2,3".into(), expected.into()));
    class.teacher.get(&format!("{}/live", class.path)).says("#attention", expected);
}

#[test]
fn every_miss_at_a_lessons_board_counts_and_is_shown_with_its_lesson() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=one-row");
    let mut pupil = class.pupil(4);
    let board = class.start(&mut pupil);
    (0..60).for_each(|_| drop(pupil.take(&board, (1, 1))));
    assert_eq!(class.insight(4), (60, 0, "stuck".into()));
    assert_eq!(attention(&mut class).1, "Number 4 is stuck. The same board keeps going wrong.");
    let number = class.teacher.get(&format!("{}/4", class.path));
    assert_eq!(number.select(".mistakes figure").len(), 1);
    number
        .says(".mistakes", "Lesson: ")
        .says(".mistakes", "Answered: Take 1. A right answer: Take 5.");
    assert!(!page_of(&mut class).has("#mistake"), "one pupil's mistake is not a common one");
}

#[test]
fn wrong_values_and_starters_are_shown_after_the_class_has_moved_on_and_on_paper() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=values&name=Oak");
    let mut pupil = class.pupil(1);
    let question = class.start(&mut pupil);
    pupil.submit(&question.form_at("#value button[value='0']"));
    class.order("Save the activity", "lesson=who-starts");
    let question = class.start(&mut pupil);
    pupil.press(&question, "I will start");
    class.order("Save the activity", "activity=game");
    database.pass_time(DAY);

    let starter = "Who should start? Answered: I will start. A right answer: The computer starts.";
    let number = class.teacher.get(&format!("{}/1", class.path));
    number.says("main", starter).says("main", "What is its value? Answered: 0. A right answer: 2.");
    number.says("h1", "Oak").says("h3 .printed", " UTC");
    let page = page_of(&mut class);
    let earlier = class.teacher.get(page.attribute("#earlier a", "href"));
    earlier.says("#mistakes.printed", starter).says("main", "Oak").says(".note .printed", " UTC");
    assert!(!earlier.text("#roster").contains("(free)"));
    let (_, anchor) = earlier.attribute("#seat-1 a", "href").split_once('#').unwrap();
    number.says(&format!("#{anchor}"), starter);
}

#[test]
fn going_back_to_an_old_hint_neither_shows_nor_counts_a_new_one() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), FOURTEEN);
    let mut pupil = class.pupil(1);
    let board = class.start(&mut pupil);
    let hint = pupil.press(&board, "Hint");
    pupil.submit(&hint.form_at("button.wins"));
    assert!(hint.has("#hint") && !pupil.open(hint.url).has("#hint, button.wins"));
    assert_eq!(class.insight(1), (1, 0, "working".into()));
}

#[test]
fn a_vote_counts_as_it_ends_up_and_once_however_often_it_is_undone() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), &format!("{FOURTEEN}&activity=together"));
    let mut pupil = class.pupil(1);
    let ballot = class.start(&mut pupil);
    pupil.take(&ballot, (1, 1));
    for _ in 0..7 {
        let ballot = class.start(&mut pupil);
        pupil.take(&ballot, (1, 2));
        let board = class.teacher.get(&format!("{}/board", class.path));
        let played = class.teacher.take(&board, (1, 2));
        class.teacher.press(&played, "Undo");
    }
    assert_eq!(class.insight(1), (1, 1, "working".into()));
}

#[test]
fn a_discussion_is_no_activity_and_the_activity_goes_on_under_it() {
    let server = Server::start();
    let (mut class, [mut one, mut two]) = with_a_common_mistake(&server);
    page_of(&mut class)
        .says("#mistake", "2 pupils")
        .says("#mistake", "Answered: Take 1. A right answer: Take 2");
    class.order("Put it on the projector", "");
    let projected = class.order("Put it on the projector", "");
    assert_eq!(projected.rows(), [14]);

    let page = one.get(&class.path);
    let ballot = one.press(&page, "Vote on the projector");
    one.take(&ballot, (1, 1)).says("#status", "Your vote");
    let board = class.start(&mut two);
    two.take(&board, (1, 2)).says("#class", "Vote on the projector");
    assert_eq!([1, 2].map(|number| class.insight(number).0), [1, 2]);

    let code = class.teacher.press(&projected, "End the discussion");
    assert!(code.has("#code") && !one.open(ballot.url).has("#board, #vote"));
    assert!(!page_of(&mut class).says("#seat-2", "1 of 2").has("#earlier"));
}

#[test]
fn the_classs_game_outlasts_a_discussion_and_another_step() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=age-8");
    for number in [1, 2] {
        let mut pupil = class.pupil(number);
        let ballot = class.start(&mut pupil);
        pupil.take(&ballot, (1, 2));
    }
    let board = class.teacher.get(&format!("{}/board", class.path));
    class.teacher.take(&board, (1, 1));
    let discussion = class.order("Put it on the projector", "");
    assert_eq!(discussion.rows(), [7]);
    assert_eq!(class.teacher.press(&discussion, "End the discussion").rows(), [6]);
    step(&mut class, 3);
    assert_eq!(step(&mut class, 1).rows(), [6]);
}

#[test]
fn a_step_is_one_activity_and_work_counts_where_it_was_begun() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "activity=age-11");
    step(&mut class, 3);
    let mut pupil = class.pupil(1);
    class.start(&mut pupil);
    step(&mut class, 4);
    pupil.finish_a_lesson();
    database.pass_time(7 * DAY);
    for number in [5, 2, 3, 3] {
        step(&mut class, number);
    }
    assert_eq!(page_of(&mut class).says("#seat-1", "1 done").select("#earlier a").len(), 4);
    page_of(&mut class).says("main", "Set 7 days ago");
    step(&mut class, 4).says("main", "Set just now");
}

#[test]
fn nothing_on_the_projector_leads_to_a_page_that_names_a_pupil() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=age-8");
    let mut board = class.teacher.get(&format!("{}/board", class.path));
    assert!(!board.offers("Reveal the votes"), "nobody can vote");
    class.pupil(1);
    while !board.is_over() {
        board = class.teacher.submit(&board.form_at("button.stick"));
    }
    let code = class.teacher.press(&board, "Next: ");
    assert!(code.has("#code"));
    step(&mut class, 1);
    for page in [board, code] {
        for link in page.select("main a[href^='/']") {
            assert!(!class.teacher.get(link.attr("href").unwrap()).has("#roster, #attention"));
        }
    }
}

#[test]
fn a_tied_vote_has_no_winner() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), &format!("{FOURTEEN}&activity=together"));
    for number in [1, 2] {
        let mut pupil = class.pupil(number);
        let ballot = class.start(&mut pupil);
        pupil.take(&ballot, (1, number));
    }
    let board = class.teacher.get(&format!("{}/board", class.path));
    assert!(
        !class.teacher.press(&board, "Reveal the votes").says("#status", "tie").offers("Play it")
    );
}

#[test]
fn nobody_is_absent_from_a_step_that_nobody_did() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=age-8");
    class.pupil(1);
    let page = class.order("2.", "");
    let earlier = class.teacher.press(&page, "Play on the projector");
    earlier.says("#absent", "nobody is marked absent").says("#seat-1", "Nobody took part");
    assert!(!class.teacher.get(&format!("{}/1", class.path)).text("main").contains("Absent"));
}
