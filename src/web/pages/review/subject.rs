//! Which game to review: the visitor's last, or one that the address holds.

use crate::{
    field::Field,
    game::{AnyGame, Side},
    play::{First, MatchId, Opponent, Player, Seat, Setup, View},
    problem::Problem,
    solver::opponent::Level,
    web::{
        context::Context,
        params::{FromParams, RawParams, board::read_board},
        urls::Link,
    },
};

/// `move` is read with the game, which decides its range.
pub enum Params {
    /// The visitor's last game, and the number of the game that the link was made for.
    Own(Option<u64>),
    Linked(Box<LinkedGame>),
}

pub struct LinkedGame {
    game: AnyGame,
    view: View,
    level: Option<Level>,
    /// For a match: the tag of the player whom `view` calls "you".
    seat_of: Option<u64>,
    /// For a board of the challenge: its run's seed.
    run: Option<u64>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        raw.accept(&Field::PLAYERS);
        raw.accept(&[Field::Move]);
        if raw.has(Field::Moves) {
            return LinkedGame::parse(raw).map(|linked| Self::Linked(linked.into()));
        }
        Ok(Self::Own(raw.number(Field::Game).ok()))
    }
}

impl FromParams for LinkedGame {
    /// Replays the moves through the rules, so the game is a legal one whoever wrote the link.
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let mut game = AnyGame::replay(read_board(raw)?, &raw.moves()?)?;
        if let Some(side) = raw.optional_choice(Field::Resigned)? {
            game.resign(side);
        }
        if !game.is_over() || game.moves().is_empty() {
            return Err(Problem::UnfinishedGame);
        }
        let seat = raw.optional_choice(Field::ViewerSide)?;
        let level = raw
            .optional_choice(Field::Opponent)?
            .and_then(Opponent::level)
            .filter(|_| seat.is_some());
        let view = match (seat, level, raw.choice(Field::First)?) {
            (Some(side), Some(_), _) => View::against_computer(side),
            (_, _, First::You) => View::between_people(Side::First, seat),
            (_, _, First::Computer) => View::between_people(Side::Second, seat),
        };
        let (seat_of, run) = (raw.number(Field::SeatOf).ok(), raw.number(Field::Run).ok());
        Ok(Self { game, view, level, seat_of, run })
    }
}

pub struct Subject {
    pub game: AnyGame,
    pub view: View,
    pub against: Option<String>,
    /// Its own address, with no move chosen.
    pub link: Link,
    /// Whether the address asked for an earlier game of the visitor's than this one.
    pub is_replaced: bool,
    /// For the visitor's own game: the board's turn.
    pub retry: Option<u64>,
    /// The same game against the computer, with the other side starting.
    pub swapped: Option<Setup>,
    /// The seed of the run that this board ended.
    pub run: Option<u64>,
    /// The visitor's match that it was played in.
    pub match_id: Option<MatchId>,
}

impl Subject {
    pub fn own(ctx: &Context, player: &Player, number: Option<u64>) -> Option<Self> {
        let local = player.finished()?;
        let setup = local.setup();
        Some(Self {
            game: local.game().clone(),
            view: setup.view(),
            against: Some(ctx.t.against_in(local)),
            link: ctx.urls.to("/review").with(Field::Game, local.number()),
            // Back, or a second tab, may ask for a move of a game that a later one has replaced.
            is_replaced: number.is_some_and(|number| number != local.number()),
            retry: Some(player.turn),
            swapped: setup
                .opponent
                .level()
                .filter(|_| !setup.is_assigned)
                .map(|_| Setup { first: setup.first.other(), ..setup.clone() }),
            run: None,
            match_id: None,
        })
    }

    pub fn linked(ctx: &Context, linked: LinkedGame, seats: &[Seat]) -> Self {
        let LinkedGame { game, view, level, seat_of, run } = linked;
        let seat = seats.iter().find(|seat| Some(seat.tag().into()) == seat_of);
        let view = if seat_of.is_none() || seat.is_some() { view } else { view.for_anyone() };
        let link = ctx.urls.review_of(&game, view, level).with_some(Field::SeatOf, seat_of);
        let swapped = level.filter(|_| run.is_none()).map(|level| Setup {
            opponent: Opponent::Computer(level),
            first: if view.viewer == Some(Side::First) { First::Computer } else { First::You },
            ..Setup::on(game.start().clone())
        });
        Self {
            against: level.map(|level| ctx.t.against(Opponent::Computer(level), false)),
            link: link.with_some(Field::Run, run),
            is_replaced: false,
            retry: None,
            match_id: seat.map(|seat| seat.match_id),
            game,
            view,
            swapped,
            run,
        }
    }
}
