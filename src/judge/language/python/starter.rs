//! What a user starts from in Python.

use crate::language::starter::{parameters, Task};
use crate::problem::Shape;

pub const GENERATOR: &str = "import random, sys

random.seed(int(sys.argv[1]))
print(random.randint(1, 9), random.randint(1, 9))";

pub fn of(&Task { shape, signature, .. }: &Task) -> Option<String> {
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
