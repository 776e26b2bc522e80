//! The end of a leg or a match: who won, what counts for the record, and what is played next.

use super::exercises::Exercise;
use super::task::{Task, Workers};
use super::turns::{Session, Turn};
use crate::domino::{Board, Legs, Level, Record, Role, Rule, Seat, Terms};
use crate::engine::{Review, SOLVABLE_CELLS};
use crate::scenario::{Deal, Game, Notes, Series};
use crate::store::Store;
use crate::store::file::FileError;
use crate::store::results::Pairing;

/// How a game stands when one of its legs has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    /// The first leg of a match is over, and the second is still to be played.
    HalfTime,
    /// A game of one leg is over. It has a score and no winner, as only one player has attacked.
    SingleLegOver,
    /// The match is over, and this player has scored more.
    Won(Seat),
    /// The match is over with equal scores.
    Drawn,
    /// A person has drawn the match against the hard level. That level plays perfectly, so a draw
    /// is the best result that there is.
    HeldHard,
}

impl GameEnd {
    /// Whether no leg is left to play.
    pub fn is_final(self) -> bool {
        match self {
            Self::HalfTime => false,
            Self::SingleLegOver | Self::Won(_) | Self::Drawn | Self::HeldHard => true,
        }
    }
}

/// Returns `deal` as a game, and notes it so that the players are not given it again soon.
pub fn start_deal(deal: Deal, terms: Terms, store: &mut Store) -> Record {
    store.remember(|habits| {
        habits.note_deal(deal);
        habits.note_rule(deal.rule());
    });
    deal.record(terms)
}

impl Session {
    /// How the game stands. This has a meaning only while [`Session::is_leg_over`].
    pub fn end(&self) -> GameEnd {
        if !self.record().is_finished() {
            GameEnd::HalfTime
        } else if self.record().terms().legs == Legs::One {
            GameEnd::SingleLegOver
        } else if let Some(winner) = self.game().leader() {
            GameEnd::Won(winner)
        } else if self.is_against_hard() {
            GameEnd::HeldHard
        } else {
            GameEnd::Drawn
        }
    }

    /// Whether a person is playing against the hard level.
    pub fn is_against_hard(&self) -> bool {
        let terms = self.record().terms();
        terms.has_person() && terms.players.iter().any(|player| player.level == Level::Hard)
    }

    /// The wins and draws of the series, including this match if it is over.
    pub fn series(&self) -> Series {
        let mut series = self.notes().series;
        match self.end() {
            GameEnd::HalfTime | GameEnd::SingleLegOver => {}
            GameEnd::Won(winner) => series.wins[winner] = series.wins[winner].saturating_add(1),
            GameEnd::Drawn | GameEnd::HeldHard => series.draws = series.draws.saturating_add(1),
        }
        series
    }

    /// The same boards again, with the other player to start.
    pub fn rematch(&self) -> Game {
        let notes = Notes { series: self.series(), ..self.notes().afresh() };
        Game { record: self.record().rematch(), notes }
    }

    /// The next match of the series, under `rule`. `seed` picks its boards.
    pub fn next_match(&self, rule: Rule, seed: u64, store: &mut Store) -> Game {
        let mut terms = self.next_terms(seed);
        terms.rule = rule;
        terms.allow_pass &= rule == Rule::Classic;
        let notes = Notes { series: self.series(), ..Notes::default() };
        Game { record: self.new_boards(terms, store), notes }
    }

    /// The level of the opponent, who is a person if there is no computer.
    pub fn opponent(&self) -> Level {
        let terms = self.record().terms();
        terms.player(Pairing::seat(terms).other()).level
    }

    /// A new series against another level.
    pub fn match_against(&self, level: Level, seed: u64, store: &mut Store) -> Game {
        let mut terms = self.next_terms(seed);
        terms.player_mut(Pairing::seat(self.record().terms()).other()).level = level;
        let before = store.habits.terms(0);
        store.remember(|habits| habits.note_players(&before, &terms));
        self.new_boards(terms, store).into()
    }

    fn next_terms(&self, seed: u64) -> Terms {
        let old = self.record().terms();
        Terms { legs: Legs::Two, first: old.first.other(), seed, ..old.clone() }
    }

    /// A match on new boards of the same kind: a deal, or a random board of this shape.
    fn new_boards(&self, terms: Terms, store: &mut Store) -> Record {
        if self.deal().is_some() || terms.rule != self.record().terms().rule {
            return start_deal(store.habits.fresh_deal(terms.rule, terms.seed), terms, store);
        }
        let old = self.record().board();
        let board = Board::generate(old.size(), old.rounds(), terms.seed);
        Record::new(board.expect("the rounds are a board's"), terms)
    }
}

/// What is known of a leg or a match that is over, besides its moves.
pub struct Summary {
    review: Option<Task<Review>>,
    is_counted: bool,
}

impl Summary {
    /// Starts the review, if the match is over and small enough to prove things about.
    pub fn new(session: &Session, workers: &Workers) -> Self {
        let record = session.record().clone();
        let is_small = record.board().size().area() <= SOLVABLE_CELLS;
        let is_reviewed = is_small && session.end().is_final();
        let review = is_reviewed.then(|| workers.spawn(move |limits| Review::of(&record, &limits)));
        Self { review, is_counted: false }
    }

    /// Adds a match that a move has just ended to the player's record.
    pub fn count(&mut self, session: &mut Session, store: &mut Store) -> Result<(), FileError> {
        let has_just_ended = matches!(session.turn(), Turn::LegOver { by_move: true, .. });
        let has_result = match session.end() {
            GameEnd::HalfTime | GameEnd::SingleLegOver => false,
            GameEnd::Won(_) | GameEnd::Drawn | GameEnd::HeldHard => true,
        };
        let has_person = session.record().terms().has_person();
        if has_just_ended && has_result && has_person && !session.notes().is_counted {
            self.is_counted = store.add_match(&session.to_game())?;
            session.mark_counted(store);
        }
        Ok(())
    }

    pub fn poll(&mut self) {
        if let Some(review) = &mut self.review {
            review.poll();
        }
    }

    /// Whether this ending is the one that went into the player's record.
    pub fn is_counted(&self) -> bool {
        self.is_counted
    }

    pub fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(Task::is_running)
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()?.answer()
    }

    /// The par of the leg in which `seat` attacks, from whichever search has ended.
    pub fn par(&self, session: &Session, seat: Seat) -> Option<u32> {
        let leg = session.record().terms().leg_of(seat, Role::Attacker);
        session.par(leg).or_else(|| {
            let start = self.review()?.at_start_of(leg)?;
            start.proved.then_some(start.value)
        })
    }

    pub fn against_par(&self, session: &Session, seat: Seat) -> Option<i64> {
        Some(i64::from(session.game().score(seat)?) - i64::from(self.par(session, seat)?))
    }

    /// An exercise on each of [`Summary::own_mistakes`].
    pub fn exercises(&self, session: &Session) -> Vec<Exercise> {
        let on = |index| Exercise::on(session.record(), index, self.review()?);
        self.own_mistakes(session).into_iter().filter_map(on).collect()
    }

    /// The proved mistakes of the people who played, with those first that teach most.
    pub fn own_mistakes(&self, session: &Session) -> Vec<usize> {
        let Some(review) = self.review() else { return Vec::new() };
        let mut mistakes = review.lessons().to_vec();
        mistakes.retain(|&index| {
            session.level_of(index) == Level::Human
                && review.before(index).is_some_and(|verdict| verdict.proved)
        });
        mistakes
    }
}
