//! Joins and minifies the stylesheets.

use std::{env, error::Error, fs, path::Path};

use grass_compiler::{InputSyntax, Options, OutputStyle};

/// Each file that is served, and its sources in `static/`. Every page needs all of the first.
const BUNDLES: [(&str, &[&str]); 2] = [
    ("site.css", &["plain.css", "shield.css", "base.css", "board.css"]),
    ("study.css", &["count.css", "study.css", "classes.css", "games.css"]),
];

pub fn minify() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=static");
    let options = Options::default()
        .input_syntax(InputSyntax::Css)
        .style(OutputStyle::Compressed)
        .allows_charset(false);
    for (name, sources) in BUNDLES {
        let sources = sources.iter().map(|source| fs::read_to_string(format!("static/{source}")));
        let css = grass_compiler::from_string(sources.collect::<Result<String, _>>()?, &options)?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(name), css)?;
    }
    Ok(())
}
