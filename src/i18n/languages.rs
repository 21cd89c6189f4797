//! Puts each language together from the built-in files and a host's.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use anyhow::Context;
use icu_locale::{LanguageIdentifier, LocaleDirectionality};

use super::{
    catalogue::{Message, Messages},
    generated::{BUILT_IN, MESSAGES},
    host_folder::{Patterns, read_folder},
    negotiate::closest,
    parse::parse,
    plurals::Plurals,
};

const ENGLISH: &str = "en";

/// Every language falls back on these, so they are parsed once.
static ENGLISH_PATTERNS: LazyLock<Patterns> =
    LazyLock::new(|| built_in(ENGLISH).expect("the build checks English"));

/// Every language, English first. What `pt-pt` lacks is said in `pt`, and failing that in English.
pub fn load(folder: Option<&Path>) -> anyhow::Result<Vec<Messages>> {
    let mut added = folder.map(read_folder).transpose()?.unwrap_or_default();
    for &(code, _) in BUILT_IN {
        added.entry(code.into()).or_default();
    }
    let languages = added.into_iter().map(|(code, added)| {
        language(&code, added).with_context(|| format!("in the language {code}"))
    });
    with_default(languages.collect::<Result<_, _>>()?, ENGLISH)
}

/// Puts the language called `code` first.
pub fn with_default(mut languages: Vec<Messages>, code: &str) -> anyhow::Result<Vec<Messages>> {
    let codes: Vec<&str> = languages.iter().map(Messages::code).collect();
    let wanted = if code.is_empty() { ENGLISH } else { code };
    let index = closest(&codes, wanted)
        .with_context(|| format!("{code:?} is not one of {}", codes.join(", ")))?;
    languages[..=index].rotate_right(1);
    Ok(languages)
}

impl Messages {
    /// For JSON and the command line, which no host's files may change.
    pub fn english() -> &'static Self {
        static MESSAGES_IN_ENGLISH: LazyLock<Messages> =
            LazyLock::new(|| language(ENGLISH, Patterns::new()).expect("the build checks English"));
        &MESSAGES_IN_ENGLISH
    }
}

fn language(code: &str, added: Patterns) -> anyhow::Result<Messages> {
    let id: LanguageIdentifier = code.parse()?;
    let base = id.language.as_str();
    let mut own = if base == ENGLISH { Patterns::new() } else { built_in(base)? };
    // A new language has its code for a name, and CLDR's direction, unless its files say otherwise.
    if BUILT_IN.iter().all(|&(built_in, _)| built_in != code) {
        let is_rtl = LocaleDirectionality::new_extended().is_right_to_left(&id);
        let direction = if is_rtl { "rtl" } else { "ltr" };
        own.extend(
            parse(&format!("language-name = {code}\nlanguage-direction = {direction}"))?.messages,
        );
    }
    own.extend(added);

    let plurals = |id: &LanguageIdentifier| Plurals::new(id).map(Arc::new);
    let (own_plurals, english_plurals) = (plurals(&id)?, plurals(&ENGLISH.parse()?)?);
    let message = |index: usize| {
        let (pattern, plurals) = match own.get(&index) {
            Some(pattern) => (pattern.clone(), own_plurals.clone()),
            None => (ENGLISH_PATTERNS[&index].clone(), english_plurals.clone()),
        };
        let mut fixed = String::new();
        if MESSAGES[index].1.is_empty() {
            pattern.write(&mut fixed, &[], &plurals, &|number| number.to_string());
        }
        Message { pattern, plurals, fixed }
    };
    Messages::new(code, (0..MESSAGES.len()).map(message).collect())
}

/// Empty for a language that is not built in.
fn built_in(wanted: &str) -> anyhow::Result<Patterns> {
    let files = BUILT_IN.iter().filter(|&&(code, _)| code == wanted).flat_map(|(_, files)| *files);
    let mut patterns = Patterns::new();
    for file in files {
        patterns.extend(parse(file)?.messages);
    }
    Ok(patterns)
}
