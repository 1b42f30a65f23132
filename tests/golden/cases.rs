//! Feeds a case to its problem's binary, and compares what that prints.

use crate::base::text::tidy;
use crate::base::{difference, encoding};
use crate::common::json::Json;
use crate::common::{binary, build, list, own_cargo, run, run_for, stem, text};
use crate::harness::Outcome;
use gridkit::local::internal::RESULT_PATH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// Only against an endless loop. `cargo judge test` holds an optimised build to the judge's limits.
const SECONDS: u64 = 30;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    /// The names of its `//! - Name: value` lines, in lower case.
    header: Vec<String>,
}

impl Problem {
    /// One for each binary in `src/bin`.
    pub fn all() -> Vec<Self> {
        let field = |line: &str| {
            let (name, _) = line.split_once("//!")?.1.split_once(':').filter(|(name, _)| !name.contains('#'))?;
            Some(crate::base::text::letters(name))
        };
        let problem = |path: PathBuf| {
            let main = if path.extension() == Some("rs".as_ref()) { path.clone() } else { path.join("main.rs") };
            let source = text(&fs::read(main).ok().filter(|_| !stem(&path).starts_with('.'))?);
            Some(Self { name: stem(&path), header: source.lines().filter_map(field).collect() })
        };
        list("src/bin".as_ref()).into_iter().filter_map(problem).collect()
    }

    pub fn judge(&self, input: &Path, output: &Path) -> Outcome {
        // A plain comparison cannot judge these, so the tool does.
        let needs_tool = self.has_line("tolerance") || self.has_line("checker");
        let outcome = if needs_tool { self.ask_the_tool(input) } else { self.feed_and_compare(input, output) };
        outcome.map_err(|cause| format!("input: {}\n{cause}", input.display()))
    }

    fn has_line(&self, name: &str) -> bool {
        self.header.iter().any(|own| own == name)
    }

    fn feed_and_compare(&self, input: &Path, output: &Path) -> Outcome {
        let read =
            |path| fs::read(path).map(encoding::decode).map_err(|cause| format!("{}: {cause}", Path::display(path)));
        let (input, expected) = (read(input)?, text(&read(output)?));
        // `run_function` writes its result here, apart from what the function prints.
        let result_file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("result-{}", std::process::id()));
        let ran = run_for(SECONDS, Command::new(binary(&self.name)).env(RESULT_PATH, &result_file), input);
        let result = fs::read_to_string(&result_file).ok();
        let _ = fs::remove_file(result_file);
        if ran.status != Some(0) {
            return Err(format!("{}\n{}", ran.ending, ran.stderr));
        }

        // A function's result is a value, so `[1, 2]` equals `[1,2]`.
        let is_function = self.has_line("signature") || result.is_some();
        let value = |text: &str| Json::parse(text).and_then(|json| json.spelled()).ok().filter(|_| is_function);
        let [expected, actual] =
            [expected, result.unwrap_or(ran.stdout)].map(|text| tidy(value(&text).unwrap_or(text).as_bytes()));
        match difference::first(&expected, &actual) {
            Some(mismatch) => Err(format!("{}\n{}", difference::show(&expected, &actual, mismatch), ran.stderr)),
            None => Ok(ran.stderr),
        }
    }

    fn ask_the_tool(&self, input: &Path) -> Outcome {
        static BUILT: OnceLock<PathBuf> = OnceLock::new();
        let build_tool = || build(&mut own_cargo(), &["--features=judge", "--bin=judge"]).into();
        let mut tool =
            Command::new(BUILT.get_or_init(|| if cfg!(feature = "judge") { binary("judge") } else { build_tool() }));
        tool.args(["test", &self.name, "--time-limit", &SECONDS.to_string(), "--case"])
            .arg(std::env::current_dir().unwrap().join(input));
        let ran = run(tool.env("GRIDKIT_INTERNAL_BUILT", binary(&self.name)), "");
        if ran.status == Some(0) {
            Ok(ran.stderr)
        } else {
            Err(ran.stderr + &ran.stdout)
        }
    }
}
