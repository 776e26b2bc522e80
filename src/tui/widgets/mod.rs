//! The parts that screens are made of.

pub mod banner;
pub mod board;
pub mod chrome;
pub mod comparison;
pub mod cursor;
mod fall;
pub mod logo;
pub mod menu;
pub mod narration;
mod overview;
pub mod panel;
pub mod scene;
pub mod scoreboard;
pub mod scorecard;
pub mod status;
pub mod stepper;
pub mod tally;
pub mod tile;
mod viewport;
