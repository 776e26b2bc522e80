//! The end of a leg or a match: who won, what is added to the player's record, and what is played
//! next.
//!
//! A match has two legs, and the players swap attack and defence for the second. A series is a run
//! of matches between the same players, with a tally of wins and draws. The "player's record" is
//! their stored wins, draws and losses, whereas the type `Record` holds the moves of one game.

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
    /// A person has drawn the match against the computer's hard level. That level plays perfectly
    /// whenever it can solve the position in time, so a draw is the best result to be expected.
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

/// Returns a new game on `deal`, a numbered pair of boards. Remembers the deal, so that it is not
/// dealt again soon, and remembers its rule as the one last played.
pub fn start_deal(deal: Deal, terms: Terms, store: &mut Store) -> Record {
    store.remember(|habits| {
        habits.note_deal(deal);
        habits.note_rule(deal.rule());
    });
    deal.record(terms)
}

impl Session {
    /// How the game stands after a leg. The result is meaningful only while
    /// [`Session::is_leg_over`] is true.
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

    /// The tally of wins and draws in the series, including this match if it is over.
    pub fn series(&self) -> Series {
        let mut series = self.notes().series;
        match self.end() {
            GameEnd::HalfTime | GameEnd::SingleLegOver => {}
            GameEnd::Won(winner) => series.wins[winner] = series.wins[winner].saturating_add(1),
            GameEnd::Drawn | GameEnd::HeldHard => series.draws = series.draws.saturating_add(1),
        }
        series
    }

    /// The next match of the series on the same boards, with the other player attacking first.
    pub fn rematch(&self) -> Game {
        let notes = Notes { series: self.series(), ..self.notes().afresh() };
        Game { record: self.record().rematch(), notes }
    }

    /// The next match of the series on new boards, under `rule` and with the other player attacking
    /// first. `seed` picks the boards.
    pub fn next_match(&self, rule: Rule, seed: u64, store: &mut Store) -> Game {
        let mut terms = self.next_terms(seed);
        terms.rule = rule;
        terms.allow_pass &= rule == Rule::Classic;
        let notes = Notes { series: self.series(), ..Notes::default() };
        Game { record: self.new_boards(terms, store), notes }
    }

    /// The opponent's level, which is `Level::Human` if two people are playing.
    pub fn opponent(&self) -> Level {
        let terms = self.record().terms();
        terms.player(Pairing::seat(terms).other()).level
    }

    /// The first match of a new series, on new boards and against the computer at `level`. The new
    /// opponent is remembered for later matches.
    pub fn match_against(&self, level: Level, seed: u64, store: &mut Store) -> Game {
        let mut terms = self.next_terms(seed);
        terms.player_mut(Pairing::seat(self.record().terms()).other()).level = level;
        let before = store.habits.terms(0);
        store.remember(|habits| habits.note_players(&before, &terms));
        self.new_boards(terms, store).into()
    }

    /// The terms for the following match, which has two legs and the other player attacking first.
    fn next_terms(&self, seed: u64) -> Terms {
        let old = self.record().terms();
        Terms { legs: Legs::Two, first: old.first.other(), seed, ..old.clone() }
    }

    /// A match on new boards. It is a fresh deal if the current match is a deal or if `terms`
    /// changes the rule. Otherwise it is a random board with the current size and number of rounds.
    fn new_boards(&self, terms: Terms, store: &mut Store) -> Record {
        if self.deal().is_some() || terms.rule != self.record().terms().rule {
            return start_deal(store.habits.fresh_deal(terms.rule, terms.seed), terms, store);
        }
        let old = self.record().board();
        let board = Board::generate(old.size(), old.rounds(), terms.seed);
        Record::new(board.expect("the rounds are a board's"), terms)
    }
}

/// What the result screen knows about a finished leg or match, besides its moves: the engine's
/// review of those moves, and whether the match was added to the player's record.
pub struct Summary {
    review: Option<Task<Review>>,
    is_counted: bool,
}

impl Summary {
    /// Creates the summary, and starts a review in the background if no leg is left to play and the
    /// board is small enough for the engine to solve.
    pub fn new(session: &Session, workers: &Workers) -> Self {
        let record = session.record().clone();
        let is_small = record.board().size().area() <= SOLVABLE_CELLS;
        let is_reviewed = is_small && session.end().is_final();
        let review = is_reviewed.then(|| workers.spawn(move |limits| Review::of(&record, &limits)));
        Self { review, is_counted: false }
    }

    /// Adds the match to the player's record, provided that a move has just ended it (as opposed to
    /// a redo or opening a file), it has two legs, a person played in it, and it has not been
    /// counted before. An error means that the record could not be updated.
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

    /// Whether this summary's `count` added the match to the player's record. It is `false` if, for
    /// example, the match was counted earlier and has now been finished again after an undo.
    pub fn is_counted(&self) -> bool {
        self.is_counted
    }

    pub fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(Task::is_running)
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()?.answer()
    }

    /// The par (the score under perfect play) of the leg in which `seat` attacks. It comes from the
    /// session's own search or, failing that, from the review. `None` means that neither has proved
    /// it.
    pub fn par(&self, session: &Session, seat: Seat) -> Option<u32> {
        let leg = session.record().terms().leg_of(seat, Role::Attacker);
        session.par(leg).or_else(|| {
            let start = self.review()?.at_start_of(leg)?;
            start.proved.then_some(start.value)
        })
    }

    /// The score of `seat` minus its par, so negative if below par. `None` if either is unknown.
    pub fn against_par(&self, session: &Session, seat: Seat) -> Option<i64> {
        Some(i64::from(session.game().score(seat)?) - i64::from(self.par(session, seat)?))
    }

    /// One exercise (a puzzle to find a better move) for each of [`Summary::own_mistakes`].
    pub fn exercises(&self, session: &Session) -> Vec<Exercise> {
        let on = |index| Exercise::on(session.record(), index, self.review()?);
        self.own_mistakes(session).into_iter().filter_map(on).collect()
    }

    /// The indices of the moves that people, not the computer, made and that the review has proved
    /// to be mistakes. The most instructive come first. The list is empty while there is no review.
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
