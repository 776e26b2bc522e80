//! Implementations of the wrong rules that people program when they misread a problem.
//!
//! If a misreading reproduces a program's wrong answers, topple reports it as the likely mistake.
//!
//! A domino's *reach* is the number of cells that it knocks over, which is its height minus 1. A
//! *gap* is an already fallen domino in the path of a chain. In a combo, a *lead-in* (`L` or `S`)
//! waits for its *finisher* (`R` or `K`), and a finisher with no lead-in waiting *breaks* the
//! combo.

use super::input::{DominoInput, Input, Round, answer_text};
use crate::domino::{Cell, Direction, reach_after};
use crate::words::Lang;

/// A wrong version of the rules. Several variants share one description for the user, because the
/// same mistake can be programmed in ways that give different outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    Domino(OfDominoes),
    Combo(OfCombos),
}

/// The misreadings of the domino problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfDominoes {
    /// Each domino that falls replaces the chain's remaining reach with its own, even if shorter.
    ShorterReachReplaces,
    /// Pushing a fallen domino starts a chain as if it were standing.
    FallenStartsChain,
    /// Pushing a fallen domino scores a point.
    FallenStartScores,
    FallenStartsChainAndScores,
    GapStops,
    /// A gap extends the chain as if its domino were standing.
    GapAddsReach,
    /// `FallenStartsChain` and `GapAddsReach` together.
    EveryFallenAddsReach,
    /// A gap does not count towards the distance.
    GapIsFree,
    GapScores,
    /// A domino of height K knocks over K cells instead of K - 1.
    ReachIsHeight,
    /// Only the pushed domino knocks others over.
    NoRelay,
    /// Raising a fallen domino takes a point away. This gives the same score as counting the
    /// dominoes that are down at the end.
    RaiseCostsPoint,
    NorthForSouth,
    /// The defender's move is ignored after an attack on a fallen domino.
    NoDefenceAfterMiss,
    /// A raised domino comes back with height 1.
    RaisedIsShort,
    /// The domino that the defender names gets height 1, even if it was standing.
    DefendedIsShort,
    /// A raised domino is printed as standing, but can never fall again.
    RaisedIsInert,
    /// Each domino that falls adds its reach to the chain's remaining reach.
    ReachesAddUp,
    /// Like `ReachesAddUp`, but the reach of the pushed domino is counted twice.
    FirstReachAddsTwice,
    /// Each domino after the pushed one adds its whole height to the chain's remaining reach.
    HeightsAddUp,
    /// The row and the column of every move are swapped.
    RowForColumn,
    RowForColumnInDefence,
    /// East is swapped with south, and west with north.
    AcrossForDown,
    /// The game is played correctly, but the board is printed transposed.
    BoardIsTransposed,
    /// The numbers of rows and columns are read in the wrong order.
    SidesAreSwapped,
    EastForWest,
    StandingForFallen,
}

/// The misreadings of the combo problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfCombos {
    /// Both kinds of lead-in share a stack, and a finisher needs its own kind to be on top.
    OneStack,
    /// Both kinds of lead-in share a counter, so either kind serves either finisher.
    OneCount,
    /// A finisher with no lead-in is skipped, and does not break the combo.
    GoesOn,
    /// Digits still score after the break.
    DigitsGoOn,
    LeadInsScore,
    PairScoresTwo,
    /// At most one lead-in of each kind can wait.
    LeadInsDoNotAddUp,
    /// A finisher does not use up its lead-in.
    LeadInIsKept,
    /// A break makes the whole score 0.
    BreakScoresNothing,
    /// A digit cancels every waiting lead-in.
    DigitCancels,
    /// A lead-in cancels the waiting lead-ins of the other kind.
    OtherCancels,
    /// A lead-in cancels every earlier lead-in.
    OnlyLastLeadIn,
    /// `DigitCancels` and `OnlyLastLeadIn` together, so a finisher must directly follow its
    /// lead-in.
    OnlyNextSkill,
    /// The newline after the skills scores a point.
    LineEndScores,
    /// The digits of the number on the first line are read as the skills. A `0` scores nothing.
    CountIsSkills,
    /// Like `CountIsSkills`, but a `0` scores like any other digit.
    CountIsSkillsWithZeros,
}

impl Misreading {
    pub(super) const ALL: [Self; 43] = {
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
            Domino(NoDefenceAfterMiss),
            Domino(RaisedIsShort),
            Domino(DefendedIsShort),
            Domino(RaisedIsInert),
            Domino(ReachesAddUp),
            Domino(FirstReachAddsTwice),
            Domino(HeightsAddUp),
            Domino(RowForColumn),
            Domino(RowForColumnInDefence),
            Domino(AcrossForDown),
            Domino(BoardIsTransposed),
            Domino(SidesAreSwapped),
            Domino(EastForWest),
            Domino(StandingForFallen),
            Combo(OneStack),
            Combo(OneCount),
            Combo(GoesOn),
            Combo(DigitsGoOn),
            Combo(LeadInsScore),
            Combo(PairScoresTwo),
            Combo(LeadInsDoNotAddUp),
            Combo(LeadInIsKept),
            Combo(BreakScoresNothing),
            Combo(DigitCancels),
            Combo(OtherCancels),
            Combo(OnlyLastLeadIn),
            Combo(OnlyNextSkill),
            Combo(LineEndScores),
            Combo(CountIsSkills),
            Combo(CountIsSkillsWithZeros),
        ]
    };

    /// What a program with this misreading prints for `input`, or `None` if `input` belongs to the
    /// other problem.
    pub(super) fn answer(self, input: &Input) -> Option<String> {
        match (self, input) {
            (Self::Domino(misreading), Input::Domino(game)) => Some(misreading.answer(game)),
            (Self::Combo(misreading), Input::Combo(skills)) => {
                Some(format!("{}\n", misreading.score(skills)))
            }
            _ => None,
        }
    }

    /// Whether this misreading swaps row and column indexes, and so could explain a crash on a
    /// board that is not square.
    pub(super) fn crashes_unless_square(self) -> bool {
        use OfDominoes::*;
        matches!(self, Self::Domino(RowForColumn | RowForColumnInDefence | BoardIsTransposed))
    }

    /// The identifier of this misreading in the JSON report, and its description for the user.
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
            Domino(NoDefenceAfterMiss) => {
                ("defence-skipped-after-fallen-cell", lang.misread_no_defence())
            }
            Domino(RaisedIsShort | DefendedIsShort | RaisedIsInert) => {
                ("raised-domino-loses-height", lang.misread_loses_height())
            }
            Domino(ReachesAddUp | FirstReachAddsTwice | HeightsAddUp) => {
                ("reaches-add-up", lang.misread_reaches_add())
            }
            Domino(
                RowForColumn
                | RowForColumnInDefence
                | AcrossForDown
                | BoardIsTransposed
                | SidesAreSwapped,
            ) => ("rows-and-columns-swapped", lang.misread_rows()),
            Domino(EastForWest) => ("east-and-west-swapped", lang.misread_east()),
            Domino(StandingForFallen) => ("s-and-f-swapped", lang.misread_letters()),
            Combo(DigitCancels) => ("digit-cancels-lead-in", lang.misread_digit_cancels()),
            Combo(OnlyNextSkill) => ("digit-cancels-lead-in", lang.misread_any_cancels()),
            Combo(OtherCancels) => ("other-lead-in-cancels", lang.misread_other_cancels()),
            Combo(OnlyLastLeadIn) => ("other-lead-in-cancels", lang.misread_only_last()),
            Combo(LineEndScores) => ("line-end-scores", lang.misread_line_end()),
            Combo(CountIsSkills | CountIsSkillsWithZeros) => {
                ("count-read-as-skills", lang.misread_count())
            }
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
    fn answer(self, game: &DominoInput) -> String {
        let size =
            if self == Self::SidesAreSwapped { game.transposed().size() } else { game.size() };
        let mut heights = game.heights.concat();
        let mut standing = vec![true; size.area()];
        let mut score = 0;
        for &round in &game.rounds {
            // A misread move can be off the board. It then does nothing, as in a program whose
            // arrays are larger than the board.
            let Round { pushed, way, raised } = self.as_read(round);
            let start = Some(pushed).filter(|&cell| size.contains(cell));
            let is_miss = start.is_none_or(|cell| !standing[size.index(cell)]);
            let line = std::iter::successors(start, |&cell| size.neighbour(cell, way));
            let mut reach = 0;
            for (distance, index) in line.map(|cell| size.index(cell)).enumerate() {
                let stood = heights[index] > 0 && std::mem::take(&mut standing[index]);
                score += i64::from(stood || self.scores_fallen(distance));
                reach = self.misread_reach(reach, heights[index], stood, distance);
                if reach == 0 {
                    break;
                }
            }
            let is_skipped =
                !size.contains(raised) || (is_miss && self == Self::NoDefenceAfterMiss);
            if is_skipped {
                continue;
            }
            let raised = size.index(raised);
            let was_down = !std::mem::replace(&mut standing[raised], true);
            match (self, was_down) {
                (Self::RaiseCostsPoint, true) => score -= 1,
                (Self::RaisedIsShort, true) | (Self::DefendedIsShort, _) => heights[raised] = 1,
                (Self::RaisedIsInert, true) => heights[raised] = 0,
                _ => {}
            }
        }
        let letter = |row, col| {
            standing[size.index(Cell::new(row, col))] != (self == Self::StandingForFallen)
        };
        if self == Self::BoardIsTransposed {
            answer_text(
                score,
                (0..size.cols()).map(|col| (0..size.rows()).map(move |row| letter(row, col))),
            )
        } else {
            answer_text(
                score,
                (0..size.rows()).map(|row| (0..size.cols()).map(move |col| letter(row, col))),
            )
        }
    }

    /// The moves of `round` as a program with this misreading understands them.
    fn as_read(self, round: Round) -> Round {
        use Direction::*;
        let way = match (self, round.way) {
            (Self::NorthForSouth, North) | (Self::AcrossForDown, East) => South,
            (Self::NorthForSouth, South) | (Self::AcrossForDown, West) => North,
            (Self::EastForWest, East) | (Self::AcrossForDown, North) => West,
            (Self::EastForWest, West) | (Self::AcrossForDown, South) => East,
            (_, way) => way,
        };
        let swapped = |cell: Cell| Cell::new(cell.col, cell.row);
        match self {
            Self::RowForColumn => round.moved(swapped),
            Self::RowForColumnInDefence => Round { raised: swapped(round.raised), ..round },
            _ => Round { way, ..round },
        }
    }

    /// Whether an already fallen domino, `distance` cells from the pushed one, wrongly scores.
    fn scores_fallen(self, distance: usize) -> bool {
        match self {
            Self::FallenStartScores | Self::FallenStartsChainAndScores => distance == 0,
            Self::GapScores => distance > 0,
            _ => false,
        }
    }

    /// This misreading's version of [`reach_after`]: how many more cells the chain covers after
    /// crossing a domino of `height`, `distance` cells from the pushed one. `stood` says whether
    /// that domino was standing. Unlike in the real rule, `reach` is 0 at the pushed cell.
    fn misread_reach(self, reach: u8, height: u8, stood: bool, distance: usize) -> u8 {
        let if_standing = reach_after(reach.max(1), height);
        let carried = reach_after(reach.max(1), 0);
        let own = reach_after(1, height);
        match (self, stood, distance) {
            (Self::ShorterReachReplaces, true, _) => own,
            (Self::ReachIsHeight, true, _) => carried.max(height),
            (Self::NoRelay, true, 1..) => carried,
            (Self::FirstReachAddsTwice, true, 0) => own * 2,
            (Self::ReachesAddUp | Self::FirstReachAddsTwice, true, _) => {
                carried.saturating_add(own)
            }
            (Self::HeightsAddUp, true, 1..) => carried.saturating_add(height),
            (_, true, _)
            | (Self::FallenStartsChain | Self::FallenStartsChainAndScores, _, 0)
            | (Self::GapAddsReach, _, 1..)
            | (Self::EveryFallenAddsReach, ..) => if_standing,
            (Self::GapStops, ..) => 0,
            (Self::GapIsFree, ..) => reach,
            _ => carried,
        }
    }
}

impl OfCombos {
    /// Removes the waiting lead-ins that `skill` cancels under this misreading.
    fn cancel(self, skill: u8, [for_r, for_k]: &mut [Vec<u8>; 2]) {
        let (cancels_l, cancels_s) = match (self, skill) {
            (Self::DigitCancels | Self::OnlyNextSkill, b'1'..=b'9')
            | (Self::OnlyLastLeadIn | Self::OnlyNextSkill, b'L' | b'S') => (true, true),
            (Self::OtherCancels, _) => (skill == b'S', skill == b'L'),
            _ => (false, false),
        };
        if cancels_l {
            for_r.clear();
        }
        if cancels_s {
            for_k.clear();
        }
    }

    /// The characters that the program takes for the skills.
    fn as_read(self, skills: &[u8]) -> Vec<u8> {
        match self {
            Self::CountIsSkills => skills.len().to_string().replace('0', "").into(),
            Self::CountIsSkillsWithZeros => skills.len().to_string().replace('0', "1").into(),
            _ => skills.into(),
        }
    }

    fn score(self, skills: &[u8]) -> usize {
        // The waiting lead-ins: one stack for `L` and one for `S`. `OneStack` and `OneCount` put
        // both kinds on the first stack.
        let mut stacks = [Vec::new(), Vec::new()];
        let mut score = 0;
        let mut is_broken = false;
        for skill in self.as_read(skills) {
            self.cancel(skill, &mut stacks);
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
                    _ => return score,
                },
            }
        }
        score + usize::from(self == Self::LineEndScores)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Kind, inputs};
    use super::*;

    #[test]
    fn the_written_inputs_catch_every_misreading_without_a_random_one() {
        let crafted: Vec<Input> =
            [Kind::Domino, Kind::Combo].into_iter().flat_map(inputs::crafted).collect();
        for misreading in Misreading::ALL {
            let is_wrong = |input: &Input| {
                misreading.answer(input).is_some_and(|answer| answer != input.answer())
            };
            assert!(crafted.iter().any(is_wrong), "{misreading:?}");
        }
    }

    #[test]
    fn any_two_misreadings_can_be_told_apart() {
        let crafted = [Kind::Domino, Kind::Combo].into_iter().flat_map(inputs::crafted);
        let crafted: Vec<Input> = crafted.collect();
        for (index, one) in Misreading::ALL.into_iter().enumerate() {
            for other in &Misreading::ALL[..index] {
                let differ = crafted.iter().any(|input| one.answer(input) != other.answer(input));
                assert!(differ, "{one:?} and {other:?}");
            }
        }
    }
}
