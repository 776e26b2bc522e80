//! Which screen suits each thing that can be opened.

use super::stack::COMBO;
use crate::scenario::{self, Content, Game, Needs, Scenario};
use crate::store::autosave::{Kind, Resumed};
use crate::store::file::shown;
use crate::store::paths;
use crate::tui::core::{Chore, Context, Document, Loaded, Reply, Request, Source, Subject, Tab};
use crate::tui::dialogs::{cases, picker, reader};
use crate::tui::screens::combo::Combo;
use crate::tui::screens::editor::Editor;
use crate::tui::screens::play::Play;
use crate::tui::screens::replay::Replay;

pub(super) fn subject(subject: Subject, cx: &mut Context) {
    match subject {
        Subject::Scenario(opened) => scenario(opened, None, cx),
        Subject::Case(source) => case(source, cx),
        Subject::Pasted(text) => pasted(&text, cx),
        Subject::Path(path) => {
            let name = shown(&path);
            let reply = cx.then(move |loaded, cx| match loaded {
                Loaded::Folder(listing) => picker::show(listing, cx),
                Loaded::Cases(cases) => text(Source::new(name, cases), cx),
                Loaded::Invalid(error) => reader::problem(error.describe(cx.lang), cx),
            });
            cx.chore(Chore::Load(path, reply));
        }
        Subject::Resumed(work) => resumed(work, cx),
        Subject::Game(game) => cx.push(Play::new(game, Document::new(Kind::Game))),
        Subject::Retry(game) => {
            let next = game.record.moves().len();
            Play::practise(game, vec![next], None, cx);
        }
    }
}

pub(super) fn scenario(scenario: Scenario, source: Option<Source>, cx: &mut Context) {
    let Scenario { content, notes, .. } = scenario;
    match content {
        Content::Domino(record) if record.is_finished() => {
            cx.push(Replay::new(Game { record, notes }, source));
        }
        Content::Domino(record) => {
            cx.push(Play::new(
                Game { record, notes },
                Document::new(Kind::Game).with_source(source),
            ));
        }
        Content::Combo(sequence) => {
            let original =
                Scenario { notes: notes.clone(), ..Content::Combo(sequence.clone()).into() };
            let document = Document::starting_as(Kind::Combo, original).with_source(source);
            at_combo(|combo| combo.load(sequence, notes, document), cx);
        }
    }
}

/// Has the combo screen do something, and turns to it.
pub(super) fn at_combo(then: impl FnOnce(&mut Combo) + Send + 'static, cx: &mut Context) {
    cx.ask(Request::Deliver(Reply::to(COMBO, |combo, (), _| then(combo))));
    cx.ask(Request::Show(Tab::Combo));
}

/// Shows the case that `source` is at, or what is wrong with it.
fn case(source: Source, cx: &mut Context) {
    match &source.case().scenario {
        Ok(found) => {
            source.warn(cx);
            scenario(found.clone(), Some(source), cx);
        }
        Err(error) => reader::problem(error.render(&source.name, cx.lang), cx),
    }
}

/// Shows the only case of a text, or else the list of them over the first.
pub(super) fn text(source: Source, cx: &mut Context) {
    if source.count() == 1 || source.case().scenario.is_ok() {
        case(source.clone(), cx);
    }
    if source.count() > 1 {
        cases::list(source, cx);
    }
}

/// Pasted text is a path if a file was dropped on the window.
fn pasted(pasted: &str, cx: &mut Context) {
    if let Some(path) = paths::dropped(pasted) {
        cx.open(Subject::Path(path));
        return;
    }
    match scenario::read(pasted.as_bytes(), Needs::Board) {
        Ok(cases) => text(Source::new(cx.lang.pasted_text(), cases), cx),
        Err(problem) => reader::problem(problem.render(cx.lang.pasted_text(), cx.lang), cx),
    }
}

fn resumed(Resumed { autosave, scenario, recording }: Resumed, cx: &mut Context) {
    let kind = autosave.kind;
    let document = Document::resumed(autosave, recording);
    let Scenario { content, notes, .. } = scenario;
    match content {
        Content::Combo(sequence) => at_combo(|combo| combo.load(sequence, notes, document), cx),
        Content::Domino(record) if kind == Kind::Board => {
            cx.push(Editor::new(Game { record, notes }, document));
            cx.tell(cx.lang.draft_recalled());
        }
        Content::Domino(record) => cx.push(Play::new(Game { record, notes }, document)),
    }
}
