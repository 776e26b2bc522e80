//! Starts a program so that it, and every process that it starts in turn, is suspended, resumed and
//! ended together with topple.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::flag;

#[cfg(unix)]
use super::unix::{JobControl, ending_signals};

/// The error that abandons a check when topple receives a signal such as SIGINT. It holds the
/// signal's number.
pub struct Interrupted(i32);

/// The exit status of a Windows program that was ended by Ctrl-C. The C library's default handler
/// would exit with 3, but topple uses 3 to mean that the checked program failed.
const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

impl Interrupted {
    /// Ends topple in the way that the signal would have, if it had not been caught.
    pub fn end_process(self) {
        if cfg!(windows) {
            std::process::exit(CONTROL_C_EXIT);
        }
        signal_hook::low_level::emulate_default_handler(self.0).ok();
    }
}

/// Starts programs, and catches the signals that would end topple so that the programs can be
/// killed first.
pub struct Supervisor {
    /// The number of the signal that asked topple to end, or 0 if none has arrived.
    signal: Arc<AtomicUsize>,
    /// While this is `true`, the caught signals have their default effect and end topple at once.
    is_idle: Arc<AtomicBool>,
    job_control: JobControl,
}

impl Supervisor {
    pub fn new() -> Self {
        let (signal, is_idle) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        // Only record the signal for now, so that the running programs are killed before topple
        // ends.
        for number in ending_signals() {
            if cfg!(windows) {
                flag::register_conditional_shutdown(number, CONTROL_C_EXIT, is_idle.clone()).ok();
            } else {
                flag::register_conditional_default(number, is_idle.clone()).ok();
            }
            flag::register_usize(number, signal.clone(), number as usize).ok();
        }
        Self { signal, is_idle, job_control: JobControl::new() }
    }

    /// Returns an error if a signal has asked topple to end.
    pub fn check_signals(&self) -> Result<(), Interrupted> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as i32)),
        }
    }

    /// Gives signals their default effect again. Call this when no more programs will run.
    pub fn retire(&self) {
        self.is_idle.store(true, Ordering::Relaxed);
        self.job_control.retire();
    }

    /// Stops signals from ending topple at once, before a full-screen view opens. That view handles
    /// them itself, because it must restore the terminal before topple ends.
    pub fn leave_signals_to_screen(&self) {
        self.is_idle.store(false, Ordering::Relaxed);
    }

    pub(super) fn spawn(&self, mut command: Command) -> io::Result<ProcessTree<'_>> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = self.job_control.spawn(CommandWrap::from(command))?;
        Ok(ProcessTree { child, job_control: &self.job_control })
    }
}

/// Finds the executable called `name`, on `PATH` or else in the working folder.
pub fn locate(name: &OsStr) -> Option<PathBuf> {
    which::which(name).or_else(|_| which::which(Path::new(".").join(name))).ok()
}

/// Environment variables that make a program colour its output even when it goes to a pipe. With
/// `FORCE_COLOR`, for example, Node wraps numbers in escape sequences. The judge sets none of
/// these.
const FORCING_COLOUR: [&str; 4] =
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "CARGO_TERM_COLOR"];

/// A command that runs the program called `name`, without the variables that force coloured output.
pub(super) fn command(name: &OsStr) -> Command {
    // On Windows, `Command` finds neither a `.cmd` file nor a program in the working folder, so the
    // name is resolved here.
    let located = if cfg!(windows) { locate(name) } else { None };
    let mut command = Command::new(located.unwrap_or_else(|| name.into()));
    for variable in FORCING_COLOUR {
        command.env_remove(variable);
    }
    command
}

/// A running program and all its descendants. Dropping this value kills them.
pub(super) struct ProcessTree<'a> {
    pub child: Box<dyn ChildWrapper>,
    job_control: &'a JobControl,
}

impl ProcessTree<'_> {
    /// If Ctrl-Z was pressed, suspends the programs and topple, and returns when the shell resumes
    /// topple.
    pub(super) fn suspend_if_asked(&self) {
        self.job_control.suspend_if_asked();
    }

    pub(super) fn end(&mut self) {
        // Errors are ignored, because these calls fail only if the processes have already ended.
        self.child.start_kill().ok();
        self.child.inner_mut().start_kill().ok();
        self.child.inner_mut().wait().ok();
        self.job_control.clear_up(self.child.id());
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(windows)]
fn ending_signals() -> Vec<i32> {
    signal_hook::consts::TERM_SIGNALS.into()
}

/// The Windows counterpart of `unix::JobControl`. It has little to do, because a job object keeps
/// track of a whole process tree, and Windows has no Ctrl-Z.
#[cfg(windows)]
struct JobControl;

#[cfg(windows)]
impl JobControl {
    /// Puts topple in a job object that kills its processes when its handle is closed. The handle
    /// is leaked, so it closes only when topple ends, and no program can outlive topple.
    fn new() -> Self {
        let mut limits = win32job::ExtendedLimitInfo::new();
        if let Ok(job) = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()) {
            job.assign_current_process().ok();
            job.into_handle();
        }
        Self
    }

    fn spawn(&self, mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
        command.wrap(process_wrap::std::JobObject).spawn()
    }

    fn suspend_if_asked(&self) {}

    fn clear_up(&self, _: u32) {}

    fn retire(&self) {}
}
