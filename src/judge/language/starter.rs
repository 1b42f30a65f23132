//! What `new` asks of a language. Its starter stands below the header, builds, fits its judge, and solves nothing.

use crate::problem::{Shape, Signature, Type};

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

/// The parameters, each as `declare` gives it from its type and a name that the language takes.
pub fn parameters(signature: &Signature, declare: impl Fn(&Type, String) -> String) -> String {
    let declared =
        signature.parameters.iter().zip(free_names(signature, KEYWORDS)).map(|((kind, _), name)| declare(kind, name));
    declared.collect::<Vec<_>>().join(", ")
}

/// The names of the parameters, each different from the others and from the `reserved` words.
pub fn free_names(signature: &Signature, reserved: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (_, name) in &signature.parameters {
        let mut name = name.clone();
        while reserved.split(' ').any(|word| word == name) || names.contains(&name) {
            name.push('_');
        }
        names.push(name);
    }
    names
}
