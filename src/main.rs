//! The `topple` command. Everything that it does is in the library.

fn main() -> std::process::ExitCode {
    topple::run()
}
