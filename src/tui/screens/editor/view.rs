//! The draft, with its figures and its solved value.

use ratatui::layout::Rect;

use super::Editor;
use crate::domino::Seat;
use crate::tui::canvas::{Canvas, Target, middle, take_bottom, take_top};
use crate::tui::keymap::table;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::heading;
use crate::tui::widgets::scene::Scene;

pub(super) fn draw(editor: &Editor, canvas: &mut Canvas, mut area: Rect) {
    let (lang, board) = (canvas.lang, editor.board());
    let rows = if area.height < 14 { 2 } else { 3 };
    let mut status = middle(take_bottom(&mut area, rows), 120, rows);
    take_top(&mut status, rows - 2);
    let (room, panel) = editor.view.arrange(area);
    editor.view.draw(
        canvas,
        room,
        &Scene {
            cursor: Some((editor.cursor, Tone::Player(Seat::One))),
            ..Scene::new(&editor.position)
        },
    );

    let mut line = take_top(&mut status, 1);
    canvas.write_right(&mut line, &format!(" [{}]", editor.cursor), canvas.ink(Tone::Dim));
    let (value, tone) = match editor.value {
        None => (lang.solving().into(), Tone::Dim),
        Some(bounds) => (
            bounds.exact().map_or_else(
                || lang.value_between(bounds.low, bounds.high),
                |value| lang.value_exact(value),
            ),
            Tone::Good,
        ),
    };
    canvas.text(line, &value, canvas.ink(tone).bold());

    let Some(mut panel) = panel else {
        let summary = format!("{} {}. {}", lang.rounds(), board.rounds(), lang.editor_help_short());
        return canvas.paragraph(&mut status, &summary, canvas.ink(Tone::Dim));
    };
    canvas.paragraph(&mut status, lang.editor_help(), canvas.ink(Tone::Dim));
    take_top(&mut panel, 1);
    heading(canvas, &mut panel, lang.board());
    let moves = super::draft::moves(&editor.game);
    let rows = [
        (table::SIZE, lang.size(), board.size().to_string()),
        (table::ROUNDS, lang.rounds(), board.rounds().to_string()),
        (table::FOLLOW, lang.game(), narration::rule(editor.position.rule(), lang).into()),
        (table::RANDOMISE, lang.randomise(), String::new()),
        (table::SAVE, lang.save_as(), editor.unsaved(lang).map_or("", |_| "*").into()),
        (table::PLAY, lang.play(), String::new()),
    ];
    for (key, label, value) in rows {
        let mut line = take_top(&mut panel, 1);
        canvas.target(line, Target::Key(key));
        canvas.write(&mut line, &format!("{key} "), canvas.ink(Tone::Accent).bold());
        canvas.write_right(&mut line, &value, canvas.ink(Tone::Text).bold());
        canvas.text(line, label, canvas.ink(Tone::Text));
    }
    take_top(&mut panel, 1);
    if moves > 0 {
        canvas.paragraph(&mut panel, &lang.has_moves(moves), canvas.ink(Tone::Accent));
    }
    editor.view.draw_overview(canvas, &mut panel);
}
