//! Takes the terminal over, and gives it back however the game ends.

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

/// The size of a terminal that reports none, as a serial line or a container's may.
const ASSUMED_SIZE: Rect = Rect::new(0, 0, 80, 24);

/// The thread that reads keys. It skips a sequence that makes the parser panic, and says nothing.
pub const INPUT_THREAD: &str = "input";

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal while the game has it. Dropping this restores it.
pub struct Terminal {
    /// Its own `drop` prints to a terminal that may be gone, which aborts.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Output>>>>,
    mouse: bool,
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
    pub fn take(inbox: &Inbox) -> io::Result<Self> {
        // Under NO_COLOR crossterm would drop bold and reverse too. The theme handles it instead.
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

    /// Takes the terminal again and forgets what was on it, unless another job has it.
    pub fn retake(&mut self) -> io::Result<()> {
        if system::is_in_background() {
            return Ok(());
        }
        restore();
        enter()?;
        self.mouse = false;
        self.inner.resize(window()?)
    }

    /// Prints one character of ambiguous width and asks where the cursor is then, as vim does.
    ///
    /// This does not wait. The reply comes as [`Message::CursorColumn`], or never.
    pub fn measure_width(&mut self, inbox: &Inbox) -> io::Result<()> {
        // The second row is used, as a reply about the first has the bytes of F3 with Shift or Alt.
        execute!(output(), cursor::MoveTo(0, 1), style::Print('●'))?;
        self.is_measuring = system::ask_for_cursor(inbox).is_ok();
        execute!(output(), Clear(ClearType::All))
    }

    pub fn is_measuring(&self) -> bool {
        self.is_measuring
    }

    /// Takes the reply to [`Self::measure_width`], and wipes any frame that wide marks scrambled.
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

    pub fn report_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        if self.mouse != is_wanted && TAKEN.load(Ordering::SeqCst) {
            self.mouse = is_wanted;
            system::report_mouse(is_wanted)?;
        }
        Ok(())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        // A terminal that knows these shows the frame all at once, and others ignore them.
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
    // The old Windows console has no bracketed paste, and works without it.
    execute!(output(), EnableBracketedPaste).ok();
    Ok(())
}

/// Undoes every mode. Each step is tried whatever became of the last, as the terminal may be gone.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        system::report_mouse(false).ok();
        execute!(output(), DisableBracketedPaste).ok();
        // A terminal with no alternate screen would keep the last frame under the prompt.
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
