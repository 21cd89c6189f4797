//! One language's messages, ready to be given their values.

use std::{
    collections::HashMap,
    fmt::{Display, Write},
    sync::{Arc, RwLock},
};

use anyhow::{Context, ensure};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    markup::{self, Html},
    values::Value,
};

const CACHE_SIZE: usize = 3000;

/// A message's index, and its packed values.
type Key = [u64; 4];

pub(crate) struct Messages {
    code: String,
    grouping: Grouping,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// Each message's name, and its text if it takes no values.
    messages: Vec<(&'static str, String)>,
    /// A board asks for the same few dozen texts again and again, and Fluent is slow to format them.
    cache: RwLock<HashMap<Key, String>>,
}

/// How a language writes thousands.
#[derive(Clone, Copy)]
struct Grouping {
    mark: char,
    /// The fewest digits that get a mark.
    from: usize,
}

impl Messages {
    /// A message in a later resource replaces one in an earlier.
    pub(super) fn new(
        code: &str,
        resources: Vec<Arc<FluentResource>>,
        names: impl Iterator<Item = &'static str>,
    ) -> anyhow::Result<Self> {
        let language =
            code.parse().with_context(|| format!("{code:?} is not a language code such as nl"))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The invisible marks would change the text of buttons, which scripts rely on.
        bundle.set_use_isolating(false);
        resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource));
        let mut messages = Self {
            code: code.into(),
            grouping: Grouping { mark: ',', from: 4 },
            bundle,
            messages: Vec::new(),
            cache: RwLock::default(),
        };
        messages.messages =
            names.map(|name| (name, messages.resolve(name, &FluentArgs::new()))).collect();

        ensure!(
            ["ltr", "rtl"].contains(&messages.language_direction()),
            "language-direction must be ltr or rtl"
        );
        let mark = messages.thousands_mark().parse().ok().filter(|mark: &char| !mark.is_numeric());
        let grouping = Grouping {
            mark: mark.context("thousands-mark must be one character")?,
            from: messages.thousands_from().parse().context("thousands-from must be a number")?,
        };
        messages.grouping = grouping;
        messages.bundle.add_function("NUMBER", move |values, _| match values {
            [FluentValue::Number(number)] => grouping.write(number.value as u64).into(),
            _ => FluentValue::Error,
        })?;
        // Fluent's Arabic plurals stop at 99, where the language goes on by the last two digits.
        messages.bundle.add_function("LAST_TWO", |values, _| match values {
            [FluentValue::Number(number)] => match number.value as u64 {
                large @ 100.. if large % 100 < 3 => 100.into(),
                any => (any % 100).into(),
            },
            _ => FluentValue::Error,
        })?;
        Ok(messages)
    }

    /// As it stands in an address and in `lang`.
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn grouping_mark(&self) -> char {
        self.grouping.mark
    }

    /// `1,286`.
    pub fn number(&self, number: u64) -> String {
        self.grouping.write(number)
    }

    /// Keeps a sum or a position such as 3-5-7 in its order within right-to-left text.
    pub fn left_to_right(&self, text: String) -> String {
        if self.language_direction() == "rtl" { format!("\u{2066}{text}\u{2069}") } else { text }
    }

    /// `1, 3 and 5`.
    pub fn all_of<T: Display>(&self, items: &[T]) -> String {
        list(items, self.list_comma(), |first, last| self.list_and(first, last))
    }

    /// `1, 3 or 5`.
    pub fn any_of<T: Display>(&self, items: &[T]) -> String {
        list(items, self.list_comma_or(), |first, last| {
            let digits = last.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
            self.list_or(first, &last, digits.parse().unwrap_or(0_u64))
        })
    }

    pub(super) fn fixed(&self, index: usize) -> &str {
        &self.messages[index].1
    }

    pub(super) fn format<const N: usize>(
        &self,
        index: usize,
        values: [(&str, Value<'_>); N],
    ) -> String {
        let resolve = || self.resolve(self.messages[index].0, &values.into_iter().collect());
        let Some(key) = key(index, &values) else { return resolve() };
        if let Some(text) = self.cache.read().ok().and_then(|texts| texts.get(&key).cloned()) {
            return text;
        }
        let text = resolve();
        if let Ok(mut texts) = self.cache.write() {
            if texts.len() == CACHE_SIZE {
                texts.clear();
            }
            texts.insert(key, text.clone());
        }
        text
    }

    pub(super) fn marked_up<const N: usize>(
        &self,
        index: usize,
        values: [(&str, Value<'_>); N],
        links: &[(&str, &dyn Display)],
    ) -> Html {
        if values.is_empty() {
            return Html::new(self.fixed(index), links);
        }
        let values = values.into_iter().map(|(name, value)| match value {
            Value::Text(text) => (name, FluentValue::from(markup::neutralise_tags(text))),
            Value::Number(_) => (name, value.into()),
        });
        Html::new(&self.resolve(self.messages[index].0, &values.collect()), links)
    }

    /// The files were checked when they were read. Any fault left shows in the text, as is usual in Fluent.
    fn resolve(&self, name: &str, values: &FluentArgs<'_>) -> String {
        let pattern = self.bundle.get_message(name).and_then(|message| message.value());
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(values), &mut Vec::new()));
        // A long message may be wrapped over several lines of its file.
        match text.unwrap_or_default() {
            text if text.contains('\n') => text.replace('\n', " "),
            text => text.into_owned(),
        }
    }
}

/// `None` if there are too many values, or one is too long.
fn key(index: usize, values: &[(&str, Value<'_>)]) -> Option<Key> {
    let mut key = [index as u64, 0, 0, 0];
    for (place, (_, value)) in values.iter().enumerate() {
        *key.get_mut(place + 1)? = value.packed()?;
    }
    Some(key)
}

fn list<T: Display>(items: &[T], comma: &str, end: impl Fn(String, String) -> String) -> String {
    let Some((last, rest)) = items.split_last() else { return String::new() };
    let mut first = String::new();
    for (index, item) in rest.iter().enumerate() {
        let _ = write!(first, "{}{item}", if index == 0 { "" } else { comma });
    }
    if rest.is_empty() { last.to_string() } else { end(first, last.to_string()) }
}

impl Grouping {
    fn write(self, number: u64) -> String {
        let mut text = number.to_string();
        let digits = if text.len() < self.from { 0 } else { text.len() };
        for place in (1..digits).rev().skip(2).step_by(3) {
            text.insert(place, self.mark);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::Grouping;

    #[test]
    fn thousands_are_grouped() {
        let written = [0, 999, 1000, 13_805, 100_000, 30_045_014]
            .map(|number| Grouping { mark: ',', from: 4 }.write(number));
        assert_eq!(written, ["0", "999", "1,000", "13,805", "100,000", "30,045,014"]);
        let written = [1000, 13_805].map(|number| Grouping { mark: '.', from: 5 }.write(number));
        assert_eq!(written, ["1000", "13.805"]);
    }
}
