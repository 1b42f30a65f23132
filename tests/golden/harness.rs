//! Runs tests that are found at run time. Its options, its report and its exit status are those of Rust's own harness.

use crate::common::json::quoted;
use gridkit::local::internal::shows_colour;
use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

const FAILURE: u8 = 101;

/// Cargo, editors and nextest may pass these too. They change nothing here.
const OTHER_SWITCHES: &str = "--test --bench --shuffle --report-time --ensure-time --fail-fast \
                              --exclude-should-panic --force-run-in-process -Zunstable-options";
const OTHER_OPTIONS: [&str; 4] = ["--test-threads", "--logfile", "--shuffle-seed", "-Z"];

const HELP: &str = "Usage: cargo test --test golden -- [FILTER...] [--exact] [--skip FILTER] [--list] [--nocapture]
Each case in inputs/ is a test, named PROBLEM::CASE. The options are those of any Rust test.";

/// What a program wrote to standard error, or why the test has failed.
pub type Outcome = Result<String, String>;

pub struct Test {
    pub name: String,
    /// Why it runs only with `--ignored`.
    pub ignored: Option<String>,
    pub run: Box<dyn FnOnce() -> Outcome>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Format {
    #[default]
    Pretty,
    Terse,
    /// Editors ask for this.
    Json,
}

#[derive(Default)]
struct Options {
    filters: Vec<String>,
    skipped: Vec<String>,
    exact: bool,
    help: bool,
    list: bool,
    only_ignored: bool,
    include_ignored: bool,
    show_output: bool,
    format: Format,
    colour: bool,
}

impl Options {
    fn parse(mut words: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options = Self { colour: shows_colour(&std::io::stdout()), ..Self::default() };
        while let Some(word) = words.next() {
            let (name, attached) = word.split_once('=').map_or((&word[..], None), |(name, value)| (name, Some(value)));
            let mut value =
                || attached.map(String::from).or_else(|| words.next()).ok_or(format!("{name} needs a value"));
            match name {
                "--exact" => options.exact = true,
                "--skip" => options.skipped.push(value()?),
                "--help" | "-h" => options.help = true,
                "--list" => options.list = true,
                "--ignored" => options.only_ignored = true,
                "--include-ignored" => options.include_ignored = true,
                "--nocapture" | "--no-capture" | "--show-output" => options.show_output = true,
                "--quiet" | "-q" => options.format = Format::Terse,
                "--format" => {
                    options.format = match &value()?[..] {
                        "pretty" => Format::Pretty,
                        "terse" => Format::Terse,
                        "json" => Format::Json,
                        other => return Err(format!("--format takes pretty, terse or json, and not {other}")),
                    }
                }
                "--color" => options.colour = matches!((&value()?[..], options.colour), ("always", _) | ("auto", true)),
                _ if OTHER_OPTIONS.contains(&name) => drop(value()?),
                _ if OTHER_SWITCHES.split(' ').any(|other| other == name) => {}
                _ if name.starts_with('-') => return Err(format!("unknown option {name}")),
                _ => options.filters.push(word),
            }
        }
        Ok(options)
    }

    fn selects(&self, test: &Test) -> bool {
        let fits = |filter: &String| if self.exact { test.name == *filter } else { test.name.contains(filter) };
        (self.filters.is_empty() || self.filters.iter().any(fits))
            && !self.skipped.iter().any(fits)
            && (test.ignored.is_some() || !self.only_ignored)
    }

    fn verdict(&self, has_passed: bool) -> &'static str {
        match (has_passed, self.colour) {
            (true, false) => "ok",
            (true, true) => "\x1b[32mok\x1b[0m",
            (false, false) => "FAILED",
            (false, true) => "\x1b[31mFAILED\x1b[0m",
        }
    }

    /// The name comes first, so that a test that hangs can be seen.
    fn show_start(&self, name: &str) {
        match self.format {
            Format::Pretty => print!("test {name} ... "),
            Format::Terse => {}
            Format::Json => println!(r#"{{ "type": "test", "event": "started", "name": {} }}"#, quoted(name)),
        }
        let _ = std::io::stdout().flush();
    }

    /// `has_passed` is none for an ignored test, and `text` is then the reason.
    fn show_end(&self, name: &str, has_passed: Option<bool>, text: &str) {
        let (mark, event) =
            has_passed.map_or(('i', "ignored"), |is_ok| if is_ok { ('.', "ok") } else { ('F', "failed") });
        match (self.format, has_passed) {
            (Format::Pretty, Some(has_passed)) => println!("{}", self.verdict(has_passed)),
            (Format::Pretty, None) => println!("ignored, {text}"),
            (Format::Terse, _) => print!("{mark}"),
            (Format::Json, _) => {
                let (name, text) = (quoted(name), quoted(text));
                println!(r#"{{ "type": "test", "name": {name}, "event": "{event}", "stdout": {text} }}"#)
            }
        }
    }
}

pub fn main(mut tests: Vec<Test>) -> ExitCode {
    let options = match Options::parse(std::env::args().skip(1)) {
        Ok(options) => options,
        Err(cause) => {
            eprintln!("error: {cause}\n{HELP}");
            return FAILURE.into();
        }
    };
    let total = tests.len();
    tests.retain(|test| options.selects(test));
    if options.help {
        println!("{HELP}");
    } else if options.list {
        tests.iter().for_each(|test| println!("{}: test", test.name));
        if options.format == Format::Pretty {
            println!("\n{}, 0 benchmarks", counted(&tests));
        }
    } else {
        return run(&options, total - tests.len(), tests);
    }
    ExitCode::SUCCESS
}

fn counted(tests: &[Test]) -> String {
    crate::base::text::count(tests.len(), "test")
}

fn run(options: &Options, filtered_out: usize, tests: Vec<Test>) -> ExitCode {
    if options.format == Format::Json {
        println!(r#"{{ "type": "suite", "event": "started", "test_count": {} }}"#, tests.len());
    } else {
        println!("\nrunning {}", counted(&tests));
    }
    let (start, mut passed, mut ignored) = (Instant::now(), 0, 0);
    let (mut reports, mut names) = (String::new(), String::new());
    let total = tests.len();
    for Test { name, ignored: reason, run } in tests {
        options.show_start(&name);
        if let Some(reason) = reason.filter(|_| !options.only_ignored && !options.include_ignored) {
            options.show_end(&name, None, &reason);
            ignored += 1;
            continue;
        }
        match run() {
            Ok(output) => {
                options.show_end(&name, Some(true), &output);
                eprint!("{}", if options.show_output { &output } else { "" });
                passed += 1;
            }
            Err(cause) => {
                options.show_end(&name, Some(false), &cause);
                reports += &format!("\n---- {name} stdout ----\n{}\n", cause.trim_end());
                names += &format!("\n    {name}");
            }
        }
    }

    let (failed, seconds) = (total - passed - ignored, start.elapsed().as_secs_f64());
    if options.format == Format::Json {
        let event = if failed == 0 { "ok" } else { "failed" };
        let counts = format!(r#""passed": {passed}, "failed": {failed}, "ignored": {ignored}, "measured": 0"#);
        println!(r#"{{ "type": "suite", "event": "{event}", {counts}, "filtered_out": {filtered_out} }}"#);
    } else {
        if failed > 0 {
            println!("\nfailures:\n{reports}\nfailures:{names}");
        }
        let counts =
            format!("{passed} passed; {failed} failed; {ignored} ignored; 0 measured; {filtered_out} filtered out");
        println!("\ntest result: {}. {counts}; finished in {seconds:.2}s\n", options.verdict(failed == 0));
    }
    ExitCode::from(if failed == 0 { 0 } else { FAILURE })
}
