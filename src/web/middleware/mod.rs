//! The middleware. `routes.rs` shows the order in which a request passes through it.

pub mod cache;
pub mod error_page;
pub mod limits;
pub mod locale;
pub mod metrics;
pub mod normalise;
pub mod security;
pub mod session;
