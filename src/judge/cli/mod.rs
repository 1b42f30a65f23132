//! The commands, and the options that several of them share.

mod bench;
mod export;
mod generate;
mod new;
mod stress;
mod test;

use crate::arguments::{Arguments, Command, Flag};
use crate::failure::{Failure, Result};
use crate::problem::{Judge, Problem};
use crate::program::Program;
use crate::project::Project;
use crate::{files, harness, toolchain};
use gridkit::local::internal::Size;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

pub const ALL: &[Command] =
    &[test::COMMAND, generate::COMMAND, stress::COMMAND, bench::COMMAND, export::COMMAND, new::COMMAND];

const RUN: Flag =
    Flag { name: "--run", value: "COMMAND", help: "Your own program, such as \"java -cp out Main\"; no shell is used" };
const FUNCTION: Flag =
    Flag { name: "--function", value: "FILE.cpp", help: "Your own Programmers `solution`, in place of --run" };
const CASES: Flag = Flag { name: "--cases", value: "DIR", help: "Another folder of .in and .out pairs" };
const TIME_LIMIT: Flag = Flag { name: "--time-limit", value: "SECONDS", help: "For one run (default: the problem's)" };
const SEED: Flag = Flag { name: "--seed", value: "N", help: "The same seed gives the same input (default: a new one)" };
const SIZE: Flag = Flag { name: "--size", value: "N", help: "The grid's side, beyond the judge's limits too" };

/// A grid of this side still fits the 256 MiB that a solver takes, with commands to spare.
const LARGEST_SIDE: u64 = 13_000;

/// The program of `--run` or `--function`, if either is given.
fn own_program(arguments: &Arguments, problem: &Problem) -> Result<Option<Program>> {
    match (arguments.text(&RUN), arguments.path(&FUNCTION), &problem.signature) {
        (None, None, _) => Ok(None),
        (Some(line), None, _) => Program::from_command_line(line).map(Some),
        (Some(_), Some(_), _) => Err(Failure::Usage("give --run or --function, not both".into())),
        (None, Some(_), None) => Err(problem.lacks_signature("--function")),
        (None, Some(path), _) if !path.is_file() => Err(Failure::Usage(format!("there is no file {}", path.display()))),
        (None, Some(path), Some(signature)) => {
            let mut compiler = toolchain::cpp_compiler(Judge::Programmers).map_err(Failure::Check)?;
            // The file is compiled from a copy, which must still find its own headers.
            compiler.args(["-w", "-iquote"]).arg(PathBuf::from(".").join(path.with_file_name("")));
            harness::build(compiler, signature, &files::read(path)?).map(Some)
        }
    }
}

fn cases_folder(arguments: &Arguments, project: &Project, name: &str) -> Result<PathBuf> {
    match arguments.path(&CASES) {
        Some(folder) if folder.is_dir() => Ok(folder.into()),
        Some(folder) => Err(Failure::Usage(format!("there is no folder {}", folder.display()))),
        None => Ok(project.inputs().join(name)),
    }
}

fn seed(arguments: &Arguments) -> Result<u64> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Ok(arguments.number(&SEED, 0..=u64::MAX)?.unwrap_or((now.as_micros() % 1_000_000) as u64))
}

fn size(arguments: &Arguments) -> Result<Option<Size>> {
    Ok(arguments.number(&SIZE, 1..=LARGEST_SIDE)?.map(|side| Size::Side(side as usize)))
}
