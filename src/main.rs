//! The `nimsum` command.

fn main() -> std::process::ExitCode {
    nimsum::run()
}
