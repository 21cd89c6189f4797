use super::{boards::board, *};
use crate::{
    game::{Rule, Side},
    solver::{self, oracle::Oracle, rng::Rng},
};

#[test]
fn boards_grow_from_two_short_rows_to_long_rows_and_misere() {
    for seed in 0..100 {
        let games: Vec<_> = (1..=40).map(|number| board(seed, number)).collect();
        let longest = |index: usize| games[index].start().sorted_rows().pop().unwrap();
        assert!(games[0].start().rows().len() == 2 && longest(0) <= 4);
        assert!(longest(4) >= 8 && longest(9) >= 10, "{seed}");
        assert_eq!(games[9].rules().rule(), Rule::Misere);
        assert!(games[..26].is_sorted_by_key(|game| game.start().total()));
        assert!(games.iter().all(|game| game.start().fits_board()));
    }
}

#[test]
fn search_says_that_going_first_is_right_about_half_the_time() {
    for number in 1..=8 {
        let mut oracle = Oracle::new(board(0, number).rules());
        let firsts = (0..400).filter(|&seed| oracle.wins(board(seed, number).start())).count();
        assert!((170..=230).contains(&firsts), "board {number}: {firsts}");
    }
}

#[test]
fn a_random_player_almost_never_passes() {
    let mut rng = Rng::new(14, 0);
    let cleared = |seed| {
        let mut run = Run::new(seed, 1, None);
        while run.stage() != RunStage::Ended && run.cleared() < PASS_MARK {
            run = run.advanced();
            if run.stage() == RunStage::Choosing {
                run.choose(rng.pick(&[Side::First, Side::Second]).unwrap());
            }
            let moves: Vec<_> = run.game.position().moves(run.game.rules()).collect();
            run.play(rng.pick(&moves).unwrap()).unwrap();
        }
        run.cleared()
    };
    let results: Vec<u64> = (0..5000).map(cleared).collect();
    let reaching = |boards| results.iter().filter(|&&cleared| cleared >= boards).count();
    println!("of 5,000, so many clear 1 to 5 boards: {:?}", [1, 2, 3, 4, 5].map(reaching));
    assert!(reaching(1) > 0 && reaching(PASS_MARK) < 50);
}

#[test]
fn a_perfect_player_clears_every_board() {
    for seed in 0..40 {
        let mut run = Run::new(seed, 1, None);
        for number in 1..=12 {
            let rules = run.game.rules();
            let starts = solver::mover_wins(run.game.start(), rules);
            run.choose(if starts { Side::First } else { Side::Second });
            while let Some(&mv) = solver::winning_moves(run.game.position(), rules).first() {
                run.play(mv).unwrap();
            }
            assert_eq!((run.stage(), run.cleared()), (RunStage::Cleared, number));
            assert_eq!(run.stored().replay(None).as_ref(), Some(&run));
            run = run.advanced();
        }
    }
}

/// So many hours after midnight UTC at the start of Monday 7 December 2026.
fn at(hours: i64) -> Timestamp {
    Timestamp(time::OffsetDateTime::from_unix_timestamp(1_796_601_600 + hours * 3600).unwrap())
}

#[test]
fn days_in_a_row_survive_any_gap_shorter_than_48_hours() {
    let mut challenges = Challenges::default();
    let mut play = |hours| {
        challenges.count_day(at(hours).date_number(), at(hours));
        challenges.days_in_a_row(at(hours))
    };
    // The first and third are 15:00 on Monday and 17:00 on Tuesday in Los Angeles.
    assert_eq!([23, 23, 49, 96, 144, 170].map(&mut play), [1, 1, 2, 3, 1, 2]);
    assert_eq!([217, 218].map(|hours| challenges.days_in_a_row(at(hours))), [2, 0]);
}

#[test]
fn days_stored_without_their_time_are_not_cut_short() {
    let stored = r#"{"runs":[],"best":0,"days":{"count":4,"last":20261207}}"#;
    let challenges: Challenges = serde_json::from_str(stored).unwrap();
    assert_eq!([71, 72].map(|hours| challenges.days_in_a_row(at(hours))), [4, 0]);
}

#[test]
fn other_runs_do_not_push_out_the_days() {
    let (mut challenges, today) = (Challenges::default(), at(0).date_number());
    for seed in [today].into_iter().chain(2..50) {
        let mut run = challenges.run(seed);
        run.choose(Side::First);
        challenges.keep(&run, at(0));
    }
    assert_eq!(challenges.runs.len(), REMEMBERED + 1);
    assert_eq!(
        [today, 2].map(|seed| challenges.run(seed).stage()),
        [RunStage::Playing, RunStage::Choosing]
    );
}

#[test]
fn one_row_boards_fit_and_search_says_that_either_starter_may_be_right() {
    for limit in (1..=LARGEST_LIMIT).filter_map(NonZeroU64::new) {
        for number in [1, 2, 7, 10, 60] {
            let games: Vec<_> =
                (0..60).map(|seed| Run::new(seed, number, Some(limit)).game).collect();
            assert!(
                games
                    .iter()
                    .all(|game| game.start().fits_board() && game.start().total() > limit.get())
            );
            let mut oracle = Oracle::new(games[0].rules());
            let firsts = games.iter().filter(|game| oracle.wins(game.start())).count();
            assert!((15..=45).contains(&firsts), "limit {limit}, board {number}: {firsts}");
        }
    }
}
