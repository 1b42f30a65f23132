//! A Java file's package and classes, and what a judge wants of them.

use crate::base::code::Call;
use crate::base::text::is_word_character;
use crate::base::{Code, Edit};
use crate::language::objection::Objection;
use crate::language::refusals::Submission;
use std::ops::Range;

/// A class, an interface, an enum or a record that is not inside another.
pub struct Type<'a> {
    pub name: &'a str,
    /// Where its name stands.
    at: usize,
    /// Its word `public`.
    pub public: Option<Range<usize>>,
}

/// Where the declaration starts that `at` is in.
fn declaration_start(code: &Code, at: usize) -> usize {
    code.bare[..at].rfind([';', '{', '}']).map_or(0, |end| end + 1)
}

fn modifier(code: &Code, at: usize, word: &str) -> Option<Range<usize>> {
    let modifiers = declaration_start(code, at)..at;
    code.words(word).find(|word| modifiers.contains(&word.start))
}

pub fn top_level<'a>(code: &Code<'a>) -> Vec<Type<'a>> {
    let keywords = ["class", "interface", "enum", "record"].into_iter().flat_map(|keyword| code.words(keyword));
    let names = keywords.map(|keyword| code.word_after(keyword.end));
    let names = names.filter(|name| !name.is_empty() && code.depth(name.start) == 0);
    let named = |name: Range<usize>| Type {
        at: name.start,
        public: modifier(code, name.start, "public"),
        name: &code.text[name],
    };
    let mut types: Vec<_> = names.map(named).collect();
    types.sort_by_key(|found| found.at);
    types
}

/// The definitions of `method` that a judge could call. A `main` must be public and static, and take the arguments.
fn callable<'a>(code: &'a Code, method: &'a str) -> impl Iterator<Item = Call> + 'a {
    code.definitions(method).filter(move |call| {
        let is = |word| modifier(code, call.name.start, word).is_some();
        let is_start = is("public") && is("static") && code.written(&call.arguments[0]).contains("String");
        if method == "main" {
            is_start
        } else {
            !is("private")
        }
    })
}

/// The type that has `method` itself: the public one before others, and then the one named `usual`.
pub fn owner<'a>(code: &Code, types: &'a [Type<'a>], method: &str, usual: &str) -> Option<&'a Type<'a>> {
    let members = callable(code, method).filter(|call| code.depth(call.name.start) == 1);
    let owners = members.filter_map(|call| types.iter().rev().find(|found| found.at < call.name.start));
    owners.min_by_key(|found| (found.public.is_none(), found.name != usual))
}

pub fn package(&Submission { code, .. }: &Submission) -> Vec<Objection> {
    let statement = |word: &Range<usize>| Some(word.start..word.end + code.bare[word.end..].find(';')? + 1);
    let Some((word, whole)) = code.words("package").find_map(|word| Some((word.clone(), statement(&word)?))) else {
        return Vec::new();
    };
    let prefix = format!("{}.", code.bare[word.end..whole.end - 1].trim());
    let mut edits = vec![Edit::new(whole, "")];
    // Without a package, its own classes can be neither imported nor named by it.
    let imports = code.words("import").filter_map(|word| statement(&word));
    let is_own =
        |import: &Range<usize>| code.bare[import.clone()].split_whitespace().any(|name| name.starts_with(&prefix));
    edits.extend(imports.filter(is_own).map(|import| Edit::new(import, "")));
    for found in top_level(code) {
        let name = format!("{prefix}{}", found.name);
        edits.extend(code.words(&name).map(|name| Edit::new(name.start..name.start + prefix.len(), "")));
    }
    vec![Objection::mendable(code, word.start, "has a `package`", "has no package", edits)]
}

/// What keeps a judge from finding the method that it starts.
pub fn start(&Submission { code, class: wanted, function, .. }: &Submission) -> Vec<Objection> {
    let (method, types) = (function.unwrap_or("main"), top_level(code));
    let class = wanted.unwrap_or("Main");
    let Some(owner) = owner(code, &types, method, class) else {
        let shape = if function.is_some() {
            format!("a public `{method}`")
        } else {
            "`public static void main(String[] args)`".into()
        };
        let misplaced = code.definitions(method).next().map(|call| {
            let (what, advice) = (
                format!("has a `{method}` that a judge cannot start"),
                format!("put {shape} right in a class `{class}`"),
            );
            Objection::unmendable(Some(code.line(call.name.start)), what, advice)
        });
        return Vec::from_iter(misplaced);
    };
    let inherits = |found: &Type| code.bare[found.at..].split_whitespace().take(3).eq([class, "extends", owner.name]);
    let owner = types.iter().find(|found| inherits(found)).unwrap_or(owner);
    let mut objections = Vec::new();
    if wanted.is_some() && owner.name != class {
        objections.push(renaming(code, owner, class));
    }
    for other in types.iter().filter(|other| other.name != owner.name && (wanted.is_some() || owner.public.is_some())) {
        let Some(word) = other.public.clone() else { continue };
        let (what, change) =
            (format!("makes `{}` public", other.name), format!("has `{}` without `public`", other.name));
        objections.push(Objection::mendable(code, word.start, what, change, vec![Edit::new(word, "")]));
    }
    objections
}

fn renaming(code: &Code, owner: &Type, class: &str) -> Objection {
    let mut edits: Vec<_> = uses_as_type(code, owner.name).into_iter().map(|word| Edit::new(word, class)).collect();
    let mut change = format!("has `{class}` for `{}`", owner.name);
    let others = uses_as_type(code, class);
    if !others.is_empty() {
        let free = (2..=u32::MAX)
            .map(|number| format!("{class}{number}"))
            .find(|name| !code.has_word(name))
            .unwrap_or_default();
        edits.extend(others.into_iter().map(|word| Edit::new(word, &free)));
        change += &format!(", and `{free}` for the other `{class}`");
    }
    Objection::mendable(code, owner.at, format!("names its class `{}`, and not `{class}`", owner.name), change, edits)
}

/// Where `name` stands for a type of this file, and not for a method, a variable or a type of the library.
fn uses_as_type(code: &Code, name: &str) -> Vec<Range<usize>> {
    let package = code.words("package").find_map(|word| code.after(word.end).split(';').next()).unwrap_or_default();
    let word_before = |word: &Range<usize>| {
        code.before(word.start).rsplit(|last| !is_word_character(last)).next().unwrap_or_default()
    };
    let is_sure = |word: &Range<usize>| {
        let (before, after) = (code.before(word.start), code.after(word.end));
        let starts_member =
            before.ends_with([';', '{', '}']) || ["public", "private", "protected"].contains(&word_before(word));
        ["class", "interface", "enum", "record", "new", "extends", "implements", "instanceof"]
            .contains(&word_before(word))
            || starts_member && code.definitions(name).any(|constructor| constructor.name == *word)
            || !code.word_after(word.end).is_empty()
            || ["[]", "::", ".class", ".this"].iter().any(|next| after.starts_with(next))
            || before.ends_with('<') && after.starts_with(['>', ','])
    };
    let is_own = |word: &Range<usize>| {
        code.bare[code.path_start(word)..word.start].strip_suffix('.').map_or(true, |owner| owner == package.trim())
    };
    let words: Vec<_> = code.words(name).filter(is_own).collect();
    let is_declared = |word: &Range<usize>| !is_sure(word) && code.after(word.end).starts_with(['=', ',', ';', ':']);
    let is_variable_too = words.iter().any(is_declared);
    words
        .into_iter()
        .filter(|word| is_sure(word) || !is_variable_too && !code.after(word.end).starts_with('('))
        .collect()
}
