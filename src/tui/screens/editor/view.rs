//! Draws the editor: the board, its size, rounds and rule, and its score under perfect play.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::{Editor, PLAY, RANDOMISE, ROUNDS, RULE, SIZE, Value, draft};
use crate::tui::core::area::take_top;
use crate::tui::core::{Context, Target, Tone, Ui, keys};
use crate::tui::widgets::board_view::Aside;
use crate::tui::widgets::lines::{button, paragraph, spread};
use crate::tui::widgets::narration;
use crate::tui::widgets::scene::Scene;
use crate::tui::widgets::status::StatusLine;
use crate::words::Lang;

impl Editor {
    fn status(&self, lang: Lang) -> StatusLine {
        StatusLine {
            cell: format!("[{}]", self.cursor),
            ..StatusLine::new(lang.editor_help(), Tone::Text)
        }
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.lang).divide(area);
        self.view.lay_out(table);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let cursor = Some((self.cursor, ui.theme.ink(Tone::Text)));
        self.view.draw(ui, &Scene { cursor, ..Scene::new(&self.position) });
        match self.view.aside {
            Aside::Panel(panel) => self.draw_panel(ui, panel),
            Aside::Strip(row) => {
                let rounds = Span::styled(format!("R={}", self.board().rounds()), ui.theme.muted);
                ui.render(spread(self.value_text(ui.lang).into(), rounds, row.width), row);
            }
        }
        let status = self.status(ui.lang);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }

    fn value_text(&self, lang: Lang) -> String {
        match &self.value {
            Value::Search(search) if let Some(bounds) = search.answer() => match bounds.exact() {
                Some(value) => lang.value_exact(value),
                None => lang.value_between(bounds.low, bounds.high),
            },
            _ => lang.solving().into(),
        }
    }

    fn draw_panel(&self, ui: &mut Ui, mut panel: Rect) {
        let lang = ui.lang;
        let unsaved = if self.document.is_unsaved_board() { "*" } else { "" };
        let rows = [
            (SIZE, lang.size(), self.board().size().to_string()),
            (ROUNDS, lang.rounds(), self.board().rounds().to_string()),
            (RULE, lang.game(), narration::rule(self.position.rule(), lang).into()),
            (RANDOMISE, lang.randomise(), String::new()),
            (keys::SAVE, lang.save_as(), unsaved.into()),
            (PLAY, lang.play(), String::new()),
        ];
        for (key, label, value) in rows {
            let row = take_top(&mut panel, 1);
            ui.render(button(ui, key, label), row);
            ui.render(value.bold().into_right_aligned_line(), row);
            ui.on_click(row, Target::Key(key));
        }
        take_top(&mut panel, 1);
        paragraph(ui, &mut panel, &self.value_text(lang), ui.theme.ink(Tone::Text).bold());
        if let moves @ 1.. = draft::moves(&self.game) {
            paragraph(ui, &mut panel, &lang.has_moves(moves), ui.theme.muted);
        }
        self.view.draw_overview(ui, panel);
    }
}
