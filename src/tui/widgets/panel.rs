//! The players, their scores and the list of moves.

use ratatui::layout::Rect;

use super::board::BoardView;
use super::narration;
use super::scene::Scene;
use crate::domino::{Level, Match, Move, Role, Seat};
use crate::scenario::Notes;
use crate::tui::canvas::{Canvas, row, take_left, take_right, take_top, width};
use crate::tui::theme::Tone;

/// A match as it stands in one of its legs.
pub struct Panel<'a> {
    pub game: &'a Match,
    pub notes: &'a Notes,
    pub leg: usize,
    /// Who is pointed at.
    pub active: Option<Seat>,
}

impl Panel<'_> {
    fn role(&self, seat: Seat) -> Role {
        if self.game.record().terms().seat(self.leg, Role::Attacker) == seat {
            Role::Attacker
        } else {
            Role::Defender
        }
    }

    /// A player has no score until they have had the attack.
    fn score(&self, seat: Seat) -> Option<u32> {
        self.game.score(seat).filter(|_| self.leg > 0 || self.role(seat) == Role::Attacker)
    }

    /// What the attacker's score is measured against.
    fn target(&self, canvas: &Canvas) -> Option<String> {
        let (lang, first) = (canvas.lang, self.game.record().terms().first);
        match self.notes.goal {
            Some(goal) => Some(narration::goal(goal, lang)),
            None => {
                self.game.score(first).filter(|_| self.leg > 0).map(|score| lang.to_beat(score))
            }
        }
    }

    /// Draws the board with this panel beside it, or above it if `area` is narrow, and returns the
    /// board's place.
    pub fn draw_with_board(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        view: &BoardView,
        scene: &Scene,
    ) -> Rect {
        let (mut board, side) = view.arrange(area);
        if side.is_none() {
            self.draw_strip(canvas, take_top(&mut board, 1));
        }
        view.draw(canvas, board, scene);
        if let Some(mut side) = side {
            let roomy = side.height >= if view.scrolls() { 30 } else { 15 };
            self.draw_players(canvas, &mut side, roomy);
            view.draw_overview(canvas, &mut side);
            self.draw_moves(canvas, side);
        }
        board
    }

    /// Everything in one line, for narrow terminals.
    fn draw_strip(&self, canvas: &mut Canvas, mut line: Rect) {
        if let Some(target) = self.target(canvas) {
            canvas.write_right(&mut line, &format!(" {target}"), canvas.ink(Tone::Accent));
        }
        let half = line.width / 2;
        for seat in Seat::BOTH {
            let mut part = take_left(&mut line, half);
            let score = self.score(seat).map_or(String::new(), |score| format!(" {score}"));
            let style = canvas.ink(Tone::Player(seat));
            canvas.write(
                &mut part,
                if self.active == Some(seat) { canvas.glyphs.pointer } else { " " },
                style,
            );
            let name = narration::name(self.game.record().terms(), seat, canvas.lang);
            let used = canvas.text(
                Rect { width: part.width.saturating_sub(score.len() as u16), ..part },
                &name,
                style,
            );
            take_left(&mut part, used.width);
            canvas.text(part, &score, style.bold());
        }
    }

    /// Draws the players at the top of `area`, and cuts them off it.
    fn draw_players(&self, canvas: &mut Canvas, area: &mut Rect, roomy: bool) {
        take_top(area, roomy.into());
        for seat in Seat::BOTH {
            self.draw_player(canvas, take_top(area, 2 + u16::from(roomy)), seat);
            take_top(area, roomy.into());
        }
        if let Some(target) = self.target(canvas) {
            canvas.text(
                take_top(area, 1),
                &format!("{} {target}", canvas.glyphs.star),
                canvas.ink(Tone::Accent).bold(),
            );
            take_top(area, roomy.into());
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, mut card: Rect, seat: Seat) {
        let (lang, terms, tone) = (canvas.lang, self.game.record().terms(), Tone::Player(seat));
        let active = self.active == Some(seat);
        let gutter = take_left(&mut card, 2);
        canvas.text(gutter, if active { canvas.glyphs.pointer } else { "" }, canvas.ink(tone));
        let mut name_line = row(card, 0);
        match self.score(seat) {
            Some(score) if card.height > 2 => {
                canvas.text(row(card, 2), &lang.score(score), canvas.ink(Tone::Text));
                if score < 1000 {
                    name_line.width -= big_number(canvas, card, score, tone);
                }
            }
            Some(score) => drop(canvas.write_right(
                &mut name_line,
                &format!(" {score}"),
                canvas.ink(tone).bold(),
            )),
            None => {}
        }
        let style = if active { canvas.fill(tone) } else { canvas.ink(tone) };
        canvas.text(name_line, &narration::name(terms, seat, lang), style.bold());
        let mut line = Rect { width: name_line.width, ..row(card, 1) };
        canvas.write(&mut line, narration::role(self.role(seat), lang), canvas.ink(Tone::Dim));
        if terms.player(seat).level != Level::Human {
            canvas.text(
                line,
                &format!(", {}", narration::level(terms.player(seat).level, lang)),
                canvas.ink(Tone::Dim),
            );
        }
    }

    /// The latest rounds that fit.
    fn draw_moves(&self, canvas: &mut Canvas, mut area: Rect) {
        let (leg, terms) = (self.game.leg(self.leg), self.game.record().terms());
        heading(canvas, &mut area, canvas.lang.moves());
        let rounds = leg.position().played().div_ceil(2);
        let digits = rounds.max(1).ilog10() as usize + 1;
        for round in rounds.saturating_sub(area.height.into())..rounds {
            let mut line = take_top(&mut area, 1);
            canvas.write(&mut line, &format!("{:>digits$} ", round + 1), canvas.ink(Tone::Dim));
            for step in [round * 2, round * 2 + 1].into_iter().filter_map(|index| leg.step(index)) {
                let style = canvas.ink(Tone::Player(terms.seat(self.leg, step.played.role())));
                match step.played {
                    Move::Attack(cell, way) => {
                        canvas.write(
                            &mut line,
                            &format!("{cell} {} +{}", canvas.glyphs.arrow(way), step.changed.len()),
                            style,
                        );
                    }
                    Move::Raise(cell) => {
                        let words = if step.changed.is_empty() {
                            canvas.lang.passed_short(cell)
                        } else {
                            canvas.lang.raised_short(cell)
                        };
                        let fits = width(&words) < line.width;
                        canvas.write_right(
                            &mut line,
                            &if fits { words } else { format!(" {cell}") },
                            style,
                        );
                    }
                }
            }
        }
    }
}

/// A title and a rule at the top of `area`, which are cut off it.
pub fn heading(canvas: &mut Canvas, area: &mut Rect, title: &str) {
    let mut line = take_top(area, 1);
    canvas.write(&mut line, &format!("{title} "), canvas.ink(Tone::Dim));
    canvas.flood(line, canvas.glyphs.frame.horizontal_top, canvas.ink(Tone::Faint));
}

/// Draws `number` three rows tall at the right of `area`, and returns the columns used.
fn big_number(canvas: &mut Canvas, mut area: Rect, number: u32, tone: Tone) -> u16 {
    let digits = number.to_string();
    let place = take_right(&mut area, digits.len() as u16 * 3 + 1);
    for (index, strip) in (0..).zip(canvas.glyphs.digits) {
        let glyphs = |digit: u8| strip.chars().skip(usize::from(digit - b'0') * 3).take(3);
        let text: String = digits.bytes().flat_map(glyphs).collect();
        canvas.write_right(&mut row(place, index), &text, canvas.ink(tone));
    }
    place.width
}
