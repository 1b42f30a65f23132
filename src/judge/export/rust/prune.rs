//! Which parts of the library a solution uses. Only the compiler knows, so it is asked.
//!
//! 1. With every name marked as deprecated, its warnings tell each use, with the method calls resolved.
//! 2. Nothing names an `impl` of a trait. Each is taken out on trial, and stays out if the rest compiles.
//! 3. Its warnings of unused imports tell which of those can go.

use super::parts::{Id, Kind, Library, Part};
use super::probe::{Compiler, Owner};
use crate::base::tokens::{words, Node};
use crate::base::Result;
use std::collections::BTreeSet;

/// The parts that the solution itself names, or nothing if it does not compile.
pub fn used_by_solution<'a>(compiler: &Compiler<'a>) -> Result<Option<Vec<&'a Part>>> {
    Ok(uses(compiler)?.map(|uses| uses.by_solution.iter().map(|&id| &compiler.library.parts[id]).collect()))
}

/// The parts to keep, or nothing if the solution does not compile.
pub fn prune(compiler: &Compiler) -> Result<Option<BTreeSet<Id>>> {
    let Some(uses) = uses(compiler)? else { return Ok(None) };
    let mut left_out = BTreeSet::new();
    let mut kept = uses.kept(&left_out);
    // One `impl` may be needed only by another, so after any gain those that stayed are tried again.
    let mut count_before = usize::MAX;
    while kept.len() < count_before {
        count_before = kept.len();
        for candidate in kept.clone().into_iter().rev().filter(|&id| uses.is_optional(id)) {
            let fewer = uses.kept(&left_out.iter().copied().chain([candidate]).collect());
            if fewer != kept && compiler.warnings(&fewer, "unused_imports")?.is_some() {
                left_out.insert(candidate);
                kept = fewer;
            }
        }
    }
    loop {
        let warnings = compiler.warnings(&kept, "unused_imports")?.unwrap_or_default();
        let is_unused = |id: &Id| warnings.iter().any(|(owner, _)| *owner == Owner::Subject(*id));
        let unused: Vec<_> = kept.iter().copied().filter(is_unused).collect();
        if unused.is_empty() {
            return Ok(Some(kept));
        }
        left_out.extend(unused);
        kept = uses.kept(&left_out);
    }
}

fn uses<'a>(compiler: &Compiler<'a>) -> Result<Option<Uses<'a>>> {
    let warnings = compiler.warnings(&compiler.library.all(), "deprecated")?;
    Ok(warnings.map(|warnings| Uses::new(compiler.library, compiler.solution, &warnings)))
}

/// Which parts the solution names, and which each part names.
struct Uses<'a> {
    library: &'a Library,
    by_solution: Vec<Id>,
    by_part: Vec<Vec<Id>>,
    by_subject: Vec<Vec<Id>>,
}

impl<'a> Uses<'a> {
    fn new(library: &'a Library, solution: &[Node], warnings: &[(Owner, String)]) -> Self {
        let nothing = vec![Vec::new(); library.parts.len()];
        let mut uses = Self { library, by_solution: Vec::new(), by_part: nothing.clone(), by_subject: nothing };
        for (owner, message) in warnings {
            let used =
                message.rsplit(' ').next().and_then(|id| id.parse::<Id>().ok()).filter(|&id| id < library.parts.len());
            match *owner {
                Owner::Solution => uses.by_solution.extend(used),
                Owner::Part(id) => uses.by_part[id].extend(used),
                Owner::Subject(id) => uses.by_subject[id].extend(used),
                Owner::Nobody => {}
            }
        }
        // The compiler skips code for another platform, so there the parts are matched by name.
        let said = words(solution);
        let is_said = |part: &Part| part.kind == Kind::Named && said.contains(&part.name);
        if said.contains("cfg") {
            uses.by_solution.extend((0..library.parts.len()).filter(|&id| is_said(&library.parts[id])));
        }
        uses
    }

    /// Without `Drop` the code would still compile, but do something else.
    fn is_optional(&self, id: Id) -> bool {
        let part = &self.library.parts[id];
        part.kind == Kind::Nameless && !part.subject.contains("Drop for")
    }

    fn kept(&self, left_out: &BTreeSet<Id>) -> BTreeSet<Id> {
        let (mut kept, mut wanted) = (BTreeSet::new(), self.by_solution.clone());
        loop {
            while let Some(id) = wanted.pop() {
                if kept.insert(id) {
                    wanted.extend(self.by_part[id].iter().chain(&self.library.parts[id].parent));
                }
            }
            let candidates = (0..self.library.parts.len()).filter(|id| !kept.contains(id) && !left_out.contains(id));
            wanted.extend(candidates.filter(|&id| self.may_be_needed(id, &kept)));
            if wanted.is_empty() {
                return kept;
            }
        }
    }

    /// Whether a part that nothing names may be of use to the `kept` ones.
    fn may_be_needed(&self, id: Id, kept: &BTreeSet<Id>) -> bool {
        let (part, subjects) = (&self.library.parts[id], &self.by_subject[id]);
        match part.kind {
            Kind::Module | Kind::Methods | Kind::Named => false,
            Kind::Import | Kind::Fixed if subjects.is_empty() => {
                part.parent.map_or(true, |parent| kept.contains(&parent))
            }
            Kind::Import | Kind::Fixed | Kind::Nameless => subjects.iter().all(|subject| kept.contains(subject)),
        }
    }
}
