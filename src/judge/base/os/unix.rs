//! Linux and macOS.

use super::interrupt::interrupt;
use super::peak::Peak;
use crate::base::units::Bytes;
use std::ffi::{c_long, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::ptr::null_mut;
use std::sync::Mutex;

const SIGHUP: i32 = 1;
const STOP_SIGNALS: [i32; 4] = [SIGHUP, 2, 3, 15];
const SIG_IGN: usize = 1;
const SIGKILL: i32 = 9;
const RLIMIT_STACK: i32 = 3;
const RUSAGE_SELF: i32 = 0;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Limit {
    current: c_ulong,
    most: c_ulong,
}

#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    peak: c_long,
    counters: [c_long; 13],
}

impl Usage {
    fn peak(&self) -> Bytes {
        Bytes(self.peak as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 })
    }
}

extern "C" {
    fn signal(number: i32, handler: usize) -> usize;
    fn kill(process: i32, signal: i32) -> i32;
    fn wait4(process: i32, status: *mut i32, options: i32, usage: *mut Usage) -> i32;
    fn getrusage(who: i32, usage: *mut Usage) -> i32;
    fn getrlimit(resource: i32, limit: *mut Limit) -> i32;
    fn setrlimit(resource: i32, limit: *const Limit) -> i32;
}

extern "C" fn on_signal(_: i32) {
    interrupt();
}

pub fn prepare() {
    for number in STOP_SIGNALS {
        // SAFETY: the handler only stores to an atomic. What `nohup` ignores stays ignored.
        unsafe {
            if signal(number, on_signal as extern "C" fn(i32) as usize) == SIG_IGN && number == SIGHUP {
                signal(number, SIG_IGN);
            }
        }
    }
    processes::adopt_orphans();
}

pub fn is_stdin_a_file() -> bool {
    io::stdin().as_fd().try_clone_to_owned().and_then(|own| File::from(own).metadata()).is_ok_and(|data| data.is_file())
}

fn stack_limit() -> Limit {
    let mut limit = Limit::default();
    // SAFETY: `Limit` has the layout of `rlimit`.
    unsafe { getrlimit(RLIMIT_STACK, &mut limit) };
    limit
}

fn set_stack_limit(limit: Limit) -> io::Result<()> {
    // SAFETY: `Limit` has the layout of `rlimit`.
    if can_set_stack() && unsafe { setrlimit(RLIMIT_STACK, &limit) } != 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// The stack that a program gets if nothing is done about it.
pub fn usual_stack() -> Bytes {
    let _unchanged = RUNNING.lock();
    Bytes(stack_limit().current as _)
}

pub fn largest_stack() -> Bytes {
    Bytes(stack_limit().most as _)
}

/// macOS lets only the main thread set the stack's limit. On any other thread, a shell sets it and becomes the program.
pub fn with_stack(command: Command, stack: Bytes) -> Command {
    if can_set_stack() {
        command
    } else {
        through_shell(&command, stack.min(largest_stack()))
    }
}

fn can_set_stack() -> bool {
    !cfg!(target_os = "macos") || std::thread::current().name() == Some("main")
}

fn through_shell(command: &Command, stack: Bytes) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"ulimit -S -s "$0" && exec "$@""#, &(stack.0 >> 10).to_string()]);
    shell
        .arg(command.get_program())
        .args(command.get_args())
        .current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

/// How `child` ended, and its peak memory.
pub fn wait(child: Child) -> io::Result<(ExitStatus, Peak)> {
    let (mut status, mut usage, mut own) = (0, Usage::default(), Usage::default());
    // SAFETY: `Usage` has the layout of `rusage`.
    while unsafe { wait4(child.id() as i32, &mut status, 0, &mut usage) } < 0 {
        let cause = io::Error::last_os_error();
        if cause.kind() != io::ErrorKind::Interrupted {
            return Err(cause);
        }
    }
    // SAFETY: as above.
    unsafe { getrusage(RUSAGE_SELF, &mut own) };
    // Linux starts a child's figure at this process's own peak, which large cases can raise.
    let is_from_child = !cfg!(target_os = "linux") || usage.peak() > own.peak() || usage.peak() < Bytes::megabytes(8);
    let peak = if is_from_child { Peak::Measured(usage.peak()) } else { Peak::Under(usage.peak()) };
    Ok((ExitStatus::from_raw(status), peak))
}

/// The process groups that are running. This lock also guards the stack limit, which all threads share.
static RUNNING: Mutex<Running> = Mutex::new(Running { count: 0, others: Vec::new() });

struct Running {
    count: usize,
    /// Children from before the first of them, such as those of a shell that became this process.
    others: Vec<i32>,
}

/// A process group.
pub struct Tree {
    group: i32,
}

impl Tree {
    pub fn spawn(command: &mut Command, stack: Bytes) -> io::Result<(Child, Self)> {
        let mut running = RUNNING.lock().expect("no holder panics");
        if running.count == 0 {
            running.others = processes::children();
        }
        // The child inherits the limit. Setting it after a fork would give up the quicker `posix_spawn`.
        let usual = stack_limit();
        set_stack_limit(Limit { current: usual.most.min(stack.0 as _), ..usual })?;
        let child = command.process_group(0).spawn();
        // This limit held a moment ago, so it can be set again.
        let _ = set_stack_limit(usual);
        let child = child?;
        let group = child.id() as i32;
        running.count += 1;
        Ok((child, Self { group }))
    }

    /// The memory that is in use now.
    pub fn memory(&self) -> Bytes {
        processes::memory(self.group)
    }

    pub fn kill(&self) {
        // SAFETY: plain integers.
        unsafe { kill(-self.group, SIGKILL) };
    }

    /// Ends those that left the group, where the system tells who they are. While another tree runs, that is put off.
    pub fn end_orphans(self) {
        let mut running = RUNNING.lock().expect("no holder panics");
        running.count -= 1;
        if running.count > 0 {
            return;
        }
        // Ending an orphan makes orphans of its children, so this goes round until none is ended.
        loop {
            let mut ended = 0;
            for orphan in processes::children().into_iter().filter(|child| !running.others.contains(child)) {
                // SAFETY: plain integers.
                let signalled = unsafe { kill(orphan, SIGKILL) };
                if signalled == 0 {
                    // SAFETY: the status and the usage may be null.
                    unsafe { wait4(orphan, null_mut(), 0, null_mut()) };
                    ended += 1;
                }
            }
            if ended == 0 {
                return;
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use super::{c_long, Bytes};
    use std::fs;

    const PR_SET_CHILD_SUBREAPER: i32 = 36;
    const SC_PAGESIZE: i32 = 30;
    /// `WNOHANG`, `WEXITED` and `WNOWAIT`.
    const WITHOUT_REAPING: i32 = 1 | 4 | 0x100_0000;

    extern "C" {
        fn prctl(option: i32, ...) -> i32;
        fn getpgid(process: i32) -> i32;
        fn sysconf(name: i32) -> c_long;
        fn waitid(kind: i32, id: u32, info: *mut [u64; 16], options: i32) -> i32;
    }

    struct Process {
        id: i32,
        parent: i32,
        pages: u64,
    }

    pub fn adopt_orphans() {
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1usize) };
    }

    pub fn children() -> Vec<i32> {
        // SAFETY: `siginfo_t` has 128 bytes. Most often there is no child, and /proc need not be read.
        if unsafe { waitid(0, 0, &mut [0; 16], WITHOUT_REAPING) } < 0 {
            return Vec::new();
        }
        ids()
            .filter_map(describe)
            .filter(|process| process.parent == std::process::id() as i32)
            .map(|process| process.id)
            .collect()
    }

    pub fn memory(group: i32) -> Bytes {
        // SAFETY: a plain integer.
        let members = ids().filter(|&id| unsafe { getpgid(id) } == group);
        let pages: u64 = members.filter_map(describe).map(|process| process.pages).sum();
        // SAFETY: a plain integer.
        Bytes(pages * unsafe { sysconf(SC_PAGESIZE) } as u64)
    }

    fn ids() -> impl Iterator<Item = i32> {
        fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    fn describe(id: i32) -> Option<Process> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The fields are counted from the state, which follows the name in parentheses.
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        Some(Process { id, parent: fields.get(1)?.parse().ok()?, pages: fields.get(21)?.parse().ok()? })
    }
}

/// Here orphans cannot be found, and only the group's leader is measured.
#[cfg(target_os = "macos")]
mod processes {
    use super::Bytes;

    /// Where `ri_resident_size` is among the words of `rusage_info_v0`.
    const RESIDENT: usize = 8;

    extern "C" {
        fn proc_pid_rusage(process: i32, version: i32, info: *mut [u64; 12]) -> i32;
    }

    pub fn adopt_orphans() {}

    pub fn children() -> Vec<i32> {
        Vec::new()
    }

    pub fn memory(leader: i32) -> Bytes {
        let mut info = [0; 12];
        // SAFETY: `rusage_info_v0` has 96 bytes.
        unsafe { proc_pid_rusage(leader, 0, &mut info) };
        Bytes(info[RESIDENT])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_sets_the_stack_and_changes_nothing_else() {
        let mut command = Command::new("sh");
        command.args(["-c", r#"echo "$(ulimit -s) $0 $WORD $HOME $(pwd)""#, "a 'b' $c"]);
        command.env("WORD", "set").env_remove("HOME").current_dir("/");
        let output = through_shell(&command, Bytes::megabytes(1)).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), "1024 a 'b' $c set  /\n");
    }
}
