//! Draws the start screen: the logo, the menu and, beside the menu, either the player's record of
//! results or a summary of the rules.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Item, Start};
use crate::domino::{Level, Rule};
use crate::store::results::{Pairing, Results};
use crate::tui::core::Ui;
use crate::tui::core::area::{middle, side_by_side, stacked, take_left, take_top};
use crate::tui::widgets::lines::{heading, paragraph, phrases};
use crate::tui::widgets::menu::Row;
use crate::tui::widgets::record_text::RecordText;
use crate::tui::widgets::tile::Tile;
use crate::tui::widgets::zoom::Zoom;
use crate::tui::widgets::{narration, reach_picture};
use crate::words::Lang;

impl Start {
    pub fn draw(&self, ui: &mut Ui, whole: Rect, results: &Results) {
        let (logo_rows, gap) = match whole.height {
            ..16 => (0, 0),
            16..22 => (0, 1),
            22..32 => (6, 1),
            _ => (8, 1),
        };
        let area = middle(whole, 92, logo_rows + 16);
        let is_wide = area.width >= 74;
        let [logo, tagline, body, remark] =
            stacked(area, [Length(logo_rows), Length(2 * gap), Fill(1), Length(1)]);
        draw_logo(ui, logo);
        ui.render(Line::styled(ui.lang.tagline(), ui.theme.muted).centered(), tagline);
        let record = RecordText::of(results, &self.terms, ui.lang);
        let shows_rules = is_wide && record.is_none();
        let reminder = if shows_rules { "" } else { ui.lang.rule_in_short() };
        ui.render(Line::from(self.remark(ui.lang).unwrap_or(reminder)), remark);

        let rows: Vec<Row> =
            self.items().into_iter().map(|item| describe(self, item, ui.lang)).collect();
        if is_wide {
            let [menu, _, side] = side_by_side(body, [Fill(1), Length(2), Fill(1)]);
            self.menu().draw(ui, menu, &rows);
            match record {
                Some(record) => draw_record(ui, side, &record),
                None => draw_rules(ui, side, self.terms.rule),
            }
        } else {
            self.menu().draw(ui, body, &rows);
        }
        self.dialog.draw(ui, whole);
    }

    /// The note under the menu. It explains the rule while the rule's row is selected. Otherwise it
    /// says that the hard level plays perfectly, if that level is to play a deal.
    fn remark(&self, lang: Lang) -> Option<&'static str> {
        let is_against_hard = self.terms.players.iter().any(|player| player.level == Level::Hard);
        match (self.selected, self.terms.rule) {
            (Item::Rule, Rule::Classic) => Some(lang.about_classic()),
            (Item::Rule, Rule::Follow) => Some(lang.about_follow()),
            _ => (is_against_hard && !self.is_random).then(|| lang.hard_is_perfect()),
        }
    }
}

/// Draws the logo: a row of six dominoes that spell TOPPLE.
fn draw_logo(ui: &mut Ui, room: Rect) {
    if room.is_empty() {
        return;
    }
    let rows = room.height - 1;
    let pitch = Zoom::Drawn { rows }.extent().width - 1 - rows / 4 * 2;
    let mut area = middle(Rect { height: rows, ..room }, pitch * 6, rows);
    for (label, height) in [("T", 5), ("O", 4), ("P", 3), ("P", 2), ("L", 2), ("E", 1)] {
        let fill = ui.theme.heights[usize::from(height) - 1];
        let tile = Tile::upright(height, label, fill, ui.glyphs);
        let place = take_left(&mut area, pitch);
        if place.width == pitch {
            ui.render(tile, place);
        }
    }
}

fn draw_record(ui: &mut Ui, mut area: Rect, record: &RecordText) {
    heading(ui, &mut area, &record.title);
    for line in &record.lines {
        phrases(ui, &mut area, line, Style::new());
    }
    paragraph(ui, &mut area, &record.advice(ui.lang).unwrap_or_default(), ui.theme.good.ink);
}

fn draw_rules(ui: &mut Ui, mut area: Rect, rule: Rule) {
    heading(ui, &mut area, ui.lang.rules());
    reach_picture::draw(ui, &mut area);
    take_top(&mut area, 1);
    let raise = match rule {
        Rule::Classic => ui.lang.rule_raise_classic(),
        Rule::Follow => ui.lang.rule_raise_follow(),
    };
    for text in [ui.lang.rule_push(), raise, ui.lang.rule_swap()] {
        paragraph(ui, &mut area, text, Style::new());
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
        Item::Rule => Row::adjustable(lang.game(), narration::rule(start.terms.rule, lang)),
        Item::Puzzles => Row::new(lang.puzzles(), lang.level_number(start.puzzle_level.number())),
        Item::Lessons => Row::new(lang.lessons(), ""),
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
