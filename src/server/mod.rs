//! Serving HTTP, with no knowledge of Nim or of any page.
//!
//! A connection is taken by `accept`, and each request passes the `gate` on its way to the site's
//! router. Whatever is refused here reaches the site as a [`Refusal`], to be put into words.

mod accept;
mod activity;
mod address;
mod arrivals;
mod cache;
mod framing;
mod gate;
mod holds;
pub mod lane;
mod listener;
mod metrics;
pub mod posts;
mod public_url;
mod rate;
mod refusal;
pub mod sessions;
#[cfg(unix)]
mod socket;

pub use self::{
    address::Language,
    cache::Cache,
    framing::{FrameAncestors, FramedByAnyone},
    gate::{Gate, LONGEST_ADDRESS, Settings},
    holds::Held,
    listener::{Listener, Place},
    public_url::{Base, PublicUrl},
    rate::DEFAULT_POSTS_A_MINUTE,
    refusal::Refusal,
};
