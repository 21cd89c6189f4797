//! A player's seats in all their matches.

use crate::{
    play::{Match, Role, SeatToken, Setup, Stage},
    web::{
        context::Context,
        error::AppError,
        fields::{Field, Fields},
        matches::{self, MatchId, Membership, Stored},
        session::{PlayerSession, form_token},
        state::AppState,
        urls::Link,
    },
};

const MOST_OPEN: usize = 20;
/// Finished ones are kept too, for a rematch, until there are this many in all.
const MOST_KEPT: usize = 30;

pub struct Listed {
    pub link: Link,
    pub standing: &'static str,
    pub position: String,
}

/// Starts a match, and leads to it.
pub async fn host(
    ctx: &Context,
    session: &mut PlayerSession,
    fields: &Fields,
    setup: &Setup,
) -> Result<Link, AppError> {
    let asked = ctx.urls.to("").with_typed(fields.only(&Field::SETUP));
    let id = MatchId::from_secret(&format!("{}{asked}", secret(fields)));
    let token = enrol(&ctx.app, session, fields, id).await?;
    matches::create(&ctx.app.store, id, &Match::new(setup, token)).await?;
    Ok(ctx.urls.of_match(id).with(Field::Turn, 1).announced())
}

/// Saves the visitor's claim to a seat in a match, unless they have one.
pub async fn enrol(
    app: &AppState,
    session: &mut PlayerSession,
    fields: &Fields,
    id: MatchId,
) -> Result<SeatToken, AppError> {
    if let Some(token) = token_in(session, id).await? {
        return Ok(token);
    }
    let mut held = seats(app, session).await?;
    let is_open = |stored: &Stored| stored.state.stage() != Stage::Over;
    if held.iter().filter(|(_, stored, _)| is_open(stored)).count() >= MOST_OPEN {
        return Err(AppError::TooManyMatches { most: MOST_OPEN });
    }
    if held.len() >= MOST_KEPT
        && let Some(oldest) = held.iter().position(|(_, stored, _)| !is_open(stored))
    {
        held.remove(oldest);
    }
    let new = Membership::new(id, &secret(fields));
    let memberships: Vec<_> =
        held.into_iter().map(|(membership, ..)| membership).chain([new]).collect();
    session.set_memberships(&memberships).await?;
    session.save_now().await?;
    Ok(new.token)
}

/// The seat must be free, or have gone to the first half of this double click, whose cookie was lost.
pub fn may_join(Stored { id, state, .. }: &Stored, fields: &Fields) -> bool {
    state.stage() == Stage::Invitation
        || state.role_of(Membership::new(*id, &secret(fields)).token).is_some()
}

pub async fn token_in(
    session: &mut PlayerSession,
    id: MatchId,
) -> Result<Option<SeatToken>, AppError> {
    Ok(session.memberships().await?.iter().find(|held| held.id == id).map(|held| held.token))
}

/// Moves change only the match, so without this a keen player's record would look abandoned, and
/// could give way to a newcomer.
pub async fn note_move(session: &mut PlayerSession, id: MatchId) -> Result<(), AppError> {
    let mut memberships = session.memberships().await?;
    let Some(held) = memberships.iter_mut().find(|held| held.id == id && !held.has_moved) else {
        return Ok(());
    };
    held.has_moved = true;
    session.set_memberships(&memberships).await?;
    session.save_now().await
}

/// Those that await the visitor's move come first.
pub async fn open_matches(
    ctx: &Context,
    session: &mut PlayerSession,
) -> Result<Vec<Listed>, AppError> {
    let mut held = seats(&ctx.app, session).await?;
    held.sort_by_key(|(_, stored, role)| !stored.state.awaits(*role));
    let list = |(_, Stored { id, state, .. }, role): (_, Stored, Role)| {
        let standing = match state.stage() {
            Stage::Playing if state.awaits(role) => ctx.t.matches_your_move(),
            Stage::Playing => ctx.t.matches_their_move(),
            Stage::Invitation => ctx.t.matches_unjoined(),
            Stage::Over | Stage::CalledOff => return None,
        };
        Some(Listed {
            link: ctx.urls.of_match(id),
            standing,
            position: ctx.t.position(state.game().position(), state.game().rules()),
        })
    };
    Ok(held.into_iter().filter_map(list).collect())
}

pub async fn leave_all(app: &AppState, session: &mut PlayerSession) -> Result<(), AppError> {
    for (Membership { id, .. }, _, role) in seats(app, session).await? {
        matches::change(&app.store, id, |stored| stored.state.leave(role)).await?;
    }
    Ok(())
}

/// Leaves out the claims that came to nothing, and matches that have expired.
async fn seats(
    app: &AppState,
    session: &mut PlayerSession,
) -> Result<Vec<(Membership, Stored, Role)>, AppError> {
    let memberships = session.memberships().await?;
    let ids: Vec<_> = memberships.iter().map(|membership| membership.id).collect();
    let stored = matches::load_all(&app.store, &ids).await?;
    let seat = |(membership, stored): (Membership, Option<Stored>)| {
        let role = stored.as_ref()?.state.role_of(membership.token)?;
        Some((membership, stored?, role))
    };
    Ok(memberships.into_iter().zip(stored).filter_map(seat).collect())
}

/// A script need not send a ticket, and a short one could be guessed.
fn secret(fields: &Fields) -> String {
    fields.form_token().map_or_else(|| form_token().1, Into::into)
}
