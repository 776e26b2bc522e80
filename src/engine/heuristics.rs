//! Simple strategies that a good human player might adopt. The boards of the follow deals (the
//! numbered boards that come with the game) were chosen so that all of these strategies lose
//! points.
//!
//! A *sweep* is a series of attacks that all run along rows, or all along columns, so that their
//! chains never cross. `SearchBoard::floor` gives the score of the better of those two sweeps.

use super::Rng;
use super::bits::Bits;
use super::board::SearchBoard;
use crate::domino::{Move, Position, Role, Rule};

/// A strategy that does not solve the game. It rates every attack, and picks at random among those
/// with the highest rating.
///
/// All the heuristics defend in the same way. They make the raise that allows the shortest chain,
/// and break ties in favour of the shortest domino.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// Greedy play: takes a longest chain.
    Longest,
    /// Rates an attack by its own gain plus a sweep with the remaining attacks.
    Sweep,
    /// Takes the first attack of the sequence that would score most if the defender never moved.
    Plan,
    /// Rates an attack by the total of that attack and the next, assuming the defender's best raise
    /// between them.
    TwoAttacks,
    /// Like `TwoAttacks`, but also counts a sweep with the attacks that remain after those two.
    TwoAttacksAndSweep,
}

impl Heuristic {
    /// This heuristic's move in `position`, or `None` if the side to move can change nothing or the
    /// leg is over. `bits` must have been built for the position's board.
    pub(super) fn choose(
        self,
        bits: &mut Bits,
        position: &Position,
        rng: &mut Rng,
    ) -> Option<Move> {
        bits.load(position);
        let board = position.board();
        let rule = position.rule();
        if position.turn()? == Role::Defender {
            let raises = rng.draw(position.playable().collect());
            let offer = |&cell: &_| {
                let longest = best_answer(bits, rule, board.size().index(cell) as u32, 0);
                (longest, board.height(cell))
            };
            return raises.min_by_key(offer).map(Move::Raise);
        }
        let attacks = bits.permitted(position, 1);
        let later = position.attacks_left() - 1;
        let best = rng.draw(attacks).max_by_key(|&attack| {
            bits.topple(attack);
            let rating = bits.gain(attack) + self.expects(bits, rule, later);
            bits.restore(attack);
            rating
        });
        best.map(|attack| bits.as_move(attack))
    }

    /// The points that this heuristic expects from the remaining `later` attacks, when `bits` holds
    /// the position just after an attack.
    fn expects(self, bits: &mut Bits, rule: Rule, later: u32) -> u32 {
        match self {
            _ if later == 0 => 0,
            Self::Longest => 0,
            Self::Sweep => bits.floor(later),
            Self::Plan => {
                let sure = bits.floor(later);
                (sure + 1..)
                    .take_while(|&target| plan_reaches(bits, later, target))
                    .last()
                    .unwrap_or(sure)
            }
            Self::TwoAttacks | Self::TwoAttacksAndSweep => {
                let swept = if self == Self::TwoAttacks { 0 } else { later - 1 };
                let mut raises = Vec::new();
                bits.raises(&mut raises);
                raises
                    .into_iter()
                    .map(|cell| best_answer(bits, rule, cell, swept))
                    .min()
                    .unwrap_or(0)
            }
        }
    }
}

/// The attacker's best score in reply to raising `cell`: the gain of one attack, plus a sweep with
/// `swept` further attacks.
fn best_answer(bits: &mut Bits, rule: Rule, cell: u32, swept: u32) -> u32 {
    let mut attacks = Vec::new();
    let mut best = 0;
    bits.flip(cell);
    match rule {
        Rule::Classic => bits.attacks(1, &mut attacks),
        Rule::Follow => bits.attacks_following(cell, 1, &mut attacks),
    }
    for attack in attacks {
        bits.topple(attack);
        best = best.max(bits.gain(attack) + bits.floor(swept));
        bits.restore(attack);
    }
    bits.flip(cell);
    best
}

/// Whether `attacks` attacks, each starting anywhere, can score `target` if nothing is raised
/// between them. This is a depth-first branch and bound, and its answer is exact.
fn plan_reaches(bits: &mut Bits, attacks: u32, target: u32) -> bool {
    if bits.floor(attacks) >= target {
        return true;
    }
    if attacks == 0 || !bits.may_reach(attacks, target) {
        return false;
    }
    let mut firsts = Vec::new();
    let least = target.saturating_sub(bits.ceiling(attacks - 1));
    bits.attacks(least, &mut firsts);
    firsts.into_iter().any(|attack| {
        bits.topple(attack);
        let reached = plan_reaches(bits, attacks - 1, target.saturating_sub(bits.gain(attack)));
        bits.restore(attack);
        reached
    })
}
