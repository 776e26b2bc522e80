//! Starts the real binary so that nothing of the developer's own set-up reaches it.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

/// Variables that change what topple, or a program that it checks, prints.
const PERSONAL_VARIABLES: [&str; 14] = [
    "CLICOLOR_FORCE",
    "COLORTERM",
    "COLUMNS",
    "FORCE_COLOR",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "LANGUAGE",
    "LINES",
    "NODE_OPTIONS",
    "NO_COLOR",
    "PYTHONPATH",
    "RUST_BACKTRACE",
    "RUST_MIN_STACK",
    "_JAVA_OPTIONS",
];

/// A command that runs topple in `folder`, in English, with no settings and no terminal.
///
/// `PATH` and `HOME` are kept, because `check` needs them to find the compilers. Tests that need a
/// terminal start from an empty environment instead: see `terminal::pty`.
pub fn topple(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_topple"));
    command.current_dir(folder).stdin(Stdio::null()).env("LC_ALL", "C");
    for name in PERSONAL_VARIABLES {
        command.env_remove(name);
    }
    // Linux and macOS find topple's folders by the first two, and Windows by the third.
    for name in ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA"] {
        command.env(name, folder.join("stored"));
    }
    // The Rust compiler that built the tests stands beside Cargo, even if it is not on the path.
    let inherited = env::var_os("PATH").unwrap_or_default();
    let toolchain = Path::new(env!("CARGO")).with_file_name("");
    let path = env::join_paths([toolchain].into_iter().chain(env::split_paths(&inherited)));
    command.env("PATH", path.unwrap());
    command
}
