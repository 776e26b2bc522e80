//! The screens, and which of them suits a scenario.
//!
//! In each folder, `mod.rs` is what the screen does and `view.rs` how it looks.

pub mod combo;
pub mod editor;
pub mod play;
pub mod replay;
pub mod start;

use std::path::PathBuf;

use super::context::{Context, Request, Tab};
use super::effect::Effect;
use crate::scenario::{Content, Game, Scenario};

/// Shows a scenario, and its warning as being about `name`.
pub fn open(Scenario { content, notes, warning }: Scenario, name: &str, cx: &mut Context) {
    match content {
        Content::Domino(record) if record.is_finished() => {
            cx.open(replay::Replay::new(Game { record, notes }))
        }
        Content::Domino(record) => cx.open(play::Play::new(Game { record, notes })),
        Content::Combo(sequence) => {
            cx.at_root(Tab::Combo, |combo: &mut combo::Combo, _| combo.load(sequence, notes));
            cx.ask(Request::Show(Tab::Combo));
        }
    }
    if let Some(warning) = warning {
        cx.tell(warning.summary(name, cx.lang));
    }
}

pub fn open_pasted(text: &str, cx: &mut Context) {
    match Scenario::parse(text.as_bytes()) {
        Ok(scenario) => open(scenario, cx.lang.pasted_text(), cx),
        Err(problem) => cx.warn(problem.summary(cx.lang.pasted_text(), cx.lang)),
    }
}

/// Goes on with the autosaved game at `path`.
pub fn resume(path: PathBuf, cx: &mut Context) {
    let reply = cx.then(|_, (autosave, game), cx| cx.open(play::Play::resumed(game, autosave)));
    cx.effect(Effect::Resume(path, reply));
}
