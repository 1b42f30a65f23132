//! A layout for the compiler alone, in which each of its warnings can be traced to a part.

use super::parts::{Id, Kind, Library, Part};
use crate::problem::project::LIBRARY;
use std::collections::BTreeSet;

/// What a line belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Solution,
    Part(Id),
    Subject(Id),
    Nobody,
}

impl Owner {
    pub fn subject(self) -> Option<Id> {
        match self {
            Self::Subject(id) => Some(id),
            _ => None,
        }
    }
}

/// Each subject stands on a line of its own, and each name is marked as deprecated with its `Id`.
#[derive(Default)]
pub struct Probe {
    pub text: String,
    /// One for each line.
    pub owners: Vec<Owner>,
}

impl Probe {
    /// `solution`, and then the `kept` parts.
    pub fn new(solution: &str, library: &Library, kept: &BTreeSet<Id>) -> Self {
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
