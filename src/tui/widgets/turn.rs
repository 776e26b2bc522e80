//! What the screen shows during a turn: the cursor, hints and previews on the board, and the prompt
//! in the status line.
//!
//! A *preview* shows what a move at the cursor would do: the chains that a push would topple, or
//! the attack that a raise would make possible.

use super::cursor::{Cursor, HINT, Mode, forced_attack};
use super::narration;
use super::scene::{Lane, Scene};
use super::scoreboard::Scoreboard;
use super::status::StatusLine;
use super::viewport::Viewport;
use crate::domino::{Cell, Cross, Move, Role, Rule};
use crate::engine::RaisePreview;
use crate::session::Hint;
use crate::tui::core::{Tone, Ui, keys};
use crate::words::Lang;

pub struct TurnView<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub cursor: &'a Cursor,
    pub hint: &'a Hint,
    /// Whether previews are shown, both on the board and in words.
    pub previews: bool,
}

impl<'a> TurnView<'a> {
    /// The scene for the board, with the cursor, any hint and the previews. While the last move is
    /// being animated, only that move is shown.
    pub fn scene(&self, ui: &Ui, viewport: Viewport) -> Scene<'a> {
        let Self { scoreboard, cursor, hint, previews } = *self;
        let mut scene = scoreboard.scene(ui.theme);
        if scoreboard.is_moving {
            return scene;
        }
        let position = scene.position;
        let attacker = ui.theme.players[scoreboard.seat(Role::Attacker)];
        let mover = ui.theme.players[scoreboard.mover()];
        scene.lane = cursor
            .raise_preview
            .as_ref()
            .map_or(position.cross(), RaisePreview::cross)
            .map(Lane::of);
        scene.cursor =
            Some((cursor.cell, if cursor.mode == Mode::Wait { ui.theme.muted } else { mover.ink }));
        scene.raisable = (cursor.mode == Mode::Defend).then_some(mover);

        match *hint {
            Hint::Line(advice) => scene.lane = Some(Lane::along(advice.best)),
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
        if let Some(preview) = &cursor.raise_preview
            && let Some(threat) = preview.threats.first()
            && previews
        {
            let chain = preview.after.chain(threat.from, threat.direction);
            scene.preview(&Vec::from_iter(chain), threat.direction, attacker, viewport);
        }
        if cursor.mode == Mode::Wait || !position.is_playable(cursor.cell) {
            return scene;
        }
        if cursor.mode != Mode::Defend && previews {
            for way in keys::WAYS {
                let chain: Vec<_> = position.chain(cursor.cell, way).collect();
                if chain.len() > 1
                    && let Some(count) = scene.preview(&chain, way, attacker, viewport)
                {
                    count.key = Some(keys::shifted(way));
                }
                scene.show_reach(cursor.cell, way, attacker, ui.glyphs);
            }
        }
        let mark = scene.mark(cursor.cell);
        mark.flow = None;
        if cursor.mode == Mode::Aim {
            mark.caption = Some(keys::WAYS.map(|way| ui.glyphs.arrow(way)).concat());
        }
        mark.fill = Some(mover.solid);
        scene
    }

    /// The status line for this turn. While an attack is being animated, it describes that attack.
    /// Otherwise it shows the hint if there is one, or else `remark`, or else the usual
    /// instruction.
    pub fn status(&self, remark: Option<(String, Tone)>, lang: Lang) -> StatusLine {
        if let Some(Move::Attack(cell, way)) = self.scoreboard.falling_attack() {
            let attacker = self.scoreboard.active();
            let text = lang.is_pushing(cell, narration::direction(way, lang));
            let who = Some((self.scoreboard.name(attacker, lang), attacker));
            return StatusLine { who, ..StatusLine::new(text, Tone::Text) };
        }
        let hint = self.hint_text(lang).map(|text| (text, Tone::Good));
        let line = match hint.or(remark) {
            Some((text, tone)) => StatusLine::new(text, tone),
            None => {
                let detail = self.reach_in_words(lang).unwrap_or_default();
                StatusLine { detail, ..StatusLine::new(self.instruction(lang), Tone::Text) }
            }
        };
        let mover = self.scoreboard.mover();
        let who = Some((self.scoreboard.name(mover, lang), mover));
        StatusLine { who, cell: self.cursor.label(), ..line }
    }

    fn hint_text(&self, lang: Lang) -> Option<String> {
        Some(match *self.hint {
            Hint::None => return None,
            Hint::Searching(_) => lang.hint_pending().into(),
            Hint::Line(advice) => match Lane::along(advice.best).col {
                Some(col) => lang.hint_column(col + 1, HINT),
                None => lang.hint_row(advice.best.cell().row + 1, HINT),
            },
            Hint::Move(advice) => narration::advice(self.scoreboard.game.position(), advice, lang),
        })
    }

    /// Tells the player what to do next. With previews on, the defender is told what raising the
    /// domino under the cursor would let the attacker topple.
    fn instruction(&self, lang: Lang) -> String {
        let game = self.scoreboard.game;
        match self.cursor.mode {
            Mode::Attack if forced_attack(game).is_some() => lang.to_force(keys::ACCEPT),
            Mode::Attack => match game.position().cross() {
                Some(Cross { raised }) => lang.to_follow(raised.row + 1, raised.col + 1),
                None => lang.to_attack().into(),
            },
            Mode::Aim => lang.to_aim().into(),
            Mode::Defend => match &self.cursor.raise_preview {
                None => lang.to_defend().into(),
                Some(_) if !self.previews => lang.to_defend().into(),
                Some(preview) if game.position().rule() == Rule::Follow => {
                    lang.to_steer(preview.longest())
                }
                Some(preview) if preview.longest() > 1 && preview.adds > 0 => {
                    lang.to_lengthen(preview.longest() - preview.adds, preview.longest())
                }
                Some(preview) if preview.longest() > 1 => lang.to_join(preview.longest()),
                Some(_) => lang.to_add_one().into(),
            },
            Mode::Wait => lang.thinking().into(),
        }
    }

    fn reach_in_words(&self, lang: Lang) -> Option<String> {
        match self.cursor.mode {
            Mode::Attack if forced_attack(self.scoreboard.game).is_none() => self.own_reach(lang),
            Mode::Aim => self.longest_reach(lang).or_else(|| self.own_reach(lang)),
            _ => None,
        }
    }

    /// The cursor's cell, if previews are on and the domino there can be pushed.
    fn previewed(&self) -> Option<Cell> {
        let cell = self.cursor.cell;
        (self.previews && self.scoreboard.game.position().is_playable(cell)).then_some(cell)
    }

    /// Says how many cells the domino under the cursor reaches by itself, without any chain.
    fn own_reach(&self, lang: Lang) -> Option<String> {
        Some(match self.scoreboard.game.position().board().height(self.previewed()?) {
            1 => lang.falls_alone().into(),
            2 => lang.reaches_one().into(),
            height => lang.reaches(height, height - 1),
        })
    }

    /// Describes the longest chain that the domino under the cursor can start: its direction, the
    /// domino in it that reaches furthest, and the last cell reached. Returns `None` if previews
    /// are off, or if the domino would fall alone in every direction.
    fn longest_reach(&self, lang: Lang) -> Option<String> {
        let (position, from) = (self.scoreboard.game.position(), self.previewed()?);
        let length = |way| position.chain(from, way).count();
        let way = keys::WAYS.into_iter().max_by_key(|&way| length(way))?;
        let carrier = position.covered(from, way).filter(|covered| covered.carries).last()?.cell;
        let end = position.covered(from, way).last()?.cell;
        let height = position.board().height(carrier);
        let words = lang.carried_by(narration::direction(way, lang), height, carrier, end);
        (length(way) > 1).then_some(words)
    }
}
