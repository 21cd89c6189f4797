//! A module for each page: its parameters, its handlers and its template's data.

pub mod analyse;
pub mod board;
pub mod challenge;
pub mod class;
pub mod devices;
pub mod embed;
pub mod grundy;
pub mod health;
pub mod learn;
pub mod lesson;
pub mod lost;
pub mod manifest;
pub mod oembed;
pub mod privacy;
pub mod puzzle;
pub mod remote_match;
pub mod review;
pub mod robots;
pub mod rules;
pub mod setup;
pub mod sheet;
pub mod sign_in;
pub mod start;
pub mod table;
pub mod teach;
pub mod theory;
