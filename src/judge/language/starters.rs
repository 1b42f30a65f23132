//! What `new` writes in each language, below the header. Each builds, fits its judge, and solves nothing.

use crate::problem::template::binary;
use crate::problem::{Shape, Signature};

/// What one language or another does not take as the name of a parameter.
const KEYWORDS: &str = "and as assert async await boolean break byte case catch char class const continue def default \
    del delete do double elif else enum except export extends final finally float for from function global goto if \
    import in instanceof int interface is lambda let long native new nonlocal not null operator or package pass private \
    public raise return short static super switch template this throw try typeof union var void while with yield _";

pub struct Task<'a> {
    pub shape: Shape,
    /// If there is one, the shape is ignored.
    pub signature: Option<&'a Signature>,
    pub class: &'a str,
}

/// None where the language has no starter for the task.
pub type Starter = fn(&Task) -> Option<String>;

/// The parameters, each as `declare` gives it from its place and a name that the language takes.
fn parameters(signature: &Signature, declare: impl Fn(usize, String) -> String) -> String {
    let mut names: Vec<String> = Vec::new();
    for (_, name) in &signature.parameters {
        let mut name = name.clone();
        while KEYWORDS.split(' ').any(|word| word == name) || names.contains(&name) {
            name.push('_');
        }
        names.push(name);
    }
    names.into_iter().enumerate().map(|(index, name)| declare(index, name)).collect::<Vec<_>>().join(", ")
}

pub fn java(&Task { shape, signature, class }: &Task) -> Option<String> {
    const UNSOLVED: &str = r#"throw new UnsupportedOperationException("not solved yet");"#;
    if let Some(signature) = signature {
        let list = parameters(signature, |index, name| format!("{} {name}", signature.parameters[index].0.in_java()));
        let head = format!("public {} {}({list})", signature.result.in_java(), signature.name);
        return Some(format!(
            "import java.util.*;\n\nclass {class} {{\n    {head} {{\n        {UNSOLVED}\n    }}\n}}\n"
        ));
    }
    let body = match shape {
        Shape::Numbered => {
            "int count = Integer.parseInt(in.readLine().trim());
        for (int number = 1; number <= count; number++) {
            System.out.println(\"#\" + number + \" \" + solve(in));
        }"
        }
        _ => "System.out.println(solve(in));",
    };
    Some(format!(
        "import java.io.*;
import java.util.*;

class {class} {{
    static long solve(BufferedReader in) throws IOException {{
        {UNSOLVED}
    }}

    public static void main(String[] args) throws IOException {{
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        {body}
    }}
}}
"
    ))
}

pub fn python(&Task { shape, signature, .. }: &Task) -> Option<String> {
    const UNSOLVED: &str = r#"raise NotImplementedError("not solved yet")"#;
    let body = match (signature, shape) {
        (Some(signature), _) => {
            return Some(format!(
                "def {}({}):\n    {UNSOLVED}\n",
                signature.name,
                parameters(signature, |_, name| name)
            ))
        }
        (None, Shape::Numbered) => "for number in range(1, int(input()) + 1):\n    print(f\"#{number}\", solve())",
        (None, _) => "print(solve())",
    };
    Some(format!("def solve():\n    {UNSOLVED}\n\n\n{body}\n"))
}

pub fn javascript(&Task { signature, .. }: &Task) -> Option<String> {
    const UNSOLVED: &str = r#"throw new Error("not solved yet");"#;
    Some(match signature {
        Some(signature) => {
            format!("function {}({}) {{\n  {UNSOLVED}\n}}\n", signature.name, parameters(signature, |_, name| name))
        }
        None => format!(
            "function solve(lines) {{\n  {UNSOLVED}\n}}\n\n\
             console.log(solve(require(\"fs\").readFileSync(0, \"utf8\").trimEnd().split(\"\\n\")));\n"
        ),
    })
}

const UNSOLVED_IN_C: &str = r#"assert(!"not solved yet");
    return 0;"#;

pub fn c(&Task { shape, signature, .. }: &Task) -> Option<String> {
    let body = match shape {
        Shape::Numbered => {
            r##"int count;
    scanf("%d", &count);
    for (int number = 1; number <= count; number++) {
        printf("#%d %lld\n", number, solve());
    }"##
        }
        _ => r#"printf("%lld\n", solve());"#,
    };
    let includes = "#include <assert.h>\n#include <stdio.h>";
    signature.is_none().then(|| {
        format!("{includes}\n\nlong long solve(void) {{\n    {UNSOLVED_IN_C}\n}}\n\nint main(void) {{\n    {body}\n    return 0;\n}}\n")
    })
}

pub fn cpp(&Task { shape, signature, .. }: &Task) -> Option<String> {
    const HEAD: &str =
        "#include <cassert>\n#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n";
    let body = match (signature, shape) {
        (Some(signature), _) => {
            let list = parameters(signature, |index, name| format!("{} {name}", signature.parameters[index].0));
            let unsolved = UNSOLVED_IN_C.replace("return 0", "return {}");
            return Some(format!("{HEAD}\n{} {}({list}) {{\n    {unsolved}\n}}\n", signature.result, signature.name));
        }
        (None, Shape::Numbered) => {
            r#"int count;
    cin >> count;
    for (int number = 1; number <= count; number++) {
        cout << '#' << number << ' ' << solve() << '\n';
    }"#
        }
        (None, _) => r"cout << solve() << '\n';",
    };
    let fast = "ios::sync_with_stdio(false);\n    cin.tie(nullptr);";
    Some(format!(
        "{HEAD}\nlong long solve() {{\n    {UNSOLVED_IN_C}\n}}\n\nint main() {{\n    {fast}\n    {body}\n}}\n"
    ))
}

pub fn rust(&Task { shape, signature, .. }: &Task) -> Option<String> {
    let body = match (signature, shape) {
        (Some(signature), _) => return Some(binary::function(signature)),
        (None, Shape::Numbered) => {
            r##"for number in 1..=words.next().unwrap().parse::<u32>().unwrap() {
        println!("#{number} {}", solve(&mut words));
    }"##
        }
        (None, _) => r#"println!("{}", solve(&mut words));"#,
    };
    Some(format!(
        "use std::str::SplitWhitespace;

fn solve(words: &mut SplitWhitespace) -> i64 {{
    let _ = words;
    {}
}}

fn main() {{
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    {body}
}}
",
        binary::UNSOLVED
    ))
}
