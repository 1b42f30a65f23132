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
    if let Some(main) = ignored_main(&code).filter(|_| is_function) {
        let earlier_end = code.bare[..main.name.start].rfind(['}', ';', ']']).map_or(0, |end| end + 1);
        let (before, after) = text.split_at(code.word_after(earlier_end).start);
        return format!("{before}#[cfg(any())] {after}{CALLS_SOLUTION}");
    }
    let mains = [(USUAL_NAME, CALLS_SOLUTION), ("generate", CALLS_GENERATE)];
    let needed = mains.into_iter().find(|(name, _)| defines(&code, name) && function(&code, "main").is_none());
    text.to_owned() + needed.map_or("", |(_, main)| main)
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
    let calls = |name| code.calls(name).any(|call| body.contains(&call.end));
    // Unless it calls `solution` itself, it may reach `run_function` through another function.
    let is_reached = calls("run_function") || code.has_call("run_function") && !calls(USUAL_NAME);
    (!is_reached).then_some(main)
}

fn function(code: &Code, name: &str) -> Option<Call> {
    code.calls(name).find(|call| code.before(call.name.start).ends_with("fn") && code.depth(call.name.start) == 0)
}
