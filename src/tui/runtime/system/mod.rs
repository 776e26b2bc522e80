//! What differs between systems: signals, suspending, and how keys and pastes arrive.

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
