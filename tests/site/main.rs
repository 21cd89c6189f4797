//! The real binary, tested from outside through its own links and forms.
// Helpers fail by panicking, as the tests that call them do.
#![allow(clippy::unwrap_used)]

mod advice;
mod analysis;
mod backup;
mod browsers;
mod challenge;
mod classes;
mod coach;
mod command;
mod connections;
mod cookies;
mod devices;
mod embed;
mod fair_share;
mod faults;
mod floods;
mod game;
mod hostile;
mod hosts;
mod languages;
mod lapsed_numbers;
mod limits;
mod links;
mod lost_results;
mod matches;
mod next_game;
mod notices;
mod numbers;
mod ownership;
mod page_layout;
mod postgres;
mod proxies;
mod results;
mod school;
mod signing_out;
mod store;
mod support;
mod takes;
mod teacher_keys;
mod teaching;
mod theory;
mod translations;
mod upgrade;
mod ways_back;
mod wording;
