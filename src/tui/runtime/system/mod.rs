//! The parts of the runtime that differ between operating systems: signals, suspending, and how
//! keys and pastes are read. `unix` and `windows` export the same functions.

#[cfg(any(windows, test))]
mod bursts;
#[cfg(unix)]
mod cursor_report;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
