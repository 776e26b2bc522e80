//! What the search needs from a board.

use crate::domino::{Move, Position, Size};

/// A board on which moves can be made and taken back quickly. Cells are row-by-row indexes.
pub(super) trait SearchBoard: Clone + Send {
    type Attack: Copy + Send + Sync;

    /// Sets up `position`, which is on the board that this was made for.
    fn load(&mut self, position: &Position);

    /// The whole state as one word, if it fits.
    fn key(&self) -> Option<u64>;

    /// Roughly how much work a node takes, where a bitboard's is 1.
    fn cost(&self) -> u32;

    fn area(&self) -> u32;

    fn standing(&self) -> u32;

    /// The length of the longest chain.
    fn longest(&mut self) -> u32;

    /// A score that `attacks` attacks reach, whatever is raised between them.
    fn floor(&mut self, attacks: u32) -> u32;

    /// A score that `attacks` attacks cannot pass if nothing is raised between them.
    fn ceiling(&mut self, attacks: u32) -> u32;

    /// Like comparing with [`SearchBoard::ceiling`], but it may work harder to say no.
    fn may_reach(&mut self, attacks: u32, target: u32) -> bool {
        self.ceiling(attacks) >= target
    }

    /// Whether the last yes of [`SearchBoard::may_reach`] counted on toppling `cell`, if that is known.
    fn was_counted(&self, _cell: u32) -> bool {
        false
    }

    /// One of the longest attacks, if one is quickly found.
    fn a_longest_attack(&mut self) -> Option<Self::Attack> {
        None
    }

    /// Appends the attacks that topple at least `least`, longest first.
    fn attacks(&mut self, least: u32, out: &mut Vec<Self::Attack>);

    /// Every attack that topples as many as any can.
    fn longest_attacks(&mut self) -> Vec<Move> {
        let (longest, mut attacks) = (self.longest(), Vec::new());
        self.attacks(longest, &mut attacks);
        attacks.into_iter().map(|attack| self.as_move(attack)).collect()
    }

    /// The raise that would help the attacker least, on a board of `size`.
    fn quietest_raise(&mut self, size: Size) -> Option<Move> {
        let mut raises = Vec::new();
        self.raises(&mut raises);
        raises.first().map(|&cell| Move::Raise(size.cell(cell as usize)))
    }

    /// Appends every fallen cell, those that would help the attacker least first.
    fn raises(&mut self, out: &mut Vec<u32>);

    fn gain(&self, attack: Self::Attack) -> u32;

    fn as_move(&self, attack: Self::Attack) -> Move;

    fn topple(&mut self, attack: Self::Attack);

    /// Takes back the latest [`SearchBoard::topple`].
    fn restore(&mut self, attack: Self::Attack);

    /// Stands a fallen domino up, or lays it down again.
    fn flip(&mut self, cell: u32);
}
