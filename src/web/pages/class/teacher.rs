//! What the teacher's buttons do.

use super::actions::{Plan, TeacherCommand};
use crate::web::{
    classes::{self, ClassRecord},
    context::Context,
    error::AppError,
    params::{Choice, Done, Field},
    session::PlayerSession,
    shared,
    urls::Link,
};

pub async fn run(
    ctx: &Context,
    session: &mut PlayerSession,
    mut class: ClassRecord,
    command: TeacherCommand,
) -> Result<Link, AppError> {
    let (app, store) = (&ctx.app, &ctx.app.store);
    let done = match command {
        TeacherCommand::Change(Plan { activity, setup }) => {
            let setup = classes::write_setup(&setup);
            if (activity, &setup) != (class.state.activity, &class.state.setup) {
                start_round(ctx, &mut class).await?;
                (class.state.activity, class.state.setup) = (activity, setup);
            }
            Some(Done::Changed)
        }
        TeacherCommand::EndRound(round) => {
            if round == class.state.round {
                start_round(ctx, &mut class).await?;
            }
            Some(Done::Round)
        }
        TeacherCommand::Free(wanted) => {
            classes::free_numbers(app, class.id, |seat| {
                wanted.is_none_or(|wanted| wanted == seat.number)
            })
            .await?;
            Some(Done::Freed)
        }
        TeacherCommand::Clear(wanted) => {
            classes::free_numbers(app, class.id, |seat| seat.number == wanted).await?;
            let seats = classes::load_seats(store, class.id).await?;
            for mut seat in seats.into_iter().filter(|seat| seat.state.number == wanted) {
                seat.state.clear();
                seat.save(store).await?;
            }
            Some(Done::Cleared)
        }
        TeacherCommand::SetClosed(is_closed) => {
            class.state.is_closed = is_closed;
            None
        }
        TeacherCommand::Delete => {
            // The session goes first. If its save lost a race afterwards, the class could not be found again.
            let mut own = session.classes().await?;
            own.taught.retain(|&taught| taught != class.reference());
            session.set_classes(&own).await?;
            session.save_now().await?;
            classes::delete(app, class.id).await?;
            return Ok(ctx.urls.to("/teach").with(Field::Done, Done::Deleted.name()));
        }
    };
    shared::save(store, &mut class).await?;
    Ok(ctx.urls.class(class.id, "").with_some(Field::Done, done.map(Done::name)))
}

/// Games under way go on. A pupil who was still waiting is sent back to the class.
async fn start_round(ctx: &Context, class: &mut ClassRecord) -> Result<(), AppError> {
    classes::stop_waiting(&ctx.app, class, |_| true).await?;
    class.state.start_round();
    Ok(())
}
