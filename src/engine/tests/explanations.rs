//! Every fact that an explanation states, checked by plain minimax and the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;

fn longest(position: &Position) -> usize {
    let gain = |played| after(position, played).score() - position.score();
    moves(position, Refused).into_iter().map(gain).max().unwrap() as usize
}

/// Checks that every move after the first keeps the value, and returns each position after one.
fn follow(start: &Position, line: &Line, minimax: &mut Minimax) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for step in &line.steps {
        let before = &positions[positions.len() - 1];
        let now = after(&positions[positions.len() - 1], step.played);
        let differs = |&cell: &Cell| before.is_standing(cell) != now.is_standing(cell);
        let changed: HashSet<Cell> = start.board().size().cells().filter(differs).collect();
        assert_eq!(changed, step.changed.iter().copied().collect());
        assert_eq!(minimax.value(&now), line.score);
        positions.push(now);
    }
    assert_eq!(positions[positions.len() - 1].score(), line.score);
    positions.split_off(1)
}

fn check(position: &Position, played: Move, minimax: &mut Minimax) -> Option<Reason> {
    let explanation = Explanation::of(position, played, minimax.1, Limits::default()).unwrap();
    let own = &explanation.played;
    let value = minimax.value(position);
    assert_eq!((own.steps[0].played, explanation.cost()), (played, value.abs_diff(own.score)));
    let ours = follow(position, own, minimax);
    let (best, reason) = explanation.better.as_ref()?;
    let theirs = follow(position, best, minimax);
    assert_eq!(best.score, value);

    let lengths =
        |line: &Line| line.attacks().map(|attack| attack.changed.len()).collect::<Vec<_>>();
    let falls = |line: &Line, cell| line.attacks().any(|attack| attack.changed.contains(cell));
    match *reason {
        Reason::Locked(raised) => assert!(ours[1].playable().eq([raised])),
        Reason::Steered { raised, longest: most } => {
            assert_eq!((own.steps[1].played, longest(&ours[1])), (Move::Raise(raised), most));
            let raises = moves(&theirs[0], Refused).into_iter();
            assert!(
                raises.map(|raise| longest(&after(&theirs[0], raise))).all(|other| other > most)
            );
        }
        Reason::Shorter { played, better } => {
            assert_eq!((played, better), (lengths(own)[0], lengths(best)[0]));
            assert!(better >= played + explanation.cost() as usize);
        }
        Reason::MissedLock => {
            assert!(theirs[0].playable().count() == 1 && ours[0].playable().count() > 1)
        }
        Reason::Handed {
            chain: crate::engine::threats::Threat { from, direction, length },
            otherwise,
        } => {
            let attack = Move::Attack(from, direction);
            assert_eq!((own.steps[1].played, lengths(own)[0]), (attack, length));
            let gain = theirs[0].after(attack).map_or(0, |then| then.score() - position.score());
            assert!(gain as usize == otherwise && otherwise < length);
        }
        Reason::Standing(ref cells) => {
            let (high, low) =
                if played.role() == Role::Attacker { (best, own) } else { (own, best) };
            assert!(
                cells.iter().all(|cell| position.is_standing(*cell)
                    && falls(high, cell)
                    && !falls(low, cell))
            );
        }
        Reason::Later { number, played: length, better } => {
            assert_eq!((length, better), (lengths(own)[number - 1], lengths(best)[number - 1]));
            assert!(if played.role() == Role::Attacker {
                better > length
            } else {
                length > better
            });
        }
    }
    Some(reason.clone())
}

#[test]
fn every_kind_of_reason_is_given_and_true_in_seeded_games() {
    let mut kinds = HashSet::new();
    for (seed, rule) in (0..60).zip(Rule::BOTH.into_iter().cycle()) {
        let passing = if seed % 6 == 0 { Allowed } else { Refused };
        let board = Board::generate(Size::new(3, 4).unwrap(), 4, seed).unwrap();
        let mut position = Position::under(rule, board);
        let mut minimax = Minimax::new(passing);
        while position.attacks_left() > 0 {
            for played in moves(&position, passing).into_iter().step_by(3) {
                kinds.extend(check(&position, played, &mut minimax).as_ref().map(discriminant));
            }
            let played = choose(Level::Easy, &position, Refused, seed, Limits::default());
            position.play(played.unwrap()).unwrap();
        }
    }
    assert_eq!(kinds.len(), 7);
}
