//! The dialog that lists the cases in a file or paste, each with its kind, size and answer.
//!
//! A case is one game or one combo sequence, like one test input of the contest problems. Its
//! answer is its final score.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::window::window;
use crate::scenario::Case;
use crate::session::Source;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Context, Event, Keymap, Next, Place, Tone, Ui, keys};
use crate::tui::widgets::lines::paragraph;
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row};
use crate::tui::widgets::narration;
use crate::words::Lang;

pub struct CaseList {
    source: Source,
    rows: Vec<Row>,
    menu: Menu,
}

/// Finds the next case (`by` is 1) or the previous case (`by` is -1), wrapping round at the ends.
///
/// Cases with errors are skipped, with a warning if the adjacent case is one of them. If no other
/// case can be opened, this tells the player so and returns `None`.
pub fn neighbour(source: &Source, by: isize, cx: &mut Context) -> Option<Source> {
    let count = source.count() as isize;
    for steps in 1..count {
        let other =
            source.clone().at((source.index as isize + by * steps).rem_euclid(count) as usize);
        let Err(error) = &other.case().scenario else { return Some(other) };
        if steps == 1 {
            cx.warn(error.summary(source.short_name(), cx.lang));
        }
    }
    cx.tell(cx.lang.no_other_cases());
    None
}

/// A sentence that names the keys for moving between cases, or `None` if there is only one case.
pub fn guide(source: &Source, lang: Lang) -> Option<String> {
    (source.count() > 1).then(|| {
        lang.cases_guide(source.count(), keys::PREVIOUS_CASE, keys::NEXT_CASE, keys::CASES)
    })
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
    pub fn new(source: Source, lang: Lang) -> Self {
        let rows = (1..).zip(&source.cases.list).map(|(number, case)| row(number, case, lang));
        Self { menu: Menu { selected: source.index }, rows: rows.collect(), source }
    }

    pub fn keys() -> Keymap<MenuAction> {
        MenuAction::keys(false, Lang::key_select, |action| action).dialog()
    }

    pub fn update(&mut self, event: &Event) -> Next {
        let action = MenuAction::of(event, &Self::keys());
        match action.and_then(|action| self.menu.act(action, self.rows.len())) {
            Some(Choice::Accept) => Place::Case(self.source.clone().at(self.menu.selected)).into(),
            _ => Next::Stay,
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let lang = ui.lang;
        let height = self.rows.len().min(30) as u16 + 6;
        let title = lang.cases_in(self.source.short_name());
        let inside = window(ui, middle(area, 68, height), &title, Tone::Text);
        let [list, _, mut foot] = stacked(inside, [Fill(1), Length(1), Length(3)]);
        let case = &self.source.cases.list[self.menu.selected];
        let remark = case.scenario.as_ref().err().or(case.warnings().last());
        let (words, tone) = match remark {
            Some(remark) => {
                (format!("{}: {}", lang.at_line(remark.line()), remark.message(lang)), Tone::Bad)
            }
            None => (guide(&self.source, lang).unwrap_or_default(), Tone::Muted),
        };
        paragraph(ui, &mut foot, &words, ui.theme.ink(tone));
        self.menu.draw(ui, list, &self.rows);
    }
}
