//! The integer types, for reading and writing.

use std::fmt::Display;
use std::str::FromStr;

/// A primitive integer of at most 64 bits. Not for other types to implement.
#[cfg(feature = "local")]
pub trait Integer: Copy + Display + FromStr + crate::local::bounds::Bounded {}

/// A primitive integer of at most 64 bits. Not for other types to implement.
#[cfg(not(feature = "local"))]
pub trait Integer: Copy + Display + FromStr {}

macro_rules! integers {
    ($($type:ty)*) => { $(impl Integer for $type {})* };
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
