//! What happens around the handlers. `routes` gives their order.

pub mod aside;
pub mod cache;
pub mod edge;
pub mod posts;
pub mod rate;
pub mod sessions;
