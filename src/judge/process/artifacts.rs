//! The files that Cargo has built. Its folders change between versions, so its messages are asked.

use crate::base::json::Json;
use std::path::PathBuf;

/// Makes Cargo print the messages that are read here. The compiler's own still go to standard error.
pub const MESSAGE_FORMAT: &str = "--message-format=json-render-diagnostics";

/// What Cargo says of one target.
pub struct Artifact {
    pub files: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Whether Cargo kept it from an earlier build.
    pub is_fresh: bool,
    /// Whether its sources are in a folder of the user's, and so may change.
    pub is_local: bool,
}

/// The targets in `messages`, in the order of building.
pub fn read(messages: &[u8]) -> Vec<Artifact> {
    let path = |json: &Json| json.string().map(PathBuf::from);
    let artifact = |line: &str| {
        let message = Json::parse(line).ok()?;
        Some(Artifact {
            files: message.get("filenames")?.items()?.iter().filter_map(path).collect(),
            executable: message.get("executable").and_then(path),
            is_fresh: message.get("fresh")?.word()? == "true",
            is_local: message.get("package_id")?.string()?.contains("path+file:"),
        })
    };
    String::from_utf8_lossy(messages).lines().filter_map(artifact).collect()
}
