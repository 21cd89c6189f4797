//! Starting a match, and everything that its players can do to it.

use super::seats;
use crate::{
    app::{
        browser::Browser,
        error::{Error, Outcome},
        identity::Identity,
        recording::{self, Action},
        records::Source,
    },
    game::AnyMove,
    play::{Match, MatchId, MatchStage, Role, Setup},
    problem::Problem,
    store::{Key, Kind},
};

/// `turn` and `round` say which state of the match the form was drawn for.
#[derive(Clone, Copy)]
pub enum MatchAction {
    Move { turn: u64, mv: AnyMove },
    Join,
    Resign { round: u64 },
    Rematch { round: u64 },
    CallOff,
    FreeSeat { turn: u64 },
}

/// Starts a match. Both halves of a double click have the same `fingerprint`, and so start the same
/// one.
pub async fn host(browser: &Browser, setup: &Setup, fingerprint: &str) -> Result<MatchId, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            let id = MatchId(Key::of(tx.session.id).child("match").child(fingerprint).to_id());
            if tx.get::<Match>(Key::of(id)).await?.is_none() {
                let seat = seats::add(tx, identity.player(), id).await?;
                tx.put(Key::of(id), &Match::new(setup, seat.token));
                identity.save(tx);
            }
            Ok(id)
        })
        .await
}

pub async fn act(browser: &Browser, id: MatchId, action: MatchAction) -> Result<Outcome, Error> {
    browser
        .transact(async move |tx| {
            let mut identity = Identity::authenticate(tx).await?;
            let before: Match = tx.get(Key::of(id)).await?.ok_or(Error::NoSuchMatch)?;
            let (mut state, turn) = (before.clone(), tx.revision(Kind::Match, Key::of(id)));
            let seat = identity.player().seat(id);
            let role = seat.and_then(|seat| state.role_of(seat.token));
            let notice = match (role, action) {
                (Some(role), _) => act_in_seat(&mut state, turn, role, action)?,
                // The page then says that it was called off.
                (None, MatchAction::Join | MatchAction::CallOff)
                    if state.stage() == MatchStage::CalledOff =>
                {
                    None
                }
                (None, MatchAction::Join) if state.pairing.is_some() => Err(Problem::NotSeated)?,
                (None, MatchAction::Join) if state.stage() == MatchStage::Invitation => {
                    let seat = seats::add(tx, identity.player(), id).await?;
                    state.join(seat.token);
                    None
                }
                (None, MatchAction::Join) => Some(Problem::SeatTaken),
                // The page then says why they have lost their seat.
                (None, _) if seat.is_some() => None,
                (None, _) => Err(Problem::NotSeated)?,
            };
            if state != before {
                if let (MatchAction::Move { mv, .. }, Some(number), Some(pairing)) =
                    (action, &mut identity.pupil, state.pairing)
                {
                    number.take_seat(id, tx.browser);
                    let source = Source::game(id.0 as u64, before.round());
                    let answer = recording::answer_in(before.game(), source, mv);
                    recording::record(tx, number, Some(Action::new(pairing.assignment, answer)))
                        .await?;
                }
                state.pairing.iter_mut().for_each(|it| it.turn_began_at = tx.now.unix_time());
                identity.save(tx);
                seats::save(tx, id, &before, &state).await?;
            }
            Ok(Outcome { turn: tx.revision(Kind::Match, Key::of(id)), notice })
        })
        .await
}

/// `current` is the match's turn.
fn act_in_seat(
    state: &mut Match,
    current: u64,
    role: Role,
    action: MatchAction,
) -> Result<Option<Problem>, Problem> {
    let result = match action {
        MatchAction::Join => Ok(()),
        MatchAction::Move { turn, mv } if turn == current => state.play(role, mv),
        // The page then says who gave up.
        MatchAction::Move { .. } if state.game().resigned().is_some() => Ok(()),
        MatchAction::Move { turn, mv } => {
            let is_repeat = state.last_move_of(role) == Some(mv) && current.abs_diff(turn) <= 2;
            return Ok(Some(Problem::out_of_date(is_repeat)));
        }
        MatchAction::Resign { round } if round == state.round() => {
            state.resign(role);
            Ok(())
        }
        MatchAction::Resign { .. } => return Ok(Some(Problem::Stale)),
        MatchAction::Rematch { round } if round == state.round() => state.rematch(),
        // The other player asked first, and this is the game that both wanted.
        MatchAction::Rematch { .. } => Ok(()),
        MatchAction::CallOff | MatchAction::FreeSeat { .. } if role != Role::Host => {
            return Err(Problem::NotSeated);
        }
        MatchAction::CallOff => state.call_off(),
        MatchAction::FreeSeat { .. } if state.stage() == MatchStage::Invitation => Ok(()),
        // Somebody else may have joined since.
        MatchAction::FreeSeat { turn } if turn != current && state.can_free_seat() => {
            return Ok(Some(Problem::Stale));
        }
        MatchAction::FreeSeat { .. } => state.free_seat(),
    };
    match result {
        Ok(()) => Ok(None),
        Err(too_late @ (Problem::HasJoined | Problem::HasMoved)) => Ok(Some(too_late)),
        Err(problem) => Err(problem),
    }
}
