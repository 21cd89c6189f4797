//! What the forms of a class's page ask for.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    app::{
        Activity, ActivityKind, LessonPlan, MOST_PUPILS,
        classes::{self, StartOptions, TeacherAction},
    },
    coach::curriculum::{TRACK_NAMES, lessons_named},
    field::Field,
    game::{AnyBoard, Bounds},
    play::{Opponent, Setup},
    problem::{Problem, Reason},
    web::params::{Choice, FromParams, RawParams},
};

const LONGEST_NAME: usize = 40;

/// The value of a button's `do`. The form for a number needs none.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Button {
    #[default]
    #[strum(serialize = "enter")]
    Join,
    #[strum(serialize = "task")]
    Start,
    Computer,
    Correct,
    #[strum(serialize = "leave")]
    GiveBack,
    #[strum(serialize = "change")]
    Set,
    Step,
    Discuss,
    #[strum(serialize = "round")]
    EndRound,
    Free,
    FreeAll,
    Clear,
    Close,
    Open,
    Rename,
    NewCode,
    Unlink,
    RemoveTeacher,
    Delete,
}

pub enum ClassAction {
    Join(u8),
    Start(StartOptions),
    /// The work that would move is shown first, since it may be the last pupil's.
    AskToCorrect(u8),
    Correct {
        wrong: u8,
        right: u8,
    },
    GiveBack(u8),
    /// Clearing a number erases its results, so the teacher is asked first.
    AskToClear(u8),
    ReplaceCode,
    Teacher(TeacherAction),
}

/// `activity` names either a lesson plan or an activity.
impl FromParams for classes::ActivityChoice {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        match raw.get(Field::Activity).and_then(LessonPlan::read) {
            Some(plan) => Ok(Self::Step(plan, 0)),
            None => Activity::parse(raw).map(Self::Own),
        }
    }
}

impl FromParams for Activity {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let mut setup = Setup::parse(raw)?;
        let lessons = raw.filled(Field::Lesson).map(|name| name.trim().to_lowercase());
        if lessons.as_deref().is_some_and(|name| lessons_named(name).is_none()) {
            return Err(raw.invalid(Field::Lesson, Reason::NotOneOf(TRACK_NAMES.into())));
        }
        let is_between_people = setup.opponent.level().is_none();
        let activity = match raw.optional_choice(Field::Activity)? {
            None if lessons.is_some() => ActivityKind::Lessons,
            // In a class, the friend to play is another pupil.
            None | Some(ActivityKind::Game) if is_between_people => ActivityKind::Pairs,
            activity => activity.unwrap_or_default(),
        };
        if activity == ActivityKind::Together {
            setup.opponent = if is_between_people { Opponent::Friend } else { setup.opponent };
        }
        if activity == ActivityKind::Challenge && setup.board.nim().is_none() {
            return Err(raw.invalid(Field::Activity, Reason::SticksOnly));
        }
        Ok(Self {
            kind: activity,
            setup,
            lessons: lessons.filter(|_| activity == ActivityKind::Lessons),
        })
    }
}

impl FromParams for ClassAction {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let number = || register_number(raw, Field::Number);
        let start =
            |wants_computer| Self::Start(StartOptions { wants_computer, leaving: raw.match_id() });
        Ok(match raw.choice(Field::Action)? {
            Button::Join => Self::Join(number()?),
            Button::Start => start(false),
            Button::Computer => start(true),
            Button::Correct if !raw.has(Field::Confirmed) => Self::AskToCorrect(number()?),
            Button::Correct => {
                Self::Correct { wrong: register_number(raw, Field::From)?, right: number()? }
            }
            Button::GiveBack => Self::GiveBack(number()?),
            Button::Set => Self::Teacher(TeacherAction::Set(classes::ActivityChoice::parse(raw)?)),
            Button::Step => Self::Teacher(TeacherAction::Set(step(raw)?)),
            Button::Discuss => Self::Teacher(TeacherAction::Discuss(position(raw)?)),
            Button::EndRound => Self::Teacher(TeacherAction::EndRound(raw.number(Field::Round)?)),
            Button::Free => Self::Teacher(TeacherAction::Free(number()?)),
            Button::FreeAll => Self::Teacher(TeacherAction::FreeAll),
            Button::Clear if raw.has(Field::Confirmed) => {
                Self::Teacher(TeacherAction::Clear(number()?))
            }
            Button::Clear => Self::AskToClear(number()?),
            Button::Close => Self::Teacher(TeacherAction::SetClosed(true)),
            Button::Open => Self::Teacher(TeacherAction::SetClosed(false)),
            Button::Rename => Self::Teacher(TeacherAction::Rename(class_name(raw)?)),
            Button::NewCode => Self::ReplaceCode,
            Button::Unlink => Self::Teacher(TeacherAction::Unlink(number()?)),
            Button::RemoveTeacher => {
                Self::Teacher(TeacherAction::RemoveTeacher(raw.number(Field::Browser)?))
            }
            Button::Delete => Self::Teacher(TeacherAction::Delete),
        })
    }
}

/// A count may be part of the way to its goal.
fn position(raw: &RawParams) -> Result<AnyBoard, Problem> {
    let mut board = Setup::parse(raw)?.board;
    if let AnyBoard::Nim(rows, rules) = &mut board
        && let Some(own) = rules.goal()
    {
        let goal = raw.within(Field::Goal, rows.total()..=Bounds::BOARD.lone)?;
        *rules = rules.counting_to(goal.or(Some(own)));
    }
    Ok(board)
}

fn step(raw: &RawParams) -> Result<classes::ActivityChoice, Problem> {
    let plan = raw.optional_choice(Field::Plan)?.unwrap_or(LessonPlan::Eight);
    let step = raw.within(Field::Step, 1..=plan.steps().len() as u64)?.unwrap_or(1);
    Ok(classes::ActivityChoice::Step(plan, step as usize - 1))
}

pub fn class_name(raw: &RawParams) -> Result<String, Problem> {
    let name = Vec::from_iter(raw.typed(Field::Name).split_whitespace()).join(" ");
    if name.chars().count() > LONGEST_NAME {
        return Err(raw.invalid(Field::Name, Reason::TooLong { most: LONGEST_NAME }));
    }
    Ok(name)
}

pub fn register_number(raw: &RawParams, field: Field) -> Result<u8, Problem> {
    let numbers = 1..=u64::from(MOST_PUPILS);
    let number = raw.within(field, numbers.clone())?;
    number.map(|number| number as u8).ok_or_else(|| raw.invalid(field, Reason::NotBetween(numbers)))
}
