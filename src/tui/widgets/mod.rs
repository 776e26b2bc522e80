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
pub mod stepper;
pub mod tape;
mod tile;
mod viewport;
