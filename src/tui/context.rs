//! The world as a screen sees it while it updates, and the things that it can ask for.

use std::any::Any;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::effect::Effect;
use super::reply::{Answer, Job, Reply, ScreenId, Thinking};
use super::screen::Screen;
use super::source::Source;
use super::theme::Tone;
use crate::engine::Limits;
use crate::store::settings::Settings;
use crate::words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Dominoes,
    Combo,
}

impl Tab {
    /// The screen at the bottom of the tab's stack, which never closes.
    pub const fn root(self) -> ScreenId {
        ScreenId(self as usize)
    }
}

/// A line for the player, shown until the next key.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

/// Something that only the app can do.
#[expect(clippy::large_enum_variant, reason = "a key makes only a few of these")]
pub enum Request {
    Effect(Effect),
    Notice(Notice),
    Open(Tab, Box<dyn Screen>),
    /// Closes the top screen or dialog.
    Close,
    /// Says where the screen that is showing came from.
    Name(Option<Source>),
    Show(Tab),
    Set(Settings),
    /// The user has saved their work to a file.
    Saved,
    Deliver(Answer),
}

pub struct Context {
    pub now: Instant,
    pub settings: Settings,
    pub lang: Lang,
    pub tab: Tab,
    /// The screen that is updating.
    pub screen: ScreenId,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.ask(Request::Effect(effect));
    }

    /// Puts a dialog on top, or a screen on top of the domino tab. It takes the place of one of
    /// its own kind there, and a screen also closes any dialogs.
    pub fn open(&mut self, screen: impl Screen) {
        let tab = if screen.is_dialog() { self.tab } else { Tab::Dominoes };
        self.ask(Request::Open(tab, Box::new(screen)));
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.ask(Request::Notice(Notice { text: text.into(), tone: Tone::Accent }));
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.ask(Request::Notice(Notice { text: text.into(), tone: Tone::Bad }));
    }

    /// A reply to the screen that is updating, which is an `S`.
    pub fn reply<S: Screen, T>(
        &self,
        then: impl FnOnce(&mut S, T, &mut Self) + Send + 'static,
    ) -> Reply<T> {
        self.then(|screen, value, cx| {
            let screen = (screen as &mut dyn Any).downcast_mut();
            then(screen.expect("a reply goes to the screen that asked for it"), value, cx);
        })
    }

    /// A reply to the screen that is updating, whatever it is.
    pub fn then<T>(
        &self,
        then: impl FnOnce(&mut dyn Screen, T, &mut Self) + Send + 'static,
    ) -> Reply<T> {
        Reply { to: self.screen, handler: Box::new(then) }
    }

    /// Has the root of `tab`, which is an `S`, do something.
    pub fn at_root<S: Screen>(
        &mut self,
        tab: Tab,
        then: impl FnOnce(&mut S, &mut Self) + Send + 'static,
    ) {
        let reply = self.reply(|root, (), cx| then(root, cx));
        self.ask(Request::Deliver(Reply { to: tab.root(), ..reply }));
    }

    /// Starts `work` in the background. `then` gets its outcome, or `None` if it died.
    pub fn think<S: Screen, T: Send + 'static>(
        &mut self,
        work: impl FnOnce(Limits) -> Option<T> + Send + 'static,
        then: fn(&mut S, Option<T>, &mut Self),
    ) -> Thinking {
        let thinking = Thinking::default();
        let [done, failed] = [thinking.0.clone(), thinking.0.clone()].map(|cancelled| {
            self.reply(move |screen, outcome, cx| {
                if !cancelled.load(Ordering::Relaxed) {
                    then(screen, outcome, cx);
                }
            })
        });
        let work = Box::new(|limits| done.with(work(limits)));
        self.effect(Effect::Think(Job {
            cancel: thinking.0.clone(),
            work,
            failed: failed.with(None),
        }));
        thinking
    }
}
