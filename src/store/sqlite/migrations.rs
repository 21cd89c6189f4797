//! The schema, as the steps that make it. A released step never changes.

pub const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/sqlite-1.sql"),
    include_str!("../migrations/sqlite-2.sql"),
    include_str!("../migrations/sqlite-3.sql"),
    include_str!("../migrations/sqlite-4.sql"),
];
