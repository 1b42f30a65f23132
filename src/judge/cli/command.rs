//! What each command has.

use super::arguments::Arguments;
use crate::base::Result;

pub struct Command {
    pub name: &'static str,
    pub summary: &'static str,
    /// Reads the command's own options. Nothing is done yet, so this also gives its help.
    pub read: fn(&mut Arguments) -> Box<dyn Action>,
}

/// A command with its options.
pub trait Action {
    fn run(&self) -> Result<()>;
}
