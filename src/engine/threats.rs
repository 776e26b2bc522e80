//! Works out which attacks a raise would give the attacker, for previews and explanations.
//!
//! A *threat* is one such attack. An *opening* is a raise together with its threats.

use std::cmp::Reverse;

use crate::domino::{Cell, Cross, Direction, Move, Position, Role};

/// A possible attack, and the number of dominoes (`length`) that it would topple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub from: Cell,
    pub direction: Direction,
    pub length: usize,
}

/// A raise that the defender is considering, and the attacks that it would allow.
#[derive(Clone, Debug)]
pub(crate) struct RaisePreview {
    pub raised: Cell,
    /// The position after the raise.
    pub after: Position,
    /// Under the follow rule, the longest push of each domino that the attacker could choose,
    /// longest first.
    ///
    /// Under the classic rule, a single attack that topples the raised domino: the longest along
    /// its row or the longest along its column. A chain of two or more is preferred, and then the
    /// one with the greater `adds`.
    pub threats: Vec<Threat>,
    /// Under the classic rule, how much longer the threat is than the longest chain along the same
    /// row or column before the raise. Always 0 under the follow rule.
    pub adds: usize,
}

impl RaisePreview {
    /// Works out the threats after raising the domino at `raised`. Returns `None` if it is not the
    /// defender's turn, that domino is not down, or no attack is left.
    pub(crate) fn of(position: &Position, raised: Cell) -> Option<Self> {
        // The last raise of a leg has no attack after it, so it creates no threats.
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

    /// The number of dominoes that the longest of the threats topples.
    pub(crate) fn longest(&self) -> usize {
        self.threats.first().map_or(0, |threat| threat.length)
    }

    /// Whether the raise *locks* the attacker: the follow rule would leave the raised domino as the
    /// only one that can be pushed.
    pub(crate) fn locks(&self) -> bool {
        self.cross().is_some() && self.threats.len() == 1
    }

    /// The row and column in which the next attack would have to start, or `None` if it could start
    /// anywhere.
    pub(crate) fn cross(&self) -> Option<Cross> {
        self.after.cross()
    }
}

/// Every push of one of `cells`, in one of the directions `ways`, that topples at least one domino.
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
