//! Copies of the files that no program may change. What one has changed is put back when it ends.
//!
//! That covers every way to build a path, which no search of a program's text can.

use super::failure::{Failure, Result};
use super::files::Scratch;
use super::reads::{stamp, Stamp};
use super::{cache, files, reads};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// While one program runs again and again, the files are looked at only this often. There may be thousands.
const INTERVAL: Duration = Duration::from_millis(50);
/// A generator may change a file in every round.
const CHANGES_TOLD: usize = 10;

static STATE: Mutex<State> = Mutex::new(State::EMPTY);

struct State {
    files: Vec<Kept>,
    /// How many programs are running.
    running: usize,
    last_look: Option<Instant>,
    /// The program that has run since then.
    suspect: Option<String>,
}

struct Kept {
    path: PathBuf,
    copy: PathBuf,
    /// None for a file that is missing, and must stay so.
    stamp: Stamp,
    /// How often it was put back. After that, it may change again within one tick of the clock.
    changes: usize,
}

/// The files are kept for as long as this value lives. There is one at a time.
pub struct Backup {
    _copies: Scratch,
}

impl Backup {
    pub fn of(paths: &[PathBuf]) -> Result<Self> {
        let (copies, mut files) = (Scratch::new()?, Vec::new());
        let mut seen = BTreeSet::new();
        for (index, path) in paths.iter().filter(|path| seen.insert(files::identity(path))).enumerate() {
            let mut kept =
                Kept { path: path.clone(), copy: copies.path().join(index.to_string()), stamp: None, changes: 0 };
            kept.save()?;
            files.push(kept);
        }
        *state() = State { files, ..State::EMPTY };
        Ok(Self { _copies: copies })
    }
}

impl Drop for Backup {
    /// A file can change and keep its size and its time, so at the end the contents are compared.
    fn drop(&mut self) {
        let mut state = state();
        let outcome = state.look().and_then(|()| state.restore("a program", |_| true));
        state.files.clear();
        outcome.unwrap_or_else(|failure| failure.report());
    }
}

/// Does the `work` of running the program `name`, and then puts back what it changed. That holds after Ctrl-C too.
pub fn around<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    {
        let mut state = state();
        if state.suspect.as_deref() != Some(name) {
            state.look()?;
        }
        state.running += 1;
    }
    let outcome = work();
    let mut state = state();
    state.running -= 1;
    state.suspect = Some(if state.running > 0 { format!("{name}, or a program beside it,") } else { name.into() });
    if state.last_look.map_or(true, |last| last.elapsed() > INTERVAL) {
        state.look()?;
    }
    outcome
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().expect("no holder panics")
}

impl State {
    const EMPTY: Self = Self { files: Vec::new(), running: 0, last_look: None, suspect: None };

    /// Puts back what the last program has changed. Where none has run, a change is the user's own, and stays.
    fn look(&mut self) -> Result<()> {
        self.last_look = Some(Instant::now());
        let has_moved = |kept: &Kept| stamp(&kept.path) != kept.stamp;
        match self.suspect.take() {
            Some(name) => self.restore(&name, |kept| kept.changes > 0 || has_moved(kept)),
            None if self.running == 0 => self.files.iter_mut().filter(|kept| has_moved(kept)).try_for_each(Kept::save),
            None => Ok(()),
        }
    }

    fn restore(&mut self, culprit: &str, may_differ: impl Fn(&Kept) -> bool) -> Result<()> {
        let mut outcome = Ok(());
        for kept in self.files.iter_mut().filter(|kept| may_differ(kept)) {
            let (now, before) = (fs::read(&kept.path).ok(), kept.stamp.and_then(|_| fs::read(&kept.copy).ok()));
            if now != before && kept.changes < CHANGES_TOLD {
                // It may also have been the user, who saved the file during the run. So that text is not lost either.
                let place = now.as_ref().and_then(|bytes| cache::file(&files::name(&kept.path), bytes).ok());
                let place = place.map_or(String::new(), |path| format!(" The changed one is {}", path.display()));
                let more = if kept.changes + 1 == CHANGES_TOLD {
                    "\nLater changes to it are undone with no word or copy"
                } else {
                    ""
                };
                warn!("{culprit} changed {}, which is now put back as it was.{place}{more}", kept.path.display());
            }
            if now != before {
                outcome = outcome.and(kept.put_back());
            }
            if stamp(&kept.path) != kept.stamp {
                kept.stamp = kept.stamp.and(stamp(&kept.path).or(kept.stamp));
                // So `--watch` does not take this for an edit.
                reads::remember(std::slice::from_ref(&kept.path));
            }
        }
        outcome
    }
}

impl Kept {
    fn save(&mut self) -> Result<()> {
        self.stamp = stamp(&self.path).filter(|_| self.path.is_file());
        let _ = fs::remove_file(&self.copy);
        let copied = self.stamp.map(|_| fs::copy(&self.path, &self.copy)).transpose();
        copied.map(drop).map_err(|cause| Failure::in_file(&self.path, format!("cannot keep a copy: {cause}")))
    }

    fn put_back(&mut self) -> Result<()> {
        self.changes += 1;
        let _ = fs::create_dir_all(self.path.with_file_name(""));
        // A link stays a link. A file that was made read-only has to go first.
        let copy = || fs::copy(&self.copy, &self.path).map(drop);
        let outcome = match self.stamp {
            Some(_) => copy().or_else(|_| fs::remove_file(&self.path).and_then(|()| copy())),
            None => fs::remove_file(&self.path),
        };
        outcome.or_else(|cause| {
            let old = cache::file(&files::name(&self.path), &fs::read(&self.copy).unwrap_or_default())?;
            Err(Failure::in_file(&self.path, format!("cannot put it back: {cause}. Its old text is {}", old.display())))
        })
    }
}
