//! A message, checked and ready to be given its values.
//!
//! `fluent-syntax` parses the files, but `fluent-bundle` does not format them. Its plural rules
//! ignore the last digits of a number, which many languages go by, and they cannot be replaced.

use anyhow::{Context, bail, ensure};
use fluent_syntax::{
    ast::{self, Expression, InlineExpression, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};
use icu_plurals::PluralCategory;

use super::{plurals::Plurals, syntax::variable, values::Value};

const PLURALS: &[&str] = &["zero", "one", "two", "few", "many", "other"];
const FLAGS: &[&str] = &["yes", "no", "other"];
/// The only text that a message can choose by.
const PLAYERS: &[&str] =
    &["you", "computer", "friend", "first", "second", "class", "teacher", "other"];

/// The name and kind of each value that a message is given, in order.
pub type Signature<'a> = &'a [(&'static str, &'static str)];

pub struct Pattern(Vec<Part>);

/// A `usize` is the index of a value in the signature.
enum Part {
    Text(String),
    Value(usize),
    /// A number with thousands marks.
    Number(usize),
    Select(Select),
}

struct Select {
    value: usize,
    variants: Vec<(Key, Pattern)>,
    default: usize,
}

enum Key {
    Exact(u64),
    Plural(PluralCategory),
    Word(String),
}

impl Pattern {
    /// The error says what is wrong, as the end of a sentence that begins with the message's name.
    pub fn new(pattern: &ast::Pattern<&str>, signature: Signature) -> anyhow::Result<Self> {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Ok(Part::text(value)),
            PatternElement::Placeable { expression } => Part::new(expression, signature),
        };
        pattern.elements.iter().map(part).collect::<Result<_, _>>().map(Self)
    }

    pub fn write(
        &self,
        out: &mut String,
        values: &[Value<'_>],
        plurals: &Plurals,
        with_thousands: &impl Fn(u64) -> String,
    ) {
        for part in &self.0 {
            match *part {
                Part::Text(ref text) => out.push_str(text),
                Part::Number(index) if let Value::Number(number) = values[index] => {
                    out.push_str(&with_thousands(number));
                }
                Part::Value(index) | Part::Number(index) => match values[index] {
                    Value::Text(text) => out.push_str(text),
                    Value::Number(number) => out.push_str(itoa::Buffer::new().format(number)),
                },
                Part::Select(ref select) => {
                    let variant = select.choose(values[select.value], plurals);
                    variant.write(out, values, plurals, with_thousands);
                }
            }
        }
    }
}

impl Part {
    /// A long message may be wrapped over several lines of its file.
    fn text(text: &str) -> Self {
        Self::Text(text.replace('\n', " "))
    }

    fn new(expression: &Expression<&str>, signature: Signature) -> anyhow::Result<Self> {
        Ok(match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Self::text(&unescape_unicode_to_string(value))
            }
            Expression::Inline(inline) => match find_value(inline, signature)? {
                (index, true) => Self::Number(index),
                (index, false) => Self::Value(index),
            },
            Expression::Select { selector, variants } => {
                let (value, _) = find_value(selector, signature)?;
                let variant = |variant: &ast::Variant<&str>| {
                    Ok((
                        Key::new(&variant.key, signature[value].1)?,
                        Pattern::new(&variant.value, signature)?,
                    ))
                };
                Self::Select(Select {
                    value,
                    variants: variants.iter().map(variant).collect::<anyhow::Result<_>>()?,
                    default: variants.iter().position(|variant| variant.default).unwrap_or(0),
                })
            }
        })
    }
}

/// The index of the value in `$name` or in `NUMBER($name)`, and whether it gets thousands marks.
fn find_value(
    inline: &InlineExpression<&str>,
    signature: Signature,
) -> anyhow::Result<(usize, bool)> {
    const NEITHER: &str = "has braces that hold neither $value, NUMBER($number) nor \"text\"";
    let name = variable(inline).context(NEITHER)?;
    let Some(index) = signature.iter().position(|&(given, _)| given == name) else {
        let names: Vec<_> = signature.iter().map(|&(given, _)| given).collect();
        bail!("uses ${name}, but is given only {names:?}");
    };
    let InlineExpression::FunctionReference { id, arguments } = inline else {
        return Ok((index, false));
    };
    let has_one_value =
        matches!(arguments.positional[..], [InlineExpression::VariableReference { .. }]);
    ensure!(id.name == "NUMBER" && has_one_value && signature[index].1 == "number", NEITHER);
    let mut is_grouped = true;
    for option in &arguments.named {
        let value = match option.value {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => value,
            _ => "",
        };
        match (option.name.name, value) {
            ("useGrouping", "false" | "never") => is_grouped = false,
            // These ask for what a whole number gets anyway.
            ("useGrouping", "true" | "auto")
            | ("type", "cardinal")
            | ("style", "decimal")
            | ("minimumFractionDigits", "0")
            | ("maximumFractionDigits", _) => {}
            (option, _) => bail!(
                "gives NUMBER the option {option}: {value:?}, which the site cannot honour: remove it"
            ),
        }
    }
    Ok((index, is_grouped))
}

impl Key {
    fn new(key: &VariantKey<&str>, kind: &str) -> anyhow::Result<Self> {
        let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = *key;
        let (key, choices) = match (kind, key) {
            // A fraction or a negative number is allowed, though no value will match it.
            ("number", VariantKey::NumberLiteral { .. }) => {
                return Ok(Self::Exact(name.parse().unwrap_or(u64::MAX)));
            }
            ("number", _) => (PluralCategory::get_for_cldr_string(name).map(Self::Plural), PLURALS),
            ("flag", _) => (Some(Self::Word(name.into())), FLAGS),
            _ => (Some(Self::Word(name.into())), PLAYERS),
        };
        key.filter(|_| choices.contains(&name))
            .with_context(|| format!("has [{name}], but the choices there are {choices:?}"))
    }
}

impl Select {
    fn choose(&self, value: Value<'_>, plurals: &Plurals) -> &Pattern {
        let matches = |key: &Key| match (key, value) {
            (Key::Plural(category), Value::Number(number)) => {
                plurals.category_for(number) == *category
            }
            (Key::Exact(exact), Value::Number(number)) => *exact == number,
            (Key::Word(word), Value::Text(text)) => word == text,
            _ => false,
        };
        &self
            .variants
            .iter()
            .find(|(key, _)| matches(key))
            .unwrap_or(&self.variants[self.default])
            .1
    }
}
