//! Takes one sitting's games from a pupil's player, and gives them to another's.

use super::{
    local_game::LocalGame,
    player::{MOST_PUT_ASIDE, Player},
};

/// When one pupil's work moves to another's number, there is room for all the games of both.
const MOST_PUT_ASIDE_OF_TWO: usize = 2 * MOST_PUT_ASIDE + 1;

/// One sitting's games, on their way to another player.
pub struct MovedGames {
    /// Those on the board or put aside, latest first.
    games: Vec<LocalGame>,
    /// The finished game that its review shows.
    previous: Option<LocalGame>,
}

impl Player {
    /// Takes out the games of this `sitting`, with those that it `left` and others played on. The
    /// games that it `found` come back as they were. The latest that remains goes on the board.
    pub fn take_games(
        &mut self,
        sitting: u64,
        left: Vec<LocalGame>,
        mut found: Vec<LocalGame>,
    ) -> MovedGames {
        let is_its = |local: &mut LocalGame| local.sitting == Some(sitting);
        let mut games = Vec::from_iter(self.put_aside.extract_if(.., is_its));
        if is_its(&mut self.current) {
            let back = if self.put_aside.is_empty() {
                Self::default().current
            } else {
                self.put_aside.remove(0)
            };
            self.turn = self.turn.wrapping_add(1);
            games.insert(0, std::mem::replace(&mut self.current, back));
        }
        let previous = self.previous.take_if(is_its);
        games.extend(left);
        // Yet another sitting may have played on in one since.
        let remaining = [&self.current].into_iter().chain(&self.put_aside).chain(&self.previous);
        let seeds = Vec::from_iter(remaining.map(LocalGame::seed));
        found.retain(|local| !seeds.contains(&local.seed()));
        self.add_games(MovedGames { games: found, previous: None }, false);
        MovedGames { games, previous }
    }

    /// Adds games that were taken from another player. If they `are_later` than this player's own,
    /// or no pupil has touched the board, the first goes on it. Otherwise the board and its review
    /// stay.
    pub fn add_games(&mut self, MovedGames { mut games, previous }: MovedGames, are_later: bool) {
        let takes_board = are_later || self.current.sitting.is_none() && !self.current.has_begun();
        if takes_board && !games.is_empty() {
            let old = self.current.clone();
            self.set_board(games.remove(0));
            self.has_moved_on = false;
            games.extend([old].into_iter().chain(self.put_aside.drain(..)));
        }
        if takes_board || self.finished().is_none() {
            let finished = games.iter().find(|local| !takes_board && local.is_finished()).cloned();
            self.previous = previous.or(finished).or(self.previous.take());
        }
        let under_way = games.into_iter().filter(LocalGame::is_under_way);
        self.put_aside.extend(under_way.map(|local| LocalGame { undone: false, ..local }));
        self.put_aside.truncate(MOST_PUT_ASIDE_OF_TWO);
    }
}
