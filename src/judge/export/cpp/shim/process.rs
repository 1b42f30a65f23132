//! How the program ends.

pub use real::process::abort;

pub fn exit(status: i32) -> ! {
    crate::local_key::drop_values();
    // SAFETY: a plain integer.
    unsafe { crate::host::exit_with(status) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: Self = Self(0);
    pub const FAILURE: Self = Self(1);
}

impl From<u8> for ExitCode {
    fn from(status: u8) -> Self {
        Self(status)
    }
}

/// What `main` may return. The real trait would format an error, which takes much room.
pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

/// For a `main` that returns its status, as in C.
impl Termination for i32 {
    fn report(self) -> ExitCode {
        ExitCode(self as u8)
    }
}

impl<T: Termination, E> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        self.map_or(ExitCode::FAILURE, T::report)
    }
}

pub fn status(outcome: impl Termination) -> i32 {
    crate::local_key::drop_values();
    outcome.report().0.into()
}
