//! What `new` writes in C and C++.

use crate::language::starter::{parameters, Task};
use crate::problem::Shape;

const UNSOLVED: &str = r#"assert(!"not solved yet");
    return 0;"#;

pub fn in_c(&Task { shape, signature, .. }: &Task) -> Option<String> {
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
        format!("{includes}\n\nlong long solve(void) {{\n    {UNSOLVED}\n}}\n\nint main(void) {{\n    {body}\n    return 0;\n}}\n")
    })
}

pub fn in_cpp(&Task { shape, signature, .. }: &Task) -> Option<String> {
    const HEAD: &str =
        "#include <cassert>\n#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n";
    let body = match (signature, shape) {
        (Some(signature), _) => {
            let list = parameters(signature, |kind, name| format!("{kind} {name}"));
            let unsolved = UNSOLVED.replace("return 0", "return {}");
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
    Some(format!("{HEAD}\nlong long solve() {{\n    {UNSOLVED}\n}}\n\nint main() {{\n    {fast}\n    {body}\n}}\n"))
}
