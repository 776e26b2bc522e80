//! Imports point one way.

use std::fs;
use std::path::Path;

/// Each may use only those before it.
const LAYERS: [&str; 10] = [
    "core",
    "widgets",
    "dialogs",
    "screens/combo",
    "screens/replay",
    "screens/play",
    "screens/editor",
    "screens/start",
    "app",
    "runtime",
];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_layer_names_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui").join(layer));
        for later in &LAYERS[index + 1..] {
            let name = later.rsplit('/').next().unwrap();
            for path in
                [format!("crate::tui::{}", later.replace('/', "::")), format!("super::{name}::")]
            {
                assert!(!source.contains(&path), "{layer} uses {path}");
            }
        }
    }
}
