//! The standard streams. Output is buffered on the C++ side, and standard error is dropped.

use crate::host;
use real::fmt;
use real::marker::PhantomData;
use real::ptr::addr_of_mut;

pub use real::io::*;

struct Buffer {
    bytes: [u8; 1 << 13],
    start: usize,
    end: usize,
}

static mut BUFFER: Buffer = Buffer { bytes: [0; 1 << 13], start: 0, end: 0 };

pub struct Stdin(());
pub struct StdinLock<'a>(PhantomData<&'a ()>);

pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl StdinLock<'_> {
    fn buffer(&mut self) -> &mut Buffer {
        // SAFETY: there is one thread, and a program that held two locks at once would hang natively.
        unsafe { &mut *addr_of_mut!(BUFFER) }
    }

    #[inline(never)]
    fn unread(&mut self) -> &[u8] {
        let buffer = self.buffer();
        if buffer.start >= buffer.end {
            buffer.start = 0;
            // SAFETY: the host fills at most the bytes that it is given.
            buffer.end = unsafe { host::read_input(buffer.bytes.as_mut_ptr(), buffer.bytes.len()) };
        }
        &buffer.bytes[buffer.start..buffer.end]
    }

    /// Fills `bytes` with what is in the buffer, or else with all that the host has ready.
    fn fill(&mut self, bytes: &mut [u8]) -> usize {
        let buffer = self.buffer();
        if buffer.start >= buffer.end {
            // SAFETY: as in `unread`.
            return unsafe { host::read_input(bytes.as_mut_ptr(), bytes.len()) };
        }
        let length = bytes.len().min(buffer.end - buffer.start);
        bytes[..length].copy_from_slice(&buffer.bytes[buffer.start..][..length]);
        buffer.start += length;
        length
    }

    /// Adds the input to `bytes`, up to and with any `last` byte.
    #[inline(never)]
    fn append(&mut self, bytes: &mut Vec<u8>, last: Option<u8>) -> usize {
        let before = bytes.len();
        loop {
            let unread = self.unread();
            let found = last.and_then(|last| unread.iter().position(|&byte| byte == last));
            let length = found.map_or(unread.len(), |at| at + 1);
            bytes.extend_from_slice(&unread[..length]);
            self.consume(length);
            if found.is_some() || length == 0 {
                return bytes.len() - before;
            }
        }
    }

    fn append_text(&mut self, text: &mut String, last: Option<u8>) -> Result<usize> {
        // SAFETY: whatever is added that is not UTF-8 is cut off again.
        let bytes = unsafe { text.as_mut_vec() };
        let before = bytes.len();
        let count = self.append(bytes, last);
        if real::str::from_utf8(&bytes[before..]).is_err() {
            bytes.truncate(before);
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(count)
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self.unread())
    }

    fn consume(&mut self, count: usize) {
        self.buffer().start += count;
    }

    fn read_until(&mut self, last: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        Ok(self.append(bytes, Some(last)))
    }

    fn read_line(&mut self, line: &mut String) -> Result<usize> {
        self.append_text(line, Some(b'\n'))
    }
}

macro_rules! readers {
    ($($type:ty),*) => {$(
        impl Read for $type {
            fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
                Ok(stdin().lock().fill(bytes))
            }

            fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
                Ok(stdin().lock().append(bytes, None))
            }

            fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
                stdin().lock().append_text(text, None)
            }
        }
    )*};
}

readers!(Stdin, &Stdin, StdinLock<'_>);

pub struct Stdout(());
pub struct StdoutLock<'a>(PhantomData<&'a ()>);
pub struct Stderr(());
pub struct StderrLock<'a>(PhantomData<&'a ()>);

pub fn stdout() -> Stdout {
    Stdout(())
}

pub fn stderr() -> Stderr {
    Stderr(())
}

impl Stdout {
    pub fn lock(&self) -> StdoutLock<'static> {
        StdoutLock(PhantomData)
    }
}

impl Stderr {
    pub fn lock(&self) -> StderrLock<'static> {
        StderrLock(PhantomData)
    }
}

fn write_bytes(bytes: &[u8]) {
    // SAFETY: the host only reads these bytes.
    unsafe { host::write_output(bytes.as_ptr(), bytes.len()) }
}

struct Text;

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        write_bytes(text.as_bytes());
        Ok(())
    }
}

pub fn print(text: fmt::Arguments, end: &str) {
    fmt::write(&mut Text, text).expect("a formatting trait has failed");
    write_bytes(end.as_bytes());
}

#[inline(always)]
pub fn discard(_text: fmt::Arguments) {}

macro_rules! writers {
    ($bytes:expr, $text:expr => $($type:ty),*) => {$(
        impl Write for $type {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                $bytes(bytes);
                Ok(())
            }

            #[inline(always)]
            fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
                $text(text);
                Ok(())
            }

            /// The host flushes before it waits for input, and at the end.
            fn flush(&mut self) -> Result<()> {
                Ok(())
            }
        }
    )*};
}

writers!(write_bytes, |text| print(text, "") => Stdout, &Stdout, StdoutLock<'_>);
writers!(|_| {}, discard => Stderr, &Stderr, StderrLock<'_>);
