//! The rules on imports in `docs/architecture.md`.
#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, UseTree};

/// Each may import only from those after it.
const LAYERS: [&str; 13] = [
    "cli",
    "web",
    "server",
    "i18n",
    "app",
    "play",
    "problem",
    "field",
    "coach",
    "solver",
    "game",
    "store",
    "timestamp",
];

type ModulePath = Vec<String>;

/// Every file's module, and the full paths that it imports or re-exports.
fn read_imports(
    folder: &Path,
    parent: &[String],
    found: &mut BTreeMap<ModulePath, Vec<ModulePath>>,
) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((!["mod", "lib"].contains(&name)).then(|| name.to_owned()));
        if path.is_dir() {
            read_imports(&path, &module, found);
        } else if path.extension().unwrap() == "rs" && name != "tests" && name != "main" {
            let mut imports = Vec::new();
            for item in syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap().items {
                if let Item::Use(import) = item {
                    flatten(&import.tree, module.clone(), &mut imports);
                }
            }
            found.insert(module, imports);
        }
    }
}

/// Another crate's name is taken for a child of `path`, and so later resolves to the file itself.
fn flatten(tree: &UseTree, mut path: ModulePath, imports: &mut Vec<ModulePath>) {
    let mut enter = |name: String| match name.as_str() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(name),
    };
    match tree {
        UseTree::Path(step) => {
            enter(step.ident.to_string());
            return flatten(&step.tree, path, imports);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|item| flatten(item, path.clone(), imports));
        }
        UseTree::Name(last) => enter(last.ident.to_string()),
        UseTree::Rename(last) => enter(last.ident.to_string()),
        UseTree::Glob(_) => {}
    }
    imports.push(path);
}

/// For each file, the other files that it imports from.
fn graph() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let mut files = BTreeMap::new();
    read_imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
    let file_of = |item: &ModulePath| {
        let mut prefixes = (0..=item.len()).rev().map(|length| item[..length].to_vec());
        prefixes.find(|prefix| files.contains_key(prefix)).unwrap()
    };
    let others = |(file, items): (&ModulePath, &Vec<_>)| {
        (file.clone(), items.iter().map(file_of).filter(|other| other != file).collect())
    };
    files.iter().map(others).collect()
}

#[test]
fn modules_import_only_from_lower_layers() {
    let layer =
        |file: &ModulePath| file.first().and_then(|top| LAYERS.iter().position(|it| it == top));
    let graph = graph();
    assert!(graph[&vec!["play".to_owned(), "player".into()]].contains(&vec!["game".to_owned()]));
    for (file, imports) in graph {
        for import in imports {
            assert!(layer(&import) >= layer(&file), "{file:?} imports {import:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut graph = graph();
    // A file is in no circle if it imports none of the remaining files, or none of them imports it.
    while let Some(file) = graph.keys().find(|&file| {
        !graph[file].iter().any(|import| graph.contains_key(import))
            || !graph.values().any(|imports| imports.contains(file))
    }) {
        graph.remove(&file.clone());
    }
    assert!(graph.is_empty(), "{:?}", graph.keys());
}
