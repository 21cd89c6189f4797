//! Which assignment a pupil's own game, lesson or run counts in, and what a press there amounts to.

use super::{
    recording::{Action, answer_in},
    records::{ActivityKind, Class, Event, Number, RecentGame, Rival, Source},
};
use crate::{
    coach::{
        challenge::{Run, RunId},
        chances::Chance,
        curriculum::Lesson,
        progress::Progress,
    },
    game::{AnyGame, AnyMove, Move},
    play::{LocalGame, Player, Scoring},
    timestamp::Timestamp,
};

pub fn source_of(local: &LocalGame) -> Source {
    Source::game(local.seed(), 0)
}

/// `None` unless the teacher set this game. Practice, and a game that has ended once, are played
/// with the answers at hand, so their `events` are left out.
pub fn in_game(local: &LocalGame, events: impl IntoIterator<Item = Event>) -> Option<Action> {
    let events = events.into_iter().filter(|_| local.scoring() == Scoring::Open);
    Some(Action { is_against_computer: true, ..Action::new(local.assignment?, events) })
}

/// The pupil has played `mv` in a game that was as `before`.
pub fn after_move(
    number: &mut Number,
    before: &LocalGame,
    mv: AnyMove,
    now: Timestamp,
) -> Option<Action> {
    let (game, side) = (number.player.current.game().clone(), before.setup().own_side());
    if game.is_over()
        && before.scoring() == Scoring::Open
        && before.setup().opponent.level().is_some()
    {
        let rival = before.assignment.map_or(Rival::Own, |_| Rival::Computer);
        number.add_game(RecentGame::new(&game, side, rival, number.sitting, now));
    }
    let ending = game.winner().map(|winner| Event::GameEnded { is_won: winner == side });
    in_game(before, answer_in(before.game(), source_of(before), mv).into_iter().chain(ending))
}

/// After a game that was set, "Play again" gives whatever game the class is playing now.
pub fn after_again(number: &mut Number, class: &Class, before: &Player) -> Option<Action> {
    let is_same = before.current.assignment? == class.assignment.id;
    if !is_same && class.activity().kind == ActivityKind::Game {
        number.player.current = LocalGame::new(class.activity().deal(), rand::random());
        number.round = class.round;
    } else if !is_same {
        return None;
    }
    number.player.current.assignment = Some(class.assignment.id);
    in_game(&number.player.current, None)
}

/// A lesson that the pupil is in the middle of still counts when the class has moved on.
pub fn in_lesson(
    number: &mut Number,
    class: &Class,
    lesson: &Lesson,
    events: impl IntoIterator<Item = Event>,
) -> Option<Action> {
    if class.activity().lessons().iter().any(|set| set.name == lesson.name) {
        (number.lesson, number.round) =
            (Some((lesson.name.into(), class.assignment.id)), class.round);
    }
    let &(_, assignment) = number.lesson.as_ref().filter(|(name, _)| name == lesson.name)?;
    Some(Action::new(assignment, events))
}

/// The pupil has chosen who starts, or played `mv`, in a run that was as `before`.
pub fn after_run(
    number: &mut Number,
    before: &Run,
    mv: Option<Move>,
    now: Timestamp,
) -> Option<Action> {
    let after = number.player.challenges(before.limit()).run(before.seed);
    let (game, source) = (AnyGame::from(&before.game), Source::game(before.seed, before.number));
    if let Some(side) = after.side.filter(|_| after.game.is_over() && !game.is_over()) {
        let ended = AnyGame::from(&after.game);
        number.add_game(RecentGame::new(&ended, side, Rival::Challenge, number.sitting, now));
    }
    let (_, assignment) =
        number.run.filter(|&(id, _)| id == RunId { seed: before.seed, limit: before.limit() })?;
    let chosen = after.side.filter(|_| before.side.is_none());
    let starter =
        chosen.map(|side| Event::Answered(source.clone(), Chance::of_starter(game.start(), side)));
    let answers = starter.into_iter().chain(mv.and_then(|mv| answer_in(&game, source, mv.into())));
    let win = (after.cleared() > before.cleared())
        .then_some(Event::BoardWon { seed: after.seed, board: after.number });
    Some(Action::new(assignment, answers.chain(win)))
}

/// Going round from place `from`: the first lesson that the pupil has never done, or else the first
/// that they have not `won` in this assignment.
pub fn next_lesson(
    number: &Number,
    won: &Progress,
    lessons: &'static [Lesson],
    from: usize,
) -> Option<&'static Lesson> {
    number.player.progress.next_unwon(lessons, from).or_else(|| won.next_unwon(lessons, from))
}
