//! Parameters that a page would ignore, although whoever wrote the link expected them to count.

use strum::VariantArray;

use super::{
    choice::{Choice, Direction},
    raw::RawParams,
};
use crate::{
    coach::puzzle::Grade,
    field::Field,
    game::{Rule, notation::read_number},
    play::{First, Hints, Opponent},
    problem::{Problem, UnknownParam},
};

/// Refuses a parameter that is not among the `fields` that the page has read, if it names a game or
/// seems meant for a field. One that only repeats what the page would do anyway is let through.
pub fn check(raw: &RawParams, fields: &[Field]) -> Result<(), Problem> {
    for (name, value) in raw.all() {
        if fields.iter().any(|field| field.name() == name) {
            continue;
        }
        let of_a_game = || Field::VARIANTS.iter().copied().filter(|field| field.names_the_game());
        let near_miss = |field: Field| Some((field, stands_for(field, name, value)?));
        let meaning = (fields.iter().copied().find_map(near_miss))
            .or_else(|| of_a_game().find(|field| field.name() == name).zip(Some(value)))
            .or_else(|| of_a_game().find_map(near_miss));
        let Some((field, value)) = meaning else { continue };
        let given = raw.get(field).filter(|_| fields.contains(&field));
        let in_force = given.or(default(field));
        if value.is_empty() || in_force.is_some_and(|used| used.eq_ignore_ascii_case(value)) {
            continue;
        }
        // Levels and grades share "easy" and "medium", but "hard" is no level, nor "perfect" a
        // grade.
        let is_of_the_other_scale = match field {
            Field::Opponent => Grade::read(value) == Some(Grade::Hard),
            Field::Grade => Opponent::read(value).is_some() && Grade::read(value).is_none(),
            _ => false,
        };
        return Err(Problem::UnknownParam(UnknownParam {
            name: name.into(),
            meant: (field, value.into()),
            is_misnamed: fields.contains(&field) && given.is_none() && !is_of_the_other_scale,
        }));
    }
    Ok(())
}

/// The value for `field`, if `name=value` looks like an attempt at it.
fn stands_for<'a>(field: Field, name: &'a str, value: &'a str) -> Option<&'a str> {
    if field == Field::Rule && Rule::read(name) == Some(Rule::Misere) {
        let is_off = matches!(value, "0" | "no" | "off" | "false");
        return Some(if is_off { Rule::Normal } else { Rule::Misere }.name());
    }
    // `?3,4,5` and `?friend` are values that have lost their names.
    if value.is_empty()
        && matches!(field, Field::Rows | Field::Opponent)
        && name.len() > 2
        && fits(field, name)?
    {
        return Some(name).filter(|name| field != Field::Rows || name.contains([',', '-']));
    }
    let fits = fits(field, value)?;
    let is_same_word = name.trim_end_matches('s') == field.name().trim_end_matches('s');
    // `role=student` is one letter from `rule`, so the value has to agree.
    let is_near = strsim::osa_distance(name, field.name()) <= 1 + field.name().len() / 8
        || other_names(field).contains(&name);
    (is_same_word || is_near && fits).then_some(value)
}

/// Whether `value` could be this field's. `None` for a field that no hand-written link has.
fn fits(field: Field, value: &str) -> Option<bool> {
    Some(match field {
        Field::Rule => Rule::read(value).is_some(),
        Field::Opponent | Field::Grade => {
            Opponent::read(value).is_some() || Grade::read(value).is_some()
        }
        Field::First => First::read(value).is_some(),
        Field::Hints => Hints::read(value).is_some(),
        Field::Direction => Direction::read(value).is_some(),
        Field::Takes | Field::Pins | Field::Queen => value.starts_with(char::is_numeric),
        Field::Rows => value.starts_with(char::is_numeric) || value == "random",
        Field::Limit | Field::MostRows | Field::Sticks | Field::Count | Field::Step => {
            value.starts_with(char::is_numeric)
        }
        Field::Seed | Field::SheetNumber | Field::Move => read_number(value).is_some(),
        _ => return None,
    })
}

fn other_names(field: Field) -> &'static [&'static str] {
    match field {
        Field::Rows => &["heaps", "piles", "sticks", "position"],
        Field::Rule => &["mode", "variant"],
        Field::Limit => &["max"],
        Field::Opponent => &["level", "difficulty", "grade", "vs", "against", "computer"],
        Field::Grade => &["level", "difficulty", "opponent"],
        Field::Seed => &["date"],
        Field::Pins => &["kayles", "skittles"],
        Field::Queen => &["wythoff"],
        _ => &[],
    }
}

fn default(field: Field) -> Option<&'static str> {
    match field {
        Field::Rule => Some(Rule::default().name()),
        Field::Opponent => Some(Opponent::default().name()),
        Field::First => Some(First::default().name()),
        Field::Hints => Some(Hints::default().name()),
        Field::Direction => Some(Direction::default().name()),
        Field::Grade => Some(Grade::default().name()),
        _ => None,
    }
}
