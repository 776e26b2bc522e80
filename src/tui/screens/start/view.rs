//! The logo, the two games, the menu, and the rules or the record.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Paragraph};

use super::{Item, Start};
use crate::domino::{Direction, Level, Rule};
use crate::store::results::{Pairing, Results};
use crate::tui::core::area::{middle, side_by_side, stacked, take_left, take_top};
use crate::tui::core::{Gesture, Ui};
use crate::tui::widgets::lines::{heading, paragraph, wrapped};
use crate::tui::widgets::menu::Row;
use crate::tui::widgets::narration;
use crate::tui::widgets::tally::TallyText;
use crate::tui::widgets::tile::{self, Tile};
use crate::words::Lang;

impl Start {
    pub fn draw(&self, ui: &mut Ui, whole: Rect, results: &Results) {
        let (logo_rows, gap) = match whole.height {
            ..16 => (0, 0),
            16..22 => (0, 1),
            22..32 => (6, 1),
            _ => (8, 1),
        };
        let area = middle(whole, 92, logo_rows + 15);
        let is_wide = area.width >= 74;
        let card_rows = if is_wide { 2 } else { 1 + 2 * gap };
        let [logo, tagline, games, remark, body] = stacked(
            area,
            [Length(logo_rows), Length(2 * gap), Length(card_rows), Length(1), Fill(1)],
        );
        draw_logo(ui, logo);
        ui.render(Line::styled(ui.lang.tagline(), ui.theme.muted).centered(), tagline);
        if self.terms.players.iter().any(|player| player.level == Level::Hard) && !self.is_random {
            ui.render(Line::from(ui.lang.hard_is_perfect()).centered(), remark);
        }
        self.draw_games(ui, games);

        let rows: Vec<Row> =
            self.items().into_iter().map(|item| describe(self, item, ui.lang)).collect();
        if is_wide {
            let [menu, _, side] = side_by_side(body, [Fill(1), Length(2), Fill(1)]);
            self.menu().draw(ui, menu, &rows);
            match TallyText::of(results, &self.terms, ui.lang) {
                Some(tally) => draw_tally(ui, side, &tally),
                None => draw_rules(ui, side),
            }
        } else {
            self.menu().draw(ui, body, &rows);
        }
        self.dialog.draw(ui, whole);
    }

    /// The two games side by side. A click chooses one, and another starts it.
    fn draw_games(&self, ui: &mut Ui, area: Rect) {
        let [left, _, right] = side_by_side(area, [Fill(1), Length(2), Fill(1)]);
        let games = [
            (Rule::Classic, ui.lang.about_classic(), left),
            (Rule::Follow, ui.lang.about_follow(), right),
        ];
        for (rule, about, card) in games {
            let is_chosen = rule == self.terms.rule;
            let mark = ui.glyphs.rounds[usize::from(!is_chosen)];
            let mut text = wrapped(about, card.width.saturating_sub(2));
            text.lines
                .insert(0, format!("{mark} {}", narration::rule(rule, ui.lang)).bold().into());
            let style = if is_chosen {
                ui.theme.heights[2]
            } else {
                ui.theme.muted.patch(ui.theme.floor.unwrap_or_default())
            };
            ui.render(
                Paragraph::new(text)
                    .style(style)
                    .block(Block::new().padding(Padding::horizontal(1))),
                card,
            );
            ui.on_click(card, Gesture::Card(rule as usize));
        }
    }
}

/// The name of the game on a row of dominoes.
fn draw_logo(ui: &mut Ui, room: Rect) {
    if room.is_empty() {
        return;
    }
    let rows = room.height - 1;
    let pitch = tile::extent(rows.into()).width - 1 - rows / 4 * 2;
    let mut area = middle(Rect { height: rows, ..room }, pitch * 6, rows);
    for (label, height) in [("T", 5), ("O", 4), ("P", 3), ("P", 2), ("L", 2), ("E", 1)] {
        let fill = ui.theme.heights[usize::from(height) - 1];
        let tile = Tile { height, label, tilt: 0.0, way: Direction::East, fill, glyphs: ui.glyphs };
        let place = take_left(&mut area, pitch);
        if place.width == pitch {
            ui.render(tile, place);
        }
    }
}

fn draw_tally(ui: &mut Ui, mut area: Rect, tally: &TallyText) {
    heading(ui, &mut area, &tally.title);
    for line in &tally.lines {
        paragraph(ui, &mut area, line, Style::new());
    }
    paragraph(ui, &mut area, &tally.advice(ui.lang).unwrap_or_default(), ui.theme.good.ink);
}

fn draw_rules(ui: &mut Ui, mut area: Rect) {
    heading(ui, &mut area, ui.lang.rules());
    for rule in [ui.lang.rule_push(), ui.lang.rule_raise(), ui.lang.rule_swap()] {
        paragraph(ui, &mut area, rule, Style::new());
        take_top(&mut area, 1);
    }
}

fn describe(start: &Start, item: Item, lang: Lang) -> Row {
    let (size, rounds) = start.shape();
    match item {
        Item::Play if start.is_random => Row::new(lang.play(), start.size.to_string()),
        Item::Play => Row::new(lang.play(), lang.deal(start.deal.number())),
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
        Item::Options => Row::new(lang.match_options(), ""),
        Item::PastMatches => Row::new(lang.past_matches(), ""),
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
