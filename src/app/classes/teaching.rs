//! Making a class, and what its teacher's buttons do.

use super::{
    access::{as_teacher, class_by_code},
    codes, pairs,
    roster::numbers_of,
    teachers,
};
use crate::{
    app::{
        browser::Browser,
        error::Error,
        identity::Identity,
        recording,
        records::{
            Activity, ActivityKind, Assignment, Class, EarlierAssignments, HoldKind, LessonPlan,
            MOST_ASSIGNMENTS, MOST_PUPILS, Number, Work,
        },
        transaction::Transaction,
    },
    game::AnyBoard,
    play::{ClassCode, ClassGame, ClassId, Opponent, Setup},
    problem::Problem,
    store::Kind,
};

/// What a teacher has chosen for a class to do.
pub enum ActivityChoice {
    Own(Activity),
    /// The step at this index, which the plan must have.
    Step(LessonPlan, usize),
}

pub enum TeacherAction {
    Set(ActivityChoice),
    /// Shows this board on the projector, over the activity.
    Discuss(AnyBoard),
    /// Ends the round with this number, so that a double click ends only one.
    EndRound(u64),
    Free(u8),
    FreeAll,
    /// Frees a number, and erases its work.
    Clear(u8),
    SetClosed(bool),
    Rename(String),
    /// Signs out the pupil's own devices.
    Unlink(u8),
    /// With that browser's tag.
    RemoveTeacher(u64),
    Delete,
}

impl ActivityChoice {
    pub fn activity(&self) -> Activity {
        match *self {
            Self::Own(ref activity) => activity.clone(),
            Self::Step(lesson_plan, index) => lesson_plan.steps().swap_remove(index),
        }
    }

    fn step(&self) -> Option<(LessonPlan, usize)> {
        match *self {
            Self::Own(_) => None,
            Self::Step(lesson_plan, index) => Some((lesson_plan, index)),
        }
    }
}

/// Makes a class, which this browser teaches. Both halves of a double click have the same
/// `fingerprint`, and so make the same one.
pub async fn create(
    browser: &Browser,
    choice: &ActivityChoice,
    name: &str,
    fingerprint: &str,
) -> Result<ClassCode, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            tx.session.data.in_use = None;
            for code in codes::candidates(tx.browser.child(fingerprint)) {
                match class_by_code(tx, code).await? {
                    Some(class) if !identity.may_teach(&class) => continue,
                    Some(_) => {}
                    None => {
                        let taught = teachers::make_room(tx, &mut identity).await?;
                        let mut class = Class {
                            name: name.into(),
                            ordinal: 1 + taught.iter().map(|it| it.ordinal).max().unwrap_or(0),
                            lesson_plan: choice.step(),
                            ..Class::new(ClassId(code), choice.activity(), Vec::new(), tx.now)
                        };
                        prepare_projector(&mut class, None);
                        teachers::add(tx, &mut identity.own, &mut class).await?;
                        tx.put(class.key(), &class);
                    }
                }
                identity.save_own(tx);
                return Ok(code);
            }
            Err(Error::Full(Kind::Class))
        })
        .await
}

pub async fn act(browser: &Browser, code: ClassCode, action: &TeacherAction) -> Result<(), Error> {
    if let TeacherAction::FreeAll = action {
        return free_all(browser, code).await;
    }
    browser
        .transact(async move |tx| {
            let (mut identity, mut class) = as_teacher(tx, code).await?;
            match *action {
                TeacherAction::Set(ref choice) => set(tx, &mut class, choice).await?,
                TeacherAction::Discuss(ref board) => {
                    let setup = Setup { opponent: Opponent::Friend, ..Setup::on(board.clone()) };
                    class.show_game(ClassGame {
                        discussed_at: Some(tx.now.unix_time()),
                        ..ClassGame::new(setup)
                    });
                }
                TeacherAction::EndRound(round) if round == class.round => {
                    class.assignment.round += 1;
                    pairs::start_round(tx, &mut class).await?;
                }
                TeacherAction::EndRound(_) | TeacherAction::FreeAll => {}
                TeacherAction::Free(number) => {
                    let number = free(tx, &mut class, number).await?;
                    tx.put(number.id.key(), &number);
                }
                TeacherAction::Clear(number) => {
                    let number = free(tx, &mut class, number).await?;
                    recording::erase_all(tx, &number).await?;
                    tx.put(number.id.key(), &Number::unused(number.id));
                }
                TeacherAction::SetClosed(is_closed) => class.is_closed = is_closed,
                TeacherAction::Rename(ref name) => class.name.clone_from(name),
                TeacherAction::Unlink(number) => {
                    let stored = tx.get::<Number>(class.number(number).key()).await?;
                    let mut number = stored.ok_or(Problem::NumberUnused(number))?;
                    tx.delete_if_some(Kind::Code, number.code.take()).await?;
                    number.holds.retain(|hold| hold.kind == HoldKind::Typed);
                    tx.put(number.id.key(), &number);
                }
                TeacherAction::RemoveTeacher(tag) => {
                    let other = class
                        .teachers
                        .iter()
                        .find(|it| it.tag() == tag && it.browser != tx.browser);
                    if let Some(browser) = other.map(|it| it.browser) {
                        teachers::remove(tx, &mut class, browser).await?;
                    }
                }
                TeacherAction::Delete => {
                    identity.own.classes.retain(|&other| other != class.id);
                    identity.save_own(tx);
                    return pairs::delete_class(tx, &class).await;
                }
            }
            tx.put(class.key(), &class);
            Ok(())
        })
        .await
}

/// Begins an assignment, which has results of its own. A step of a plan is one assignment, however
/// often it is chosen.
async fn set(
    tx: &mut Transaction,
    class: &mut Class,
    choice: &ActivityChoice,
) -> Result<(), Error> {
    let activity = choice.activity();
    class.lesson_plan = choice.step().or(class.lesson_plan);
    class.version += u64::from(class.discussion.take().is_some());
    if class.activity().is_same_as(&activity) {
        return Ok(());
    }
    pairs::start_round(tx, class).await?;
    let mut assignments = earlier_assignments(tx, class).await?;
    // These are read outside the transaction, or it would lose its race against every move in the
    // class.
    let works =
        (1..=MOST_PUPILS).map(|number| Work::key(class.number(number), class.assignment.id));
    let is_unused = tx.app.store.rows(Kind::ClassPart, works.collect()).await?.is_empty();
    assignments.insert(0, Assignment { is_unused, ..class.assignment.clone() });
    // A game on the projector waits with its assignment, until the same game is set again.
    if let Some(game) = class.game.take().filter(|game| game.local.is_under_way())
        && let Some(own) =
            assignments.iter_mut().find(|it| it.activity.kind == ActivityKind::Together)
    {
        own.game = Some(game);
    }
    let same = assignments.iter().position(|it| it.activity.is_same_as(&activity));
    let kept = same.and_then(|index| assignments[index].game.take());
    class.assignment = match same.filter(|_| choice.step().is_some()) {
        Some(index) => assignments.remove(index).set_again(tx.now),
        None => Assignment::new(class.round, activity, tx.now),
    };
    assignments.truncate(MOST_ASSIGNMENTS - 1);
    tx.put(EarlierAssignments::key(class.id), &EarlierAssignments { class: class.id, assignments });
    prepare_projector(class, kept);
    Ok(())
}

async fn earlier_assignments(
    tx: &mut Transaction,
    class: &Class,
) -> Result<Vec<Assignment>, Error> {
    let earlier = tx.get::<EarlierAssignments>(EarlierAssignments::key(class.id)).await?;
    Ok(earlier.map(|earlier| earlier.assignments).unwrap_or_default())
}

/// Puts a game on the projector if the activity needs one: the one that was `kept`, or else a new
/// one.
fn prepare_projector(class: &mut Class, kept: Option<ClassGame>) {
    if class.activity().kind == ActivityKind::Together {
        class.show_game(kept.unwrap_or_else(|| ClassGame::new(class.activity().deal_for_class())));
    }
}

/// The number, as it is with no browser and no code. The caller stores it.
async fn free(tx: &mut Transaction, class: &mut Class, number: u8) -> Result<Number, Error> {
    let stored = tx.get::<Number>(class.number(number).key()).await?;
    let mut number = stored.ok_or(Problem::NumberUnused(number))?;
    pairs::withdraw(tx, class, &number).await?;
    tx.delete_if_some(Kind::Code, number.code.take()).await?;
    number.holds.clear();
    Ok(number)
}

/// Frees the numbers that were typed. Pupils' own phones keep theirs.
///
/// Each number has a commit of its own. One commit for all would lose every race against sixty
/// pupils who are playing.
async fn free_all(browser: &Browser, code: ClassCode) -> Result<(), Error> {
    let (_, class) = browser.transact(async move |tx| as_teacher(tx, code).await).await?;
    for Number { id, .. } in numbers_of(browser.app(), class.id).await? {
        browser
            .transact(async move |tx| {
                let (_, mut class) = as_teacher(tx, code).await?;
                if let Some(mut number) = tx.get::<Number>(id.key()).await? {
                    number.holds.retain(|hold| hold.kind == HoldKind::Linked);
                    if number.holds.is_empty() {
                        pairs::withdraw(tx, &mut class, &number).await?;
                    }
                    tx.put(id.key(), &number);
                    tx.put(class.key(), &class);
                }
                Ok(())
            })
            .await?;
    }
    Ok(())
}
