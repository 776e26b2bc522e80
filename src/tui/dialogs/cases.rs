//! The cases of one text, each with its kind, size and answer.

use ratatui::layout::Rect;

use crate::scenario::Case;
use crate::tui::canvas::{Canvas, middle, take_bottom};
use crate::tui::context::{Context, Request};
use crate::tui::keymap::{Keymap, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::screens;
use crate::tui::source::Source;
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row};
use crate::tui::widgets::narration;
use crate::words::Lang;

struct CaseList {
    source: Source,
    rows: Vec<Row>,
    menu: Menu,
}

pub fn list(source: Option<Source>, cx: &mut Context) {
    let Some(source) = source else { return cx.tell(cx.lang.no_other_cases()) };
    let rows =
        (1..).zip(&source.cases.list).map(|(number, case)| row(number, case, cx.lang)).collect();
    cx.open(CaseList { menu: Menu { selected: source.index }, rows, source });
}

/// Shows the case `by` places on, going round at the ends.
pub fn step(source: Option<Source>, by: isize, cx: &mut Context) {
    let Some(source) = source.filter(|source| source.count() > 1) else {
        return cx.tell(cx.lang.no_other_cases());
    };
    let index = (source.index as isize + by).rem_euclid(source.count() as isize) as usize;
    // The screen stays under the error of a broken case, and the next step goes on from that.
    cx.ask(Request::Name(Some(source.clone().at(index))));
    screens::open_case(source.at(index), cx);
}

fn row(number: usize, case: &Case, lang: Lang) -> Row {
    let Ok(scenario) = &case.scenario else {
        return Row::new(format!("{number}  {}", lang.at_line(case.line())), lang.error());
    };
    let answer = match narration::answer(scenario.content()) {
        Some(answer) if case.other_answer.is_some() => lang.answer_differs(answer),
        Some(answer) => lang.answer_is(answer),
        None => lang.unfinished().into(),
    };
    Row::new(format!("{number}  {}", narration::kind(scenario.content(), lang)), answer)
}

impl CaseList {
    fn follow(&self, choice: Option<Choice>, cx: &mut Context) {
        if choice == Some(Choice::Accept) {
            screens::open_case(self.source.clone().at(self.menu.selected), cx);
        }
    }
}

impl Controls for CaseList {
    type Action = MenuAction;

    fn keys(&self) -> Keymap<MenuAction> {
        table::cases()
    }

    fn act(&mut self, action: MenuAction, cx: &mut Context) {
        let choice = self.menu.act(action, self.rows.len());
        self.follow(choice, cx);
    }
}

impl Screen for CaseList {
    fn is_dialog(&self) -> bool {
        true
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        let choice = self.menu.point(gesture, self.rows.len());
        self.follow(choice, cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, height) = (canvas.lang, self.rows.len().min(30) as u16 + 6);
        let title = lang.cases_in(self.source.short_name());
        let mut inside = canvas.window(middle(area, 68, height), &title, Tone::Accent);
        let case = &self.source.cases.list[self.menu.selected];
        let remark = case.scenario.as_ref().err().or(case.warnings().last());
        let (words, tone) = match remark {
            Some(remark) => {
                (format!("{}: {}", lang.at_line(remark.line()), remark.message(lang)), Tone::Bad)
            }
            None => (self.source.guide(lang).unwrap_or_default(), Tone::Dim),
        };
        canvas.paragraph(&mut take_bottom(&mut inside, 3), &words, canvas.ink(tone));
        take_bottom(&mut inside, 1);
        self.menu.draw(canvas, inside, &self.rows);
    }
}
