//! What every screen may use while it updates.

use std::time::Instant;

use super::theme::{Theme, Tone};
use crate::session::{Source, Workers};
use crate::store::Store;
use crate::store::autosave::{Kind, Resumed};
use crate::store::file::FileError;
use crate::store::settings::Settings;
use crate::words::Lang;

/// A line for the player, shown until the next key.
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
    /// Picks the next board.
    pub seed: u64,
    pub notice: Option<Notice>,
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

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notify(text.into(), Tone::Text);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notify(text.into(), Tone::Bad);
    }

    /// Shows `text`, after any notice that is still unread. If either is a warning, the whole line
    /// looks like one.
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

    /// Takes over the newest autosave of `kind`, and warns of any that is in the way.
    pub fn resume_newest(&mut self, kind: Kind) -> Option<Resumed> {
        let mut errors = Vec::new();
        let resumed = self.store.newest(kind, |error| errors.push(error));
        for error in errors {
            self.warn(error.describe(self.lang));
        }
        resumed
    }

    /// A seed that has not been used in this run.
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }
}
