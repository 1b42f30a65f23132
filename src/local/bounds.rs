//! What errors and generators need to know of an integer type.

pub trait Bounded {
    const LEAST: i128;
    const MOST: i128;
    fn widen(self) -> i128;
    /// `wide` is from `LEAST` to `MOST`.
    fn from_wide(wide: i128) -> Self;
}

macro_rules! bounded {
    ($($type:ty)*) => {$(
        impl Bounded for $type {
            const LEAST: i128 = Self::MIN as i128;
            const MOST: i128 = Self::MAX as i128;
            fn widen(self) -> i128 {
                self as i128
            }
            fn from_wide(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}

bounded!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
