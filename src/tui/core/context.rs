//! The shared state that every screen may use while it handles an event: the time, the settings,
//! the files on disk, the background workers and the notice.

use std::time::Instant;

use super::theme::{Theme, Tone};
use crate::session::{Source, Workers};
use crate::store::Store;
use crate::store::autosave::{Kind, Resumed};
use crate::store::file::FileError;
use crate::store::settings::Settings;
use crate::words::Lang;

/// A short message for the player, which is shown until the next key press, click or paste.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

pub struct Context {
    pub now: Instant,
    pub settings: Settings,
    pub lang: Lang,
    pub theme: Theme,
    pub store: Store,
    pub workers: Workers,
    /// The current random seed, from which boards and deals are chosen. `next_seed` advances it.
    pub seed: u64,
    pub notice: Option<Notice>,
    /// Whether a failure to save the settings has been reported. It is reported only once in a run.
    has_warned_of_settings: bool,
}

impl Context {
    pub fn new(
        settings: Settings,
        store: Store,
        workers: Workers,
        seed: u64,
        now: Instant,
    ) -> Self {
        let lang = settings.lang;
        Self {
            now,
            settings,
            lang,
            theme: Theme::of(settings),
            store,
            workers,
            seed,
            notice: None,
            has_warned_of_settings: false,
        }
    }

    /// Shows `text` as an ordinary notice.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.notify(text.into(), Tone::Text);
    }

    /// Shows `text` as a notice in the colour of a warning.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.notify(text.into(), Tone::Bad);
    }

    /// Shows `text` as a notice. If a notice is already showing, `text` is appended to it, unless
    /// it already contains `text`. If either part is a warning, the whole notice is styled as a
    /// warning.
    fn notify(&mut self, text: String, tone: Tone) {
        let unread = self.notice.get_or_insert(Notice { text: text.clone(), tone });
        if !unread.text.contains(&text) {
            unread.text += &format!(" {text}");
        }
        if tone == Tone::Bad {
            unread.tone = tone;
        }
    }

    pub fn tell_warnings(&mut self, source: &Source) {
        for warning in source.warnings(self.lang) {
            self.tell(warning);
        }
    }

    pub fn warn_if_failed(&mut self, result: Result<(), FileError>) {
        if let Err(error) = result {
            self.warn(error.summary(self.lang));
        }
    }

    /// Applies the `new` settings and saves them. They take effect even if they cannot be saved.
    pub fn set_settings(&mut self, new: Settings) {
        let saved = self.store.save_settings(self.settings, new);
        self.settings = new;
        self.lang = new.lang;
        self.theme = Theme::of(new);
        if let Err(error) = saved
            && !self.has_warned_of_settings
        {
            self.has_warned_of_settings = true;
            self.warn(error.describe(self.lang));
        }
    }

    /// Takes over the newest autosave of `kind` that no other running topple is using, or returns
    /// `None` if there is none to resume. Warns about each unreadable autosave that it skips.
    pub fn resume_newest(&mut self, kind: Kind) -> Option<Resumed> {
        let mut errors = Vec::new();
        let resumed = self.store.newest(kind, |error| errors.push(error));
        for error in errors {
            self.warn(error.describe(self.lang));
        }
        resumed
    }

    /// Returns a random seed that has not been used before in this run of the program.
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }
}
