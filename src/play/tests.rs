use super::*;
use crate::{
    game::{AnyBoard, IllegalMove, Move},
    problem::Problem,
    solver::opponent::Level,
};

fn against_perfect(rows: &[u64]) -> Setup {
    Setup { opponent: Opponent::Computer(Level::Perfect), ..Setup::on(AnyBoard::of_rows(rows)) }
}

fn playing(setup: Setup) -> Player {
    let mut player = Player::default();
    player.start(setup);
    player
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut player = playing(Setup { hints: Hints::Off, ..against_perfect(&[3, 3]) });
    player.play(Move::new(1, 1).into()).unwrap();
    let before = player.clone();
    let too_few = IllegalMove::TooFew { row: 1, holds: 2 };
    assert_eq!(player.play(Move::new(1, 3).into()), Err(Problem::IllegalMove(too_few)));
    assert_eq!(player.undo(), Err(Problem::HelpIsOff));
    assert_eq!(player.retry(1), Err(Problem::NothingToRetry));
    assert_eq!(player, before);
}

#[test]
fn only_a_games_first_ending_is_scored() {
    let mut player = playing(against_perfect(&[2]));
    player.play(Move::new(1, 1).into()).unwrap();
    assert!(!player.current.was_counted_before());
    player.undo().unwrap();
    player.play(Move::new(1, 2).into()).unwrap();
    assert!(player.current.was_counted_before());
    assert_eq!(player.score.against(Level::Perfect), super::score::Tally { wins: 0, losses: 1 });
}

#[test]
fn practice_is_not_scored_and_leaves_the_real_game_to_review() {
    let mut player = playing(against_perfect(&[2]));
    player.play(Move::new(1, 1).into()).unwrap();
    let (real, score) = (player.current.clone(), player.score);
    assert_eq!(player.retry(2), Err(Problem::NothingToRetry), "that move was the computer's");
    player.retry(1).unwrap();
    player.play(Move::new(1, 2).into()).unwrap();
    player.start(Setup::default());
    assert_eq!((player.finished(), player.score), (Some(&real), score));
}

#[test]
fn a_start_is_a_repeat_only_straight_after_the_same_one() {
    let mut player = playing(Setup::default());
    let (turn, setup) = (player.turn, against_perfect(&[4, 4]));
    assert!(!player.has_just_started(&Setup::default(), turn));
    player.start(setup.clone());
    assert!(player.has_just_started(&setup, turn));
    assert!(!player.has_just_started(&against_perfect(&[5]), turn));
    let random = |rows| Setup { is_random: true, ..against_perfect(rows) };
    assert!(!player.has_just_started(&random(&[5]), turn));
    player.play(Move::new(1, 1).into()).unwrap();
    assert!(!player.has_just_started(&setup, turn + 1));
    player.start(random(&[6]));
    assert!(player.has_just_started(&random(&[5]), turn + 2));
}

#[test]
fn a_game_is_stored_under_its_released_names_and_must_replay() {
    let stored = r#"{"setup":{"rows":[3,4],"rule":"misere","limit":2,"opponent":"medium","first":"computer","hints":"off"},"seed":7,"moves":"1-2.2-1.2-2","standing":"open","undone":false}"#;
    for text in [stored.into(), stored.replace("medium", "friend")] {
        let local: LocalGame = serde_json::from_str(&text).unwrap();
        assert_eq!(local.game().board().nim().unwrap().0.rows(), [1, 1]);
        assert_eq!(serde_json::to_string(&local).unwrap(), text);
    }
    for (right, wrong) in [("2-2", "2-3"), ("[3,4]", "[3,400]"), ("medium", "expert")] {
        assert!(
            serde_json::from_str::<LocalGame>(&stored.replace(right, wrong)).is_err(),
            "{wrong}"
        );
    }
}

#[test]
fn a_match_is_stored_under_its_released_names() {
    let mut played = Match::new(&against_perfect(&[1, 2]), 7);
    played.join(8);
    played.play(Role::Host, Move::new(2, 1).into()).unwrap();
    played.resign(Role::Guest);
    played.rematch().unwrap();
    played.leave(Role::Guest);
    let stored = r#"{"rows":[1,2],"rule":"normal","limit":null,"occupants":[{"holder":7},"gone"],"starter":"guest","game":{"moves":"","resigned":true},"previous":{"moves":"2-1","resigned":false},"wins":[1,0]}"#;
    assert_eq!(serde_json::to_string(&played).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Match>(stored).unwrap(), played);
    assert_eq!((played.wins(Role::Host), played.rematch()), (2, Err(Problem::NoRematch)));
}

#[test]
fn a_sum_is_stored_with_its_parts_and_must_fit_a_board() {
    let stored = r#"{"setup":{"rows":[],"rule":"normal","sum":{"pins":[1,4],"queen":[7,5],"rows":[3]},"opponent":"friend","first":"you","hints":"on"},"seed":7,"moves":"p4-2.q3-5.1-2","standing":"open","undone":false}"#;
    let local: LocalGame = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (local.game().board().size(), serde_json::to_string(&local).unwrap()),
        (12, stored.into())
    );
    for (right, wrong) in [("p4-2", "p2-1"), ("[1,4]", "[1,40]"), ("[7,5]", "[7,500]")] {
        assert!(
            serde_json::from_str::<LocalGame>(&stored.replace(right, wrong)).is_err(),
            "{wrong}"
        );
    }
}

#[test]
fn a_game_that_the_computer_ends_alone_leaves_the_last_real_one_to_review() {
    let mut player = playing(against_perfect(&[2]));
    player.play(Move::new(1, 2).into()).unwrap();
    let real = player.current.clone();
    player.start(Setup { first: First::Computer, ..against_perfect(&[5]) });
    assert!(player.current.game().is_over());
    assert_eq!(player.finished(), Some(&real));
    player.start(Setup::default());
    assert_eq!(player.finished(), Some(&real));
}
