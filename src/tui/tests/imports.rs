//! Imports point one way. Within a layer, module privacy sees to that.

use std::fs;
use std::path::Path;

/// Each folder under `src`, and the modules and crates that its code may not name.
const FORBIDDEN: [(&str, &str); 12] = [
    ("domino", "combo scenario engine store session tui cli ratatui"),
    ("combo", "domino scenario engine store session tui cli ratatui"),
    ("scenario", "engine store session tui cli ratatui"),
    ("engine", "store session tui cli ratatui"),
    ("check", "store session tui cli ratatui crossterm"),
    ("store", "session tui cli ratatui"),
    ("session", "tui cli ratatui crossterm"),
    ("tui/core", "widgets dialogs screens app runtime cli"),
    ("tui/widgets", "dialogs screens app runtime cli"),
    ("tui/dialogs", "screens app runtime cli"),
    ("tui/screens", "app runtime cli"),
    ("tui/app", "runtime cli"),
];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// A module cannot be used without its name, however the path to it is written.
#[test]
fn no_layer_names_a_later_one() {
    for (layer, forbidden) in FORBIDDEN {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let source = source.replace("ratatui::widgets", "ratatui");
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
            let found = words.find(|word| forbidden.split(' ').any(|name| name == *word));
            assert_eq!(found, None, "in {layer}: {line}");
        }
    }
}
