//! Where a problem's cases are.
//!
//! 1. A file has the cases in `inputs/STEM/`, and the one that its redirect reads.
//! 2. If its folder holds no other problem, it has all the cases beside it.
//! 3. Otherwise it has only those that are named after it.

use super::names::Name;
use super::pairs::{Pair, State};
use super::redirected::{NamedFile, Redirected};
use crate::base::files;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct CasePlaces {
    /// The problem's own folder, where a new case belongs. It may not exist.
    pub folder: PathBuf,
    pub redirected: Redirected,
    /// The cases of each place, with the words that say where that is. The first is its own folder.
    pub found: Vec<(String, Vec<Pair>)>,
    /// The cases beside its file that nothing ties to it.
    pub left_out: Vec<Pair>,
}

impl CasePlaces {
    pub fn in_folder(folder: PathBuf, redirected: Redirected) -> Self {
        Self { found: vec![(inside(&folder), redirected.cases_in(&folder))], folder, redirected, left_out: Vec::new() }
    }

    /// Those of the lone file `source`. `neighbours` gives the other solutions in its folder, which may take a while.
    pub fn of_file(source: &Path, name: &Name, redirected: Redirected, neighbours: impl FnOnce() -> Vec<Name>) -> Self {
        let mut places = Self::in_folder(usual_folder(source), redirected.clone());
        let mut known: HashSet<_> = places.all().map(|pair| files::identity(&pair.input)).collect();
        for NamedFile { path, .. } in redirected.read.iter().filter(|file| known.insert(files::identity(&file.path))) {
            let place = format!("from '{}', which its redirect names", path.display());
            places.found.push((place, vec![redirected.case_of(path)]));
        }
        known.extend(places.all().map(|pair| files::identity(&pair.output)).collect::<Vec<_>>());

        let folder = files::folder_of(source);
        let mut beside = redirected.cases_in(&folder);
        beside.retain(|pair| !known.contains(&files::identity(pair.present())));
        let neighbours = if beside.is_empty() { Vec::new() } else { neighbours() };
        let (own, left_out) = beside.into_iter().partition(|pair| name.owns(pair.present(), &neighbours));
        places.found.push((inside(&folder), own));

        // Half a case of another problem is worth a word only where this one has nothing.
        let has_none = places.all().next().is_none();
        places.left_out = left_out;
        places.left_out.retain(|pair| pair.state == State::Whole || pair.state == State::NoOutput && has_none);
        places
    }

    /// The cases of all places, whole or not.
    pub fn all(&self) -> impl Iterator<Item = &Pair> {
        self.found.iter().flat_map(|(_, pairs)| pairs)
    }
}

/// Where a new problem in the file `source` keeps its cases.
pub fn usual_folder(source: &Path) -> PathBuf {
    source.with_file_name("inputs").join(files::stem(source))
}

fn inside(folder: &Path) -> String {
    format!("in '{}'", files::shortened(folder).display())
}
