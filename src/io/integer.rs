//! The integer types, for reading and writing.

/// A primitive integer of at most 64 bits. Not for other types to implement.
pub trait Integer: Copy {
    #[doc(hidden)]
    const LEAST: i64;
    #[doc(hidden)]
    const MOST: u64;
    #[doc(hidden)]
    fn from_bits(bits: u64) -> Self;
    #[doc(hidden)]
    fn widen(self) -> i128;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const LEAST: i64 = Self::MIN as i64;
            const MOST: u64 = Self::MAX as u64;
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
            fn widen(self) -> i128 {
                self as i128
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// An integer or a reference to one, so that any iterator over integers can be written.
pub trait IntegerItem {
    type Integer: Integer;
    fn integer(self) -> Self::Integer;
}

impl<T: Integer> IntegerItem for T {
    type Integer = T;

    fn integer(self) -> T {
        self
    }
}

macro_rules! references {
    ($($type:ty)*) => {$(
        impl IntegerItem for &$type {
            type Integer = $type;

            fn integer(self) -> $type {
                *self
            }
        }
    )*};
}

references!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
