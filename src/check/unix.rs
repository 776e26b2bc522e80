//! Process groups, job control and orphans, on Linux and macOS.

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

/// A shell script that kills the running programs if topple is killed. Each line of its input lists
/// the process groups that are running, and that input closes when topple dies, however it dies.
const WATCHDOG: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done"#;

/// The signals that would end us. One that is ignored, as under `nohup`, must stay so.
pub(super) fn ending_signals() -> Vec<i32> {
    [SIGINT, SIGTERM, SIGQUIT, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal)).collect()
}

/// Only Linux says. Elsewhere SIGHUP is left as it is, and the watchdog clears up after it.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(signal == SIGHUP, |mask| mask >> (signal - 1) & 1 == 1)
}

pub(super) struct JobControl {
    watchdog: Option<Child>,
    /// Our group, and those of the children that we did not start a program in.
    spared_groups: Vec<Pid>,
    /// The process groups of the programs that are running. No program starts while the list is locked.
    running: Mutex<Vec<Pid>>,
    is_asked_to_suspend: Arc<AtomicBool>,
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
        // A process can leave its group. If we are their subreaper, those become our children.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true).ok();
        let groups = children().into_iter().filter_map(|child| getpgid(Some(child)).ok());

        let (is_asked_to_suspend, is_retired) =
            (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        // In the group that leads its session, no shell would continue us.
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

    /// After Ctrl-Z, stops all the running programs and topple, until the shell continues topple.
    pub(super) fn suspend_if_asked(&self) {
        if self.is_asked_to_suspend.swap(false, Ordering::Relaxed) {
            let running = self.lock_running();
            let signal_all = |signal| running.iter().for_each(|&group| _ = killpg(group, signal));
            signal_all(Signal::SIGSTOP);
            raise(Signal::SIGSTOP).ok();
            signal_all(Signal::SIGCONT);
        }
    }

    /// Ends the processes that have left the group of the program `leader`, which has ended.
    ///
    /// Such an orphan does not say which program started it. So while other programs are running,
    /// the orphans are left for the last of them to end.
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

/// Gives the programs that we start as much stack as the judge gives Java, or all that is allowed.
fn raise_stack_limit() -> nix::Result<()> {
    let (current, most) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, (512 << 20).clamp(current, most), most)
}

/// A child that Ctrl-Z stopped before it became its program would leave us waiting for ever.
fn without_suspending<T>(spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let suspend = SigSet::from(Signal::SIGTSTP);
    suspend.thread_block()?;
    let child = spawn();
    suspend.thread_unblock()?;
    child
}

/// Only Linux lists them.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()))
        .unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw).collect()
}
