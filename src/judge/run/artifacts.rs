//! The files that Cargo has built. Its folders change between versions, so its messages are asked.

use gridkit::Input;
use std::path::PathBuf;

/// Makes Cargo print the messages that are read here. The compiler's own still go to standard error.
pub const MESSAGE_FORMAT: &str = "--message-format=json-render-diagnostics";

/// The program that was built last.
pub fn executable(messages: &[u8]) -> Option<PathBuf> {
    values::<String>(messages, "executable").pop().map(PathBuf::from)
}

/// Every file that was built.
pub fn files(messages: &[u8]) -> Vec<PathBuf> {
    values::<Vec<String>>(messages, "filenames").into_iter().flatten().map(PathBuf::from).collect()
}

/// The files of each target in the order of building, and whether Cargo kept them from an earlier build.
pub fn targets(messages: &[u8]) -> Vec<(Vec<PathBuf>, bool)> {
    let target = |message: &[u8]| Some((files(message), values(message, "fresh").pop()?));
    messages.split(|&byte| byte == b'\n').filter_map(target).collect()
}

/// The value of `key` in each message that has one of this type.
fn values<T: gridkit::Value>(messages: &[u8], key: &str) -> Vec<T> {
    let key = format!("\"{key}\":");
    let value = |message: &str| Input::new(message.split_once(&key)?.1).value().ok();
    String::from_utf8_lossy(messages).lines().filter_map(value).collect()
}
