//! The panel that goes with a board. It shows a *card* (a coloured box with a name, a role and a
//! score) for each player, a progress bar towards the *target* score, and the table of moves.
//!
//! The target is a puzzle's goal, or else *par*: the score that perfect play by both sides gives.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::board_view::{Aside, BoardView};
use super::lines::{paragraph, spread};
use super::moves::Moves;
use super::narration;
use super::scoreboard::Scoreboard;
use crate::domino::{Level, Role, Seat};
use crate::scenario::{Notes, Series};
use crate::text::shorten;
use crate::tui::core::Ui;
use crate::tui::core::area::{take_top, width};

pub struct Panel<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub notes: &'a Notes,
    /// The player whose card is highlighted, if any.
    pub active: Option<Seat>,
}

impl Panel<'_> {
    /// Draws the whole panel for a game that is being played, including the moves so far.
    pub fn draw(&self, ui: &mut Ui, view: &BoardView) {
        let rest = self.draw_top(ui, view);
        Moves { scoreboard: self.scoreboard, is_whole: false, selected: None, cost: &|_| 0 }
            .draw(ui, rest);
    }

    /// Draws everything but the table of moves, and returns the area that is left for that table.
    /// The area is empty if the layout has only a one-line strip in place of a panel.
    pub fn draw_top(&self, ui: &mut Ui, view: &BoardView) -> Rect {
        let mut area = match view.aside {
            Aside::Panel(area) => area,
            Aside::Strip(row) => {
                self.draw_strip(ui, row);
                return Rect::default();
            }
        };
        let about = self.notes.about.get(ui.lang);
        let is_crowded = area.height < 28 && (about.is_some() || view.scrolls());
        let gap = u16::from(!is_crowded && area.height >= 16);
        let padding = u16::from(area.height >= 28);
        if self.scoreboard.names_roles {
            // In a plain contest input the defender has no name and never scores, so only the
            // attacker gets a card.
            let attacker = self.scoreboard.seat(Role::Attacker);
            self.draw_card(ui, take_top(&mut area, 1 + 2 * padding), attacker, padding);
        } else {
            self.draw_card(ui, take_top(&mut area, 2 + 2 * padding), Seat::One, padding);
            take_top(&mut area, gap);
            self.draw_card(ui, take_top(&mut area, 2 + 2 * padding), Seat::Two, padding);
        }
        take_top(&mut area, 1);
        self.draw_target(ui, &mut area);
        if let Some(about) = about {
            paragraph(ui, &mut area, about, Style::new());
            take_top(&mut area, 1);
        }
        view.draw_overview(ui, area)
    }

    fn pointer(&self, ui: &Ui, seat: Seat) -> &'static str {
        if self.active == Some(seat) { ui.glyphs.pointer } else { " " }
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, seat: Seat, padding: u16) {
        let Self { scoreboard, notes, active } = *self;
        let lang = ui.lang;
        let name = scoreboard.name(seat, lang);
        let role =
            if scoreboard.seat(Role::Attacker) == seat { lang.attacks() } else { lang.defends() };
        let level = scoreboard.terms().player(seat).level;
        let part = match narration::level(level, lang) {
            level_name if level != Level::Human && level_name != name => {
                format!("  {role}, {level_name}")
            }
            _ => format!("  {role}"),
        };
        let score = scoreboard.score(seat).map(|score| lang.score(score)).unwrap_or_default();
        let wins = if notes.series == Series::default() {
            String::new()
        } else {
            lang.matches_won(notes.series.wins[seat])
        };
        let block = Block::new().padding(Padding::new(padding, 1 + padding, padding, padding));
        let columns = block.inner(area).width;
        let name = format!("{} {name}", self.pointer(ui, seat)).bold();
        let lines = if scoreboard.names_roles {
            vec![spread(name, score.bold(), columns)]
        } else {
            let part = shorten(&part, columns.saturating_sub(width(&score) + 2).into());
            vec![spread(name, wins.into(), columns), spread(part.into(), score.bold(), columns)]
        };
        let hue = ui.theme.players[seat];
        let style = if active == Some(seat) { hue.solid } else { hue.wash };
        ui.render(Paragraph::new(lines).block(block).style(style), area);
    }

    /// The target score and its label, such as "Par 20". Returns `None` if there is no goal and par
    /// is not known.
    fn target(&self, ui: &Ui) -> Option<(u32, String)> {
        match self.notes.goal {
            Some(goal) => Some((goal.par, narration::goal(goal, ui.lang))),
            None => self.scoreboard.par.map(|par| (par, ui.lang.par(par))),
        }
    }

    /// Draws a bar that fills as the attacker's score nears the target. In the second leg, also
    /// says how many more points the attacker needs to win. Removes the rows used from `area`.
    fn draw_target(&self, ui: &mut Ui, area: &mut Rect) {
        let attacker = self.scoreboard.seat(Role::Attacker);
        let score = self.scoreboard.score(attacker).unwrap_or(0);
        let ink = ui.theme.players[attacker].ink;
        let top = area.y;
        if let Some((par, label)) = self.target(ui) {
            let mut line = bar(ui, score, par, ink, area.width.saturating_sub(width(&label) + 1));
            line.push_span(Span::styled(format!(" {label}"), ui.theme.muted));
            ui.render(line, take_top(area, 1));
        }
        if let Some(need) = self.scoreboard.need(ui.lang) {
            paragraph(ui, area, &need, ink);
        }
        if area.y > top {
            take_top(area, 1);
        }
    }

    /// Draws the one-line form of the panel. The names and scores have priority. The points still
    /// needed, or else the target, are added at the right only if they fit.
    fn draw_strip(&self, ui: &mut Ui, row: Rect) {
        let mut line = Line::default();
        for seat in Seat::BOTH {
            let score =
                self.scoreboard.score(seat).map_or(String::new(), |score| format!(": {score}"));
            let name = self.scoreboard.name(seat, ui.lang);
            let name =
                shorten(&name, usize::from(row.width / 3).saturating_sub(score.len()).max(10));
            let ink = ui.theme.players[seat].ink;
            line.push_span(Span::styled(format!("{}{name}", self.pointer(ui, seat)), ink));
            line.push_span(Span::styled(format!("{score} "), ink.bold()));
        }
        let remarks = [self.scoreboard.need(ui.lang), self.target(ui).map(|(_, label)| label)];
        let fits = |remark: &String| line.width() as u16 + width(remark) <= row.width;
        if let Some(target) = remarks.into_iter().flatten().find(fits) {
            ui.render(Line::styled(target, ui.theme.muted).right_aligned(), row);
        }
        ui.render(line, row);
    }
}

/// A progress bar that is `columns` wide, and is full when `score` reaches `par`.
pub fn bar(ui: &Ui, score: u32, par: u32, ink: Style, columns: u16) -> Line<'static> {
    let columns = usize::from(columns);
    let filled = (columns * score as usize / par.max(1) as usize).min(columns);
    Line::from(vec![
        Span::styled(ui.glyphs.heavy.horizontal_top.repeat(filled), ink),
        Span::styled(ui.glyphs.frame.horizontal_top.repeat(columns - filled), ui.theme.line),
    ])
}
