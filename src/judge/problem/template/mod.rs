//! What a new problem starts from, and telling when it has not been touched.

pub mod full;
pub mod header;
pub mod short;

use super::Problem;
use crate::base::code::{Code, Syntax};
use crate::base::files;

/// How much of a solution is still a template's.
#[derive(PartialEq)]
pub enum Untouched {
    Nothing,
    /// It reads its own input and adds that up, which is right for a problem like A + B.
    Answer,
    Everything,
}

impl Problem {
    pub fn untouched_solution(&self) -> Untouched {
        let main = files::read_source(&self.source).unwrap_or_default();
        let has_untouched_answer = full::has_untouched_answer(&main);
        if main.contains(short::UNSOLVED) || has_untouched_answer && full::has_untouched_reader(&main) {
            Untouched::Everything
        } else if has_untouched_answer {
            Untouched::Answer
        } else {
            Untouched::Nothing
        }
    }

    /// Whether it is worth building the solution, to ask it for a generator.
    pub fn may_have_generator(&self) -> bool {
        self.sources().any(|text| Code::new(&text, Syntax::Rust).has_word("serve"))
    }

    pub fn has_untouched_generator(&self) -> bool {
        self.sources().any(|code| full::has_untouched_generator(&code))
    }

    /// The text of the Rust files in the solution's own folder, or of its one file.
    fn sources(&self) -> impl Iterator<Item = String> {
        let has_folder = files::name(&self.source) == "main.rs";
        let paths = files::walk(&if has_folder { self.source.with_file_name("") } else { self.source.clone() });
        paths
            .into_iter()
            .filter(|path| files::has_extension(path, "rs"))
            .filter_map(|path| files::read_source(&path).ok())
    }
}
