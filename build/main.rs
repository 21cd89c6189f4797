//! The build script.

mod messages;
mod styles;
#[path = "../src/i18n/variables.rs"]
mod variables;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    messages::generate()?;
    styles::minify()
}
