//! Launch, keys and idling in an 80x24 pseudo-terminal, beside `TOPPLE_PEER_TUI` if it is set.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, poll};

use crate::inputs::{BOJ, Input};
use crate::{Result, TOPPLE, median};

const RIGHT_AND_LEFT: [&str; 2] = ["\x1b[C", "\x1b[D"];
/// topple ends a frame by ending a synchronized update, and plain ratatui by hiding the cursor.
const FRAME_ENDS: [&[u8]; 2] = [b"\x1b[?2026l", b"\x1b[?25l"];
/// A frame that changes nothing is shorter than this.
const EMPTY_FRAME: usize = 56;

struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: File,
    /// Milliseconds from spawning to the end of the first frame.
    launch: f64,
    frame_end: &'static [u8],
}

impl Session {
    fn start(home: &Path, command_line: &[&OsStr]) -> Result<Self> {
        let pair =
            native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })?;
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
    fn read(&mut self, patience: Duration) -> Result<Vec<u8>> {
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
    fn prepare(mut self, keys: &[&str]) -> Result<Self> {
        for key in keys {
            self.master.write_all(key.as_bytes())?;
            std::thread::sleep(Duration::from_millis(300));
            while !self.read(Duration::ZERO)?.is_empty() {}
        }
        Ok(self)
    }

    /// Milliseconds from a key to the end of its frame, and the frame's bytes.
    fn press(&mut self, key: &str) -> Result<(f64, f64)> {
        while !self.read(Duration::from_millis(2))?.is_empty() {}
        let start = Instant::now();
        self.master.write_all(key.as_bytes())?;
        let bytes = self.frame(EMPTY_FRAME)?;
        Ok((start.elapsed().as_secs_f64() * 1e3, bytes as f64))
    }

    /// The sum over the process's threads of the `/proc` status lines that contain `key`.
    fn status(&self, key: &str, threads: usize) -> Result<u64> {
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

    /// The bytes written and the wake-ups in three idle seconds.
    fn idle(&mut self) -> Result<(usize, u64)> {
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

fn compare_keys(sessions: &mut [(&str, Session)]) -> Result {
    compare(sessions, RIGHT_AND_LEFT)
}

/// Presses two keys by turns in each session, and prints each beside the first.
fn compare(sessions: &mut [(&str, Session)], keys: [&str; 2]) -> Result {
    let mut samples = vec![Vec::new(); sessions.len()];
    for key in keys.into_iter().cycle().take(400) {
        for ((_, session), samples) in sessions.iter_mut().zip(&mut samples) {
            samples.push(session.press(key)?);
        }
    }
    let slowest: Vec<f64> = samples
        .iter()
        .map(|samples| samples.iter().map(|&(time, _)| time).fold(0.0, f64::max))
        .collect();
    let medians: Vec<(f64, f64)> = samples
        .into_iter()
        .map(|samples| samples.into_iter().unzip())
        .map(|(times, bytes)| (median(times), median(bytes)))
        .collect();
    for (((name, _), (time, bytes)), slowest) in sessions.iter().zip(&medians).zip(slowest) {
        println!(
            "  key to frame, {name}: {time:.3} ms, {:.2}x, slowest {slowest:.1} ms, {bytes} bytes",
            time / medians[0].0
        );
    }
    Ok(())
}

pub fn run(home: &Path) -> Result {
    let peer = std::env::var_os("TOPPLE_PEER_TUI");
    let programs: Vec<&OsStr> =
        [Some(TOPPLE.as_ref()), peer.as_deref()].into_iter().flatten().collect();
    let mut launches = vec![Vec::new(); programs.len()];
    for _ in 0..100 {
        for (program, launches) in programs.iter().zip(&mut launches) {
            launches.push(Session::start(home, &[program])?.launch);
        }
    }
    for (name, launches) in ["topple", "peer"].into_iter().zip(launches) {
        println!("  launch to first frame, {name}: {:.2} ms", median(launches));
    }

    let topple = |arguments: &str| {
        Session::start(
            home,
            &[TOPPLE].into_iter().chain(arguments.split(' ')).map(OsStr::new).collect::<Vec<_>>(),
        )
    };
    let mut boards = vec![
        ("6x6", topple("play --seed 1")?.prepare(&[""; 5])?),
        ("1000x1000", topple("play --seed 1 --size 1000x1000")?.prepare(&[""; 5])?),
    ];
    if let Some(peer) = &peer {
        // These take chess-tui from its menu into a local game.
        boards.push(("peer", Session::start(home, &[peer])?.prepare(&["\r"; 3])?));
    }
    compare_keys(&mut boards)?;
    for (name, session) in &mut boards {
        let (bytes, wakes) = session.idle()?;
        println!("  idle for 3 s, {name}: {bytes} bytes, {wakes} wake-ups");
    }
    drop(boards);

    let open =
        |input: Input| Session::start(home, &[TOPPLE.as_ref(), input.file(home)?.as_os_str()]);
    let midway = |skills| open(Input::Combo(skills))?.prepare(&[&format!("g{}\r", skills / 2)]);
    compare_keys(&mut [("100 skills", midway(100)?), ("10,000,000 skills", midway(10_000_000)?)])?;

    let typing = |skills| open(Input::Combo(skills))?.prepare(&["e", "\x1b[H", "\x1b[3~"]);
    compare(
        &mut [
            ("typing in 100 skills", typing(100)?),
            ("typing in 10,000,000", typing(10_000_000)?),
        ],
        ["1", "\x7f"],
    )?;

    let edited = Input::Domino(1000, 1_000_000).file(home)?;
    let editor = Session::start(home, &[TOPPLE.as_ref(), "edit".as_ref(), edited.as_os_str()])?;
    let mut editors =
        [("editor at 6x6", topple("edit")?), ("editor at 1000x1000", editor.prepare(&["1y"])?)];
    compare(&mut editors, ["d", "u"])?;
    let [_, (_, editor)] = editors;
    let histories =
        [("editor", editor, "", "d"), ("combo", open(Input::Combo(10_000_000))?, "", "e\x7fS\r")];
    for (name, mut session, first, edit) in histories {
        // The help page shows when the last key has been handled.
        let keys = format!("{first}{}{}{}?", edit.repeat(100), "u".repeat(100), "r".repeat(100));
        session.master.write_all(keys.as_bytes())?;
        while !String::from_utf8_lossy(&session.read(Duration::from_secs(60))?).contains("Keys") {}
        let peak = session.status("VmHWM", 1)? as f64 / 1024.0;
        println!("  100 edits, undos and redos at the limits, {name}: peak {peak:.0} MiB");
    }

    let replay = open(BOJ[0])?.prepare(&["\x1b[F"])?;
    println!(
        "  replay of BOJ's largest game, at its end: {:.1} MiB resident",
        replay.status("VmRSS", 1)? as f64 / 1024.0
    );
    Ok(())
}
