//! Every link, form action and redirect, under the public URL's prefix and the language's.

use std::{
    fmt::{self, Display, Write},
    num::NonZeroU64,
};

use axum::response::{IntoResponse, Redirect, Response};
use url::form_urlencoded::Serializer;

use super::{
    assets::Asset,
    params::{
        Choice, Done, HintStep,
        board::{board_fields, rule_fields},
        setup::setup_fields,
    },
};
use crate::{
    app::Outcome,
    coach::{
        curriculum::{Lesson, track_for},
        puzzle::Puzzle,
    },
    field::Field,
    game::{AnyBoard, AnyGame, Side, notation::write_moves},
    play::{ClassCode, First, Participant, Setup, View},
    problem::Problem,
    solver::opponent::Level,
    timestamp::Timestamp,
};

pub type LabelledLink = (String, Link);

/// A path from the root of the host. As a response, it is a 303 to that path.
#[derive(Clone, PartialEq, Eq)]
pub struct Link(String);

impl Link {
    /// `value` is always the program's own number or name, never typed text, so needs no encoding.
    pub fn with(mut self, name: Field, value: impl Display) -> Self {
        let separator = self.separator();
        self.0.extend([separator, name.name(), "="]);
        let _ = write!(self.0, "{value}");
        self
    }

    pub fn with_some(self, name: Field, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |link, value| link.with(name, value))
    }

    /// Adds fields whose text somebody typed.
    pub fn with_typed<'a>(mut self, fields: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let query = Serializer::new(String::new()).extend_pairs(fields).finish();
        if !query.is_empty() {
            self.0.extend([self.separator(), &query]);
        }
        self
    }

    fn separator(&self) -> &'static str {
        if self.0.contains('?') { "&" } else { "?" }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Sets the fragment.
    pub fn at(mut self, id: &str) -> Self {
        self.0.truncate(self.0.find('#').unwrap_or(self.0.len()));
        self.0.extend(["#", id]);
        self
    }

    /// The game at this address, after an action on it.
    pub fn after(self, Outcome { turn, notice }: Outcome) -> Self {
        self.with(Field::Turn, turn)
            .with_some(Field::Problem, notice.as_ref().and_then(Problem::encode))
            .at_status()
    }

    /// The game at this address, with a hint.
    pub fn hint(self, step: HintStep) -> Self {
        self.with(Field::Hint, step.name()).at(if step == HintStep::Why {
            "hint"
        } else {
            "winning"
        })
    }

    /// The page at this address, told what has just been done.
    pub fn done(self, done: Done) -> Self {
        self.with(Field::Done, done.name()).at_status()
    }

    /// Tells the page at this address that the browser has posted a form without its cookie.
    pub fn without_cookie(self, now: Timestamp) -> Self {
        self.with(Field::NoCookie, now.unix_time())
    }

    /// Points at `#status`, so that a screen reader speaks the status and nothing before it.
    pub fn at_status(self) -> Self {
        self.at("status")
    }

    pub fn with_all(self, fields: impl Iterator<Item = (Field, String)>) -> Self {
        fields.fold(self, |link, (name, value)| link.with(name, value))
    }

    pub fn with_board(self, board: &AnyBoard) -> Self {
        self.with_all(board_fields(board).into_iter())
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl IntoResponse for Link {
    fn into_response(self) -> Response {
        Redirect::to(&self.0).into_response()
    }
}

/// Makes links in one language.
pub struct Urls {
    /// The public URL's prefix.
    root: String,
    /// `root`, and then the language's code if links are to have one.
    prefix: String,
}

impl Urls {
    pub fn new(root: &str, language: Option<&str>) -> Self {
        let prefix = language.map_or(root.into(), |code| format!("{root}/{code}"));
        Self { root: root.into(), prefix }
    }

    /// What every link begins with.
    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    /// A match's link to send to a friend. It opens in their language.
    pub fn invitation(&self, id: impl Display) -> Link {
        self.for_anyone(self.of_match(id))
    }

    /// The same link with no language, to send to somebody else.
    pub fn for_anyone(&self, link: Link) -> Link {
        Link([&self.root, &link.0[self.prefix.len()..]].concat())
    }

    /// A route by its path in the route table. A test follows every link that the pages make.
    pub fn to(&self, path: &str) -> Link {
        // Most links are given fields, so there is room for some.
        let mut link = String::with_capacity(128);
        link.extend([&self.prefix, path]);
        Link(link)
    }

    /// The action of a GET form whose answer is at `#status`. Without the `?`, w3m would put the
    /// form's fields after the fragment, and so never send them.
    pub fn form_to_status(&self, path: &str) -> Link {
        self.to(&format!("{path}?#status"))
    }

    pub fn asset(&self, name: &str) -> Link {
        Link([&self.root, "/static/", Asset::hashed_name(name)].concat())
    }

    /// The address differs for each turn, because some screen readers skip the status on an address
    /// that they have seen, and resume where they left it.
    pub fn board(&self, turn: u64) -> Link {
        self.to("/").with(Field::Turn, turn)
    }

    pub fn setup(&self, setup: &Setup) -> Link {
        self.setup_at("/new", setup)
    }

    pub fn setup_at(&self, path: &str, setup: &Setup) -> Link {
        self.to(path).with_all(setup_fields(setup))
    }

    /// With a `limit`, the run is on one row.
    pub fn challenge(&self, seed: u64, limit: Option<NonZeroU64>) -> Link {
        self.to("/challenge").with(Field::Seed, seed).with_some(Field::Limit, limit)
    }

    pub fn invite(&self) -> Link {
        self.to("/new").with(Field::Opponent, "remote")
    }

    /// The default board, from the side that can beat the best opponent.
    pub fn second_against_perfect(&self) -> Link {
        self.to("/new").with(Field::Opponent, "perfect").with(Field::First, "computer")
    }

    pub fn play_from(&self, board: &AnyBoard) -> Link {
        self.to("/new").with_board(board).with(Field::Opponent, "perfect")
    }

    /// The analysis of no board in particular, unless it would be a hint that is not allowed.
    pub fn analyse_any(&self, is_allowed: bool) -> Option<Link> {
        is_allowed.then(|| self.to("/analyse"))
    }

    pub fn analyse(&self, board: &AnyBoard) -> Link {
        // A typed board with nothing on it is a mistake, but a link may lead to the end of a game.
        self.to("/analyse")
            .with_board(board)
            .with_some(Field::Over, (board.size() == 0).then_some("yes"))
            .with_some(Field::Start, board.rules().goal().filter(|_| board.total() != Some(0)))
    }

    pub fn review(&self, number: usize) -> Link {
        self.to("/review").with(Field::Move, number).at_status()
    }

    /// A review that holds the whole game, and names its players as `view` does. `level` is the
    /// computer's, if it played.
    pub fn review_of(&self, game: &AnyGame, view: View, level: Option<Level>) -> Link {
        let player_two_starts = view.participant(Side::First) == Participant::PlayerTwo;
        self.to("/review")
            .with_board(game.start())
            .with_some(Field::Resigned, game.resigned().map(Side::name))
            .with_some(Field::ViewerSide, view.viewer.map(Side::name))
            .with_some(Field::First, player_two_starts.then(|| First::Computer.name()))
            .with_some(Field::Opponent, level.map(Level::name))
            .with(Field::Moves, write_moves(game.moves().iter().copied()))
    }

    /// The blank queen's board, to print.
    pub fn queen_table(&self) -> Link {
        self.to("/table").with(Field::Queen, "10,10")
    }

    pub fn grundy(&self, takes: impl Display) -> Link {
        self.to("/grundy").with(Field::Takes, takes)
    }

    /// Where "Play" leads: to the match that the visitor came from, or else to the board.
    pub fn play(&self, id: Option<impl Display>) -> Link {
        id.map_or_else(|| self.to("/"), |id| self.of_match(id))
    }

    pub fn of_match(&self, id: impl Display) -> Link {
        self.to(&format!("/match/{id}"))
    }

    /// The link that uses a code or a teacher's key.
    pub fn continue_with(&self, secret: impl Display) -> Link {
        self.to(&format!("/continue/{secret}"))
    }

    /// A class's page, or with a `rest` such as `/live` one of its other pages.
    pub fn class(&self, code: ClassCode, rest: &str) -> Link {
        self.to(&format!("/c/{code}{rest}"))
    }

    pub fn lesson(&self, lesson: &Lesson) -> Link {
        self.to(&format!("/learn/{}", lesson.name))
    }

    /// The list of the lessons that teach the game on this board.
    pub fn lessons_for(&self, board: &AnyBoard) -> Link {
        self.lessons(track_for(board))
    }

    /// Learn, with this track's list open.
    pub fn lessons(&self, track: &[Lesson]) -> Link {
        let id = track[0].track().id();
        self.to("/learn").with(Field::Open, id).at(id)
    }

    pub fn puzzle(&self, puzzle: Puzzle) -> Link {
        self.to("/puzzle")
            .with(Field::Seed, puzzle.seed)
            .with(Field::Grade, puzzle.grade.name())
            .with_all(rule_fields(puzzle.rules))
    }
}
