//! Numbers, activities, pairs and votes, as time passes.

use super::{HOUR, MINUTE, Site, refusal, rows};
use crate::{
    app::{
        Activity, ActivityKind, Browser, Class, Error,
        classes::{
            self, ActivityChoice, ClassRows, Destination, Doing, RosterLine, StartOptions,
            TeacherAction,
            class_game::{self, Action},
        },
        devices::{self, Secret},
        players::{self, BoardAction},
    },
    game::Move,
    play::{ClassCode, MatchId},
    problem::Problem,
};

struct School {
    site: Site,
    teacher: Browser,
    code: ClassCode,
}

/// On one row of five, where only taking all five wins.
fn activity(kind: ActivityKind) -> ActivityChoice {
    ActivityChoice::Own(Activity::new(kind, rows(&[5])))
}

impl School {
    async fn new(kind: ActivityKind) -> Self {
        let site = Site::new().await;
        let teacher = site.browser();
        let code = classes::create(&teacher, &activity(kind), "", "").await.unwrap();
        Self { site, teacher, code }
    }

    async fn join(&self, number: u8) -> Result<Browser, Error> {
        let browser = self.site.browser();
        classes::join(&browser, self.code, number).await.map(|()| browser)
    }

    async fn start(&self, pupil: &Browser) -> Destination {
        let options = StartOptions { wants_computer: false, leaving: None };
        classes::start_task(pupil, self.code, options).await.unwrap()
    }

    async fn ask_for_a_partner(&self, pupil: &Browser) -> MatchId {
        let Destination::Match { id, .. } = self.start(pupil).await else { panic!("not in pairs") };
        id
    }

    async fn order(&self, action: TeacherAction) {
        classes::act(&self.teacher, self.code, &action).await.unwrap();
    }

    async fn class(&self) -> Class {
        classes::find_taught(&self.teacher, self.code).await.unwrap()
    }

    async fn line(&self, number: u8) -> RosterLine {
        let class = self.class().await;
        let rows = ClassRows::read(&self.site.app, &class).await.unwrap();
        let roster = classes::roster(&rows, &class, class.assignment.id).unwrap();
        roster.lines.into_iter().find(|line| line.number == number).unwrap()
    }

    /// How many chances the number has had, and how many it found.
    async fn chances(&self, number: u8) -> (u32, u32) {
        let chances = self.line(number).await.results.unwrap().chances;
        (chances.count, chances.found)
    }
}

async fn has_lapsed(browser: &Browser) -> bool {
    matches!(players::current(browser).await, Err(Error::NumberLapsed { .. }))
}

#[tokio::test]
async fn a_typed_number_lapses_two_hours_after_its_last_use_and_a_yes_renews_it() {
    let school = School::new(ActivityKind::Game).await;
    let pupil = school.join(5).await.unwrap();
    for _ in 0..2 {
        school.site.pass(2 * HOUR - 1);
        assert_eq!(refusal(school.join(5).await), Problem::NumberTaken(5));
        assert!(!has_lapsed(&pupil).await);
    }
    school.site.pass(2 * HOUR);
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
    assert!(!classes::confirm(&machine, school.code, 5).await.unwrap());
    assert!(!has_lapsed(&phone).await && phone.visitor().playing_as.number().is_some());
}

#[tokio::test]
async fn an_activity_that_is_set_again_goes_on_for_two_hours() {
    let school = School::new(ActivityKind::Game).await;
    let first = school.class().await.assignment.id;
    for (seconds, goes_on) in [(2 * HOUR - 1, true), (1, false)] {
        school.order(TeacherAction::Set(activity(ActivityKind::Pairs))).await;
        school.site.pass(seconds);
        school.order(TeacherAction::Set(activity(ActivityKind::Game))).await;
        assert_eq!(school.class().await.assignment.id == first, goes_on);
    }
}

#[tokio::test]
async fn a_pupil_is_quiet_after_five_minutes() {
    let school = School::new(ActivityKind::Game).await;
    school.start(&school.join(1).await.unwrap()).await;
    school.site.pass(5 * MINUTE - 1);
    assert!(school.line(1).await.doing == Some(Doing::Computer));
    school.site.pass(1);
    assert!(school.line(1).await.doing == Some(Doing::Quiet { minutes: 5 }));
}

#[tokio::test]
async fn a_hint_misses_its_chance_once_whatever_is_played_after_it() {
    let school = School::new(ActivityKind::Game).await;
    for (number, shows_hint, found) in [(1, true, 0), (2, false, 1)] {
        let pupil = school.join(number).await.unwrap();
        school.start(&pupil).await;
        players::front_page(&pupil, shows_hint).await.unwrap();
        let (player, _) = players::front_page(&pupil, shows_hint).await.unwrap();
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
async fn a_pupil_waits_45_seconds_for_a_new_partner_and_then_takes_the_last_one() {
    let school = School::new(ActivityKind::Pairs).await;
    let pupils = [school.join(1).await.unwrap(), school.join(2).await.unwrap()];
    school.join(3).await.unwrap();
    let ask = async |index: usize| school.ask_for_a_partner(&pupils[index]).await;
    assert!(ask(0).await == ask(1).await);
    school.order(TeacherAction::EndRound(school.class().await.round)).await;
    let waits = [ask(0).await, ask(1).await];
    for (seconds, are_paired) in [(20, false), (20, false), (5, true)] {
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
    let rows = ClassRows::read(&school.site.app, &class).await.unwrap();
    assert_eq!(class_game::votes(&rows, &class).unwrap().counts, [(Move::new(1, 5).into(), 1)]);
}
