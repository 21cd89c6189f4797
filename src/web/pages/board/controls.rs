//! The buttons of the front page, and their places.

use crate::{
    app::PlayingAs,
    field::Field,
    game::Rule,
    i18n::Messages,
    play::{First, LocalGame, Opponent, Player, Scoring, Setup},
    solver::opponent::Level,
    web::{
        components::form::FormAction,
        context::Context,
        params::{Choice, HintStep, RANDOM, setup::setup_fields},
        urls::Link,
    },
};

pub struct Controls {
    /// Under the board: the hint or the next game, then Undo, then New game. Each keeps its place
    /// through a game, so that a second tap on one spot presses nothing else.
    pub tools: Vec<Button>,
    /// On a line below those.
    pub more: Vec<Button>,
    /// The rest are missing from a class link's game, since they would change its set-up.
    pub switches: Option<Switches>,
    pub invite: Option<Button>,
}

pub struct Button {
    pub label: String,
    pub action: ButtonAction,
    /// Whether it is the thing to do next.
    pub is_main: bool,
}

pub enum ButtonAction {
    Link(Link),
    Form(FormAction),
    /// It only keeps the place.
    Disabled,
}

/// One form that changes the level or the rule.
pub struct Switches {
    pub form_action: FormAction,
    /// Each row, under its name.
    pub rows: Vec<(&'static str, Vec<Switch>)>,
}

pub struct Switch {
    pub field: Field,
    pub value: &'static str,
    pub label: &'static str,
    pub is_current: bool,
}

/// Makes the buttons for one player's board.
struct Buttons<'a> {
    ctx: &'a Context,
    turn: u64,
    local: &'a LocalGame,
}

impl Controls {
    pub fn new(ctx: &Context, player: &Player) -> Self {
        let (local, setup) = (&player.current, player.current.setup());
        let buttons = Buttons { ctx, turn: player.turn, local };
        let (first, mut more) = if local.game().is_over() {
            buttons.after_the_game()
        } else {
            (buttons.hint(), Vec::from_iter(buttons.swap()))
        };
        more.extend(
            player.has_just_put_aside().then(|| buttons.post(ctx.t.play_resume(), "/resume", &[])),
        );
        Self {
            tools: [first, buttons.undo(), Some(buttons.new_game())]
                .into_iter()
                .flatten()
                .collect(),
            more,
            switches: (!setup.is_assigned).then(|| Switches {
                form_action: buttons.form_action("/again", &[]),
                rows: switches(ctx.t, setup),
            }),
            invite: (!setup.is_assigned && ctx.allows_matches()).then(|| buttons.invite()),
        }
    }
}

impl Button {
    fn new(label: impl Into<String>, action: ButtonAction) -> Self {
        Self { label: label.into(), action, is_main: false }
    }

    fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    fn enabled_if(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Self { action: ButtonAction::Disabled, ..self } }
    }
}

impl Buttons<'_> {
    fn hint(&self) -> Option<Button> {
        let link = ButtonAction::Link(self.ctx.urls.board(self.turn).hint(HintStep::Why));
        self.local.allows_help().then(|| Button::new(self.ctx.t.play_hint(), link))
    }

    /// The main button, and the other offers.
    fn after_the_game(&self) -> (Option<Button>, Vec<Button>) {
        let (t, local, setup) = (self.ctx.t, self.local, self.local.setup());
        let is_practice = local.scoring() == Scoring::Practice;
        let again = match self.ctx.playing_as() {
            PlayingAs::Number { code, has_news: true, .. } if setup.is_assigned => Button::new(
                t.class_start_new(),
                ButtonAction::Form(FormAction::start_task(self.ctx, code)),
            ),
            _ => self.post(t.play_again(), "/again", &[]),
        };
        let label = if is_practice { t.way_review() } else { t.play_review() };
        let review = local.is_finished().then(|| self.link(label, "/review"));
        let is_lost = local.game().winner() != Some(setup.own_side());
        let offers = match beaten(local).filter(|_| !setup.is_assigned) {
            // The challenge is on several rows.
            Some(Level::Perfect)
                if setup.board.nim().is_none_or(|(rows, _)| rows.lone_row().is_some()) =>
            {
                vec![self.new_board(), Some(again), review]
            }
            Some(Level::Perfect) => {
                vec![
                    Some(self.link(t.offer_challenge(), "/challenge")),
                    review,
                    Some(again),
                    self.new_board(),
                ]
            }
            Some(level) => vec![self.next_level(level), review, Some(again)],
            None if is_lost && setup.opponent.level().is_some() && !is_practice => {
                vec![Some(again), review, Some(self.learn())]
            }
            None => vec![Some(again), review],
        };
        let mut offers = self.swap().into_iter().chain(offers.into_iter().flatten());
        (offers.next().map(Button::main), offers.collect())
    }

    /// It never sets a game that cannot be won.
    fn next_level(&self, beaten: Level) -> Option<Button> {
        let (t, setup) = (self.ctx.t, self.local.setup());
        let level = *Level::ALL.get(beaten as usize + 1)?;
        // Random rows are a win for whoever starts.
        let is_lost =
            if setup.is_random { setup.first == First::Computer } else { setup.is_lost() };
        let swap = (level == Level::Perfect && is_lost).then_some((Field::Swap, "yes"));
        let fields: Vec<_> = [(Field::Opponent, level.name())].into_iter().chain(swap).collect();
        Some(self.post(t.offer_level(t.level(level)), "/again", &fields))
    }

    /// Only Nim has random boards.
    fn new_board(&self) -> Option<Button> {
        self.local.setup().board.nim()?;
        let swap = (self.local.setup().first == First::Computer).then_some((Field::Swap, "yes"));
        let fields: Vec<_> = [(Field::Rows, RANDOM)].into_iter().chain(swap).collect();
        Some(self.post(self.ctx.t.offer_board(), "/again", &fields))
    }

    fn learn(&self) -> Button {
        let lessons = self.ctx.urls.lessons_for(&self.local.setup().board);
        Button::new(self.ctx.t.offer_learn(), ButtonAction::Link(lessons))
    }

    fn swap(&self) -> Option<Button> {
        let swap = || self.post(self.ctx.t.play_swap(), "/again", &[(Field::Swap, "yes")]).main();
        self.local.needs_lost_start_warning().then(swap)
    }

    fn undo(&self) -> Option<Button> {
        let undo =
            || self.post(self.ctx.t.play_undo(), "/undo", &[]).enabled_if(self.local.has_begun());
        self.local.allows_help().then(undo)
    }

    /// A game that a pupil set up would not count for their teacher, so they can only start theirs
    /// again.
    fn new_game(&self) -> Button {
        let (t, setup) = (self.ctx.t, self.local.setup());
        if setup.is_assigned && self.ctx.playing_as().number().is_some() {
            return self
                .post(t.play_restart(), "/again", &[])
                .enabled_if(self.local.is_under_way());
        }
        Button::new(t.play_new(), ButtonAction::Link(self.ctx.urls.setup(setup)))
    }

    fn invite(&self) -> Button {
        let setup = Setup { opponent: Opponent::Remote, ..self.local.setup().clone() };
        let hidden = setup_fields(&setup).collect();
        let form_action = FormAction::post(self.ctx, self.ctx.urls.to("/new"), hidden).with_nonce();
        Button::new(self.ctx.t.play_invite(), ButtonAction::Form(form_action))
    }

    fn link(&self, label: &str, path: &str) -> Button {
        Button::new(label, ButtonAction::Link(self.ctx.urls.to(path)))
    }

    fn post(&self, label: impl Into<String>, path: &str, fields: &[(Field, &str)]) -> Button {
        Button::new(label, ButtonAction::Form(self.form_action(path, fields)))
    }

    fn form_action(&self, path: &str, fields: &[(Field, &str)]) -> FormAction {
        let fields = fields.iter().map(|&(field, value)| (field, value.into()));
        let hidden = [(Field::Turn, self.turn.to_string())].into_iter().chain(fields);
        FormAction::post(self.ctx, self.ctx.urls.to(path), hidden.collect())
    }
}

fn switches(t: &'static Messages, setup: &Setup) -> Vec<(&'static str, Vec<Switch>)> {
    let level = |level: Level| Switch {
        field: Field::Opponent,
        value: level.name(),
        label: t.level(level),
        is_current: setup.opponent.level() == Some(level),
    };
    let rule = |rule: Rule| Switch {
        field: Field::Rule,
        value: rule.name(),
        label: if rule == Rule::Normal { t.switch_normal() } else { t.switch_misere() },
        is_current: setup.board.rules().rule() == rule,
    };
    let rules =
        setup.board.with_other_rule().map(|_| (t.switch_rule(), Rule::ALL.map(rule).into()));
    // Between friends, a level is no setting of this game but another kind of game.
    let levels =
        if setup.opponent == Opponent::Friend { t.activity_game() } else { t.switch_level() };
    [(levels, Level::ALL.map(level).into())].into_iter().chain(rules).collect()
}

pub fn is_fresh_practice(local: &LocalGame) -> bool {
    local.was_undone() && local.scoring() == Scoring::Practice
}

/// The level that has just been beaten, in a game that was not practice.
fn beaten(local: &LocalGame) -> Option<Level> {
    let is_won = local.game().winner() == Some(local.setup().own_side());
    local.setup().opponent.level().filter(|_| is_won && local.scoring() == Scoring::Ended)
}

pub fn has_trophy(local: &LocalGame) -> bool {
    beaten(local) == Some(Level::Perfect) && local.is_counted()
}
