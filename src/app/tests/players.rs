//! One player, alone.

use super::{Database, HOUR, Site, refusal, rows};
use crate::{
    app::{
        Error,
        players::{self, BoardAction, RunAction},
    },
    coach::challenge::RunId,
    game::{IllegalMove, Move, Side},
    play::{Opponent, Player, Setup},
    problem::Problem,
    store::Capacity,
};

fn take(sticks: u64) -> BoardAction {
    BoardAction::Move(Move::new(1, sticks).into())
}

#[tokio::test]
async fn a_form_applies_once_and_only_to_the_board_that_it_was_drawn_for() {
    let site = Site::new().await;
    let (browser, setup) = (site.browser(), Setup { opponent: Opponent::Friend, ..rows(&[9]) });
    let turn = players::start(&browser, &setup, None).await.unwrap();
    for (action, notice) in [
        (take(2), None),
        (take(2), Some(Problem::Repeated)),
        (take(3), Some(Problem::Stale)),
        (BoardAction::Undo, Some(Problem::Stale)),
    ] {
        assert_eq!(players::play(&browser, turn, action).await.unwrap().notice, notice);
    }
    assert_eq!(
        players::current(&browser).await.unwrap().current.game().board().lone_row(),
        Some(7)
    );
}

#[tokio::test]
async fn a_refused_move_changes_nothing() {
    let site = Site::new().await;
    let browser = site.browser();
    let turn = players::start(&browser, &rows(&[2]), None).await.unwrap();
    let before = players::current(&browser).await.unwrap();
    let too_few = IllegalMove::TooFew { row: 1, holds: 2 };
    assert_eq!(refusal(players::play(&browser, turn, take(3)).await), too_few.into());
    assert_eq!(players::current(&browser).await.unwrap(), before);
}

#[tokio::test]
async fn after_midnight_a_run_counts_for_its_day_only_if_it_was_opened_on_that_day() {
    let site = Site::new().await;
    site.pass(15 * HOUR);
    for (was_todays, days) in [(true, 1), (false, 0)] {
        let (browser, run) = (site.browser(), RunId { seed: 20_261_207, limit: None });
        let turn = players::run_at(&Player::default(), run, None).turn();
        players::play_run(&browser, run, turn, was_todays, RunAction::Choose(Side::First))
            .await
            .unwrap();
        let challenges = players::current(&browser).await.unwrap().challenges(None);
        assert_eq!(challenges.days_in_a_row(site.app.clock.now()), days);
    }
}

#[tokio::test]
async fn a_networks_share_of_new_players_starts_again_at_midnight() {
    let site = Site::on(Database::sqlite(), Capacity { players: 30, ..Capacity::DEFAULT }).await;
    let start = async || players::start(&site.browser(), &rows(&[2]), None).await;
    // Half of the cap is free to all, and then a day's share is a tenth.
    for _ in 0..15 + 3 {
        start().await.unwrap();
    }
    let Err(Error::ShareUsedUp { wait_seconds }) = start().await else { panic!("not refused") };
    assert_eq!(wait_seconds, 15 * HOUR);
    site.pass(wait_seconds - 1);
    assert!(start().await.is_err());
    site.pass(1);
    start().await.unwrap();
}
