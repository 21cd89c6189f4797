//! The buttons of the front page, and which of them comes first.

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
    /// Under the board. There are at most three.
    pub tools: Vec<Button>,
    /// Whether the first of them is the thing to do next.
    pub has_main: bool,
    /// Folded away beside the board.
    pub more: Vec<Button>,
    /// The rest are missing from a class link's game, since they would change its set-up.
    pub switches: Option<Switches>,
    pub invite: Option<Button>,
}

pub struct Button {
    pub label: String,
    pub action: ButtonAction,
}

pub enum ButtonAction {
    Link(Link),
    Form(FormAction),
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
        let is_over = local.game().is_over();
        let first = buttons.swap();
        let has_main = is_over || first.is_some();
        let mut tools: Vec<_> = first.into_iter().collect();
        tools.extend(if is_over { buttons.after_the_game() } else { buttons.during_the_game() });
        // The way back is under the board until the new game is past its first moves.
        if !player.put_aside.is_empty() {
            let place = if local.game().moves().len() > 3 && !is_fresh_practice(local) {
                tools.len()
            } else {
                usize::from(has_main)
            };
            tools.insert(place, buttons.post(ctx.t.play_resume(), "/resume", &[]));
        }
        Self {
            more: tools.split_off(tools.len().min(3)),
            tools,
            has_main,
            switches: (!setup.is_assigned).then(|| Switches {
                form_action: buttons.form_action("/again", &[]),
                rows: switches(ctx.t, setup),
            }),
            invite: (!setup.is_assigned && ctx.allows_matches()).then(|| buttons.invite()),
        }
    }
}

impl Buttons<'_> {
    fn during_the_game(&self) -> Vec<Button> {
        let hint = self.local.allows_help().then(|| Button {
            label: self.ctx.t.play_hint().into(),
            action: ButtonAction::Link(self.ctx.urls.board(self.turn).hint(HintStep::Why)),
        });
        // A game that the pupil set up would not count for their teacher.
        let is_set_by_teacher =
            self.local.setup().is_assigned && self.ctx.playing_as().number().is_some();
        let restart = || self.post(self.ctx.t.play_restart(), "/again", &[]);
        let new_game = if is_set_by_teacher {
            self.local.has_begun().then(restart)
        } else {
            Some(self.new_game())
        };
        [hint, self.undo(), new_game].into_iter().flatten().collect()
    }

    /// Most useful first.
    fn after_the_game(&self) -> Vec<Button> {
        let (t, local, setup) = (self.ctx.t, self.local, self.local.setup());
        let is_practice = local.scoring() == Scoring::Practice;
        let again = Some(match self.ctx.playing_as() {
            PlayingAs::Number { code, has_news: true, .. } if setup.is_assigned => Button {
                label: t.class_start_new().into(),
                action: ButtonAction::Form(FormAction::start_task(self.ctx, code)),
            },
            _ => self.post(t.play_again(), "/again", &[]),
        });
        let review =
            Some(self.link(if is_practice { t.way_review() } else { t.play_review() }, "/review"));
        let is_lost = local.game().winner() != Some(setup.own_side());
        let first = match beaten(local).filter(|_| !setup.is_assigned) {
            // The challenge is on several rows.
            Some(Level::Perfect)
                if setup.board.nim().is_none_or(|(rows, _)| rows.lone_row().is_some()) =>
            {
                vec![self.new_board(), again, review]
            }
            Some(Level::Perfect) => {
                vec![
                    Some(self.link(t.offer_challenge(), "/challenge")),
                    self.new_board(),
                    review,
                    again,
                ]
            }
            Some(level) => vec![self.next_level(level), again, review, self.new_board()],
            None if is_lost && setup.opponent.level().is_some() && !is_practice => {
                vec![again, Some(self.learn()), review]
            }
            None => vec![again, review],
        };
        first.into_iter().chain([Some(self.new_game()), self.undo()]).flatten().collect()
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
        Button { label: self.ctx.t.offer_learn().into(), action: ButtonAction::Link(lessons) }
    }

    fn swap(&self) -> Option<Button> {
        let swap = || self.post(self.ctx.t.play_swap(), "/again", &[(Field::Swap, "yes")]);
        self.local.needs_lost_start_warning().then(swap)
    }

    fn undo(&self) -> Option<Button> {
        let can_undo = self.local.allows_help() && self.local.has_begun();
        can_undo.then(|| self.post(self.ctx.t.play_undo(), "/undo", &[]))
    }

    fn new_game(&self) -> Button {
        let form = self.ctx.urls.setup(self.local.setup());
        Button { label: self.ctx.t.play_new().into(), action: ButtonAction::Link(form) }
    }

    fn invite(&self) -> Button {
        let setup = Setup { opponent: Opponent::Remote, ..self.local.setup().clone() };
        let hidden = setup_fields(&setup).collect();
        let form_action = FormAction::post(self.ctx, self.ctx.urls.to("/new"), hidden).with_nonce();
        Button { label: self.ctx.t.play_invite().into(), action: ButtonAction::Form(form_action) }
    }

    fn link(&self, label: &str, path: &str) -> Button {
        Button { label: label.into(), action: ButtonAction::Link(self.ctx.urls.to(path)) }
    }

    fn post(&self, label: impl Into<String>, path: &str, fields: &[(Field, &str)]) -> Button {
        Button { label: label.into(), action: ButtonAction::Form(self.form_action(path, fields)) }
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
