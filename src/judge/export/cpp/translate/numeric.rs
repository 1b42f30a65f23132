//! The C++ for each numeric and memory instruction, in the order of their codes.

use super::types::Type::{self, D, F, U, W};

/// What an expression needs before it can be an operand.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Atom,
    /// Parentheses.
    Compound,
    /// Parentheses, except before a `+`.
    Sum,
    /// A cast from `bool`.
    Condition,
}

pub struct Operation {
    /// `#n` is operand n, `$n` the same in parentheses if need be, and `%n` as a shift count.
    pub template: String,
    pub result: Type,
    pub form: Form,
}

impl Operation {
    fn new(result: Type, template: &str) -> Self {
        let form = if template.starts_with(['$', '-']) { Form::Compound } else { Form::Atom };
        let signed = if result == W { "Z" } else { "S" };
        Self { template: template.replace("{own}", &result.to_string()).replace("{signed}", signed), result, form }
    }

    pub fn effect(template: &str) -> Self {
        Self::new(U, template)
    }

    fn condition(operands: Type, template: &str) -> Self {
        Self { result: U, form: Form::Condition, ..Self::new(operands, template) }
    }

    pub fn operands(&self) -> usize {
        let is_used =
            |number: &usize| ["#", "$", "%"].iter().any(|mark| self.template.contains(&format!("{mark}{number}")));
        (0..3).filter(is_used).count()
    }
}

const INTEGER_COMPARISONS: [&str; 11] = [
    "!$0",
    "$0==$1",
    "$0!=$1",
    "{signed}(#0)<{signed}(#1)",
    "$0<$1",
    "{signed}(#0)>{signed}(#1)",
    "$0>$1",
    "{signed}(#0)<={signed}(#1)",
    "$0<=$1",
    "{signed}(#0)>={signed}(#1)",
    "$0>=$1",
];

const FLOAT_COMPARISONS: [&str; 6] = ["$0==$1", "$0!=$1", "$0<$1", "$0>$1", "$0<=$1", "$0>=$1"];

// Rust checks for a zero divisor and for overflow before it divides.
const INTEGER_ARITHMETIC: [&str; 18] = [
    "Clz(#0)",
    "Ctz(#0)",
    "{own}(Pop(#0))",
    "$0+$1",
    "$0-$1",
    "$0*$1",
    "{own}({signed}(#0)/{signed}(#1))",
    "$0/$1",
    "{own}(Rem<{signed}>(#0,#1))",
    "$0%$1",
    "$0&$1",
    "$0|$1",
    "$0^$1",
    "$0<<%1",
    "{own}({signed}(#0)>>%1)",
    "$0>>%1",
    "Rot(#0,#1)",
    "Rot(#0,0-$1)",
];

// `Mul` keeps a compiler from fusing the product with a sum, which would round differently.
const FLOAT_ARITHMETIC: [&str; 14] = [
    "std::fabs(#0)",
    "-$0",
    "std::ceil(#0)",
    "std::floor(#0)",
    "std::trunc(#0)",
    "std::nearbyint(#0)",
    "std::sqrt(#0)",
    "$0+$1",
    "$0-$1",
    "Mul(#0,#1)",
    "$0/$1",
    "Min(#0,#1)",
    "Max(#0,#1)",
    "std::copysign(#0,#1)",
];

const TO_FLOAT: [&str; 5] = ["{own}(S(#0))", "{own}(#0)", "{own}(Z(#0))", "{own}(#0)", "{own}(#0)"];

pub fn operation(code: u8) -> Operation {
    let from = |first: u8| usize::from(code - first);
    match code {
        0x45..=0x4f => Operation::condition(U, INTEGER_COMPARISONS[from(0x45)]),
        0x50..=0x5a => Operation::condition(W, INTEGER_COMPARISONS[from(0x50)]),
        0x5b..=0x66 => Operation::condition(D, FLOAT_COMPARISONS[from(0x5b) % 6]),
        0x67..=0x8a => Operation::new([U, W][from(0x67) / 18], INTEGER_ARITHMETIC[from(0x67) % 18]),
        0x8b..=0xa6 => Operation::new([F, D][from(0x8b) / 14], FLOAT_ARITHMETIC[from(0x8b) % 14]),
        0xa7 => Operation::new(U, "U(#0)"),
        // Rust never uses these on a value that traps, so they are translated as the saturating ones.
        0xa8..=0xab => truncation(from(0xa8)),
        0xae..=0xb1 => truncation(from(0xae) + 4),
        0xac | 0xc4 => Operation::new(W, "W(S(#0))"),
        0xad => Operation::new(W, "W(#0)"),
        0xb2..=0xbb => Operation::new([F, D][from(0xb2) / 5], TO_FLOAT[from(0xb2) % 5]),
        0xbc..=0xbf => Operation::new([U, W, F, D][from(0xbc)], "As<{own}>(#0)"),
        _ => Operation::new([U, W][from(0xc0) / 2], ["{own}(int8_t(#0))", "{own}(int16_t(#0))"][from(0xc0) % 2]),
    }
}

/// From a float to the nearest integer towards zero that fits.
pub fn truncation(variant: usize) -> Operation {
    match (variant / 4, variant % 2) {
        (0, 0) => Operation::new(U, "U(Sat<S>(#0,INT32_MIN,INT32_MAX))"),
        (0, _) => Operation::new(U, "Sat<U>(#0,0,~0u)"),
        (_, 0) => Operation::new(W, "W(Sat<Z>(#0,INT64_MIN,INT64_MAX))"),
        _ => Operation::new(W, "Sat<W>(#0,0,~0ull)"),
    }
}

pub fn load(code: u8) -> Operation {
    let (result, template) = [
        (U, "L4(#0)"),
        (W, "L8(#0)"),
        (F, "LF(#0)"),
        (D, "LD(#0)"),
        (U, "U(int8_t(L1(#0)))"),
        (U, "L1(#0)"),
        (U, "U(int16_t(L2(#0)))"),
        (U, "L2(#0)"),
        (W, "W(int8_t(L1(#0)))"),
        (W, "W(L1(#0))"),
        (W, "W(int16_t(L2(#0)))"),
        (W, "W(L2(#0))"),
        (W, "W(S(L4(#0)))"),
        (W, "W(L4(#0))"),
    ][usize::from(code - 0x28)];
    Operation::new(result, template)
}

pub fn store(code: u8) -> Operation {
    Operation::effect(match code {
        0x36 | 0x3e => "P4(#0,#1)",
        0x37 => "P8(#0,#1)",
        0x38 => "PF(#0,#1)",
        0x39 => "PD(#0,#1)",
        0x3a | 0x3c => "P1(#0,#1)",
        _ => "P2(#0,#1)",
    })
}
