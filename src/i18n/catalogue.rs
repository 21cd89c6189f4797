//! One language's messages, ready to be given their values.

use std::{
    fmt::{Display, Write},
    sync::Arc,
};

use anyhow::{Context, ensure};

use super::{
    markup::{self, Html},
    pattern::Pattern,
    plurals::Plurals,
    values::Value,
};

pub(crate) struct Messages {
    code: String,
    grouping: Grouping,
    /// In the order of the generated methods' indices.
    messages: Vec<Message>,
}

pub(super) struct Message {
    pub pattern: Arc<Pattern>,
    /// Those of the language that it is written in, which for a fallback is not the page's.
    pub plurals: Arc<Plurals>,
    /// Its text, if it takes no values.
    pub fixed: String,
}

/// How a language writes thousands.
#[derive(Clone, Copy)]
struct Grouping {
    mark: char,
    /// The fewest digits that get a mark.
    from: usize,
}

impl Messages {
    pub(super) fn new(code: &str, messages: Vec<Message>) -> anyhow::Result<Self> {
        let mut messages =
            Self { code: code.into(), grouping: Grouping { mark: ',', from: 4 }, messages };
        ensure!(
            ["ltr", "rtl"].contains(&messages.language_direction()),
            "language-direction must be ltr or rtl"
        );
        let mark = messages.thousands_mark().parse().ok().filter(|mark: &char| !mark.is_numeric());
        messages.grouping = Grouping {
            mark: mark.context("thousands-mark must be one character")?,
            from: messages.thousands_from().parse().context("thousands-from must be a number")?,
        };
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
        &self.messages[index].fixed
    }

    pub(super) fn format(&self, index: usize, values: &[Value<'_>]) -> String {
        let (Message { pattern, plurals, .. }, mut text) =
            (&self.messages[index], String::with_capacity(64));
        pattern.write(&mut text, values, plurals, &|number| self.number(number));
        text
    }

    pub(super) fn marked_up(
        &self,
        index: usize,
        values: &[Value<'_>],
        links: &[(&str, &dyn Display)],
    ) -> Html {
        let texts: Vec<_> =
            values.iter().map(|value| markup::neutralise_tags(&value.to_string())).collect();
        let values = values.iter().zip(&texts).map(|(value, text)| match value {
            Value::Text(_) => Value::Text(text),
            Value::Number(_) => *value,
        });
        Html::new(&self.format(index, &values.collect::<Vec<_>>()), links)
    }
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
