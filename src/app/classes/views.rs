//! What a class's pages show.

use super::{
    access::{admits, as_teacher, find_class, held_number_in},
    numbers::open_class,
    pairs::paired_seats,
    teachers,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::Identity,
        records::{
            ActivityKind, Assignment, Class, EarlierAssignments, Number, SETTLED, SittingResults,
            Sittings, Teacher, Work,
        },
        report::{Mistake, Results},
        sittings,
        state::App,
    },
    coach::curriculum::Lesson,
    play::{ClassCode, MatchId, MatchStage},
    problem::Problem,
};

/// A class, as one browser sees it.
pub enum ClassView {
    /// With the other browsers that may run it, the last to be used first.
    Teacher(Class, Vec<Teacher>),
    Pupil(Class, Box<PupilView>),
    Newcomer {
        is_admitted: bool,
        is_closed: bool,
    },
}

pub struct PupilView {
    pub number: u8,
    /// Whether the browser's pages play as this number, and not as one in another class.
    pub is_in_use: bool,
    /// Whether it has a game under way that Start does not lead to.
    pub has_unfinished_game: bool,
    /// The latest game with a partner that is under way.
    pub unfinished_match: Option<MatchId>,
    /// Set if the number was typed here: this sitting, and what it has done.
    pub sitting: Option<(u64, SittingResults)>,
    /// Whether the number has other sittings, which only the teacher can move.
    pub has_other_sittings: bool,
}

/// One number, for its teacher.
pub struct NumberView {
    pub class: Class,
    pub number: Number,
    /// The class's assignments, latest first, each with the number's results unless it was absent.
    pub assignments: Vec<(Assignment, Option<Results>)>,
    /// Those that can be moved, latest first.
    pub sittings: Vec<(u64, SittingResults)>,
    works: Vec<Work>,
}

impl NumberView {
    pub fn mistakes_in(&self, assignment: u64) -> Vec<Mistake> {
        self.work_in(assignment).map(Mistake::all_in).unwrap_or_default()
    }

    /// For each of the assignment's lessons: how many exercises are still to win, and whether one
    /// has gone wrong.
    pub fn lessons_in(&self, assignment: &Assignment) -> Vec<(&'static Lesson, usize, bool)> {
        let work = self.work_in(assignment.id);
        let (won, flawed) = work
            .map(Work::merged)
            .map(|it| (it.won, it.totals.lessons_with_mistakes))
            .unwrap_or_default();
        let lessons = assignment.activity.lessons().iter();
        lessons.map(|it| (it, won.remaining(it).len(), flawed.contains(it.name))).collect()
    }

    fn work_in(&self, assignment: u64) -> Option<&Work> {
        self.works.iter().find(|work| work.assignment == assignment)
    }
}

pub async fn find(browser: &Browser, code: ClassCode) -> Result<ClassView, Error> {
    browser
        .transact(async move |tx| {
            let (identity, mut class) = open_class(tx, code).await?;
            if identity.teaches(&class) {
                teachers::note_use(tx, &mut class);
                let mut others = Vec::from_iter(
                    class.teachers.iter().copied().filter(|it| it.browser != tx.browser),
                );
                others.sort_by_key(|it| std::cmp::Reverse(it.last_used));
                return Ok(ClassView::Teacher(class, others));
            }
            let Some(number) = held_number_in(tx, &class).await? else {
                return Ok(ClassView::Newcomer {
                    is_admitted: admits(tx, &class),
                    is_closed: class.is_closed,
                });
            };
            let seats = paired_seats(tx, &number).await?;
            let unfinished = seats.iter().rfind(|it| it.state.stage() == MatchStage::Playing);
            let is_set_game = class.activity().kind == ActivityKind::Game
                && number.player.current.assignment == Some(class.assignment.id);
            let (id, all) = (number.sitting_of(tx.browser), sittings::load(tx, &number).await?);
            let gains = all.movable().find(|it| it.0 == id).map(|(_, gains)| gains.clone());
            let pupil = PupilView {
                sitting: (id != SETTLED).then(|| (id, gains.unwrap_or_default())),
                has_other_sittings: all.movable().any(|it| it.0 != id),
                number: number.id.number,
                is_in_use: identity.pupil.is_some_and(|in_use| in_use.id == number.id),
                has_unfinished_game: number.player.current.is_under_way() && !is_set_game,
                unfinished_match: unfinished.map(|it| it.seat.match_id),
            };
            Ok(ClassView::Pupil(class, Box::new(pupil)))
        })
        .await
}

/// Whether another browser has typed this number, so that this one cannot.
pub async fn is_taken(browser: &Browser, code: ClassCode, number: u8) -> Result<bool, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate_unchecked(tx).await?;
            let key = find_class(tx, &identity, code).await?.number(number).key();
            let number = tx.get::<Number>(key).await?;
            Ok(number.is_some_and(|it| it.is_taken(tx.now) && it.hold(tx.browser).is_none()))
        })
        .await
}

/// For what anyone with the code may see.
pub async fn find_for_anyone(browser: &Browser, code: ClassCode) -> Result<Class, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate_unchecked(tx).await?;
            find_class(tx, &identity, code).await
        })
        .await
}

/// Refuses unless the browser teaches it.
pub async fn find_taught(browser: &Browser, code: ClassCode) -> Result<Class, Error> {
    browser.transact(async move |tx| Ok(as_teacher(tx, code).await?.1)).await
}

/// The classes that the browser teaches, newest first.
pub async fn taught(browser: &Browser) -> Result<Vec<Class>, Error> {
    browser
        .transact(async |tx| {
            let identity = Identity::authenticate(tx).await?;
            let classes = teachers::classes_of(tx, &identity.own).await?;
            Ok(classes.into_iter().rev().filter(|class| identity.teaches(class)).collect())
        })
        .await
}

/// The class's assignments before the current one, latest first. The caller must have checked who
/// is asking.
pub async fn earlier_assignments(app: &App, class: &Class) -> Result<Vec<Assignment>, Error> {
    let earlier =
        app.read::<EarlierAssignments>(vec![EarlierAssignments::key(class.id)]).await?.pop();
    Ok(earlier.map(|earlier| earlier.assignments).unwrap_or_default())
}

/// For the class's teacher only.
pub async fn find_number(
    browser: &Browser,
    code: ClassCode,
    number: u8,
) -> Result<NumberView, Error> {
    let class = find_taught(browser, code).await?;
    let stored = browser.app().read::<Number>(vec![class.number(number).key()]).await?.pop();
    let number = stored.filter(|it| it.is_used).ok_or(Problem::NumberUnused(number))?;
    let earlier = earlier_assignments(browser.app(), &class).await?;
    let keys = number.assignments.iter().map(|&id| Work::key(number.id, id)).collect();
    let works = browser.app().read::<Work>(keys).await?;
    let results = |id| works.iter().find(|work| work.assignment == id).map(Results::of);
    let assignments = [class.assignment.clone()].into_iter().chain(earlier);
    let assignments = assignments.map(|it| (it.clone(), results(it.id))).collect();
    let sittings = browser.app().read::<Sittings>(vec![Sittings::key(number.id)]).await?;
    let sittings =
        sittings.iter().flat_map(Sittings::movable).map(|(id, it)| (id, it.clone())).collect();
    Ok(NumberView { class, number, assignments, sittings, works })
}
