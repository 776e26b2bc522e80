//! The `SearchBoard` trait: the move generation, make and unmake, and bounds that the search needs.
//!
//! To *steer* is to raise a domino under the follow rule, where the raise also decides the row and
//! column in which the next attack must start. The *quietest* raise is the one that appears to help
//! the attacker least.

use crate::domino::{Move, Position, Rule};

/// The index of the cell that was just raised, in whose row or column the next attack must start.
/// Returns `None` if there is no such restriction.
pub(super) fn raised(position: &Position) -> Option<u32> {
    position.cross().map(|cross| position.board().size().index(cross.raised) as u32)
}

/// A candidate raise under the follow rule. The derived ordering puts the quietest raise first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Steer {
    /// The length of the longest chain with which the attacker can answer this raise. It is exact
    /// on `Bits`. On `Grid` it is only a lower bound.
    pub allows: u16,
    /// An estimate of how much the raise helps later attacks. Each board type has its own scale.
    pub harm: u16,
    pub cell: u32,
}

/// A board on which moves can be made and unmade quickly. A cell is given by its row-major index.
pub(super) trait SearchBoard: Clone + Send {
    type Attack: Copy + Send + Sync;

    /// Sets up `position`, which must have the size and heights that this board was created with.
    fn load(&mut self, position: &Position);

    /// The transposition table key, with one bit for each standing domino. Returns `None` if the
    /// board has more than 64 cells, in which case the search does not use the table.
    fn key(&self) -> Option<u64>;

    /// Roughly how much work one search node takes, relative to a node on the bitboard.
    fn cost(&self) -> u32;

    fn area(&self) -> u32;

    /// The number of standing dominoes.
    fn standing(&self) -> u32;

    /// The length of the longest chain anywhere.
    fn longest(&mut self) -> u32;

    /// A lower bound on what `attacks` free attacks can score, whatever the defender raises between
    /// them. A free attack is one that may start anywhere.
    fn floor(&mut self, attacks: u32) -> u32;

    /// An upper bound on what `attacks` attacks can score if nothing is raised between them.
    fn ceiling(&mut self, attacks: u32) -> u32;

    /// Whether `attacks` attacks might score `target` if nothing is raised between them. `false`
    /// proves that they cannot, and `true` proves nothing.
    ///
    /// The default compares [`SearchBoard::ceiling`] with `target`. An implementation may use a
    /// tighter but slower bound.
    fn may_reach(&mut self, attacks: u32, target: u32) -> bool {
        self.ceiling(attacks) >= target
    }

    /// Whether `cell` is in the chains that [`SearchBoard::may_reach`] found when it last returned
    /// `true`. A board that does not record those chains always returns `false`.
    fn was_counted(&self, _cell: u32) -> bool {
        false
    }

    /// One of the longest attacks anywhere on the board, or `None` if every domino is down.
    fn a_longest_attack(&mut self) -> Option<Self::Attack>;

    /// Appends to `out` the attacks that topple at least `least` dominoes, longest first.
    fn attacks(&mut self, least: u32, out: &mut Vec<Self::Attack>);

    /// Like [`SearchBoard::attacks`], but appends only the attacks that the follow rule allows:
    /// those that start in the row or column of the cell `raised`.
    fn attacks_following(&mut self, raised: u32, least: u32, out: &mut Vec<Self::Attack>);

    /// An upper bound on what `attacks` attacks can score under the follow rule, with a raise
    /// before each of them.
    ///
    /// The bound remains valid if other dominoes are toppled first, because that only shortens
    /// chains and gives the defender more raises to choose from.
    fn steered_ceiling(&mut self, attacks: u32) -> u32 {
        self.standing().saturating_add(attacks).min(attacks.saturating_mul(self.area()))
    }

    /// Appends to `out`, unsorted, every raise whose `Steer::allows` is no greater than `most`.
    fn steers(&mut self, most: u32, out: &mut Vec<Steer>);

    /// The attacks that are legal in `position` and topple at least `least` dominoes, longest
    /// first. `position` must already be loaded.
    fn permitted(&mut self, position: &Position, least: u32) -> Vec<Self::Attack> {
        let mut attacks = Vec::new();
        match raised(position) {
            Some(raised) => self.attacks_following(raised, least, &mut attacks),
            None => self.attacks(least, &mut attacks),
        }
        attacks
    }

    /// The legal attacks that tie for the longest chain in `position`, which must already be
    /// loaded.
    fn longest_attacks(&mut self, position: &Position) -> Vec<Self::Attack> {
        // Listing every free attack is slow on a large board, so ask for only the longest. Under
        // the follow rule, the board's longest chain may not be legal, so all legal attacks are
        // listed.
        let least = if position.cross().is_some() { 1 } else { self.longest() };
        let mut attacks = self.permitted(position, least);
        let longest = attacks.first().map_or(0, |&attack| self.gain(attack));
        attacks.retain(|&attack| self.gain(attack) == longest);
        attacks
    }

    /// The raise that appears to help the attacker least in `position`, which must already be
    /// loaded. Returns `None` if no domino is down.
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

    /// The raise that allows the shortest chain under the follow rule, or `None` if no domino is
    /// down. Only the raises with the lowest estimates are measured exactly and compared.
    fn quietest_steer(&mut self) -> Option<Steer> {
        /// How many raises are measured. This covers every raise on a board of up to 64 cells, and
        /// is still quick on the largest board.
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

    /// Appends every fallen cell to `out`. For move ordering, the raises that appear to help the
    /// attacker least come first.
    fn raises(&mut self, out: &mut Vec<u32>);

    /// The number of dominoes that `attack` topples.
    fn gain(&self, attack: Self::Attack) -> u32;

    fn as_move(&self, attack: Self::Attack) -> Move;

    fn topple(&mut self, attack: Self::Attack);

    /// Undoes the most recent [`SearchBoard::topple`], which must have been given the same
    /// `attack`.
    fn restore(&mut self, attack: Self::Attack);

    /// Toggles the domino at `cell` between fallen and standing, which makes or undoes a raise.
    fn flip(&mut self, cell: u32);
}
