//! Reads the folder of `--locales`. What cannot be a language is skipped with a warning, and a file
//! that is meant as one but is faulty stops the start.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, ensure};
use icu_locale::{LanguageIdentifier, LocaleExpander, TransformResult};

use super::{
    generated::MESSAGES,
    parse::{parse, place},
    pattern::Pattern,
};

/// One language's messages, by their index in `MESSAGES`.
pub type Patterns = BTreeMap<usize, Arc<Pattern>>;

/// What was skipped. Each kind is one warning, since the log drops a warning that repeats.
#[derive(Default)]
struct Skipped {
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
    messages: Vec<String>,
}

/// Each language's code and messages.
pub fn read_folder(folder: &Path) -> anyhow::Result<BTreeMap<String, Patterns>> {
    let (mut languages, mut skipped) = (BTreeMap::<String, Patterns>::new(), Skipped::default());
    for path in entries(folder)? {
        let shown = path.display();
        ensure!(!is_fluent(&path), "{shown} must be in a folder named by its language, such as nl");
        if !path.is_dir() {
            continue;
        }
        let code = name(&path).replace('_', "-");
        let Some(language) = as_language(&code) else {
            skipped.folders.push(path);
            continue;
        };
        let (files, others): (Vec<_>, Vec<_>) =
            entries(&path)?.into_iter().partition(|it| is_fluent(it));
        if files.is_empty() {
            ensure!(!is_known(language), "{shown} has no .ftl files in it");
            skipped.folders.push(path);
            continue;
        }
        skipped.files.extend(others);
        for file in files {
            let patterns = languages.entry(code.clone()).or_default();
            add_file(patterns, &file, &mut skipped).with_context(|| file.display().to_string())?;
        }
    }
    skipped.warn();
    Ok(languages)
}

/// No message may come twice, or which of them counted would depend on the names of the files.
fn add_file(patterns: &mut Patterns, path: &Path, skipped: &mut Skipped) -> anyhow::Result<()> {
    let file = parse(&read(path)?)?;
    if file.messages.is_empty() && file.unknown.is_empty() {
        skipped.files.push(path.into());
    }
    skipped.messages.extend(file.unknown);
    for (index, pattern) in file.messages {
        let is_new = patterns.insert(index, pattern).is_none();
        ensure!(is_new, "{} is given twice in this language's files", MESSAGES[index].0);
    }
    Ok(())
}

impl Skipped {
    fn warn(mut self) {
        if !self.folders.is_empty() {
            tracing::warn!(folders = ?self.folders, "skipped folders that are not named by a language code such as nl or sr-Latn");
        }
        if !self.files.is_empty() {
            tracing::warn!(files = ?self.files, "no message was read from these files; each must be a .ftl file with lines such as menu-play = Play");
        }
        self.messages.sort();
        self.messages.dedup();
        if !self.messages.is_empty() {
            tracing::warn!(
                names = self.messages.join(", "),
                "skipped messages that the site does not know; check their names against locales/en"
            );
        }
    }
}

/// A code becomes the start of a path, so `new` would hide a page.
fn as_language(code: &str) -> Option<LanguageIdentifier> {
    code.parse().ok().filter(|id: &LanguageIdentifier| id.language.as_str() != "new")
}

/// Whether CLDR knows the language. `img` and `tmp` only look like codes.
fn is_known(language: LanguageIdentifier) -> bool {
    let mut bare = LanguageIdentifier::from(language.language);
    LocaleExpander::new_common().maximize(&mut bare) == TransformResult::Modified
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Notepad adds `.txt` unless it is told not to.
fn is_fluent(path: &Path) -> bool {
    name(path).trim_end_matches(".txt").ends_with(".ftl")
}

/// A folder's entries in order, without the hidden ones that editors, version control and mounted
/// volumes leave.
fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path| !name(path).starts_with(['.', '~']));
    paths.sort();
    Ok(paths)
}

/// UTF-8, or the UTF-16 that Windows calls "Unicode". Its "ANSI" could be any of a dozen encodings.
fn read(file: &Path) -> anyhow::Result<String> {
    let bytes = fs::read(file)?;
    let (text, _, is_faulty) = encoding_rs::UTF_8.decode(&bytes);
    let place = place(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
    ensure!(!is_faulty, "{place}: this is not UTF-8; save the file again with that encoding");
    Ok(text.into_owned())
}
