//! Reading the numbers, lists and types that a WebAssembly file is made of.

use super::types::{Result, Type};

/// The bytes that are left.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.0.get(..length).ok_or("the module is cut off")?;
        self.0 = &self.0[length..];
        Ok(taken)
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    /// A LEB128 number, and how many bits it took.
    fn number(&mut self) -> Result<(u64, u32)> {
        let (mut value, mut bits) = (0, 0);
        loop {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f).wrapping_shl(bits);
            bits += 7;
            if byte < 0x80 {
                return Ok((value, bits));
            }
        }
    }

    pub fn index(&mut self) -> Result<usize> {
        Ok(self.number()?.0 as usize)
    }

    pub fn signed(&mut self) -> Result<i64> {
        let (value, bits) = self.number()?;
        let unused = 64u32.saturating_sub(bits);
        Ok((value as i64) << unused >> unused)
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.index()?;
        self.take(length)
    }

    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.index()?).map(|_| item(self)).collect()
    }

    pub fn kind(&mut self) -> Result<Type> {
        match self.byte()? {
            code @ 0x7c..=0x7f => Ok([Type::D, Type::F, Type::W, Type::U][usize::from(code - 0x7c)]),
            0x7b => Err("SIMD (the type v128) is not supported".into()),
            0x6f | 0x70 => Err("reference types are not supported".into()),
            _ => Err("blocks with parameters or multiple results are not supported".into()),
        }
    }
}
