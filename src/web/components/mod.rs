//! Pieces that several pages share, so that play, lessons, puzzles and review look and sound alike.

pub mod activity_form;
pub mod binary_table;
pub mod board;
pub mod chart;
pub mod class_banner;
pub mod explanation;
pub mod form;
pub mod game_screen;
pub mod hint;
pub mod materials;
pub mod picture;
pub mod plan_steps;
pub mod presets;
pub mod qr_link;
pub mod snippet;
pub mod status;
pub mod sum_picture;
