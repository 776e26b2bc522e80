//! The table during play: the board, the panel or a banner, and what is under them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::Play;
use super::actions::Mode;
use super::phase::{Hint, Phase};
use crate::domino::{Move, Role};
use crate::engine::Opening;
use crate::tui::core::area::{middle, stacked};
use crate::tui::core::{Canvas, Glyphs, Tone, keys};
use crate::tui::widgets::banner;
use crate::tui::widgets::board::Aside;
use crate::tui::widgets::comparison::Comparison;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::{Lanes, Scene};
use crate::tui::widgets::standing::Standing;
use crate::words::Lang;

impl Play {
    /// The places of the board with its panel, and of the words under them.
    pub(super) fn places(&self, area: Rect, lang: Lang) -> [Rect; 2] {
        stacked(area, [Fill(1), Length(self.status_rows(area, lang))])
    }

    pub(super) fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let [_, foot] = self.places(area, canvas.lang);
        let foot = middle(foot, 120, foot.height);
        let standing = Standing {
            game: &self.game,
            leg: self.leg(),
            table: self.table(),
            pending: self.view.pending(canvas.now),
            names_roles: false,
            par: self.pars.of_leg[self.leg()],
        };
        match &self.phase {
            Phase::Ended(ending) if standing.pending == 0 => {
                self.draw_ending(canvas, standing, area, foot);
                if ending.celebrates {
                    banner::confetti(canvas, canvas.now.saturating_duration_since(ending.shown_at));
                }
                return;
            }
            Phase::Judged(judged) => {
                let mut comparison = Comparison::of(&judged.explanation, judged.shows_better);
                comparison.better = comparison.better.filter(|_| judged.is_revealed);
                self.view.draw(canvas, &comparison.scene(self.game.position()));
                match self.view.aside {
                    Aside::Panel(mut side) => comparison.draw_list(canvas, &mut side),
                    Aside::Strip(line) => comparison.draw_switch(canvas, line),
                }
            }
            phase => {
                self.view.draw(canvas, &self.scene(standing, canvas.glyphs));
                let active = phase.ending().is_none().then(|| self.mover());
                Panel { standing, notes: &self.notes, active }.draw(canvas, &self.view);
            }
        }
        self.draw_status(canvas, standing, foot);
    }

    /// A narrow window has room for the banner alone.
    fn draw_ending(&self, canvas: &mut Canvas, standing: Standing, area: Rect, mut foot: Rect) {
        let (lang, mut banner) = (canvas.lang, self.banner(canvas.lang));
        let record = self.record_text(lang);
        let Aside::Panel(side) = self.view.aside else {
            // The hint bar has the keys, so the record and its advice come before the buttons.
            if let Some(record) = record {
                banner
                    .lines
                    .splice(..0, [record.sentences()].into_iter().chain(record.advice(lang)));
            }
            banner.draw(canvas, middle(area, 46, area.height));
            return;
        };
        self.view.draw(canvas, &self.scene(standing, canvas.glyphs));
        banner.draw(canvas, side);
        match record {
            Some(record) => {
                let words = format!("{}: {}", record.title, record.sentences());
                canvas.paragraph(&mut foot, &words, canvas.ink(Tone::Text));
                canvas.text(
                    foot,
                    &record.advice(lang).unwrap_or_default(),
                    canvas.ink(Tone::Accent),
                );
            }
            None => self.draw_status(canvas, standing, foot),
        }
    }

    fn scene<'a>(&self, standing: Standing<'a>, glyphs: &Glyphs) -> Scene<'a> {
        let tone = |role| Tone::Player(standing.seat(role));
        let mut scene = Scene::new(standing.table.position());
        scene.last = standing.table.last_step().map(|step| (step, tone(step.played.role())));
        if self.phase.ending().is_some() {
            return scene;
        }
        let turn = self.phase.turn();
        scene.cursor =
            Some((self.cursor, turn.map_or(Tone::Faint, |_| Tone::Player(self.mover()))));
        if standing.pending > 0 {
            return scene;
        }
        let opening = turn.and_then(|turn| turn.opening.as_ref());
        let cross = opening.map_or(scene.position.cross(), Opening::cross);
        scene.lanes = cross.map(|cross| Lanes::of(cross, tone(Role::Defender)));

        let position = scene.position;
        match turn.and_then(|turn| turn.hint) {
            Some(Hint::Line(advice)) => scene.lanes = Some(Hint::lanes(advice.best)),
            Some(Hint::Move(advice)) => {
                match advice.best {
                    Move::Attack(cell, way) => {
                        scene.preview(position.chain(cell, way), way, Tone::Good)
                    }
                    Move::Raise(cell) => scene.light(cell, Tone::Good),
                }
                scene.flag(advice.best.cell(), glyphs.star, Tone::Good);
                if self.mode() != Mode::Aim {
                    return scene;
                }
            }
            Some(Hint::Pending) | None => {}
        }
        if self.mode() == Mode::Aim {
            scene.light(self.cursor, tone(Role::Attacker));
        }
        if self.shows_chains() {
            for (index, way) in keys::WAYS.into_iter().enumerate() {
                scene.preview(position.chain(self.cursor, way).skip(1), way, Tone::Chain(index));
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
}
