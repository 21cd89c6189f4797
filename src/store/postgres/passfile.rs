//! libpq's password file, with lines of `host:port:database:user:password`.

use std::path::{Path, PathBuf};

use anyhow::Context;

/// The password on the first line that matches `wanted`, its first four fields.
pub fn password(named: Option<&str>, wanted: [&str; 4]) -> anyhow::Result<Option<String>> {
    let text = match named {
        Some(path) => std::fs::read_to_string(path)
            .with_context(|| format!("cannot read the passfile {path}"))?,
        None => usual().and_then(|path| std::fs::read_to_string(path).ok()).unwrap_or_default(),
    };
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(fields).find_map(|mut fields| {
        let matches = fields.iter().zip(wanted).all(|(field, want)| field == "*" || field == want);
        (matches && fields.len() > 4).then(|| fields.swap_remove(4))
    }))
}

/// A file in the folder where libpq looks for certificates, if it is there.
pub fn in_libpq_folder(name: &str) -> Option<PathBuf> {
    let folder = if cfg!(windows) { "AppData/Roaming/postgresql" } else { ".postgresql" };
    Some(std::env::home_dir()?.join(Path::new(folder)).join(name)).filter(|path| path.exists())
}

fn usual() -> Option<PathBuf> {
    if cfg!(windows) {
        in_libpq_folder("pgpass.conf")
    } else {
        Some(std::env::home_dir()?.join(".pgpass"))
    }
}

fn fields(line: &str) -> Vec<String> {
    let (mut fields, mut field) = (Vec::new(), String::new());
    let mut chars = line.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => field.extend(chars.next()),
            ':' => fields.push(std::mem::take(&mut field)),
            _ => field.push(c),
        }
    }
    fields.push(field);
    fields
}
