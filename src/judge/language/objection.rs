//! What a judge would refuse or fail in a source, and how that is mended.

use crate::base::text::indent;
use crate::base::{Code, Edit};

const LINES_SHOWN: usize = 8;

pub struct Objection {
    /// None if it is about the whole file.
    pub line: Option<usize>,
    /// It follows "line 1" or "it".
    pub what: String,
    pub remedy: Remedy,
}

pub enum Remedy {
    /// An export makes these `edits`, and lists this `change` for each of these `lines`.
    Edits { change: String, lines: Vec<usize>, edits: Vec<Edit> },
    /// What the user has to do.
    Advice(String),
}

impl Objection {
    pub fn mendable(
        code: &Code,
        at: usize,
        what: impl Into<String>,
        change: impl Into<String>,
        edits: Vec<Edit>,
    ) -> Self {
        let lines = edits.iter().map(|edit| edit.range.start).chain([at]).map(|at| code.line(at)).collect();
        Self {
            line: Some(code.line(at)),
            what: what.into(),
            remedy: Remedy::Edits { change: change.into(), lines, edits },
        }
    }

    pub fn unmendable(line: Option<usize>, what: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { line, what: what.into(), remedy: Remedy::Advice(advice.into()) }
    }

    /// The same, with the lines of another text than `code`. `line_of` gives the line for an offset in `code`.
    pub fn moved(mut self, code: &Code, line_of: impl Fn(usize) -> usize) -> Self {
        let moved = |line: usize| line_of(code.text.split_inclusive('\n').take(line - 1).map(str::len).sum());
        self.line = self.line.map(moved);
        if let Remedy::Edits { lines, .. } = &mut self.remedy {
            lines.iter_mut().for_each(|line| *line = moved(*line));
        }
        self
    }

    pub fn edits(&self) -> &[Edit] {
        match &self.remedy {
            Remedy::Edits { edits, .. } => edits,
            Remedy::Advice(_) => &[],
        }
    }

    pub fn describe(&self, file: &str) -> String {
        let subject = self.line.map_or("it".into(), |line| format!("line {line}"));
        format!("{file}: {subject} {}", self.what)
    }

    /// Like `describe`, with what to do. None if an export mends it.
    pub fn advise(&self, file: &str) -> Option<String> {
        let Remedy::Advice(advice) = &self.remedy else { return None };
        Some(format!("{}; {advice}", self.describe(file)))
    }
}

/// `by_text`, without the advice for lines that are mended anyway `by_trial`.
pub fn unless_mended(mut by_text: Vec<Objection>, by_trial: &[Objection]) -> Vec<Objection> {
    let is_mended = |line| {
        by_trial.iter().any(|other| matches!(&other.remedy, Remedy::Edits { lines, .. } if lines.contains(&line)))
    };
    by_text
        .retain(|objection| !(matches!(objection.remedy, Remedy::Advice(_)) && objection.line.is_some_and(is_mended)));
    by_text
}

/// The first few of `objections` in the order of their lines, indented, each as `show` gives it. None if it gives none.
pub fn list<'a>(
    objections: impl IntoIterator<Item = &'a Objection>,
    show: impl Fn(&Objection) -> Option<String>,
) -> Option<String> {
    let mut objections = Vec::from_iter(objections);
    objections.sort_by_key(|objection| (objection.line, &objection.what));
    let mut lines: Vec<_> = objections.into_iter().filter_map(show).collect();
    lines.dedup();
    if lines.len() > LINES_SHOWN + 1 {
        let more = lines.drain(LINES_SHOWN..).count();
        lines.push(format!("and {more} more"));
    }
    (!lines.is_empty()).then(|| indent(&lines.join("\n")))
}
