//! How one move on a board is offered and marked, whether it is a stick, a pin or a square.

use crate::web::urls::Link;

#[derive(Default)]
pub struct MoveState {
    pub control: Control,
    pub is_winning: bool,
    /// Whether it is the move that is being looked at.
    pub is_picked: bool,
    /// How many pupils have voted for it.
    pub votes: usize,
}

#[derive(Default)]
pub enum Control {
    #[default]
    None,
    Button,
    /// A move in a game, where forms are not allowed.
    PlayLink(Link),
    /// A move in an analysis, which says whether it wins.
    AnalysisLink(Link),
}

impl MoveState {
    pub fn class(&self) -> &'static str {
        match (self.is_winning, self.is_picked) {
            (false, false) => "",
            (true, false) => " wins",
            (false, true) => " picked",
            (true, true) => " wins picked",
        }
    }

    pub fn is_marked(&self) -> bool {
        self.is_winning || self.is_picked || self.votes > 0
    }
}
