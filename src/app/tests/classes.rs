//! Numbers, activities, pairs and votes, as time passes.

use super::{HOUR, MINUTE, refusal, school::School};
use crate::{
    app::{
        ActivityKind, Browser, Error, Rival,
        classes::{
            self, ClassRows, Destination, Doing, TeacherAction,
            class_game::{self, Action},
        },
        devices::{self, Secret},
        matches::{self, MatchAction},
        players::{self, BoardAction},
        records::Number,
        transaction::Transaction,
    },
    game::Move,
    problem::Problem,
};

async fn has_lapsed(browser: &Browser) -> bool {
    matches!(players::current(browser).await, Err(Error::NumberLapsed { .. }))
}

#[tokio::test]
async fn a_typed_number_lapses_ten_minutes_after_its_last_use_and_a_yes_renews_it() {
    let school = School::new(ActivityKind::Game).await;
    let pupil = school.join(5).await.unwrap();
    for _ in 0..2 {
        school.site.pass(10 * MINUTE - 1);
        assert_eq!(refusal(school.join(5).await), Problem::NumberTaken(5));
        assert!(!has_lapsed(&pupil).await);
    }
    school.site.pass(10 * MINUTE);
    assert!(has_lapsed(&pupil).await);
    assert!(classes::confirm(&pupil, school.code, 5).await.unwrap());
    assert!(!has_lapsed(&pupil).await);
}

#[tokio::test]
async fn anyone_may_take_a_lapsed_number_but_its_phone_keeps_it_too() {
    let school = School::new(ActivityKind::Game).await;
    let (machine, phone) = (school.join(5).await.unwrap(), school.site.browser());
    let code = devices::offer_code(&machine).await.unwrap();
    devices::sign_in(&phone, Secret::Code(code)).await.unwrap();
    school.site.pass(2 * HOUR);
    school.join(5).await.unwrap();
    assert_eq!(refusal(classes::confirm(&machine, school.code, 5).await), Problem::NumberTaken(5));
    assert!(!has_lapsed(&phone).await && phone.visitor().playing_as.number().is_some());
}

#[tokio::test]
async fn a_pupil_is_quiet_after_five_minutes() {
    let school = School::new(ActivityKind::Game).await;
    school.start(&school.join(1).await.unwrap()).await;
    school.site.pass(5 * MINUTE - 1);
    assert!(school.line(1).await.doing == Some(Doing::Computer));
    school.site.pass(1);
    assert!(school.line(1).await.doing == Some(Doing::Quiet));
}

#[tokio::test]
async fn a_hint_misses_its_chance_once_whatever_is_played_after_it() {
    let school = School::new(ActivityKind::Game).await;
    for (number, shows_hint, found) in [(1, true, 0), (2, false, 1)] {
        let pupil = school.join(number).await.unwrap();
        school.start(&pupil).await;
        players::front_page(&pupil, |_| shows_hint).await.unwrap();
        let (player, _) = players::front_page(&pupil, |_| shows_hint).await.unwrap();
        players::play(&pupil, player.turn, BoardAction::Move(Move::new(1, 5).into()))
            .await
            .unwrap();
        assert_eq!(school.chances(number).await, (1, found));
    }
}

#[tokio::test]
async fn nobody_is_paired_with_a_pupil_whose_page_has_been_silent_for_30_seconds() {
    for (seconds, are_paired) in [(29, true), (30, false)] {
        let school = School::new(ActivityKind::Pairs).await;
        let waiting = school.ask_for_a_partner(&school.join(1).await.unwrap()).await;
        school.site.pass(seconds);
        let joined = school.ask_for_a_partner(&school.join(2).await.unwrap()).await;
        assert_eq!(waiting == joined, are_paired);
    }
}

#[tokio::test]
async fn a_pupil_waits_10_seconds_for_an_idle_classmate_and_then_takes_the_last_one() {
    let school = School::new(ActivityKind::Pairs).await;
    let pupils = [school.join(1).await.unwrap(), school.join(2).await.unwrap()];
    school.join(3).await.unwrap();
    let ask = async |index: usize| school.ask_for_a_partner(&pupils[index]).await;
    assert!(ask(0).await == ask(1).await);
    school.order(TeacherAction::EndRound(school.class().await.round)).await;
    let waits = [ask(0).await, ask(1).await];
    for (seconds, are_paired) in [(5, false), (4, false), (1, true)] {
        school.site.pass(seconds);
        for id in waits {
            classes::keep_waiting(school.site.app.clone(), id).await.unwrap();
        }
        assert_eq!(school.class().await.pair_of(1).unwrap().has(2), are_paired);
    }
}

#[tokio::test]
async fn a_vote_can_be_changed_until_the_votes_are_revealed() {
    let school = School::new(ActivityKind::Together).await;
    let (pupil, turn) = (school.join(1).await.unwrap(), school.class().await.game.unwrap().turn);
    let act = async |browser, action| class_game::act(browser, school.code, turn, action).await;
    let vote = |sticks| Action::Move(Move::new(1, sticks).into());
    for sticks in [1, 5] {
        assert_eq!(act(&pupil, vote(sticks)).await.unwrap().notice, None);
    }
    assert!(matches!(act(&pupil, Action::Reveal).await, Err(Error::NotTheTeacher)));
    act(&school.teacher, Action::Reveal).await.unwrap();
    assert_eq!(act(&pupil, vote(2)).await.unwrap().notice, Some(Problem::VotingClosed));

    let class = school.class().await;
    let rows = ClassRows::read(&school.site.app, &class, None).await.unwrap();
    assert_eq!(class_game::votes(&rows, &class).counts, [(Move::new(1, 5).into(), 1)]);
}

#[tokio::test]
async fn the_second_half_of_a_double_click_finishes_renaming_a_moved_rival() {
    let school = School::new(ActivityKind::Pairs).await;
    let (host, guest) = (school.join(1).await.unwrap(), school.join(2).await.unwrap());
    school.ask_for_a_partner(&host).await;
    let Destination::Match { id, turn } = school.start(&guest).await else { panic!("no pair") };
    matches::act(&host, id, MatchAction::Move { turn, mv: Move::new(1, 5).into() }).await.unwrap();
    let partner = async || classes::find_number(&school.teacher, school.code, 1).await.unwrap();
    let before = &partner().await.number;
    for _ in 0..2 {
        // As if the first half had stopped before it reached the partner.
        let put_back = async move |tx: &mut Transaction| {
            tx.get::<Number>(before.id.key()).await?;
            tx.put(before.id.key(), before);
            Ok(())
        };
        host.transact(put_back).await.unwrap();
        classes::correct(&guest, school.code, 2, 7).await.unwrap();
        assert!(partner().await.number.recent_games[0].rival == Rival::Number(7));
    }
}
