//! Ready-made games, for the set-up form and the teacher's page.

use crate::{
    field::Field,
    i18n::Messages,
    play::Setup,
    web::{
        context::Context,
        params::{RANDOM, setup::setup_fields},
        urls::Link,
    },
};

pub struct Preset {
    /// What its button sends.
    pub id: &'static str,
    pub name: &'static str,
    pub note: &'static str,
    /// The fields that it sets. The rule is among them only if it is part of the game's name.
    fields: &'static [(Field, &'static str)],
}

impl Preset {
    /// Everything that it decides. Whatever else was chosen stays.
    pub fn fields(&self) -> impl Iterator<Item = (Field, String)> {
        let own = |field| self.fields.iter().any(|&(own, _)| own == field);
        let cleared = [Field::Pins, Field::Queen, Field::Limit, Field::Takes, Field::Direction]
            .into_iter()
            .filter(move |&field| !own(field));
        self.fields
            .iter()
            .copied()
            .chain(cleared.map(|field| (field, "")))
            .map(|(field, value)| (field, value.into()))
    }

    /// Whether `setup` agrees with it in everything that it decides.
    pub fn describes(&self, setup: &Setup) -> bool {
        let chosen: Vec<_> = setup_fields(setup).collect();
        self.fields().all(|(field, value)| {
            chosen.iter().find(|(own, _)| *own == field).map_or("", |(_, own)| own) == value
        })
    }
}

/// If the form was sent by one of these presets' buttons: the form's page at `path`, filled in with
/// that preset and with every other choice that was made.
pub fn pressed(ctx: &Context, presets: &[Preset], path: &str) -> Option<Link> {
    let form = ctx.params();
    let preset = presets.iter().find(|preset| form.get(Field::Preset) == Some(preset.id))?;
    let others: Vec<_> = Field::SETUP
        .into_iter()
        .filter(|&field| preset.fields().all(|(own, _)| own != field))
        .collect();
    Some(ctx.urls.to(path).with_all(preset.fields()).with_typed(form.only(&others)))
}

/// How many of [`games`] the set-up form shows without a fold.
pub const SHOWN: usize = 3;

pub fn games(t: &'static Messages) -> Vec<Preset> {
    vec![
        preset("classic", "3-5-7", t.preset_classic(), &[(Field::Rows, "3,5,7")]),
        preset("21", "21", t.preset_school(), &[(Field::Rows, "21"), (Field::Limit, "3")]),
        preset(RANDOM, t.preset_random(), t.preset_random_note(), &[(Field::Rows, RANDOM)]),
        preset("marienbad", t.preset_marienbad(), "1-3-5-7", &[(Field::Rows, "1,3,5,7")]),
        preset("short", "3-4-5", t.preset_short(), &[(Field::Rows, "3,4,5")]),
        race(t),
        preset(
            "134",
            t.preset_takes(),
            t.preset_takes_note(),
            &[(Field::Rows, "20"), (Field::Takes, "1,3,4")],
        ),
    ]
}

/// The games that lesson plans use.
pub fn school(t: &'static Messages) -> Vec<Preset> {
    const NORMAL: (Field, &str) = (Field::Rule, "normal");
    vec![
        preset(
            "seven",
            t.preset_seven(),
            t.preset_seven_note(),
            &[(Field::Rows, "7"), (Field::Limit, "2"), NORMAL],
        ),
        preset(
            "last",
            t.preset_last(),
            t.preset_school(),
            // Whoever goes second can win.
            &[
                (Field::Rows, "21"),
                (Field::Limit, "3"),
                (Field::Rule, "misere"),
                (Field::First, "computer"),
            ],
        ),
        preset(
            "23",
            t.preset_count(),
            t.preset_count_note(),
            &[(Field::Rows, "23"), (Field::Limit, "4"), (Field::Direction, "up"), NORMAL],
        ),
        race(t),
    ]
}

fn race(t: &'static Messages) -> Preset {
    let fields = &[(Field::Rows, "100"), (Field::Limit, "10"), (Field::Direction, "up")];
    preset("race", t.race_title(), t.preset_race_note(), fields)
}

fn preset(
    id: &'static str,
    name: &'static str,
    note: &'static str,
    fields: &'static [(Field, &'static str)],
) -> Preset {
    Preset { id, name, note, fields }
}
