//! What a raise would hand to the attacker.

use std::cmp::Reverse;

use crate::domino::{Cell, Cross, Direction, Move, Position, Role};

/// An attack, and how many it would topple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub from: Cell,
    pub direction: Direction,
    pub length: usize,
}

/// A raise that is being considered.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub raised: Cell,
    /// The position that it would lead to.
    pub after: Position,
    /// Under follow, the longest push of each domino that it would permit, longest first. In the
    /// classic game, only the chain through the raised domino that improves most on its line.
    pub threats: Vec<Threat>,
    /// How much longer the first of those is than any that its line has now.
    pub adds: usize,
}

impl Opening {
    /// What raising the domino at `raised` would open, if the defender can do that.
    pub(crate) fn of(position: &Position, raised: Cell) -> Option<Self> {
        // The last raise of a leg has no attack after it, so it opens nothing.
        let is_to_raise = position.turn() == Some(Role::Defender) && position.attacks_left() > 0;
        if !is_to_raise || !position.is_playable(raised) {
            return None;
        }
        let after = position.after(Move::Raise(raised))?;
        let size = position.board().size();
        let row: Vec<Cell> = (0..size.cols()).map(|col| Cell { col, ..raised }).collect();
        let column: Vec<Cell> = (0..size.rows()).map(|row| Cell { row, ..raised }).collect();
        if after.cross().is_some() {
            let cells = row.iter().chain(column.iter().filter(|&&cell| cell != raised));
            let best = |&cell| longest(pushes(&after, &[cell], &Direction::ALL));
            let mut threats: Vec<Threat> = cells.filter_map(best).collect();
            threats.sort_by_key(|threat| Reverse(threat.length));
            return Some(Self { raised, after, threats, adds: 0 });
        }

        let (across, down) = Direction::ALL.split_at(2);
        let improvement = |(line, ways): (&[Cell], &[Direction])| {
            let topples_it = |threat: &Threat| {
                after.chain(threat.from, threat.direction).any(|cell| cell == raised)
            };
            let threat = longest(pushes(&after, line, ways).filter(topples_it))?;
            let before = longest(pushes(position, line, ways)).map_or(0, |threat| threat.length);
            Some((threat, threat.length.saturating_sub(before)))
        };
        let lines = [(&row[..], across), (&column[..], down)].into_iter().filter_map(improvement);
        let (threat, adds) =
            lines.max_by_key(|&(threat, adds)| (threat.length > 1, adds, threat.length))?;
        Some(Self { raised, after, threats: vec![threat], adds })
    }

    /// The length of the first of the threats.
    pub(crate) fn longest(&self) -> usize {
        self.threats.first().map_or(0, |threat| threat.length)
    }

    /// Whether the attacker could push nothing but the raised domino, under follow.
    pub(crate) fn locks(&self) -> bool {
        self.cross().is_some() && self.threats.len() == 1
    }

    /// Where the attacker would have to start, unless the attack would be free.
    pub(crate) fn cross(&self) -> Option<Cross> {
        self.after.cross()
    }
}

/// Each push of `cells` in `ways` that topples something.
fn pushes(position: &Position, cells: &[Cell], ways: &[Direction]) -> impl Iterator<Item = Threat> {
    let all = cells.iter().flat_map(move |&from| {
        ways.iter().map(move |&direction| Threat {
            from,
            direction,
            length: position.chain(from, direction).count(),
        })
    });
    all.filter(|threat| threat.length > 0)
}

/// The longest threat, or the first of several that tie.
fn longest(threats: impl Iterator<Item = Threat>) -> Option<Threat> {
    threats.min_by_key(|threat| Reverse(threat.length))
}
