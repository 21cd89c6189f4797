//! What a class's pages show.

use super::{
    access::{admits, as_teacher, find_class, held_number_in},
    pairs::paired_seats,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::{Identity, taught_classes},
        records::{Class, MOST_PUPILS, Number, NumberId, Usage},
        state::App,
    },
    play::{ClassCode, MatchId, Stage, Tally},
};

/// A class, as one browser sees it.
pub enum ClassView {
    Teacher(Class),
    Pupil(Class, PupilView),
    Newcomer { is_admitted: bool },
}

pub struct PupilView {
    pub number: u8,
    /// Whether the browser's pages play as this number, and not as one in another class.
    pub is_in_use: bool,
    pub has_unfinished_game: bool,
    /// The latest game with a partner that is under way.
    pub unfinished_match: Option<MatchId>,
}

#[derive(Hash)]
pub struct RosterLine {
    pub number: u8,
    pub is_taken: bool,
    pub tally: Tally,
    pub lessons: usize,
    pub best_run: u64,
}

pub async fn find(browser: &Browser, code: ClassCode) -> Result<ClassView, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::find(tx).await?;
            let class = find_class(tx, &identity, code).await?;
            if identity.teaches(&class) {
                tx.renew(class.key(), &class);
                return Ok(ClassView::Teacher(class));
            }
            let Some(number) = held_number_in(tx, &class).await? else {
                return Ok(ClassView::Newcomer { is_admitted: admits(tx, &class) });
            };
            let seats = paired_seats(tx, &number).await?;
            let unfinished = seats.iter().rfind(|it| it.state.stage() == Stage::Playing);
            let pupil = PupilView {
                number: number.id.number,
                is_in_use: identity.pupil.is_some_and(|in_use| in_use.id == number.id),
                has_unfinished_game: number.player.current.is_under_way(),
                unfinished_match: unfinished.map(|it| it.seat.match_id),
            };
            Ok(ClassView::Pupil(class, pupil))
        })
        .await
}

/// For the page that anyone with the code may see.
pub async fn check_exists(browser: &Browser, code: ClassCode) -> Result<(), Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::find_unchecked(tx).await?;
            find_class(tx, &identity, code).await.map(drop)
        })
        .await
}

/// Whom a post can be counted against, when its network has used up its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Member {
    Pupil(NumberId),
    Teacher(ClassCode),
    /// Somebody who is asking for this number.
    Newcomer(NumberId),
}

/// `None` unless the browser is using a number, or has a class to teach.
pub async fn member(browser: &Browser) -> Result<Option<Member>, Error> {
    browser
        .transact(async |tx| {
            let Identity { own, pupil, .. } = Identity::find_unchecked(tx).await?;
            let teacher = own.classes.first().copied().map(Member::Teacher);
            Ok(pupil.map(|number| Member::Pupil(number.id)).or(teacher))
        })
        .await
}

pub async fn check_teaches(browser: &Browser, code: ClassCode) -> Result<(), Error> {
    browser.transact(async move |tx| as_teacher(tx, code).await.map(drop)).await
}

/// The classes that the browser teaches, newest first.
pub async fn taught(browser: &Browser) -> Result<Vec<Class>, Error> {
    browser
        .transact(async |tx| {
            let identity = Identity::find(tx).await?;
            let classes = taught_classes(tx, identity.own_key, &identity.own).await?;
            Ok(classes.into_iter().rev().filter(|class| identity.teaches(class)).collect())
        })
        .await
}

/// The numbers that have been used, in order. The caller must have checked who is asking.
pub async fn roster(app: &App, class: ClassCode) -> Result<Vec<RosterLine>, Error> {
    let keys = (1..=MOST_PUPILS).map(|number| NumberId { class, number }.key());
    let mut numbers: Vec<Number> = app.read(keys.collect()).await?;
    numbers.retain(|number| number.usage != Usage::Never);
    numbers.sort_by_key(|number| number.id.number);
    let line = |number: &Number| RosterLine {
        number: number.id.number,
        is_taken: number.holds.iter().any(|hold| hold.is_recent()),
        tally: number.tally,
        lessons: number.player.progress.lessons_done(),
        best_run: number.best_run(),
    };
    Ok(numbers.iter().map(line).collect())
}
