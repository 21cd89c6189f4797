//! The sticks, and any other parts of a sum. A board starts with no controls or marks, and a page
//! adds those that it needs.

mod height;
mod move_state;
mod other_parts;
pub mod queen;
mod track;

use std::borrow::Cow;

use askama::Template;

use self::{
    move_state::{Control, MoveState},
    other_parts::{OtherParts, Pins},
    queen::{Marks, QueenBoard},
};
use super::form::FormAction;
use crate::{
    coach::analysis::{Analysis, groups},
    field::Field,
    game::{AnyBoard, AnyGame, AnyMove, Move, Position, Rules, sum::Sum},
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
    /// Whether the rules do not allow its move.
    is_far: bool,
    state: MoveState,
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

impl Board {
    pub fn new(t: &'static Messages, board: &AnyBoard) -> Self {
        let (rows, rules) = (rows_of(board), board.rules());
        let position = Position::of(if rows.is_empty() { &[0] } else { rows });
        let row = |(&sticks, number): (&u64, usize)| Row {
            number,
            size: if rules.goal().is_some() {
                t.position(&position, rules)
            } else {
                t.row_size(number, sticks)
            },
            tally: " |".repeat(sticks as usize),
            sticks: (1..=sticks)
                .rev()
                .map(|take| Stick {
                    mv: Move::new(number, take),
                    is_far: !rules.allows(take),
                    state: MoveState::default(),
                    opens: None,
                    closes: None,
                })
                .collect(),
            gaps: Vec::new(),
        };
        Self {
            t,
            rules,
            safe: Vec::new(),
            rows: rows.iter().zip(1..).map(row).collect(),
            others: if let AnyBoard::Sum(sum) = board {
                Some(OtherParts::new(t, sum))
            } else {
                None
            },
            position,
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

    /// A game in progress, with what its `recent` moves took as ghosts.
    pub fn of_game(
        t: &'static Messages,
        game: &AnyGame,
        view: View,
        recent: &[PlayedMove],
    ) -> Self {
        let mut board = Self::new(t, game.board());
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
            if let Some(Move { row, take }) = mv.in_row() {
                board.rows[row - 1]
                    .gaps
                    .extend((0..take).map(|_| [class, animation].concat().into()));
            }
            board.others.iter_mut().for_each(|others| others.add_ghost(mv, class));
            board.ghosts.insert(0, (t.key_for(game.board(), actor), class));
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
    pub fn keep_shape_of(&mut self, start: &AnyBoard) {
        if let (Some(queen), AnyBoard::Sum(Sum { queen: Some(square), .. })) = (self.queen(), start)
        {
            queen.keep_shape_of(*square);
        }
        for (row, &length) in self.rows.iter_mut().zip(rows_of(start)) {
            row.gaps.resize(length as usize - row.sticks.len(), GONE.into());
        }
    }

    /// Makes each legal move a button that sends `move`.
    pub fn add_buttons(&mut self, form_action: FormAction) {
        self.form =
            (self.others.is_some() || !self.position.is_stuck(self.rules)).then_some(form_action);
        self.set_controls(|_| Control::Button);
    }

    /// As [`Self::add_buttons`], but each move is a link to the GET that its button would send.
    pub fn add_play_links(&mut self, form_action: &FormAction) {
        self.form = None;
        let so_far = form_action.url.clone().with_all(form_action.hidden.iter().cloned());
        self.set_controls(|mv| Control::PlayLink(so_far.clone().with(Field::Move, mv)));
    }

    /// Makes each legal move a link, marked as winning or losing.
    pub fn add_analysis_links(&mut self, link: impl Fn(AnyMove) -> Link) {
        self.set_controls(|mv| Control::AnalysisLink(link(mv)));
        let has_losing = self.moves().any(|(_, state)| !state.is_winning);
        self.has_losing = has_losing;
    }

    /// Marks nothing unless it is Nim on one row.
    pub fn mark_safe_numbers(&mut self) {
        if self.others.is_none() && self.rows.len() == 1 {
            self.safe = Analysis::new(&self.position, self.rules).safe().collect();
        }
    }

    pub fn show_square_values(&mut self) {
        self.queen().into_iter().for_each(|queen| queen.marks = Marks::Values);
    }

    /// Marks the winning moves, and any safe numbers or squares.
    pub fn mark_winning_moves(&mut self) {
        self.mark_safe_numbers();
        self.queen().into_iter().for_each(|queen| queen.marks = Marks::Safe);
        let board = match &self.others {
            Some(others) => AnyBoard::Sum(others.sum.clone()),
            None => AnyBoard::Nim(self.position.clone(), self.rules),
        };
        self.star(&board.winning_moves());
    }

    pub fn star(&mut self, winning: &[AnyMove]) {
        self.has_winning = !winning.is_empty();
        self.moves().for_each(|(mv, state)| state.is_winning = winning.contains(&mv));
    }

    /// Marks what `picked` is about to take.
    pub fn lift(&mut self, picked: Option<AnyMove>) {
        self.has_picked = picked.is_some();
        self.moves().for_each(|(mv, state)| state.is_picked = Some(mv) == picked);
        if let Some(Move { row, take }) = picked.and_then(AnyMove::in_row) {
            let taken = self.rows[row - 1].sticks.iter_mut().filter(|it| it.mv.take <= take);
            taken.for_each(|stick| stick.state.is_picked = true);
        }
    }

    /// As [`Self::lift`], for a move that has only been voted for, and so is not in the key.
    pub fn lift_vote(&mut self, vote: Option<AnyMove>) {
        self.lift(vote);
        self.has_picked = false;
    }

    /// Writes over each move how many have voted for it.
    pub fn show_votes(&mut self, counts: &[(AnyMove, usize)]) {
        for (mv, state) in self.moves() {
            state.votes = counts.iter().find(|it| it.0 == mv).map_or(0, |&(_, count)| count);
        }
    }

    pub fn queen(&mut self) -> Option<&mut QueenBoard> {
        self.others.as_mut()?.queen.as_mut()
    }

    pub fn has_several_kinds(&self) -> bool {
        let kinds = |sum: &Sum| [sum.queen.is_some(), !sum.pins.is_empty(), !sum.rows.is_empty()];
        self.others
            .as_ref()
            .is_some_and(|it| kinds(&it.sum).into_iter().filter(|&has| has).count() > 1)
    }

    /// Whether it needs the styles that the front page otherwise does without.
    pub fn needs_more_styles(&self) -> bool {
        self.has_other_parts() || self.rules.goal().is_some()
    }

    pub fn has_other_parts(&self) -> bool {
        self.others.is_some()
    }

    /// How many lines of sticks it needs on a projector, and how many sticks the longest has.
    pub fn lines_and_length(&self) -> (usize, usize) {
        let lines = self.rows.iter().map(|row| row.places().div_ceil(ON_A_PROJECTED_LINE));
        let longest = self.rows.iter().map(Row::places).max().unwrap_or(1);
        (lines.sum::<usize>().max(1), longest.min(ON_A_PROJECTED_LINE))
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

    fn set_controls(&mut self, control: impl Fn(AnyMove) -> Control) {
        self.moves().for_each(|(mv, state)| state.control = control(mv));
    }

    /// The number to write over a stick, if leaving it as the last in its row is safe.
    fn safe_at(&self, place: usize) -> Option<usize> {
        self.safe.contains(&(place as u64)).then_some(place)
    }

    /// How to make a move on this board.
    pub fn how(&self) -> String {
        match self.rules.goal() {
            _ if let Some(others) = &self.others => return self.t.sum_rules(&others.sum),
            Some(_) => self.t.how_count(),
            None if self.rules.takes().is_some() => self.t.how_takes(),
            None if self.is_wide() => self.t.how_long(),
            None => self.t.how_short(),
        }
        .into()
    }

    /// Every legal move.
    fn moves(&mut self) -> impl Iterator<Item = (AnyMove, &mut MoveState)> {
        let sticks = self.rows.iter_mut().flat_map(|row| &mut row.sticks).filter(|it| !it.is_far);
        let others = self.others.iter_mut().flat_map(OtherParts::moves);
        sticks.map(|stick| (stick.mv.into(), &mut stick.state)).chain(others)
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

fn rows_of(board: &AnyBoard) -> &[u64] {
    match board {
        AnyBoard::Nim(position, _) => position.rows(),
        AnyBoard::Sum(sum) => &sum.rows,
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
        let picked = self.sticks.iter().filter(|stick| stick.state.is_picked).count();
        (self.sticks.len() - picked, picked + self.ghosts())
    }
}

impl Stick {
    fn class(&self) -> &'static str {
        match (self.is_far, self.state.is_picked) {
            (true, true) => " far picked",
            (true, false) => " far",
            (false, _) => self.state.class(),
        }
    }
}
