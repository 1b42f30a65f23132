//! Windows.

use super::interrupt::interrupt;
use super::peak::Peak;
use crate::base::units::Bytes;
use std::io;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

const CREATE_SUSPENDED: u32 = 4;
const FILE_TYPE_DISK: u32 = 1;
const NO_ERROR_DIALOGS: u32 = 3;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const JOB_OBJECT_EXTENDED_LIMITS: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;

#[repr(C)]
#[derive(Default)]
struct Counters {
    size_and_faults: [u32; 2],
    peak: usize,
    current: usize,
    others: [usize; 6],
}

#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`. Only its flags are used.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [u64; 2],
    flags: u32,
    sizes: [usize; 4],
    classes: [u32; 2],
    counters: [u64; 6],
    memory: [usize; 4],
}

#[link(name = "kernel32")]
extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn GetFileType(file: RawHandle) -> u32;
    fn SetErrorMode(mode: u32) -> u32;
    fn CreateJobObjectW(attributes: usize, name: usize) -> HandleOrNull;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn QueryInformationJobObject(job: RawHandle, class: i32, list: *mut Members, size: u32, used: usize) -> i32;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: *const JobLimits, size: u32) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut Counters, size: u32) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

extern "system" fn on_signal(_: u32) -> i32 {
    interrupt();
    1
}

pub fn prepare() {
    // SAFETY: the handler only stores to an atomic, and the mode is a plain integer.
    unsafe {
        SetConsoleCtrlHandler(on_signal, 1);
        // Children inherit this, so a crash is a verdict and not a dialog.
        SetErrorMode(NO_ERROR_DIALOGS);
    }
}

pub fn is_stdin_a_file() -> bool {
    // SAFETY: any handle will do.
    unsafe { GetFileType(io::stdin().as_raw_handle()) == FILE_TYPE_DISK }
}

/// What MinGW gives a program. MSVC gives half of it.
pub fn usual_stack() -> Bytes {
    Bytes::megabytes(2)
}

pub fn largest_stack() -> Bytes {
    Bytes::megabytes(1024)
}

/// Here a program's stack is written in its file, so a command needs no change.
pub fn with_stack(command: Command, _stack: Bytes) -> Command {
    command
}

/// How `child` ended, and its peak memory.
pub fn wait(mut child: Child) -> io::Result<(ExitStatus, Peak)> {
    Ok((child.wait()?, counters(&child).map_or(Peak::UNKNOWN, |counters| Peak::Measured(Bytes(counters.peak as u64)))))
}

fn counters(process: &impl AsRawHandle) -> Option<Counters> {
    let mut counters = Counters::default();
    // SAFETY: the handle is open, and `Counters` has the layout of `PROCESS_MEMORY_COUNTERS`.
    let found =
        unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size_of::<Counters>() as u32) };
    (found != 0).then_some(counters)
}

/// A job object.
pub struct Tree(OwnedHandle);

impl Tree {
    /// Here a program's stack is written in its file, so `_stack` can do nothing.
    pub fn spawn(command: &mut Command, _stack: Bytes) -> io::Result<(Child, Self)> {
        // SAFETY: both arguments may be null.
        let job = OwnedHandle::try_from(unsafe { CreateJobObjectW(0, 0) });
        let job = job.map_err(|_| io::Error::last_os_error())?;
        // If this tool is ended by force, its handle closes, and the job ends too.
        let limits = JobLimits { flags: KILL_ON_JOB_CLOSE, ..JobLimits::default() };
        // SAFETY: the handle is open, and `JobLimits` has the layout of that class.
        unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JOB_OBJECT_EXTENDED_LIMITS,
                &limits,
                size_of::<JobLimits>() as u32,
            )
        };
        // It joins the job before it can start anything.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let is_running =
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), process) != 0 && NtResumeProcess(process) >= 0 };
        if !is_running {
            let cause = io::Error::last_os_error();
            return child.kill().and(Err(cause));
        }
        Ok((child, Self(job)))
    }

    /// The memory that is in use now.
    pub fn memory(&self) -> Bytes {
        let (mut members, size) = (Members::default(), size_of::<Members>() as u32);
        let job = self.0.as_raw_handle();
        // SAFETY: the handle is open, and `Members` has the layout of `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
        unsafe { QueryInformationJobObject(job, JOB_OBJECT_BASIC_PROCESS_ID_LIST, &mut members, size, 0) };
        let mut total = 0;
        for &id in members.ids.iter().take(members.listed as usize) {
            // SAFETY: plain integers.
            let process =
                OwnedHandle::try_from(unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) });
            total += process.ok().and_then(|process| counters(&process)).map_or(0, |counters| counters.current);
        }
        Bytes(total as u64)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Nothing can leave a job.
    pub fn end_orphans(self) {}
}
