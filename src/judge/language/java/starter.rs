//! What `new` writes in Java.

use crate::language::starter::{parameters, Task};
use crate::problem::Shape;

pub fn of(&Task { shape, signature, class }: &Task) -> Option<String> {
    const UNSOLVED: &str = r#"throw new UnsupportedOperationException("not solved yet");"#;
    if let Some(signature) = signature {
        let list = parameters(signature, |kind, name| format!("{} {name}", kind.in_java()));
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
