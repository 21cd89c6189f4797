//! A code for `/continue`. Its row's key is the code's hash, so the code itself is never stored.

use serde::{Deserialize, Serialize};

use super::{encoding::Record, number::NumberId, own_player::BrowserId};
use crate::{
    app::fair_share::Resource,
    store::{Key, Kind},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Code {
    pub owner: CodeOwner,
    pub is_used: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CodeOwner {
    Player { key: Key, made_in: BrowserId },
    Number(NumberId),
}

impl Record for Code {
    const KIND: Kind = Kind::Code;
    const FORMAT: u64 = 2;

    fn resource(&self) -> Option<Resource> {
        Some(Resource::Codes)
    }
}
