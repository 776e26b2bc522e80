//! Checks every value and reason that the analysis reports against plain minimax and the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::domino::{Match, Terms};

fn gain(position: &Position, played: Move) -> usize {
    (after(position, played).score() - position.score()) as usize
}

fn longest(position: &Position) -> usize {
    moves(position, Refused).into_iter().map(|played| gain(position, played)).max().unwrap_or(0)
}

/// Checks that the minimax value equals `future.score` after each of the future's moves, and that
/// `future.gains` matches what its attacks topple.
fn check_future(start: &Position, future: &Future, minimax: &mut Minimax) {
    let (mut position, mut gains) = (start.clone(), Vec::new());
    for &next in &future.moves {
        gains.extend((next.role() == Role::Attacker).then(|| gain(&position, next) as u32));
        position = after(&position, next);
        assert_eq!(minimax.value(&position), future.score);
    }
    assert_eq!((position.attacks_left(), &gains), (0, &future.gains));
}

fn check(position: &Position, played: Move, minimax: &mut Minimax) -> Option<Reason> {
    let mut findings = Vec::new();
    analyse(position, Some(played), minimax.1, Limits::default(), |found| findings.push(found))
        .unwrap();
    let Finding::Best(best, value) = findings[0] else { panic!("the best move comes first") };
    assert_eq!([minimax.value(position), minimax.value(&after(position, best))], [value; 2]);

    let mut valued = Vec::new();
    let mut futures = Vec::new();
    let mut reason = None;
    for finding in findings.split_off(1) {
        match finding {
            Finding::Value(each, score) => {
                assert_eq!(score, minimax.value(&after(position, each)), "{each}");
                valued.push(each);
            }
            Finding::Future(future) => {
                check_future(position, &future, minimax);
                futures.push(future.moves[0]);
            }
            Finding::Reason(found) => reason = Some(found),
            Finding::Best(..) => panic!("a second best move"),
        }
    }
    assert!(futures.contains(&best) && futures.contains(&played));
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
            let score = minimax.value(&ours);
            assert!(better >= own + (value - score) as usize);
            for other in moves(position, Refused) {
                let loses_as_much = minimax.value(&after(position, other)) <= score;
                assert!(gain(position, other) < better || !loses_as_much, "{other}");
            }
        }
        Reason::MissedLock => {
            assert!(theirs.playable().count() == 1 && ours.playable().count() > 1)
        }
        Reason::Handed(attack, length) => {
            assert!(gain(&ours, attack) == length && length > longest(&theirs))
        }
    }
    // Allowing the longer chain must be the cause of the loss. So every raise that allows no longer
    // a chain than the best raise does must lose fewer points than the raise that was played.
    if let Some(Reason::Handed(..)) = reason {
        for other in moves(position, Refused).into_iter().map(|raise| after(position, raise)) {
            assert!(
                longest(&other) > longest(&theirs) || minimax.value(&other) < minimax.value(&ours)
            );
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

#[test]
fn length_is_not_blamed_where_a_chain_as_long_as_the_best_loses_as_much() {
    let position =
        Position::under(Rule::Follow, Deal::numbered(Rule::Follow, 406).unwrap().board(0));
    let played = Move::Attack(Cell::new(4, 3), Direction::West);
    let mut findings = Vec::new();
    analyse(&position, Some(played), Refused, Limits::default(), |found| findings.push(found));
    assert!(findings.contains(&Finding::Value(played, 18)));
    assert!(!findings.iter().any(|found| matches!(found, Finding::Reason(Reason::Shorter(..)))));
}

#[test]
fn a_costly_opening_that_nobody_could_see_comes_after_a_mistake_in_sight() {
    let mut openings_passed_over = 0;
    for number in 400..412 {
        let deal = Deal::numbered(Rule::Follow, number).unwrap();
        let mut game = Match::new(deal.record(Terms::default()));
        while game.next_leg() == 0
            && let Some(next) =
                choose(Level::Normal, game.position(), Refused, 1, Limits::default())
        {
            game.play(next).unwrap();
        }
        let review = Review::of(game.record(), &Limits::default()).unwrap();
        let could_be_seen = |&index: &usize| {
            let before = Match::new(game.record().clone().at(index));
            let (played, mut has_reason) = (game.record().moves()[index], false);
            analyse(before.position(), Some(played), Refused, Limits::default(), |found| {
                has_reason |= matches!(found, Finding::Reason(_));
            });
            index >= 4 || has_reason
        };
        let ranks: Vec<_> = review
            .lessons()
            .iter()
            .map(|index| (could_be_seen(index), review.cost(*index)))
            .collect();
        assert!(ranks.is_sorted_by(|first, next| first >= next), "{number}: {ranks:?}");
        openings_passed_over += usize::from(ranks.iter().any(|rank| rank.1 > ranks[0].1));
    }
    assert!(openings_passed_over > 0);
}
