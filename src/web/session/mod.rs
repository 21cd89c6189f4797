//! The session: everything that is stored for one browser.
//!
//! Handlers use the [`PlayerSession`] extractor. What they set is written by `middleware` after they
//! return, through `store`. Each part has its own key, so damage to one leaves the others whole.

mod cookie_check;
pub mod middleware;
pub mod record;
mod store;

use std::num::NonZeroU64;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tower_sessions::Session;

use self::{
    record::{
        CHALLENGE, CLASSES, CODE, GAME, LAST_FORM, LONE_PARTS, MATCHES, PREVIOUS, PROGRESS,
        ROW_CHALLENGES, SCORE, TURN,
    },
    store::RequestStore,
};
use super::{
    context::Context,
    error::AppError,
    matches::Membership,
    params::{Field, FormError},
    token::{digest, form_token},
};
use crate::{
    coach::{challenge::Challenges, progress::Progress},
    play::{Classes, Enrolment, Player, Score},
    store::Key,
};

/// A code that the player has made. Only its hash is kept.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct OfferedCode {
    pub key: Key,
    /// Once it has been used: a hash of the token of the form that used it.
    pub used_by: Option<u64>,
}

pub struct PlayerSession {
    store: RequestStore,
    ctx: Context,
    session: Session,
    presence: Presence,
}

/// What the visitor's cookie led to. Known once something has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    NoCookie,
    /// The browser was given a cookie a moment ago, and did not send it back.
    Refused,
    Expired,
    Stored,
    /// Some part that was read could not be decoded, and was replaced by its default.
    Damaged,
}

impl<S: Sync> FromRequestParts<S> for PlayerSession {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        let session: Session = parts.extensions.remove().ok_or(AppError::Internal)?;
        let presence = match session.id() {
            Some(_) => Presence::Stored,
            None if cookie_check::expects_cookie(&ctx) => {
                tracing::warn!(
                    "a browser did not send its cookie back; if this happens to everyone, check --public-url"
                );
                Presence::Refused
            }
            None => Presence::NoCookie,
        };
        Ok(Self {
            store: parts.extensions.remove().ok_or(AppError::Internal)?,
            ctx,
            session,
            presence,
        })
    }
}

impl PlayerSession {
    /// What to tell a visitor whose record is gone or damaged, on any page that has read it.
    pub fn notice(&self) -> Option<FormError> {
        match self.presence {
            Presence::Expired => Some(FormError::SessionExpired),
            Presence::Damaged => Some(FormError::SessionDamaged),
            Presence::NoCookie | Presence::Refused | Presence::Stored => None,
        }
    }

    /// As [`Self::notice`], for a lesson or a puzzle.
    pub fn progress_notice(&self) -> Option<FormError> {
        self.notice().or(self.refuses_cookies().then_some(FormError::ProgressNotSaved))
    }

    /// Why the board is a new one, if the visitor had reason to expect another.
    pub fn missing_game(&self, came_from_a_game: bool) -> Option<FormError> {
        match self.presence {
            Presence::Refused => Some(FormError::CookieRefused),
            Presence::NoCookie if came_from_a_game => Some(FormError::NoGame),
            _ => self.notice(),
        }
    }

    /// The error to report for a stale form. Its session may have gone, or it may be a repeat.
    pub async fn explain_stale(&mut self) -> Result<FormError, AppError> {
        if self.read(LAST_FORM).await? == Some(self.form_hash()) {
            return Ok(FormError::Repeated);
        }
        Ok(self.missing_game(true).unwrap_or(FormError::Stale))
    }

    pub fn refuses_cookies(&self) -> bool {
        self.presence == Presence::Refused
    }

    /// A form's hidden fields. A visitor with no session also gets a [`form_token`].
    pub fn hidden(&self, mut fields: Vec<(Field, String)>) -> Vec<(Field, String)> {
        if !self.is_stored() {
            fields.push(form_token());
        }
        fields
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.presence, Presence::Stored | Presence::Damaged)
    }

    pub async fn player(&mut self) -> Result<Player, AppError> {
        let mut player = match (self.read(TURN).await?, self.read(GAME).await?) {
            (Some(turn), Some(local)) => Player::resume(turn, local),
            _ => {
                self.check_has_one_of(&LONE_PARTS[1..]).await?;
                Player::default()
            }
        };
        player.previous = self.read(PREVIOUS).await?.flatten();
        player.score = self.read(SCORE).await?.unwrap_or_default();
        Ok(player)
    }

    /// Also counts any game that has just ended for the player's class.
    pub async fn set_player(&mut self, player: Player) -> Result<(), AppError> {
        if !player.current.is_under_way() {
            let before: Score = self.read(SCORE).await?.unwrap_or_default();
            let count = |enrolment: &mut Enrolment| {
                if std::mem::replace(&mut enrolment.owns_game, true) {
                    enrolment.results.tally.add(player.score.total().since(before.total()));
                }
            };
            self.count_for_class(count).await?;
        }
        self.write(LAST_FORM, self.form_hash()).await?;
        self.write(TURN, player.turn).await?;
        self.write(GAME, player.current).await?;
        self.write(PREVIOUS, player.previous).await?;
        self.write(SCORE, player.score).await
    }

    pub async fn progress(&mut self) -> Result<Progress, AppError> {
        self.read_or_default(PROGRESS).await
    }

    pub async fn set_progress(&self, progress: Progress) -> Result<(), AppError> {
        self.write(PROGRESS, progress).await
    }

    /// The day's kind of run, or with a `limit` the runs on one row.
    pub async fn challenges(&mut self, limit: Option<NonZeroU64>) -> Result<Challenges, AppError> {
        let Some(limit) = limit else { return self.read_or_default(CHALLENGE).await };
        let all: Vec<Challenges> = self.read_or_default(ROW_CHALLENGES).await?;
        let own = all.into_iter().find(|challenges| challenges.limit() == Some(limit));
        Ok(own.unwrap_or_else(|| Challenges::on_one_row(limit)))
    }

    pub async fn set_challenges(&mut self, challenges: Challenges) -> Result<(), AppError> {
        self.write(LAST_FORM, self.form_hash()).await?;
        if challenges.limit().is_none() {
            return self.write(CHALLENGE, challenges).await;
        }
        let mut all: Vec<Challenges> = self.read(ROW_CHALLENGES).await?.unwrap_or_default();
        all.retain(|other| other.limit() != challenges.limit());
        all.push(challenges);
        self.write(ROW_CHALLENGES, all).await
    }

    pub async fn classes(&mut self) -> Result<Classes, AppError> {
        Ok(self.read(CLASSES).await?.unwrap_or_default())
    }

    pub async fn set_classes(&self, classes: &Classes) -> Result<(), AppError> {
        self.write(CLASSES, classes).await
    }

    /// Counts a result for the class that the player joined or worked for last, if they are in any.
    pub async fn count_for_class(
        &mut self,
        count: impl FnOnce(&mut Enrolment),
    ) -> Result<(), AppError> {
        let mut classes = self.classes().await?;
        let Some(enrolment) = classes.attended.last_mut() else { return Ok(()) };
        count(enrolment);
        self.set_classes(&classes).await
    }

    /// The player's latest code for `/continue`.
    pub async fn code(&mut self) -> Result<Option<OfferedCode>, AppError> {
        Ok(self.read(CODE).await?.flatten())
    }

    pub async fn set_code(&self, code: Option<OfferedCode>) -> Result<(), AppError> {
        self.write(CODE, code).await
    }

    /// The store's key for the player, once the session has been read or saved. It is the same in
    /// each of their browsers.
    pub fn key(&self) -> Option<Key> {
        self.store.player_key()
    }

    /// Oldest first.
    pub async fn memberships(&mut self) -> Result<Vec<Membership>, AppError> {
        Ok(self.read(MATCHES).await?.unwrap_or_default())
    }

    pub async fn set_memberships(&self, memberships: &[Membership]) -> Result<(), AppError> {
        self.write(MATCHES, memberships).await
    }

    fn form_hash(&self) -> u32 {
        let pairs = self.ctx.params().all().map(|(name, value)| format!("&{name}={value}"));
        digest(self.ctx.uri.path(), pairs.collect::<String>()) as u32
    }

    /// Writes the session before the handler returns. Call it before changing any other record: a
    /// conflict on the session runs the whole handler again, which would repeat that change.
    pub async fn save_now(&self) -> Result<(), AppError> {
        Ok(self.session.save().await?)
    }

    pub async fn forget(&self) -> Result<(), AppError> {
        Ok(self.session.flush().await?)
    }

    async fn write(&self, part: &'static str, value: impl Serialize) -> Result<(), AppError> {
        let text = serde_json::to_string(&value).map_err(|_| AppError::Internal)?;
        Ok(self.session.insert_value(part, text.into()).await.map(drop)?)
    }

    async fn read<T: DeserializeOwned>(
        &mut self,
        part: &'static str,
    ) -> Result<Option<T>, AppError> {
        let value = self.session.get_value(part).await?;
        if self.presence == Presence::Stored && self.session.id().is_none() {
            self.presence = Presence::Expired;
        }
        Ok(value.and_then(|value| {
            serde_json::from_str(value.as_str()?).inspect_err(|_| self.note_damage(part)).ok()
        }))
    }

    /// Reads a part that an undamaged session may lack.
    async fn read_or_default<T: DeserializeOwned + Default>(
        &mut self,
        part: &'static str,
    ) -> Result<T, AppError> {
        let value = self.read(part).await?;
        if value.is_none() {
            self.check_has_one_of(&LONE_PARTS).await?;
        }
        Ok(value.unwrap_or_default())
    }

    /// Marks the session as damaged if it has none of `parts`.
    async fn check_has_one_of(&mut self, parts: &[&'static str]) -> Result<(), AppError> {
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
