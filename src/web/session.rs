//! Typed access to what is stored for one browser.
//!
//! Each part has its own key, so damage to one leaves the others whole.

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::de::DeserializeOwned;
use tower_sessions::Session;

use super::{error::Error, wording::problems};
use crate::{coach::progress::Progress, play::Player};

const TURN: &str = "turn";
const GAME: &str = "game";
const PREVIOUS: &str = "previous";
const SCORE: &str = "score";
const PROGRESS: &str = "progress";

pub struct Visitor {
    session: Session,
    presence: Presence,
}

/// What the visitor's cookie led to. Known once something has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    NoCookie,
    Expired,
    Stored,
    /// Some part that was read could not be decoded, and was replaced by its default.
    Damaged,
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let session: Session = parts.extensions.remove().ok_or(Error::Internal)?;
        let presence = if session.id().is_some() { Presence::Stored } else { Presence::NoCookie };
        Ok(Self { session, presence })
    }
}

impl Visitor {
    /// What to tell a visitor whose record is gone or damaged, on any page that has read it.
    pub fn loss(&self) -> Option<&'static str> {
        match self.presence {
            Presence::Expired => Some(problems::EXPIRED),
            Presence::Damaged => Some(problems::DAMAGED),
            Presence::NoCookie | Presence::Stored => None,
        }
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.presence, Presence::Stored | Presence::Damaged)
    }

    pub async fn player(&mut self) -> Result<Player, Error> {
        let mut player = match (self.read(TURN).await?, self.read(GAME).await?) {
            (Some(turn), Some(bout)) => Player::resume(turn, bout),
            _ => {
                self.expect_part(PROGRESS).await?;
                Player::default()
            }
        };
        player.previous = self.read(PREVIOUS).await?.flatten();
        player.score = self.read(SCORE).await?.unwrap_or_default();
        Ok(player)
    }

    /// The sessions layer writes it out before the response leaves.
    pub async fn keep_player(&self, player: Player) -> Result<(), Error> {
        self.session.insert(TURN, player.turn).await?;
        self.session.insert(GAME, player.bout).await?;
        self.session.insert(PREVIOUS, player.previous).await?;
        Ok(self.session.insert(SCORE, player.score).await?)
    }

    pub async fn progress(&mut self) -> Result<Progress, Error> {
        let progress = self.read(PROGRESS).await?;
        if progress.is_none() {
            self.expect_part(GAME).await?;
        }
        Ok(progress.unwrap_or_default())
    }

    pub async fn keep_progress(&self, progress: Progress) -> Result<(), Error> {
        Ok(self.session.insert(PROGRESS, progress).await?)
    }

    pub async fn forget(&self) -> Result<(), Error> {
        Ok(self.session.flush().await?)
    }

    async fn read<T: DeserializeOwned>(&mut self, part: &'static str) -> Result<Option<T>, Error> {
        let value = self.session.get_value(part).await?;
        if self.presence == Presence::Stored && self.session.id().is_none() {
            self.presence = Presence::Expired;
        }
        Ok(value.and_then(|value| {
            serde_json::from_value(value).inspect_err(|_| self.note_damage(part)).ok()
        }))
    }

    /// Every record has a game or some progress, so one with neither could not be decoded.
    async fn expect_part(&mut self, part: &'static str) -> Result<(), Error> {
        if self.presence == Presence::Stored && self.session.get_value(part).await?.is_none() {
            self.note_damage("all");
        }
        Ok(())
    }

    fn note_damage(&mut self, part: &'static str) {
        tracing::warn!(part, "a stored record is damaged; that part starts afresh");
        self.presence = Presence::Damaged;
    }
}
