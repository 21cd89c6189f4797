//! The `<iframe>` that puts a game in another site's page, for the teacher's page and for oEmbed.

use askama::Template;
use url::Url;

use super::board::Board;
use crate::{
    field::Field,
    game::{AnyBoard, Bounds, Position},
    play::{Opponent, Setup},
    problem::Problem,
    web::{context::Context, urls::Link},
};

const WIDTH: u64 = 400;
/// The heading, the status, the key, the buttons and the languages, at their tallest.
const AROUND_THE_BOARD: u64 = 400;

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<iframe src="{{ address }}" title="{{ title }}" width="{{ width }}" height="{{ height }}" style="max-width: 100%; border: 0"></iframe>"#
)]
pub struct Snippet {
    address: Url,
    title: &'static str,
    pub width: u64,
    pub height: u64,
}

impl Snippet {
    pub fn new(ctx: &Context, setup: &Setup) -> Result<Self, Problem> {
        if setup.opponent == Opponent::Remote {
            return Err(Problem::MatchInEmbed);
        }
        let link = ctx.urls.setup_at("/embed", setup).with(Field::Forms, "typed");
        Ok(Self {
            address: ctx.absolute(&link)?,
            title: ctx.t.site_name(),
            width: WIDTH,
            height: AROUND_THE_BOARD
                + Board::new(ctx.t, &largest_board(setup)).greatest_height() as u64,
        })
    }
}

/// Random rows differ for each visitor, so the frame must fit the largest.
fn largest_board(setup: &Setup) -> AnyBoard {
    let rules = setup.board.rules();
    let rows = match setup.board.lone_row() {
        _ if !setup.is_random => return setup.board.clone(),
        Some(_) => Position::of([(2 * rules.least() + 30).min(Bounds::BOARD.lone)]),
        None => Position::of([7; 5]),
    };
    let goal = rules.goal().and(rows.lone_row());
    AnyBoard::Nim(rows, rules.counting_to(goal))
}

/// The oEmbed address for this set-up's page at `path`. `None` if it cannot be embedded.
pub fn oembed_link(ctx: &Context, path: &str, setup: &Setup) -> Option<Link> {
    let page = ctx.absolute(&ctx.urls.setup_at(path, setup)).ok()?;
    let query = [(Field::Url.name(), page.as_str()), (Field::Format.name(), "json")];
    (setup.opponent != Opponent::Remote)
        .then(|| ctx.urls.to("/oembed").with_typed(query.into_iter()))
}
