//! A value on the operand stack, as C++ that has not been evaluated yet.

use super::numeric::{Form, Operation};
use super::types::Type;

/// What an expression reads. It must be evaluated before that is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Variable(usize),
    /// Globals count as memory.
    Memory,
}

#[derive(Clone)]
pub struct Expression {
    /// It needs no parentheses in a condition or an assignment.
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
        let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
        let text = match (kind, bits as i64) {
            (Type::F, _) if single.is_normal() || bits == 0 => format!("{single:e}f"),
            (Type::D, _) if double.is_normal() || bits == 0 => format!("{double:e}"),
            (Type::F, _) => format!("As<F>({bits}u)"),
            (Type::D, _) => format!("As<D>({bits}ull)"),
            // It is a plain `int` literal. Use `typed` where nothing else gives the type.
            (_, value) if value.unsigned_abs() < 1 << 31 => value.to_string(),
            (Type::U, value) => format!("{}u", value as u32),
            (Type::W, _) => format!("{bits}ull"),
        };
        let form = if text.starts_with('-') { Form::Compound } else { Form::Atom };
        Self { text, kind, form, reads: Vec::new(), constant: Some(bits) }
    }

    /// The same value, with a suffix if it is a constant that would be an `int`.
    pub fn typed(mut self) -> Self {
        if self.constant.is_some() && self.text.ends_with(|last: char| last.is_ascii_digit()) {
            self.text += match self.kind {
                Type::U => "u",
                Type::W => "ull",
                Type::F | Type::D => "",
            };
        }
        self
    }

    pub fn apply(operation: &Operation, operands: Vec<Self>) -> Self {
        let (mut text, mut template) = (String::new(), operation.template.chars().peekable());
        while let Some(mark) = template.next() {
            let number = template.next_if(|next| "#$%".contains(mark) && next.is_ascii_digit());
            match (mark, number.map(|number| &operands[number as usize - '0' as usize])) {
                (_, None) => text.push(mark),
                ('#', Some(operand)) => text += &operand.argument(),
                ('$', Some(operand))
                    if text.ends_with('+') && operand.constant.is_some() && operand.text.starts_with('-') =>
                {
                    text.pop();
                    text += &operand.text;
                }
                ('$', Some(operand)) if text.is_empty() && template.peek() == Some(&'+') => text += &operand.term(),
                ('$', Some(operand)) => text += &operand.operand(),
                (_, Some(operand)) => text += &operand.shift_count(),
            }
        }
        let is_sum = operation.template == "$0+$1" && matches!(operation.result, Type::U | Type::W);
        let form = if is_sum { Form::Sum } else { operation.form };
        let reads = operands.into_iter().flat_map(|operand| operand.reads).collect();
        Self { text, kind: operation.result, form, reads, constant: None }
    }

    pub fn select(one: Self, other: Self, condition: Self) -> Self {
        let other = if one.constant.is_some() { other.typed() } else { other };
        let text = format!("{}?{}:{}", condition.grouped(), one.argument(), other.argument());
        let reads = [one.reads, other.reads, condition.reads].concat();
        Self { text, kind: one.kind, form: Form::Compound, reads, constant: None }
    }

    /// An address, `offset` bytes on.
    pub fn plus(self, offset: usize) -> Self {
        match (offset, self.constant) {
            (0, _) => self,
            (_, Some(0)) => Self::constant(self.kind, offset as u64),
            _ => Self {
                text: format!("{}+{offset}", self.clone().typed().term()),
                form: Form::Sum,
                constant: None,
                ..self
            },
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
            Form::Compound | Form::Sum => self.grouped(),
            _ => self.argument(),
        }
    }

    /// As the left side of a `+`, where a sum needs no parentheses.
    fn term(&self) -> String {
        if self.form == Form::Sum {
            self.text.clone()
        } else {
            self.operand()
        }
    }

    fn shift_count(&self) -> String {
        let mask = if self.kind == Type::U { 31 } else { 63 };
        self.constant.map_or(format!("({}&{mask})", self.operand()), |count| (count & mask).to_string())
    }
}
