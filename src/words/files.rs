//! Gathers the languages: those built in, and those in a host's folder.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Context, anyhow, bail};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::{
    catalogue::Words,
    messages::{BUILT_IN, MESSAGES},
    variables::variables,
};

const ENGLISH: &str = "en";

/// Every language, with English first. Whatever one lacks is said in English.
pub fn load(folder: Option<&Path>) -> anyhow::Result<Vec<Words>> {
    let mut added: BTreeMap<String, Vec<FluentResource>> =
        BUILT_IN.iter().map(|&(code, _)| (code.into(), Vec::new())).collect();
    for language in
        folder.map(entries).transpose()?.into_iter().flatten().filter(|path| path.is_dir())
    {
        let code = language.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let files = entries(&language)?.into_iter();
        for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "ftl")) {
            let resource =
                fs::read_to_string(&file).map_err(Into::into).and_then(|text| parse(&text));
            added
                .entry(code.clone())
                .or_default()
                .push(resource.with_context(|| file.display().to_string())?);
        }
    }
    let mut languages = added
        .into_iter()
        .map(|(code, added)| language(&code, added))
        .collect::<Result<Vec<_>, _>>()?;
    languages.sort_by_key(|words| words.code() != ENGLISH);
    Ok(languages)
}

impl Words {
    /// For JSON and the command line, which no host's files may change.
    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> =
            LazyLock::new(|| language(ENGLISH, Vec::new()).expect("the build checks English"));
        &WORDS
    }
}

fn language(code: &str, added: Vec<FluentResource>) -> anyhow::Result<Words> {
    let built_in = |wanted| {
        BUILT_IN.iter().filter(move |&&(code, _)| code == wanted).flat_map(|(_, files)| *files)
    };
    let files = built_in(ENGLISH).chain(built_in(code).filter(|_| code != ENGLISH));
    let resources = files.map(|text| parse(text)).chain(added.into_iter().map(Ok));
    Words::new(code, resources.collect::<Result<_, _>>()?, MESSAGES.iter().map(|&(name, _)| name))
}

fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// Refuses a message that the site does not have, or one that asks for a value it is not given.
fn parse(text: &str) -> anyhow::Result<FluentResource> {
    let text = text.trim_start_matches('\u{feff}');
    let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
        let line =
            text.as_bytes().iter().take(errors[0].pos.start).filter(|&&byte| byte == b'\n').count();
        anyhow!("line {}: {}", line + 1, errors[0])
    })?;
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let Some((_, given)) = MESSAGES.iter().find(|(known, _)| *known == name) else {
            bail!("the site has no message called {name}");
        };
        let pattern = message.value.as_ref().with_context(|| format!("{name} has no text"))?;
        if let Some(unknown) = variables(pattern).into_iter().find(|used| !given.contains(used)) {
            bail!("{name} uses ${unknown}, but is given only {given:?}");
        }
    }
    Ok(resource)
}
