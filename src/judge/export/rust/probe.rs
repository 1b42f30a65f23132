//! Asking the compiler, with a layout in which each of its warnings can be traced to a part.

use super::parts::{Id, Kind, Library, Part};
use crate::base::tokens::{print, Node};
use crate::base::{files, Result, Scratch};
use crate::problem::project::LIBRARY;
use crate::process::{toolchain, tools, Tool};
use std::collections::BTreeSet;

pub struct Compiler<'a> {
    pub rustc: &'a Tool,
    pub edition: &'a str,
    pub solution: &'a [Node],
    pub library: &'a Library,
}

impl Compiler<'_> {
    /// What it says of `text` with only `lint` on, or nothing if `text` does not compile.
    pub fn check(&self, text: &str, lint: &str) -> Result<Option<String>> {
        let folder = Scratch::new()?;
        files::write(&folder.path().join("main.rs"), text)?;
        let mut rustc = toolchain::rustc(self.rustc, self.edition);
        rustc.args(["--crate-type=lib", "--emit=metadata", "--error-format=short"]);
        let output = tools::output(rustc.args(["--force-warn", lint, "main.rs"]).current_dir(folder.path()))?;
        Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stderr).into()))
    }

    /// Where `lint` warns and what it says, or nothing if the `kept` parts do not compile.
    pub fn warnings(&self, kept: &BTreeSet<Id>, lint: &str) -> Result<Option<Vec<(Owner, String)>>> {
        let probe = Probe::new(&print(self.solution), self.library, kept);
        let warning = |message: &str| {
            let (line, rest) = message.strip_prefix("main.rs:")?.split_once(':')?;
            Some((*probe.owners.get(line.parse::<usize>().ok()? - 1)?, rest.to_owned()))
        };
        Ok(self.check(&probe.text, lint)?.map(|messages| messages.lines().filter_map(warning).collect()))
    }
}

/// What a line belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Solution,
    Part(Id),
    Subject(Id),
    Nobody,
}

/// Each subject stands on a line of its own, and each name is marked as deprecated with its `Id`.
#[derive(Default)]
struct Probe {
    text: String,
    /// One for each line.
    owners: Vec<Owner>,
}

impl Probe {
    /// `solution`, and then the `kept` parts.
    fn new(solution: &str, library: &Library, kept: &BTreeSet<Id>) -> Self {
        let mut probe = Self::default();
        probe.add(Owner::Solution, solution);
        probe.add(Owner::Nobody, &format!("mod {LIBRARY} {{"));
        probe.add_parts(library, &library.roots, kept);
        for import in library.macro_imports(kept) {
            probe.add(Owner::Nobody, &import);
        }
        probe.add(Owner::Nobody, "}");
        probe
    }

    fn add_parts(&mut self, library: &Library, ids: &[Id], kept: &BTreeSet<Id>) {
        for &id in ids.iter().filter(|id| kept.contains(id)) {
            let Part { kind, children, start, subject, end, .. } = &library.parts[id];
            if matches!(kind, Kind::Module | Kind::Named) {
                self.add(Owner::Nobody, &format!("#[deprecated = \"{id}\"]"));
            }
            match kind {
                Kind::Module | Kind::Methods => {
                    self.add(Owner::Part(id), &format!("{start} {{"));
                    self.add_parts(library, children, kept);
                    self.add(Owner::Nobody, "}");
                }
                Kind::Import => self.add(Owner::Subject(id), &format!("{start} {subject}{end};")),
                Kind::Named | Kind::Nameless | Kind::Fixed => {
                    self.add(Owner::Part(id), start);
                    self.add(Owner::Subject(id), subject);
                    self.add(Owner::Part(id), end);
                }
            }
        }
    }

    fn add(&mut self, owner: Owner, lines: &str) {
        self.text.extend([lines, "\n"]);
        self.owners.extend(lines.split('\n').map(|_| owner));
    }
}
