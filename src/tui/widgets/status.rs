//! A turn on screen: the previews on the board, and under it a remark and what to press.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::board::BoardView;
use super::cursor::{Cursor, HINT, Mode, forced_attack};
use super::narration;
use super::scene::{Lanes, Scene};
use super::scoreboard::Scoreboard;
use crate::domino::{Cross, Direction, Match, Move, Role, Seat};
use crate::engine::{Opening, Threat};
use crate::session::Hint;
use crate::text::{shorten, wrap};
use crate::tui::core::area::{middle, stacked, take_left, width};
use crate::tui::core::{Canvas, Glyphs, Target, Tone, keys};
use crate::words::Lang;

pub struct Status<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub cursor: &'a Cursor,
    pub hint: &'a Hint,
    /// What must be read, unless a hint is showing.
    pub remark: Option<(String, Tone)>,
    /// What the prompt says while it is not a person's turn.
    pub waiting: Option<String>,
}

/// The line along which `best` falls, or for a raise, its row.
fn hint_lanes(best: Move) -> Lanes {
    match best {
        Move::Attack(cell, Direction::North | Direction::South) => {
            Lanes { row: None, col: Some(cell.col), tone: Tone::Good }
        }
        _ => Lanes { row: Some(best.cell().row), col: None, tone: Tone::Good },
    }
}

impl<'a> Status<'a> {
    fn game(&self) -> &'a Match {
        self.scoreboard.game
    }

    fn mover(&self) -> Seat {
        self.game().seat_of(self.game().played())
    }

    /// The places of the board with its panel, and of the words under them.
    pub fn places(&self, area: Rect, lang: Lang) -> [Rect; 2] {
        let [table, foot] = stacked(area, [Fill(1), Length(self.rows(area, lang))]);
        [table, middle(foot, 120, foot.height)]
    }

    /// The board comes first, at a row for each of its own, but a remark is never cut short.
    fn rows(&self, area: Rect, lang: Lang) -> u16 {
        if BoardView::is_wide(area) {
            return if area.height < 28 { 3 } else { 4 };
        }
        let spare_rows = area.height.saturating_sub(self.game().record().board().size().rows() + 2);
        let remark =
            self.remark(lang).map_or(0, |(words, _)| wrap(&words, area.width.into()).len());
        let others = if self.cursor.mode == Mode::Wait { 0 } else { 2 };
        spare_rows.clamp(2, 4).max(remark as u16 + others).min(area.height.saturating_sub(4))
    }

    fn shows_chains(&self) -> bool {
        self.cursor.mode == Mode::Aim
            || (self.cursor.mode == Mode::Attack
                && self.game().position().is_playable(self.cursor.cell))
    }

    pub fn scene(&self, glyphs: &Glyphs) -> Scene<'a> {
        let tone = |role| Tone::Player(self.scoreboard.seat(role));
        let mut scene = self.scoreboard.scene();
        let is_waiting = self.cursor.mode == Mode::Wait;
        let cursor = if is_waiting { Tone::Faint } else { Tone::Player(self.mover()) };
        scene.cursor = Some((self.cursor.cell, cursor));
        if self.scoreboard.pending > 0 {
            return scene;
        }
        let opening = self.cursor.opening.as_ref();
        let cross = opening.map_or(scene.position.cross(), Opening::cross);
        scene.lanes = cross.map(|cross| Lanes::of(cross, tone(Role::Defender)));

        let position = scene.position;
        match *self.hint {
            Hint::Line(advice) => scene.lanes = Some(hint_lanes(advice.best)),
            Hint::Move(advice) => {
                match advice.best {
                    Move::Attack(cell, way) => {
                        scene.preview(position.chain(cell, way), way, Tone::Good)
                    }
                    Move::Raise(cell) => scene.light(cell, Tone::Good),
                }
                scene.flag(advice.best.cell(), glyphs.star, Tone::Good);
                if self.cursor.mode != Mode::Aim {
                    return scene;
                }
            }
            Hint::Searching(_) | Hint::None => {}
        }
        if self.cursor.mode == Mode::Aim {
            scene.light(self.cursor.cell, tone(Role::Attacker));
        }
        if self.shows_chains() {
            for (index, way) in keys::WAYS.into_iter().enumerate() {
                scene.preview(
                    position.chain(self.cursor.cell, way).skip(1),
                    way,
                    Tone::Chain(index),
                );
            }
        }
        if let Some(opening) = opening {
            scene.light(opening.raised, tone(Role::Defender));
            // Only the longest, as more would cover the board. The status line lists the rest.
            if let Some(threat) = opening.threats.first() {
                let chain = opening.after.chain(threat.from, threat.direction);
                scene.preview(chain, threat.direction, tone(Role::Attacker));
            }
        }
        scene
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let scoreboard = self.scoreboard;
        let lang = canvas.lang;
        let remark = self.remark(lang);
        let is_urgent = remark.is_some();
        let (words, tone) =
            remark.unwrap_or((scoreboard.last_move(lang).unwrap_or_default(), Tone::Dim));
        let rows = wrap(&words, area.width.into()).len() as u16;
        let opening = if scoreboard.pending == 0 { self.cursor.opening.as_ref() } else { None };

        let prompt = self.prompt(lang);
        let room = area.height.saturating_sub(prompt.is_some().into());
        // In a wide window, a remark that must be read takes the look ahead's line if it needs it.
        let looks_ahead = (self.shows_chains() || opening.is_some()) && (!is_urgent || rows < room);
        let rows = rows.min(room.saturating_sub(looks_ahead.into()));
        let [_, mut top, ahead, foot] = stacked(
            area,
            [Fill(1), Length(rows), Length(looks_ahead.into()), Length(prompt.is_some().into())],
        );
        if tone == Tone::Bad {
            canvas.target(top, Target::Key(keys::UNDO));
        }
        canvas.paragraph(&mut top, &words, canvas.ink(tone));
        match opening {
            Some(opening) => draw_opening(opening, scoreboard, canvas, ahead),
            None => self.draw_chains(canvas, ahead),
        }
        if let Some(prompt) = prompt {
            self.draw_prompt(canvas, foot, prompt);
        }
    }

    fn remark(&self, lang: Lang) -> Option<(String, Tone)> {
        let words = match *self.hint {
            Hint::None => return self.remark.clone(),
            Hint::Searching(_) => lang.hint_pending().into(),
            Hint::Line(advice) => match hint_lanes(advice.best) {
                Lanes { col: Some(col), .. } => lang.hint_column(col + 1, HINT),
                _ => lang.hint_row(advice.best.cell().row + 1, HINT),
            },
            Hint::Move(advice) => narration::advice(self.game().position(), advice, lang),
        };
        Some((words, Tone::Good))
    }

    /// What the player to move is to do: in full, then in short.
    fn prompt(&self, lang: Lang) -> Option<[String; 2]> {
        let enter = keys::ACCEPT;
        Some(match self.cursor.mode {
            Mode::Attack if forced_attack(self.game()).is_some() => {
                [lang.to_force(enter), lang.to_force_short(enter)]
            }
            Mode::Attack if let Some(Cross { raised }) = self.game().position().cross() => {
                let (row, col) = (raised.row + 1, raised.col + 1);
                [lang.to_follow(row, col, enter), lang.to_follow_short(row, col)]
            }
            Mode::Attack => [lang.to_attack(enter), lang.to_attack_short().into()],
            Mode::Defend => [lang.to_defend(enter), lang.to_defend_short().into()],
            Mode::Aim => [lang.to_aim().into(), lang.to_aim_short().into()],
            Mode::Wait => [self.waiting.clone()?, self.waiting.clone()?],
        })
    }

    fn draw_prompt(&self, canvas: &mut Canvas, mut line: Rect, [long, short]: [String; 2]) {
        let name = narration::name(self.game().record().terms(), self.mover(), canvas.lang);
        let name = shorten(&name, usize::from(line.width / 3));
        canvas.write(
            &mut line,
            &format!(" {name} "),
            canvas.fill(Tone::Player(self.mover())).bold(),
        );
        take_left(&mut line, 1);
        let (cell, style) = match self.cursor.typed_row {
            Some(row) => (format!("[{},_]", row + 1), canvas.fill(Tone::Accent).bold()),
            None => (format!("[{}]", self.cursor.cell), canvas.ink(Tone::Text)),
        };
        canvas.write_right(&mut line, &cell, style);
        let words = if width(&long) < line.width { long } else { short };
        canvas.text(line, &words, canvas.ink(Tone::Text).bold());
    }

    /// The length of each of the four chains from the cursor, in the colour that it has on the board.
    fn draw_chains(&self, canvas: &mut Canvas, mut line: Rect) {
        canvas.write(&mut line, &canvas.lang.chains_from(self.cursor.cell), canvas.ink(Tone::Dim));
        for (index, way) in keys::WAYS.into_iter().enumerate() {
            let tone = Tone::Chain(index);
            let style =
                if self.cursor.mode == Mode::Aim { canvas.fill(tone) } else { canvas.ink(tone) };
            let length = self.game().position().chain(self.cursor.cell, way).count();
            take_left(&mut line, 1);
            let place = canvas.write(
                &mut line,
                &format!(" {} {length} ", canvas.glyphs.arrow(way)),
                style.bold(),
            );
            canvas.target(place, Target::Key(keys::shifted(way)));
        }
    }
}

/// What the raise under the cursor would hand to the attacker.
fn draw_opening(opening: &Opening, scoreboard: Scoreboard, canvas: &mut Canvas, mut line: Rect) {
    if opening.cross().is_none() {
        canvas.text(line, &narration::addition(opening, canvas.lang), canvas.ink(Tone::Text));
        return;
    }
    canvas.write(&mut line, &canvas.lang.raise_allows(opening.raised), canvas.ink(Tone::Text));
    let style = canvas.ink(Tone::Player(scoreboard.seat(Role::Attacker)));
    for &Threat { from, direction, length } in &opening.threats {
        let chip = format!("  {from}{}{length}", canvas.glyphs.arrow(direction));
        if width(&chip) > line.width {
            break;
        }
        let is_longest = length == opening.threats[0].length;
        canvas.write(&mut line, &chip, if is_longest { style.bold() } else { style });
    }
}
