//! What the forms of a class's page ask for.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    play::{Activity, MOST_PUPILS, Opponent, Setup},
    web::params::{Field, FormError, FromParams, RawParams, Reason},
};

/// The value of a button's `do`. The form for a number needs none.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Button {
    #[default]
    Enter,
    Task,
    Computer,
    Leave,
    Change,
    Round,
    Free,
    FreeAll,
    Clear,
    Close,
    Open,
    Delete,
}

pub enum Command {
    Enter(u8),
    Pupil(PupilCommand),
    Teacher(TeacherCommand),
}

#[derive(Clone, Copy)]
pub enum PupilCommand {
    Task,
    /// Play the computer, and stop waiting for a partner.
    Computer,
    /// Give this number back.
    Leave(u8),
}

pub enum TeacherCommand {
    Change(Plan),
    /// Ends the round with this number, so that a double click ends only one.
    EndRound(u64),
    /// One number, or all of them.
    Free(Option<u8>),
    Clear(u8),
    SetClosed(bool),
    Delete,
}

/// What a class is to do.
pub struct Plan {
    pub activity: Activity,
    pub setup: Setup,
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

impl FromParams for Command {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        let number = || {
            let numbers = 1..=u64::from(MOST_PUPILS);
            let number = raw.within(Field::Seat, numbers.clone())?;
            number
                .map(|number| number as u8)
                .ok_or_else(|| raw.invalid(Field::Seat, Reason::NotBetween(numbers)))
        };
        Ok(match raw.choice(Field::Action)? {
            Button::Enter => Self::Enter(number()?),
            Button::Task => Self::Pupil(PupilCommand::Task),
            Button::Computer => Self::Pupil(PupilCommand::Computer),
            Button::Leave => Self::Pupil(PupilCommand::Leave(number()?)),
            Button::Change => Self::Teacher(TeacherCommand::Change(Plan::parse(raw)?)),
            Button::Round => Self::Teacher(TeacherCommand::EndRound(raw.number(Field::Round)?)),
            Button::Free => Self::Teacher(TeacherCommand::Free(Some(number()?))),
            Button::FreeAll => Self::Teacher(TeacherCommand::Free(None)),
            Button::Clear => Self::Teacher(TeacherCommand::Clear(number()?)),
            Button::Close => Self::Teacher(TeacherCommand::SetClosed(true)),
            Button::Open => Self::Teacher(TeacherCommand::SetClosed(false)),
            Button::Delete => Self::Teacher(TeacherCommand::Delete),
        })
    }
}
