//! A player's seats in all their matches.
//!
//! A seat is claimed in the session first and taken in the match second. If the session's save loses a
//! race, the request runs again, and has not yet touched the match.

use super::{
    context::Context,
    error::AppError,
    matches::{self, MatchId, MatchRecord, Membership},
    params::{Field, RawParams},
    session::{PlayerSession, form_token},
    state::AppState,
    urls::Link,
};
use crate::play::{Match, Role, Setup, Stage};

const MOST_OPEN: usize = 20;
/// Finished matches are kept too, for a rematch, until there are this many in all.
const MOST_KEPT: usize = 30;

/// A line in the front page's list of matches.
pub struct OpenMatch {
    pub link: Link,
    pub standing: &'static str,
    pub position: String,
}

struct Seat {
    membership: Membership,
    record: MatchRecord,
    role: Role,
}

/// Starts a match, and returns its address.
pub async fn host(
    ctx: &Context,
    session: &mut PlayerSession,
    setup: &Setup,
) -> Result<Link, AppError> {
    let chosen = ctx.urls.to("").with_typed(ctx.params().only(&Field::SETUP));
    let id = MatchId::from_secret(&format!("{}{chosen}", secret(ctx.params())));
    let membership = find(session, id).await?.unwrap_or_else(|| new_claim(id, ctx.params()));
    save(&ctx.app, session, membership).await?;
    matches::create(&ctx.app.store, id, &Match::new(setup, membership.token)).await?;
    Ok(ctx.urls.of_match(id).with(Field::Turn, 1))
}

pub async fn find(
    session: &mut PlayerSession,
    id: MatchId,
) -> Result<Option<Membership>, AppError> {
    Ok(session.memberships().await?.into_iter().find(|held| held.id == id))
}

/// Both halves of a double click make the same claim, even if the first one's cookie is lost.
pub fn new_claim(id: MatchId, form: &RawParams) -> Membership {
    Membership::new(id, &secret(form))
}

/// Writes a new or changed membership to the store at once.
pub async fn save(
    app: &AppState,
    session: &mut PlayerSession,
    membership: Membership,
) -> Result<(), AppError> {
    let mut memberships = session.memberships().await?;
    match memberships.iter_mut().find(|held| held.id == membership.id) {
        Some(held) if *held == membership => return Ok(()),
        Some(held) => *held = membership,
        None => {
            memberships = make_room(seats(app, session).await?)?;
            memberships.push(membership);
        }
    }
    session.set_memberships(&memberships).await?;
    session.save_now().await
}

/// The memberships to keep when one more is added.
fn make_room(mut seats: Vec<Seat>) -> Result<Vec<Membership>, AppError> {
    let is_open = |seat: &Seat| seat.record.state.stage() != Stage::Over;
    if seats.iter().filter(|seat| is_open(seat)).count() >= MOST_OPEN {
        return Err(AppError::TooManyMatches { most: MOST_OPEN });
    }
    if seats.len() >= MOST_KEPT
        && let Some(oldest) = seats.iter().position(|seat| !is_open(seat))
    {
        seats.remove(oldest);
    }
    Ok(seats.into_iter().map(|seat| seat.membership).collect())
}

/// Those that await the visitor's move come first.
pub async fn open_matches(
    ctx: &Context,
    session: &mut PlayerSession,
) -> Result<Vec<OpenMatch>, AppError> {
    let mut seats = seats(&ctx.app, session).await?;
    seats.sort_by_key(|seat| !seat.record.state.awaits(seat.role));
    let line = |Seat { record: MatchRecord { id, state, .. }, role, .. }| {
        let standing = match state.stage() {
            Stage::Playing if state.awaits(role) => ctx.t.matches_your_move(),
            Stage::Playing => ctx.t.matches_their_move(),
            Stage::Invitation => ctx.t.matches_unjoined(),
            Stage::Over | Stage::CalledOff => return None,
        };
        Some(OpenMatch {
            link: ctx.urls.of_match(id),
            standing,
            position: ctx.t.position(state.game().position(), state.game().rules()),
        })
    };
    Ok(seats.into_iter().filter_map(line).collect())
}

pub async fn leave_all(app: &AppState, session: &mut PlayerSession) -> Result<(), AppError> {
    // A seat that has been left is no longer found, and one that lost a race is found again.
    while let Some(Seat { mut record, role, .. }) = seats(app, session).await?.pop() {
        record.state.leave(role);
        match matches::save(&app.store, &mut record).await {
            Ok(()) | Err(AppError::Conflict) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Leaves out matches that have expired, and claims to a seat that somebody else took.
async fn seats(app: &AppState, session: &mut PlayerSession) -> Result<Vec<Seat>, AppError> {
    let memberships = session.memberships().await?;
    let ids: Vec<_> = memberships.iter().map(|membership| membership.id).collect();
    let records = matches::load_all(&app.store, &ids).await?;
    let seat = |(membership, record): (Membership, Option<MatchRecord>)| {
        let role = record.as_ref()?.state.role_of(membership.token)?;
        Some(Seat { membership, record: record?, role })
    };
    Ok(memberships.into_iter().zip(records).filter_map(seat).collect())
}

/// The form's token, or a random one if a script has sent none.
fn secret(form: &RawParams) -> String {
    form.form_token().map_or_else(|| form_token().1, Into::into)
}
