//! Functions that recurse, with their calls kept on the heap.
//!
//! Unoptimised C++ gives each variable its own place on the stack, and SWEA's stack has 1 MB. So the functions that can
//! call each other become one, where a call is a `goto`. It first saves the caller's live variables and where to come
//! back to. Arguments and results pass as bits, through the variables `Y0`, `Y1` and so on.

use super::types::{Callee, Type};
use std::collections::{BTreeMap, BTreeSet};

/// The stack of one cycle. No cycle is entered while it runs: whatever led back to it would be a part of it.
pub const RUNTIME: &str = "struct Calls { W *Start, *End; };
inline W* More(Calls& calls, W* top) {
  size_t used = top - calls.Start, size = 2 * used + 4096;
  if (size >> 28) Full();
  calls.Start = (W*)Got(std::realloc(calls.Start, size * sizeof *top));
  calls.End = calls.Start + size;
  return calls.Start + used;
}
";

pub struct Cycle {
    pub members: Vec<Callee>,
    /// How many labels its members have used.
    pub labels: usize,
    /// How many places there are to come back to.
    returns: usize,
}

/// The sets of functions that can each reach all the others, and themselves.
pub fn cycles(calls: &BTreeMap<Callee, Vec<Callee>>) -> Vec<Cycle> {
    let reach = |from: &Callee| {
        let (mut reached, mut next) = (BTreeSet::new(), calls[from].clone());
        while let Some(callee) = next.pop() {
            if reached.insert(callee) {
                next.extend(&calls[&callee]);
            }
        }
        reached
    };
    let reached: BTreeMap<_, _> = calls.keys().map(|callee| (*callee, reach(callee))).collect();
    let cycle_of =
        |one: &Callee| Vec::from_iter(reached[one].iter().copied().filter(|other| reached[other].contains(one)));
    let sets: BTreeSet<_> = calls.keys().map(cycle_of).filter(|members| !members.is_empty()).collect();
    sets.into_iter().map(|members| Cycle { members, labels: 0, returns: 0 }).collect()
}

pub fn to_bits(kind: Type, value: &str) -> String {
    match kind {
        Type::U | Type::W => value.into(),
        Type::F => format!("As<U>(F({value}))"),
        Type::D => format!("As<W>(D({value}))"),
    }
}

pub fn from_bits(kind: Type, bits: &str) -> String {
    match kind {
        Type::U => format!("U({bits})"),
        Type::W => bits.into(),
        Type::F => format!("As<F>(U({bits}))"),
        Type::D => format!("As<D>({bits})"),
    }
}

/// The statement that returns, with a `value` if there is one.
pub fn leave(value: Option<(Type, &str)>) -> String {
    value.map_or("goto Back;".into(), |(kind, value)| format!("{{Y0={};goto Back;}}", to_bits(kind, value)))
}

impl Cycle {
    pub fn name(&self) -> String {
        format!("Cycle{}", self.members[0].name())
    }

    /// The statements that call `callee`. The `live` variables have their values again after them.
    pub fn call(&mut self, callee: Callee, arguments: &[(Type, String)], live: &[(Type, String)]) -> Vec<String> {
        let (number, size) = (self.returns, live.len() + 1);
        self.returns += 1;
        let mut statements = vec![format!("if(K.End-Top<{size})Top=More(K,Top);")];
        statements.extend((0..).zip(arguments).map(|(at, (kind, value))| format!("Y{at}={};", to_bits(*kind, value))));
        statements.extend((0..).zip(live).map(|(at, (kind, name))| format!("Top[{at}]={};", to_bits(*kind, name))));
        statements.push(format!(
            "Top[{}]={number};Top+={size};goto {};B{number}:Top-={size};",
            size - 1,
            callee.name()
        ));
        statements.extend(
            (0..).zip(live).map(|(at, (kind, name))| format!("{name}={};", from_bits(*kind, &format!("Top[{at}]")))),
        );
        statements
    }

    /// The one function, with the `bodies` of the members. Each starts with a label of its own name.
    pub fn body(&self, bodies: &str, storage: &str) -> String {
        let entries: Vec<_> =
            (0..).zip(&self.members).map(|(at, member)| format!("case {at}:goto {};", member.name())).collect();
        let returns: Vec<_> = (0..self.returns).map(|number| format!("case {number}:goto B{number};")).collect();
        format!(
            "static Calls K;{storage}W*Top=K.Start;switch(Entry){{{}}}\n{bodies}Back:if(Top!=K.Start)switch(Top[-1]){{{}}}return Y0;",
            entries.concat(),
            returns.concat()
        )
    }
}
