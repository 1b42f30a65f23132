//! One function's body.
//!
//! The operand stack holds expressions, which fold into each other. One is put into a variable
//! only when something that it reads is about to change, or when control flow splits.

use super::expression::{Expression, Place};
use super::instruction::Instruction::{self, *};
use super::liveness::live_locals;
use super::module::Module;
use super::reader::Reader;
use super::recursion::{self, Cycle};
use super::types::{Callee, Result, Type};
use std::collections::BTreeSet;

pub struct Translation<'a> {
    pub module: &'a Module<'a>,
    pub can_exit: BTreeSet<Callee>,
    /// What stands before the type of each variable.
    pub storage: &'a str,
}

/// Compilers limit how deep parentheses go.
const LONGEST_EXPRESSION: usize = 300;
const LINE: usize = 120;
/// The global that points into the stack in memory.
const STACK_POINTER: usize = 0;

struct Frame {
    label: usize,
    /// The stack's height on entry.
    height: usize,
    result: Option<Type>,
    /// For a loop, the statement that its label is to fill.
    start: Option<usize>,
    is_target: bool,
}

#[derive(Default)]
struct Writer {
    /// The parameters, the locals, and then one for each stack slot and type in `slots`.
    variables: Vec<Type>,
    slots: Vec<(usize, Type)>,
    stack: Vec<Expression>,
    frames: Vec<Frame>,
    labels: usize,
    statements: Vec<String>,
    is_unreachable: bool,
    has_frame: bool,
    is_in_cycle: bool,
}

/// `a` to `z`, then `a1` and so on: never a keyword, nor a name of the runtime.
pub fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    match index / 26 {
        0 => letter.into(),
        number => format!("{letter}{number}"),
    }
}

/// The body of function `index`, alone or as a part of its `cycle`. What it calls is added to `wanted`.
pub fn translate(
    translation: &Translation,
    index: usize,
    mut cycle: Option<&mut Cycle>,
    wanted: &mut Vec<Callee>,
) -> Result<String> {
    let module = translation.module;
    let signature = module.signature(Callee::Function(index));
    let mut reader = Reader(module.functions[index].code);
    let (locals, code) = (reader.locals()?, reader.instructions()?);
    let live = if cycle.is_some() { live_locals(&code) } else { Vec::new() };
    let labels = cycle.as_ref().map_or(0, |cycle| cycle.labels);
    let mut writer =
        Writer { variables: signature.parameters.clone(), labels, is_in_cycle: cycle.is_some(), ..Default::default() };
    writer.variables.extend(locals.into_iter().flat_map(|(count, kind)| vec![kind; count]));
    writer.enter(signature.result);

    let (mut skipped_blocks, mut code) = (0, code.into_iter().enumerate().peekable());
    while let Some((at, instruction)) = code.next() {
        match &instruction {
            Block(_) | Loop(_) if writer.is_unreachable => skipped_blocks += 1,
            End if skipped_blocks > 0 => skipped_blocks -= 1,
            End => writer.write(instruction, module),
            _ if writer.is_unreachable => {}
            // A call that a trap follows never returns, so it is a panic unless it can exit. Leaving it out
            // drops all the code that would format a message, which this target has nowhere to print.
            Call(callee) if matches!(code.peek(), Some((_, Trap))) && !translation.can_exit.contains(callee) => {}
            &Call(callee) => {
                wanted.push(callee);
                match cycle.as_deref_mut().filter(|cycle| cycle.members.contains(&callee)) {
                    Some(cycle) => writer.recurse(cycle, callee, &live[at + 1], module),
                    None => writer.write(instruction, module),
                }
            }
            _ => writer.write(instruction, module),
        }
    }
    let (parameters, storage) = (signature.parameters.len(), translation.storage);
    let Some(cycle) = cycle else {
        return Ok(lines(writer.declarations(parameters, "=0", storage), writer.statements));
    };
    cycle.labels = writer.labels;
    // A `goto` may not pass a declaration that has a value.
    let mut start = writer.declarations(0, "", storage);
    start.push(format!("{}:", Callee::Function(index).name()));
    for &local in &live[0] {
        let value = if local < parameters {
            recursion::from_bits(writer.variables[local], &format!("Y{local}"))
        } else {
            "0".into()
        };
        start.push(format!("{}={value};", short_name(local)));
    }
    writer.statements.push(recursion::leave(None));
    Ok(lines(start, writer.statements))
}

fn lines(start: Vec<String>, statements: Vec<String>) -> String {
    let (mut body, mut line_start) = (String::new(), 0);
    for statement in start.into_iter().chain(statements) {
        if body.len() + statement.len() > line_start + LINE {
            line_start = body.len();
            body.push('\n');
        }
        body += &statement;
    }
    // In C++, a statement must follow a label.
    body.replace(":}", ":;}").replace(":\n}", ":;\n}") + if body.ends_with(':') { ";" } else { "" }
}

impl Writer {
    fn write(&mut self, instruction: Instruction, module: &Module) {
        match instruction {
            Trap => self.leave("X();".into()),
            Block(result) => self.enter(result),
            Loop(result) => {
                self.enter(result);
                self.statements.push(String::new());
                self.frame(0).start = Some(self.statements.len() - 1);
            }
            End => self.end(),
            Branch(depth) => {
                let jump = self.jump(depth);
                self.leave(jump);
            }
            BranchIf(depth) => {
                let (condition, jump) = (self.pop(), self.jump(depth));
                self.statements.push(format!("if({}){jump}", condition.text));
            }
            BranchTable(depths, default) => self.switch(&depths, default),
            Return => self.write(Branch(self.frames.len() - 1), module),
            Call(callee) => {
                let signature = module.signature(callee);
                let arguments = self.pop_many(signature.parameters.len());
                let arguments: Vec<_> = arguments.into_iter().map(|argument| argument.text).collect();
                self.effect(format!("{}({})", callee.name(), arguments.join(",")), signature.result);
            }
            Drop => drop(self.pop()),
            Select => {
                let (condition, other, one) = (self.pop(), self.pop(), self.pop());
                self.push(Expression::select(one, other, condition));
            }
            GetLocal(index) => self.push(self.variable(index)),
            SetLocal(index) => {
                let value = self.pop();
                self.assign(index, &value.text);
            }
            TeeLocal(index) => {
                self.write(SetLocal(index), module);
                self.write(GetLocal(index), module);
            }
            GetGlobal(index) => {
                self.push(Expression::named(format!("G{index}"), module.globals[index].0, Place::Memory));
            }
            SetGlobal(index) => {
                let value = self.pop();
                self.effect(format!("G{index}={}", value.text), None);
                // The first change of the stack pointer makes the function's frame.
                if index == STACK_POINTER && !self.has_frame {
                    self.statements.push("if(Z(G0-Floor)<0)Full();".into());
                    self.has_frame = true;
                }
            }
            Constant(kind, bits) => self.push(Expression::constant(kind, bits)),
            Compute(operation) => {
                let mut operands = self.pop_many(operation.operands());
                operands[0] = operands[0].clone().typed();
                self.push(Expression::apply(&operation, operands));
            }
            Load(operation, offset) => {
                let mut value = Expression::apply(&operation, vec![self.pop().plus(offset)]);
                value.reads.push(Place::Memory);
                self.push(value);
            }
            Store(operation, offset) => {
                let mut operands = self.pop_many(operation.operands());
                operands[0] = operands[0].clone().plus(offset);
                self.effect(Expression::apply(&operation, operands).text, None);
            }
        }
    }

    /// A call within the `cycle`. The `live` locals are read after it, and so is all that the stack reads.
    fn recurse(&mut self, cycle: &mut Cycle, callee: Callee, live: &BTreeSet<usize>, module: &Module) {
        let signature = module.signature(callee);
        let values = self.pop_many(signature.parameters.len()).into_iter().map(|argument| argument.text);
        let arguments: Vec<_> = signature.parameters.into_iter().zip(values).collect();
        self.spill_readers(Place::Memory, self.stack.len());
        let is_live = |index: &usize| {
            live.contains(index) || self.stack.iter().any(|it| it.reads.contains(&Place::Variable(*index)))
        };
        let saved: Vec<_> =
            (0..self.variables.len()).filter(is_live).map(|index| (self.variables[index], short_name(index))).collect();
        self.statements.extend(cycle.call(callee, &arguments, &saved));
        if let Some(kind) = signature.result {
            self.effect(recursion::from_bits(kind, "Y0"), Some(kind));
        }
    }

    fn push(&mut self, expression: Expression) {
        let is_long = expression.text.len() > LONGEST_EXPRESSION;
        self.stack.push(expression);
        if is_long {
            self.spill(self.stack.len() - 1);
        }
    }

    fn pop(&mut self) -> Expression {
        self.stack.pop().expect("a valid module never underflows")
    }

    fn pop_many(&mut self, count: usize) -> Vec<Expression> {
        self.stack.split_off(self.stack.len() - count)
    }

    fn variable(&self, index: usize) -> Expression {
        Expression::named(short_name(index), self.variables[index], Place::Variable(index))
    }

    /// The variable of a stack slot. Only expressions at or below that slot can be reading it.
    fn slot(&mut self, height: usize, kind: Type) -> usize {
        let locals = self.variables.len() - self.slots.len();
        if let Some(known) = self.slots.iter().position(|&slot| slot == (height, kind)) {
            return locals + known;
        }
        self.slots.push((height, kind));
        self.variables.push(kind);
        self.variables.len() - 1
    }

    /// Evaluates the expression at `height` into its slot's variable.
    fn spill(&mut self, height: usize) {
        let index = self.slot(height, self.stack[height].kind);
        let variable = self.variable(index);
        let value = std::mem::replace(&mut self.stack[height], variable);
        if value.text != short_name(index) {
            self.spill_readers(Place::Variable(index), height);
            self.statements.push(format!("{}={};", short_name(index), value.text));
        }
    }

    fn spill_readers(&mut self, place: Place, below: usize) {
        for height in 0..below {
            if self.stack[height].reads.contains(&place) {
                self.spill(height);
            }
        }
    }

    fn assign(&mut self, index: usize, value: &str) {
        if value == short_name(index) {
            return;
        }
        self.spill_readers(Place::Variable(index), self.stack.len());
        self.statements.push(format!("{}={value};", short_name(index)));
    }

    /// Evaluates something that may write to memory.
    fn effect(&mut self, text: String, result: Option<Type>) {
        self.spill_readers(Place::Memory, self.stack.len());
        match result.map(|kind| self.slot(self.stack.len(), kind)) {
            Some(index) => {
                self.assign(index, &text);
                self.push(self.variable(index));
            }
            None => self.statements.push(text + ";"),
        }
    }

    fn frame(&mut self, depth: usize) -> &mut Frame {
        self.frames.iter_mut().nth_back(depth).expect("a valid module names only open blocks")
    }

    fn enter(&mut self, result: Option<Type>) {
        (0..self.stack.len()).for_each(|height| self.spill(height));
        let (label, height) = (self.labels, self.stack.len());
        self.labels += 1;
        self.frames.push(Frame { label, height, result, start: None, is_target: false });
    }

    /// One statement that branches out of `depth` blocks, with the value that this carries.
    fn jump(&mut self, depth: usize) -> String {
        let is_return = depth == self.frames.len() - 1;
        let frame = self.frame(depth);
        frame.is_target = true;
        let (label, height) = (short_name(frame.label), frame.height);
        let carried = frame.result.filter(|_| frame.start.is_none());
        let value = self.stack.last().map(|value| value.text.clone()).unwrap_or_default();
        match carried {
            _ if is_return && self.is_in_cycle => recursion::leave(carried.map(|kind| (kind, &value[..]))),
            None if is_return => "return;".into(),
            Some(_) if is_return => format!("return {value};"),
            None => format!("goto {label};"),
            Some(kind) => {
                format!("{{{}={value};goto {label};}}", short_name(self.slot(height, kind)))
            }
        }
    }

    fn switch(&mut self, depths: &[usize], default: usize) {
        let index = self.pop();
        self.statements.push(format!("switch(U({})){{", index.text));
        let mut cases: Vec<_> = depths.iter().enumerate().filter(|case| *case.1 != default).collect();
        cases.sort_by_key(|case| case.1);
        for (at, &(case, &depth)) in cases.iter().enumerate() {
            let is_last = cases.get(at + 1).map_or(true, |next| *next.1 != depth);
            let jump = if is_last { self.jump(depth) } else { String::new() };
            self.statements.push(format!("case {case}:{jump}"));
        }
        let jump = self.jump(default);
        self.leave(format!("default:{jump}}}"));
    }

    fn leave(&mut self, statement: String) {
        self.statements.push(statement);
        self.is_unreachable = true;
    }

    fn end(&mut self) {
        if self.frames.len() == 1 {
            if self.frame(0).result.is_some() && !self.is_unreachable {
                let jump = self.jump(0);
                self.statements.push(jump);
            }
            return self.frames.clear();
        }
        let frame = self.frames.pop().expect("there are two or more");
        if frame.result.is_some() && !self.is_unreachable {
            self.spill(frame.height);
        }
        self.stack.truncate(frame.height);
        self.is_unreachable = false;
        if frame.is_target {
            let label = short_name(frame.label) + ":";
            match frame.start {
                Some(start) => self.statements[start] = label,
                None => self.statements.push(label),
            }
        }
        if let Some(kind) = frame.result {
            let index = self.slot(frame.height, kind);
            self.push(self.variable(index));
        }
    }

    /// Declares the variables from `first` on, each with this `value`.
    fn declarations(&self, first: usize, value: &str, storage: &str) -> Vec<String> {
        let declaration = |kind: Type| {
            let indices = (first..self.variables.len()).filter(|&index| self.variables[index] == kind);
            let names: Vec<_> = indices.map(|index| short_name(index) + value).collect();
            (!names.is_empty()).then(|| format!("{storage}{kind} {};", names.join(",")))
        };
        [Type::U, Type::W, Type::F, Type::D].into_iter().filter_map(declaration).collect()
    }
}
