//! Navigation between screens. A screen returns a `Place`, which describes where to go as plain
//! data, and the app builds the screen or dialog for it. So no screen depends on another.

use std::path::PathBuf;

use crate::domino::{Cell, Record};
use crate::engine::Review;
use crate::scenario::{Content, Game, Scenario};
use crate::session::{AnalysisStart, Document, Exercise, Source};
use crate::store::autosave::{Kind, Resumed};
use crate::store::listing::Listing;
use crate::store::recording::Recording;

/// What the app should do after a screen or a dialog has handled an event.
#[must_use]
pub enum Next {
    Stay,
    Open(Box<Place>),
    Back,
    /// Replaces the play screen with the result screen of the same match, or the other way round,
    /// because a leg (the rounds on one board) has ended or begun.
    SwitchMatchScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Dominoes,
    Combo,
}

/// Something that the app can open.
pub enum Place {
    Tab(Tab),
    /// A file or a pasted text that has been read. It holds one or more *cases*, each a game or a
    /// combo. The current case is opened, and if there are several, a list of them is shown on top.
    Text(Source),
    /// The current case of a file or a pasted text, without the list of cases.
    Case(Source),
    /// A game or a combo, on the screen that suits it. A finished game opens as a replay, and an
    /// unfinished game is played on.
    Scenario(Scenario, Option<Source>),
    /// Pasted text that has not been read yet. It may also be the path of a dropped file.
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
    /// Work that has been restored from an autosave.
    Resumed(Resumed),
    Play(Game, Document, Option<Recording>),
    Replay(Game, Option<Source>),
    Analysis(Game, AnalysisStart),
    /// Puzzles that are made from mistakes in the player's own games.
    Exercises(Vec<Exercise>),
    Editor(Game, Document),
    /// The board editor, with the newest board that was left unsaved, or with a random board if
    /// there is none.
    Draft,
    /// An input on which `topple check` found that someone's program goes wrong. It opens at
    /// `step`, the round or skill where the program goes wrong, counted from 1 (0 opens it at the
    /// start). `wrong` lists the board's cells that the program printed wrongly.
    Mistake {
        content: Content,
        step: usize,
        wrong: Vec<Cell>,
        remark: Option<String>,
    },
}

impl Place {
    /// The play screen, for a game that was not opened from a file.
    pub fn play(game: Game) -> Self {
        Self::Play(game, Document::new(Kind::Game), None)
    }

    /// Continues play from `position`, which is either the game `whole` at some move, or a
    /// variation that branches off from `whole`.
    ///
    /// A match is added to the player's record only once, when it is first finished. So if `whole`
    /// is finished, the new game is only practice. Otherwise it is still the same match, and going
    /// back to an earlier move counts as having used undo.
    pub fn play_on(mut position: Game, whole: &Record) -> Self {
        position.notes.is_counted |= whole.clone().at(usize::MAX).is_finished();
        position.notes.has_undone |= !position.record.undone().is_empty();
        Self::play(position)
    }

    /// The analysis screen, which goes to the most instructive move of `game`. `review` is the
    /// engine's review of the game, if that has already been computed.
    pub fn analysis(game: Game, review: Option<Review>) -> Self {
        let game = Game { record: game.record.without_undone().at(0), ..game };
        Self::Analysis(game, AnalysisStart::KeyMove(review))
    }

    /// The board editor, with the board of `game`. The board is not autosaved until it is changed.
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
