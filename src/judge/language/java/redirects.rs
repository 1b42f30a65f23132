//! The ways that Java uses a file, or a pasted sample, in place of a standard stream.

use crate::base::code::Call;
use crate::base::{Code, Edit};
use crate::language::redirect::{Redirect, Target};

const STDIN_READER: &str = "new java.io.InputStreamReader(System.in)";

/// Each class for files, what takes its place, and its argument where a variable needs that very class.
const FILES: [(&str, Target, &str, &str); 4] = [
    ("FileInputStream", Target::ReadFile, "System.in", "java.io.FileDescriptor.in"),
    ("FileReader", Target::ReadFile, STDIN_READER, "java.io.FileDescriptor.in"),
    ("FileOutputStream", Target::WrittenFile, "System.out", "java.io.FileDescriptor.out"),
    ("FileWriter", Target::WrittenFile, "new java.io.OutputStreamWriter(System.out)", "java.io.FileDescriptor.out"),
];

/// The classes that take a file, a name or a text as well as a stream.
const WRAPPERS: [(&str, Target, &str); 3] = [
    ("Scanner", Target::ReadFile, "System.in"),
    ("PrintWriter", Target::WrittenFile, "System.out"),
    ("PrintStream", Target::WrittenFile, "System.out"),
];

const PATHS: [&str; 4] = ["new File(", "new java.io.File(", "Paths.get(", "Path.of("];

pub fn redirects(code: &Code) -> Vec<Redirect> {
    let mut redirects = Vec::new();
    for (setter, target) in [("System.setIn", Target::Stdin), ("System.setOut", Target::Stdout)] {
        for call in code.calls(setter) {
            let start = code.path_start(&call.name);
            // After an `if` or an `else`, some statement has to stay.
            let rest = if code.before(start).ends_with([';', '{', '}']) { "" } else { "{}" };
            redirects.extend(code.semicolon_after(call.end).map(|end| Redirect::new(target, start..end, rest)));
        }
    }
    for (class, target, stream, descriptor) in FILES {
        let is_declared = code.words(class).any(|word| !code.word_after(word.end).is_empty());
        for (start, call) in creations(code, class).filter(|(_, call)| !first(code, call).contains("FileDescriptor")) {
            redirects.push(if !is_declared || code.before(start).ends_with('(') {
                Redirect::new(target, start..call.end, stream)
            } else {
                Redirect::new(target, start..call.end, format!("{}({descriptor})", &code.text[start..call.name.end]))
            });
        }
    }
    for (class, target, stream) in WRAPPERS {
        for (_, call) in creations(code, class) {
            let is_text = starts_with_any(code, first(code, &call), &["\""]);
            if is_text || starts_with_any(code, first(code, &call), &PATHS) {
                let target = if is_text && target == Target::ReadFile { Target::ReadText } else { target };
                redirects.push(Redirect::new(target, call.arguments[0].start..call.end - 1, stream));
            }
        }
    }
    for (start, call) in creations(code, "StringReader") {
        if starts_with_any(code, first(code, &call), &["\""]) {
            redirects.push(Redirect::new(Target::ReadText, start..call.end, STDIN_READER));
        }
    }
    for (function, rest) in [
        ("Files.newBufferedReader", ""),
        ("Files.readAllLines", ".lines().collect(java.util.stream.Collectors.toList())"),
    ] {
        let reader = format!("new java.io.BufferedReader({STDIN_READER}){rest}");
        redirects.extend(
            code.calls(function)
                .map(|call| Redirect::new(Target::ReadFile, code.path_start(&call.name)..call.end, &reader)),
        );
    }
    for redirect in &mut redirects {
        redirect.edits.extend(catch_edit(code, redirect.range().end));
    }
    redirects
}

fn first<'a>(code: &'a Code, call: &Call) -> &'a str {
    code.written(&call.arguments[0])
}

/// Each `new class(..)` and where it starts, unless the file has a class of that name itself.
fn creations<'a>(code: &'a Code, class: &'a str) -> impl Iterator<Item = (usize, Call)> + 'a {
    let is_own = code.words(class).any(|word| code.before(word.start).ends_with("class"));
    let start = |call: Call| Some((code.before(code.path_start(&call.name)).strip_suffix("new")?.len(), call));
    code.calls(class).filter(move |_| !is_own).filter_map(start)
}

/// Whether `argument`, or a value that is given to it, has one of these `starts`.
fn starts_with_any(code: &Code, argument: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| argument.starts_with(start) || code.assigns(argument, start))
}

/// Java refuses to catch what a `try` cannot throw. So where `at` is in one, its `catch` gets another type.
fn catch_edit(code: &Code, at: usize) -> Option<Edit> {
    // What stands in `try (...)` belongs to the block that follows.
    let is_resource = code.bare[..at].rsplit([';', '{', '}']).next()?.trim_start().starts_with("try");
    let (mut depth, mut least) = (0, i32::from(is_resource));
    let (end, catch) = code.bare.bytes().enumerate().skip(at).find_map(|(index, byte)| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        let word = (byte == b'}' && depth < least).then(|| code.word_after(index + 1))?;
        least = depth;
        (&code.bare[word.clone()] == "catch").then_some((index, word))
    })?;
    let caught = code.call(catch)?.arguments.swap_remove(0);
    let find =
        |name| code.words(name).find(|word| caught.contains(&word.start)).map(|word| code.path_start(&word)..word.end);
    let still_throws = code.bare[at..end].contains("readLine");
    let name = find("FileNotFoundException").or(find("IOException").filter(|_| !still_throws))?;
    // `Exception` is right whatever the block throws, but it cannot stand beside another type.
    let is_alone = code.bare[name.clone()].ends_with("IOException") && !code.bare[caught].contains('|');
    Some(Edit::new(name, if is_alone { "Exception" } else { "java.io.UncheckedIOException" }))
}
