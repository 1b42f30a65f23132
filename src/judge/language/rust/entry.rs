//! Where a Rust program starts: at its own `main`, or at one that is written for it.

use crate::base::code::Call;
use crate::base::{Code, Syntax};
use crate::problem::signature::USUAL_NAME;

const CALLS_SOLUTION: &str = "\nfn main() {\n    gridkit::run_function(solution)\n}\n";
const CALLS_GENERATE: &str = "\nfn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(0);
    gridkit::run(|_, output| Ok(generate(&mut gridkit::local::Random::new(seed), output)))
}";

/// `text` with the `main` that it lacks. If it `is_function`, a `main` that does not call `run_function` is ignored.
pub fn with_main(text: &str, is_function: bool) -> String {
    let code = Code::new(text, Syntax::Rust);
    let Some(main) = ignored_main(&code).filter(|_| is_function) else {
        return text.to_owned() + missing_main(&code).unwrap_or_default();
    };
    let head = code.before(main.name.start).trim_end_matches("fn").trim_end();
    let (before, after) =
        text.split_at(head.strip_suffix("pub").map_or(code.before(main.name.start).len() - 2, str::len));
    format!("{before}#[cfg(any())] {after}{CALLS_SOLUTION}")
}

pub fn missing_main(code: &Code) -> Option<&'static str> {
    let mains = [(USUAL_NAME, CALLS_SOLUTION), ("generate", CALLS_GENERATE)];
    let needed = mains.into_iter().find(|(name, _)| defines(code, name) && function(code, "main").is_none());
    needed.map(|(_, main)| main)
}

/// The function that the library calls, if the file is one for a judge that calls a function.
pub fn called_function<'a>(code: &'a Code) -> Option<&'a str> {
    let given = code.calls("run_function").next().map(|call| code.bare[call.arguments[0].clone()].trim());
    let given = given.map(|path| path.rsplit("::").next().unwrap_or(path)).filter(|_| ignored_main(code).is_none());
    given.or(defines(code, USUAL_NAME).then_some(USUAL_NAME))
}

/// Whether it has a function of this name that takes something.
pub fn defines(code: &Code, name: &str) -> bool {
    function(code, name).is_some_and(|call| !code.written(&call.arguments[0]).is_empty())
}

pub fn ignored_main(code: &Code) -> Option<Call> {
    let main = function(code, "main").filter(|_| defines(code, USUAL_NAME))?;
    let body = main.end..code.block_end(main.end)?;
    code.calls("run_function").all(|call| !body.contains(&call.end)).then_some(main)
}

fn function(code: &Code, name: &str) -> Option<Call> {
    code.calls(name).find(|call| code.before(call.name.start).ends_with("fn") && code.depth(call.name.start) == 0)
}
