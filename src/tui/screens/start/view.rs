//! The logo, the menu, and the board that is about to be played.

use ratatui::layout::Rect;

use super::{Item, Start, Unfinished};
use crate::tui::canvas::{Canvas, middle, take_bottom, take_left, take_top};
use crate::tui::keymap::table;
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::{Menu, Row};
use crate::tui::widgets::scene::Scene;
use crate::tui::widgets::{logo, narration};
use crate::words::Lang;

pub(super) fn draw(start: &Start, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let rows: Vec<Row> = start.items().into_iter().map(|item| row(start, item, lang)).collect();
    let mut area = middle(area, 118, 43);
    if area.height >= 20 {
        let rows = if area.height >= 32 { 8 } else { 5 };
        logo::draw(canvas, take_top(&mut area, rows));
    }
    canvas.centred(take_top(&mut area, 1), lang.tagline(), canvas.ink(Tone::Dim));
    let gap = u16::from(usize::from(area.height) > Menu::height(&rows));
    let gap = gap + u16::from(area.height > 30);
    take_top(&mut area, gap);
    if area.width < 74 {
        return start.menu.draw(canvas, middle(area, 40, area.height), &rows);
    }

    let mut menu = take_left(&mut area, 35);
    take_left(&mut area, 3);
    let text_rows = 5;
    if menu.height >= 26 {
        start.menu.draw(canvas, take_top(&mut menu, Menu::height(&rows) as u16 + 2), &rows);
        canvas.paragraph(&mut menu, lang.how_to_play(), canvas.ink(Tone::Text));
    } else {
        start.menu.draw(canvas, menu, &rows);
        canvas.paragraph(
            &mut take_bottom(&mut area, text_rows),
            lang.how_to_play(),
            canvas.ink(Tone::Text),
        );
    }
    start.view.draw(canvas, area, &Scene::new(&start.next));
}

fn row(start: &Start, item: Item, lang: Lang) -> Row {
    match item {
        Item::Play => Row::new(lang.play(), table::ACCEPT.to_string()),
        Item::Continue => {
            let summary = start.unfinished.as_ref().map(|game| match game {
                Unfinished::Left(play) => narration::summary(play.record(), lang),
                Unfinished::Saved(_, record) => narration::summary(record, lang),
            });
            Row::new(lang.continue_game(), summary.unwrap_or_default())
        }
        Item::Open => Row::new(lang.open_title(), ""),
        Item::Puzzles => Row::new(lang.learn_and_puzzles(), ""),
        Item::Combo => Row::new(lang.combo(), ""),
        Item::Editor => Row::new(lang.editor(), ""),
        Item::Settings => Row::new(lang.settings(), ""),
        Item::Size => Row {
            section: Some(lang.new_match().into()),
            ..Row::adjustable(lang.size(), start.board().size())
        },
        Item::Rounds => Row::adjustable(lang.rounds(), start.board().rounds()),
        Item::Legs => Row::adjustable(lang.legs(), start.terms.legs.count()),
        Item::Level(seat) => Row::adjustable(
            &lang.player(seat.number()),
            narration::level(start.terms.player(seat).level, lang),
        ),
        Item::Name(seat) => {
            Row::new(format!("  {}", lang.name()), narration::name(&start.terms, seat, lang))
        }
    }
}
