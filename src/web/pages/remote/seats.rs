//! A player's seats in all their matches.

use crate::{
    play::{Match, Role, SeatToken, Setup, Stage},
    web::{
        app::App,
        edition::{Link, Site},
        error::Error,
        fields::{Field, Fields},
        matches::{self, MatchId, Membership, Stored},
        visitor::{Visitor, ticket},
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
    app: &App,
    site: &Site,
    visitor: &mut Visitor,
    fields: &Fields,
    setup: &Setup,
) -> Result<Link, Error> {
    let asked = site.to("").with_typed(fields.only(&Field::SETUP));
    let id = MatchId::from_secret(&format!("{}{asked}", secret(fields)));
    let token = enrol(app, visitor, fields, id).await?;
    matches::create(&app.sessions.store, id, &Match::new(setup, token)).await?;
    Ok(site.of_match(id).with(Field::Turn, 1).announced())
}

/// Saves the visitor's claim to a seat in a match, unless they have one.
pub async fn enrol(
    app: &App,
    visitor: &mut Visitor,
    fields: &Fields,
    id: MatchId,
) -> Result<SeatToken, Error> {
    if let Some(token) = token_in(visitor, id).await? {
        return Ok(token);
    }
    let mut held = seats(app, visitor).await?;
    let is_open = |stored: &Stored| stored.state.stage() != Stage::Over;
    if held.iter().filter(|(_, stored, _)| is_open(stored)).count() >= MOST_OPEN {
        return Err(Error::TooManyMatches { most: MOST_OPEN });
    }
    if held.len() >= MOST_KEPT
        && let Some(oldest) = held.iter().position(|(_, stored, _)| !is_open(stored))
    {
        held.remove(oldest);
    }
    let new = Membership::new(id, &secret(fields));
    let memberships: Vec<_> =
        held.into_iter().map(|(membership, ..)| membership).chain([new]).collect();
    visitor.save_memberships(&memberships).await?;
    Ok(new.token)
}

/// The seat must be free, or have gone to the first half of this double click, whose cookie was lost.
pub fn may_join(Stored { id, state, .. }: &Stored, fields: &Fields) -> bool {
    state.stage() == Stage::Invitation
        || state.role_of(Membership::new(*id, &secret(fields)).token).is_some()
}

pub async fn token_in(visitor: &mut Visitor, id: MatchId) -> Result<Option<SeatToken>, Error> {
    Ok(visitor.memberships().await?.iter().find(|held| held.id == id).map(|held| held.token))
}

/// Moves change only the match, so without this a keen player's record would look abandoned, and
/// could give way to a newcomer.
pub async fn note_move(visitor: &mut Visitor, id: MatchId) -> Result<(), Error> {
    let mut memberships = visitor.memberships().await?;
    let Some(held) = memberships.iter_mut().find(|held| held.id == id && !held.has_moved) else {
        return Ok(());
    };
    held.has_moved = true;
    visitor.save_memberships(&memberships).await
}

/// Those that await the visitor's move come first.
pub async fn open_matches(
    app: &App,
    site: &Site,
    visitor: &mut Visitor,
) -> Result<Vec<Listed>, Error> {
    let mut held = seats(app, visitor).await?;
    held.sort_by_key(|(_, stored, role)| !stored.state.awaits(*role));
    let list = |(_, Stored { id, state, .. }, role): (_, Stored, Role)| {
        let standing = match state.stage() {
            Stage::Playing if state.awaits(role) => site.t.matches_your_move(),
            Stage::Playing => site.t.matches_their_move(),
            Stage::Invitation => site.t.matches_unjoined(),
            Stage::Over | Stage::CalledOff => return None,
        };
        Some(Listed {
            link: site.of_match(id),
            standing,
            position: site.t.position(state.game().position(), state.game().rules()),
        })
    };
    Ok(held.into_iter().filter_map(list).collect())
}

pub async fn leave_all(app: &App, visitor: &mut Visitor) -> Result<(), Error> {
    for (Membership { id, .. }, _, role) in seats(app, visitor).await? {
        matches::change(&app.sessions.store, id, |stored| stored.state.leave(role)).await?;
    }
    Ok(())
}

/// Leaves out the claims that came to nothing, and matches that have expired.
async fn seats(app: &App, visitor: &mut Visitor) -> Result<Vec<(Membership, Stored, Role)>, Error> {
    let mut seats = Vec::new();
    for membership in visitor.memberships().await? {
        // Boxed, because most visitors to the front page have no matches.
        if let Some(stored) = Box::pin(matches::load(&app.sessions.store, membership.id)).await?
            && let Some(role) = stored.state.role_of(membership.token)
        {
            seats.push((membership, stored, role));
        }
    }
    Ok(seats)
}

/// A script need not send a ticket, and a short one could be guessed.
fn secret(fields: &Fields) -> String {
    fields
        .get(Field::Ticket)
        .filter(|ticket| ticket.len() == 32)
        .map_or_else(|| ticket().1, Into::into)
}
