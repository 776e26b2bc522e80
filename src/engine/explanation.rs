//! Why a move is worse than the best: the play that follows each, and one fact that tells them apart.

use super::solver::Solver;
use super::threats::{Opening, Threat};
use super::{Limits, Passing};
use crate::domino::{Cell, Move, Position, Role};

/// Moves from one position on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub steps: Vec<LineStep>,
    /// The attacker's score after them.
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineStep {
    pub played: Move,
    pub changed: Vec<Cell>,
}

impl Line {
    /// The line of `moves`, as far as they are legal.
    pub(crate) fn of(start: &Position, moves: &[Move]) -> Self {
        let mut position = start.clone();
        let steps = moves.iter().map_while(|&played| {
            let mut changed = Vec::new();
            position.play_and_watch(played, |cell| changed.push(cell)).ok()?;
            Some(LineStep { played, changed })
        });
        Self { steps: steps.collect(), score: position.score() }
    }

    pub(crate) fn attacks(&self) -> impl Iterator<Item = &LineStep> {
        self.steps.iter().filter(|step| step.played.role() == Role::Attacker)
    }

    fn topples(&self, cell: Cell) -> bool {
        self.attacks().any(|attack| attack.changed.contains(&cell))
    }
}

/// A move, judged. Both lines go on with best play to the last attack of the leg.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub played: Line,
    /// `None` if the move is as good as the best.
    pub better: Option<(Line, Reason)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The attack lets the defender raise this, and then no other domino can be pushed.
    Locked(Cell),
    /// The attack lets the defender raise this, which allows no chain over `longest`. After the
    /// better one, every raise allows a longer.
    Steered { raised: Cell, longest: usize },
    /// The better attack topples so many more at once that it explains the whole loss.
    Shorter { played: usize, better: usize },
    /// The better raise leaves no other domino that can be pushed.
    MissedLock,
    /// Best play answers the raise with this chain, which after the better one has length `otherwise`.
    Handed { chain: Threat, otherwise: usize },
    /// These stand now, and fall only in the line that ends on the higher score.
    Standing(Vec<Cell>),
    /// Attack `number` of the lines, from 1, is where the one with the higher score gains most.
    Later { number: usize, played: usize, better: usize },
}

impl Explanation {
    /// Judges `played`, if it can be proved within `limits`.
    pub(crate) fn of(
        position: &Position,
        played: Move,
        passing: Passing,
        limits: Limits,
    ) -> Option<Self> {
        let mut solver = Solver::new(position, passing, limits);
        let mut moves = vec![played];
        moves.extend(best_play(&mut solver, position.after(played)?)?);
        let played = Line::of(position, &moves);
        let best = Line::of(position, &best_play(&mut solver, position.clone())?);
        if best.score == played.score {
            return Some(Self { played, better: None });
        }
        let reason = match position.turn()? {
            Role::Attacker => against_attack(position, &played, &best),
            Role::Defender => against_raise(position, &played, &best),
        };
        let reason = reason.or_else(|| in_the_end(position, &played, &best))?;
        Some(Self { played, better: Some((best, reason)) })
    }

    /// The points that the move gives away.
    pub(crate) fn cost(&self) -> u32 {
        self.better.as_ref().map_or(0, |(better, _)| better.score.abs_diff(self.played.score))
    }
}

fn best_play(solver: &mut Solver, mut position: Position) -> Option<Vec<Move>> {
    let value = solver.narrow(&position, position.attacks_left(), &mut |_| ()).bounds.exact()?;
    let mut moves = Vec::new();
    while position.attacks_left() > 0 {
        let best = solver.move_worth(&position, position.attacks_left(), value)?;
        position.play(best).ok()?;
        moves.push(best);
    }
    Some(moves)
}

fn against_attack(position: &Position, played: &Line, best: &Line) -> Option<Reason> {
    let after = position.after(played.steps[0].played)?;
    let after_best = position.after(best.steps[0].played)?;
    let steer = played.steps.get(1).and_then(|raise| Opening::of(&after, raise.played.cell()));
    if let Some(steer) = steer.filter(|steer| steer.cross().is_some()) {
        let longest = steer.longest();
        let mut others = after_best.playable().filter_map(|cell| Opening::of(&after_best, cell));
        if others.all(|other| other.longest() > longest) {
            let raised = steer.raised;
            return Some(if steer.locks() {
                Reason::Locked(raised)
            } else {
                Reason::Steered { raised, longest }
            });
        }
    }
    let length = played.steps[0].changed.len();
    let better = best.steps[0].changed.len();
    let explains_all = length + (best.score - played.score) as usize <= better;
    explains_all.then_some(Reason::Shorter { played: length, better })
}

fn against_raise(position: &Position, played: &Line, best: &Line) -> Option<Reason> {
    let better = Opening::of(position, best.steps[0].played.cell())?;
    let is_locked_anyway =
        Opening::of(position, played.steps[0].played.cell()).is_some_and(|own| own.locks());
    if better.locks() && !is_locked_anyway {
        return Some(Reason::MissedLock);
    }
    let LineStep { played: Move::Attack(from, direction), changed } = played.steps.get(1)? else {
        return None;
    };
    let otherwise = if better.after.is_playable(*from) {
        better.after.chain(*from, *direction).count()
    } else {
        0
    };
    let is_handed = changed.len() > otherwise.max(best.steps.get(1)?.changed.len());
    let chain = Threat { from: *from, direction: *direction, length: changed.len() };
    is_handed.then_some(Reason::Handed { chain, otherwise })
}

/// A reason from comparing the whole lines, for when their first moves give none.
fn in_the_end(position: &Position, played: &Line, best: &Line) -> Option<Reason> {
    let (high, low) = if best.score > played.score { (best, played) } else { (played, best) };
    let mut cells: Vec<Cell> = high.attacks().flat_map(|attack| attack.changed.clone()).collect();
    cells.retain(|&cell| position.is_standing(cell) && !low.topples(cell));
    cells.sort_by_key(|cell| (cell.row, cell.col));
    cells.dedup();
    // Name the dominoes only if they do not outnumber the points lost, and are at most three.
    if (1..=(high.score - low.score).min(3) as usize).contains(&cells.len()) {
        return Some(Reason::Standing(cells));
    }
    let length =
        |line: &Line, index| line.attacks().nth(index).map_or(0, |attack| attack.changed.len());
    let gain = |&index: &usize| length(high, index).saturating_sub(length(low, index));
    let index = (0..high.attacks().count()).rev().max_by_key(gain)?;
    Some(Reason::Later {
        number: index + 1,
        played: length(played, index),
        better: length(best, index),
    })
}
