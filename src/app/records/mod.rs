//! The records in the store. A field may be added with a default, but none may change.

mod activity;
mod answer;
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
    answer::{Answer, Source},
    class::{Class, MOST_PUPILS, Pair, Wait},
    class_parts::{Assignment, EarlierAssignments, LaterCode, MOST_ASSIGNMENTS, MOST_DETAILED},
    code::{Code, CodeOwner},
    encoding::{Record, decode, encode},
    number::{Hold, HoldKind, LAPSE_HOURS, LatestAction, Number, NumberId, Rival, Usage, Vote},
    own_player::{BrowserId, OwnPlayer, SignedIn},
    session::SessionData,
    work::{Event, LATEST_KEPT, Sitting, Totals, Understanding, Work},
};
