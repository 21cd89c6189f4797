//! The sticks. A board starts with no controls or marks, and a page adds those that it needs.

mod height;
mod other_parts;
pub mod queen;
mod sum;
mod track;

use std::borrow::Cow;

use askama::Template;

use self::other_parts::OtherParts;
use super::form::FormAction;
use crate::{
    coach::analysis::{Analysis, groups},
    field::Field,
    game::{Game, Move, Position, Rules},
    i18n::Messages,
    play::{Actor, PlayedMove, View},
    web::{params::Choice, urls::Link},
};

/// Longer rows wrap on a phone, so their sticks are numbered.
const FITS_A_PHONE: usize = 7;
/// So many lines of sticks share a phone's screen with the status and the controls.
const LINES_ON_A_PHONE: usize = 4;

/// In a longer row that stands alone, the sticks that are out of reach are drawn close together.
const DRAWN_EVENLY: usize = 21;

const ON_A_PROJECTED_LINE: usize = 21;

const GONE: &str = "gone";

#[derive(Template)]
#[template(path = "components/board.html")]
pub struct Board {
    t: &'static Messages,
    position: Position,
    rules: Rules,
    /// The numbers of sticks that are marked as safe to leave.
    safe: Vec<u64>,
    rows: Vec<Row>,
    /// Set for a sum of games, which may have no rows.
    others: Option<OtherParts>,
    form: Option<FormAction>,
    /// Sticks that have just been taken are drawn as outlines, or ghosts. This is their key: whose
    /// they are, and their class.
    ghosts: Vec<(String, &'static str)>,
    has_winning: bool,
    has_losing: bool,
    has_picked: bool,
    is_grouped: bool,
    /// Between people, whose turn it is.
    mover: Option<Actor>,
    ending: Option<Ending>,
}

struct Ending {
    headline: String,
    is_win: bool,
    has_trophy: bool,
}

struct Row {
    number: usize,
    size: String,
    /// The row as bars, for text browsers.
    tally: String,
    sticks: Vec<Stick>,
    /// The places to the right of the sticks, which stay so that the board keeps its shape.
    gaps: Vec<Cow<'static, str>>,
}

struct Stick {
    mv: Move,
    control: Control,
    class: String,
    is_winning: bool,
    is_picked: bool,
    /// How many pupils have voted for its move.
    votes: usize,
    /// The group that begins at this stick, and the one that ends here.
    opens: Option<Group>,
    closes: Option<Group>,
}

#[derive(Clone, Copy)]
struct Group {
    /// The move that takes as many sticks as it holds.
    mv: Move,
    is_unpaired: bool,
}

enum Control {
    None,
    Button,
    /// A move in a game, where forms are not allowed.
    Move(Link),
    /// A move in an analysis, which says whether it wins.
    Link(Link),
}

impl Board {
    pub fn of_position(t: &'static Messages, position: &Position, rules: Rules) -> Self {
        let row = |(&sticks, number): (&u64, usize)| Row {
            number,
            size: if rules.goal().is_some() {
                t.position(position, rules)
            } else {
                t.row_size(number, sticks)
            },
            tally: " |".repeat(sticks as usize),
            sticks: (1..=sticks)
                .rev()
                .map(|take| Stick {
                    mv: Move::new(number, take),
                    control: Control::None,
                    class: if rules.allows(take) { String::new() } else { " far".into() },
                    is_winning: false,
                    is_picked: false,
                    votes: 0,
                    opens: None,
                    closes: None,
                })
                .collect(),
            gaps: Vec::new(),
        };
        Self {
            t,
            position: position.clone(),
            rules,
            safe: Vec::new(),
            rows: position.rows().iter().zip(1..).map(row).collect(),
            others: None,
            form: None,
            ghosts: Vec::new(),
            has_winning: false,
            has_losing: false,
            has_picked: false,
            is_grouped: false,
            mover: None,
            ending: None,
        }
    }

    /// A game in progress, with the sticks of its `recent` moves as ghosts.
    pub fn of_game(t: &'static Messages, game: &Game, view: View, recent: &[PlayedMove]) -> Self {
        let mut board = Self::of_position(t, game.position(), game.rules());
        for &PlayedMove { actor, mv, .. } in recent.iter().rev() {
            let class = ghost_class(actor);
            // The computer's reply is animated just after the move that it answers. Between people,
            // only the last move is animated.
            let animation = match (board.ghosts.len(), actor) {
                (0, Actor::Computer) => " reply",
                (0, _) => " going",
                _ if view.has_computer() => " going",
                _ => "",
            };
            board.rows[mv.row - 1]
                .gaps
                .extend((0..mv.take).map(|_| [class, animation].concat().into()));
            board.ghosts.insert(0, (t.key_for(game.rules(), actor), class));
        }
        board.ending = game.winner().map(|winner| Ending {
            headline: t.headline(game, view),
            is_win: !matches!(view.actor(winner), Actor::Computer | Actor::Friend | Actor::Teacher),
            has_trophy: false,
        });
        board.mover = (!view.has_computer() && !game.is_over()).then(|| view.actor(game.mover()));
        board.keep_shape_of(game.start());
        board
    }

    /// Announces `headline` over the board, in place of the game's own result.
    pub fn show_win(&mut self, headline: &str) {
        self.ending = Some(Ending { headline: headline.into(), is_win: true, has_trophy: false });
    }

    pub fn show_trophy(&mut self, headline: &str) {
        self.ending = Some(Ending { headline: headline.into(), is_win: true, has_trophy: true });
    }

    /// Leaves a gap for each stick that has gone since `start`.
    pub fn keep_shape_of(&mut self, start: &Position) {
        for (row, &length) in self.rows.iter_mut().zip(start.rows()) {
            row.gaps.resize(length as usize - row.sticks.len(), GONE.into());
        }
    }

    /// Makes each stick within reach a button that sends `move`.
    pub fn add_buttons(&mut self, form_action: FormAction) {
        self.form =
            (self.others.is_some() || !self.position.is_stuck(self.rules)).then_some(form_action);
        self.set_controls(|_| Control::Button);
        self.queen().into_iter().for_each(|queen| queen.has_buttons = true);
    }

    /// As [`Self::add_buttons`], but each stick is a link to the GET that its button would send.
    pub fn add_move_links(&mut self, form_action: &FormAction) {
        let so_far = form_action.url.clone().with_all(form_action.hidden.iter().cloned());
        self.set_controls(|mv| Control::Move(so_far.clone().with(Field::Move, mv)));
    }

    /// Makes each stick within reach a link, marked as winning or losing.
    pub fn add_links(&mut self, link: impl Fn(Move) -> Link) {
        self.set_controls(|mv| Control::Link(link(mv)));
        let has_losing = self
            .sticks()
            .any(|stick| matches!(stick.control, Control::Link(_)) && !stick.is_winning);
        self.has_losing = has_losing;
    }

    /// Marks nothing unless there is one row.
    pub fn mark_safe_numbers(&mut self, analysis: &Analysis) {
        self.safe = analysis.safe().collect();
    }

    /// Marks the winning moves, and any safe numbers.
    pub fn mark_winning_moves(&mut self, analysis: &Analysis) {
        self.mark_safe_numbers(analysis);
        self.star(&analysis.moves());
    }

    pub fn star(&mut self, winning: &[Move]) {
        self.has_winning = !winning.is_empty();
        for stick in self.sticks().filter(|stick| winning.contains(&stick.mv)) {
            stick.is_winning = true;
            stick.class += " wins";
        }
    }

    /// Lifts the sticks that `mv` is about to take.
    pub fn lift(&mut self, mv: Option<Move>) {
        self.has_picked = mv.is_some();
        for stick in self
            .sticks()
            .filter(|stick| mv.is_some_and(|mv| mv.row == stick.mv.row && mv.take >= stick.mv.take))
        {
            stick.is_picked = true;
            stick.class += " picked";
        }
    }

    /// As [`Self::lift`], for a move that has only been voted for, and so is not in the key.
    pub fn lift_vote(&mut self, vote: Option<Move>) {
        self.lift(vote);
        self.has_picked = false;
    }

    /// Writes over each stick how many have voted for its move.
    pub fn show_votes(&mut self, counts: &[(Move, usize)]) {
        for stick in self.sticks() {
            stick.votes =
                counts.iter().find(|(mv, _)| *mv == stick.mv).map_or(0, |&(_, count)| count);
        }
    }

    /// How many lines of sticks it needs on a projector, and how many sticks the longest has.
    pub fn lines_and_length(&self) -> (usize, usize) {
        let lines = self.rows.iter().map(|row| row.places().div_ceil(ON_A_PROJECTED_LINE)).sum();
        (lines, self.rows.iter().map(Row::places).max().unwrap_or(0).min(ON_A_PROJECTED_LINE))
    }

    /// Draws each row as groups of 8, 4, 2 and 1. Sizes found in `unpaired` are drawn broken.
    pub fn show_groups(&mut self, unpaired: u64) {
        self.is_grouped = true;
        for row in &mut self.rows {
            let length = row.sticks.len() as u64;
            row.size = self.t.grouped_row(row.number, length);
            let places = groups(length)
                .into_iter()
                .flat_map(|size| (1..=size).map(move |place| (size, place)));
            for (stick, (size, place)) in row.sticks.iter_mut().zip(places) {
                let group =
                    Group { mv: Move::new(row.number, size), is_unpaired: size & unpaired != 0 };
                stick.opens = (place == 1).then_some(group);
                stick.closes = (place == size).then_some(group);
            }
        }
    }

    fn set_controls(&mut self, control: impl Fn(Move) -> Control) {
        let rules = self.rules;
        for stick in self.sticks().filter(|stick| rules.allows(stick.mv.take)) {
            stick.control = control(stick.mv);
        }
    }

    /// The number to write over a stick, if leaving it as the last in its row is safe.
    fn safe_at(&self, place: usize) -> Option<usize> {
        self.safe.contains(&(place as u64)).then_some(place)
    }

    /// One line on how to make a move on this board.
    pub fn how(&self) -> &'static str {
        match self.rules.goal() {
            Some(_) => self.t.how_count(),
            None if self.rules.takes().is_some() => self.t.how_takes(),
            None if self.is_wide() => self.t.how_long(),
            None => self.t.how_short(),
        }
    }

    fn sticks(&mut self) -> impl Iterator<Item = &mut Stick> {
        self.rows.iter_mut().flat_map(|row| &mut row.sticks)
    }

    pub fn is_wide(&self) -> bool {
        self.others.is_some()
            || self.rules.goal().is_none()
                && self.rows.iter().any(|row| row.places() > FITS_A_PHONE)
    }

    /// For the element that holds the board and its status.
    pub fn classes(&self) -> String {
        let classes = [
            (" wide", self.is_wide()),
            (" large", self.overflows(Row::places)),
            (" turn one", matches!(self.mover, Some(Actor::You | Actor::PlayerOne | Actor::Class))),
            (
                " turn two",
                matches!(self.mover, Some(Actor::Friend | Actor::PlayerTwo | Actor::Teacher)),
            ),
            (" idle", self.mover == Some(Actor::Friend) || self.ending.is_some()),
            (
                " lone",
                self.is_wide() && matches!(&self.rows[..], [row] if row.places() > DRAWN_EVENLY),
            ),
            (" bounded", self.rules.greatest().is_some()),
            (" marked", !self.safe.is_empty()),
            (" threes", !self.safe.is_empty() && self.rules.limit() == Some(2)),
            (" crowned", self.ending.as_ref().is_some_and(|ending| ending.has_trophy)),
            (" grouped", self.is_grouped),
            (" sum", self.others.is_some()),
            (
                " over",
                self.position.is_over() && self.rules.goal().is_none() && self.others.is_none(),
            ),
        ];
        classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect()
    }

    /// Whether what is left needs scrolling, so that a move could be made out of sight.
    fn needs_map(&self) -> bool {
        // The sticks that were just taken are still drawn, and in a long row they are half as wide.
        // A finished game has no move left to miss.
        !self.position.is_over()
            && self.others.is_none()
            && self.overflows(|row| row.sticks.len() + row.ghosts().div_ceil(2))
    }

    fn overflows(&self, length: fn(&Row) -> usize) -> bool {
        // A track is compact, and so are the sticks of a lone row that are out of reach.
        if self.rows.len() == 1
            && (self.rules.goal().is_some() || self.rules.greatest().is_some_and(|most| most <= 12))
        {
            return false;
        }
        // A long row's tray has a label above it.
        let label = usize::from(self.is_wide());
        let lengths = self.rows.iter().map(length).filter(|&sticks| sticks > 0);
        let lines = lengths.map(|sticks| sticks.div_ceil(FITS_A_PHONE) + label);
        lines.sum::<usize>() > LINES_ON_A_PHONE
    }

    /// The map's width, in sticks.
    fn map_width(&self) -> usize {
        self.rows.iter().map(Row::places).fold(2 * FITS_A_PHONE, usize::max)
    }
}

fn ghost_class(actor: Actor) -> &'static str {
    if matches!(actor, Actor::You | Actor::PlayerOne | Actor::Class) {
        "ghost mine"
    } else {
        "ghost theirs"
    }
}

impl Row {
    fn places(&self) -> usize {
        self.sticks.len() + self.gaps.len()
    }

    /// How many sticks the last moves took.
    fn ghosts(&self) -> usize {
        self.gaps.iter().filter(|&class| class != GONE).count()
    }

    /// How many sticks stay, and how many have just gone or are about to.
    fn change(&self) -> (usize, usize) {
        let picked = self.sticks.iter().filter(|stick| stick.is_picked).count();
        (self.sticks.len() - picked, picked + self.ghosts())
    }
}
