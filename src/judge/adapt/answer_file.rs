//! Which of the files that a program writes holds its answer.
//!
//! The rule: a written file is the answer only if the program prints nothing itself, and any other is a log.

use super::trial::Trial;
use crate::base::{Failure, Result};
use crate::language::{Redirect, Target};

pub fn with_logs_apart(trial: &Trial, redirects: Vec<Redirect>) -> Result<Vec<Redirect>> {
    let with_answer = |answer: Option<&Redirect>| -> Vec<Redirect> {
        let is_log = |it: &Redirect| {
            it.target == Target::WrittenFile && !answer.is_some_and(|answer| trial.go_together(answer, it))
        };
        redirects.iter().map(|it| if is_log(it) { it.as_log() } else { it.clone() }).collect()
    };
    let prints =
        |answer| Ok(trial.without(&with_answer(answer))?.is_some_and(|attempt| !attempt.run.stdout.is_empty()));
    let files: Vec<_> = redirects.iter().filter(|redirect| redirect.target == Target::WrittenFile).collect();
    if files.is_empty() || prints(None)? {
        return Ok(with_answer(None));
    }
    let mut answer: Option<&Redirect> = None;
    for file in files {
        if answer.is_some_and(|answer| trial.go_together(answer, file)) || !prints(Some(file))? {
            continue;
        }
        if file.file(trial.code).is_empty() {
            let cause = format!("line {} may write any file", trial.code.line(file.range().start));
            return Err(Failure::in_file(&trial.source.path, format!("{cause}; print the answer instead")));
        }
        if let Some(other) = answer.replace(file) {
            let [one, two] = [other, file].map(|redirect| trial.code.line(redirect.range().start));
            let cause = format!("lines {one} and {two} each write a file, and either may be the answer");
            return Err(Failure::in_file(&trial.source.path, format!("{cause}; print the answer instead")));
        }
    }
    Ok(with_answer(answer))
}
