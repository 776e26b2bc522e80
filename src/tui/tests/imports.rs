//! Imports point one way. Within a layer, module privacy sees to that.

use std::fs;
use std::path::Path;

/// Each file or folder under `src`, and the modules and crates that its code may not name.
const FORBIDDEN: [(&str, &str); 14] = [
    ("text.rs", "crate"),
    ("domino", "combo scenario engine check_layer store session tui cli ratatui"),
    ("combo", "domino scenario engine check_layer store session tui cli ratatui"),
    ("scenario", "engine check_layer store session tui cli ratatui"),
    ("engine", "check_layer store session tui cli ratatui"),
    ("check", "store session tui cli ratatui crossterm"),
    ("store", "session tui cli ratatui"),
    ("session", "tui cli ratatui crossterm"),
    ("tui/core", "widgets dialogs screens app runtime cli"),
    ("tui/widgets", "dialogs screens app runtime cli"),
    ("tui/dialogs", "screens app runtime cli"),
    ("tui/screens", "app runtime cli"),
    ("tui/app", "runtime cli"),
    ("tui/runtime", "cli"),
];

/// The code of all files under `path`. A file's own tests are left out, because they may check the
/// file against a later layer, as the tests of the bundled puzzles do with the solver.
fn source(path: &Path) -> String {
    if let Ok(folder) = fs::read_dir(path) {
        return folder.map(|entry| source(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().take_while(|&line| line != "mod tests {").flat_map(|line| [line, "\n"]).collect()
}

/// A module cannot be used without its name, however the path to it is written.
#[test]
fn no_layer_names_a_later_one() {
    for (layer, forbidden) in FORBIDDEN {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let source = source.replace("ratatui::widgets", "ratatui");
        // `check` is also the name of some functions, so only a path counts as naming that layer.
        let source = source.replace("check::", "check_layer::");
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
            let found = words.find(|word| forbidden.split(' ').any(|name| name == *word));
            assert_eq!(found, None, "in {layer}: {line}");
        }
    }
}
