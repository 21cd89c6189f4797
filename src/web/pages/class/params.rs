//! What the forms of a class's page ask for.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    app::{Activity, MOST_PUPILS, Plan, classes::TeacherAction},
    play::{Opponent, Setup},
    web::params::{Field, FormError, FromParams, RawParams, Reason},
};

/// The value of a button's `do`. The form for a number needs none.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Button {
    #[default]
    #[strum(serialize = "enter")]
    Join,
    Task,
    Computer,
    Correct,
    Leave,
    Change,
    Round,
    Free,
    FreeAll,
    Clear,
    Close,
    Open,
    RemoveTeachers,
    Delete,
}

pub enum ClassAction {
    Join(u8),
    Start,
    /// Play the computer, and stop waiting for a partner.
    PlayComputer,
    Correct {
        wrong: u8,
        right: u8,
    },
    GiveBack(u8),
    Teacher(TeacherAction),
}

impl FromParams for Plan {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let setup = Setup::parse(raw)?;
        let activity = match raw.choice(Field::Activity)? {
            // In a class, the friend to play is another pupil.
            Activity::Game if matches!(setup.opponent, Opponent::Friend | Opponent::Remote) => {
                Activity::Pairs
            }
            activity => activity,
        };
        Ok(Self { activity, setup })
    }
}

impl FromParams for ClassAction {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let number = || register_number(raw, Field::Number);
        Ok(match raw.choice(Field::Action)? {
            Button::Join => Self::Join(number()?),
            Button::Task => Self::Start,
            Button::Computer => Self::PlayComputer,
            Button::Correct => {
                Self::Correct { wrong: register_number(raw, Field::From)?, right: number()? }
            }
            Button::Leave => Self::GiveBack(number()?),
            Button::Change => Self::Teacher(TeacherAction::Change(Plan::parse(raw)?)),
            Button::Round => Self::Teacher(TeacherAction::EndRound(raw.number(Field::Round)?)),
            Button::Free => Self::Teacher(TeacherAction::Free(number()?)),
            Button::FreeAll => Self::Teacher(TeacherAction::FreeAll),
            Button::Clear => Self::Teacher(TeacherAction::Clear(number()?)),
            Button::Close => Self::Teacher(TeacherAction::SetClosed(true)),
            Button::Open => Self::Teacher(TeacherAction::SetClosed(false)),
            Button::RemoveTeachers => Self::Teacher(TeacherAction::RemoveOtherTeachers),
            Button::Delete => Self::Teacher(TeacherAction::Delete),
        })
    }
}

pub fn register_number(raw: &RawParams, field: Field) -> Result<u8, FormError> {
    let numbers = 1..=u64::from(MOST_PUPILS);
    let number = raw.within(field, numbers.clone())?;
    number.map(|number| number as u8).ok_or_else(|| raw.invalid(field, Reason::NotBetween(numbers)))
}
