//! The browser that a request came from.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr},
    sync::Arc,
};

use parking_lot::{Mutex, MutexGuard};

use super::{
    error::Error,
    records::{ActivityKind, NumberId, OwnPlayer, SessionData, decode_whole},
    state::App,
};
use crate::{
    play::{ClassCode, ClassId},
    store::{Key, Kind, Row},
};

/// Clones share one session, as tower-sessions' `Session` does, so the middleware sees what `app`
/// did to it.
#[derive(Clone)]
pub(crate) struct Browser {
    shared: Arc<Shared>,
    drawn_for: Option<PlayerTag>,
    /// Whether a page that updates by itself made the request, and not a person.
    pub is_automatic: bool,
}

struct Shared {
    app: Arc<App>,
    network: IpAddr,
    session: Mutex<SessionState>,
    /// What [`Browser::returning`] read, until the first transaction takes it and so need not read
    /// it.
    own_row: Mutex<Option<OwnRow>>,
}

/// The row under the browser's own key in the table of players, if there is one.
#[derive(Default)]
pub(super) struct OwnRow {
    pub row: Option<Row>,
    /// What it holds, if all of that can be read.
    pub player: Option<OwnPlayer>,
}

/// The browser's session, and what this request has found out about it.
#[derive(Clone)]
pub struct SessionState {
    /// The secret in the cookie. Signing in changes it.
    pub id: u128,
    pub data: SessionData,
    /// Whether the player's expiry has just been put back, so that the cookie's should be too.
    pub is_renewed: bool,
    /// Whether the browser has left, so that its cookie should be removed.
    pub has_ended: bool,
    pub visitor: Visitor,
}

/// What the latest transaction found out about who is at the browser. Every personal page shows it.
#[derive(Clone, Copy, Default)]
pub struct Visitor {
    pub playing_as: PlayingAs,
    /// Whether some of what was stored for them could not be read.
    pub is_damaged: bool,
    pub lost_right: Option<LostRight>,
}

/// What another browser has taken from this one.
#[derive(Clone, Copy)]
pub enum LostRight {
    Player,
    Class(ClassCode),
}

#[derive(Clone, Copy, Default)]
pub enum PlayingAs {
    #[default]
    Own,
    Number {
        id: NumberId,
        /// The class's present code.
        code: ClassCode,
        activity: ActivityKind,
        /// Whether the teacher has set something new since the pupil last pressed Start.
        has_news: bool,
        /// Whether there is a position on the projector to vote on, apart from the activity.
        has_discussion: bool,
    },
}

/// Names a player in a form: `own`, or a class's id and a number, as in `K7M4P-5`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerTag(pub Option<NumberId>);

impl Browser {
    /// A browser that sent no cookie, so that nothing can be stored for it yet.
    pub fn new(app: Arc<App>, network: IpAddr) -> Self {
        Self::with(app, network, rand::random(), SessionData::default(), Some(OwnRow::default()))
    }

    /// The browser whose cookie holds `id`.
    ///
    /// Most browsers have a player under their own key, and no stored session. So that player is
    /// read first, and `load_session` is awaited only for the others. Most pages then need one
    /// query instead of two, which `docs/performance.md` measures.
    pub async fn returning<E: From<Error>>(
        app: Arc<App>,
        network: IpAddr,
        id: u128,
        load_session: impl Future<Output = Result<SessionData, E>>,
    ) -> Result<Self, E> {
        let key = Key::of(id);
        let row = app.store.rows(Kind::Player, vec![key]).await.map_err(Error::from)?.pop();
        let player = row.as_ref().and_then(|row| decode_whole::<OwnPlayer>(&row.data));
        let needs_no_session = player.as_ref().is_some_and(|player| player.needs_no_session(key));
        let data = if needs_no_session { SessionData::default() } else { load_session.await? };
        Ok(Self::with(app, network, id, data, Some(OwnRow { row, player })))
    }

    fn with(
        app: Arc<App>,
        network: IpAddr,
        id: u128,
        data: SessionData,
        own_row: Option<OwnRow>,
    ) -> Self {
        let session = SessionState {
            id,
            data,
            is_renewed: false,
            has_ended: false,
            visitor: Visitor::default(),
        };
        let (session, own_row) = (Mutex::new(session), Mutex::new(own_row));
        Self {
            shared: Arc::new(Shared { app, network, session, own_row }),
            drawn_for: None,
            is_automatic: false,
        }
    }

    /// For a transaction that acts for no browser, such as a command that the host runs.
    pub(super) fn none(app: Arc<App>) -> Self {
        Self::with(app, Ipv4Addr::LOCALHOST.into(), rand::random(), SessionData::default(), None)
    }

    /// The same browser, sending a form that was drawn for this player. A script need not name one.
    pub fn with_form_for(self, drawn_for: Option<PlayerTag>) -> Self {
        Self { drawn_for, ..self }
    }

    pub(super) fn app(&self) -> &Arc<App> {
        &self.shared.app
    }

    pub(super) fn network(&self) -> IpAddr {
        self.shared.network
    }

    pub(super) fn drawn_for(&self) -> Option<PlayerTag> {
        self.drawn_for
    }

    pub(super) fn take_own_row(&self) -> Option<OwnRow> {
        self.shared.own_row.lock().take()
    }

    pub fn visitor(&self) -> Visitor {
        self.session().visitor
    }

    /// Names this browser in a form, without giving its cookie away. Signing in or leaving changes
    /// it.
    pub fn tag(&self) -> String {
        format!("{:x}", Key::of(self.session().id).child("tag").to_id() as u64)
    }

    /// A number that only this browser's cookie gives, for hiding this class's key. It changes with
    /// [`Self::tag`]. Each class has its own, since whoever knows a key can work its mask out.
    pub fn mask(&self, class: ClassId) -> u128 {
        Key::of(class).child("mask").child(self.session().id.to_le_bytes()).to_id()
    }

    pub fn session(&self) -> MutexGuard<'_, SessionState> {
        self.shared.session.lock()
    }
}

impl PlayingAs {
    pub fn number(self) -> Option<NumberId> {
        match self {
            Self::Own => None,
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
        let class = ClassId(ClassCode::read(class)?);
        Some(Self(Some(NumberId { class, number: number.parse().ok()? })))
    }
}

impl fmt::Display for PlayerTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(NumberId { class, number }) => write!(f, "{}-{number}", class.0),
            None => f.write_str("own"),
        }
    }
}
