//! The game on the projector. Pupils vote for its moves, and the teacher makes them.
//!
//! Each vote is stored in its pupil's own row, so sixty at once do not conflict. Nothing notifies
//! the projector: `watch.rs` polls those rows.

use super::{access::find_class, roster::ClassRows, teachers};
use crate::{
    app::{
        browser::Browser,
        error::{Error, Outcome},
        identity::Identity,
        recording,
        records::{Class, Event, MOST_PUPILS, Number, Vote},
        set_work::source_of,
        transaction::Transaction,
    },
    coach::chances::Chance,
    game::AnyMove,
    play::{ClassCode, ClassGame, LocalGame, Setup},
    problem::Problem,
};

#[derive(Clone, Copy)]
pub enum Action {
    /// The teacher's move, or a pupil's vote.
    Move(AnyMove),
    Reveal,
    Undo,
    EndDiscussion,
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
    pub is_teacher: bool,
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
            let mut class = find_class(tx, &identity, code).await?;
            let is_teacher = identity.teaches(&class);
            if is_teacher {
                teachers::note_use(tx, &mut class);
            }
            let game = class.projected(tx.now).cloned().and_then(|game| {
                if is_teacher {
                    return Some((game, Viewer::Teacher));
                }
                let number = identity.pupil.filter(|number| number.id.class == class.id)?;
                let vote = number.vote_at(game.turn);
                Some((game, Viewer::Pupil { vote }))
            });
            Ok(GameView { class, is_teacher, game })
        })
        .await
}

pub fn votes(rows: &ClassRows, class: &Class) -> Votes {
    let turn = class.projected(rows.now).map_or(0, |game| game.turn);
    let mut votes = Votes { counts: Vec::new(), voters: 0 };
    for number in rows.numbers() {
        let vote = number.vote_at(turn);
        votes.voters += usize::from(vote.is_some() || number.is_present(rows.now));
        match votes.counts.iter_mut().find(|(mv, _)| Some(*mv) == vote) {
            Some((_, count)) => *count += 1,
            None => votes.counts.extend(vote.map(|mv| (mv, 1))),
        }
    }
    votes.counts.sort_by_key(|&(mv, count)| (std::cmp::Reverse(count), mv));
    votes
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
            let is_ending = matches!(action, Action::EndDiscussion);
            let game =
                class.projected(tx.now).cloned().filter(|game| game.turn == turn || is_ending);
            let notice = if identity.teaches(&class) {
                teach(tx, &mut class, game, action)?
            } else if let Action::Move(mv) = action {
                let number = identity.pupil.filter(|number| number.id.class == class.id);
                vote(tx, &class, game, number.ok_or(Problem::NotAPupil)?, mv).await?
            } else {
                return Err(Error::NotTheTeacher);
            };
            Ok(Outcome { turn: class.projected(tx.now).map_or(0, |game| game.turn), notice })
        })
        .await
}

/// `game` is `None` if the form is out of date.
fn teach(
    tx: &mut Transaction,
    class: &mut Class,
    game: Option<ClassGame>,
    action: Action,
) -> Result<Option<Problem>, Error> {
    let Some(mut game) = game else {
        let is_repeat = class.projected(tx.now).is_none_or(|shown| is_latest(&shown.local, action));
        return Ok(Some(Problem::out_of_date(is_repeat)));
    };
    match action {
        Action::Move(mv) => game.play(mv).map(|()| class.show_game(game))?,
        Action::Undo => game.undo().map(|()| class.show_game(game))?,
        Action::NextGame { swap } => {
            let setup = game.local.setup().clone().for_next_game();
            let first = if swap { setup.first.other() } else { setup.first };

            class.show_game(ClassGame {
                discussed_at: game.discussed_at,
                ..ClassGame::new(Setup { first, ..setup })
            });
        }
        Action::Reveal => {
            class.version += u64::from(!game.is_revealed);
            class.set_game(ClassGame { is_revealed: true, ..game });
        }
        Action::EndDiscussion => class.version += u64::from(class.discussion.take().is_some()),
    }
    tx.put(class.key(), class);
    Ok(None)
}

/// Whether `action` could be the one that has just made the game what it is, so that this is a
/// double click.
fn is_latest(local: &LocalGame, action: Action) -> bool {
    match action {
        Action::Move(mv) => local.game().moves().iter().rev().take(2).any(|&it| it == mv),
        Action::Undo => local.was_undone(),
        Action::NextGame { .. } => !local.has_begun(),
        Action::EndDiscussion => true,
        Action::Reveal => false,
    }
}

/// A vote that is changed counts only as it ends up.
async fn vote(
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
    recording::enter(tx, &mut number).await?;
    if !game.is_discussion() {
        let (source, chance) = (source_of(&game.local), |mv| Chance::of_move(board, mv));
        let old = number
            .vote_at(game.turn)
            .and_then(chance)
            .map(|it| Event::Withdrew(source.clone(), it));
        let events = old.into_iter().chain(chance(mv).map(|it| Event::Answered(source, it)));
        recording::record(
            tx,
            &mut number,
            Some(recording::Action::new(class.assignment.id, events)),
        )
        .await?;
        number.round = class.round;
    }
    number.votes[usize::from(game.is_discussion())] = Some(Vote { turn: game.turn, mv });
    number.note_use(tx.browser, tx.now);
    tx.put(number.id.key(), &number);
    Ok(None)
}
