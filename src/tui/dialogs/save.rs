//! Save as: the name, the question if that is taken, and the write.

use super::{confirm, prompt};
use crate::scenario::Scenario;
use crate::store::file::shown;
use crate::tui::context::{Context, Request};
use crate::tui::effect::Effect;

pub fn ask(scenario: Scenario, cx: &mut Context) {
    let named = cx.then(|_, path: std::path::PathBuf, cx| {
        let (target, name) = (path.clone(), shown(&path));
        let (question, done) = (cx.lang.replace_file(&name), cx.lang.saved_to(name));
        let saved = cx.then(|screen, (), cx| {
            screen.saved(cx);
            cx.ask(Request::Saved);
            cx.tell(done);
        });
        let save = Effect::Save(target, scenario, saved);
        let checked = cx.then(|_, exists, cx| match exists {
            true => confirm::ask(question, cx.then(|_, (), cx| cx.effect(save)), cx),
            false => cx.effect(save),
        });
        cx.effect(Effect::Exists(path, checked));
    });
    prompt::path(cx.lang.save_as(), cx.lang.ask_file_name(), named, cx);
}
