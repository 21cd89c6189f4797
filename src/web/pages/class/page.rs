//! The handlers of `/c/CODE`, and who may do what there.

use axum::response::{IntoResponse, Response};

use super::{
    actions::{Command, PupilCommand, TeacherCommand},
    pupil, teacher, template,
};
use crate::{
    coach::day::Clock,
    play::{ClassSeat, Classes, Enrolment, Pupil},
    web::{
        action::{Action, FormPage},
        classes::{self, ClassRecord, SeatRecord},
        context::Context,
        error::AppError,
        params::{Field, FormError},
        session::PlayerSession,
        shared,
        token::{self, digest},
        urls::Link,
    },
};

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let page = ClassPage::load(&ctx, &mut session, ()).await?;
    if session.refuses_cookies() {
        // The number was taken a moment ago, by a browser that can never use it.
        let token = ctx.params().number(Field::Claim).ok();
        let is_claimed =
            |seat: &ClassSeat| seat.holder.is_some_and(|holder| Some(holder.token) == token);
        classes::free_numbers(&ctx.app, page.class.id, is_claimed).await?;
        return Err(AppError::SeatNeedsCookie);
    }
    if ctx.params().has(Field::Claim) {
        return Ok(page.url(&ctx).at_status().into_response());
    }
    page.render(ctx, session, None).await
}

pub async fn submit(action: Action) -> Result<Response, AppError> {
    action.apply(ClassPage::accept).await
}

struct ClassPage {
    class: ClassRecord,
    seats: Vec<SeatRecord>,
    own: Classes,
    /// The token that a newcomer's number would get. Both halves of a double click have the same.
    new_token: u64,
    command: Option<Command>,
}

impl ClassPage {
    fn is_teacher(&self) -> bool {
        self.own.taught.contains(&self.class.reference())
    }

    /// `None` once the number has been freed.
    fn enrolment(&self) -> Option<&Enrolment> {
        let enrolment = self.own.enrolment(self.class.reference())?;
        self.seats.iter().any(|seat| seat.state.is_held_by(enrolment.pupil)).then_some(enrolment)
    }

    fn accept(&mut self, command: Command) -> Result<(), FormError> {
        let own_number = self.enrolment().map(|enrolment| enrolment.pupil.number);
        let is_pupil = own_number.is_some();
        let seat = |number| {
            self.seats
                .iter()
                .map(|seat| &seat.state)
                .find(|seat| seat.number == number && !seat.is_cleared)
        };
        match command {
            // A second tab, or the second half of a double click.
            Command::Enter(number) if own_number == Some(number) => return Ok(()),
            Command::Pupil(PupilCommand::Leave(number)) if own_number != Some(number) => {
                return Ok(());
            }
            Command::Enter(_) if is_pupil => return Err(FormError::HasANumber),
            Command::Enter(number) => match seat(number).map(|seat| seat.holder) {
                // Someone who comes back to their number is no newcomer.
                None if self.class.state.is_closed => return Err(FormError::ClassClosed),
                Some(Some(holder)) if holder.token != self.new_token => {
                    return Err(FormError::NumberTaken(number));
                }
                _ => {}
            },
            Command::Pupil(_) if !is_pupil => return Err(FormError::NotAPupil),
            Command::Teacher(_) if !self.is_teacher() => return Err(FormError::NotTheTeacher),
            Command::Teacher(
                TeacherCommand::Free(Some(number)) | TeacherCommand::Clear(number),
            ) if self.seats.iter().all(|seat| seat.state.number != number) => {
                return Err(FormError::NumberUnused(number));
            }
            Command::Pupil(_) | Command::Teacher(_) => {}
        }
        self.command = Some(command);
        Ok(())
    }

    fn take_seat(&mut self, number: u8) -> SeatRecord {
        let index = self.seats.iter().position(|seat| seat.state.number == number);
        index.map_or_else(
            || SeatRecord::new(self.class.id, number),
            |index| self.seats.swap_remove(index),
        )
    }
}

impl FormPage for ClassPage {
    type Params = ();

    async fn load(ctx: &Context, session: &mut PlayerSession, (): ()) -> Result<Self, AppError> {
        let own = session.classes().await?;
        let class = classes::find(ctx, &own).await?;
        let new_token =
            digest("pupil", format!("{} {}", class.state.id, token::secret(ctx.params()))) as u64;
        Ok(Self {
            seats: classes::load_seats(&ctx.app.store, class.id).await?,
            class,
            own,
            new_token,
            command: None,
        })
    }

    async fn save(mut self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        self.class.state.used_on = Clock::now().date_number();
        shared::save(&ctx.app.store, &mut self.class).await?;
        match (self.command.take(), self.enrolment().cloned()) {
            (Some(Command::Enter(number)), _) => {
                let (seat, pupil) =
                    (self.take_seat(number), Pupil { number, token: self.new_token });
                pupil::enter(ctx, session, &self.class, seat, pupil).await
            }
            (Some(Command::Pupil(command)), Some(enrolment)) => {
                let seat = self.take_seat(enrolment.pupil.number);
                pupil::run(ctx, session, self.class, seat, enrolment, command).await
            }
            (Some(Command::Teacher(command)), _) => {
                teacher::run(ctx, session, self.class, command).await
            }
            _ => Ok(self.url(ctx)),
        }
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.class(self.class.id, "")
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        if self.is_teacher() {
            return template::for_teacher(ctx, &self.class, error).await;
        }
        template::for_pupil(ctx, &mut session, &self.class, &self.seats, self.enrolment(), error)
            .await
    }
}
