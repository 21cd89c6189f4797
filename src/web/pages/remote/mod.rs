//! A match with a friend elsewhere: its page, the posts that change it, and waiting for them.

pub mod actions;
pub mod page;
pub mod seats;
pub mod waiting;
