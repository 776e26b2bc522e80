//! The logo, the menu, and the rules.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Margin, Rect};

use super::{Item, Start};
use crate::domino::Rule;
use crate::tui::core::area::{middle, side_by_side, take_left, take_top};
use crate::tui::core::{Canvas, Gesture, Tone};
use crate::tui::widgets::menu::{Menu, Row};
use crate::tui::widgets::{logo, narration};
use crate::words::Lang;

pub(super) fn draw(start: &Start, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let rows: Vec<Row> = start.items().into_iter().map(|item| row(start, item, lang)).collect();
    let mut area = middle(area, 118, 33);
    if area.height >= 26 {
        let rows = if area.height >= 32 { 8 } else { 5 };
        logo::draw(canvas, take_top(&mut area, rows));
    }
    if area.height >= 16 {
        canvas.centred(take_top(&mut area, 1), lang.tagline(), canvas.ink(Tone::Dim));
    }
    let games = take_top(&mut area, 4);
    draw_games(start, canvas, middle(games, 92, games.height));
    let gap = u16::from(usize::from(area.height) > Menu::height(&rows));
    take_top(&mut area, gap);
    if area.width < 74 {
        start.menu.draw(canvas, middle(area, 40, area.height), &rows);
        return;
    }

    let mut area = middle(Rect { height: area.height.min(18), ..area }, 92, area.height);
    start.menu.draw(canvas, take_left(&mut area, 37), &rows);
    take_left(&mut area, 4);
    canvas.heading(&mut area, lang.rules());
    let steps = [lang.rule_push(), lang.rule_raise(), lang.rule_follow(), lang.rule_swap()];
    for (number, step) in (1..).zip(steps) {
        let mut text = area;
        canvas.text(take_left(&mut text, 2), &number.to_string(), canvas.ink(Tone::Accent).bold());
        canvas.paragraph(&mut text, step, canvas.ink(Tone::Text));
        let used = area.height - text.height + 1;
        take_top(&mut area, used);
    }
}

/// The two games side by side. A click chooses one, and another starts it.
fn draw_games(start: &Start, canvas: &mut Canvas, area: Rect) {
    let (lang, cards) = (canvas.lang, side_by_side(area, [Fill(1); 2]));
    for ((rule, about), card) in
        Rule::BOTH.into_iter().zip([lang.about_classic(), lang.about_follow()]).zip(cards)
    {
        let (frame, line, title) = if rule == start.terms.rule {
            (canvas.glyphs.heavy, canvas.ink(Tone::Accent), canvas.fill(Tone::Accent))
        } else {
            (canvas.glyphs.frame, canvas.ink(Tone::Faint), canvas.ink(Tone::Text))
        };
        canvas.outline(card, frame, line);
        canvas.centred(card, &format!(" {} ", narration::rule(rule, lang)), title.bold());
        let mut inside = card.inner(Margin::new(if card.width < 24 { 1 } else { 2 }, 1));
        canvas.paragraph(&mut inside, about, canvas.ink(Tone::Text));
        canvas.target(card, Gesture::Card(rule as usize));
    }
}

fn row(start: &Start, item: Item, lang: Lang) -> Row {
    match item {
        Item::Play => Row::adjustable(lang.play(), narration::rule(start.terms.rule, lang)),
        Item::Continue => {
            let summary = start.unfinished.as_ref().map(|record| narration::summary(record, lang));
            Row::new(lang.continue_game(), summary.unwrap_or_default())
        }
        Item::Open => Row::new(lang.open_title(), ""),
        Item::Puzzles => Row::new(lang.learn_and_puzzles(), ""),
        Item::Combo => Row::new(lang.combo(), ""),
        Item::Editor => Row::new(lang.editor(), ""),
        Item::Settings => Row::new(lang.settings(), ""),
        Item::Board => {
            let board = if start.is_random {
                lang.random_board().into()
            } else {
                lang.deal(start.deal.number())
            };
            Row { section: Some(lang.new_match().into()), ..Row::adjustable(lang.board(), board) }
        }
        Item::Size => Row::adjustable(lang.size(), start.shape().0),
        Item::Rounds => Row::adjustable(lang.rounds(), start.shape().1),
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
