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

    const STOP_SIGNALS: [i32; 4] = [1, 2, 3, 15];
    const SIGKILL: i32 = 9;
    const WNOHANG: i32 = 1;

    extern "C" {
        fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
        fn kill(process: i32, signal: i32) -> i32;
        fn waitpid(process: i32, status: *mut i32, options: i32) -> i32;
        #[cfg(target_os = "linux")]
        fn prctl(option: i32, ...) -> i32;
    }

    extern "C" fn on_signal(_: i32) {
        INTERRUPTED.store(true, Relaxed);
    }

    pub fn take_charge() {
        // SAFETY: the handler only stores to an atomic.
        STOP_SIGNALS.into_iter().for_each(|number| _ = unsafe { signal(number, on_signal) });
        // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer. Orphans become our children.
        #[cfg(target_os = "linux")]
        let _ = unsafe { prctl(36, 1usize) };
    }

    /// A process group.
    pub struct Tree(i32);

    impl Tree {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let child = command.process_group(0).spawn()?;
            let group = Self(child.id() as i32);
            Ok((child, group))
        }

        pub fn kill(&self) {
            // SAFETY: plain integers.
            unsafe { kill(-self.0, SIGKILL) };
        }

        /// Ends those that left the group, where the system tells who they are.
        pub fn sweep(self) {
            // SAFETY: a null status is allowed, and the rest are plain integers.
            let wait = |process, options| unsafe { waitpid(process, std::ptr::null_mut(), options) };
            while wait(-1, WNOHANG) >= 0 {
                let Ok(entries) = std::fs::read_dir("/proc") else { return };
                let mut orphans = entries.flatten().filter_map(|entry| own_child(&entry.path()));
                // SAFETY: plain integers.
                let Some(killed) = orphans.find(|&orphan| unsafe { kill(orphan, SIGKILL) } == 0) else {
                    return;
                };
                wait(killed, 0);
            }
        }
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
