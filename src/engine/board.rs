//! What the search needs from a board.

use crate::domino::{Move, Position, Rule};

/// The cell whose row and column the next attack has to start in, unless it is free.
pub(super) fn raised(position: &Position) -> Option<u32> {
    position.cross().map(|cross| position.board().size().index(cross.raised) as u32)
}

/// A raise under the follow rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Steer {
    /// The attacker can answer it with a chain this long, and on a large board maybe a longer one.
    pub allows: u16,
    /// How much it helps the attacker later, by a measure of the board's own.
    pub harm: u16,
    pub cell: u32,
}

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

    /// The length of the longest chain anywhere.
    fn longest(&mut self) -> u32;

    /// A score that `attacks` free attacks reach, whatever is raised between them.
    fn floor(&mut self, attacks: u32) -> u32;

    /// A score that `attacks` attacks cannot pass if nothing is raised between them.
    fn ceiling(&mut self, attacks: u32) -> u32;

    /// Whether [`SearchBoard::ceiling`] reaches `target`. A board may use a tighter, slower bound.
    fn may_reach(&mut self, attacks: u32, target: u32) -> bool {
        self.ceiling(attacks) >= target
    }

    /// Whether `cell` is known to fall in the chains that last made [`SearchBoard::may_reach`] true.
    fn was_counted(&self, _cell: u32) -> bool {
        false
    }

    /// One of the longest free attacks, unless every domino is down.
    fn a_longest_attack(&mut self) -> Option<Self::Attack>;

    /// Appends the attacks that topple at least `least`, longest first.
    fn attacks(&mut self, least: u32, out: &mut Vec<Self::Attack>);

    /// [`SearchBoard::attacks`], but only those that start in the row or column of `raised`.
    fn attacks_following(&mut self, raised: u32, least: u32, out: &mut Vec<Self::Attack>);

    /// A score that `attacks` attacks cannot pass under the follow rule, each after a raise. It
    /// holds whatever else is toppled first, as that leaves shorter chains and more to raise.
    fn steered_ceiling(&mut self, attacks: u32) -> u32 {
        self.standing().saturating_add(attacks).min(attacks.saturating_mul(self.area()))
    }

    /// Appends the raises that allow a chain of at `most` so many under the follow rule.
    fn steers(&mut self, most: u32, out: &mut Vec<Steer>);

    /// The attacks that `position` permits and that topple at least `least`, longest first.
    fn permitted(&mut self, position: &Position, least: u32) -> Vec<Self::Attack> {
        let mut attacks = Vec::new();
        match raised(position) {
            Some(raised) => self.attacks_following(raised, least, &mut attacks),
            None => self.attacks(least, &mut attacks),
        }
        attacks
    }

    /// Every attack that topples as many as any can in `position`, which is loaded.
    fn longest_attacks(&mut self, position: &Position) -> Vec<Self::Attack> {
        // Listing every free attack is slow on a large board.
        let least = if position.cross().is_some() { 1 } else { self.longest() };
        let mut attacks = self.permitted(position, least);
        let longest = attacks.first().map_or(0, |&attack| self.gain(attack));
        attacks.retain(|&attack| self.gain(attack) == longest);
        attacks
    }

    /// The raise that seems to help the attacker least in `position`, which is loaded.
    fn quietest_raise(&mut self, position: &Position) -> Option<Move> {
        let cell = match position.rule() {
            Rule::Classic => {
                let mut raises = Vec::new();
                self.raises(&mut raises);
                *raises.first()?
            }
            Rule::Follow => self.quietest_steer()?.cell,
        };
        Some(Move::Raise(position.board().size().cell(cell as usize)))
    }

    /// The raise that allows the shortest chain, of those with the lowest estimates.
    fn quietest_steer(&mut self) -> Option<Steer> {
        /// More than a small board has, and few enough to be quick on the largest.
        const MEASURED: usize = 64;
        let mut steers = Vec::new();
        self.steers(u32::MAX, &mut steers);
        steers.sort_unstable();
        let measure = |steer: Steer| {
            let mut answers = Vec::new();
            self.flip(steer.cell);
            self.attacks_following(steer.cell, 1, &mut answers);
            self.flip(steer.cell);
            Steer { allows: answers.first().map_or(0, |&answer| self.gain(answer) as u16), ..steer }
        };
        steers.into_iter().take(MEASURED).map(measure).min()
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
