//! Dialogs: windows that open over a screen and receive the input in its place.
//!
//! A screen owns a [`Dialog`] for its own prompts and yes-or-no questions. The app owns the dialogs
//! that can open over any screen, such as the file picker, help and settings.

pub mod cases;
mod confirm;
mod dialog;
pub mod help;
mod picker;
mod prompt;
mod reader;
mod settings;
mod window;

pub use cases::CaseList;
pub use confirm::Confirm;
pub use dialog::Dialog;
pub use picker::Picker;
pub use prompt::Prompt;
pub use reader::Reader;
pub use settings::SettingsDialog;
