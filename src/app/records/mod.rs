//! The records in the store. A field may be added with a default, but none may change.

mod activity;
mod answer;
mod boards_won;
mod class;
mod class_parts;
mod code;
mod encoding;
mod lesson_plan;
mod number;
mod own_player;
mod play_log;
mod session;
mod sittings;
mod work;

pub(crate) use self::lesson_plan::LessonPlan;
pub use self::{
    activity::{Activity, ActivityKind},
    answer::{Answer, Source},
    boards_won::BoardsWon,
    class::{Class, MOST_PUPILS, Pair, Teacher, Wait},
    class_parts::{Assignment, EarlierAssignments, LaterCode, MOST_ASSIGNMENTS, MOST_DETAILED},
    code::{Code, CodeOwner},
    encoding::{Record, decode, decode_whole, encode, salvage},
    number::{
        Hold, HoldKind, LAPSE_MINUTES, LatestAction, Number, NumberId, RecentGame, Rival, Vote,
    },
    own_player::{BrowserId, OwnPlayer, SignedIn},
    play_log::LogEntry,
    session::SessionData,
    sittings::{SETTLED, SittingResults, Sittings, new_sitting, sitting_began_at},
    work::{Event, LATEST_KEPT, Sitting, Totals, Understanding, Work},
};
