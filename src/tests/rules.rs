//! The rules, by example and against a naive model of each problem.

use proptest::collection::vec;
use proptest::prelude::*;
use topple::combo::Sequence;
use topple::domino::{
    Board, Cell, Direction, IllegalMove, Legs, Match, Move, Position, Record, Role, Seat, Size,
    Terms,
};
use topple::scenario::{Content, Scenario};

use crate::seeded;

fn score(text: &str) -> u32 {
    match Scenario::parse(text.as_bytes()).unwrap().content() {
        Content::Domino(record) => record.first_leg().score(),
        Content::Combo(sequence) => sequence.score() as u32,
    }
}

#[test]
fn dominoes_by_example() {
    for (rule, game, expected) in [
        ("a 1 reaches nothing", "1 3 1 / 1 5 5 / 1 1 E", 1),
        ("height K reaches K-1 cells", "1 5 1 / 3 1 1 1 1 / 1 1 E", 3),
        ("each adds its own reach", "1 5 1 / 2 3 1 1 1 / 1 1 E", 4),
        ("a short one keeps the longer reach", "1 5 1 / 4 1 1 1 1 / 1 1 E", 4),
        ("the edge stops a chain", "2 2 1 / 1 5 / 1 1 / 1 2 E", 1),
        ("a gap is crossed", "1 3 2 / 3 1 1 / 1 2 N / 1 1 / 1 1 E", 3),
        ("a gap uses distance and adds no reach", "1 3 2 / 2 5 1 / 1 2 N / 1 1 / 1 1 E", 2),
        ("a raised one scores again", "1 1 2 / 1 / 1 1 E / 1 1 / 1 1 W", 2),
        ("a fallen one cannot be pushed", "1 2 2 / 5 1 / 1 1 N / 1 2 / 1 1 E", 1),
    ] {
        assert_eq!(score(&game.replace('/', "\n")), expected, "{rule}");
    }
}

#[test]
fn combos_by_example() {
    for (skills, expected, broken) in [
        ("129", 3, None),
        ("LSRK", 2, None),
        ("LLS", 0, None),
        ("LRR1", 1, Some(2)),
        ("LK1", 0, Some(1)),
    ] {
        let sequence: Sequence = skills.parse().unwrap();
        assert_eq!((sequence.score(), sequence.break_index()), (expected, broken), "{skills}");
    }
}

#[test]
fn illegal_moves_are_refused_and_change_nothing() {
    let mut game = Match::new(Record::new(
        Board::new(Size::new(1, 2).unwrap(), 1, vec![1, 1]).unwrap(),
        Terms::default(),
    ));
    let (here, there) = (Cell::new(0, 0), Cell::new(0, 1));
    assert_eq!(game.play(Move::Raise(here)), Err(IllegalMove::OutOfTurn));
    assert_eq!(
        game.play(Move::Attack(Cell::new(1, 0), Direction::East)),
        Err(IllegalMove::OffBoard)
    );
    game.play(Move::Attack(here, Direction::East)).unwrap();
    assert_eq!(game.play(Move::Raise(there)), Err(IllegalMove::Pass));
    game.play(Move::Raise(here)).unwrap();
    assert_eq!(game.play(Move::Attack(here, Direction::East)), Err(IllegalMove::GameOver));
    assert_eq!(
        (game.record().moves().len(), game.score(Seat::One), game.score(Seat::Two)),
        (2, Some(1), None)
    );
}

#[test]
fn generated_heights_have_their_weights() {
    let board = Board::generate(Size::new(1000, 1000).unwrap(), 1, 0).unwrap();
    let percent = |height| {
        (board.heights().iter().filter(|&&found| found == height).count() + 5_000) / 10_000
    };
    assert_eq!([1, 2, 3, 4, 5].map(percent), [40, 30, 10, 10, 10]);
}

/// The problem statement read literally: each domino that falls knocks over those in its reach.
fn knock(
    board: &Board,
    down: &mut Vec<(i32, i32)>,
    (row, col): (i32, i32),
    (dr, dc): (i32, i32),
) -> u32 {
    let on_board = (0..board.size().rows().into()).contains(&row)
        && (0..board.size().cols().into()).contains(&col);
    if !on_board || down.contains(&(row, col)) {
        return 0;
    }
    down.push((row, col));
    let height = board.height(Cell::new(row as u16, col as u16)).into();
    1 + (1..height)
        .map(|far| knock(board, down, (row + dr * far, col + dc * far), (dr, dc)))
        .sum::<u32>()
}

/// A match of two legs with passing allowed, and moves for some or all of it.
pub fn games() -> impl Strategy<Value = (Record, Vec<Move>)> {
    (1..13_u16, 1..13_u16, 1..12_u32, any::<u64>()).prop_flat_map(|(rows, cols, rounds, seed)| {
        let moves = vec((0..rows, 0..cols, 0..4_usize), 0..=rounds as usize * 4);
        (moves, "[a-z가-힣#:,]{0,8}").prop_map(move |(moves, name)| {
            let mut terms = Terms::default();
            (terms.legs, terms.allow_pass, terms.seed, terms.players[1].name) =
                (Legs::Two, true, seed, name);
            let board = Board::generate(Size::new(rows, cols).unwrap(), rounds, seed).unwrap();
            let make = |(index, (row, col, way)): (usize, (u16, u16, usize))| match index % 2 {
                0 => Move::Attack(Cell::new(row, col), Direction::ALL[way]),
                _ => Move::Raise(Cell::new(row, col)),
            };
            (Record::new(board, terms), moves.into_iter().enumerate().map(make).collect())
        })
    })
}

pub fn played(record: Record, moves: &[Move]) -> Match {
    let mut game = Match::new(record);
    moves.iter().for_each(|&next| game.play(next).unwrap());
    game
}

/// Crosses off each finisher's lead-in by searching back for it.
fn naive_combo(skills: &str) -> (usize, Option<usize>) {
    let (mut before, mut fired) = (Vec::new(), 0);
    for (index, skill) in skills.chars().enumerate() {
        if let Some(lead_in) =
            [('R', 'L'), ('K', 'S')].iter().find(|pair| pair.0 == skill).map(|pair| pair.1)
        {
            let Some(place) = before.iter().rposition(|&earlier| earlier == lead_in) else {
                return (fired, Some(index));
            };
            before.remove(place);
        }
        fired += usize::from(!"LS".contains(skill));
        before.push(skill);
    }
    (fired, None)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn dominoes_match_the_naive_model((record, moves) in games()) {
        let board = record.board();
        let (mut position, mut down, mut score) = (Position::new(board.clone()), Vec::new(), 0);
        for &next in moves.iter().take(board.rounds() as usize * 2) {
            let at = (next.cell().row.into(), next.cell().col.into());
            match next {
                Move::Raise(_) => down.retain(|&cell| cell != at),
                Move::Attack(cell, way) => {
                    let step = match way.letter() { 'E' => (0, 1), 'W' => (0, -1), 'S' => (1, 0), _ => (-1, 0) };
                    let toppled = knock(board, &mut down, at, step);
                    prop_assert_eq!(position.chain(cell, way).count() as u32, toppled);
                    score += toppled;
                }
            }
            prop_assert_eq!(position.turn(), Some(if let Move::Raise(_) = next { Role::Defender } else { Role::Attacker }));
            position.play(next).unwrap();
            prop_assert_eq!(position.score(), score);
            for cell in board.size().cells() {
                prop_assert_eq!(position.is_standing(cell), !down.contains(&(cell.row.into(), cell.col.into())));
            }
        }
    }

    #[test]
    fn undo_and_redo_return_to_the_very_same_positions((record, moves) in games(), stops in vec(0..48_usize, 6)) {
        let mut game = played(record.clone(), &moves);
        for stop in stops {
            game.seek(stop);
            let fresh = played(record.clone(), &moves[..stop.min(moves.len())]);
            prop_assert_eq!(game.position(), fresh.position());
            prop_assert_eq!([Seat::One, Seat::Two].map(|seat| game.score(seat)), [Seat::One, Seat::Two].map(|seat| fresh.score(seat)));
        }
    }

    #[test]
    fn combos_match_the_naive_model(skills in "[LS]{0,200}[1-4LSRK]{0,900}") {
        let sequence: Sequence = skills.parse().unwrap();
        prop_assert_eq!((sequence.score(), sequence.break_index()), naive_combo(&skills));
    }

    #[test]
    fn a_repair_inserts_only_the_lead_ins_that_some_prefix_lacks(skills in "[1LSRK]{0,40}") {
        let repaired = skills.parse::<Sequence>().unwrap().repaired().to_string();
        let lack = |lead_in, finisher| (0..=skills.len()).map(|end| skills[..end].matches(finisher).count().saturating_sub(skills[..end].matches(lead_in).count())).max().unwrap();
        prop_assert_eq!(repaired.len() - skills.len(), lack('L', 'R') + lack('S', 'K'));
        prop_assert_eq!(naive_combo(&repaired).1, None);
        prop_assert_eq!(repaired.replace(['L', 'S'], ""), skills.replace(['L', 'S'], ""));
    }
}
