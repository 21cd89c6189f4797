//! Gives each message in `locales/en` a typed method on `Messages`, so that a wrong name or
//! argument fails the build and an unused message is dead code. `locales/en/site.ftl` explains the
//! notation.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, Message, Pattern, PatternElement},
    parser,
};

use crate::syntax::{has_text, variable};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");

    let mut code = String::from("pub(super) const BUILT_IN: &[(&str, &[&str])] = &[\n");
    for folder in sorted(&locales)? {
        let files = sorted(&folder)?.into_iter().map(|file| format!("include_str!({file:?}),"));
        let name = folder.file_name().unwrap_or_default();
        writeln!(code, "({name:?}, &[{}]),", files.collect::<String>())?;
    }

    let (mut table, mut methods) = (Vec::new(), String::new());
    for file in sorted(&locales.join("en"))? {
        let source = fs::read_to_string(&file)?;
        let resource = parser::parse(source.as_str())
            .map_err(|(_, errors)| format!("{file:?}: {errors:?}"))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (method, given) = method(&message, table.len())
                    .map_err(|error| format!("{file:?}: {} {error}", message.id.name))?;
                methods += &method;
                table.push(format!("({:?}, &{given:?}),", message.id.name));
            }
        }
    }
    writeln!(code, "];\n/// Each message's name, and the name and kind of all that it is given.")?;
    writeln!(
        code,
        "pub(super) const MESSAGES: &[(&str, &[(&str, &str)])] = &[\n{}\n];",
        table.join("\n")
    )?;
    writeln!(code, "impl Messages {{\n{methods}}}")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn sorted(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();
    Ok(paths)
}

/// A value's or a link's name, and its kind.
type Given<'a> = (&'a str, &'a str);

/// The method's code, and what it gives the message.
fn method<'a>(message: &Message<&'a str>, index: usize) -> Result<(String, Vec<Given<'a>>)> {
    let pattern = message.value.as_ref().ok_or("has no text")?;
    let lines = message.comment.iter().flat_map(|comment| &comment.content);
    let signature = lines.filter_map(|line| line.strip_prefix("($")?.strip_suffix(')')).next_back();

    let (mut parameters, mut values, mut links) = (String::new(), String::new(), String::new());
    let mut given = Vec::new();
    for declared in signature.into_iter().flat_map(|signature| signature.split(", $")) {
        let (name, kind) = declared.split_once(' ').unwrap_or((declared, "number"));
        given.push((name, kind));
        let parameter = format!("r#{}", name.replace('-', "_"));
        let (bound, value) = match kind {
            "number" => ("Number", format!("{parameter}.value()")),
            "flag" => ("Flag", format!("{parameter}.value()")),
            "text" => ("AsRef<str>", format!("Value::Text({parameter}.as_ref())")),
            "link" if has_text(pattern, &format!("<{name}>")) => {
                write!(parameters, ", {parameter}: impl Display")?;
                write!(links, "({name:?}, &{parameter}),")?;
                continue;
            }
            _ => {
                return Err(format!(
                    "declares ${declared}, which is not a number, flag, text or used link"
                )
                .into());
            }
        };
        write!(parameters, ", {parameter}: impl {bound}")?;
        write!(values, "{value},")?;
    }
    let used = variables(pattern);
    let declared = given.iter().filter(|(_, kind)| *kind != "link").map(|&(name, _)| name);
    let declared: BTreeSet<&str> = declared.collect();
    if used != declared {
        return Err(format!("uses {used:?}, but its comment declares {declared:?}").into());
    }

    let (result, body) = match (has_text(pattern, "</"), declared.is_empty()) {
        (true, _) => ("Html", format!("self.marked_up({index}, &[{values}], &[{links}])")),
        (false, true) => ("&str", format!("self.fixed({index})")),
        (false, false) => ("String", format!("self.format({index}, &[{values}])")),
    };
    let name = message.id.name.replace('-', "_");
    Ok((format!("pub fn {name}(&self{parameters}) -> {result} {{ {body} }}\n"), given))
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let subjects = expressions(pattern).into_iter().map(|expression| match expression {
        Expression::Inline(subject) | Expression::Select { selector: subject, .. } => subject,
    });
    subjects.filter_map(variable).collect()
}

/// Everything that stands in braces, however deep.
fn expressions<'p, 'a>(pattern: &'p Pattern<&'a str>) -> Vec<&'p Expression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        found.push(expression);
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
        }
    }
    found
}
