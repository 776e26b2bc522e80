//! A program in a pseudo-terminal, and the frames that it draws.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, poll};

use crate::{Result, TOPPLE};

/// topple ends a frame by ending a synchronized update, and plain ratatui by hiding the cursor.
const FRAME_ENDS: [&[u8]; 2] = [b"\x1b[?2026l", b"\x1b[?25l"];
/// A frame that changes nothing is shorter than this.
pub const EMPTY_FRAME: usize = 56;

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    pub master: File,
    /// Milliseconds from spawning to the end of the first frame.
    pub launch: f64,
    frame_end: &'static [u8],
}

impl Session {
    pub fn start(home: &Path, command_line: &[&OsStr]) -> Result<Self> {
        Self::start_in((80, 24), home, command_line)
    }

    pub fn start_in(
        (cols, rows): (u16, u16),
        home: &Path,
        command_line: &[&OsStr],
    ) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
        let master =
            filedescriptor::FileDescriptor::dup(&pair.master.as_raw_fd().ok_or("no descriptor")?)?
                .as_file()?;
        let mut command = CommandBuilder::from_argv(command_line.iter().map(Into::into).collect());
        command.env_clear();
        command.env("HOME", home);
        command.env("TERM", "xterm-256color");
        command.cwd(home);
        let frame_end = FRAME_ENDS[usize::from(command_line[0] != TOPPLE)];
        let start = Instant::now();
        let mut session =
            Self { child: pair.slave.spawn_command(command)?, master, launch: 0.0, frame_end };
        session.frame(EMPTY_FRAME * 5)?;
        session.launch = start.elapsed().as_secs_f64() * 1e3;
        Ok(session)
    }

    /// What is written within `patience`, up to the first pause.
    pub fn read(&mut self, patience: Duration) -> Result<Vec<u8>> {
        let mut buffer = [0; 1 << 14];
        let ready =
            poll(&mut [PollFd::new(&self.master, PollFlags::IN)], Some(&patience.try_into()?))? > 0;
        let count = if ready { self.master.read(&mut buffer)? } else { 0 };
        Ok(buffer[..count].into())
    }

    /// Waits for a frame of more than `least` bytes, and returns its length.
    fn frame(&mut self, least: usize) -> Result<usize> {
        let (start, mut frame) = (Instant::now(), Vec::new());
        while !(frame.ends_with(self.frame_end) && frame.len() > least) {
            if start.elapsed() > Duration::from_secs(10) {
                return Err("no frame came".into());
            }
            if frame.ends_with(self.frame_end) {
                frame.clear();
            }
            frame.extend(self.read(Duration::from_secs(1))?);
        }
        Ok(frame.len())
    }

    /// Presses each key of `keys`, and lets the screen settle after it.
    pub fn prepare(mut self, keys: &[&str]) -> Result<Self> {
        for key in keys {
            self.master.write_all(key.as_bytes())?;
            std::thread::sleep(Duration::from_millis(300));
            while !self.read(Duration::ZERO)?.is_empty() {}
        }
        Ok(self)
    }

    /// Milliseconds from a key to the end of a frame of more than `least` bytes, and the frame's bytes.
    pub fn press(&mut self, key: &str, least: usize) -> Result<(f64, f64)> {
        while !self.read(Duration::from_millis(2))?.is_empty() {}
        let start = Instant::now();
        self.master.write_all(key.as_bytes())?;
        let bytes = self.frame(least)?;
        Ok((start.elapsed().as_secs_f64() * 1e3, bytes as f64))
    }

    /// Reads and drops the output for so long.
    pub fn read_for(&mut self, time: Duration) -> Result {
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed()) {
            self.read(left)?;
        }
        Ok(())
    }

    /// Milliseconds from a key until `text` is written.
    pub fn time_until(&mut self, key: &str, text: &str) -> Result<f64> {
        let (start, mut output) = (Instant::now(), Vec::new());
        self.master.write_all(key.as_bytes())?;
        while !String::from_utf8_lossy(&output).contains(text) {
            if start.elapsed() > Duration::from_secs(10) {
                return Err(format!("{text} did not come").into());
            }
            output.extend(self.read(Duration::from_secs(1))?);
        }
        Ok(start.elapsed().as_secs_f64() * 1e3)
    }

    /// The sum over the process's threads of the `/proc` status lines that contain `key`.
    pub fn status(&self, key: &str, threads: usize) -> Result<u64> {
        let mut sum = 0;
        for task in
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().ok_or("no process")?))?
                .take(threads)
        {
            let status = fs::read_to_string(task?.path().join("status"))?;
            sum += status
                .lines()
                .filter(|line| line.contains(key))
                .filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok())
                .sum::<u64>();
        }
        Ok(sum)
    }

    /// Waits until the searches in the background have ended, as they would take both cores.
    pub fn wait_until_idle(&mut self) -> Result {
        let stat = format!("/proc/{}/stat", self.child.process_id().ok_or("no process")?);
        let mut before = String::new();
        loop {
            while !self.read(Duration::from_millis(100))?.is_empty() {}
            // This line has the processor time that all threads have used.
            let now = fs::read_to_string(&stat)?;
            if now == before {
                return Ok(());
            }
            before = now;
        }
    }

    /// The bytes written and the wake-ups in three idle seconds.
    pub fn idle(&mut self) -> Result<(usize, u64)> {
        while !self.read(Duration::from_millis(50))?.is_empty() {}
        let (start, before, mut bytes) =
            (Instant::now(), self.status("ctxt_switches", usize::MAX)?, 0);
        while let Some(left) = Duration::from_secs(3).checked_sub(start.elapsed()) {
            bytes += self.read(left)?.len();
        }
        Ok((bytes, self.status("ctxt_switches", usize::MAX)? - before))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
