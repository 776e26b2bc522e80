//! Runs a solution once. Whatever it does, it cannot hang us or leave a process behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::input::Input;

/// Fifty times the longest right answer.
const MOST_OUTPUT: usize = 1 << 20;
const KEPT_ERRORS: usize = 2000;
/// How long to wait for the last output, which something that escaped us may hold up.
const GRACE: Duration = Duration::from_millis(250);

pub struct Program {
    /// The executable, then its arguments.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
    /// A signal's number, once one has asked us to stop.
    pub signal: Arc<AtomicUsize>,
}

/// The signal with this number asked us to stop.
pub struct Interrupted(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeLimit,
    TooMuchOutput,
    CannotStart,
}

#[derive(Default)]
pub struct Run {
    pub fault: Option<Fault>,
    /// Standard output, without what a judge overlooks.
    pub output: String,
    /// The end of standard error, or why the program could not start.
    pub errors: String,
    pub status: Option<ExitStatus>,
    pub time: Duration,
}

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program {
    pub(super) fn run(&self, input: &Input) -> Result<Run, Interrupted> {
        let (text, start) = (input.to_string(), Instant::now());
        let run = self.spawn().and_then(|mut family| self.watch(&mut family, text, start));
        let mut run = run.unwrap_or_else(|error| Run {
            fault: Some(Fault::CannotStart),
            errors: error.to_string(),
            ..Run::default()
        });
        if let signal @ 1.. = self.signal.load(Ordering::Relaxed) {
            return Err(Interrupted(signal as i32));
        }
        run.fault =
            run.fault.or_else(|| (run.output != input.answer()).then_some(Fault::WrongAnswer));
        Ok(run)
    }

    fn spawn(&self) -> io::Result<Family> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Family)
    }

    fn watch(&self, family: &mut Family, input: String, start: Instant) -> io::Result<Run> {
        let (sender, pieces) = mpsc::sync_channel(16);
        let (stdin, stdout, stderr) =
            (family.0.stdin().take(), family.0.stdout().take(), family.0.stderr().take());
        // A program that does not read its input is judged on its output like any other.
        thread::Builder::new()
            .spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))?;
        forward(stdout, Piece::Output, sender.clone())?;
        forward(stderr, Piece::Errors, sender)?;

        let (mut run, mut output, mut errors) = (Run::default(), Vec::new(), Vec::new());
        let mut ended_at = None::<Instant>;
        loop {
            let is_drained = match pieces.recv_timeout(Duration::from_millis(5)) {
                Ok(Piece::Output(bytes)) => {
                    output.extend(bytes);
                    false
                }
                Ok(Piece::Errors(bytes)) => {
                    errors.extend(bytes);
                    errors.drain(..errors.len().saturating_sub(KEPT_ERRORS));
                    false
                }
                Err(error) => error == mpsc::RecvTimeoutError::Disconnected,
            };
            if ended_at.is_none() {
                (run.status, run.time) = (family.0.inner_mut().try_wait()?, start.elapsed());
                if run.status.is_some() {
                    family.end();
                    ended_at = Some(Instant::now());
                }
            }
            run.fault = match run.status {
                _ if output.len() > MOST_OUTPUT => Some(Fault::TooMuchOutput),
                None if run.time > self.time_limit || self.signal.load(Ordering::Relaxed) > 0 => {
                    Some(Fault::TimeLimit)
                }
                Some(status) if is_drained || ended_at.is_some_and(|end| end.elapsed() > GRACE) => {
                    (!status.success()).then_some(Fault::Crash)
                }
                _ => {
                    // With its pipes closed, a program is usually a moment from its end.
                    thread::sleep(if is_drained {
                        (run.time / 20).min(GRACE / 10)
                    } else {
                        Duration::ZERO
                    });
                    continue;
                }
            };
            return Ok(Run {
                output: as_judged(&output),
                errors: String::from_utf8_lossy(&errors).into(),
                ..run
            });
        }
    }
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

/// A process and all that it starts. Dropping this ends them.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn end(&mut self) {
        // These fail only if nothing is left to end.
        self.0.start_kill().ok();
        self.0.inner_mut().start_kill().ok();
        self.0.inner_mut().wait().ok();
        #[cfg(target_os = "linux")]
        end_orphans();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// A process can leave its group. As we are their subreaper, those become our children.
#[cfg(target_os = "linux")]
fn end_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};
    let list = format!("/proc/self/task/{}/children", getpid().as_raw_nonzero());
    let first = || {
        Pid::from_raw(std::fs::read_to_string(&list).ok()?.split_whitespace().next()?.parse().ok()?)
    };
    while let Some(orphan) = first()
        && kill_process(orphan, Signal::KILL).is_ok()
    {
        waitpid(Some(orphan), WaitOptions::empty()).ok();
    }
}
