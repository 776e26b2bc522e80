//! Where to go next, as plain data. The app makes the screen for it, so no screen names another.

use std::path::PathBuf;

use crate::domino::{Cell, Record};
use crate::engine::Review;
use crate::scenario::{Content, Game, Scenario};
use crate::session::{AnalysisStart, Document, Exercise, Source};
use crate::store::autosave::{Kind, Resumed};
use crate::store::listing::Listing;
use crate::store::recording::Recording;

/// What a screen's `update` returns.
#[must_use]
pub enum Next {
    Stay,
    Open(Box<Place>),
    Back,
    /// A leg has ended or begun, so the match moves between the play screen and the result screen.
    SwitchMatchScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Dominoes,
    Combo,
}

pub enum Place {
    Tab(Tab),
    /// The only case of a text, or else the list of them.
    Text(Source),
    /// One case of a text.
    Case(Source),
    /// The screen that suits a scenario.
    Scenario(Scenario, Option<Source>),
    Pasted(String),
    /// A file or a folder.
    Path(PathBuf),
    Folder(Listing),
    /// The list of the bundled lessons and puzzles.
    Lessons,
    /// Generated puzzles, one after another.
    Puzzles,
    PastMatches,
    Settings,
    Resumed(Resumed),
    Play(Game, Document, Option<Recording>),
    Replay(Game, Option<Source>),
    Analysis(Game, AnalysisStart),
    Exercises(Vec<Exercise>),
    Editor(Game, Document),
    /// The editor, with the newest board that was left unsaved or else a random one.
    Draft,
    /// An input at the round or skill where a program goes wrong, with the cells that it has wrong.
    Mistake {
        content: Content,
        step: usize,
        wrong: Vec<Cell>,
        remark: Option<String>,
    },
}

impl Place {
    /// A game to play that comes from no file.
    pub fn play(game: Game) -> Self {
        Self::Play(game, Document::new(Kind::Game), None)
    }

    /// Plays on from `position`, which is the game `whole` at some move or a line that leaves it.
    ///
    /// A match counts once, when it is first finished. So the new game is only practice if `whole`
    /// is finished. Otherwise it is the same match, and leaving out moves counts as an undo.
    pub fn play_on(mut position: Game, whole: &Record) -> Self {
        position.notes.is_counted |= whole.clone().at(usize::MAX).is_finished();
        position.notes.has_undone |= !position.record.undone().is_empty();
        Self::play(position)
    }

    /// The analysis board, at the move of `game` that teaches most.
    pub fn analysis(game: Game, review: Option<Review>) -> Self {
        let game = Game { record: game.record.without_undone().at(0), ..game };
        Self::Analysis(game, AnalysisStart::KeyMove(review))
    }

    /// The editor, with a board that needs no draft until it is changed.
    pub fn edit(game: Game, source: Option<Source>) -> Self {
        let document = Document::starting_as(Kind::Board, game.clone().into());
        Self::Editor(game, document.with_source(source))
    }
}

impl From<Place> for Next {
    fn from(place: Place) -> Self {
        Self::Open(place.into())
    }
}
