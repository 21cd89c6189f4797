//! The records in the store. A field may be added with a default, but none may change.

mod activity;
mod class;
mod class_parts;
mod code;
mod encoding;
mod lesson_plan;
mod number;
mod own_player;
mod session;
mod work;

pub(crate) use self::lesson_plan::LessonPlan;
pub use self::{
    activity::{Activity, ActivityKind},
    class::{Class, MOST_PUPILS, Pair, Wait},
    class_parts::{Assignment, EarlierAssignments, LaterCode, MOST_ASSIGNMENTS, MOST_RESUMABLE},
    code::{Code, CodeOwner},
    encoding::{Record, decode, encode},
    number::{Hold, HoldKind, LAPSE_HOURS, Number, NumberId, Rival, Usage},
    own_player::{BrowserId, OwnPlayer, SignedIn},
    session::SessionData,
    work::{Results, Vote, Work},
};
