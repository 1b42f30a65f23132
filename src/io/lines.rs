//! Reading by lines, where blanks count.

use super::error::Fault;
use super::{text, Input, Result};

impl Input {
    /// A line without its line end. It may be empty. Linear in its length, and never panics.
    ///
    /// After a word it is the rest of that line, from the next word on. If only blanks are left
    /// there, it is the next line.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("2\r\n  a b \r\n7 c d");
    /// assert_eq!(input.size("the count")?, 2);
    /// assert_eq!(input.line("a poem")?, "  a b ");
    /// assert_eq!(input.size("an age")?, 7);
    /// assert_eq!(input.line("a name")?, "c d");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn line(&mut self, what: &str) -> Result<String> {
        self.move_to_line();
        let rest = self.rest();
        let length = rest.iter().position(|&byte| text::is_line_end(byte)).unwrap_or(rest.len());
        match std::str::from_utf8(&rest[..length]) {
            Ok(line) if !rest.is_empty() => {
                let line = line.to_owned();
                self.position += length;
                self.taken_line = self.line;
                Ok(line)
            }
            Ok(_) => self.fail(Fault::Word(what)),
            Err(cause) => {
                self.position += cause.valid_up_to();
                self.fail(Fault::Expected(what))
            }
        }
    }

    /// Moves to where [`line`](Self::line) starts.
    fn move_to_line(&mut self) {
        let is_at_start = self.position == 0 || text::is_line_end(self.batch[self.position - 1]);
        if !is_at_start || self.taken_line == self.line {
            self.position += text::blanks(self.rest());
            self.pass_line_end();
        }
        self.refill_at_end();
    }

    /// Moves to the next row of a grid in which blanks are cells. Only empty lines are no rows.
    pub(super) fn move_to_written_row(&mut self) {
        self.move_to_line();
        while text::line_end(self.rest()) > 0 {
            self.pass_line_end();
            self.refill_at_end();
        }
    }

    fn pass_line_end(&mut self) {
        let length = text::line_end(self.rest());
        self.position += length;
        self.line += length.min(1);
    }
}
