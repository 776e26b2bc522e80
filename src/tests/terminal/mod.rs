//! The real binary in a real pseudo-terminal.

mod checking;
mod flow;
mod pty;
mod saving;
mod traps;
mod uses;
mod width;

use pty::{Home, Pty};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";

/// A board of two rounds whose first attack, 1,1 east, topples 2.
const BOARD: &str = "3 4 2\n2 1 3 1\n1 2 1 4\n3 1 1 2\n";

/// Starts a game on [`BOARD`] and makes the first attack.
fn attack_once(home: &Home, flags: &str) -> Pty {
    home.write("board.txt", BOARD);
    let mut pty = home.run(&format!("play board.txt {flags}"));
    pty.expect("Push any").send("\r").send(RIGHT).expect("Raise a");
    pty
}
