//! What all screens are built on. It names none of them.

pub mod area;
mod canvas;
mod context;
mod document;
mod effect;
mod glyphs;
mod history;
mod keymap;
pub mod keys;
mod layouts;
mod reply;
mod screen;
mod source;
mod theme;

pub use canvas::{Canvas, Drawn, Target};
pub use context::{Context, Notice, Request, Subject, Tab};
pub use document::Document;
pub use effect::{Chore, Effect, Event, Failure, Loaded, Snapshot};
pub use glyphs::Glyphs;
pub use history::{Change, History, Travel};
pub use keymap::{Binding, Global, Keymap, Meaning, Motion};
pub use layouts::keystrokes;
pub use reply::{Answer, Job, Reply, ScreenId, Thinking};
pub use screen::{Controls, Gesture, Screen};
pub use source::Source;
pub use theme::Tone;
