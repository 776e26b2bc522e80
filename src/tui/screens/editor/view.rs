//! The draft, with its figures and its solved value.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::{Editor, PLAY, RANDOMISE, ROUNDS, RULE, SIZE, Value, draft};
use crate::domino::Seat;
use crate::tui::core::area::{middle, row, stacked, take_top};
use crate::tui::core::{Canvas, Target, Tone, keys};
use crate::tui::widgets::board::{Aside, BoardView};
use crate::tui::widgets::narration;
use crate::tui::widgets::scene::Scene;

impl Editor {
    /// The places of the board with its panel, and of the words under them.
    pub(super) fn places(area: Rect) -> [Rect; 2] {
        stacked(area, [Fill(1), Length(if BoardView::is_wide(area) { 3 } else { 1 })])
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, [_, foot]) = (canvas.lang, Self::places(area));
        let cursor = Some((self.cursor, Tone::Player(Seat::One)));
        self.view.draw(canvas, &Scene { cursor, ..Scene::new(&self.position) });
        match self.view.aside {
            Aside::Strip(line) => {
                self.draw_value(canvas, line);
                let rounds = self.board().rounds();
                let summary = format!("{} {rounds}. {}", lang.rounds(), lang.editor_help_short());
                canvas.text(foot, &summary, canvas.ink(Tone::Dim));
            }
            Aside::Panel(panel) => {
                let foot = middle(foot, 120, foot.height);
                self.draw_value(canvas, row(foot, 1));
                canvas.text(row(foot, 2), lang.editor_help(), canvas.ink(Tone::Dim));
                self.draw_panel(canvas, panel);
            }
        }
        self.dialog.draw(canvas, area);
    }

    fn draw_value(&self, canvas: &mut Canvas, mut line: Rect) {
        let lang = canvas.lang;
        canvas.write_right(&mut line, &format!(" [{}]", self.cursor), canvas.ink(Tone::Dim));
        let (value, tone) = match &self.value {
            Value::Search(search) if let Some(bounds) = search.answer() => match bounds.exact() {
                Some(value) => (lang.value_exact(value), Tone::Good),
                None => (lang.value_between(bounds.low, bounds.high), Tone::Good),
            },
            _ => (lang.solving().into(), Tone::Dim),
        };
        canvas.text(line, &value, canvas.ink(tone).bold());
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut panel: Rect) {
        let (lang, board) = (canvas.lang, self.board());
        take_top(&mut panel, 1);
        canvas.heading(&mut panel, lang.board());
        let rows = [
            (SIZE, lang.size(), board.size().to_string()),
            (ROUNDS, lang.rounds(), board.rounds().to_string()),
            (RULE, lang.game(), narration::rule(self.position.rule(), lang).into()),
            (RANDOMISE, lang.randomise(), String::new()),
            (
                keys::SAVE,
                lang.save_as(),
                if self.document.is_unsaved_board() { "*" } else { "" }.into(),
            ),
            (PLAY, lang.play(), String::new()),
        ];
        for (key, label, value) in rows {
            let mut line = take_top(&mut panel, 1);
            canvas.target(line, Target::Key(key));
            canvas.write(&mut line, &format!("{key} "), canvas.ink(Tone::Accent).bold());
            canvas.write_right(&mut line, &value, canvas.ink(Tone::Text).bold());
            canvas.text(line, label, canvas.ink(Tone::Text));
        }
        take_top(&mut panel, 1);
        if let moves @ 1.. = draft::moves(&self.game) {
            canvas.paragraph(&mut panel, &lang.has_moves(moves), canvas.ink(Tone::Accent));
        }
        self.view.draw_overview(canvas, panel);
    }
}
