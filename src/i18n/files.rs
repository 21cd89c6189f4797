//! Gathers the languages: those built in, and those in a host's folder.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use anyhow::{Context, bail, ensure};
use fluent_bundle::FluentResource;

use super::{
    catalogue::Messages,
    check::{names, parse, place},
    generated::{BUILT_IN, MESSAGES},
    negotiate::closest,
};

const ENGLISH: &str = "en";

/// Every language falls back on these, so they are held once.
static ENGLISH_FILES: LazyLock<Vec<Arc<FluentResource>>> = LazyLock::new(|| {
    built_in(ENGLISH).map(|text| parse(text).expect("the build checks English").into()).collect()
});

/// Every language, English first. What `pt-pt` lacks is said in `pt`, and failing that in English.
pub fn load(folder: Option<&Path>) -> anyhow::Result<Vec<Messages>> {
    let mut added: BTreeMap<String, Vec<FluentResource>> =
        BUILT_IN.iter().map(|&(code, _)| (code.into(), Vec::new())).collect();
    for path in folder.map(entries).transpose()?.into_iter().flatten() {
        let shown = path.display();
        ensure!(!is_fluent(&path), "{shown} must be in a folder named by its language, such as nl");
        let code = name(&path).replace('_', "-");
        let mut files = if path.is_dir() { entries(&path)? } else { continue };
        files.retain(|file| is_fluent(file));
        ensure!(is_code(&code) || files.is_empty(), "{code:?} is not a language code such as nl");
        ensure!(!is_code(&code) || !files.is_empty(), "{shown} has no .ftl files in it");
        for file in files {
            let resources = added.entry(code.clone()).or_default();
            add(resources, &file).with_context(|| file.display().to_string())?;
        }
    }
    let languages = added.into_iter().map(|(code, added)| language(&code, added));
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
        static WORDS: LazyLock<Messages> =
            LazyLock::new(|| language(ENGLISH, Vec::new()).expect("the build checks English"));
        &WORDS
    }
}

fn language(code: &str, added: Vec<FluentResource>) -> anyhow::Result<Messages> {
    let base = code.split('-').next().unwrap_or(code);
    let own = built_in(base).filter(|_| base != ENGLISH).map(|text| parse(text).map(Arc::new));
    let mut resources =
        ENGLISH_FILES.iter().cloned().map(Ok).chain(own).collect::<Result<Vec<_>, _>>()?;
    // A new language that does not name itself is listed by its code, not by its fallback's name.
    if built_in(code).next().is_none() {
        resources.extend(parse(&format!("language-name = {code}")).map(Arc::new));
    }
    resources.extend(added.into_iter().map(Arc::new));
    Messages::new(code, resources, MESSAGES.iter().map(|&(name, _)| name))
        .with_context(|| format!("in the language {code}"))
}

/// No message may come twice, or which of them counted would depend on the names of the files.
fn add(resources: &mut Vec<FluentResource>, file: &Path) -> anyhow::Result<()> {
    resources.push(parse(&read(file)?)?);
    let mut seen = HashSet::new();
    let twice = resources.iter().flat_map(names).find(|&name| !seen.insert(name));
    twice.map_or(Ok(()), |name| bail!("{name} is given twice in this language's files"))
}

/// Whether a folder's name can be a language code. It becomes the start of a path, so a longer name,
/// or `new`, could hide a page.
fn is_code(name: &str) -> bool {
    name.split('-').next().is_some_and(|base| base.len() <= 3 && base != "new")
}

fn built_in(wanted: &str) -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().filter(move |&&(code, _)| code == wanted).flat_map(|(_, files)| *files).copied()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Notepad adds `.txt` unless it is told not to.
fn is_fluent(path: &Path) -> bool {
    name(path).trim_end_matches(".txt").ends_with(".ftl")
}

/// A folder's entries in order, without the hidden ones that editors, version control and mounted volumes leave.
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
