//! A value on the operand stack, as C++ that has not been evaluated yet.

use super::module::Type;
use super::numeric::{Form, Operation};

/// What an expression reads. It must be evaluated before that is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Variable(usize),
    /// Globals count as memory.
    Memory,
}

#[derive(Clone)]
pub struct Expression {
    /// As it is, it will do for a condition or an assignment.
    pub text: String,
    pub kind: Type,
    form: Form,
    pub reads: Vec<Place>,
    constant: Option<u64>,
}

impl Expression {
    pub fn named(text: String, kind: Type, place: Place) -> Self {
        Self { text, kind, form: Form::Atom, reads: vec![place], constant: None }
    }

    pub fn constant(kind: Type, bits: u64) -> Self {
        let (text, form) = match (kind, bits as i64) {
            (Type::F, _) => (format!("As<F>({bits}u)"), Form::Atom),
            (Type::D, _) => (format!("As<D>({bits}ull)"), Form::Atom),
            (_, value) => {
                let suffix = if kind == Type::U { "u" } else { "ull" };
                (format!("{value}{suffix}"), if value < 0 { Form::Compound } else { Form::Atom })
            }
        };
        Self { text, kind, form, reads: Vec::new(), constant: Some(bits) }
    }

    pub fn apply(operation: &Operation, operands: Vec<Self>) -> Self {
        let (mut text, mut template) = (String::new(), operation.template.chars().peekable());
        while let Some(mark) = template.next() {
            let number = template.next_if(|next| "#$%".contains(mark) && next.is_ascii_digit());
            match (mark, number.map(|number| &operands[number as usize - '0' as usize])) {
                (_, None) => text.push(mark),
                ('#', Some(operand)) => text += &operand.argument(),
                ('$', Some(operand)) => text += &operand.operand(),
                (_, Some(operand)) => text += &operand.shift_count(),
            }
        }
        let reads = operands.into_iter().flat_map(|operand| operand.reads).collect();
        Self { text, kind: operation.result, form: operation.form, reads, constant: None }
    }

    pub fn select(one: Self, other: Self, condition: Self) -> Self {
        let text = format!("{}?{}:{}", condition.grouped(), one.argument(), other.argument());
        let reads = [one.reads, other.reads, condition.reads].concat();
        Self { text, kind: one.kind, form: Form::Compound, reads, constant: None }
    }

    /// An address, `offset` bytes on.
    pub fn plus(self, offset: usize) -> Self {
        match (offset, self.constant) {
            (0, _) => self,
            (_, Some(0)) => Self::constant(Type::U, offset as u64),
            _ => Self { text: format!("{}+{offset}", self.operand()), form: Form::Compound, ..self },
        }
    }

    fn grouped(&self) -> String {
        match self.form {
            Form::Atom => self.text.clone(),
            _ => format!("({})", self.text),
        }
    }

    /// With exactly its own type.
    fn argument(&self) -> String {
        match self.form {
            Form::Condition => format!("U({})", self.text),
            _ => self.text.clone(),
        }
    }

    fn operand(&self) -> String {
        match self.form {
            Form::Compound => self.grouped(),
            _ => self.argument(),
        }
    }

    fn shift_count(&self) -> String {
        let mask = if self.kind == Type::U { 31 } else { 63 };
        self.constant.map_or(format!("({}&{mask})", self.operand()), |count| (count & mask).to_string())
    }
}
