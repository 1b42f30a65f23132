//! The sections of a WebAssembly module.

use super::instruction::Instruction;
use super::reader::Reader;
use super::types::{Callee, Result, Type};

#[derive(Clone, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
}

#[derive(Default)]
pub struct Function<'a> {
    /// The index of its signature.
    pub kind: usize,
    /// `module.name`, or empty if it has code.
    pub import: String,
    pub code: &'a [u8],
    /// Whether it is the solution's, or generic over something that is.
    pub is_own: bool,
}

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<Signature>,
    pub functions: Vec<Function<'a>>,
    /// Each slot, and the function in it.
    pub table: Vec<(usize, usize)>,
    pub pages: usize,
    pub globals: Vec<(Type, usize)>,
    pub main: Option<usize>,
    /// Each address, and the bytes that start there.
    pub data: Vec<(usize, &'a [u8])>,
}

/// The numbers of a module's sections.
mod section {
    pub const CUSTOM: u8 = 0;
    pub const TYPES: u8 = 1;
    pub const IMPORTS: u8 = 2;
    pub const FUNCTIONS: u8 = 3;
    pub const TABLES: u8 = 4;
    pub const MEMORIES: u8 = 5;
    pub const GLOBALS: u8 = 6;
    pub const EXPORTS: u8 = 7;
    pub const ELEMENTS: u8 = 9;
    pub const CODE: u8 = 10;
    pub const DATA: u8 = 11;
    pub const DATA_COUNT: u8 = 12;
}

/// The name of the function that starts a solution.
pub const ENTRY: &str = "gridkit_entry";
/// What a solution's crate is called.
pub const CRATE: &str = "solution";
const FUNCTION_NAMES: u8 = 1;
/// The kind of an import or an export that is a function.
const FUNCTION: u8 = 0;
const HAS_MAXIMUM: u8 = 1;

impl<'a> Module<'a> {
    pub fn signature(&self, callee: Callee) -> Signature {
        match callee {
            Callee::Function(index) => self.types[self.functions[index].kind].clone(),
            Callee::Table(kind) => {
                let mut signature = self.types[kind].clone();
                signature.parameters.push(Type::U);
                signature
            }
        }
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Self> {
        let mut reader = Reader(bytes.strip_prefix(b"\0asm\x01\0\0\0").ok_or("not WebAssembly")?);
        let mut module = Self::default();
        while !reader.0.is_empty() {
            let (section, mut content) = (reader.byte()?, Reader(reader.bytes()?));
            match section {
                section::CUSTOM if content.bytes()? == b"name" => {
                    module.read_names(content)?;
                    continue;
                }
                section::CUSTOM | section::TABLES | section::DATA_COUNT => continue,
                _ => {}
            }
            let count = content.index()?;
            (0..count).try_for_each(|index| module.entry(section, count - index, &mut content))?;
        }
        Ok(module)
    }

    fn read_names(&mut self, mut reader: Reader<'a>) -> Result<()> {
        while !reader.0.is_empty() {
            if let (FUNCTION_NAMES, mut names) = (reader.byte()?, Reader(reader.bytes()?)) {
                for (index, symbol) in names.list(|names| Ok((names.index()?, names.bytes()?)))? {
                    // A symbol of `std` may end with the crate that it was compiled for.
                    self.functions[index].is_own =
                        String::from_utf8_lossy(symbol).trim_end_matches(CRATE).contains(CRATE);
                }
            }
        }
        Ok(())
    }

    /// Reads one entry of a section that has `left` to go.
    fn entry(&mut self, section: u8, left: usize, reader: &mut Reader<'a>) -> Result<()> {
        match section {
            section::TYPES => {
                let _form = reader.byte()?;
                let (parameters, results) = (reader.list(Reader::kind)?, reader.list(Reader::kind)?);
                if results.len() > 1 {
                    return Err("functions with multiple results are not supported".into());
                }
                self.types.push(Signature { parameters, result: results.first().copied() });
            }
            section::IMPORTS => {
                let [module, name] = [reader.bytes()?, reader.bytes()?].map(String::from_utf8_lossy);
                let import = format!("{module}.{name}");
                let kind = reader.byte()?;
                if kind != FUNCTION {
                    return Err(format!("the import `{import}` is not supported"));
                }
                self.functions.push(Function { kind: reader.index()?, import, ..Default::default() });
            }
            section::FUNCTIONS => self.functions.push(Function { kind: reader.index()?, ..Default::default() }),
            section::MEMORIES => {
                let flags = reader.byte()?;
                self.pages = reader.index()?;
                if flags & HAS_MAXIMUM != 0 {
                    let _maximum = reader.index()?;
                }
            }
            section::GLOBALS => {
                let (kind, _is_mutable) = (reader.kind()?, reader.byte()?);
                self.globals.push((kind, reader.address()?));
            }
            section::EXPORTS => {
                let (name, kind, index) = (reader.bytes()?, reader.byte()?, reader.index()?);
                if name == ENTRY.as_bytes() && kind == FUNCTION {
                    self.main = Some(index);
                }
            }
            section::ELEMENTS => self.table.extend((reader.segment_start()?..).zip(reader.list(Reader::index)?)),
            section::CODE => {
                let index = self.functions.len() - left;
                self.functions[index].code = reader.bytes()?;
            }
            section::DATA => self.data.push((reader.segment_start()?, reader.bytes()?)),
            _ => return Err(format!("section {section} is not supported")),
        }
        Ok(())
    }
}

impl Reader<'_> {
    fn segment_start(&mut self) -> Result<usize> {
        match self.index()? {
            0 => self.address(),
            _ => Err("passive segments are not supported".into()),
        }
    }

    /// A constant expression, which here is always an address.
    fn address(&mut self) -> Result<usize> {
        match (self.instruction()?, self.instruction()?) {
            (Instruction::Constant(Type::U, value), Instruction::End) => Ok(value as u32 as usize),
            (Instruction::Constant(Type::W, value), Instruction::End) => Ok(value as usize),
            _ => Err("constant expressions other than an integer are not supported".into()),
        }
    }
}
