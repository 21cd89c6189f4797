//! The game on the projector. Pupils vote for its moves, and the teacher makes them.
//!
//! Each vote is stored in its pupil's own row, so sixty at once do not conflict. Nothing notifies the projector:
//! `watch.rs` polls those rows.

use super::{access::find_class, roster::ClassRows};
use crate::{
    app::{
        browser::Browser,
        error::{Error, Outcome},
        identity::Identity,
        records::{ActivityKind, Class, MOST_PUPILS, Number, Vote},
        transaction::Transaction,
    },
    coach::chances::Chance,
    game::AnyMove,
    play::{ClassCode, ClassGame, Setup},
    problem::Problem,
};

#[derive(Clone, Copy)]
pub enum Action {
    /// The teacher's move, or a pupil's vote.
    Move(AnyMove),
    Reveal,
    Undo,
    /// `swap` gives the first move to the other side.
    NextGame {
        swap: bool,
    },
}

pub enum Viewer {
    Teacher,
    Pupil { vote: Option<AnyMove> },
}

/// The class's game, as one browser sees it.
pub struct GameView {
    pub class: Class,
    /// `None` if the class is doing something else, or if the browser has no number in use there.
    pub game: Option<(ClassGame, Viewer)>,
}

/// The votes for one turn.
pub struct Votes {
    /// Each move with how many chose it, most first.
    pub counts: Vec<(AnyMove, usize)>,
    /// How many numbers are in use, or have voted.
    pub voters: usize,
}

impl Votes {
    pub fn total(&self) -> usize {
        self.counts.iter().map(|&(_, count)| count).sum()
    }

    /// Changes with the board, with how many have voted and with how many could.
    pub fn fingerprint(&self, class: &Class) -> u64 {
        let base = u64::from(MOST_PUPILS) + 1;
        (class.version * base + self.voters as u64) * base + self.total() as u64
    }
}

pub async fn find(browser: &Browser, code: ClassCode) -> Result<GameView, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate(tx).await?;
            let class = find_class(tx, &identity, code).await?;
            let game = game_of(&class).and_then(|game| {
                if identity.teaches(&class) {
                    return Some((game, Viewer::Teacher));
                }
                let number = identity.pupil.filter(|number| number.id.class == class.id)?;
                let vote =
                    number.work_in(class.assignment.id).and_then(|work| work.vote_at(game.turn));
                Some((game, Viewer::Pupil { vote }))
            });
            Ok(GameView { class, game })
        })
        .await
}

pub fn votes(rows: &ClassRows, class: &Class) -> Result<Votes, Error> {
    let turn = class.game.as_ref().map_or(0, |game| game.turn);
    let mut votes = Votes { counts: Vec::new(), voters: 0 };
    for number in rows.numbers()? {
        let vote = number.work_in(class.assignment.id).and_then(|work| work.vote_at(turn));
        votes.voters += usize::from(vote.is_some() || number.is_present(rows.now));
        match votes.counts.iter_mut().find(|(mv, _)| Some(*mv) == vote) {
            Some((_, count)) => *count += 1,
            None => votes.counts.extend(vote.map(|mv| (mv, 1))),
        }
    }
    votes.counts.sort_by_key(|&(mv, count)| (std::cmp::Reverse(count), mv));
    Ok(votes)
}

/// Acts on the game, if it is still at the `turn` that the form was drawn for.
pub async fn act(
    browser: &Browser,
    code: ClassCode,
    turn: u64,
    action: Action,
) -> Result<Outcome, Error> {
    browser
        .transact(async move |tx| {
            let identity = Identity::authenticate(tx).await?;
            let mut class = find_class(tx, &identity, code).await?;
            let game = game_of(&class).filter(|game| game.turn == turn);
            let notice = if identity.teaches(&class) {
                teach(tx, &mut class, game, action)?
            } else if let Action::Move(mv) = action {
                let number = identity.pupil.filter(|number| number.id.class == class.id);
                vote(tx, &class, game, number.ok_or(Problem::NotAPupil)?, mv)?
            } else {
                return Err(Error::NotTheTeacher);
            };
            Ok(Outcome { turn: class.game.map_or(0, |game| game.turn), notice })
        })
        .await
}

fn game_of(class: &Class) -> Option<ClassGame> {
    class.game.clone().filter(|_| class.activity().kind == ActivityKind::Together)
}

/// `game` is `None` if the form is out of date.
fn teach(
    tx: &mut Transaction,
    class: &mut Class,
    game: Option<ClassGame>,
    action: Action,
) -> Result<Option<Problem>, Error> {
    let Some(mut game) = game else {
        let moves = class.game.as_ref().map_or(&[][..], |game| game.local.game().moves());
        let is_other_move =
            matches!(action, Action::Move(mv) if !moves.iter().rev().take(2).any(|&it| it == mv));
        return Ok(Some(Problem::out_of_date(!is_other_move)));
    };
    match action {
        Action::Move(mv) => game.play(mv).map(|()| class.show_game(game))?,
        Action::Undo => game.undo().map(|()| class.show_game(game))?,
        Action::NextGame { swap } => {
            let first = game.local.setup().first;
            let first = if swap { first.other() } else { first };
            class.show_game(ClassGame::new(Setup { first, ..class.activity().deal_for_class() }));
        }
        Action::Reveal => {
            class.version += u64::from(!game.is_revealed);
            class.game = Some(ClassGame { is_revealed: true, ..game });
        }
    }
    tx.put(class.key(), class);
    Ok(None)
}

fn vote(
    tx: &mut Transaction,
    class: &Class,
    game: Option<ClassGame>,
    mut number: Number,
    mv: AnyMove,
) -> Result<Option<Problem>, Error> {
    let Some(game) = game.filter(ClassGame::is_open_to_votes) else {
        return Ok(Some(Problem::VotingClosed));
    };
    let board = game.local.game().board();
    board.after(mv).map_err(Problem::IllegalMove)?;
    let work = number.work_on(class.assignment.id, tx.now);
    if let Some(chance) = Chance::of_move(board, mv).filter(|_| work.vote_at(game.turn).is_none()) {
        work.count(chance);
    }
    work.vote = Some(Vote { turn: game.turn, mv });
    number.round = class.round;
    number.note_use(tx.browser, tx.now);
    tx.put(number.id.key(), &number);
    Ok(None)
}
