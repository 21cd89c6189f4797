//! A game that is being played.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use super::hint::SumHint;
use crate::{
    field::Field,
    game::{
        Side,
        notation::write_sum_moves,
        sum::{Sum, SumGame, SumMove},
    },
    play::{First, Hints, Opponent, Participant, Setup, View},
    problem::{Problem, Reason},
    solver::{opponent::Level, rng::Rng, sums},
    web::{
        components::{form::FormAction, game_screen::GameScreen},
        context::Context,
        error::status_of,
        params::{
            Choice, FromParams, HintStep, RawParams,
            sum::{has_sum_move, sum_fields, sum_moves},
        },
        urls::Link,
    },
};

pub struct Params {
    start: Sum,
    opponent: Opponent,
    first: First,
    hints: Hints,
    /// Decides the computer's replies, so that undoing a move and making it again gets the same one.
    seed: u64,
    /// The moves so far, the computer's too.
    moves: Vec<SumMove>,
    /// The move that has just been sent.
    new_move: Option<Result<SumMove, Problem>>,
}

/// `None` if the address names no game.
impl FromParams for Option<Params> {
    fn parse(raw: &RawParams) -> Result<Self, Problem> {
        let opponent = raw.choice(Field::Opponent)?;
        if opponent == Opponent::Remote {
            let here = Opponent::ALL.iter().filter(|&&it| it != opponent).map(|it| it.name());
            return Err(raw.invalid(Field::Opponent, Reason::NotOneOf(here.collect())));
        }
        if ![Field::Pins, Field::Queen, Field::Rows, Field::Rule, Field::Pin]
            .iter()
            .any(|&field| raw.has(field))
        {
            return Ok(None);
        }
        // With no `moves` or `pins`, `pin=` is read as a slip for `pins=`.
        let start =
            match raw.get(Field::Pin).filter(|_| !raw.has(Field::Moves) && !raw.has(Field::Pins)) {
                Some(pins) => return Self::parse(&raw.with(Field::Pins, pins).without(Field::Pin)),
                None => Sum::parse(raw)?,
            };
        Ok(Some(Params {
            start,
            opponent,
            first: raw.choice(Field::First)?,
            hints: raw.choice(Field::Hints)?,
            seed: raw.seed_or_random()?,
            moves: sum_moves(raw)?,
            new_move: has_sum_move(raw).then(|| SumMove::parse(raw)),
        }))
    }
}

impl Params {
    /// How much there is to draw, in sticks or their like.
    pub fn size(&self) -> u64 {
        let squares = self.start.queen.map_or(0, |it| it.across * it.up / 4);
        self.start.pins.len() as u64 * 2 + squares + self.start.rows.iter().sum::<u64>()
    }

    fn view(&self) -> View {
        Setup { opponent: self.opponent, first: self.first, ..Setup::default() }.view()
    }

    /// The game as it stands, and why it went no further if a move was refused.
    fn replay(&self) -> (SumGame, Option<Problem>) {
        let mut game = SumGame::new(self.start.clone());
        let mut played = self.moves.iter().try_for_each(|&mv| game.play(mv).map_err(Problem::from));
        self.reply(&mut game);
        if let Some(mv) = self.new_move.clone().filter(|_| played.is_ok()) {
            played = mv.and_then(|mv| Ok(game.play(mv)?));
            self.reply(&mut game);
        }
        (game, played.err())
    }

    /// Moves for the computer, if it is its turn.
    fn reply(&self, game: &mut SumGame) {
        let level = self
            .opponent
            .level()
            .filter(|_| self.view().participant(game.mover()) == Participant::Computer);
        let mut rng = Rng::new(self.seed, game.moves().len() as u64);
        if let Some(mv) = level.and_then(|level| level.choose_in_sum(game.position(), &mut rng)) {
            game.play(mv).expect("the computer chooses among legal moves");
        }
    }

    fn setup_fields(&self, first: First) -> impl Iterator<Item = (Field, String)> {
        let choices = [(Field::Opponent, self.opponent.name()), (Field::First, first.name())];
        let hints = (self.hints == Hints::Off).then(|| (Field::Hints, self.hints.name()));
        sum_fields(&self.start)
            .chain(choices.into_iter().chain(hints).map(|(field, name)| (field, name.into())))
    }

    /// The fields that lead to the game after these `moves`.
    fn fields(&self, moves: &[SumMove]) -> impl Iterator<Item = (Field, String)> {
        self.setup_fields(self.first)
            .chain([(Field::Seed, self.seed.to_string()), (Field::Moves, write_sum_moves(moves))])
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "games/play.html")]
struct PlayTemplate {
    ctx: Context,
    screen: GameScreen,
    name: &'static str,
    against: String,
    how: String,
    hint: Option<SumHint>,
    /// Under the board, each with its label. The first is the thing to do next if `has_main` is set.
    tools: Vec<(&'static str, Link)>,
    has_main: bool,
    moves: Vec<String>,
}

pub fn render(ctx: Context, params: Params) -> impl IntoResponse {
    let (t, view, (game, error)) = (ctx.t, params.view(), params.replay());
    let (moves, is_over, status) =
        (game.moves(), game.winner().is_some(), status_of(error.as_ref()));
    let ctx = ctx.with_address("/games", params.fields(moves));
    let link = |moves: &[SumMove]| ctx.urls.to("/games").with_all(params.fields(moves));
    let new_game = |first| ctx.urls.to("/games").with_all(params.setup_fields(first)).at_status();

    let mut screen = GameScreen::of_sum(&ctx, &game, view, error);
    let form_action =
        FormAction::get(ctx.urls.form_to_status("/games"), params.fields(moves).collect());
    screen.accept_moves((!is_over).then_some(form_action));
    let allows_help = params.hints == Hints::On;
    let step =
        ctx.params().get(Field::Hint).and_then(HintStep::read).filter(|_| allows_help && !is_over);
    let hint =
        step.map(|step| SumHint::new(t, game.position(), step, link(moves), &mut screen.board));
    screen.status.focus = ctx.params().has(Field::Moves) && hint.is_none();

    let is_human = |&index: &usize| view.participant(Side::after(index)) != Participant::Computer;
    let last_own = (0..moves.len()).rfind(is_human);
    let is_hopeless =
        params.opponent == Opponent::Computer(Level::Perfect) && sums::value(game.position()) == 0;
    if is_hopeless && last_own.is_none() && !is_over && allows_help {
        screen.status.sentences.push(t.news_lost_start().into());
    }
    let again =
        if params.opponent == Opponent::Friend { params.first.other() } else { params.first };
    let tools = [
        is_over.then(|| (t.play_again(), new_game(again))),
        (!is_over && allows_help).then(|| (t.play_hint(), link(moves).hint(HintStep::Why))),
        last_own
            .filter(|_| allows_help)
            .map(|index| (t.play_undo(), link(&moves[..index]).at_status())),
        last_own.is_none().then(|| (t.play_swap(), new_game(params.first.other()))),
        Some((t.play_new(), ctx.urls.to("/games").with(Field::Opponent, params.opponent.name()))),
    ];
    let made =
        |(index, &mv): (usize, &SumMove)| t.sum_move_made(view.actor(Side::after(index)), mv);
    let page = PlayTemplate {
        screen,
        name: t.sum_name(game.start()),
        against: t.against(params.opponent, false),
        how: t.sum_rules(game.start()),
        hint,
        tools: tools.into_iter().flatten().collect(),
        has_main: is_over,
        moves: moves.iter().enumerate().map(made).collect(),
        ctx,
    };
    (status, page)
}
