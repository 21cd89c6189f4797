//! Matches, as one visitor sees them.

use super::seats::{self, HeldSeat, has_unseen_result};
use crate::{
    app::{browser::Browser, error::Error, identity::Identity, state::App},
    play::{Match, MatchId, Player, Role, Seat, Stage},
    store::{Key, Kind},
};

pub struct MatchView {
    pub id: MatchId,
    /// Goes up with every change. Forms and waiting pages carry it.
    pub turn: u64,
    pub state: Match,
    /// The seat that the visitor has, or once had.
    pub seat: Option<Seat>,
}

impl MatchView {
    /// `None` for someone who can only watch.
    pub fn role(&self) -> Option<Role> {
        self.state.role_of(self.seat?.token)
    }
}

/// A finished match leaves the player's list, now that they are being shown its result.
pub async fn find(browser: &Browser, id: MatchId) -> Result<MatchView, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::find(tx).await?;
            let state: Match = tx.get(Key::of(id)).await?.ok_or(Error::NoSuchMatch)?;
            let seats = &mut identity.player().seats;
            let unseen =
                |seat: &&mut Seat| seat.match_id == id && has_unseen_result(**seat, &state);
            if let Some(seat) = seats.iter_mut().find(unseen) {
                seat.results_seen = state.round() + 1;
                identity.save(tx);
            }
            let turn = tx.revision(Kind::Match, Key::of(id));
            Ok(MatchView { id, turn, state, seat: identity.player().seat(id) })
        })
        .await
}

/// The player, with their matches that are under way or whose result they have not seen. Those that
/// await their move come first.
pub async fn player_and_matches(browser: &Browser) -> Result<(Player, Vec<MatchView>), Error> {
    browser
        .transact(async |tx| {
            let player = Identity::find(tx).await?.into_player();
            let mut held = seats::held(tx, &player).await?;
            held.retain(|it| {
                it.state.stage() != Stage::Over || has_unseen_result(it.seat, &it.state)
            });
            held.sort_by_key(|it| !it.state.awaits(it.role));
            let view = |HeldSeat { seat, state, .. }| {
                let turn = tx.revision(Kind::Match, Key::of(seat.match_id));
                MatchView { id: seat.match_id, turn, state, seat: Some(seat) }
            };
            Ok((player, held.into_iter().map(view).collect()))
        })
        .await
}

/// Resolves once the match is past `turn`, or at once if there is no such match.
pub async fn changed(app: &App, id: MatchId, turn: u64) {
    // With the database down there is no change to see, and no page to show either.
    if app.store.match_changed(Key::of(id), turn.try_into().unwrap_or(0)).await.is_err() {
        std::future::pending().await
    }
}
