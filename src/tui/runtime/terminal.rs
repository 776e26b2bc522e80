//! Sets the terminal up for the game, and restores it however the game ends, even by a panic.
//!
//! To "take" the terminal is to switch on raw mode, the alternate screen and bracketed paste.

use std::io::{self, BufWriter};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, TerminalOptions, Viewport};

use super::inbox::{Inbox, Message};
use super::system::{self, Output, output};

/// The size to use if the terminal reports zero rows or columns, as may happen on a serial line or
/// in a container.
const ASSUMED_SIZE: Rect = Rect::new(0, 0, 80, 24);

/// The name of the thread that reads input. The panic hook ignores this thread, because it catches
/// the panics of the escape sequence parser and silently skips the sequence that caused them.
pub const INPUT_THREAD: &str = "input";

/// Whether the terminal is currently taken. This is a static so that the panic hook can call
/// `restore`.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, set up for the game. Dropping this value restores the terminal's normal modes.
pub struct Terminal {
    /// ratatui's terminal is never dropped. Its `drop` prints to the terminal, and if the terminal
    /// has been closed, the failed print aborts the process.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Output>>>>,
    /// Whether mouse reporting is currently switched on.
    mouse: bool,
    /// Whether `measure_width` has asked for the cursor's position and the reply has not come yet.
    is_measuring: bool,
}

/// How a terminal draws the characters whose width Unicode calls ambiguous, such as arrows, blocks
/// and box lines. Korean, Japanese and Chinese terminals may give each of them two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkWidth {
    Narrow,
    Wide,
}

impl Terminal {
    /// Takes the terminal, and installs a panic hook. A panic on the calling thread restores the
    /// terminal before its message is printed. A panic on a background thread is sent to `inbox`.
    pub fn take(inbox: &Inbox) -> io::Result<Self> {
        // If `NO_COLOR` is set, crossterm's handling of it loses bold and reverse video as well as
        // colour. So that handling is switched off, and topple's theme honours `NO_COLOR` instead.
        style::force_color_output(true);
        let screen_thread = thread::current().id();
        let report = panic::take_hook();
        let inbox = inbox.clone();
        panic::set_hook(Box::new(move |info| {
            if thread::current().id() == screen_thread {
                restore();
                report(info);
            } else if thread::current().name() != Some(INPUT_THREAD) {
                inbox.send(Message::Panicked(info.payload_as_str().unwrap_or_default().into()));
            }
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, output()));
        let options = TerminalOptions { viewport: Viewport::Fixed(window()?) };
        let inner = ratatui::Terminal::with_options(backend, options)?;
        let terminal = Self { inner: ManuallyDrop::new(inner), mouse: false, is_measuring: false };
        enter()?;
        Ok(terminal)
    }

    /// Sets the terminal up again, as after a suspension, and makes the next frame redraw every
    /// cell. Does nothing while the process is in the background, since another job is then using
    /// the terminal.
    pub fn retake(&mut self) -> io::Result<()> {
        if system::is_in_background() {
            return Ok(());
        }
        restore();
        enter()?;
        self.mouse = false;
        self.inner.resize(window()?)
    }

    /// Starts to measure how wide the terminal draws characters of ambiguous width. As vim does, it
    /// prints one such character at the start of a row and asks which column the cursor is in.
    ///
    /// This does not wait for the reply, which arrives as [`Message::CursorColumn`]. Some terminals
    /// never reply.
    pub fn measure_width(&mut self, inbox: &Inbox) -> io::Result<()> {
        // The character goes on the second row. A reply about the first row would be
        // `ESC [ 1 ; 2 R` or `ESC [ 1 ; 3 R`, which are also the escape sequences of Shift-F3 and
        // Alt-F3.
        execute!(output(), cursor::MoveTo(0, 1), style::Print('●'))?;
        self.is_measuring = system::ask_for_cursor(inbox).is_ok();
        execute!(output(), Clear(ClearType::All))
    }

    pub fn is_measuring(&self) -> bool {
        self.is_measuring
    }

    /// Interprets the reply to [`Self::measure_width`]. If the character was drawn wide, this also
    /// clears the screen, because the frames drawn so far are misaligned.
    pub fn finish_measuring(&mut self, cursor_column: u16) -> io::Result<MarkWidth> {
        self.is_measuring = false;
        if cursor_column <= 1 {
            return Ok(MarkWidth::Narrow);
        }
        if TAKEN.load(Ordering::SeqCst) {
            // Resizing clears the screen, and makes the next frame draw every cell.
            self.inner.resize(window()?)?;
        }
        Ok(MarkWidth::Wide)
    }

    /// Switches mouse reporting on or off, unless it is already in that state.
    pub fn report_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        if self.mouse != is_wanted && TAKEN.load(Ordering::SeqCst) {
            self.mouse = is_wanted;
            system::report_mouse(is_wanted)?;
        }
        Ok(())
    }

    /// Draws one frame. Does nothing while the terminal is not taken, as during a suspension.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        // A terminal that supports synchronised updates shows the whole frame at once. Other
        // terminals ignore the escape sequences that begin and end the update.
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        let window = window()?;
        if window != self.inner.get_frame().area() {
            self.inner.resize(window)?;
        }
        self.inner.draw(draw)?;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn window() -> io::Result<Rect> {
    let (columns, rows) = terminal::size()?;
    let reported = Rect::new(0, 0, columns, rows);
    Ok(if reported.is_empty() { ASSUMED_SIZE } else { reported })
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(output(), EnterAlternateScreen, Clear(ClearType::All))?;
    // The legacy Windows console does not support bracketed paste. The game works without it, so an
    // error is ignored.
    execute!(output(), EnableBracketedPaste).ok();
    Ok(())
}

/// Switches off every terminal mode that the game switched on, if the terminal is taken. Errors are
/// ignored and every step is still tried, because the terminal may have been closed.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        system::report_mouse(false).ok();
        execute!(output(), DisableBracketedPaste).ok();
        // The screen is cleared first because, on a terminal with no alternate screen, the last
        // frame would otherwise stay visible around the shell's prompt.
        execute!(
            output(),
            EndSynchronizedUpdate,
            style::ResetColor,
            cursor::MoveTo(0, 0),
            Clear(ClearType::FromCursorDown),
            LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}
