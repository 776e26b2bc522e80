//! Tests of the engine, chiefly by comparing it with a plain minimax search over the game's rules.

mod analysis;
mod puzzles;

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Passing::{Allowed, Refused};
use super::solver::Solver;
use super::*;
use crate::domino::{Board, Cell, Direction, Level, Move, Position, Role, Rule, Size};
use crate::scenario::{Deal, Game, Scenario, bundled};

fn after(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.play(played).unwrap();
    next
}

fn moves(position: &Position, passing: Passing) -> Vec<Move> {
    let cells = position.board().size().cells();
    let all: Vec<Move> = match position.turn() {
        Some(Role::Attacker) => {
            cells.flat_map(|cell| Direction::ALL.map(|way| Move::Attack(cell, way))).collect()
        }
        Some(Role::Defender) => cells.map(Move::Raise).collect(),
        None => Vec::new(),
    };
    all.into_iter()
        .filter(|&played| position.after(played).is_some())
        .filter(|&played| passing == Passing::Allowed || !position.is_needless_pass(played))
        .collect()
}

/// The reference solver: minimax with memoisation and no pruning. The map holds the points still to
/// be scored, keyed by the standing dominoes, the number of moves played and the cell just raised.
struct Minimax(HashMap<(Vec<bool>, usize, Option<Cell>), u32>, Passing);

impl Minimax {
    fn new(passing: Passing) -> Self {
        Self(HashMap::new(), passing)
    }

    fn value(&mut self, position: &Position) -> u32 {
        let key = (
            position.board().size().cells().map(|cell| position.is_standing(cell)).collect(),
            position.played(),
            position.cross().map(|cross| cross.raised),
        );
        if position.attacks_left() > 0 && !self.0.contains_key(&key) {
            let values = moves(position, self.1)
                .into_iter()
                .map(|played| self.value(&after(position, played)));
            let best =
                if position.turn() == Some(Role::Attacker) { values.max() } else { values.min() };
            self.0.insert(key.clone(), best.unwrap() - position.score());
        }
        position.score() + self.0.get(&key).unwrap_or(&0)
    }
}

/// Generates positions on small boards of any shape, under either rule, after a few random moves
/// that may include passes.
fn positions() -> impl Strategy<Value = Position> {
    let shapes = (1..=12_u16)
        .flat_map(|rows| (1..=12 / rows).map(move |cols| Size::new(rows, cols).unwrap()));
    let height = prop_oneof![1..=2_u8, 1..=5_u8];
    let opening = prop::collection::vec((0..12_usize, 0..4_usize), 0..6);
    (
        prop::sample::select(shapes.collect::<Vec<_>>()),
        prop::collection::vec(height, 12),
        1..=5_u32,
        opening,
        prop::sample::select(&Rule::BOTH[..]),
    )
        .prop_map(|(size, heights, rounds, opening, rule)| {
            let mut position = Position::under(
                rule,
                Board::new(size, rounds + opening.len() as u32 / 2, heights[..size.area()].into())
                    .unwrap(),
            );
            for (index, way) in opening {
                let mut cell = size.cell(index % size.area());
                if let Some(cross) = position.cross().filter(|cross| !cross.contains(cell)) {
                    cell.row = cross.raised.row;
                }
                let attacking = position.turn() == Some(Role::Attacker);
                position
                    .play(if attacking {
                        Move::Attack(cell, Direction::ALL[way])
                    } else {
                        Move::Raise(cell)
                    })
                    .unwrap();
            }
            position
        })
}

/// Generates a position and whether passing is allowed, which it never is under the follow rule.
fn positions_and_terms() -> impl Strategy<Value = (Position, Passing)> {
    (positions(), any::<bool>()).prop_map(|(position, passes)| {
        let passing = if passes && position.rule() == Rule::Classic { Allowed } else { Refused };
        (position, passing)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(20165), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_value_and_every_move_of_the_line_match_minimax(mut position in positions()) {
        let mut minimax = Minimax::new(Refused);
        let value = minimax.value(&position);
        let on_grid = Solver::on_grid(&position, Refused, Limits::default()).narrow(&position, position.attacks_left(), &mut |_| ());
        prop_assert_eq!(on_grid.bounds.exact(), Some(value));

        // A tiny transposition table makes this test cover the replacement of entries too.
        let limits = Limits { table_bytes: 1024, ..Limits::default() };
        let solution = solve(&position, limits, |bounds| assert!((bounds.low..=bounds.high).contains(&value)));
        prop_assert_eq!(solution.bounds.exact(), Some(value));
        for best in solution.line {
            prop_assert!(moves(&position, Refused).contains(&best));
            position.play(best).unwrap();
            prop_assert_eq!(minimax.value(&position), value);
        }
        prop_assert_eq!((position.turn(), position.score()), (None, value));
    }

    #[test]
    fn the_general_board_lists_each_chain_that_can_fall_once(position in positions()) {
        use super::board::SearchBoard;
        let falling = |attack: Move| {
            let Move::Attack(cell, way) = attack else { unreachable!() };
            position.chain(cell, way).collect::<Vec<_>>()
        };
        let (mut grid, mut listed) = (grid::Grid::new(&position), Vec::new());
        grid.attacks(1, &mut listed);
        let mut listed: Vec<_> = listed.into_iter().map(|attack| falling(grid.as_move(attack))).collect();
        let cells = position.board().size().cells().filter(|&cell| position.is_standing(cell));
        let mut all: Vec<_> = cells.flat_map(|cell| Direction::ALL.map(|way| falling(Move::Attack(cell, way)))).collect();
        listed.sort();
        all.sort();
        all.dedup();
        prop_assert_eq!(listed, all);
    }

    #[test]
    fn advice_is_best_and_every_level_moves_legally((position, passing) in positions_and_terms(), seed: u64) {
        let mut minimax = Minimax::new(passing);
        let on_grid = Solver::on_grid(&position, passing, Limits::default()).narrow(&position, position.attacks_left(), &mut |_| ());
        prop_assert_eq!(on_grid.bounds.exact(), Some(minimax.value(&position)));
        let advice = advise(&position, passing, Limits::default()).unwrap();
        prop_assert!(advice.proved);
        prop_assert_eq!(advice.score, minimax.value(&position));
        prop_assert_eq!(advice.score, minimax.value(&after(&position, advice.best)));
        for level in Level::ALL.into_iter().skip(1) {
            let chosen = choose(level, &position, passing, seed, Limits::default()).unwrap();
            prop_assert!(moves(&position, passing).contains(&chosen));
            prop_assert_eq!(choose(level, &position, passing, seed, Limits::default()), Some(chosen));
        }
    }

    #[test]
    fn a_review_charges_each_move_what_minimax_does((start, passing) in positions_and_terms(), seed: u64) {
        let mut positions = vec![Position::under(start.rule(), start.board().clone())];
        let mut played = Vec::new();
        while let Some(next) = choose(Level::Easy, &positions[played.len()], passing, seed, Limits::default()) {
            positions.push(after(&positions[played.len()], next));
            played.push(next);
        }
        let verdicts = verdicts::verdicts(positions[0].clone(), &played, passing, Duration::from_secs(600), &Limits::default()).unwrap();
        let mut minimax = Minimax::new(passing);
        for (pair, verdict) in positions.windows(2).zip(verdicts) {
            let lost = minimax.value(&pair[0]).abs_diff(minimax.value(&pair[1]));
            prop_assert_eq!((verdict.value, verdict.proved), (minimax.value(&pair[0]), true));
            prop_assert_eq!(verdict.better.map_or(0, |(_, by)| by), lost);
            if let Some((better, _)) = verdict.better {
                prop_assert_eq!(minimax.value(&after(&pair[0], better)), verdict.value);
            }
        }
    }
}

fn value(position: &Position) -> u32 {
    solve(position, Limits::default(), |_| ()).bounds.exact().unwrap()
}

#[test]
fn a_default_board_has_the_value_that_plain_alpha_beta_finds() {
    let board = Scenario::parse(b"6 6 8\n222111\n354524\n223211\n531122\n111241\n332222").unwrap();
    assert_eq!(value(&board.into_game().unwrap().record.first_leg()), 35);
}

#[test]
fn a_short_chain_is_best_if_every_raise_mends_a_longer_one() {
    for (text, best) in [("2 3 2\n113\n113", 5), ("2 8 2\n11111114\n11111114", 6)] {
        let game = Scenario::parse(text.as_bytes()).unwrap().into_game().unwrap();
        assert_eq!(value(&Position::under(Rule::Follow, game.record.board().clone())), best);
    }
}

#[test]
fn boards_of_more_than_64_cells_have_the_value_that_minimax_finds() {
    for (seed, (rows, cols)) in (1..).zip([(9, 8), (5, 13), (2, 35), (66, 1)]) {
        for rule in Rule::BOTH {
            let board = Board::generate(Size::new(rows, cols).unwrap(), 2, seed).unwrap();
            let position = Position::under(rule, board);
            assert_eq!(value(&position), Minimax::new(Refused).value(&position), "{rows}x{cols}");
        }
    }
}

/// Six rounds are deep enough for the search to use threads. The expected values are those that a
/// plain alpha-beta search finds.
#[test]
fn follow_boards_of_six_rounds_have_the_values_that_alpha_beta_finds() {
    for (seed, par) in (1..).zip([22, 23, 25, 22, 22]) {
        let board = Board::generate(Size::default(), 6, seed).unwrap();
        assert_eq!(value(&Position::under(Rule::Follow, board)), par);
    }
}

#[test]
fn no_level_pushes_a_lone_domino_while_a_chain_of_five_is_on_offer() {
    let board = Scenario::parse(
        b"2 5 3
51111
11111",
    )
    .unwrap()
    .into_game()
    .unwrap();
    let position = board.record.first_leg();
    for (level, least) in [(Level::Easy, 3), (Level::Casual, 4), (Level::Normal, 5)] {
        for seed in 0..50 {
            let chosen = choose(level, &position, Refused, seed, Limits::default()).unwrap();
            assert!(after(&position, chosen).score() >= least, "{level:?} {chosen}");
        }
    }
}

#[test]
fn a_fixed_plan_makes_par_on_a_classic_deal_and_every_heuristic_fails_on_a_follow_deal() {
    let loss = |rule, number, role, heuristic| {
        let board = Deal::numbered(rule, number).unwrap().board(0);
        let mut arena = Arena::new(Position::under(rule, board)).unwrap();
        arena.loss(Style::Heuristic(heuristic), role, Ties::Any, 60, &mut super::Rng::new(1, 0))
    };
    assert_eq!(loss(Rule::Classic, 77, Role::Attacker, Heuristic::Plan), 0.0);
    for (role, heuristic, bar) in [
        (Role::Attacker, Heuristic::Longest, 2.0),
        (Role::Attacker, Heuristic::Sweep, 2.0),
        (Role::Attacker, Heuristic::Plan, 2.0),
        (Role::Attacker, Heuristic::TwoAttacks, 1.5),
        (Role::Attacker, Heuristic::TwoAttacksAndSweep, 1.5),
        (Role::Defender, Heuristic::Longest, 1.0),
    ] {
        // An average over only 60 legs can be off by about a quarter, hence the factor of 0.75.
        for number in [1, 77] {
            assert!(
                loss(Rule::Follow, number, role, heuristic) >= bar * 0.75,
                "{number} {heuristic:?}"
            );
        }
    }
}

#[test]
fn normal_counts_the_chain_that_its_raise_completes_on_a_board_of_any_width() {
    for cols in [10, 11] {
        let row = format!("22212{}", "1".repeat(cols - 5));
        let text = format!("1 {cols} 2\n{row}\n1 5 W\n# topple-format: 3\n# follow: yes");
        let game = Scenario::parse(text.as_bytes()).unwrap().into_game().unwrap();
        let raise = choose(Level::Normal, &game.record.first_leg(), Refused, 0, Limits::default());
        assert_eq!(raise, Some(Move::Raise(Cell::new(0, 4))));
    }
}

#[test]
fn a_defender_who_may_pass_is_advised_to() {
    let game = Scenario::parse(b"1 2 2\n1 2\n1 1 E").unwrap().into_game().unwrap();
    let advice = |passing| {
        let Advice { best, score, proved, .. } =
            advise(&game.record.first_leg(), passing, Limits::default()).unwrap();
        (best.to_string(), score, proved)
    };
    assert_eq!(advice(Refused), ("1 1".into(), 3, true));
    assert_eq!(advice(Allowed), ("1 2".into(), 2, true));
}

#[test]
fn a_stopped_search_gives_bounds_and_a_move_but_claims_no_proof() {
    let cancelled = Limits::default();
    cancelled.cancel.store(true, Ordering::Relaxed);
    let late = Limits { deadline: Some(Instant::now()), ..Limits::default() };
    for (size, limits) in [(Size::default(), cancelled), (Size::new(300, 200).unwrap(), late)] {
        let position = Position::new(Board::generate(size, 8, 1).unwrap());
        let solution = solve(&position, limits.clone(), |_| ());
        assert!(solution.bounds.low < solution.bounds.high && solution.line.is_empty());
        let advice = advise(&position, Refused, limits).unwrap();
        assert!(!advice.proved && moves(&position, Refused).contains(&advice.best));
    }
}

#[test]
fn the_deepest_search_fits_a_threads_stack() {
    let board =
        Board::new(Size::new(2, 2).unwrap(), search::MAX_ATTACKS, vec![2, 1, 1, 2]).unwrap();
    for position in Rule::BOTH.map(|rule| Position::under(rule, board.clone())) {
        assert_eq!(value(&position), Minimax::new(Refused).value(&position));
    }
}

#[test]
fn what_cannot_be_solved_is_estimated_from_the_longest_chain() {
    let board = Board::new(Size::new(1, 3).unwrap(), 1000, vec![3, 1, 1]).unwrap();
    let played = [Move::Attack(Cell::new(0, 2), Direction::West)];
    let verdicts = verdicts::verdicts(
        Position::new(board),
        &played,
        Refused,
        Duration::ZERO,
        &Limits::default(),
    )
    .unwrap();
    assert!(!verdicts[0].proved);
    assert_eq!(verdicts[0].better, Some((Move::Attack(Cell::new(0, 0), Direction::East), 2)));
}

#[test]
fn every_puzzle_has_its_par_and_the_later_ones_punish_greed() {
    assert_eq!(bundled::puzzles().count(), bundled::PUZZLES.concat().len());
    assert!(bundled::puzzles().count() >= 20);
    for (index, (name, puzzle)) in bundled::puzzles().enumerate() {
        let Game { record, notes } = puzzle.into_game().unwrap();
        let goal = notes.goal.unwrap();
        let position = record.first_leg();
        assert_eq!(value(&position), goal.par, "{name}");
        assert_eq!(position.turn(), Some(goal.role), "{name}");
        let level = |role| record.terms().player(record.terms().seat(0, role)).level;
        assert_eq!(
            [level(Role::Attacker), level(Role::Defender)].map(|level| level == Level::Hard),
            [goal.role == Role::Defender, goal.role == Role::Attacker]
        );

        let next: Vec<Position> =
            moves(&position, Refused).into_iter().map(|played| after(&position, played)).collect();
        assert!(next.iter().any(|next| !goal.is_met_by(value(next))), "{name} cannot be failed");
        // The first three puzzles only teach the rules, so the longest chain may solve them.
        if goal.role == Role::Attacker && index >= 3 {
            let longest = next.iter().map(Position::score).max();
            let mut greedy = next.iter().filter(|next| Some(next.score()) == longest);
            assert!(greedy.all(|next| value(next) < goal.par), "greed solves {name}");
        }
    }
}
