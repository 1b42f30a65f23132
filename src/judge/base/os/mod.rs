//! What std lacks: noticing Ctrl-C, and ending a process with all that it started.

#![allow(unsafe_code)]

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use system::{take_charge, Tree};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether the user has asked to stop. Whatever waits must look, and clean up on its way out.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

#[cfg(unix)]
mod system {
    use super::*;
    use std::os::unix::process::CommandExt;
    use std::ptr::null_mut;

    const SIGHUP: i32 = 1;
    const STOP_SIGNALS: [i32; 4] = [SIGHUP, 2, 3, 15];
    const SIG_IGN: usize = 1;
    const SIGKILL: i32 = 9;
    const WNOHANG: i32 = 1;

    extern "C" {
        fn signal(number: i32, handler: usize) -> usize;
        fn kill(process: i32, signal: i32) -> i32;
        fn waitpid(process: i32, status: *mut i32, options: i32) -> i32;
        #[cfg(target_os = "linux")]
        fn prctl(option: i32, ...) -> i32;
    }

    extern "C" fn on_signal(_: i32) {
        INTERRUPTED.store(true, Relaxed);
    }

    pub fn take_charge() {
        for number in STOP_SIGNALS {
            // SAFETY: the handler only stores to an atomic. What `nohup` ignores stays ignored.
            unsafe {
                if signal(number, on_signal as extern "C" fn(i32) as usize) == SIG_IGN && number == SIGHUP {
                    signal(number, SIG_IGN);
                }
            }
        }
        // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer. Orphans become our children.
        #[cfg(target_os = "linux")]
        let _ = unsafe { prctl(36, 1usize) };
    }

    pub struct Tree {
        group: i32,
        /// Children from before, such as those of a shell that became this process.
        spared: Vec<i32>,
    }

    impl Tree {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let spared = children();
            let child = command.process_group(0).spawn()?;
            let group = child.id() as i32;
            Ok((child, Self { group, spared }))
        }

        pub fn kill(&self) {
            // SAFETY: plain integers.
            unsafe { kill(-self.group, SIGKILL) };
        }

        /// Ends those that left the group, where the system tells who they are.
        pub fn sweep(self) {
            // SAFETY: a null status is allowed, and the rest are plain integers.
            let end = |orphan| unsafe { kill(orphan, SIGKILL) == 0 && waitpid(orphan, null_mut(), 0) > 0 };
            while children().into_iter().filter(|child| !self.spared.contains(child) && end(*child)).count() > 0 {}
        }
    }

    fn children() -> Vec<i32> {
        // SAFETY: a null status is allowed. Most often there are none, and /proc need not be read.
        let has_any = unsafe { waitpid(-1, null_mut(), WNOHANG) } >= 0;
        let processes = if has_any { crate::files::list("/proc".as_ref()) } else { Vec::new() };
        processes.iter().filter_map(|folder| own_child(folder)).collect()
    }

    fn own_child(folder: &std::path::Path) -> Option<i32> {
        let stat = String::from_utf8_lossy(&std::fs::read(folder.join("stat")).ok()?).into_owned();
        let parent: u32 = stat.rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?;
        stat.split(' ').next()?.parse().ok().filter(|_| parent == std::process::id())
    }
}

#[cfg(windows)]
mod system {
    use super::*;
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
    use std::os::windows::process::CommandExt;

    const CREATE_SUSPENDED: u32 = 4;
    const NO_ERROR_DIALOGS: u32 = 3;

    #[link(name = "kernel32")]
    extern "system" {
        fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
        fn SetErrorMode(mode: u32) -> u32;
        fn CreateJobObjectW(attributes: usize, name: usize) -> HandleOrNull;
        fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
        fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    }

    #[link(name = "ntdll")]
    extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }

    extern "system" fn on_signal(_: u32) -> i32 {
        INTERRUPTED.store(true, Relaxed);
        1
    }

    pub fn take_charge() {
        // SAFETY: the handler only stores to an atomic, and the mode is a plain integer.
        unsafe {
            SetConsoleCtrlHandler(on_signal, 1);
            // Children inherit this, so a crash is a verdict and not a dialog.
            SetErrorMode(NO_ERROR_DIALOGS);
        }
    }

    /// A job object.
    pub struct Tree(OwnedHandle);

    impl Tree {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            // SAFETY: both arguments may be null.
            let job = OwnedHandle::try_from(unsafe { CreateJobObjectW(0, 0) });
            let job = job.map_err(|_| io::Error::last_os_error())?;
            // It joins the job before it can start anything.
            let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
            let process = child.as_raw_handle();
            // SAFETY: both handles are open.
            if unsafe { AssignProcessToJobObject(job.as_raw_handle(), process) == 0 || NtResumeProcess(process) < 0 } {
                let cause = io::Error::last_os_error();
                return child.kill().and(Err(cause));
            }
            Ok((child, Self(job)))
        }

        pub fn kill(&self) {
            // SAFETY: the handle is open.
            unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        }

        /// Nothing can leave a job.
        pub fn sweep(self) {}
    }
}
