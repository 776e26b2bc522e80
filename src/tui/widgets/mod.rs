//! The parts that screens are made of.

pub mod banner;
pub mod board;
pub mod chrome;
pub mod comparison;
mod fall;
pub mod logo;
pub mod menu;
pub mod narration;
mod overview;
pub mod panel;
pub mod record;
pub mod scene;
pub mod scorecard;
pub mod standing;
pub mod stepper;
pub mod tile;
mod viewport;
