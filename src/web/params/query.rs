//! Parses a query, and undoes what chat programs, mail and course pages do to a link.

use crate::field::Field;

/// What a sentence, a quotation or Markdown leaves on the end of a link.
const TRAILING_PUNCTUATION: &str = ".,;:!?)]}>\"'`*_~|/\\…。，、；：！？）」』”’»،؟";

/// Fields whose values never hold a URL. A tracker's may, so an `&` inside it is left alone.
const IN_LINKS: [Field; 6] =
    [Field::Sticks, Field::Seed, Field::Grade, Field::Count, Field::Step, Field::Move];

pub fn read(query: &str) -> Vec<(String, String)> {
    let pairs = url::form_urlencoded::parse(query.as_bytes());
    // This is a refused form's text, exactly as it was typed, so it is not cleaned.
    if query.split('=').next() == Some(Field::Problem.name()) {
        return pairs.into_owned().collect();
    }
    let mut fields: Vec<(String, String)> = Vec::new();
    for (name, value) in pairs {
        match name.split_once('=') {
            // The whole query was encoded a second time.
            Some((name, rest)) => add(&mut fields, name, rest),
            None => match fields.last_mut() {
                // Join `rows[]=3&rows[]=5`, which is how PHP and jQuery send a list.
                Some((last, list)) if name.strip_suffix("[]") == Some(last) => {
                    list.extend([",", &value])
                }
                _ => add(&mut fields, &name, &value.replace("%2C", ",")),
            },
        }
    }
    fields
}

/// Adds one field, and any others that an encoded `&` or a second `?` has left inside its value.
fn add(fields: &mut Vec<(String, String)>, name: &str, value: &str) {
    let name = plain_name(name);
    let is_ours = Field::SETUP.iter().chain(&IN_LINKS).any(|field| field.name() == name);
    let inner = value.split_once('=').filter(|_| is_ours).and_then(|(before, inner_value)| {
        before.rsplit_once(['&', '?']).map(|(own, inner_name)| (own, inner_name, inner_value))
    });
    match inner {
        Some((own, inner_name, inner_value)) => {
            fields.push((name, trim_punctuation(own).into()));
            add(fields, inner_name, inner_value);
        }
        None => fields.push((name, trim_punctuation(value).into())),
    }
}

/// An ampersand escaped for HTML, once or more, leaves the rest of its escape on the next name.
fn plain_name(name: &str) -> String {
    let name = name.trim_matches(|c: char| !c.is_alphanumeric());
    name.rsplit(';').next().unwrap_or(name).to_lowercase()
}

/// A value with other symbols in it was typed by hand. It is left whole, so that the error can
/// quote it.
fn trim_punctuation(value: &str) -> &str {
    let trimmed = value
        .strip_suffix("#status")
        .unwrap_or(value)
        .trim_end_matches(|c: char| c.is_whitespace() || TRAILING_PUNCTUATION.contains(c));
    let is_plain = trimmed.chars().all(|c| c.is_alphanumeric() || ",.;- ".contains(c));
    if is_plain { trimmed } else { value }
}
