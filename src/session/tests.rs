use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::domino::{Cell, Direction, IllegalMove, Level, Move, Rule, Seat};
use crate::engine::Limits;
use crate::scenario::Scenario;
use crate::store::autosave::Kind;
use crate::store::results::Pairing;
use crate::store::{Folders, Store};

/// Two legs of two rounds on one row.
const MATCH: &str = "1 3 2\n3 1 1\n# topple-format: 3\n# legs: 2\n";
const CORNER: Cell = Cell::new(0, 0);
const SWEEP: Move = Move::Attack(CORNER, Direction::East);
const TAP: Move = Move::Attack(CORNER, Direction::West);
const RAISE: Move = Move::Raise(CORNER);

struct Fixture {
    session: Session,
    store: Store,
    held: Held,
    workers: Workers,
    _home: TempDir,
}

impl Fixture {
    fn new(text: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let store =
            Store::open(Some(Folders { config: home.path().into(), state: home.path().into() }));
        let held = Held::default();
        let workers = Workers::Held(held.clone());
        let game = Scenario::parse(text.as_bytes()).unwrap().into_game().unwrap();
        let session = Session::new(game, Document::new(Kind::Game), &store, &workers);
        Self { session, store, held, workers, _home: home }
    }

    fn play(&mut self, moves: &[Move]) {
        for &played in moves {
            if self.session.is_leg_over() {
                self.session.begin_turn();
            }
            self.session.play(played, &self.store).unwrap();
        }
    }

    fn think(&mut self) {
        self.held.run(&Limits::default());
        self.session.poll(&self.store);
    }

    fn count(&mut self) -> Summary {
        let mut summary = Summary::new(&self.session, &self.workers);
        summary.count(&mut self.session, &mut self.store).unwrap();
        summary
    }
}

#[test]
fn a_leg_ends_with_its_last_attack_and_undo_and_redo_pass_over_its_raise() {
    let mut f = Fixture::new(MATCH);
    assert_eq!(f.session.play(RAISE, &f.store), Err(IllegalMove::OutOfTurn));
    f.play(&[SWEEP, RAISE, TAP]);
    assert_eq!((f.session.end(), f.session.game().played()), (GameEnd::HalfTime, 4));
    assert!(f.session.undo(&f.store) && f.session.game().played() == 2);
    assert!(f.session.redo(&f.store) && f.session.is_leg_over());
    assert!(!f.session.redo(&f.store));
}

#[test]
fn the_computer_moves_only_after_the_last_move_has_been_seen() {
    let mut f = Fixture::new(&format!("{MATCH}# player-2: hard"));
    let now = Instant::now();
    f.play(&[SWEEP]);
    f.session.show_until(now + Duration::from_secs(1));
    assert_eq!(f.session.due(now), None);
    f.think();
    assert!(!f.session.tick(now + Duration::from_secs(1), &f.store));
    assert!(f.session.tick(now + Duration::from_secs(2), &f.store));
    assert!(matches!(f.session.turn(), Turn::Person));
    assert!(f.session.undo(&f.store) && f.session.game().played() == 0);
}

#[test]
fn two_computers_wait_after_an_undo() {
    let mut f = Fixture::new(&format!("{MATCH}# player-1: easy\n# player-2: easy"));
    f.think();
    assert!(f.session.tick(Instant::now(), &f.store) && f.session.undo(&f.store));
    assert!(matches!(f.session.turn(), Turn::Paused));
}

#[test]
fn a_hint_comes_in_two_steps_and_counts_once() {
    let mut f = Fixture::new(MATCH);
    f.session.ask_for_hint();
    f.think();
    assert!(matches!(f.session.hint(), Hint::Line(_)));
    f.session.ask_for_hint();
    assert!(matches!(f.session.hint(), Hint::Move(_)));
    assert_eq!(f.session.notes().hints[Seat::One], 1);
}

#[test]
fn a_match_and_its_review_count_once() {
    let mut f = Fixture::new(MATCH);
    f.play(&[SWEEP, RAISE, TAP, TAP, RAISE, TAP]);
    assert!(f.count().is_counted() && !f.count().is_counted());
    let mut backlog = Backlog::default();
    for _ in 0..3 {
        backlog.poll(&mut f.store, &f.workers).unwrap();
        f.think();
    }
    let record = f.store.results.of(&Pairing::new(f.session.record().terms(), false)).unwrap();
    assert_eq!((record.won, record.legs), (1, 1));
}

#[test]
fn the_series_goes_on_with_the_other_starter_and_a_harder_level_begins_another() {
    let mut f = Fixture::new(&format!("{MATCH}# player-2: easy"));
    f.play(&[SWEEP, RAISE, TAP, TAP, RAISE, TAP]);
    let next = f.session.next_match(Rule::Follow, 1, &mut f.store);
    assert_eq!((next.notes.series.wins.one, next.record.terms().first), (1, Seat::Two));
    let harder = f.session.match_against(Level::Casual, 2, &mut f.store);
    assert_eq!(harder.notes.series.wins.one, 0);
    assert_eq!(f.store.habits.terms(0).player(Seat::Two).level, Level::Casual);
}

#[test]
fn analysis_leaves_the_game_and_returns_to_it_without_changing_it() {
    let mut f = Fixture::new(MATCH);
    f.play(&[TAP, RAISE, SWEEP, TAP, RAISE, TAP]);
    let mut analysis =
        Analysis::new(f.session.record().clone().at(0), AnalysisStart::Here, &f.workers);
    f.think();
    analysis.poll();
    assert_eq!((analysis.played(), analysis.values.cost(SWEEP)), (Some(TAP), Some(0)));
    analysis.play(TAP);
    assert_eq!(analysis.branch(), None);
    analysis.step(-1);
    analysis.play(SWEEP);
    analysis.play(RAISE);
    assert_eq!((analysis.branch(), analysis.played()), (Some(0), None));
    analysis.step(-1);
    analysis.step(-1);
    assert_eq!((analysis.branch(), analysis.line().known()), (None, 8));
    assert_eq!(analysis.game(), f.session.record());
}
