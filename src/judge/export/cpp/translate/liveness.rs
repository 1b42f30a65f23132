//! Which locals hold a value that is still to be read.

use super::instruction::Instruction::{self, *};
use std::collections::BTreeSet;

/// The live locals before each instruction of a function.
pub fn live_locals(code: &[Instruction]) -> Vec<BTreeSet<usize>> {
    let (successors, mut live) = (successors(code), vec![BTreeSet::new(); code.len()]);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (at, instruction) in code.iter().enumerate().rev() {
            let mut before: BTreeSet<usize> = successors[at].iter().flat_map(|&next| &live[next]).copied().collect();
            match instruction {
                GetLocal(local) => drop(before.insert(*local)),
                SetLocal(local) | TeeLocal(local) => drop(before.remove(local)),
                _ => {}
            }
            has_changed |= before != live[at];
            live[at] = before;
        }
    }
    live
}

/// The instructions that can run right after each one.
fn successors(code: &[Instruction]) -> Vec<Vec<usize>> {
    // For each open block: its start, and the instructions that jump to its end. The function's own comes first.
    let mut blocks = vec![(0, Vec::new())];
    let mut successors = vec![Vec::new(); code.len()];
    for (at, instruction) in code.iter().enumerate() {
        let depths = match instruction {
            Branch(depth) | BranchIf(depth) => vec![*depth],
            BranchTable(depths, default) => [&depths[..], &[*default]].concat(),
            _ => Vec::new(),
        };
        for index in depths.into_iter().map(|depth| blocks.len() - 1 - depth).collect::<Vec<_>>() {
            match blocks[index].0 {
                start if index > 0 && matches!(code[start], Loop(_)) => successors[at].push(start),
                _ => blocks[index].1.push(at),
            }
        }
        match instruction {
            Block(_) | Loop(_) => blocks.push((at, Vec::new())),
            End => blocks.pop().into_iter().flat_map(|(_, jumps)| jumps).for_each(|from| successors[from].push(at)),
            _ => {}
        }
        let goes_on = !matches!(instruction, Trap | Return | Branch(_) | BranchTable(..));
        successors[at].extend((goes_on && at + 1 < code.len()).then_some(at + 1));
    }
    successors
}
