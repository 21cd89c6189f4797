//! What a class got wrong in one assignment.

use askama::Template;

use crate::{
    app::{Mistake, classes::Roster},
    field::Field,
    i18n::Messages,
    play::{ClassCode, Setup},
    web::{
        components::{form::FormAction, sum_picture::any_picture},
        context::Context,
        params::setup::setup_fields,
    },
};

/// A number's own page has the rest.
const MOST_PRINTED: usize = 5;

#[derive(Template)]
#[template(path = "class/mistakes.html")]
pub struct ClassMistakes {
    t: &'static Messages,
    most_common: Option<CommonMistake>,
    /// For paper: each number's latest, in words.
    by_number: Vec<(u8, Vec<String>)>,
}

struct CommonMistake {
    pupils: usize,
    picture: String,
    /// Puts the position on the projector.
    form_action: FormAction,
}

impl ClassMistakes {
    pub fn new(ctx: &Context, code: ClassCode, roster: &Roster) -> Self {
        let (t, all) = (ctx.t, roster.mistakes());
        let most_common = Mistake::most_common(all.iter().map(|(_, mistakes)| &mistakes[..]));
        let in_words = |mistakes: &[Mistake]| {
            mistakes.iter().take(MOST_PRINTED).map(|it| t.mistake(it)).collect()
        };
        Self {
            t,
            most_common: most_common
                .map(|(mistake, pupils)| CommonMistake::new(ctx, code, mistake, pupils)),
            by_number: all.iter().map(|(number, mistakes)| (*number, in_words(mistakes))).collect(),
        }
    }
}

impl CommonMistake {
    fn new(ctx: &Context, code: ClassCode, mistake: Mistake, pupils: usize) -> Self {
        let goal = mistake.board.rules().goal().map(|goal| (Field::Goal, goal.to_string()));
        let hidden = setup_fields(&Setup::on(mistake.board.clone())).chain(goal).collect();
        Self {
            pupils,
            picture: any_picture(ctx.t, &mistake.board, ctx.t.mistake(&mistake)),
            form_action: FormAction::post_for_anyone(ctx.urls.class(code, ""), hidden),
        }
    }
}
