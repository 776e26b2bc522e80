//! Control of the checked programs' processes on Linux and macOS.
//!
//! Each program runs in its own process group, so that one signal reaches all its descendants. An
//! *orphan* is a descendant that has left that group, and so survives when the group is killed. The
//! *watchdog* is a shell process that kills the groups if topple itself is killed.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, process};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, Signal, kill, killpg, raise};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid, getpgrp, getsid};
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::flag;

/// A shell script that kills the running programs if topple is killed. topple writes it a line with
/// the IDs of the running process groups whenever they change. The pipe closes when topple dies,
/// even by SIGKILL, and the script then kills the groups on the last line.
const WATCHDOG: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done"#;

/// The signals to catch because they would end topple. A signal that is already ignored, as SIGHUP
/// is under `nohup`, is left out so that it stays ignored.
pub(super) fn ending_signals() -> Vec<i32> {
    [SIGINT, SIGTERM, SIGQUIT, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal)).collect()
}

/// Whether this process ignores `signal`, according to `/proc`, which only Linux has.
///
/// On other systems, only SIGHUP is assumed to be ignored, so that it gets no handler and `nohup`
/// still works. If SIGHUP does end topple there, the watchdog kills the programs.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(signal == SIGHUP, |mask| mask >> (signal - 1) & 1 == 1)
}

/// Keeps track of the running programs, so that they can be suspended and killed with topple.
pub(super) struct JobControl {
    watchdog: Option<Child>,
    /// The process groups that `clear_up` must not kill: topple's own, and those of the children
    /// that it had before any program started, such as the watchdog.
    spared_groups: Vec<Pid>,
    /// The process groups of the running programs. `spawn` takes this lock too, so no program can
    /// start while another thread is suspending the programs or killing orphans.
    running: Mutex<Vec<Pid>>,
    is_asked_to_suspend: Arc<AtomicBool>,
    /// Set when no more programs will run, after which Ctrl-Z has its default effect again.
    is_retired: Arc<AtomicBool>,
}

impl JobControl {
    pub(super) fn new() -> Self {
        raise_stack_limit().ok();
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", WATCHDOG])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let watchdog = without_suspending(|| shell.process_group(0).spawn()).ok();
        // A descendant can escape being killed by leaving its process group. As a subreaper, topple
        // becomes its parent when its own parent dies, so `clear_up` can find it.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true).ok();
        let groups = children().into_iter().filter_map(|child| getpgid(Some(child)).ok());

        let (is_asked_to_suspend, is_retired) =
            (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        // Handle Ctrl-Z only if a shell could resume topple afterwards. If topple's process group
        // leads its session, there is no such shell.
        if getsid(None) != Ok(getpgrp()) && !is_ignored(SIGTSTP) {
            flag::register_conditional_default(SIGTSTP, is_retired.clone()).ok();
            flag::register(SIGTSTP, is_asked_to_suspend.clone()).ok();
        }
        Self {
            watchdog,
            spared_groups: groups.chain([getpgrp()]).collect(),
            running: Mutex::default(),
            is_asked_to_suspend,
            is_retired,
        }
    }

    pub(super) fn spawn(&self, mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
        let mut running = self.lock_running();
        let child = without_suspending(|| command.wrap(ProcessGroup::leader()).spawn())?;
        running.push(Pid::from_raw(child.id() as i32));
        self.tell_watchdog(&running);
        Ok(child)
    }

    /// If Ctrl-Z was pressed, stops all the running programs and then topple. When the shell
    /// resumes topple, this resumes the programs and returns.
    pub(super) fn suspend_if_asked(&self) {
        if self.is_asked_to_suspend.swap(false, Ordering::Relaxed) {
            let running = self.lock_running();
            let signal_all = |signal| running.iter().for_each(|&group| _ = killpg(group, signal));
            signal_all(Signal::SIGSTOP);
            raise(Signal::SIGSTOP).ok();
            signal_all(Signal::SIGCONT);
        }
    }

    /// Forgets the ended program whose process ID is `leader`, and kills any orphans.
    ///
    /// There is no way to tell which program an orphan came from. So while other programs are still
    /// running, the orphans are left alive, and they are killed when the last program ends.
    pub(super) fn clear_up(&self, leader: u32) {
        let mut running = self.lock_running();
        running.retain(|group| group.as_raw() != leader as i32);
        self.tell_watchdog(&running);
        if !running.is_empty() {
            return;
        }
        let is_orphan = |&child: &Pid| {
            getpgid(Some(child)).is_ok_and(|group| !self.spared_groups.contains(&group))
        };
        while let Some(orphan) = children().into_iter().find(is_orphan)
            && kill(orphan, Signal::SIGKILL).is_ok()
        {
            waitpid(orphan, None).ok();
        }
    }

    pub(super) fn retire(&self) {
        self.is_retired.store(true, Ordering::Relaxed);
    }

    fn lock_running(&self) -> MutexGuard<'_, Vec<Pid>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell_watchdog(&self, running: &[Pid]) {
        if let Some(mut pipe) = self.watchdog.as_ref().and_then(|watchdog| watchdog.stdin.as_ref())
        {
            let groups: Vec<String> = running.iter().map(Pid::to_string).collect();
            pipe.write_all(format!("{}\n", groups.join(" ")).as_bytes()).ok();
        }
    }
}

/// Raises the stack limit, which the programs inherit, to the 512 MiB that the judge gives Java, or
/// to the hard limit if that is lower.
fn raise_stack_limit() -> nix::Result<()> {
    let (current, most) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, (512 << 20).clamp(current, most), most)
}

/// Calls `spawn` with SIGTSTP blocked. If Ctrl-Z stopped the child between `fork` and `exec`,
/// `spawn` would wait for it for ever.
fn without_suspending<T>(spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let suspend = SigSet::from(Signal::SIGTSTP);
    suspend.thread_block()?;
    let child = spawn();
    suspend.thread_unblock()?;
    child
}

/// The child processes of topple's main thread. The list comes from `/proc`, so it is empty on
/// systems other than Linux.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()))
        .unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw).collect()
}
