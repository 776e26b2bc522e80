//! The logo, the menu, and the rules.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect};

use super::{Item, Start};
use crate::domino::Rule;
use crate::store::results::{Pairing, Results};
use crate::tui::core::area::{middle, side_by_side, stacked};
use crate::tui::core::{Canvas, Gesture, Tone};
use crate::tui::widgets::menu::Row;
use crate::tui::widgets::tally::TallyText;
use crate::tui::widgets::{logo, narration};
use crate::words::Lang;

impl Start {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, results: &Results) {
        self.draw_menu(canvas, area, results);
        self.dialog.draw(canvas, area);
    }

    fn draw_menu(&self, canvas: &mut Canvas, area: Rect, results: &Results) {
        let lang = canvas.lang;
        let (logo_rows, gap) = match area.height {
            ..16 => (0, 0),
            16..22 => (0, 1),
            22..30 => (4, 1),
            _ => (8, 1),
        };
        let area = middle(area, 92, logo_rows + 22);
        let card_rows = if area.width < 74 { 4 } else { 3 };
        let [logo, tagline, games, _, body] = stacked(
            area,
            [Length(logo_rows), Length(gap), Length(card_rows), Length(gap), Fill(1)],
        );
        if logo_rows > 0 {
            logo::draw(canvas, logo);
        }
        canvas.centred(tagline, lang.tagline(), canvas.ink(Tone::Dim));
        draw_games(self, canvas, games);

        let rows: Vec<Row> =
            self.items().into_iter().map(|item| describe(self, item, lang)).collect();
        let record = TallyText::of(results, &self.terms, lang);
        if area.width < 74 {
            let words = record.map(|record| {
                format!("{} {}", record.advice(lang).unwrap_or_default(), record.sentences())
            });
            let [menu, mut foot] = stacked(
                middle(body, 40, body.height),
                [Fill(1), Length(if words.is_some() { 2 } else { 0 })],
            );
            self.menu().draw(canvas, menu, &rows);
            canvas.paragraph(&mut foot, words.unwrap_or_default().trim(), canvas.ink(Tone::Dim));
            return;
        }
        let [menu, _, side] = side_by_side(body, [Length(41), Length(2), Fill(1)]);
        self.menu().draw(canvas, menu, &rows);
        match record {
            Some(record) => draw_record(canvas, side, &record),
            None => draw_rules(canvas, side),
        }
    }
}

fn draw_record(canvas: &mut Canvas, mut area: Rect, record: &TallyText) {
    canvas.heading(&mut area, &record.title);
    for line in &record.lines {
        canvas.paragraph(&mut area, line, canvas.ink(Tone::Text));
    }
    let advice = record.advice(canvas.lang).unwrap_or_default();
    canvas.paragraph(&mut area, &advice, canvas.ink(Tone::Accent).bold());
}

fn draw_rules(canvas: &mut Canvas, mut area: Rect) {
    let lang = canvas.lang;
    canvas.heading(&mut area, lang.rules());
    let [mut numbers, mut text] = side_by_side(area, [Length(2), Fill(1)]);
    for (number, step) in
        (1..).zip([lang.rule_push(), lang.rule_raise(), lang.rule_follow(), lang.rule_swap()])
    {
        (numbers.y, numbers.height) = (text.y, text.height);
        canvas.text(numbers, &number.to_string(), canvas.ink(Tone::Accent).bold());
        canvas.paragraph(&mut text, step, canvas.ink(Tone::Text));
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

fn describe(start: &Start, item: Item, lang: Lang) -> Row {
    let (size, rounds) = start.shape();
    match item {
        Item::Play => Row::adjustable(lang.play(), narration::rule(start.terms.rule, lang)),
        Item::Continue => {
            let name = start.unfinished.as_ref().map(|game| match game.notes.title.get(lang) {
                Some(title) => title.into(),
                None => narration::summary(&game.record, lang),
            });
            Row::new(lang.continue_game(), name.unwrap_or_default())
        }
        Item::Open => Row::new(lang.open_title(), ""),
        Item::Opponent => Row::adjustable(
            lang.opponent(),
            narration::level(start.terms.player(Pairing::seat(&start.terms).other()).level, lang),
        ),
        Item::Puzzles => Row::new(lang.lessons(), ""),
        Item::Options if start.is_random => Row::new(lang.match_options(), start.size.to_string()),
        Item::Options => Row::new(lang.match_options(), lang.deal(start.deal.number())),
        Item::Combo => Row::new(lang.combo(), ""),
        Item::Editor => Row::new(lang.editor(), ""),
        Item::Settings => Row::new(lang.settings(), ""),
        Item::Board => {
            let board = if start.is_random {
                lang.random_board().into()
            } else {
                lang.deal(start.deal.number())
            };
            Row::adjustable(lang.board(), board)
        }
        Item::Size => Row::adjustable(lang.size(), size),
        Item::Rounds => Row::adjustable(lang.rounds(), rounds),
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
