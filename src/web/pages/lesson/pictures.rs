//! What a lesson shows beside its board: how a wrong move would go, and one move worked out.

use crate::{
    coach::{
        analysis::{Analysis, groups},
        curriculum::WORKED,
        exercise::ExplanationStyle,
        shape::Shape,
    },
    game::{AnyMove, Move, Position, Rules},
    i18n::Messages,
    web::components::picture::Picture,
};

pub struct WrongMove {
    /// The position that it leaves, and the one after the computer's answer.
    pub pictures: Vec<Picture>,
    pub reason: String,
}

impl WrongMove {
    /// `None` unless `mv` is a legal move that loses.
    pub fn new(
        t: &'static Messages,
        analysis: &Analysis,
        mv: Move,
        style: ExplanationStyle,
    ) -> Option<Self> {
        let (before, rules) = (&analysis.position, analysis.rules);
        let after = Some(Analysis::new(&before.after(mv, rules).ok()?, rules))
            .filter(|after| after.mover_wins)?;
        let reply = after.board().simplest_win();
        let is_grouped = reply
            .is_some_and(|it| style.uses_groups_for(Shape::of(&after.board().after_legal(it))));
        let reply = reply.and_then(AnyMove::in_row);
        let picture = |from: &Position, mv, caption: &str, unpaired| {
            let picture = Picture::new(t, from.clone(), rules, caption.into());
            picture.after(mv).grouped(is_grouped.then_some(unpaired))
        };
        let yours = picture(before, mv, t.picture_yours(), after.nim_sum);
        let theirs = reply.map(|it| picture(&after.position, it, t.picture_theirs(), 0));
        Some(Self {
            pictures: [yours].into_iter().chain(theirs).collect(),
            reason: t.why_it_loses(mv, &after, reply, style),
        })
    }
}

/// Balancing, step by step. The captions are written for these rows.
pub fn worked_example(t: &'static Messages) -> Vec<Picture> {
    let start = Analysis::new(&Position::of(WORKED), Rules::NORMAL);
    let Some(winning) = start.winning.first() else { return Vec::new() };
    let (row, needed) = (winning.mv.row, winning.value_after);
    let sizes: Vec<String> = groups(needed).iter().map(u64::to_string).collect();
    let picture = |caption: &str, unpaired| {
        Picture::new(t, start.position.clone(), start.rules, caption.into()).grouped(Some(unpaired))
    };
    vec![
        picture(t.worked_look(), start.nim_sum),
        picture(t.worked_cover(), 0).covering(row, "?".into()),
        picture(t.worked_need(), needed).covering(row, format!("{} = {needed}", sizes.join(" + "))),
        picture(t.worked_take(), 0).after(winning.mv),
    ]
}
