//! What the command line asked to see, as the app's first screens.

use std::time::Instant;

use super::open;
use super::stack::START;
use super::state::App;
use crate::domino::Cell;
use crate::scenario::{Content, Deal, Game, Scenario};
use crate::store::autosave::Kind;
use crate::store::habits::Habits;
use crate::store::recording::Recording;
use crate::store::results::Results;
use crate::store::settings::Settings;
use crate::tui::core::{Context, Document, Request, Source, Tab};
use crate::tui::screens::editor::Editor;
use crate::tui::screens::play::Play;
use crate::tui::screens::replay::Replay;

pub struct Launch {
    pub place: Place,
    /// The file that it comes from.
    pub source: Option<Source>,
    /// What went wrong on the way, without stopping the launch.
    pub warnings: Vec<String>,
    pub habits: Habits,
    /// Picks the boards.
    pub seed: u64,
}

pub enum Place {
    Start,
    /// Whatever a text holds.
    Text(Source),
    /// The screen that suits a scenario.
    Open(Scenario),
    Play {
        game: Game,
        recording: Option<Recording>,
        /// The deal, if the game is one that was asked for, and not read from a file.
        deal: Option<Deal>,
    },
    Replay(Game),
    Editor(Option<Game>),
    /// An input at the round or skill where a program goes wrong, with the cells that it has wrong.
    Mistake {
        content: Content,
        step: usize,
        wrong: Vec<Cell>,
        remark: Option<String>,
    },
}

impl Launch {
    pub fn app(self, settings: Settings, now: Instant) -> App {
        let Self { place, source, warnings, habits, seed } = self;
        let lang = settings.lang;
        let mut cx = Context {
            now,
            settings,
            lang,
            habits,
            results: Results::default(),
            reviewing: None,
            seed,
            screen: START,
            requests: Vec::new(),
        };
        if let Some(source) = &source {
            if let Some(guide) = source.guide(lang) {
                cx.tell(guide);
            }
            source.warn(&mut cx);
        }
        place.open(source, &mut cx);
        for warning in warnings {
            cx.warn(warning);
        }
        App::new(cx)
    }
}

impl Place {
    fn open(self, source: Option<Source>, cx: &mut Context) {
        match self {
            Self::Start => cx.ask(Request::Show(Tab::Dominoes)),
            Self::Text(source) => open::text(source, cx),
            Self::Open(scenario) => open::scenario(scenario, source, cx),
            Self::Play { game, recording, deal } => {
                if let Some(deal) = deal {
                    let (before, terms) = (cx.habits.terms(0), game.record.terms().clone());
                    cx.remember(move |habits| {
                        habits.note_deal(deal);
                        habits.note_rule(deal.rule());
                        habits.note_players(&before, &terms);
                    });
                }
                let mut document = Document::new(Kind::Game).with_source(source);
                document.recording = recording;
                cx.push(Play::new(game, document));
            }
            Self::Replay(game) => cx.push(Replay::new(game, source)),
            Self::Editor(Some(game)) => cx.push(Editor::opening(game, source)),
            Self::Editor(None) => Editor::open_draft(cx),
            Self::Mistake { content, step, wrong, remark } => {
                if let Content::Domino(record) = content {
                    cx.push(Replay::new(record.into(), None).at_mistake(step, wrong));
                } else {
                    open::scenario(content.into(), None, cx);
                    open::at_combo(move |combo| combo.seek(step), cx);
                }
                if let Some(remark) = remark {
                    cx.warn(remark);
                }
            }
        }
    }
}
