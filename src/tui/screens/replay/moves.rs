//! The list of moves in a review, with what each cost.

use ratatui::layout::Rect;

use super::Replay;
use crate::tui::core::{Canvas, Gesture, Tone};
use crate::tui::widgets::narration;

impl Replay {
    /// Lists the moves around the next one. A click goes to a move.
    pub(super) fn draw_moves(&self, canvas: &mut Canvas, mut area: Rect) {
        let (lang, record, at) = (canvas.lang, self.game.record(), self.game.played());
        let per_leg = record.board().moves_per_leg();
        let leg = self.leg() * per_leg..((self.leg() + 1) * per_leg).min(self.game.known());
        if area.height < 2 || leg.is_empty() {
            return;
        }
        canvas.heading(&mut area, lang.moves());
        let room = usize::from(area.height);
        let first = at.saturating_sub(room / 2).min(leg.end.saturating_sub(room)).max(leg.start);
        for (index, mut line) in
            (first..leg.end).filter(|&index| !record.is_idle(index)).zip(area.rows())
        {
            let played =
                if index < at { record.moves()[index] } else { record.undone()[index - at] };
            canvas.target(line, Gesture::Step(index));
            if let Some((_, cost)) = self.verdict(index).and_then(|verdict| verdict.better) {
                canvas.write_right(&mut line, &format!(" -{cost}"), canvas.ink(Tone::Bad).bold());
            }
            let tone = Tone::Player(self.game.seat_of(index));
            let (pointer, style) = if index == at {
                (canvas.glyphs.pointer, canvas.fill(tone))
            } else {
                (" ", canvas.ink(tone))
            };
            canvas.write(
                &mut line,
                &format!("{pointer}{} ", index % per_leg / 2 + 1),
                canvas.ink(Tone::Dim),
            );
            canvas.text(line, &narration::suggestion(played, lang), style);
        }
    }
}
