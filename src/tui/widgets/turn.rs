//! A turn on screen: what the cursor previews on the board, and the prompt under it.

use super::cursor::{Cursor, HINT, Mode, forced_attack};
use super::narration;
use super::scene::{Lane, Scene};
use super::scoreboard::Scoreboard;
use super::status::StatusLine;
use super::viewport::Viewport;
use crate::domino::{Cross, Direction, Move, Role, Rule};
use crate::engine::Opening;
use crate::session::Hint;
use crate::tui::core::{Hue, Tone, Ui, keys};
use crate::words::Lang;

pub struct TurnView<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub cursor: &'a Cursor,
    pub hint: &'a Hint,
    pub previews: bool,
}

/// The line along which `best` falls, or for a raise, its row.
fn hint_lane(best: Move) -> Lane {
    match best {
        Move::Attack(cell, Direction::North | Direction::South) => {
            Lane { row: None, col: Some(cell.col) }
        }
        _ => Lane { row: Some(best.cell().row), col: None },
    }
}

impl<'a> TurnView<'a> {
    pub fn scene(&self, ui: &Ui, viewport: Viewport) -> Scene<'a> {
        let Self { scoreboard, cursor, hint, previews } = *self;
        let mut scene = scoreboard.scene(ui.theme);
        if scoreboard.is_moving {
            return scene;
        }
        let position = scene.position;
        let attacker = ui.theme.players[scoreboard.seat(Role::Attacker)];
        let mover = ui.theme.players[scoreboard.mover()];
        scene.lane = cursor.opening.as_ref().map_or(position.cross(), Opening::cross).map(Lane::of);
        scene.cursor =
            Some((cursor.cell, if cursor.mode == Mode::Wait { ui.theme.muted } else { mover.ink }));
        scene.raisable = (cursor.mode == Mode::Defend).then_some(mover.soft);

        match *hint {
            Hint::Line(advice) => scene.lane = Some(hint_lane(advice.best)),
            Hint::Move(advice) if cursor.mode != Mode::Aim => {
                if let Move::Attack(cell, way) = advice.best {
                    scene.preview(
                        &Vec::from_iter(position.chain(cell, way)),
                        way,
                        ui.theme.good,
                        viewport,
                    );
                }
                let mark = scene.mark(advice.best.cell());
                mark.fill = Some(ui.theme.good.solid);
                mark.note = Some((ui.glyphs.star.into(), ui.theme.good.ink));
                return scene;
            }
            _ => {}
        }
        if let Some(opening) = &cursor.opening
            && let Some(threat) = opening.threats.first()
            && previews
        {
            let chain = opening.after.chain(threat.from, threat.direction);
            scene.preview(&Vec::from_iter(chain), threat.direction, attacker, viewport);
        }
        if cursor.mode == Mode::Wait || !position.is_playable(cursor.cell) {
            return scene;
        }
        if cursor.mode != Mode::Defend && previews {
            let hue = if cursor.mode == Mode::Aim {
                Hue { pale: attacker.solid, ..attacker }
            } else {
                attacker
            };
            for way in keys::WAYS {
                let chain: Vec<_> = position.chain(cursor.cell, way).collect();
                if chain.len() > 1
                    && let Some(count) = scene.preview(&chain, way, hue, viewport)
                {
                    count.key = Some(keys::shifted(way));
                }
            }
        }
        let mark = scene.mark(cursor.cell);
        mark.arrow = None;
        mark.fill = Some(mover.solid);
        scene
    }

    /// The prompt. A hint takes the place of `remark`, and that takes the place of the usual words.
    pub fn status(&self, remark: Option<(String, Tone)>, lang: Lang) -> StatusLine {
        let hint = self.hint_text(lang).map(|text| (text, Tone::Good));
        let (text, tone) = hint.or(remark).unwrap_or_else(|| (self.instruction(lang), Tone::Text));
        let mover = self.scoreboard.mover();
        let cell = self.cursor.label();
        StatusLine { who: Some((self.scoreboard.name(mover, lang), mover)), text, tone, cell }
    }

    fn hint_text(&self, lang: Lang) -> Option<String> {
        Some(match *self.hint {
            Hint::None => return None,
            Hint::Searching(_) => lang.hint_pending().into(),
            Hint::Line(advice) => match hint_lane(advice.best).col {
                Some(col) => lang.hint_column(col + 1, HINT),
                None => lang.hint_row(advice.best.cell().row + 1, HINT),
            },
            Hint::Move(advice) => narration::advice(self.scoreboard.game.position(), advice, lang),
        })
    }

    fn instruction(&self, lang: Lang) -> String {
        let game = self.scoreboard.game;
        match self.cursor.mode {
            Mode::Attack if forced_attack(game).is_some() => lang.to_force(keys::ACCEPT),
            Mode::Attack => match game.position().cross() {
                Some(Cross { raised }) => lang.to_follow(raised.row + 1, raised.col + 1),
                None => lang.to_attack().into(),
            },
            Mode::Aim => lang.to_aim().into(),
            Mode::Defend => match &self.cursor.opening {
                None => lang.to_defend().into(),
                Some(_) if !self.previews => lang.to_defend().into(),
                Some(opening) if game.position().rule() == Rule::Follow => {
                    lang.to_steer(opening.longest())
                }
                Some(opening) if opening.longest() > 1 => {
                    lang.to_lengthen(opening.longest(), opening.adds)
                }
                Some(_) => lang.to_add_one().into(),
            },
            Mode::Wait => lang.thinking().into(),
        }
    }
}
