//! The marks that the analysis screen draws on the board. They show either the played move and a
//! best move, or the cost of every move: the points that it gives away compared with a best move.

use ratatui::text::Span;

use super::AnalysisBoard;
use crate::domino::{Cell, Direction, Level, Move, Position, Seat};
use crate::text::prefix;
use crate::tui::core::{Hue, Theme, Ui, keys};
use crate::tui::widgets::cursor::Mode;
use crate::tui::widgets::scene::{Flow, Lane, Scene};
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::words::Lang;

/// One of the two moves that are compared: the move that was played, or a best move.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub first: Move,
    kind: CandidateKind,
    mover: Seat,
}

/// Which label and colour a candidate gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CandidateKind {
    /// The move that was played, if a person made it against the computer.
    Yours,
    /// The move that was played, if the computer made it or both players are people.
    Played,
    Best,
}

impl Candidate {
    fn label(self, lang: Lang) -> &'static str {
        match self.kind {
            CandidateKind::Yours => lang.label_yours(),
            CandidateKind::Played => lang.label_played(),
            CandidateKind::Best => lang.label_best(),
        }
    }

    pub(super) fn hue(self, theme: &Theme) -> Hue {
        if self.kind == CandidateKind::Best { theme.good } else { theme.players[self.mover] }
    }

    /// The label on a background of the candidate's colour, as a heading for its scores.
    pub(super) fn badge(self, ui: &Ui) -> Span<'static> {
        Span::styled(format!(" {} ", self.label(ui.lang)), self.hue(ui.theme).solid.bold())
    }
}

impl AnalysisBoard {
    /// The moves to compare in the current position: the played move, and then a best move. There
    /// is no played move on a branch. The best move is left out if it is not known yet, or if the
    /// played move is just as good.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let line = self.analysis.line();
        let mover = line.seat_of(line.played());
        let is_person = |seat| line.record().terms().player(seat).level == Level::Human;
        let is_yours = is_person(mover) && !is_person(mover.other());
        let kind = if is_yours { CandidateKind::Yours } else { CandidateKind::Played };
        let played = self.analysis.played();
        let best = self.analysis.best_move().filter(|&best| Some(best) != played);
        let played = played.map(|first| Candidate { first, kind, mover });
        let best = best.map(|first| Candidate { first, kind: CandidateKind::Best, mover });
        played.into_iter().chain(best).collect()
    }

    pub(super) fn scene<'a>(&self, ui: &Ui, scoreboard: Scoreboard<'a>) -> Scene<'a> {
        let mut scene = scoreboard.scene(ui.theme);
        if scoreboard.is_moving || self.cursor.mode == Mode::Wait || self.visit.is_some() {
            return scene;
        }
        scene.last = None;
        scene.lane = scene.position.cross().map(Lane::of);
        scene.recedes = true;
        let candidates = self.candidates();
        if self.shows_all_costs {
            self.mark_costs(&mut scene, ui);
        } else {
            // The best move is drawn last, so a domino that both moves topple gets its colour.
            candidates.iter().for_each(|&candidate| self.mark_chain(&mut scene, candidate, ui));
            for (index, &candidate) in candidates.iter().enumerate() {
                let is_second_here =
                    index > 0 && candidate.first.cell() == candidates[0].first.cell();
                self.mark_label(&mut scene, candidate, is_second_here, ui);
            }
        }

        // The cursor starts on the played move's domino, where it would hide that move's arrows. So
        // it is not drawn on the first candidate's domino, unless the player is aiming a push or
        // all costs are shown.
        let is_resting =
            candidates.first().is_some_and(|candidate| candidate.first.cell() == self.cursor.cell);
        let mover = ui.theme.players[scoreboard.mover()];
        if self.cursor.mode == Mode::Aim {
            let mark = scene.mark(self.cursor.cell);
            mark.fill = Some(mover.solid);
            mark.caption = Some(keys::WAYS.map(|way| ui.glyphs.arrow(way)).concat());
        }
        if self.shows_all_costs || self.cursor.mode == Mode::Aim || !is_resting {
            scene.cursor = Some((self.cursor.cell, mover.ink));
        }
        scene
    }

    /// The dominoes that `candidate` topples, and the direction in which they fall. For a raise,
    /// this describes the attacker's best reply instead, and is `None` if no reply is known.
    fn attack_of(
        &self,
        candidate: Candidate,
        position: &Position,
    ) -> Option<(Vec<Cell>, Direction)> {
        if let Move::Attack(from, way) = candidate.first {
            return Some((position.chain(from, way).collect(), way));
        }
        let &Move::Attack(from, way) =
            self.analysis.values.future(candidate.first)?.moves.get(1)?
        else {
            return None;
        };
        Some((position.after(candidate.first)?.chain(from, way).collect(), way))
    }

    /// Colours the dominoes that `attack_of` returns for `candidate`, and draws arrows on them.
    fn mark_chain(&self, scene: &mut Scene, candidate: Candidate, ui: &Ui) {
        let hue = candidate.hue(ui.theme);
        let Some((chain, way)) = self.attack_of(candidate, scene.position) else { return };
        let is_answer = matches!(candidate.first, Move::Raise(_));
        if let Some(&pushed) = chain.first().filter(|_| is_answer) {
            let caption = format!("{}{}", ui.lang.label_answer(), ui.glyphs.arrow(way));
            let mark = scene.mark(pushed);
            (mark.caption, mark.fill) = (Some(caption), Some(hue.soft));
        }
        for cell in chain {
            let mark = scene.mark(cell);
            // A domino that already has a caption keeps the colour that goes with the caption.
            if mark.caption.is_none() {
                mark.fill = Some(if is_answer { hue.soft } else { hue.pale });
            }
            mark.crossing_flow = mark.flow.replace(Flow { way, ends_here: false, style: hue.ink });
        }
    }

    /// Puts the label of `candidate` on its domino. `is_second_here` is true if the other candidate
    /// has already labelled the same domino, and this label then goes above that one.
    fn mark_label(&self, scene: &mut Scene, candidate: Candidate, is_second_here: bool, ui: &Ui) {
        let (hue, start) = (candidate.hue(ui.theme), candidate.first.cell());
        let (label, arrow) = match candidate.first {
            _ if !scene.position.is_playable(start) => (ui.lang.label_pass(), ""),
            Move::Attack(_, way) => (candidate.label(ui.lang), ui.glyphs.arrow(way)),
            Move::Raise(_) => (candidate.label(ui.lang), ""),
        };
        let text = format!("{label}{arrow}");
        let mark = scene.mark(start);
        if self.view.viewport.zoom.is_text() {
            // At this zoom a cell is a single row of text, which cannot show the whole label. Two
            // columns beside it have room for the label's first letter and the arrow.
            let initial: String = label.chars().take(1).chain(arrow.chars()).collect();
            mark.note = Some((prefix(&initial, 2).into(), hue.ink));
        }
        if is_second_here {
            mark.tag = Some((text, hue.solid));
        } else {
            (mark.caption, mark.fill) = (Some(text), Some(hue.solid));
        }
    }

    /// Writes on each playable domino the lowest cost of any move with that domino.
    fn mark_costs(&self, scene: &mut Scene, ui: &Ui) {
        let values = &self.analysis.values;
        let position = scene.position;
        let playable = self.view.viewport.cells().filter(|&cell| position.is_playable(cell));
        let costs = playable.filter_map(|cell| Some((cell, values.cost_at(cell)?)));
        // The best move may be a pass, which is a move that changes nothing, such as pushing a
        // fallen domino. Its cell does not count as playable, so it is added separately.
        let best = values.best.map(|(best, _)| (best.cell(), 0));
        for (cell, cost) in costs.chain(best) {
            let mark = scene.mark(cell);
            mark.figure = Some(cost_text(cost));
            mark.fill = Some(if cost == 0 { ui.theme.good.solid } else { ui.theme.slab });
        }
    }
}

pub(super) fn cost_text(cost: u32) -> String {
    if cost == 0 { "0".into() } else { format!("-{cost}") }
}
