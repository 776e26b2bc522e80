//! Makes a failing input smaller for as long as it keeps failing (delta debugging).
//!
//! A *pass* is one way of simplifying an input, such as removing rounds or lowering heights.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::ops::Range;
use std::time::Instant;

use super::input::{DominoInput, Input, Round};
use crate::domino::Cell;

/// A function that lists simpler variants of an input, with the largest reductions first.
type Pass = fn(&Input) -> Box<dyn Iterator<Item = Input> + '_>;

const PASSES: [Pass; 6] =
    [fewer_steps, fewer_rows, fewer_columns, merged_rounds, lower_values, nearer_raises];

/// Finds the shortest prefix of `input` for which `fails` returns `true`, by a binary search over
/// the number of rounds or skills. At `deadline`, it returns the shortest found so far.
pub(super) fn shortest_start<E>(
    input: &Input,
    deadline: Instant,
    fails: &mut dyn FnMut(&Input) -> Result<bool, E>,
) -> Result<Input, E> {
    let (mut passing, mut failing) = (0, input.steps());
    while passing + 1 < failing && Instant::now() < deadline {
        let middle = passing.midpoint(failing);
        if fails(&input.cut_to(middle))? {
            failing = middle;
        } else {
            passing = middle;
        }
    }
    Ok(input.cut_to(failing))
}

/// Applies the passes in turn until none finds a simpler input for which `fails` returns `true`, or
/// until `deadline`. Returns the simplest failing input that was found.
pub(super) fn shrink<E>(
    mut input: Input,
    deadline: Instant,
    fails: &mut dyn FnMut(&Input) -> Result<bool, E>,
) -> Result<Input, E> {
    let mut tried = HashSet::new();
    let hasher = RandomState::new();
    let mut pass = 0;
    let mut idle_passes = 0;
    while idle_passes < PASSES.len() {
        let mut found = None;
        for simpler in PASSES[pass](&input) {
            if Instant::now() >= deadline {
                break;
            }
            if simpler != input && tried.insert(hasher.hash_one(&simpler)) && fails(&simpler)? {
                found = Some(simpler);
                break;
            }
        }
        // A pass is repeated until it finds no simpler failing input.
        match found {
            Some(simpler) => {
                input = simpler;
                idle_passes = 0;
            }
            None => {
                pass = (pass + 1) % PASSES.len();
                idle_passes += 1;
            }
        }
    }
    Ok(input)
}

/// The ranges of `0..length` to try removing or changing: halves, then quarters, and so on down to
/// single items. Ranges of one size go from last to first. The whole range is never included.
fn parts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        iter::successors(Some(length.div_ceil(2)), |&size| (size > 1).then(|| size.div_ceil(2)));
    let parts = sizes.flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    });
    parts.filter(move |part| part.len() < length)
}

fn without<T: Clone>(items: &[T], part: &Range<usize>) -> Vec<T> {
    [&items[..part.start], &items[part.end..]].concat()
}

/// The candidates that `simpler` makes from a domino game. A combo has none.
fn of_game<'a, I: Iterator<Item = DominoInput> + 'a>(
    input: &'a Input,
    simpler: impl FnOnce(&'a DominoInput) -> I,
) -> Box<dyn Iterator<Item = Input> + 'a> {
    match input {
        Input::Domino(game) => Box::new(simpler(game).map(Input::Domino)),
        Input::Combo(_) => Box::new(iter::empty()),
    }
}

/// The pass that removes a range of rounds or skills.
fn fewer_steps(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    Box::new(parts(input.steps()).map(move |part| match input {
        Input::Domino(game) => Input::Domino(DominoInput {
            heights: game.heights.clone(),
            rounds: without(&game.rounds, &part),
        }),
        Input::Combo(skills) => Input::Combo(without(skills, &part)),
    }))
}

/// Removes the rows in `part`. A move in a removed row goes to the next remaining row, or to the
/// last row if none follows.
fn without_rows(game: &DominoInput, part: &Range<usize>) -> DominoInput {
    let heights = without(&game.heights, part);
    let place = |cell: Cell| {
        let row = usize::from(cell.row);
        let row = row - (row.clamp(part.start, part.end) - part.start);
        Cell { row: row.min(heights.len() - 1) as u16, ..cell }
    };
    DominoInput { rounds: game.rounds.iter().map(|round| round.moved(place)).collect(), heights }
}

fn fewer_rows(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    of_game(input, |game| parts(game.heights.len()).map(|part| without_rows(game, &part)))
}

fn fewer_columns(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    of_game(input, |game| {
        let turned = game.transposed();
        parts(turned.heights.len()).map(move |part| without_rows(&turned, &part).transposed())
    })
}

/// The pass that merges two neighbouring rounds, by dropping the first round's raise and the second
/// round's attack.
fn merged_rounds(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    of_game(input, |game| {
        (1..game.rounds.len().min(32)).map(|index| {
            let mut merged = game.clone();
            merged.rounds[index - 1].raised = merged.rounds.remove(index).raised;
            merged
        })
    })
}

/// The pass that lowers the heights of dominoes, or turns every digit of a combo into `1`.
fn lower_values(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    let game = match input {
        Input::Domino(game) => game,
        Input::Combo(skills) => {
            let ones =
                skills.iter().map(|&skill| if skill.is_ascii_digit() { b'1' } else { skill });
            return Box::new(iter::once(Input::Combo(ones.collect())));
        }
    };
    let area = game.size().area();
    let lowered = move |part: Range<usize>, by: u8| {
        let mut lower = game.clone();
        let heights = lower.heights.iter_mut().flatten().take(part.end).skip(part.start);
        heights.for_each(|height| *height = height.saturating_sub(by).max(1));
        Input::Domino(lower)
    };
    let to_one = iter::once(0..area).chain(parts(area)).map(move |part| lowered(part, u8::MAX));
    Box::new(to_one.chain((0..area).map(move |cell| lowered(cell..cell + 1, 1))))
}

/// The pass that moves a raise to an earlier cell in row-by-row order. The input gets no smaller,
/// but another pass may then be able to remove a row, a column or a round.
fn nearer_raises(input: &Input) -> Box<dyn Iterator<Item = Input> + '_> {
    of_game(input, |game| {
        game.rounds.iter().enumerate().take(8).flat_map(move |(index, &round)| {
            game.size().cells().take_while(move |&cell| cell < round.raised).take(8).map(
                move |raised| {
                    let mut nearer = game.clone();
                    nearer.rounds[index] = Round { raised, ..round };
                    nearer
                },
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::{Kind, Misreading, inputs};
    use super::*;
    use crate::engine::Rng;

    #[test]
    fn each_misreading_is_caught_by_a_crafted_input_and_on_every_seed_and_shrinks_to_20_tokens() {
        for misreading in Misreading::ALL {
            let is_wrong = |input: &Input| {
                misreading.answer(input).is_some_and(|answer| answer != input.answer())
            };
            let kinds = || [Kind::Domino, Kind::Combo].into_iter();
            let shrunk = |input| {
                let deadline = Instant::now() + Duration::from_secs(3600);
                shrink(input, deadline, &mut |input| Ok::<_, ()>(is_wrong(input))).unwrap()
            };
            let crafted = shrunk(kinds().flat_map(inputs::crafted).find(is_wrong).unwrap());
            assert!(crafted.tokens() <= 20, "{misreading:?}: {crafted}");
            for seed in 0..100 {
                let caught = inputs::random(crafted.kind(), Rng::new(seed, 2))
                    .take(400)
                    .find(is_wrong)
                    .unwrap();
                assert!(is_wrong(&shrunk(caught)), "{misreading:?}");
            }
        }
    }

    #[test]
    fn a_fault_that_needs_every_column_is_down_to_one_round_in_a_few_runs() {
        let mut runs = 0;
        let mut rounds = usize::MAX;
        let widest = inputs::largest(Kind::Domino, &mut Rng::new(1, 1)).pop().unwrap();
        let outcome = shrink(widest, Instant::now() + Duration::from_secs(3600), &mut |input| {
            let fails = matches!(input, Input::Domino(game) if game.size().cols() == 100);
            runs += 1;
            if fails {
                rounds = input.steps();
            }
            if runs < 30 { Ok(fails) } else { Err(()) }
        });
        assert_eq!((outcome.is_err(), rounds), (true, 1));
    }

    #[test]
    fn the_largest_game_shrinks_to_the_domino_that_matters() {
        let has_a_five = |input: &Input| matches!(input, Input::Domino(game) if game.heights.concat().contains(&5));
        let largest = inputs::largest(Kind::Domino, &mut Rng::new(1, 1)).pop().unwrap();
        let shrunk = shrink(largest, Instant::now() + Duration::from_secs(3600), &mut |input| {
            Ok::<_, ()>(has_a_five(input))
        });
        assert!(shrunk.unwrap().to_string().starts_with("1 1 1\n5\n"));
    }
}
