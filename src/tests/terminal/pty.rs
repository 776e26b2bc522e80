//! A terminal to run topple in, and a home folder for it to use.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A side of the emulated screen, which cannot be as small as a real one.
fn side(length: u16) -> NonZeroU16 {
    length.max(2).try_into().unwrap()
}

/// The home and working folder of a run.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// The autosaves in `games`, `finished` or `damaged`.
    pub fn autosaves(&self, folder: &str) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(self.path(".local/state/topple").join(folder)).into_iter().flatten();
        entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension() == Some("txt".as_ref()))
            .collect()
    }

    /// Waits for a script to write a line to the file called `name`, and returns the number in it.
    /// No output is read from any terminal meanwhile.
    #[track_caller]
    pub fn wait_for_number(&self, name: &str) -> i32 {
        let start = Instant::now();
        loop {
            if let Some(line) = self.read(name).strip_suffix('\n') {
                return line.parse().unwrap();
            }
            assert!(start.elapsed() < PATIENCE, "nothing was written to {name}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn run(&self, args: &str) -> Pty {
        self.shell(&format!("exec \"$TOPPLE\" {args}"), true)
    }

    /// Runs a script in which `$TOPPLE` is the binary. Only a controlling terminal sends SIGHUP.
    pub fn shell(&self, script: &str, controlling: bool) -> Pty {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.env_clear();
        command.env("TOPPLE", env!("CARGO_BIN_EXE_topple"));
        command.env("HOME", self.0.path());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command.cwd(self.0.path());
        command.set_controlling_tty(controlling);
        let child = pair.slave.spawn_command(command).unwrap();
        let master = filedescriptor::FileDescriptor::dup(&pair.master.as_raw_fd().unwrap())
            .unwrap()
            .as_file()
            .unwrap();
        Pty {
            ends: Some((pair.master, master)),
            child,
            parser: vt100::Parser::new(side(24), side(80), 0),
            output: Vec::new(),
        }
    }
}

pub struct Pty {
    ends: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Every byte so far.
    pub output: Vec<u8>,
}

impl Pty {
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.ends.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Presses and releases the left button on `text`.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let rows: Vec<String> = self.expect(text).screen().rows(0, 80).collect();
        let found = (1..)
            .zip(rows)
            .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count() + 1, row)));
        let (column, row) = found.unwrap();
        self.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.set_size(side(rows), side(cols));
        self.ends.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    /// Opens the program's end of the terminal once more.
    pub fn open_terminal(&self) -> File {
        let path = self.ends.as_ref().unwrap().0.tty_name().unwrap();
        rustix::fs::open(path, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap().into()
    }

    /// Closes the window.
    pub fn hang_up(&mut self) -> &mut Self {
        self.ends = None;
        self
    }

    /// Opens the prompt of Save as, and answers it with `name`.
    pub fn save_as(&mut self, name: &str) -> &mut Self {
        self.send(&format!("s{name}\r"))
    }

    /// Takes in what has been written, waiting a moment for it. Returns whether there was any.
    pub fn pump(&mut self) -> bool {
        let mut buffer = [0; 1 << 14];
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        let Some((_, master)) = &mut self.ends else { return false };
        let is_ready = poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&moment)) == Ok(1);
        let count = if is_ready { master.read(&mut buffer).unwrap_or(0) } else { 0 };
        self.parser.process(&buffer[..count]);
        self.output.extend(&buffer[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what}:\n{}", self.screen().contents());
            if !self.pump() {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the process end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.pump() {}
        self.child.wait().unwrap()
    }

    /// Whether every mode is as a shell needs it.
    pub fn is_restored(&self) -> bool {
        let modes = rustix::termios::tcgetattr(&self.ends.as_ref().unwrap().1).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(rustix::termios::LocalModes::ECHO | rustix::termios::LocalModes::ICANON)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        // On macOS a session's leader cannot exit while its output waits to be read, so the
        // terminal is closed before the wait.
        self.hang_up();
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL).child.wait().ok();
        }
    }
}
