//! The ready-made games, as tiles for New game and for Teach.

use askama::Template;

use super::sum_picture::SumPicture;
use crate::{
    field::Field::{self, Direction, First, Limit, Pins, Queen, Rows, Rule, Takes},
    game::{AnyBoard, sum::Sum},
    i18n::Messages,
    play::Setup,
    web::{
        context::Context,
        params::{FromParams, RANDOM, RawParams},
    },
};

struct Preset {
    /// What its button sends.
    id: &'static str,
    name: &'static str,
    note: &'static str,
    /// A whole set-up but for the opponent. What is not named has its default.
    fields: &'static [(Field, &'static str)],
}

/// Buttons for the form round them.
#[derive(Template)]
#[template(path = "components/presets.html")]
pub struct Tiles {
    tiles: Vec<(Preset, Thumbnail)>,
}

enum Thumbnail {
    Board(SumPicture),
    /// A count up to this goal.
    Count(u64),
}

impl Tiles {
    pub fn new(t: &'static Messages) -> Self {
        let tile = |preset: Preset| {
            let setup = Setup::parse(&preset.params()).expect("a preset is a valid set-up");
            let picture = |sum: &Sum| Thumbnail::Board(SumPicture::new(t, sum, String::new()));
            let thumbnail = match setup.board {
                AnyBoard::Nim(_, rules) if let Some(goal) = rules.goal() => Thumbnail::Count(goal),
                AnyBoard::Nim(position, _) => picture(&Sum::new(&[], None, position.rows())),
                AnyBoard::Sum(sum) => picture(&sum),
            };
            (preset, thumbnail)
        };
        Self { tiles: presets(t).into_iter().map(tile).collect() }
    }
}

impl Preset {
    fn params(&self) -> RawParams {
        RawParams::from_fields(self.fields.iter().map(|&(field, value)| (field, value.into())))
    }
}

/// The form that was sent. If a tile sent it, that is the tile's set-up, with only these `kept`
/// fields.
pub fn form_sent(ctx: &Context, kept: &[Field]) -> RawParams {
    let form = ctx.params();
    let Some(preset) = presets(ctx.t).into_iter().find(|it| form.get(Field::Preset) == Some(it.id))
    else {
        return form.clone();
    };
    let kept = kept.iter().filter_map(|&field| Some((field, form.get(field)?)));
    kept.fold(preset.params(), |params, (field, value)| params.with(field, value))
}

/// Whoever chooses one can win it.
fn presets(t: &'static Messages) -> [Preset; 12] {
    const SECOND: (Field, &str) = (First, "computer");
    const UP: (Field, &str) = (Direction, "up");
    let preset = |id, name, note, fields| Preset { id, name, note, fields };
    [
        preset("classic", "3-5-7", t.preset_classic(), &[(Rows, "3,5,7")][..]),
        preset("21", "21", t.preset_school(), &[(Rows, "21"), (Limit, "3")]),
        preset("kayles", t.games_kayles(), t.preset_kayles_note(), &[(Pins, "1,11")]),
        preset("queen", t.games_queen(), t.preset_queen_note(), &[(Queen, "7,5")]),
        preset("race", t.race_title(), t.preset_race_note(), &[(Rows, "100"), (Limit, "10"), UP]),
        preset(RANDOM, t.preset_random(), t.preset_random_note(), &[(Rows, RANDOM)]),
        preset("marienbad", t.marienbad_title(), "1-3-5-7", &[(Rows, "1,3,5,7"), SECOND]),
        preset("seven", t.preset_seven(), t.preset_seven_note(), &[(Rows, "7"), (Limit, "2")]),
        preset(
            "last",
            t.preset_last(),
            t.preset_school(),
            &[(Rows, "21"), (Limit, "3"), (Rule, "misere"), SECOND],
        ),
        preset("23", t.preset_count(), t.preset_count_note(), &[(Rows, "23"), (Limit, "4"), UP]),
        preset("134", t.preset_takes(), t.preset_takes_note(), &[(Rows, "20"), (Takes, "1,3,4")]),
        preset(
            "all",
            t.preset_all(),
            t.preset_all_note(),
            &[(Pins, "5"), (Queen, "4,2"), (Rows, "6")],
        ),
    ]
}
