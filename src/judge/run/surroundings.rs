//! Where this machine differs from a judge's: it has the user's files, and it may not be Linux.

use super::languages::Language;
use super::objection::Target;
use crate::base::code::Code;
use crate::base::edit::{self, Edit};
use std::path::Path;

/// Beside the redirects of each language, these open a file.
const FILE_CALLS: [&str; 10] =
    ["open(", "File(", "Path(", "Paths.get(", "Path.of(", "fstream", "fs::", "OpenOptions", "writeFile", "appendFile"];
/// Right after one of these, a path names code.
const IMPORT_WORDS: [&str; 8] =
    ["include", "include_str", "require", "import", "from", "#[path", ".path.append", ".path.insert(0"];
const SYSTEM_FOLDERS: [&str; 7] = ["/dev", "/proc", "/sys", "/usr", "/bin", "/lib", "/etc"];

/// `text` with its paths changed, so that it cannot reach the user's files, as on a judge. Most sources stay as they are.
pub fn as_on_a_judge(language: &Language, text: &str) -> String {
    let code = Code::new(text, language.syntax);
    let mut edits = Vec::new();
    let redirects = language.redirects_in(&code);
    let calls = code.bare.replace("open(0", "");
    if !redirects.is_empty() || FILE_CALLS.iter().any(|call| calls.contains(call)) {
        let before = |at: usize| code.before(at - 1).trim_end_matches(['(', '!', '=', ',', ' ']);
        let is_import = |at| IMPORT_WORDS.iter().any(|word| before(at).ends_with(word));
        let paths = code.strings().filter(|string| is_users_path(&text[string.clone()]) && !is_import(string.start));
        edits.extend(paths.map(|path| Edit::new(path.start..path.start, "no-such-folder/")));
    }
    let is_for_linux = code.strings().any(|string| &text[string] == "/dev/stdin") || code.has_word("platform");
    if is_for_linux && !cfg!(target_os = "linux") {
        let redirects = redirects.into_iter().filter(|redirect| redirect.target == Target::Input);
        edits.extend(redirects.flat_map(|redirect| redirect.edits));
    }
    edit::apply(text, &edits)
}

/// Whether `text` leads out of the folder that a program runs in, to where the user may keep a file.
fn is_users_path(text: &str) -> bool {
    let path = Path::new(text);
    let is_below_root = |folder: &Path| folder.parent().is_some() && folder.is_dir();
    // On Windows, the escape `\n` would be a path from the root too.
    let is_here = (path.is_absolute() || text.starts_with('/'))
        && (path.is_file() || path.ancestors().take(2).any(is_below_root));
    let is_systems = SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder));
    is_here && !is_systems || text.starts_with("~/") || text.starts_with("../../")
}
