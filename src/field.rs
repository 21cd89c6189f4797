//! Every field that a link or a form may carry.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

/// Two may share a name, where different pages give it different labels.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Field {
    Rows,
    Rule,
    Limit,
    Opponent,
    First,
    Hints,
    /// Which state of a board a form was drawn for.
    Turn,
    Move,
    Row,
    Take,
    Swap,
    #[strum(serialize = "dealt")]
    IsRandom,
    Hint,
    /// The [`Problem`](crate::problem::Problem) that a page is to show.
    Problem,
    Sticks,
    Seed,
    Grade,
    Count,
    Answer,
    Step,
    Moves,
    Tried,
    Over,
    Forgotten,
    /// What a form starts from: a total, a move of a review, a wrong number or a count of keys.
    From,
    Game,
    Takes,
    #[strum(serialize = "count")]
    Direction,
    #[strum(serialize = "do")]
    Action,
    /// Which state of itself a waiting page shows.
    Version,
    Since,
    Hop,
    /// The side whose player a review calls "you".
    #[strum(serialize = "seat")]
    ViewerSide,
    Resigned,
    Start,
    Again,
    Preset,
    Share,
    Code,
    Activity,
    Round,
    Lesson,
    Name,
    /// A lesson plan, of which `Step` is a step.
    Plan,
    /// The id of one of a class's earlier assignments.
    Earlier,
    /// The id of one sitting of a number.
    Sitting,
    /// Says that the visitor has been asked, before results are erased or moved.
    Confirmed,
    /// What separates a CSV's columns.
    Separator,
    /// Stops a page from updating by itself.
    Paused,
    /// Marks the long polls of a pupil who is waiting for a partner.
    Queued,
    Goal,
    Pins,
    Queen,
    /// In the short form: the pins to knock down.
    Pin,
    /// In the short form: the number to count to, from the total in `From`.
    Total,
    /// In the short form: the queen's new square.
    To,
    Done,
    Assigned,
    Forms,
    Url,
    Format,
    MaxWidth,
    MaxHeight,
    /// The time at which a browser posted a form without its cookie.
    #[strum(serialize = "cookie")]
    NoCookie,
    /// The player that a form was drawn for.
    Player,
    /// The page that a form leads back to.
    Back,
    /// The match that `/continue` was opened from, or that a pupil is leaving.
    Match,
    /// The fold that a page is to open.
    Open,
    #[strum(serialize = "by")]
    SeatOf,
    Prefilled,
    Run,
    Today,
    Left,
    /// Random, and the same in both halves of a double click.
    Nonce,
    /// Names the browser that a form was drawn for, or a teacher to remove.
    Browser,
    /// A number in a class's register.
    #[strum(serialize = "seat")]
    Number,
    #[strum(serialize = "rows")]
    MostRows,
    #[strum(serialize = "seed")]
    SheetNumber,
}

impl Field {
    pub const SETUP: [Self; 10] = [
        Self::Rows,
        Self::Pins,
        Self::Queen,
        Self::Rule,
        Self::Limit,
        Self::Takes,
        Self::Direction,
        Self::Opponent,
        Self::First,
        Self::Hints,
    ];

    /// Who plays a game, and with what help. They do not change who can win a position.
    pub const PLAYERS: [Self; 3] = [Self::Opponent, Self::First, Self::Hints];

    /// Whether it says which game is meant. A page that does not read such a field refuses it.
    /// There is no catch-all arm, so that each new field has to be placed.
    pub fn names_the_game(self) -> bool {
        use Field::*;
        match self {
            Rows | Rule | Limit | Takes | Direction | Pins | Queen | Goal | Opponent | First
            | Hints | Moves | Seed | Grade | Sticks | MostRows | SheetNumber => true,
            Turn | Move | Row | Take | Swap | IsRandom | Hint | Problem | Count | Answer | Step
            | Tried | Over | Forgotten | From | Game | Action | Version | Since | Hop
            | ViewerSide | Resigned | Start | Again | Preset | Share | Code | Activity | Round
            | Lesson | Name | Plan | Earlier | Sitting | Confirmed | Separator | Paused
            | Queued | Pin | Total | To | Done | Assigned | Forms | Url | Format | MaxWidth
            | MaxHeight | NoCookie | Player | Back | Match | Open | SeatOf | Prefilled | Run
            | Today | Left | Nonce | Browser | Number => false,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
