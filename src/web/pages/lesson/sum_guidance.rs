//! What a learner is told and shown in an exercise with pins or a queen.

use super::view::{ExerciseView, Question, Situation};
use crate::{
    coach::exercise::{Aid, Task},
    game::{
        AnyBoard, AnyMove,
        sum::{Part, Sum},
    },
    i18n::Messages,
    solver::sums,
    web::components::{
        binary_table::BinaryTable, board::queen::Marks, status::Status, sum_picture::SumPicture,
    },
};

/// Adds what the learner is asked, or why their last answer was wrong.
pub fn add(
    t: &'static Messages,
    shown: &mut ExerciseView,
    situation: &Situation,
    sum: &Sum,
    aid: Aid,
) {
    shown.how = [shown.screen.board.how(), t.lesson_terms(t.games_rule())].join(" ");
    let has_lost = situation.tried.and_then(|mv| explain(t, shown, sum, mv, aid)).is_some();
    let sentences = &mut shown.screen.status.sentences;
    sentences.extend(situation.chose_wrongly.then(|| t.why_not_that_starter_in_sum(sum, aid)));
    if let (Aid::SafeUpTo(_), Some(AnyMove::Queen { to })) = (aid, situation.last_move)
        && !has_lost
        && !shown.is_won
    {
        sentences.insert(0, t.queen_found_safe(t.square(to)));
    }
    if situation.exercise.task == Task::FindValue {
        ask_value(t, shown, sum, situation.value);
    } else if !shown.is_won && !matches!(aid, Aid::SafeUpTo(_)) {
        // A learner who has erred gets the table too, unless there are only two values to compare.
        let has_erred = has_lost || situation.chose_wrongly;
        let has_table = aid == Aid::Table || has_erred && sum.parts().len() > 2;
        shown.table = has_table.then(|| BinaryTable::of_sum(t, sum).to_string());
        shown.facts = values_to_look_up(t, sum, &situation.exercise.start());
    }
    let sentences = &mut shown.screen.status.sentences;
    sentences.extend(situation.prompt.filter(|_| !shown.is_won).map(String::from));
    if let Some(queen) = shown.screen.board.queen() {
        queen.marks = match aid {
            Aid::SafeUpTo(most) => most.map_or(Marks::None, Marks::SafeUpTo),
            _ if shown.question == Some(Question::Value) => Marks::OtherValues,
            Aid::Values | Aid::Table => Marks::Values,
        };
        sentences.extend(queen.safe_in_words().filter(|_| !shown.is_won));
    }
}

/// `given` is the learner's last answer.
fn ask_value(t: &Messages, shown: &mut ExerciseView, sum: &Sum, given: Option<u64>) {
    let (status, value) = (&mut shown.screen.status, sums::value(sum));
    if shown.is_won {
        let reachable = t.values_within_reach(&sums::reachable_values(sum));
        *status = Status::new(vec![t.value_right(reachable, value)], t.puzzle_right());
        return;
    }
    status
        .sentences
        .extend(given.filter(|&it| it != value).map(|it| t.why_not_that_value(sum, it)));
    status.headline = t.value_question().into();
    // The queen's board shows these too, but nothing else does.
    let left = |it: sums::ValuedMove| t.value_after(t.part_move_offered(it.mv), t.xor_of(&it.left));
    shown.facts = sum.parts().into_iter().flat_map(sums::valued_moves).map(left).collect();
}

/// Shows how a losing move would go. `None` unless it is a legal move that loses.
fn explain(t: &Messages, shown: &mut ExerciseView, sum: &Sum, mv: AnyMove, aid: Aid) -> Option<()> {
    let after = sum.after(mv).ok()?;
    let (reply, status) = (sums::simplest_win(&after)?, &mut shown.screen.status);
    let reason = t.why_it_loses_in_sum(mv, &after, reply, aid);
    status.sentences = vec![reason, t.lesson_go_back().into(), t.sum_position(sum)];
    (status.headline, status.latest) = (t.lesson_try_again().into(), None);
    let pictures =
        [(after.clone(), t.picture_yours()), (after.after(reply).ok()?, t.picture_theirs())];
    shown.wrong =
        pictures.map(|(sum, caption)| SumPicture::new(t, &sum, caption.into()).to_string()).into();
    Some(())
}

fn values_to_look_up(t: &Messages, sum: &Sum, start: &AnyBoard) -> Vec<String> {
    let queen =
        sum.queen.map(Part::Queen).map(|it| t.part_value(t.part_name(it), sums::value_of(it)));
    let runs = if let AnyBoard::Sum(start) = start { start.runs() } else { Vec::new() };
    let run = |count| t.run_value(count, sums::value_of(Part::Pins { first: 1, count }));
    let runs = (1..=runs.into_iter().max().unwrap_or(0)).map(run);
    queen
        .into_iter()
        .chain(runs)
        .chain((!sum.rows.is_empty()).then(|| t.row_value().into()))
        .collect()
}
