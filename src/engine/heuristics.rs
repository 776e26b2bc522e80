//! Rules of thumb that a sharp player might settle on. A deal is a board on which they all fail.

use super::Rng;
use super::bits::Bits;
use super::board::SearchBoard;
use crate::domino::{Move, Position, Role, Rule};

/// A way to attack without solving the game. It rates each attack, and takes any of the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// A longest chain. Every heuristic's defence is the shortest domino that allows the shortest chain.
    Longest,
    /// The move that leaves the best sweep of the rows or of the columns.
    Sweep,
    /// The first move of the best plan that ignores the defender.
    Plan,
    /// The most in two attacks, against the best raise between them.
    TwoAttacks,
    /// Likewise, counting the sweep that is left after them.
    TwoAttacksAndSweep,
}

impl Heuristic {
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

    /// What this heuristic counts on from the `later` attacks, with the defender to move.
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

/// The most that one attack scores after the raise of `cell`, with a sweep of `swept` more.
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

/// Whether `attacks` free attacks score `target` if nothing is raised between them.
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
