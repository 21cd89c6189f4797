//! A browser's own player, as opposed to a number in a class.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::encoding::Record;
use crate::{
    app::fair_share::Resource,
    play::{ClassId, Player},
    store::{Key, Kind},
};

/// The hash of a session's id. It is also the key of that session's row.
pub type BrowserId = Key;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OwnPlayer {
    pub player: Player,
    /// The browsers that may use it.
    pub browsers: Vec<SignedIn>,
    /// The latest to have been signed out. Their sessions are kept, so that they can be told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub signed_out: Vec<BrowserId>,
    /// The classes that its browsers have gained since its code was made. The code does not give
    /// them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub classes_since_code: Vec<ClassId>,
    /// The classes that any of its browsers teaches, oldest first. Each class says which.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<ClassId>,
    /// The key of its latest code for `/continue`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Key>,
    /// Whether any of its browsers has had a stored session, as after joining a class or signing
    /// in. If not, the session need not be looked up.
    #[serde(rename = "has_sessions", default, skip_serializing_if = "std::ops::Not::not")]
    pub has_stored_session: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SignedIn {
    pub id: BrowserId,
    /// In Unix time. It is brought up to date once a day.
    pub last_used: u64,
}

impl OwnPlayer {
    /// For the player under a browser's own key: whether that browser's session is sure to be the
    /// default.
    pub fn needs_no_session(&self, browser: BrowserId) -> bool {
        !self.has_stored_session && self.classes.is_empty() && self.browser(browser).is_some()
    }

    pub fn browser(&self, id: BrowserId) -> Option<&SignedIn> {
        self.browsers.iter().find(|browser| browser.id == id)
    }
}

impl Record for OwnPlayer {
    const KIND: Kind = Kind::Player;
    const FORMAT: u64 = 5;
    const OLDEST_FORMAT: u64 = 4;

    fn blank(_: &Value) -> Option<Self> {
        Some(Self::default())
    }

    fn resource(&self) -> Option<Resource> {
        Some(Resource::Players)
    }

    /// Other people depend on a player who has a seat, a class or a code.
    fn is_disposable(&self) -> bool {
        !self.has_stored_session
            && self.player.seats.is_empty()
            && self.classes.is_empty()
            && self.code.is_none()
    }
}
