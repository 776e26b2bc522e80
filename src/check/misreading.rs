//! The rules as people misread them.

use super::input::{Game, Input, Round, answer_text};
use crate::domino::Direction;
use crate::words::Lang;

/// Several share their words, as one misreading can be programmed in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    Domino(OfDominoes),
    Combo(OfCombos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfDominoes {
    ShorterReachReplaces,
    FallenStartsChain,
    FallenStartScores,
    FallenStartsChainAndScores,
    GapStops,
    GapAddsReach,
    EveryFallenAddsReach,
    GapIsFree,
    GapScores,
    ReachIsHeight,
    NoRelay,
    RaiseCostsPoint,
    NorthForSouth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfCombos {
    OneStack,
    OneCount,
    GoesOn,
    DigitsGoOn,
    LeadInsScore,
    PairScoresTwo,
    LeadInsDoNotAddUp,
    LeadInIsKept,
    BreakScoresNothing,
}

impl Misreading {
    pub(super) const ALL: [Self; 22] = {
        use {Misreading::*, OfCombos::*, OfDominoes::*};
        [
            Domino(ShorterReachReplaces),
            Domino(FallenStartsChain),
            Domino(FallenStartScores),
            Domino(FallenStartsChainAndScores),
            Domino(GapStops),
            Domino(GapAddsReach),
            Domino(EveryFallenAddsReach),
            Domino(GapIsFree),
            Domino(GapScores),
            Domino(ReachIsHeight),
            Domino(NoRelay),
            Domino(RaiseCostsPoint),
            Domino(NorthForSouth),
            Combo(OneStack),
            Combo(OneCount),
            Combo(GoesOn),
            Combo(DigitsGoOn),
            Combo(LeadInsScore),
            Combo(PairScoresTwo),
            Combo(LeadInsDoNotAddUp),
            Combo(LeadInIsKept),
            Combo(BreakScoresNothing),
        ]
    };

    /// What a program that reads the rules so would print, if `input` is of its problem.
    pub(super) fn answer(self, input: &Input) -> Option<String> {
        match (self, input) {
            (Self::Domino(misreading), Input::Domino(game)) => Some(misreading.answer(game)),
            (Self::Combo(misreading), Input::Combo(skills)) => {
                Some(format!("{}\n", misreading.score(skills)))
            }
            _ => None,
        }
    }

    /// The name that programs read, and the words for people.
    pub fn describe(self, lang: Lang) -> (&'static str, &'static str) {
        use {Misreading::*, OfCombos::*, OfDominoes::*};
        match self {
            Domino(ShorterReachReplaces) => {
                ("shorter-reach-replaces-longer", lang.misread_shorter_reach())
            }
            Domino(FallenStartsChain) => ("fallen-cell-starts-chain", lang.misread_fallen_starts()),
            Domino(FallenStartScores | FallenStartsChainAndScores) => {
                ("attack-on-fallen-cell-scores", lang.misread_fallen_scores())
            }
            Domino(GapStops) => ("fallen-cell-stops-chain", lang.misread_gap_stops()),
            Domino(GapAddsReach | EveryFallenAddsReach) => {
                ("fallen-cell-adds-reach", lang.misread_gap_adds())
            }
            Domino(GapIsFree) => ("fallen-cell-uses-no-distance", lang.misread_gap_is_free()),
            Domino(GapScores) => ("fallen-cell-in-chain-scores", lang.misread_gap_scores()),
            Domino(ReachIsHeight) => ("reach-is-height", lang.misread_reach_is_height()),
            Domino(NoRelay) => ("only-first-domino-reaches", lang.misread_no_relay()),
            Domino(RaiseCostsPoint) => ("raise-costs-point", lang.misread_raise_costs()),
            Domino(NorthForSouth) => ("north-and-south-swapped", lang.misread_north()),
            Combo(OneStack | OneCount) => ("one-stack-for-both-pairs", lang.misread_one_stack()),
            Combo(GoesOn | DigitsGoOn) => ("goes-on-after-break", lang.misread_goes_on()),
            Combo(LeadInsScore | PairScoresTwo) => {
                ("lead-ins-score", lang.misread_lead_ins_score())
            }
            Combo(LeadInsDoNotAddUp) => ("lead-ins-do-not-add-up", lang.misread_no_adding()),
            Combo(LeadInIsKept) => ("lead-in-not-used-up", lang.misread_kept()),
            Combo(BreakScoresNothing) => ("break-loses-score", lang.misread_break_loses()),
        }
    }
}

impl OfDominoes {
    fn answer(self, game: &Game) -> String {
        let (size, heights) = (game.size(), game.heights.concat());
        let (mut standing, mut score) = (vec![true; size.area()], 0);
        for &Round { pushed, way, raised } in &game.rounds {
            let way = match (self, way) {
                (Self::NorthForSouth, Direction::North) => Direction::South,
                (Self::NorthForSouth, Direction::South) => Direction::North,
                _ => way,
            };
            let line = std::iter::successors(Some(pushed), |&cell| size.neighbour(cell, way));
            let mut reach = 0;
            for (distance, index) in line.map(|cell| size.index(cell)).enumerate() {
                let stood = std::mem::take(&mut standing[index]);
                score += i64::from(stood || self.scores_fallen(distance));
                reach = self.reach_after(reach, heights[index], stood, distance);
                if reach == 0 {
                    break;
                }
            }
            let stood = std::mem::replace(&mut standing[size.index(raised)], true);
            score -= i64::from(self == Self::RaiseCostsPoint && !stood);
        }
        answer_text(score, standing.chunks(size.cols().into()).map(|row| row.iter().copied()))
    }

    fn scores_fallen(self, distance: usize) -> bool {
        match self {
            Self::FallenStartScores | Self::FallenStartsChainAndScores => distance == 0,
            Self::GapScores => distance > 0,
            _ => false,
        }
    }

    /// How many more cells a chain covers after one that it came to with `reach`.
    fn reach_after(self, reach: u8, height: u8, stood: bool, distance: usize) -> u8 {
        let (carried, own) = (reach.saturating_sub(1), height - 1);
        match (self, stood, distance) {
            (Self::ShorterReachReplaces, true, _) => own,
            (Self::ReachIsHeight, true, _) => carried.max(height),
            (Self::NoRelay, true, 1..) => carried,
            (_, true, _)
            | (Self::FallenStartsChain | Self::FallenStartsChainAndScores, _, 0)
            | (Self::GapAddsReach, _, 1..)
            | (Self::EveryFallenAddsReach, ..) => carried.max(own),
            (Self::GapStops, ..) => 0,
            (Self::GapIsFree, ..) => reach,
            _ => carried,
        }
    }
}

impl OfCombos {
    fn score(self, skills: &[u8]) -> usize {
        // A stack for each pair, unless the misreading puts both on the first.
        let (mut stacks, mut score, mut is_broken) = ([Vec::new(), Vec::new()], 0, false);
        for &skill in skills {
            let is_shared = matches!(self, Self::OneStack | Self::OneCount);
            let (stack, lead_in) = match skill {
                b'S' | b'K' => (&mut stacks[usize::from(!is_shared)], b'S'),
                _ => (&mut stacks[0], b'L'),
            };
            match skill {
                b'1'..=b'9' => score += 1,
                _ if is_broken => {}
                b'L' | b'S' => {
                    stack.truncate(if self == Self::LeadInsDoNotAddUp { 0 } else { usize::MAX });
                    stack.push(skill);
                    score += usize::from(self == Self::LeadInsScore);
                }
                _ if stack.last().is_some_and(|&top| top == lead_in || self == Self::OneCount) => {
                    stack.pop_if(|_| self != Self::LeadInIsKept);
                    score += 1 + usize::from(self == Self::PairScoresTwo);
                }
                _ => match self {
                    Self::GoesOn => {}
                    Self::DigitsGoOn => is_broken = true,
                    Self::BreakScoresNothing => return 0,
                    _ => break,
                },
            }
        }
        score
    }
}
