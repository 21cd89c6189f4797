//! All that a session holds.

use serde::{Deserialize, Serialize};

use super::{encoding::Record, number::NumberId};
use crate::{
    play::{ClassCode, ClassId},
    store::{Key, Kind},
};

/// Which player and which numbers a browser uses. Those records say whether it still may.
/// Most browsers have the default, which is not stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionData {
    /// The key of the browser's own player, unless that is the browser's id.
    pub player: Option<Key>,
    /// The latest number that it has had in each class, oldest first. One that it has lost stays
    /// here, because a closed class admits the browsers that have been in it.
    pub numbers: Vec<NumberId>,
    /// The number that its pages play as.
    pub in_use: Option<NumberId>,
    /// A class that it has been removed from as a teacher. Its pages say so until it stores
    /// something.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost_class: Option<ClassCode>,
}

impl SessionData {
    pub fn number_in(&self, class: ClassId) -> Option<NumberId> {
        self.numbers.iter().copied().find(|id| id.class == class)
    }

    pub fn use_number(&mut self, id: NumberId) {
        if self.number_in(id.class) != Some(id) {
            self.numbers.retain(|other| other.class != id.class);
            self.numbers.push(id);
        }
        self.in_use = Some(id);
    }
}

impl Record for SessionData {
    const KIND: Kind = Kind::Session;
    const FORMAT: u64 = 4;
}
