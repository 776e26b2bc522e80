//! Beside the board: the players, and the race between them.

use ratatui::layout::Rect;

use super::board::{Aside, BoardView};
use super::scene::Scene;
use super::standing::Standing;
use super::{narration, scorecard};
use crate::domino::{Level, Role, Rule, Seat};
use crate::scenario::Goal;
use crate::text::wrap;
use crate::tui::core::area::{take_bottom, take_left, take_top, width};
use crate::tui::core::{Canvas, Tone};

pub struct Panel<'a> {
    pub standing: Standing<'a>,
    pub goal: Option<Goal>,
    /// Who is pointed at.
    pub active: Option<Seat>,
    /// How a series stands, in words.
    pub series: Option<String>,
}

impl Panel<'_> {
    /// What the attacker's score is measured against.
    fn yardstick(&self, canvas: &Canvas) -> Option<String> {
        let goal = self.goal.map(|goal| narration::goal(goal, canvas.lang));
        goal.or_else(|| self.standing.par.map(|par| canvas.lang.par(par)))
    }

    /// Draws the board with this panel beside it, or above it if `area` is narrow.
    pub fn draw_with_board(&self, canvas: &mut Canvas, view: &BoardView, scene: &Scene) {
        view.draw(canvas, scene);
        match view.aside {
            Aside::Panel(side) => self.draw(canvas, side, view),
            Aside::Strip(line) => self.draw_strip(canvas, line),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut side: Rect, view: &BoardView) {
        let gap = u16::from(side.height >= if view.scrolls() { 30 } else { 15 });
        take_top(&mut side, gap);
        for seat in Seat::BOTH {
            self.draw_player(canvas, take_top(&mut side, 2), seat);
            take_top(&mut side, gap);
        }
        self.draw_race(canvas, &mut side);
        take_top(&mut side, gap);
        side = view.draw_overview(canvas, side);
        if side.height >= 26 {
            draw_rules(canvas, &mut side, self.standing.terms().rule);
        }
        scorecard::draw(canvas, side, self.standing);
    }

    /// Everything in one line, for narrow terminals.
    fn draw_strip(&self, canvas: &mut Canvas, mut line: Rect) {
        let need = self.standing.need(canvas.lang).map(|[_, short]| short);
        if let Some(target) = need.or_else(|| self.yardstick(canvas)) {
            canvas.write_right(&mut line, &format!(" {target}"), canvas.ink(Tone::Accent));
        }
        let half = line.width / 2;
        for seat in Seat::BOTH {
            let mut part = take_left(&mut line, half);
            let score =
                self.standing.score(seat).map_or(String::new(), |score| format!(" {score}"));
            let style = canvas.ink(Tone::Player(seat));
            canvas.write(&mut part, self.pointer(canvas, seat), style);
            let room = Rect { width: part.width.saturating_sub(width(&score)), ..part };
            let used = canvas.text(room, &self.standing.name(seat, canvas.lang), style);
            take_left(&mut part, used.width);
            canvas.text(part, &score, style.bold());
        }
    }

    fn pointer(&self, canvas: &Canvas, seat: Seat) -> &'static str {
        if self.active == Some(seat) { canvas.glyphs.pointer } else { " " }
    }

    fn draw_player(&self, canvas: &mut Canvas, mut card: Rect, seat: Seat) {
        let (lang, tone, standing) = (canvas.lang, Tone::Player(seat), self.standing);
        canvas.text(take_left(&mut card, 2), self.pointer(canvas, seat), canvas.ink(tone));
        let mut line = take_top(&mut card, 1);
        if let Some(score) = standing.score(seat) {
            canvas.write_right(
                &mut line,
                &format!(" {}", lang.score(score)),
                canvas.ink(tone).bold(),
            );
        }
        let style = if self.active == Some(seat) { canvas.fill(tone) } else { canvas.ink(tone) };
        canvas.text(line, &standing.name(seat, lang), style.bold());

        let role =
            if standing.seat(Role::Attacker) == seat { Role::Attacker } else { Role::Defender };
        let words = match standing.terms().player(seat).level {
            _ if standing.names_roles => String::new(),
            Level::Human => format!("{} ", narration::role(role, lang)),
            level => format!("{}, {} ", narration::role(role, lang), narration::level(level, lang)),
        };
        canvas.write(&mut card, &words, canvas.ink(Tone::Dim));
    }

    fn draw_race(&self, canvas: &mut Canvas, area: &mut Rect) {
        let (lang, accent) = (canvas.lang, canvas.ink(Tone::Accent).bold());
        let mut line = take_top(area, 1);
        if let Some(series) = &self.series {
            canvas.write_right(&mut line, series, canvas.ink(Tone::Dim));
        }
        if let Some(yardstick) = self.yardstick(canvas) {
            canvas.text(line, &format!("{} {yardstick}", canvas.glyphs.star), accent);
        }
        if let Some([long, short]) = self.standing.need(lang) {
            let fitting = if width(&long) <= area.width { long } else { short };
            canvas.text(take_top(area, 1), &fitting, accent);
            let pace = self.standing.pace(lang).unwrap_or_default();
            canvas.text(take_top(area, 1), &pace, canvas.ink(Tone::Text));
        }
    }
}

/// Draws the rules at the bottom of `area`, and cuts them off it.
fn draw_rules(canvas: &mut Canvas, area: &mut Rect, rule: Rule) {
    let lang = canvas.lang;
    let steers = if rule == Rule::Follow { lang.rule_follow() } else { "" };
    let rules = &format!("{} {} {steers}", lang.rule_push(), lang.rule_raise());
    let mut foot = take_bottom(area, wrap(rules, area.width.into()).len() as u16 + 1);
    canvas.heading(&mut foot, canvas.lang.rules());
    canvas.paragraph(&mut foot, rules, canvas.ink(Tone::Dim));
}
