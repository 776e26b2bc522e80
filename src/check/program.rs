//! Runs a solution once. Whatever it does, it cannot hang us or leave a process behind.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::input::Input;
use super::process_tree::{self, Interrupted, ProcessTree, Supervisor};
use super::project::Project;

/// Fifty times the longest right answer.
const MOST_OUTPUT: usize = 1 << 20;
/// So much is kept of each end of standard error, as a cause may stand at either.
const KEPT_ERRORS: usize = 1 << 18;
/// How long to wait for the last output, which something that escaped us may hold up.
const GRACE: Duration = Duration::from_millis(250);
/// A longer time between two looks at the clock was spent suspended, and does not count.
const LONGEST_TICK: Duration = Duration::from_millis(100);
const LONG_AGO: SystemTime = SystemTime::UNIX_EPOCH;

#[derive(Clone)]
pub struct Program<'a> {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    /// With none, it runs in the working folder.
    pub project: Option<&'a Project>,
    pub time_limit: Duration,
    pub supervisor: &'a Supervisor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeLimit,
    TooMuchOutput,
    CannotStart,
}

#[derive(Clone, Default)]
pub struct Run {
    pub fault: Option<Fault>,
    /// Standard output, without what a judge overlooks.
    pub output: String,
    /// Standard error, or why the program could not start.
    pub errors: String,
    pub status: Option<ExitStatus>,
    pub time: Duration,
    /// Whether it took any of its input.
    pub has_read: bool,
    pub has_right_output: bool,
}

impl Run {
    /// Whether the system ended the program for touching memory that is not its own, or whether the
    /// program found that it had overwritten its stack.
    pub fn has_memory_fault(&self) -> bool {
        #[cfg(unix)]
        let is_fault = |status: ExitStatus| {
            use signal_hook::consts::{SIGBUS, SIGSEGV};
            matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(SIGSEGV | SIGBUS))
        };
        // These are an access violation and a stack overflow.
        #[cfg(windows)]
        let is_fault = |status: ExitStatus| {
            matches!(status.code().map(i32::cast_unsigned), Some(0xC000_0005 | 0xC000_00FD))
        };
        let is_reported = ["stack smashing detected", "buffer overflow detected"]
            .iter()
            .any(|words| self.errors.contains(words));
        self.fault == Some(Fault::Crash) && (self.status.is_some_and(is_fault) || is_reported)
    }

    /// Whether Java, Node, Python or Rust has reported that calls went too deep.
    pub(super) fn reports_stack_overflow(&self) -> bool {
        let reports = [
            "StackOverflowError",
            "Maximum call stack size",
            "RecursionError",
            "overflowed its stack",
        ];
        self.fault == Some(Fault::Crash) && reports.iter().any(|words| self.errors.contains(words))
    }
}

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program<'_> {
    pub(super) fn run(&self, input: &Input) -> Result<Run, Interrupted> {
        let mut run = self.feed(&input.to_string())?;
        run.has_right_output = run.output == input.answer();
        if run.fault.is_none() && !run.has_right_output {
            run.fault = Some(Fault::WrongAnswer);
        }
        Ok(run)
    }

    /// Runs it on `text`, without judging its output.
    pub fn feed(&self, text: &str) -> Result<Run, Interrupted> {
        let run = self.try_to_feed(text).unwrap_or_else(|error| Run {
            fault: Some(Fault::CannotStart),
            errors: error.to_string(),
            ..Run::default()
        });
        self.supervisor.check_signals().map(|()| run)
    }

    fn try_to_feed(&self, text: &str) -> io::Result<Run> {
        let mut input = input_file()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        input.set_times(FileTimes::new().set_accessed(LONG_AGO))?;

        let mut command = process_tree::command(&self.command[0]);
        command.args(&self.command[1..]).stdin(input.try_clone()?);
        if let Some(project) = self.project {
            project.confine(&mut command);
        }
        let run = self.watch(&mut self.supervisor.spawn(command)?)?;
        // `mmap`, and opening `/dev/stdin`, leave our position alone but change the time of access.
        let has_read = input.stream_position()? > 0 || input.metadata()?.accessed()? > LONG_AGO;
        Ok(Run { has_read, ..run })
    }

    fn watch(&self, tree: &mut ProcessTree) -> io::Result<Run> {
        let (sender, pieces) = mpsc::sync_channel(16);
        forward(tree.child.stdout().take(), Piece::Output, sender.clone())?;
        forward(tree.child.stderr().take(), Piece::Errors, sender)?;

        let (mut run, mut output, mut errors) = (Run::default(), Vec::new(), Vec::new());
        let mut looked_at = Instant::now();
        let mut time_since_exit = Duration::ZERO;
        run.fault = loop {
            let mut is_drained = false;
            match pieces.recv_timeout(Duration::from_millis(5)) {
                Ok(Piece::Output(bytes)) => output.extend(bytes),
                Ok(Piece::Errors(bytes)) => errors.extend(bytes),
                Err(error) => is_drained = error == RecvTimeoutError::Disconnected,
            }
            if errors.len() > KEPT_ERRORS * 3 {
                errors.drain(KEPT_ERRORS..errors.len() - KEPT_ERRORS);
            }
            tree.suspend_if_asked();
            let tick = looked_at.elapsed().min(LONGEST_TICK);
            looked_at = Instant::now();
            if run.status.is_some() {
                time_since_exit += tick;
            } else {
                run.time += tick;
                run.status = tree.child.inner_mut().try_wait()?;
                if run.status.is_some() {
                    tree.end();
                }
            }
            match run.status {
                _ if output.len() > MOST_OUTPUT => break Some(Fault::TooMuchOutput),
                None if run.time > self.time_limit || self.supervisor.check_signals().is_err() => {
                    break Some(Fault::TimeLimit);
                }
                Some(status) if is_drained || time_since_exit > GRACE => {
                    break (!status.success()).then_some(Fault::Crash);
                }
                // With its pipes closed, a program is usually a moment from its end.
                None if is_drained => thread::sleep((run.time / 20).min(GRACE / 10)),
                _ => {}
            }
        };
        Ok(Run {
            output: as_judged(&output),
            errors: String::from_utf8_lossy(&errors).into(),
            ..run
        })
    }
}

/// A regular file with no name. One in memory notes each access, whatever the disk's options.
#[cfg(target_os = "linux")]
fn input_file() -> io::Result<File> {
    use nix::sys::memfd::{MFdFlags, memfd_create};
    Ok(memfd_create("input", MFdFlags::MFD_CLOEXEC)?.into())
}

#[cfg(not(target_os = "linux"))]
fn input_file() -> io::Result<File> {
    tempfile::tempfile()
}

/// Sends on whatever comes down `pipe`, until it closes or nobody listens.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    piece: fn(Vec<u8>) -> Piece,
    to: mpsc::SyncSender<Piece>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let work = move || {
        let mut buffer = [0; 1 << 15];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && to.send(piece(buffer[..count].into())).is_ok()
        {}
    };
    thread::Builder::new().spawn(work).map(drop)
}

/// `output` without trailing spaces, trailing empty lines and carriage returns.
fn as_judged(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output.trim_ascii_end());
    text.lines().flat_map(|line| [line.trim_ascii_end(), "\n"]).collect()
}
