//! Windows that open over a screen and take its keys.
//!
//! A screen owns a [`Dialog`] for its own questions. The app owns the others.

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
