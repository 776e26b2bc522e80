//! Windows that open over a screen and take its keys.

pub mod cases;
pub mod confirm;
pub mod picker;
pub mod prompt;
pub mod reader;
pub mod save;
pub mod settings;
