//! A native program's stack on Windows, where it is written in the program's file.

use crate::base::{files, Bytes, Failure, Result};
use std::path::{Path, PathBuf};

/// `program`, or on Windows a copy of it in `folder` that has this `stack`.
pub fn program_with(stack: Bytes, program: &Path, folder: &Path) -> Result<PathBuf> {
    if !cfg!(windows) {
        return Ok(program.into());
    }
    let copy = folder.join(format!("stack-{}.exe", stack.0));
    if !copy.exists() {
        let mut image = std::fs::read(program).map_err(|cause| Failure::in_file(program, cause))?;
        reserve(&mut image, stack).ok_or_else(|| Failure::in_file(program, "cannot set the stack of this program"))?;
        files::write(&copy, image)?;
    }
    Ok(copy)
}

/// Sets `SizeOfStackReserve` in a PE image. Its low half is at the same place for 32 and 64 bits.
fn reserve(image: &mut [u8], stack: Bytes) -> Option<()> {
    const HEADER_POINTER: usize = 0x3c;
    const RESERVE_IN_HEADER: usize = 96;
    let pointer = image.get(HEADER_POINTER..HEADER_POINTER + 4)?.try_into().ok()?;
    let header =
        image.get_mut(u32::from_le_bytes(pointer) as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    let field = header.get_mut(RESERVE_IN_HEADER..RESERVE_IN_HEADER + 4)?;
    field.copy_from_slice(&u32::try_from(stack.0).ok()?.to_le_bytes());
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_windows_program_is_changed() {
        let mut image = [0; 300];
        image[0x3c] = 128;
        assert_eq!(reserve(&mut image, Bytes::megabytes(1)), None);
        image[128..130].copy_from_slice(b"PE");
        assert_eq!(reserve(&mut image, Bytes::megabytes(256)), Some(()));
        assert_eq!(image[224..232], [0, 0, 0, 16, 0, 0, 0, 0]);
    }
}
