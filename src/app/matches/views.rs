//! Matches, as one visitor sees them.

use std::future::pending;

use super::seats::{self, HeldSeat, has_unseen_result};
use crate::{
    app::{
        browser::Browser,
        classes,
        error::Error,
        identity::Identity,
        records::Class,
        state::{App, Watched},
        transaction::Transaction,
    },
    play::{ClassCode, ClassId, Match, MatchId, MatchStage, Player, Role, Seat},
    store::{Key, Kind},
    timestamp::Timestamp,
};

pub struct MatchView {
    pub id: MatchId,
    /// Goes up with every change. Forms and waiting pages carry it.
    pub turn: u64,
    pub state: Match,
    /// The seat that the visitor has, or once had.
    pub seat: Option<Seat>,
    /// Set for a pupil whose match in a pair has been called off.
    pub onward: Option<Onward>,
    /// For a pair's match, if the visitor teaches its class.
    pub taught: Option<ClassId>,
    /// Set for a pupil in its class.
    pair_version: Option<u64>,
}

/// Where such a pupil is to go.
#[derive(Clone, Copy)]
pub enum Onward {
    /// To the match with the partner that they have been given.
    Match(MatchId),
    Class {
        code: ClassCode,
        had_partner: bool,
    },
}

impl MatchView {
    /// Changes whenever its page does.
    pub fn version(&self) -> u64 {
        (self.pair_version.unwrap_or(0) << u32::BITS) + self.turn
    }

    /// `None` for someone who can only watch.
    pub fn role(&self) -> Option<Role> {
        self.state.role_of(self.seat?.token)
    }
}

/// A finished match leaves the player's list, now that they are being shown its result.
pub async fn find(browser: &Browser, id: MatchId) -> Result<MatchView, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            let state: Match = tx.get(Key::of(id)).await?.ok_or(Error::NoSuchMatch)?;
            let seats = &mut identity.player().seats;
            let unseen =
                |seat: &&mut Seat| seat.match_id == id && has_unseen_result(**seat, &state);
            if let Some(seat) = seats.iter_mut().find(unseen) {
                seat.results_seen = state.round() + 1;
                identity.save(tx);
            }
            let turn = tx.revision(Kind::Match, Key::of(id));
            let onward = onward(tx, &state).await?;
            let class = state.pairing.map(|pairing| pairing.class);
            let taught = match class.filter(|id| identity.own.classes.contains(id)) {
                Some(id) => {
                    tx.get::<Class>(Key::of(id)).await?.filter(|it| identity.teaches(it)).and(class)
                }
                None => None,
            };
            let own_class = identity.class.as_ref().filter(|it| Some(it.id) == class);
            let pair_version = own_class.map(|class| pair_version(&state, class, tx.now));
            Ok(MatchView {
                id,
                turn,
                state,
                seat: identity.player().seat(id),
                onward,
                taught,
                pair_version,
            })
        })
        .await
}

async fn onward(tx: &mut Transaction, state: &Match) -> Result<Option<Onward>, Error> {
    let Some(pairing) = state.pairing.filter(|_| state.stage() == MatchStage::CalledOff) else {
        return Ok(None);
    };
    let own = tx.session.data.number_in(pairing.class).map(|id| id.number);
    let Some(own) = own.filter(|&own| own == pairing.host || pairing.guest == Some(own)) else {
        return Ok(None);
    };
    let class = tx.get::<Class>(Key::of(pairing.class)).await?;
    let class = class.filter(|_| {
        tx.session.visitor.playing_as.number().is_some_and(|id| id.class == pairing.class)
    });
    Ok(Some(match class.as_ref().and_then(|class| class.pair_of(own)) {
        Some(pair) if pairing.guest.is_none() && pair.guest.is_some() => {
            Onward::Match(pair.match_id)
        }
        _ => Onward::Class {
            code: class.map_or(pairing.class.0, |class| class.code()),
            had_partner: pairing.guest.is_some(),
        },
    }))
}

/// The player's matches that are under way, or whose result they have not seen. Those that await
/// their move come first.
pub(in crate::app) async fn list(
    tx: &mut Transaction,
    player: &Player,
) -> Result<Vec<MatchView>, Error> {
    let mut held = seats::held(tx, &player.seats).await?;
    held.retain(|it| it.state.stage() != MatchStage::Over || has_unseen_result(it.seat, &it.state));
    held.sort_by_key(|it| !it.state.awaits(it.role));
    let view = |HeldSeat { seat, state, .. }| {
        let turn = tx.revision(Kind::Match, Key::of(seat.match_id));
        MatchView {
            id: seat.match_id,
            turn,
            state,
            seat: Some(seat),
            onward: None,
            taught: None,
            pair_version: None,
        }
    };
    Ok(held.into_iter().map(view).collect())
}

/// Changes with what a pair's page shows that is not in its match: a new round, or that the mover
/// has gone.
fn pair_version(state: &Match, class: &Class, now: Timestamp) -> u64 {
    2 * class.round + u64::from(state.absentee(now).is_some())
}

/// Resolves once the match is past this [`MatchView::version`], or at once if there is no such
/// match.
pub async fn changed(app: &App, id: MatchId, version: u64) {
    let match_changed = async {
        // With the database down there is no change to see, and no page to show either.
        if app.store.match_changed(Key::of(id), (version as u32).into()).await.is_err() {
            pending().await
        }
    };
    match version >> u32::BITS {
        0 => match_changed.await,
        shown => tokio::select! {
            () = match_changed => {}
            () = Box::pin(pair_changed(app, id, shown)) => {}
        },
    }
}

/// Resolves when the class starts a new round. A partner's absence is noticed only when the next
/// poll begins.
async fn pair_changed(app: &App, id: MatchId, shown: u64) {
    let read = async || {
        let state = app.read::<Match>(vec![Key::of(id)]).await.ok()?.pop()?;
        let class = app.read::<Class>(vec![Key::of(state.pairing?.class)]).await.ok()?.pop()?;
        Some((pair_version(&state, &class, app.clock.now()), class.id, class.version))
    };
    while let Some((version, class, class_version)) = read().await {
        if version != shown {
            return;
        }
        classes::changed(app, class, Watched::Class, class_version).await;
    }
    pending().await
}
