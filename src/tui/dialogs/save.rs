//! Save as: the name, the question if that is taken, and the write.

use std::path::PathBuf;

use super::{confirm, prompt};
use crate::scenario::Scenario;
use crate::store::file::shown;
use crate::tui::core::{Chore, Context, Document, Screen};

/// Saves what `work` finds on `screen`, and tells the document that goes with it.
pub fn ask<S: Screen>(
    screen: &mut S,
    work: fn(&mut S) -> (Scenario, &mut Document),
    cx: &mut Context,
) {
    let (scenario, _) = work(screen);
    let named = cx.then(move |path: PathBuf, cx| {
        let name = shown(&path);
        let question = cx.lang.replace_file(&name);
        let saved = cx.reply(move |screen, written, cx| {
            let (now, document) = work(screen);
            document.saved(&name, written, now, cx);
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
