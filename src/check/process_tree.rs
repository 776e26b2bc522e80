//! A program and all that it starts, which stop, go on and end together with topple.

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

/// The signal with this number asked us to stop.
pub struct Interrupted(i32);

/// The status of a Windows program that Ctrl-C has ended. The C library's is 3, which is a verdict.
const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

impl Interrupted {
    /// Ends topple as the signal would have.
    pub fn end_process(self) {
        if cfg!(windows) {
            std::process::exit(CONTROL_C_EXIT);
        }
        signal_hook::low_level::emulate_default_handler(self.0).ok();
    }
}

/// Starts programs, and hears the signals that concern them.
pub struct Supervisor {
    /// A signal's number, once one has asked us to stop.
    signal: Arc<AtomicUsize>,
    /// While this is set, those signals do what they always do.
    is_idle: Arc<AtomicBool>,
    job_control: JobControl,
}

impl Supervisor {
    pub fn new() -> Self {
        let (signal, is_idle) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        // A signal must end the program before it ends us.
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

    pub fn check_signals(&self) -> Result<(), Interrupted> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as i32)),
        }
    }

    /// No more programs will run, so signals do again what they always do.
    pub fn retire(&self) {
        self.is_idle.store(true, Ordering::Relaxed);
        self.job_control.retire();
    }

    /// A screen has the terminal to restore, and will end us itself.
    pub fn leave_signals_to_screen(&self) {
        self.is_idle.store(false, Ordering::Relaxed);
    }

    pub(super) fn spawn(&self, mut command: Command) -> io::Result<ProcessTree<'_>> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = self.job_control.spawn(CommandWrap::from(command))?;
        Ok(ProcessTree { child, job_control: &self.job_control })
    }
}

/// The executable that `name` means, on the path or else in the working folder.
pub fn locate(name: &OsStr) -> Option<PathBuf> {
    which::which(name).or_else(|_| which::which(Path::new(".").join(name))).ok()
}

/// Variables that make a program colour its output even when that goes to a pipe. With the first,
/// Node prints a number between escape codes. The judge sets none of them.
const FORCING_COLOUR: [&str; 4] =
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "CARGO_TERM_COLOR"];

/// A command that runs the program called `name` with plain output.
pub(super) fn command(name: &OsStr) -> Command {
    // Windows itself finds neither a `.cmd` file nor a program in the working folder.
    let located = if cfg!(windows) { locate(name) } else { None };
    let mut command = Command::new(located.unwrap_or_else(|| name.into()));
    for variable in FORCING_COLOUR {
        command.env_remove(variable);
    }
    command
}

/// Dropping this ends the processes.
pub(super) struct ProcessTree<'a> {
    pub child: Box<dyn ChildWrapper>,
    job_control: &'a JobControl,
}

impl ProcessTree<'_> {
    /// After Ctrl-Z, this returns when the shell continues us.
    pub(super) fn suspend_if_asked(&self) {
        self.job_control.suspend_if_asked();
    }

    pub(super) fn end(&mut self) {
        // These fail only if nothing is left to end.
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

/// A job object holds a process tree together, and there is no Ctrl-Z.
#[cfg(windows)]
struct JobControl;

#[cfg(windows)]
impl JobControl {
    /// Puts us in a job, which the system ends when we do, as we never close its handle.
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
