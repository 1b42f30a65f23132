//! The ways that Python uses a file, or a pasted sample, in place of a standard stream.

use super::statements::Statements;
use crate::base::Code;
use crate::language::redirect::{Redirect, Target};

pub fn redirects(code: &Code) -> Vec<Redirect> {
    let mut redirects = assignments(&Statements::of(code));
    if code.words("open").any(|word| code.before(word.start).ends_with("def")) {
        return redirects;
    }
    for call in code.calls("open").filter(|call| !code.before(call.name.start).ends_with('.')) {
        let path = code.written(&call.arguments[0]);
        if ["0", "1", "2"].contains(&path) || path.contains("fileno") {
            continue;
        }
        let mode = call.arguments.get(1).map_or("", |mode| code.written(mode));
        let is_writing =
            mode.trim_start_matches("mode").trim_start_matches([' ', '=', '"', '\'']).starts_with(['w', 'a']);
        let (target, descriptor) = if is_writing { (Target::WrittenFile, "1") } else { (Target::ReadFile, "0") };
        redirects.push(Redirect::new(target, call.arguments[0].clone(), descriptor));
    }
    redirects
}

/// The statements that only give `sys.stdin` or `sys.stdout` another stream.
pub fn assignments(statements: &Statements) -> Vec<Redirect> {
    let redirect = |statement| {
        let packed = statements.packed(statement);
        let (names, value) = packed.split_once('=')?;
        let are_streams = names.split(',').all(|name| ["sys.stdin", "sys.stdout"].contains(&name));
        // Fast I/O wraps the stream itself, and that must stay.
        let is_wrapper = ["stdin", "stdout", "open(0", "open(1", "read(0"].iter().any(|own| value.contains(own));
        let target = if names.contains("stdin") { Target::Stdin } else { Target::Stdout };
        (are_streams && !is_wrapper).then(|| Redirect { target, edits: vec![statements.removal(statement)] })
    };
    statements.all.iter().filter_map(redirect).collect()
}
