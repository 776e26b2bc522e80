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
use super::dialogs::{cases, picker, reader};
use super::effect::{Effect, Loaded};
use super::source::Source;
use crate::scenario::{self, Content, Game, Needs, Scenario};
use crate::store::file::shown;
use crate::store::games::Resumed;
use crate::store::paths;

/// Shows a scenario on the screen that suits it.
pub fn open(Scenario { content, notes, .. }: Scenario, cx: &mut Context) {
    match content {
        Content::Domino(record) if record.is_finished() => {
            cx.open(replay::Replay::new(Game { record, notes }))
        }
        Content::Domino(record) => cx.open(play::Play::new(Game { record, notes })),
        Content::Combo(sequence) => {
            cx.at_root(Tab::Combo, |combo: &mut combo::Combo, _| combo.load(sequence, notes));
            cx.ask(Request::Show(Tab::Combo));
            cx.ask(Request::Name(None));
        }
    }
}

/// Shows the case that `source` is at, or what is wrong with it.
pub fn open_case(source: Source, cx: &mut Context) {
    match &source.case().scenario {
        Ok(scenario) => {
            open(scenario.clone(), cx);
            source.claim(cx);
        }
        Err(error) => reader::problem(error.render(&source.name, cx.lang), cx),
    }
}

/// Shows the only case of a text, or else the list of them over the first.
pub fn open_source(source: Source, cx: &mut Context) {
    if source.count() == 1 || source.case().scenario.is_ok() {
        open_case(source.clone(), cx);
    }
    if source.count() > 1 {
        cases::list(Some(source), cx);
    }
}

/// Opens pasted text, which is a path if a file was dropped on the window.
pub fn open_pasted(text: &str, cx: &mut Context) {
    if let Some(path) = paths::dropped(text) {
        return open_path(path, cx);
    }
    match scenario::read(text.as_bytes(), Needs::Board) {
        Ok(cases) => open_source(Source::new(cx.lang.pasted_text(), cases), cx),
        Err(problem) => reader::problem(problem.render(cx.lang.pasted_text(), cx.lang), cx),
    }
}

/// Opens a file, or lists a folder.
pub fn open_path(path: PathBuf, cx: &mut Context) {
    let name = shown(&path);
    let reply = cx.then(move |_, loaded, cx| match loaded {
        Loaded::Folder(listing) => picker::show(listing, cx),
        Loaded::Cases(cases) => open_source(Source::new(name, cases), cx),
        Loaded::Invalid(error) => reader::problem(error.describe(cx.lang), cx),
    });
    cx.effect(Effect::Load(path, reply));
}

/// Goes on with the autosaved game at `path`.
pub fn resume(path: PathBuf, cx: &mut Context) {
    let reply = cx.then(|_, Resumed { autosave, game, recording }, cx| {
        cx.open(play::Play::resumed(game, autosave).recorded(recording))
    });
    cx.effect(Effect::Resume(path, reply));
}
