//! Decoding a function's instructions.

use super::numeric::{self, Operation};
use super::reader::Reader;
use super::types::{Callee, Result, Type};

pub enum Instruction {
    Trap,
    Block(Option<Type>),
    Loop(Option<Type>),
    End,
    /// Each holds how many blocks to go out of.
    Branch(usize),
    BranchIf(usize),
    BranchTable(Vec<usize>, usize),
    Return,
    Call(Callee),
    Drop,
    Select,
    GetLocal(usize),
    SetLocal(usize),
    TeeLocal(usize),
    GetGlobal(usize),
    SetGlobal(usize),
    Constant(Type, u64),
    Compute(Operation),
    /// Each holds an offset to add to the address.
    Load(Operation, usize),
    Store(Operation, usize),
}

impl Reader<'_> {
    pub fn instruction(&mut self) -> Result<Instruction> {
        use Instruction::*;
        let code = self.byte()?;
        Ok(match code {
            0x00 => Trap,
            0x02 => Block(self.block_result()?),
            0x03 => Loop(self.block_result()?),
            0x0b => End,
            0x0c => Branch(self.index()?),
            0x0d => BranchIf(self.index()?),
            0x0e => BranchTable(self.list(Self::index)?, self.index()?),
            0x0f => Return,
            0x10 => Call(Callee::Function(self.index()?)),
            0x11 => Call(Callee::Table(self.index()?)).after(self.index())?,
            0x1a => Drop,
            0x1b => Select,
            0x20 => GetLocal(self.index()?),
            0x21 => SetLocal(self.index()?),
            0x22 => TeeLocal(self.index()?),
            0x23 => GetGlobal(self.index()?),
            0x24 => SetGlobal(self.index()?),
            0x28..=0x35 => Load(numeric::load(code), self.offset()?),
            0x36..=0x3e => Store(numeric::store(code), self.offset()?),
            0x41 => Constant(Type::U, self.signed()? as u64),
            0x42 => Constant(Type::W, self.signed()? as u64),
            0x43 => Constant(Type::F, little_endian(self.take(4)?)),
            0x44 => Constant(Type::D, little_endian(self.take(8)?)),
            0x45..=0xc4 => Compute(numeric::operation(code)),
            0xfc => match self.index()? {
                variant @ 0..=7 => Compute(numeric::truncation(variant)),
                10 => Store(Operation::effect("Copy(#0,#1,#2)"), 0).after(self.take(2))?,
                11 => Store(Operation::effect("Fill(#0,#1,#2)"), 0).after(self.take(1))?,
                other => return Err(unsupported(&format!("table or segment instruction 0xfc {other}"))),
            },
            0xfd => return Err(unsupported(&format!("SIMD instruction 0xfd {}", self.index()?))),
            _ => return Err(unsupported(&format!("instruction {code:#04x}"))),
        })
    }

    /// All the instructions that are left.
    pub fn instructions(&mut self) -> Result<Vec<Instruction>> {
        std::iter::from_fn(|| (!self.0.is_empty()).then(|| self.instruction())).collect()
    }

    /// The start of a function's code: how many locals it has of each type.
    pub fn locals(&mut self) -> Result<Vec<(usize, Type)>> {
        self.list(|reader| Ok((reader.index()?, reader.kind()?)))
    }

    fn block_result(&mut self) -> Result<Option<Type>> {
        match self.0.first() {
            Some(0x40) => self.byte().map(|_| None),
            _ => self.kind().map(Some),
        }
    }

    fn offset(&mut self) -> Result<usize> {
        let _alignment = self.index()?;
        self.index()
    }
}

impl Instruction {
    /// The instruction, once an immediate that does not matter has been read.
    fn after<T>(self, skipped: Result<T>) -> Result<Self> {
        skipped.map(|_| self)
    }
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

fn unsupported(name: &str) -> String {
    format!("the {name} is not supported")
}
