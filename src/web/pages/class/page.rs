//! The handlers of `/c/CODE`, and who may do what there.

use axum::response::{IntoResponse, Response};

use super::{
    actions::{Command, PupilCommand},
    pupil, teacher, template,
};
use crate::{
    coach::day::Clock,
    play::{Classes, Enrolment, Pupil},
    web::{
        action::{Action, FormPage},
        classes::{self, ClassRecord, Seat},
        context::Context,
        error::AppError,
        matches::digest,
        params::{Field, FormError},
        seats,
        session::PlayerSession,
        shared,
        urls::Link,
    },
};

pub async fn show(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let mut page = ClassPage::load(&ctx, &mut session, ()).await?;
    if session.refuses_cookies() {
        // The number was taken a moment ago, by a browser that can never use it.
        let token = ctx.params().number(Field::Claim).ok();
        for seat in page
            .seats
            .iter_mut()
            .filter(|seat| seat.state.holder.is_some_and(|it| Some(it.token) == token))
        {
            seat.free(&ctx.app.store).await?;
        }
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
    seats: Vec<Seat>,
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
        let is_pupil = self.enrolment().is_some();
        match command {
            // A second tab, or the second half of a double click.
            Command::Enter(_) if is_pupil => return Ok(()),
            Command::Pupil(PupilCommand::Leave) if !is_pupil => return Ok(()),
            Command::Enter(_) if self.class.state.is_closed => return Err(FormError::ClassClosed),
            Command::Enter(number) => {
                let seat = self.seats.iter().find(|seat| seat.state.number == number);
                if seat
                    .and_then(|seat| seat.state.holder)
                    .is_some_and(|holder| holder.token != self.new_token)
                {
                    return Err(FormError::NumberTaken(number));
                }
            }
            Command::Pupil(_) if !is_pupil => return Err(FormError::NotAPupil),
            Command::Teacher(_) if !self.is_teacher() => return Err(FormError::NotTheTeacher),
            Command::Pupil(_) | Command::Teacher(_) => {}
        }
        self.command = Some(command);
        Ok(())
    }

    fn take_seat(&mut self, number: u8) -> Seat {
        let index = self.seats.iter().position(|seat| seat.state.number == number);
        index
            .map_or_else(|| Seat::new(self.class.id, number), |index| self.seats.swap_remove(index))
    }
}

impl FormPage for ClassPage {
    type Params = ();

    async fn load(ctx: &Context, session: &mut PlayerSession, (): ()) -> Result<Self, AppError> {
        let own = session.classes().await?;
        let class = classes::find(ctx, &own).await?;
        let new_token =
            digest("pupil", &format!("{} {}", class.state.id, seats::secret(ctx.params()))) as u64;
        Ok(Self {
            seats: classes::load_seats(&ctx.app.store, class.id).await?,
            class,
            own,
            new_token,
            command: None,
        })
    }

    async fn save(mut self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        self.class.state.used_on = Clock::now().seed();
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
        template::for_pupil(ctx, &mut session, &self.class, self.enrolment(), error).await
    }
}
