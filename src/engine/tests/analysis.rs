//! Every value and every reason that the analysis gives, checked by plain minimax and the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;

fn gain(position: &Position, played: Move) -> usize {
    (after(position, played).score() - position.score()) as usize
}

fn longest(position: &Position) -> usize {
    moves(position, Refused).into_iter().map(|played| gain(position, played)).max().unwrap_or(0)
}

fn check(position: &Position, played: Move, minimax: &mut Minimax) -> Option<Reason> {
    let mut findings = Vec::new();
    analyse(position, Some(played), minimax.1, Limits::default(), |found| findings.push(found))
        .unwrap();
    let Finding::Best(best, value) = findings[0] else { panic!("the best move comes first") };
    assert_eq!([minimax.value(position), minimax.value(&after(position, best))], [value; 2]);

    let mut valued = Vec::new();
    let mut reason = None;
    for finding in findings.split_off(1) {
        match finding {
            Finding::Value(each, score) => {
                assert_eq!(score, minimax.value(&after(position, each)), "{each}");
                valued.push(each);
            }
            Finding::Reason(found) => reason = Some(found),
            Finding::Best(..) => panic!("a second best move"),
        }
    }
    let mut playable =
        moves(position, Refused).into_iter().filter(|each| position.is_playable(each.cell()));
    assert!(playable.all(|each| valued.contains(&each)));

    let ours = after(position, played);
    let theirs = after(position, best);
    match reason? {
        Reason::Locked(raise) => assert!(after(&ours, raise).playable().eq([raise.cell()])),
        Reason::Steered(raise, most) => {
            assert_eq!(longest(&after(&ours, raise)), most);
            assert!(
                moves(&theirs, Refused)
                    .into_iter()
                    .all(|other| longest(&after(&theirs, other)) > most)
            );
        }
        Reason::Shorter(better, own) => {
            assert_eq!((better, own), (gain(position, best), gain(position, played)));
            assert!(better >= own + (value - minimax.value(&ours)) as usize);
        }
        Reason::MissedLock => {
            assert!(theirs.playable().count() == 1 && ours.playable().count() > 1)
        }
        Reason::Handed(attack, length) => {
            assert!(gain(&ours, attack) == length && length > longest(&theirs))
        }
    }
    assert_ne!(minimax.value(&ours), value);
    reason
}

#[test]
fn every_value_is_minimax_and_every_kind_of_reason_is_given_and_true_in_seeded_games() {
    let mut kinds = HashSet::new();
    for (seed, rule) in (0..160).zip(Rule::BOTH.into_iter().cycle()) {
        let passing = if seed % 6 == 0 { Allowed } else { Refused };
        let (rows, cols, rounds) = if seed < 60 { (3, 4, 4) } else { (2, 5, 2) };
        let board = Board::generate(Size::new(rows, cols).unwrap(), rounds, seed).unwrap();
        let mut position = Position::under(rule, board);
        let mut minimax = Minimax::new(passing);
        while position.attacks_left() > 0 {
            for played in moves(&position, passing).into_iter().step_by(5) {
                kinds.extend(check(&position, played, &mut minimax).as_ref().map(discriminant));
            }
            let played = choose(Level::Easy, &position, Refused, seed, Limits::default());
            position.play(played.unwrap()).unwrap();
        }
    }
    assert_eq!(kinds.len(), 5);
}
