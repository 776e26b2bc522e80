//! Takes the terminal over, and gives it back however the game ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::system;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal while the game has it. Dropping this restores it.
pub struct Terminal {
    /// Its own `drop` prints to a terminal that may be gone, which aborts.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        // Under NO_COLOR crossterm would drop bold and reverse too. The theme handles it instead.
        style::force_color_output(true);
        let (screen_thread, report) = (thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |info| {
            // Other threads report their panics as events, and the game goes on.
            if thread::current().id() == screen_thread {
                restore();
                report(info);
            }
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal =
            Self { inner: ManuallyDrop::new(ratatui::Terminal::new(backend)?), mouse: false };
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
        let size = self.inner.size()?;
        self.inner.resize(size.into())
    }

    pub fn draw(&mut self, mouse: bool, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            system::report_mouse(mouse)?;
        }
        // A terminal that knows these shows the frame all at once, and others ignore them.
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        self.inner.draw(draw)?;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // The old Windows console has no bracketed paste, and works without it.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// Undoes every mode. Each step is tried whatever became of the last, as the terminal may be gone.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        system::report_mouse(false).ok();
        execute!(io::stdout(), EndSynchronizedUpdate).ok();
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
