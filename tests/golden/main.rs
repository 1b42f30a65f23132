//! The golden test: feed each case in `inputs/` to its binary, and compare what it prints.

#[path = "../common/mod.rs"]
mod common;

use common::cases::{self, Case};
use common::json::Json;
use common::{binary, build, list, own_cargo, problems, root, run, run_for, stem};
use gridkit::local::internal::RESULT_PATH;
use std::{fs, path::Path, process::Command};

/// Only against an endless loop. `cargo judge test` holds an optimised build to the judge's limits.
const SECONDS: u64 = 30;

#[test]
fn every_case_gives_its_expected_output() {
    let mut failures = Vec::new();
    for (problem, header_names) in problems() {
        let has_line = |name: &str| header_names.iter().any(|own| own == name);
        // A diff cannot judge these, so the tool does.
        if has_line("tolerance") || has_line("checker") {
            failures.extend(ask_the_tool(&problem).err());
            continue;
        }
        let check = |case: &Case| feed_and_diff(&problem, case, has_line("signature")).err();
        match cases::of(&problem) {
            Ok(cases) => failures.extend(cases.iter().filter_map(check)),
            Err(cause) => failures.push(cause),
        }
    }
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n\n"));
}

fn feed_and_diff(problem: &str, case: &Case, has_signature: bool) -> Result<(), String> {
    // `run_function` writes its result here, apart from what the function prints.
    let result = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("result-{}", std::process::id()));
    let mut command = Command::new(binary(problem));
    let mut outcome = run_for(SECONDS, command.env(RESULT_PATH, &result), &case.input);
    let is_function = has_signature || result.exists();
    outcome.stdout = fs::read_to_string(&result).unwrap_or(outcome.stdout);
    let _ = fs::remove_file(result);
    if outcome.status != Some(0) {
        return Err(format!("{}: {}\n{}", case.name, outcome.ending, outcome.stderr));
    }
    // A function's result is a value, so `[1, 2]` equals `[1,2]`.
    let value = |text| Json::parse(text).and_then(|json| json.spelled()).ok();
    if is_function && value(&case.expected).is_some_and(|expected| Some(expected) == value(&outcome.stdout)) {
        return Ok(());
    }
    let (expected, printed) = (cases::lines(&case.expected), cases::lines(&outcome.stdout));
    let Some(index) = (0..expected.len().max(printed.len())).find(|&at| expected.get(at) != printed.get(at)) else {
        return Ok(());
    };
    let [expected, printed] = [expected, printed].map(|lines| lines.get(index).copied().unwrap_or("(no line)"));
    Err(format!("{}: line {} differs\n  expected: {expected}\n  printed:  {printed}", case.name, index + 1))
}

fn ask_the_tool(problem: &str) -> Result<(), String> {
    let mut tool = Command::new(if cfg!(feature = "judge") {
        binary("judge")
    } else {
        build(&mut own_cargo(), &["--features=judge", "--bin=judge"]).into()
    });
    tool.args(["test", problem, "--time-limit", &SECONDS.to_string()]).env("GRIDKIT_INTERNAL_BUILT", binary(problem));
    let outcome = run(tool.current_dir(root()), "");
    cases::show(&outcome.stderr);
    (outcome.status == Some(0)).then_some(()).ok_or(format!("{problem}:\n{}", outcome.stdout))
}

#[test]
fn every_folder_of_cases_belongs_to_a_problem() {
    // A file in another language, such as boj1000.py, may be a problem too.
    let files = list(root()).into_iter().filter(|path| path.is_file()).map(|path| stem(&path));
    let names: Vec<String> = problems().into_iter().map(|(name, _)| name).chain(files).collect();
    for folder in list(&root().join("inputs")).iter().filter(|path| path.is_dir()) {
        assert!(names.contains(&stem(folder)), "{} belongs to no problem", folder.display());
    }
}
