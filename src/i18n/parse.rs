//! Parses a Fluent file. It refuses one that would show a player something broken, and names the
//! message at fault.

use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use fluent_syntax::{
    ast::{self, Entry},
    parser,
};

use super::{generated::MESSAGES, pattern::Pattern, syntax::has_text};

/// The most opening braces and brackets in one message. The parser recurses on each.
const MOST_BRACKETS: usize = 200;

#[derive(Default)]
pub struct ParsedFile {
    /// Each with its index in `MESSAGES`.
    pub messages: Vec<(usize, Arc<Pattern>)>,
    /// Names that the site has no message for: misspelt, or from another version.
    pub unknown: Vec<String>,
}

pub fn parse(text: &str) -> anyhow::Result<ParsedFile> {
    let text = text.replace("\r\n", "\n");
    check_indents(&text)?;
    check_parser_is_safe(&text)?;
    let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
        anyhow!(
            "{}: {}",
            place(&text, errors[0].pos.start),
            errors[0].to_string().replace('\n', " ")
        )
    })?;
    let mut file = ParsedFile::default();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let Some(index) = MESSAGES.iter().position(|(known, _)| *known == name) else {
            file.unknown.push(name.into());
            continue;
        };
        if let Some(attribute) = message.attributes.first() {
            bail!(
                "{name} has the attribute .{}, which the site never shows: remove it",
                attribute.id.name
            );
        }
        let pattern = message.value.with_context(|| format!("{name} has no text"))?;
        let pattern = compile(&pattern, index).map_err(|fault| anyhow!("{name} {fault}"))?;
        file.messages.push((index, Arc::new(pattern)));
    }
    Ok(file)
}

/// Refuses the two things that crash `fluent-syntax`: deep nesting, and a letter that is not ASCII
/// in the place of a digit of `\u00e9`.
fn check_parser_is_safe(text: &str) -> anyhow::Result<()> {
    let (mut offset, mut brackets) = (0, 0);
    for line in text.split_inclusive('\n') {
        let name = line.split_once('=').map_or("", |(name, _)| name.trim_end());
        if !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            brackets = 0;
        }
        let code = if line.starts_with('#') { "" } else { line };
        brackets += code.matches(['{', '(']).count();
        offset += line.len();
        let here = || place(text, offset - 1);
        ensure!(brackets <= MOST_BRACKETS, "{}: there are too many braces", here());
        let quoted = code.split_once('"').map_or("", |(_, rest)| rest);
        for (escape, digits) in [("\\u", 4), ("\\U", 6)] {
            for after in quoted.split(escape).skip(1) {
                let first_other = after.chars().take(digits).find(|c| !c.is_ascii_hexdigit());
                let is_safe = first_other.is_none_or(|c| c.is_ascii());
                ensure!(is_safe, "{}: {escape} needs {digits} hexadecimal digits", here());
            }
        }
    }
    Ok(())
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

fn compile(pattern: &ast::Pattern<&str>, index: usize) -> anyhow::Result<Pattern> {
    let (links, values): (Vec<_>, Vec<_>) =
        MESSAGES[index].1.iter().partition(|(_, kind)| *kind == "link");
    let compiled = Pattern::new(pattern, &values)?;
    if let Some((bare, _)) =
        values.iter().find(|(value, _)| has_text(pattern, &format!("${value}")))
    {
        bail!("has ${bare} with no braces round it");
    }
    if let Some((link, _)) = links.iter().find(|(link, _)| !has_text(pattern, &format!("<{link}>")))
    {
        bail!("lacks its link, <{link}>these words</{link}>");
    }
    Ok(compiled)
}
