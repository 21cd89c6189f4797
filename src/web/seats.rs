//! A player's seats in all their matches.
//!
//! A seat is claimed in the session first and taken in the match second. If the session's save loses a
//! race, the request runs again, and has not yet touched the match.

use super::{
    context::Context,
    error::AppError,
    fair_share::Resource,
    matches::{MatchId, MatchRecord, Membership},
    params::{Field, RawParams},
    session::PlayerSession,
    shared,
    state::AppState,
    token::secret,
    urls::Link,
};
use crate::{
    coach::day::Clock,
    play::{Match, Role, SeatToken, Setup, Stage},
    store::{self, Kind},
};

const MOST_OPEN: usize = 20;
/// Finished matches are kept too, for a rematch, until there are this many in all.
const MOST_KEPT: usize = 30;
/// How long a claim is kept although its seat has not been taken, and the most that are kept in all.
const CLAIM_SECONDS: u64 = 60;
pub const MOST_CLAIMS: usize = 60;

/// A line in the front page's list of matches.
pub struct OpenMatch {
    pub link: Link,
    pub standing: String,
    pub name: String,
    pub position: String,
}

struct MatchSeat {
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
    ctx.take_share(Resource::Matches, store::deadline()).await?;
    let membership = find(session, id).await?.unwrap_or_else(|| new_claim(id, ctx.params()));
    save(&ctx.app, session, membership).await?;
    shared::create(&ctx.app.store, id, &Match::new(setup, membership.token)).await?;
    Ok(with_claim(ctx.urls.of_match(id).with(Field::Turn, 1), session, membership))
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
    let (mut memberships, mut given_up) = (session.memberships().await?, None);
    match memberships.iter_mut().find(|held| held.id == membership.id) {
        Some(held) if *held == membership => return Ok(()),
        Some(held) => *held = membership,
        None => {
            given_up = make_room(&mut memberships, seats(app, session).await?)?;
            memberships.push(membership);
        }
    }
    session.set_memberships(&memberships).await?;
    session.save_now().await?;
    match given_up {
        Some(membership) => leave(app, membership).await,
        None => Ok(()),
    }
}

/// Makes room for one more membership. Returns the seat that must be given up for it, if any.
fn make_room(
    memberships: &mut Vec<Membership>,
    seats: Vec<MatchSeat>,
) -> Result<Option<Membership>, AppError> {
    let seat_of = |held: &Membership| seats.iter().find(|seat| seat.membership.id == held.id);
    // A recent claim may belong to another request, which has yet to take its seat.
    let is_recent = |held: &Membership| Clock::now().unix_time() < held.claimed_at + CLAIM_SECONDS;
    memberships.retain(|held| seat_of(held).is_some() || is_recent(held));

    let (finished, open): (Vec<_>, Vec<_>) =
        seats.iter().partition(|seat| seat.record.state.stage() == Stage::Over);
    if open.len() >= MOST_OPEN {
        return Err(AppError::TooManyMatches { most: MOST_OPEN });
    }
    if memberships.len() >= MOST_CLAIMS
        && let Some(oldest) = memberships.iter().position(|held| seat_of(held).is_none())
    {
        memberships.remove(oldest);
    }
    if seats.len() < MOST_KEPT {
        return Ok(None);
    }
    // The oldest of those that are missed least: first one with no rematch, then one whose result is known.
    let given_up = finished
        .iter()
        .min_by_key(|seat| (seat.has_unseen_result(), !seat.record.state.is_abandoned()));
    let given_up = given_up.map(|seat| seat.membership);
    memberships.retain(|&held| Some(held) != given_up);
    Ok(given_up)
}

impl MatchSeat {
    fn has_unseen_result(&self) -> bool {
        has_unseen_result(self.membership, &self.record.state)
    }
}

fn has_unseen_result(membership: Membership, state: &Match) -> bool {
    state.stage() == Stage::Over && membership.results_seen <= state.round()
}

/// Takes a finished match off the player's list, now that they are being shown its result.
pub async fn note_result_seen(
    app: &AppState,
    session: &mut PlayerSession,
    membership: Membership,
    state: &Match,
) -> Result<(), AppError> {
    if !has_unseen_result(membership, state) {
        return Ok(());
    }
    save(app, session, Membership { results_seen: state.round() + 1, ..membership }).await
}

/// The matches that are under way, or whose result the visitor has not seen. Those that await the
/// visitor's move come first.
pub async fn open_matches(
    ctx: &Context,
    session: &mut PlayerSession,
) -> Result<Vec<OpenMatch>, AppError> {
    let mut seats = seats(&ctx.app, session).await?;
    seats.sort_by_key(|seat| !seat.record.state.awaits(seat.role));
    let line = |seat: &MatchSeat| {
        let (t, MatchRecord { id, revision, state, .. }) = (ctx.t, &seat.record);
        let standing = match state.stage() {
            Stage::Playing if state.awaits(seat.role) => t.matches_your_move().into(),
            Stage::Playing => t.matches_their_move().into(),
            Stage::Invitation => t.matches_unjoined().into(),
            Stage::Over if seat.has_unseen_result() => {
                t.headline(state.game(), state.view(Some(seat.role)))
            }
            Stage::Over | Stage::CalledOff => return None,
        };
        Some(OpenMatch {
            link: ctx.urls.of_match(id).with(Field::Turn, revision),
            standing,
            name: t.match_name(id.short_name()),
            position: t.position(state.game().position(), state.game().rules()),
        })
    };
    Ok(seats.iter().filter_map(line).collect())
}

pub async fn leave_all(app: &AppState, session: &mut PlayerSession) -> Result<(), AppError> {
    for seat in seats(app, session).await? {
        leave(app, seat.membership).await?;
    }
    Ok(())
}

/// The other player is then told that this one has left.
async fn leave(app: &AppState, membership: Membership) -> Result<(), AppError> {
    update(app, membership.id, membership.token, Match::leave).await
}

/// Undoes the claim of a browser that refused its cookie, and so can never use the seat.
pub async fn release(app: &AppState, id: MatchId, token: SeatToken) -> Result<(), AppError> {
    match fresh_role(app, id, token).await? {
        Some(Role::Host) => Ok(app.store.delete_shared(Kind::Match, store::key(id.0)).await?),
        Some(Role::Guest) => {
            update(app, id, token, |state, _| state.free_seat().unwrap_or_default()).await
        }
        None => Ok(()),
    }
}

/// Gives a newcomer back a seat whose cookie was replaced. A browser with no cookie that joins two
/// matches at once gets a different one from each, and keeps only the last.
pub async fn restore(
    app: &AppState,
    session: &mut PlayerSession,
    id: MatchId,
    token: SeatToken,
) -> Result<(), AppError> {
    if find(session, id).await?.is_some() || fresh_role(app, id, token).await?.is_none() {
        return Ok(());
    }
    save(app, session, Membership { token, ..Membership::new(id, "") }).await
}

/// The seat that `token` holds, as long as its holder has done nothing but take it.
async fn fresh_role(
    app: &AppState,
    id: MatchId,
    token: SeatToken,
) -> Result<Option<Role>, AppError> {
    let Some(MatchRecord { state, .. }) = shared::load::<Match>(&app.store, id).await? else {
        return Ok(None);
    };
    Ok(state.role_of(token).filter(|&role| match role {
        Role::Host => state.stage() == Stage::Invitation,
        Role::Guest => state.can_free_seat(),
    }))
}

/// Changes a match, if `token` holds a seat in it.
async fn update(
    app: &AppState,
    id: MatchId,
    token: SeatToken,
    change: impl Fn(&mut Match, Role),
) -> Result<(), AppError> {
    let if_seated =
        |state: &mut Match| state.role_of(token).into_iter().for_each(|role| change(state, role));
    shared::update(&app.store, id, if_seated).await.map(drop)
}

/// Adds a newcomer's claim to the address that they are sent to, for [`release`] and [`restore`].
pub fn with_claim(link: Link, session: &PlayerSession, membership: Membership) -> Link {
    link.with_some(Field::Claim, (!session.is_stored()).then_some(membership.token))
}

/// Leaves out matches that have expired, and claims to a seat that somebody else took.
async fn seats(app: &AppState, session: &mut PlayerSession) -> Result<Vec<MatchSeat>, AppError> {
    seats_of(app, session.memberships().await?).await
}

pub async fn still_held(
    app: &AppState,
    memberships: Vec<Membership>,
) -> Result<Vec<Membership>, AppError> {
    Ok(seats_of(app, memberships).await?.into_iter().map(|seat| seat.membership).collect())
}

async fn seats_of(
    app: &AppState,
    memberships: Vec<Membership>,
) -> Result<Vec<MatchSeat>, AppError> {
    let ids: Vec<_> = memberships.iter().map(|membership| membership.id).collect();
    let records = shared::load_all(&app.store, &ids).await?;
    let seat = |(membership, record): (Membership, Option<MatchRecord>)| {
        let role = record.as_ref()?.state.role_of(membership.token)?;
        Some(MatchSeat { membership, record: record?, role })
    };
    Ok(memberships.into_iter().zip(records).filter_map(seat).collect())
}
