//! The build script.

mod messages;
mod styles;
#[path = "../src/i18n/syntax.rs"]
mod syntax;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    messages::generate()?;
    styles::minify()
}
