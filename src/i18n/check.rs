//! Refuses a Fluent file that would show a player something broken, and names the message at fault.

use anyhow::{Context, anyhow, bail, ensure};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, VariantKey};

use super::{
    generated::MESSAGES,
    variables::{expressions, variable, variables},
};

const PLURALS: &[&str] = &["zero", "one", "two", "few", "many", "other"];
const FLAGS: &[&str] = &["yes", "no", "other"];
/// The only text that a message can choose by.
const PLAYERS: &[&str] = &["you", "computer", "friend", "first", "second", "other"];

/// Each value's or link's name, and its kind.
type Given = &'static [(&'static str, &'static str)];

pub fn parse(text: &str) -> anyhow::Result<FluentResource> {
    let text = text.replace("\r\n", "\n");
    check_indents(&text)?;
    let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
        anyhow!("{}: {}", place(resource.source(), errors[0].pos.start), errors[0])
    })?;
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let Some((_, given)) = MESSAGES.iter().find(|(known, _)| *known == name) else {
            bail!("the site has no message called {name}");
        };
        let pattern = message.value.as_ref().with_context(|| format!("{name} has no text"))?;
        check(pattern, given).map_err(|fault| anyhow!("{name} {fault}"))?;
    }
    Ok(resource)
}

/// The names of its messages.
pub fn names(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

/// Fluent would blame a tab on something else, and take an indented message for more text.
fn check_indents(text: &str) -> anyhow::Result<()> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let words = line.trim_start_matches([' ', '\t']);
        let indent = &line[..line.len() - words.len()];
        ensure!(!indent.contains('\t'), "{}: indent with spaces, not tabs", place(text, offset));
        if let Some((name, _)) = words.split_once('=').filter(|_| !indent.is_empty()) {
            let name = name.trim_end();
            ensure!(MESSAGES.iter().all(|&(known, _)| known != name), "{name} must begin its line");
        }
        offset += line.len();
    }
    Ok(())
}

/// The line that holds byte `offset`, and the message that began last before it.
pub fn place(file: &str, offset: usize) -> String {
    let before = &file[..file.floor_char_boundary(offset)];
    let line = before.matches('\n').count() + 1;
    let starts_a_message = |line: &&str| line.starts_with(|c: char| c.is_ascii_alphabetic());
    match before.rsplit('\n').find(starts_a_message).and_then(|line| line.split([' ', '=']).next())
    {
        Some(name) => format!("line {line}, in or after {name}"),
        None => format!("line {line}"),
    }
}

fn check(pattern: &Pattern<&str>, given: Given) -> anyhow::Result<()> {
    let named = |is_link: bool| {
        given.iter().filter(move |(_, kind)| (*kind == "link") == is_link).map(|&(name, _)| name)
    };
    let values: Vec<&str> = named(false).collect();
    if let Some(unknown) = variables(pattern).into_iter().find(|used| !values.contains(used)) {
        bail!("uses ${unknown}, but is given only {values:?}");
    }
    let text = format!("{pattern:?}");
    if let Some(bare) = values.iter().find(|value| text.contains(&format!("${value}"))) {
        bail!("has ${bare} with no braces round it");
    }
    if let Some(link) = named(true).find(|link| !text.contains(&format!("<{link}>"))) {
        bail!("lacks its link, <{link}>these words</{link}>");
    }
    expressions(pattern).into_iter().try_for_each(|expression| check_braces(expression, given))
}

fn check_braces(expression: &Expression<&str>, given: Given) -> anyhow::Result<()> {
    use InlineExpression::{FunctionReference, StringLiteral, VariableReference};
    let kind =
        |inline| given.iter().find(|(name, _)| Some(*name) == variable(inline)).map(|it| it.1);
    let is_value = |inline, function| match inline {
        &VariableReference { .. } => true,
        FunctionReference { id, arguments } => {
            let takes_a_value = matches!(arguments.positional[..], [VariableReference { .. }]);
            id.name == function && takes_a_value && kind(inline) == Some("number")
        }
        _ => false,
    };
    match expression {
        Expression::Inline(StringLiteral { .. }) => Ok(()),
        Expression::Inline(inline) if is_value(inline, "NUMBER") => Ok(()),
        Expression::Select { selector, variants } if is_value(selector, "LAST_TWO") => {
            let keys = match kind(selector) {
                Some("number") => PLURALS,
                Some("flag") => FLAGS,
                _ => PLAYERS,
            };
            variants.iter().try_for_each(|variant| match variant.key {
                VariantKey::NumberLiteral { .. } if keys == PLURALS => Ok(()),
                VariantKey::Identifier { name } if keys.contains(&name) => Ok(()),
                VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                    bail!("has [{name}], but the choices there are {keys:?}")
                }
            })
        }
        _ => bail!("has braces that hold neither $value, NUMBER($number) nor \"text\""),
    }
}
