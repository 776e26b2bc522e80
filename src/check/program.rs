//! Runs a solution once, on one input. Whatever the solution does, it cannot make topple hang or
//! leave a process behind.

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

/// The most bytes that a program may print before it is stopped. This is about fifty times the
/// length of the longest right answer.
const MOST_OUTPUT: usize = 1 << 20;
/// How many bytes are kept from each end of a very long standard error. The cause of a failure may
/// be reported at the start or at the end.
const KEPT_ERRORS: usize = 1 << 18;
/// How long to wait for the pipes to close after the program has exited. A descendant that escaped
/// being killed could hold them open for ever.
const GRACE: Duration = Duration::from_millis(250);
/// The most time that one pass of the loop in `watch` adds to a program's running time. A longer
/// pass means that topple was suspended, which must not count against the time limit.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// The access time that the input file is given before a run. A later time afterwards shows that
/// the program read the file.
const LONG_AGO: SystemTime = SystemTime::UNIX_EPOCH;

/// A command to run, which is either the solution or its compiler, and the conditions of the run.
#[derive(Clone)]
pub struct Program<'a> {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    /// The project in whose temporary folder the program runs. With `None`, the program runs in
    /// topple's own working folder.
    pub project: Option<&'a Project>,
    pub time_limit: Duration,
    pub supervisor: &'a Supervisor,
}

/// The way in which a run failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeLimit,
    TooMuchOutput,
    CannotStart,
}

/// The result of running a program once.
#[derive(Clone, Default)]
pub struct Run {
    pub fault: Option<Fault>,
    /// Standard output, without the trailing white space that the judge ignores.
    pub output: String,
    /// Standard error, or why the program could not start.
    pub errors: String,
    pub status: Option<ExitStatus>,
    pub time: Duration,
    /// Whether the program read any of its standard input.
    pub has_read: bool,
    pub has_right_output: bool,
}

impl Run {
    /// Whether the program crashed on an invalid memory access, or aborted because the C library
    /// detected a buffer overflow.
    pub fn has_memory_fault(&self) -> bool {
        #[cfg(unix)]
        let is_fault = |status: ExitStatus| {
            use signal_hook::consts::{SIGBUS, SIGSEGV};
            matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(SIGSEGV | SIGBUS))
        };
        // These are the exit codes for an access violation and a stack overflow.
        #[cfg(windows)]
        let is_fault = |status: ExitStatus| {
            matches!(status.code().map(i32::cast_unsigned), Some(0xC000_0005 | 0xC000_00FD))
        };
        let is_reported = ["stack smashing detected", "buffer overflow detected"]
            .iter()
            .any(|words| self.errors.contains(words));
        self.fault == Some(Fault::Crash) && (self.status.is_some_and(is_fault) || is_reported)
    }

    /// Whether the program crashed with the stack overflow message of Java, Node, Python or Rust.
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

/// A chunk of bytes that was read from the program's standard output or standard error.
enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program<'_> {
    /// Runs the program on `input`, and compares its output with the right answer.
    pub(super) fn run(&self, input: &Input) -> Result<Run, Interrupted> {
        let mut run = self.feed(&input.to_string())?;
        run.has_right_output = run.output == input.answer();
        if run.fault.is_none() && !run.has_right_output {
            run.fault = Some(Fault::WrongAnswer);
        }
        Ok(run)
    }

    /// Runs the program with `text` as its standard input. The output is not judged, so the fault
    /// is never `WrongAnswer`.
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
        // The program shares our file offset, so an ordinary read moves it. Using `mmap` or opening
        // `/dev/stdin` does not move the offset, but does update the file's access time.
        let has_read = input.stream_position()? > 0 || input.metadata()?.accessed()? > LONG_AGO;
        Ok(Run { has_read, ..run })
    }

    /// Collects the program's output until it exits, exceeds a limit or is interrupted by a signal.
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
                // Once the pipes are closed, `recv_timeout` no longer waits, so sleep instead. The
                // sleep is short because the program is usually just about to exit.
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

/// Creates an anonymous regular file to be the program's standard input. It is kept in memory,
/// where a read updates the access time even if the disk is mounted with `noatime`.
#[cfg(target_os = "linux")]
fn input_file() -> io::Result<File> {
    use nix::sys::memfd::{MFdFlags, memfd_create};
    Ok(memfd_create("input", MFdFlags::MFD_CLOEXEC)?.into())
}

#[cfg(not(target_os = "linux"))]
fn input_file() -> io::Result<File> {
    tempfile::tempfile()
}

/// Starts a thread that reads `pipe` and sends each chunk to the channel `to`. The thread ends when
/// the pipe closes or the receiver is dropped.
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

/// Normalises `output` as the judge does, by removing white space at the end of each line
/// (including carriage returns) and empty lines at the end. Every line then ends with a newline.
fn as_judged(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output.trim_ascii_end());
    text.lines().flat_map(|line| [line.trim_ascii_end(), "\n"]).collect()
}
