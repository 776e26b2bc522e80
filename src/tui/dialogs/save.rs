//! Save as: the name, the question if that is taken, and the write.

use std::path::PathBuf;

use super::{confirm, prompt};
use crate::scenario::Scenario;
use crate::store::file::shown;
use crate::tui::core::{Chore, Context, Document, Screen};

/// Saves `scenario`, and tells the `document` of the screen that asks.
pub fn ask<S: Screen>(scenario: Scenario, document: fn(&mut S) -> &mut Document, cx: &mut Context) {
    let named = cx.then(move |path: PathBuf, cx| {
        let name = shown(&path);
        let question = cx.lang.replace_file(&name);
        let saved = cx.reply(move |screen, scenario, cx| {
            document(screen).saved(scenario, cx);
            cx.tell(cx.lang.saved_to(name));
        });
        let save = Chore::Save(path.clone(), scenario, saved);
        let checked = cx.then(|exists, cx| {
            if exists {
                confirm::ask(question, cx.then(|(), cx| cx.chore(save)), cx);
            } else {
                cx.chore(save);
            }
        });
        cx.chore(Chore::Exists(path, checked));
    });
    prompt::path(cx.lang.save_as(), cx.lang.ask_file_name(), named, cx);
}
