//! What the command line asked to see, as the app's first screens.

use std::time::Instant;

use super::app::App;
use super::context::{Context, Request, Tab};
use super::screens;
use super::screens::combo::Combo;
use super::screens::editor::Editor;
use super::screens::play::Play;
use super::screens::replay::Replay;
use super::screens::start::Start;
use super::source::Source;
use crate::domino::Cell;
use crate::scenario::{Content, Game, Scenario};
use crate::store::habits::Habits;
use crate::store::recording::Recording;
use crate::store::settings::Settings;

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
    /// Whatever the source holds.
    Source,
    /// The screen that suits a scenario.
    Open(Scenario),
    Play(Game, Option<Recording>),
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
        let start = Start::new(self.habits, self.seed);
        let first = move |start: &mut Start, cx: &mut Context| {
            let mut source = self.source;
            match self.place {
                Place::Start => cx.ask(Request::Show(Tab::Dominoes)),
                Place::Source => {
                    source.take().into_iter().for_each(|source| screens::open_source(source, cx))
                }
                Place::Open(scenario) => screens::open(scenario, cx),
                Place::Play(game, recording) => {
                    start.remember(cx);
                    cx.open(Play::new(game).recorded(recording));
                }
                Place::Replay(game) => cx.open(Replay::new(game)),
                Place::Mistake { content, step, wrong, remark } => {
                    match content {
                        Content::Domino(record) => {
                            cx.open(Replay::new(record.into()).at_mistake(step, wrong))
                        }
                        combo => {
                            screens::open(combo.into(), cx);
                            cx.at_root(Tab::Combo, move |combo: &mut Combo, _| combo.seek(step));
                        }
                    }
                    remark.into_iter().for_each(|remark| cx.warn(remark));
                }
                Place::Editor(Some(game)) => cx.open(Editor::new(game, self.seed)),
                Place::Editor(None) => start.edit(cx),
            }
            if let Some(source) = source {
                source.guide(cx.lang).into_iter().for_each(|guide| cx.tell(guide));
                source.claim(cx);
            }
            self.warnings.into_iter().for_each(|warning| cx.warn(warning));
        };
        App::new(start, Combo::default(), settings, now, first)
    }
}
