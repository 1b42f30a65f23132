//! What `host` is in a C++ export, where the C++ side does the reading and writing.

#![allow(unsafe_code)]

mod heap;

use crate::{Error, Result};

#[link(wasm_import_module = "host")]
extern "C" {
    #[link_name = "read"]
    fn host_read(start: *mut u8, most: usize) -> usize;
    #[link_name = "write"]
    fn host_write(start: *const u8, length: usize);
}

pub fn read(bytes: &mut Vec<u8>, most: usize) -> Result<usize> {
    bytes.reserve(most);
    // SAFETY: the host fills the first `count` of the `most` bytes that were just reserved.
    unsafe {
        let count = host_read(bytes.spare_capacity_mut().as_mut_ptr().cast(), most);
        bytes.set_len(bytes.len() + count);
        Ok(count)
    }
}

pub fn write(bytes: &[u8]) {
    // SAFETY: the host only reads these bytes.
    unsafe { host_write(bytes.as_ptr(), bytes.len()) }
}

pub fn warn(_warning: Error) {}

pub fn fail(_error: Error) -> ! {
    std::arch::wasm32::unreachable()
}
