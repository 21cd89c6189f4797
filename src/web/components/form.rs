//! Form controls, filled in with what was sent.

use askama::Template;
use axum::http::StatusCode;

use crate::{
    app::{Browser, PlayerTag},
    field::Field,
    game::Bounds,
    i18n::Messages,
    play::{ClassCode, First, Opponent, Setup},
    problem::Problem,
    web::{
        context::Context,
        error::status_of,
        params::{
            Choice, Direction, FromParams, RANDOM, RawParams,
            board::{default_rows, names_a_sum},
        },
        urls::Link,
    },
};

/// Makes the controls of one form.
pub struct Form {
    t: &'static Messages,
    allows_matches: bool,
    /// What the controls are filled in with.
    pub params: RawParams,
    pub problem: Option<Problem>,
}

/// Where a form goes, and its hidden fields.
#[derive(Clone)]
pub struct FormAction {
    pub method: &'static str,
    pub url: Link,
    pub hidden: Vec<(Field, String)>,
}

impl FormAction {
    /// A form for the player that this page shows. It is refused if the browser has become another.
    pub fn post(ctx: &Context, url: Link, hidden: Vec<(Field, String)>) -> Self {
        Self::post_as(PlayerTag(ctx.playing_as().number()).to_string(), url, hidden)
    }

    /// A form that is about the browser, whichever player it is.
    pub fn post_for_anyone(url: Link, hidden: Vec<(Field, String)>) -> Self {
        Self::post_as("any".into(), url, hidden)
    }

    fn post_as(player: String, url: Link, mut hidden: Vec<(Field, String)>) -> Self {
        hidden.push((Field::Player, player));
        Self { method: "post", url, hidden }
    }

    /// A pupil's Start button, which leads to whatever their class is doing.
    pub fn start_task(ctx: &Context, code: ClassCode) -> Self {
        Self::post_for_anyone(ctx.urls.class(code, ""), vec![(Field::Action, "task".into())])
    }

    /// The form in which a code or a teacher's key is typed.
    pub fn type_code(ctx: &Context, browser: &Browser) -> Self {
        let back = ctx.params().match_id().map(|id| (Field::Match, id.to_string()));
        Self::post_for_anyone(
            ctx.urls.to("/sign-in"),
            [(Field::Browser, browser.tag())].into_iter().chain(back).collect(),
        )
    }

    /// For a form that makes something, so that a double click makes only one.
    pub fn with_nonce(mut self) -> Self {
        self.hidden.push((Field::Nonce, format!("{:x}", rand::random::<u64>())));
        self
    }

    pub fn get(url: Link, hidden: Vec<(Field, String)>) -> Self {
        Self { method: "get", url, hidden }
    }
}

/// Its type is always `text`, so that the server's message is shown in place of the browser's.
#[derive(Template)]
#[template(path = "components/text.html")]
pub struct TextBox {
    name: Field,
    label: &'static str,
    help: String,
    pub value: String,
    is_numeric: bool,
    is_wrong: bool,
    /// Sent back as `prefilled`, so that this box gives way if its alternative is typed in.
    is_prefilled: bool,
}

#[derive(Template)]
#[template(path = "components/radios.html")]
pub struct Radios {
    name: Field,
    legend: &'static str,
    options: Vec<Radio>,
}

pub struct Radio {
    value: String,
    label: &'static str,
    note: &'static str,
    is_checked: bool,
}

impl Radios {
    pub fn new(
        name: Field,
        legend: &'static str,
        options: impl IntoIterator<Item = Radio>,
    ) -> Self {
        Self { name, legend, options: options.into_iter().collect() }
    }
}

impl Radio {
    pub fn new(
        value: impl ToString,
        (label, note): (&'static str, &'static str),
        is_checked: bool,
    ) -> Self {
        Self { value: value.to_string(), label, note, is_checked }
    }
}

impl Form {
    pub fn new(ctx: &Context, problem: Option<Problem>) -> Self {
        Self {
            t: ctx.t,
            allows_matches: ctx.allows_matches(),
            params: ctx.params().clone(),
            problem,
        }
    }

    /// The status for the form's page.
    pub fn status(&self) -> StatusCode {
        status_of(self.problem.as_ref())
    }

    pub fn rows(&self, help: impl Into<String>) -> TextBox {
        // A sum need have no rows.
        let default = (!names_a_sum(&self.params)).then(|| default_rows(&self.params).to_string());
        TextBox {
            help: help.into(),
            is_numeric: false,
            ..self.number(Field::Rows, default.unwrap_or_default())
        }
    }

    pub fn pins(&self, bounds: Bounds) -> TextBox {
        self.with_help(Field::Pins, self.t.field_pins_help(bounds.pins))
    }

    pub fn queen(&self, bounds: Bounds) -> TextBox {
        self.with_help(Field::Queen, self.t.field_queen_help(bounds.steps))
    }

    pub fn number(&self, name: Field, default: impl ToString) -> TextBox {
        let is_wrong = self.problem.as_ref().and_then(Problem::field) == Some(name);
        TextBox {
            name,
            label: self.t.label(name),
            help: String::new(),
            // An empty box means the default, so it is filled in to show what was used.
            value: match self.params.filled(name) {
                None if !is_wrong => default.to_string(),
                _ => self.params.typed(name),
            },
            is_numeric: true,
            is_wrong,
            is_prefilled: self.is_prefilled(name),
        }
    }

    /// Whether `name` is the one of `limit` and `takes` that has a value, while the other has none.
    fn is_prefilled(&self, name: Field) -> bool {
        let other = match name {
            Field::Limit => Field::Takes,
            Field::Takes => Field::Limit,
            _ => return false,
        };
        self.params.filled(name).is_some() && self.params.filled(other).is_none()
    }

    pub fn limit(&self) -> TextBox {
        TextBox { help: self.t.field_limit_help().into(), ..self.number(Field::Limit, "") }
    }

    pub fn takes(&self) -> TextBox {
        self.with_help(Field::Takes, self.t.field_takes_help())
    }

    pub fn direction(&self) -> Radios {
        self.radios(Field::Direction, |direction| (self.t.direction(direction), ""))
    }

    pub fn rule(&self) -> Radios {
        self.radios(Field::Rule, |rule| (self.t.rule(rule), ""))
    }

    pub fn class_name(&self) -> TextBox {
        self.with_help(Field::Name, self.t.field_name_help())
    }

    /// A number in the register, as the teacher is asked for it.
    pub fn any_number(&self) -> TextBox {
        TextBox { label: self.t.roster_number(), ..self.number(Field::Number, "") }
    }

    /// A box with a phone's whole keyboard. Its keypad for numbers has nothing to separate two
    /// with.
    pub fn text(&self, name: Field) -> TextBox {
        TextBox { is_numeric: false, ..self.number(name, "") }
    }

    /// For a sum of games, where "How many" would not say of what.
    pub fn sticks_to_take(&self) -> TextBox {
        TextBox { label: self.t.field_sticks_to_take(), ..self.number(Field::Take, "") }
    }

    fn with_help(&self, name: Field, help: impl Into<String>) -> TextBox {
        TextBox { help: help.into(), ..self.text(name) }
    }

    pub fn grade(&self) -> Radios {
        self.radios(Field::Grade, |grade| (self.t.grade(grade), ""))
    }

    pub fn opponent(&self) -> Radios {
        let mut radios = self.radios(Field::Opponent, |who| self.t.opponent(who));
        radios
            .options
            .retain(|radio| self.allows_matches || radio.value != Opponent::Remote.name());
        radios
    }

    /// The controls for a game of one's own, as HTML. `starter` names each side.
    pub fn own_game(&self, starter: &dyn Fn(First) -> &'static str) -> [(Field, String); 9] {
        let t = self.t;
        let mut rows = self.rows(t.field_rows_help(t.rows_random()));
        if rows.value == RANDOM {
            rows.value = t.rows_random().into();
        }
        [
            (Field::Rows, rows.to_string()),
            (Field::Rule, self.rule().to_string()),
            (Field::Limit, self.limit().to_string()),
            (Field::Takes, self.takes().to_string()),
            (Field::Direction, self.direction().to_string()),
            (Field::Pins, self.pins(Bounds::BOARD).to_string()),
            (Field::Queen, self.queen(Bounds::BOARD).to_string()),
            (Field::First, self.radios(Field::First, |first| (starter(first), "")).to_string()),
            (Field::Hints, self.radios(Field::Hints, |hints| (t.hints(hints), "")).to_string()),
        ]
    }

    /// The one of [`Self::own_game`]'s controls that has been refused. The message then stands
    /// beside it.
    pub fn refused_in_own_game(&self) -> Option<Field> {
        let field = self.problem.as_ref()?.field()?;
        (field != Field::Opponent && Field::SETUP.contains(&field)).then_some(field)
    }

    /// Whether any of those controls is not at its default, and so must be seen.
    pub fn has_own_game(&self) -> bool {
        let is_default =
            |setup: Setup| setup == Setup { opponent: setup.opponent, ..Setup::default() };
        !Setup::parse(&self.params).is_ok_and(is_default)
    }

    /// Whether the form comes with a count chosen, which then gives way if several rows are typed.
    pub fn is_count_prefilled(&self) -> bool {
        self.problem.is_none() && self.params.choice(Field::Direction).ok() == Some(Direction::Up)
    }

    /// `describe` gives a choice's label and note.
    fn radios<T: Choice + Default>(
        &self,
        name: Field,
        describe: impl Fn(T) -> (&'static str, &'static str),
    ) -> Radios {
        let chosen: T = self.params.choice(name).unwrap_or_default();
        let radio = |&choice: &T| Radio::new(choice.name(), describe(choice), choice == chosen);
        Radios::new(name, self.t.label(name), T::ALL.iter().map(radio))
    }
}
