//! The foundations that all screens share: events, keymaps, themes and the drawing context. Nothing
//! here depends on any particular screen.

pub mod area;
mod context;
mod event;
mod glyphs;
mod guard;
mod history;
mod keymap;
pub mod keys;
mod layouts;
pub mod palette;
mod place;
mod theme;
mod ui;

pub use context::{Context, Notice};
pub use event::{Event, Gesture};
pub use glyphs::Glyphs;
pub use guard::KeyGuard;
pub use history::{Change, History};
pub use keymap::{Binding, Bindings, Global, Keymap, Motion, TextInput};
pub use layouts::keystrokes;
pub use place::{Next, Place, Tab};
pub use theme::{Hue, Theme, Tone};
pub use ui::{Target, Ui};
