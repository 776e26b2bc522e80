//! Beside the board: the players, and the race between them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::board::{Aside, BoardView};
use super::scoreboard::Scoreboard;
use super::{narration, scorecard};
use crate::domino::{Level, Role, Seat};
use crate::scenario::{Notes, Series};
use crate::text::shorten;
use crate::tui::core::area::{row, side_by_side, take_left, take_top, width};
use crate::tui::core::{Canvas, Tone};
use crate::words::Lang;

pub struct Panel<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub notes: &'a Notes,
    /// Who is pointed at.
    pub active: Option<Seat>,
}

impl Panel<'_> {
    /// What the attacker's score is measured against.
    fn yardstick(&self, lang: Lang) -> Option<String> {
        let goal = self.notes.goal.map(|goal| narration::goal(goal, lang));
        goal.or_else(|| self.scoreboard.par.map(|par| lang.par(par)))
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        let mut side = match view.aside {
            Aside::Panel(side) => side,
            Aside::Strip(line) => {
                self.draw_strip(canvas, line);
                return;
            }
        };
        let is_busy = view.scrolls() || self.notes.about.get(canvas.lang).is_some();
        let gap = u16::from(side.height >= if is_busy { 28 } else { 18 });
        self.draw_players(canvas, &mut side, gap);
        take_top(&mut side, 1);
        self.draw_race(canvas, &mut side);
        if let Some(about) = self.notes.about.get(canvas.lang) {
            canvas.paragraph(&mut side, about, canvas.ink(Tone::Text));
        }
        take_top(&mut side, 1);
        let side = view.draw_overview(canvas, side);
        scorecard::draw(canvas, side, self.scoreboard);
    }

    /// Draws a card for each player at the top of `area`, each under a `gap`.
    pub fn draw_players(&self, canvas: &mut Canvas, area: &mut Rect, gap: u16) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| self.is_shown(seat)) {
            take_top(area, gap);
            self.draw_player(canvas, take_top(area, 3), seat);
        }
    }

    /// The defender of a BOJ input has neither a name nor a score.
    fn is_shown(&self, seat: Seat) -> bool {
        !self.scoreboard.names_roles || self.scoreboard.score(seat).is_some()
    }

    /// Everything in one line, for narrow terminals. The names come first.
    fn draw_strip(&self, canvas: &mut Canvas, mut line: Rect) {
        let longest_name = usize::from(line.width / 2).saturating_sub(2);
        for seat in Seat::BOTH {
            let score =
                self.scoreboard.score(seat).map_or(String::new(), |score| format!(" {score}"));
            let name = self.scoreboard.name(seat, canvas.lang);
            let name = shorten(&name, longest_name.saturating_sub(score.len()).max(10));
            let style = canvas.ink(Tone::Player(seat));
            canvas.write(&mut line, &format!("{}{name}", self.pointer(canvas, seat)), style);
            canvas.write(&mut line, &score, style.bold());
            take_left(&mut line, (seat == Seat::One).into());
        }
        let need = self.scoreboard.need(canvas.lang).map(|[_, short]| short);
        let mut targets = need.into_iter().chain(self.yardstick(canvas.lang));
        if let Some(target) = targets.find(|target| width(target) < line.width) {
            canvas.write_right(&mut line, &target, canvas.ink(Tone::Accent));
        }
    }

    fn pointer(&self, canvas: &Canvas, seat: Seat) -> &'static str {
        if self.active == Some(seat) { canvas.glyphs.pointer } else { " " }
    }

    fn draw_player(&self, canvas: &mut Canvas, card: Rect, seat: Seat) {
        let (lang, tone, scoreboard) = (canvas.lang, Tone::Player(seat), self.scoreboard);
        let digits = scoreboard.score(seat).map(|score| score.to_string()).unwrap_or_default();
        let large = Some(digits.len() as u16 * 3).filter(|&large| large + 13 <= card.width);
        let [pointer, words, figure] =
            side_by_side(card, [Length(2), Fill(1), Length(large.unwrap_or(0))]);
        draw_large(canvas, figure, &digits, tone);
        canvas.text(pointer, self.pointer(canvas, seat), canvas.ink(tone));
        let style = if self.active == Some(seat) { canvas.fill(tone) } else { canvas.ink(tone) };
        canvas.text(words, &scoreboard.name(seat, lang), style.bold());

        let role =
            if scoreboard.seat(Role::Attacker) == seat { Role::Attacker } else { Role::Defender };
        let (role, level) = (narration::role(role, lang), scoreboard.terms().player(seat).level);
        let level_name = narration::level(level, lang);
        let part = match level {
            _ if scoreboard.names_roles => String::new(),
            Level::Human => role.into(),
            _ if scoreboard.name(seat, lang) == level_name => role.into(),
            _ => format!("{role}, {level_name}"),
        };
        canvas.text(row(words, 1), &part, canvas.ink(Tone::Dim));
        if let Some(score) = scoreboard.score(seat) {
            canvas.text(row(words, 2), &lang.score(score), canvas.ink(tone));
        }
    }

    fn draw_race(&self, canvas: &mut Canvas, area: &mut Rect) {
        let (lang, accent) = (canvas.lang, canvas.ink(Tone::Accent).bold());
        let mut line = take_top(area, 1);
        if self.notes.series != Series::default() {
            let wins = self.notes.series.wins;
            canvas.write_right(&mut line, &lang.series(wins.one, wins.two), canvas.ink(Tone::Dim));
        }
        if let Some(yardstick) = self.yardstick(lang) {
            canvas.text(line, &format!("{} {yardstick}", canvas.glyphs.star), accent);
        }
        if let Some([long, short]) = self.scoreboard.need(lang) {
            let fitting = if width(&long) <= area.width { long } else { short };
            canvas.text(take_top(area, 1), &fitting, accent);
        }
    }
}

/// Writes `digits` three rows tall.
fn draw_large(canvas: &mut Canvas, area: Rect, digits: &str, tone: Tone) {
    for (line, strokes) in area.rows().zip(canvas.glyphs.digits) {
        let of_digit = |digit: u8| strokes.chars().skip(usize::from(digit - b'0') * 3).take(3);
        canvas.text(
            line,
            &digits.bytes().flat_map(of_digit).collect::<String>(),
            canvas.ink(tone).bold(),
        );
    }
}
