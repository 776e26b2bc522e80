//! The app: a stack of screens for each tab, and the way that events and requests pass among them.

mod draw;
mod input;
mod launch;
mod open;
mod stack;
mod state;

pub use launch::{Launch, Place};
pub use state::App;
