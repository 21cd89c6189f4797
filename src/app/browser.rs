//! The browser that a request came from.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{
    records::{BrowserId, NumberId, Pointers},
    state::App,
};
use crate::{play::ClassCode, store::Key};

/// A clone is the same browser, so the middleware sees what a handler did to the session.
#[derive(Clone)]
pub(crate) struct Browser(Arc<Inner>);

struct Inner {
    app: Arc<App>,
    request: Request,
    session: Mutex<SessionState>,
}

#[derive(Clone, Copy)]
pub struct Request {
    pub network: IpAddr,
    /// The player that the form was drawn for. A script need not say.
    pub drawn_for: Option<PlayerTag>,
    /// If this is set, every action is checked and none is stored.
    pub is_dry_run: bool,
}

/// The browser's session, and what this request has found out about it.
#[derive(Clone)]
pub struct SessionState {
    /// The secret in the cookie. Signing in changes it.
    pub id: u128,
    pub pointers: Pointers,
    /// Whether it is certain that nothing is stored for it, so that its pages need no database.
    pub(super) is_new: bool,
    /// Whether the player's life has just started again, so that the cookie's should too.
    pub is_renewed: bool,
    /// Whether the browser has left, so that its cookie should be removed.
    pub has_ended: bool,
    pub playing_as: PlayingAs,
    /// Whether some of what was stored for it could not be read.
    pub is_damaged: bool,
}

#[derive(Clone, Copy)]
pub enum PlayingAs {
    Own,
    /// Its own player, because the number that it was using has been freed.
    OwnSinceFreed(NumberId),
    Number {
        id: NumberId,
        /// Whether the teacher has set something new since the pupil last pressed Start.
        has_news: bool,
    },
}

/// Names a player in a form: `own`, or a class and a number, as in `K7M4P-5`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerTag(pub Option<NumberId>);

impl Browser {
    /// `pointers` is `None` if the browser sent no cookie, so that `id` has just been made up.
    pub fn new(app: Arc<App>, request: Request, id: u128, pointers: Option<Pointers>) -> Self {
        let session = SessionState {
            id,
            is_new: pointers.is_none(),
            pointers: pointers.unwrap_or_default(),
            is_renewed: false,
            has_ended: false,
            playing_as: PlayingAs::Own,
            is_damaged: false,
        };
        Self(Arc::new(Inner { app, request, session: Mutex::new(session) }))
    }

    /// For a transaction that acts for no browser, such as a command that the host runs.
    pub(super) fn none(app: Arc<App>) -> Self {
        let network = Ipv4Addr::LOCALHOST.into();
        let request = Request { network, drawn_for: None, is_dry_run: false };
        Self::new(app, request, rand::random(), None)
    }

    pub(super) fn app(&self) -> &Arc<App> {
        &self.0.app
    }

    pub(super) fn request(&self) -> Request {
        self.0.request
    }

    pub fn session(&self) -> MutexGuard<'_, SessionState> {
        self.0.session.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SessionState {
    pub(super) fn browser_id(&self) -> BrowserId {
        Key::of(self.id)
    }
}

impl PlayingAs {
    pub fn number(self) -> Option<NumberId> {
        match self {
            Self::Own | Self::OwnSinceFreed(_) => None,
            Self::Number { id, .. } => Some(id),
        }
    }
}

impl PlayerTag {
    /// `None` for `any`, which is what a form has if it suits every player.
    pub fn read(text: &str) -> Option<Self> {
        if text == "own" {
            return Some(Self(None));
        }
        let (class, number) = text.split_once('-')?;
        Some(Self(Some(NumberId { class: ClassCode::read(class)?, number: number.parse().ok()? })))
    }
}

impl fmt::Display for PlayerTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(NumberId { class, number }) => write!(f, "{class}-{number}"),
            None => f.write_str("own"),
        }
    }
}
