//! Typed access to what is stored for one browser.
//!
//! Each part has its own key, so damage to one leaves the others whole.

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::{Serialize, de::DeserializeOwned};
use tower_sessions::Session;

use super::{app::App, error::Error, fields::Field, matches::Membership, problem::Loss};
use crate::{
    coach::{challenge::Challenges, progress::Progress},
    play::Player,
    server::Refusal,
};

const TURN: &str = "turn";
const GAME: &str = "game";
const PREVIOUS: &str = "previous";
const SCORE: &str = "score";
const PROGRESS: &str = "progress";
const MATCHES: &str = "matches";
const CHALLENGE: &str = "challenge";

pub struct Visitor {
    session: Session,
    presence: Presence,
}

/// What the visitor's cookie led to. Known once something has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    NoCookie,
    /// It was sent a moment ago, and has not come back.
    Refused,
    Expired,
    Stored,
    /// Some part that was read could not be decoded, and was replaced by its default.
    Damaged,
}

impl FromRequestParts<&'static App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &&'static App) -> Result<Self, Error> {
        let session: Session = parts.extensions.remove().ok_or(Refusal::Internal)?;
        let is_expected =
            parts.uri.query().is_some_and(|query| app.sessions.arrivals.arrive(query));
        let presence = match session.id() {
            Some(_) => Presence::Stored,
            None if is_expected => {
                tracing::warn!(
                    "a browser did not send its cookie back; if this happens to everyone, check --public-url"
                );
                Presence::Refused
            }
            None => Presence::NoCookie,
        };
        Ok(Self { session, presence })
    }
}

pub fn ticket() -> (Field, String) {
    (Field::Ticket, format!("{:032x}", rand::random::<u128>()))
}

impl Visitor {
    /// What to tell a visitor whose record is gone or damaged, on any page that has read it.
    pub fn loss(&self) -> Option<Loss> {
        match self.presence {
            Presence::Expired => Some(Loss::Expired),
            Presence::Damaged => Some(Loss::Damaged),
            Presence::NoCookie | Presence::Refused | Presence::Stored => None,
        }
    }

    /// As [`Self::loss`], for a lesson or a puzzle.
    pub fn progress_notice(&self) -> Option<Loss> {
        self.loss().or(self.refuses_cookies().then_some(Loss::NotKept))
    }

    /// Why the board is a new one, if the visitor had reason to expect another.
    pub fn missing_game(&self, came_from_a_game: bool) -> Option<Loss> {
        match self.presence {
            Presence::Refused => Some(Loss::NoCookie),
            Presence::NoCookie if came_from_a_game => Some(Loss::NoGame),
            _ => self.loss(),
        }
    }

    pub fn refuses_cookies(&self) -> bool {
        self.presence == Presence::Refused
    }

    /// A form's hidden fields. A newcomer's also get a ticket, from which the session's id is made,
    /// so that both halves of a double click arrive at one record.
    pub fn hidden(&self, mut fields: Vec<(Field, String)>) -> Vec<(Field, String)> {
        if !self.is_stored() {
            fields.push(ticket());
        }
        fields
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.presence, Presence::Stored | Presence::Damaged)
    }

    pub async fn player(&mut self) -> Result<Player, Error> {
        let mut player = match (self.read(TURN).await?, self.read(GAME).await?) {
            (Some(turn), Some(local)) => Player::resume(turn, local),
            _ => {
                self.expect_one_of(&[PROGRESS, MATCHES, CHALLENGE]).await?;
                Player::default()
            }
        };
        player.previous = self.read(PREVIOUS).await?.flatten();
        player.score = self.read(SCORE).await?.unwrap_or_default();
        Ok(player)
    }

    /// The sessions layer writes it out before the response leaves.
    pub async fn keep_player(&self, player: Player) -> Result<(), Error> {
        self.keep(TURN, player.turn).await?;
        self.keep(GAME, player.current).await?;
        self.keep(PREVIOUS, player.previous).await?;
        self.keep(SCORE, player.score).await
    }

    pub async fn progress(&mut self) -> Result<Progress, Error> {
        self.read_or_begin(PROGRESS).await
    }

    pub async fn keep_progress(&self, progress: Progress) -> Result<(), Error> {
        self.keep(PROGRESS, progress).await
    }

    pub async fn challenges(&mut self) -> Result<Challenges, Error> {
        self.read_or_begin(CHALLENGE).await
    }

    pub async fn keep_challenges(&self, challenges: Challenges) -> Result<(), Error> {
        self.keep(CHALLENGE, challenges).await
    }

    /// Oldest first.
    pub async fn memberships(&mut self) -> Result<Vec<Membership>, Error> {
        Ok(self.read(MATCHES).await?.unwrap_or_default())
    }

    /// Saved at once. If that loses a race the request runs again, and it must not yet have changed
    /// a match; nor may a seat go to someone whose claim to it was then lost.
    pub async fn save_memberships(&self, memberships: &[Membership]) -> Result<(), Error> {
        self.keep(MATCHES, memberships).await?;
        Ok(self.session.save().await?)
    }

    pub async fn forget(&self) -> Result<(), Error> {
        Ok(self.session.flush().await?)
    }

    async fn keep(&self, part: &'static str, value: impl Serialize) -> Result<(), Error> {
        let text = serde_json::to_string(&value).map_err(|_| Refusal::Internal)?;
        Ok(self.session.insert_value(part, text.into()).await.map(drop)?)
    }

    async fn read<T: DeserializeOwned>(&mut self, part: &'static str) -> Result<Option<T>, Error> {
        let value = self.session.get_value(part).await?;
        if self.presence == Presence::Stored && self.session.id().is_none() {
            self.presence = Presence::Expired;
        }
        Ok(value.and_then(|value| {
            serde_json::from_str(value.as_str()?).inspect_err(|_| self.note_damage(part)).ok()
        }))
    }

    /// A part that a whole record may well lack.
    async fn read_or_begin<T: DeserializeOwned + Default>(
        &mut self,
        part: &'static str,
    ) -> Result<T, Error> {
        let value = self.read(part).await?;
        if value.is_none() {
            self.expect_one_of(&[GAME, PROGRESS, MATCHES, CHALLENGE]).await?;
        }
        Ok(value.unwrap_or_default())
    }

    /// Every record has a game, some progress, a match or a run, so one with none could not be decoded.
    async fn expect_one_of(&mut self, parts: &[&'static str]) -> Result<(), Error> {
        for part in parts {
            if self.presence != Presence::Stored || self.session.get_value(part).await?.is_some() {
                return Ok(());
            }
        }
        self.note_damage("all");
        Ok(())
    }

    fn note_damage(&mut self, part: &'static str) {
        tracing::warn!(part, "a stored record is damaged; that part starts afresh");
        self.presence = Presence::Damaged;
    }
}
