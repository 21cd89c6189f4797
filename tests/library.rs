//! Every public item, used as another crate uses it. What is released here must keep compiling
//! unchanged: signatures, traits, fields, and which enums can be matched in full.

use std::{error::Error, fmt::Debug, hash::Hash, num::NonZeroU64, process::ExitCode};

use nimsum::{
    game::{Game, IllegalMove, Move, Position, RowsError, Rule, Rules, Side},
    solver::{self, RangeError, Report},
};

fn is_value<T: Clone + Debug + Eq + Send + Sync + Unpin + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

#[test]
fn release_1_rules_and_moves() {
    is_key::<(Rule, Rules, Move, Side)>();
    const UP_TO_THREE: Rules = Rules::new(Rule::Misere, NonZeroU64::new(3));
    assert_eq!((UP_TO_THREE.rule(), UP_TO_THREE.limit()), (Rule::Misere, Some(3_u64)));
    assert_eq!([Rules::default(), Rule::Misere.into()], [Rules::NORMAL, Rules::MISERE]);
    match Rule::default() {
        Rule::Normal => {}
        Rule::Misere => panic!("the default is the normal rule"),
    }

    const MOVE: Move = Move::new(2, 3);
    let Move { row, take } = MOVE;
    assert_eq!((row, take, MOVE.to_string()), (2_usize, 3_u64, "row2-take3".into()));
    assert_eq!(MOVE.max(Move { row: 1, take: 9 }), MOVE);
}

#[test]
fn release_1_positions() -> Result<(), Box<dyn Error>> {
    is_value::<Position>();
    let position = Position::new([1, 2])?;
    assert!(std::collections::HashSet::from([Position::new(vec![1, 2])?]).contains(&position));
    assert_eq!((position.rows(), position.to_string()), (&[1_u64, 2][..], "1,2".into()));
    assert_eq!("1 and 2".parse::<Position>()?, position);
    let moves: Vec<Move> = position.moves(Rules::NORMAL).collect();
    assert_eq!(moves, [Move::new(1, 1), Move::new(2, 1), Move::new(2, 2)]);
    assert!(!position.is_over());
    assert!(position.after(moves[0], Rules::NORMAL)?.after(moves[2], Rules::NORMAL)?.is_over());
    Ok(())
}

#[test]
fn release_1_refusals() -> Result<(), RowsError> {
    is_error::<RowsError>();
    for (text, error) in [
        ("", RowsError::NoRows),
        ("0", RowsError::NoSticks),
        ("-1", RowsError::Negative("-1".into())),
        ("1.5", RowsError::Fraction("1.5".into())),
        ("x", RowsError::NotANumber("x".into())),
        ("1,000", RowsError::Ambiguous("1,000".into())),
        (&"1 ".repeat(65), RowsError::TooManyRows { found: 65, most: 64 }),
        ("1000000000001", RowsError::TooManySticks { row: 1, most: 1_000_000_000_000 }),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error));
    }

    is_error::<IllegalMove>();
    let rules = Rules::new(Rule::Normal, NonZeroU64::new(2));
    for (sticks, mv, error) in [
        (0, Move::new(1, 1), IllegalMove::GameOver),
        (3, Move::new(2, 1), IllegalMove::NoSuchRow { rows: 1 }),
        (3, Move::new(1, 0), IllegalMove::TakesNothing),
        (3, Move::new(1, 4), IllegalMove::TooFew { row: 1, holds: 3 }),
        (3, Move::new(1, 3), IllegalMove::OverLimit { limit: 2 }),
    ] {
        assert_eq!([Position::new([sticks])?.after(mv, rules)], [error; 1].map(Err));
    }
    Ok(())
}

#[test]
fn release_1_games() -> Result<(), Box<dyn Error>> {
    is_value::<Game>();
    let mut game = Game::new("2".parse()?, Rules::MISERE);
    assert_eq!(game.winner(), None);
    game.play(Move::new(1, 2))?;
    assert_eq!((game.position().rows(), game.moves()), (&[0][..], &[Move::new(1, 2)][..]));
    match game.winner() {
        Some(Side::Second) => Ok(()),
        Some(Side::First) | None => Err("whoever takes the last stick loses".into()),
    }
}

#[test]
fn release_1_solver() -> Result<(), Box<dyn Error>> {
    let _: fn() -> ExitCode = nimsum::run;
    let position: Position = "1,3,4".parse()?;
    assert_eq!(solver::nim_sum(&position, Rules::NORMAL), 6_u64);
    assert!(solver::mover_wins(&position, Rules::NORMAL));
    assert_eq!(solver::moves_left(&position, Rules::NORMAL), Some(7_u64));
    assert_eq!(solver::winning_moves(&position, Rules::NORMAL), vec![Move::new(3, 2)]);

    is_value::<Report>();
    let report = solver::verify(3, 15)?;
    let Report { rows, sticks, positions, losing_normal, losing_misere, .. } = report;
    assert_eq!([rows, sticks, positions, losing_normal, losing_misere], [3_u64, 15, 815, 50, 51]);
    let Report { normal_rule_wrong, misere_rule_wrong, disagree, all_ones, .. } = report;
    assert_eq!([normal_rule_wrong, misere_rule_wrong, disagree, all_ones], [0_u64, 0, 3, 3]);
    assert_eq!(serde_json::to_value(Report::default())?["positions"], 0);

    is_error::<RangeError>();
    assert_eq!([solver::verify(0, 1)], [RangeError::Empty; 1].map(Err));
    assert!(matches!(
        solver::verify(20, 20),
        Err(RangeError::TooLarge { positions: Some(137_846_528_819), .. })
    ));
    Ok(())
}

#[test]
fn a_game_tells_its_rules_and_whose_turn_it_is() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new("2".parse()?, Rules::MISERE);
    assert_eq!((game.rules(), game.mover()), (Rules::MISERE, Side::First));
    game.play(Move::new(1, 1))?;
    assert_eq!(game.mover(), Side::Second);
    Ok(())
}
