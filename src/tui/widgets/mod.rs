//! The parts that screens are made of.

pub mod banner;
pub mod board;
pub mod chart;
pub mod chrome;
mod fall;
pub mod logo;
pub mod menu;
pub mod narration;
mod overview;
pub mod panel;
pub mod scene;
pub mod scorecard;
pub mod standing;
pub mod stepper;
pub mod tile;
mod viewport;
