//! The code that an export hands over.

use crate::language::Rules;
use crate::problem::Signature;

pub struct Paste {
    pub text: String,
    /// How the judge builds it.
    pub rules: &'static Rules,
    /// The function that the judge calls, if it is not a whole program.
    pub function: Option<Signature>,
    /// Whether it is C++ that was made from Rust.
    pub is_translation: bool,
}
