//! Stands in for `signals` on systems that have none.

use std::io;

use super::inbox::Inbox;

pub fn watch(_inbox: &Inbox) -> io::Result<()> {
    Ok(())
}

pub fn suspend() -> io::Result<()> {
    Ok(())
}

pub fn die_of(_signal: i32) -> io::Result<()> {
    Ok(())
}
