//! What a learner is told and shown in an exercise with sticks.

use super::{
    pictures::{WrongMove, worked_example},
    view::{ExerciseView, Situation},
};
use crate::{
    coach::{
        analysis::{Analysis, Phase},
        curriculum::Topic,
        exercise::ExplanationStyle,
    },
    i18n::Messages,
    web::components::{binary_table::BinaryTable, board::Board},
};

/// Adds what the learner is asked, or why their last answer was wrong.
pub fn add(
    t: &'static Messages,
    shown: &mut ExerciseView,
    situation: &Situation,
    analysis: &Analysis,
    style: ExplanationStyle,
) {
    let (status, mut prompt) = (&mut shown.screen.status, situation.prompt);
    let wrong = situation.tried.and_then(|mv| WrongMove::new(t, analysis, mv.in_row()?, style));
    // These lessons change the rule from one board to the next.
    if prompt.is_some() && style >= ExplanationStyle::Row {
        status.sentences.insert(0, t.rules(analysis.rules) + ".");
    }
    if shown.question.is_some() {
        status.sentences.extend(situation.chose_wrongly.then(|| t.why_not_that_starter(analysis)));
    } else if let Some(WrongMove { pictures, reason }) = wrong {
        let rows = t.position(&analysis.position, analysis.rules);
        status.sentences = vec![reason, t.lesson_go_back().into(), rows];
        (status.headline, status.latest) = (t.lesson_try_again().into(), None);
        prompt.get_or_insert(t.reminder(style, analysis.rules));
        shown.wrong = pictures.iter().map(ToString::to_string).collect();
    } else if style == ExplanationStyle::Balance && analysis.phase == Phase::Xor && !shown.is_won {
        status.sentences.push(t.lesson_unpaired(t.odd_columns(analysis.nim_sum)));
    }
    if style == ExplanationStyle::Safe && !shown.is_won {
        status.sentences.extend(t.traps(&Vec::from_iter(analysis.safe()), analysis.rules));
    }
    status.sentences.extend(prompt.map(String::from));

    add_marks(&mut shown.screen.board, situation, analysis, style);
    shown.how = t.lesson_terms(&shown.screen.rules);
    if matches!(situation.lesson.topic, Topic::Balance | Topic::Cover) {
        shown.worked = worked_example(t);
    }
    if style == ExplanationStyle::Binary && !shown.is_won {
        let mut table = BinaryTable::of_rows(t, analysis);
        table.shows_xor = false;
        shown.table = Some(table.to_string());
    }
}

/// Marks the board with as much theory as the lesson has reached.
fn add_marks(
    board: &mut Board,
    situation: &Situation,
    analysis: &Analysis,
    style: ExplanationStyle,
) {
    match style {
        ExplanationStyle::Sticks | ExplanationStyle::Row => {}
        ExplanationStyle::Safe => board.mark_safe_numbers(),
        ExplanationStyle::Groups if !situation.chose_wrongly => board.show_groups(0),
        ExplanationStyle::Groups | ExplanationStyle::Balance | ExplanationStyle::Binary => {
            board.show_groups(analysis.nim_sum);
        }
    }
}
