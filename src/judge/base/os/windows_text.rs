//! CP949 and the clipboard on Windows.

use std::io;
use std::ptr;
use std::time::Duration;

const KOREAN: u32 = 949;
const MB_ERR_INVALID_CHARS: u32 = 8;
const CF_UNICODETEXT: u32 = 13;
const GMEM_MOVEABLE: u32 = 2;
const HWND_MESSAGE: isize = -3;
/// Another program may hold the clipboard for a moment.
const TRIES: usize = 20;

#[link(name = "kernel32")]
extern "system" {
    fn MultiByteToWideChar(page: u32, flags: u32, bytes: *const u8, length: i32, wide: *mut u16, room: i32) -> i32;
    fn GlobalAlloc(flags: u32, size: usize) -> usize;
    fn GlobalLock(memory: usize) -> *mut u16;
    fn GlobalUnlock(memory: usize) -> i32;
}

#[link(name = "user32")]
extern "system" {
    fn CreateWindowExA(
        more_style: u32,
        class: *const u8,
        title: usize,
        style: u32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        parent: isize,
        menu: usize,
        instance: usize,
        data: usize,
    ) -> usize;
    fn DestroyWindow(window: usize) -> i32;
    fn OpenClipboard(window: usize) -> i32;
    fn EmptyClipboard() -> i32;
    fn SetClipboardData(format: u32, memory: usize) -> usize;
    fn CloseClipboard() -> i32;
}

pub fn from_cp949(bytes: &[u8]) -> Option<String> {
    // No character has more units than bytes.
    let (length, mut wide) = (i32::try_from(bytes.len()).ok()?, vec![0; bytes.len()]);
    // SAFETY: both buffers have `length` items.
    let count =
        unsafe { MultiByteToWideChar(KOREAN, MB_ERR_INVALID_CHARS, bytes.as_ptr(), length, wide.as_mut_ptr(), length) };
    String::from_utf16(&wide[..count as usize]).ok().filter(|_| count > 0)
}

pub fn copy_to_clipboard(text: &str) -> Result<(), String> {
    let failure = || format!("the clipboard cannot be used: {}", io::Error::last_os_error());
    let wide: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: the memory is written only while it is locked, and within its size. The system then owns it.
    unsafe {
        let memory = GlobalAlloc(GMEM_MOVEABLE, 2 * wide.len());
        let start = GlobalLock(memory);
        if start.is_null() {
            return Err(failure());
        }
        ptr::copy_nonoverlapping(wide.as_ptr(), start, wide.len());
        GlobalUnlock(memory);
        // The clipboard needs an owner, so this makes a window that is never shown.
        let window = CreateWindowExA(0, "STATIC\0".as_ptr(), 0, 0, 0, 0, 0, 0, HWND_MESSAGE, 0, 0, 0);
        let (mut is_open, mut tries) = (OpenClipboard(window) != 0, 1);
        while !is_open && tries < TRIES {
            std::thread::sleep(Duration::from_millis(25));
            (is_open, tries) = (OpenClipboard(window) != 0, tries + 1);
        }
        let is_set = is_open && EmptyClipboard() != 0 && SetClipboardData(CF_UNICODETEXT, memory) != 0;
        let outcome = if is_set { Ok(()) } else { Err(failure()) };
        CloseClipboard();
        DestroyWindow(window);
        outcome
    }
}
