//! Where this machine differs from a judge's: it has the user's files, and it may not be Linux.

use crate::base::{edit, Code, Edit};
use crate::language::redirect::names_linux_stdin;
use crate::language::{Language, Redirect};
use std::path::Path;

const SYSTEM_FOLDERS: [&str; 7] = ["/dev", "/proc", "/sys", "/usr", "/bin", "/lib", "/etc"];

/// How a program finds out that it runs on Linux.
const PLATFORM_NAMES: [&str; 3] = ["process.platform", "sys.platform", "platform.system"];

/// `text` with its redirects changed to do here what they do on a judge. Most sources stay as they are.
pub fn as_on_a_judge(language: &Language, text: &str) -> String {
    let code = Code::new(text, language.syntax);
    let redirects = language.redirects_in(&code);
    let strings = redirects.iter().flat_map(|redirect| redirect.strings(&code));
    let paths = strings.filter(|string| is_users_path(&text[string.clone()]));
    let mut edits: Vec<_> = paths.map(|path| Edit::new(path.start..path.start, "no-such-folder/")).collect();
    if (names_linux_stdin(&code) || asks_for_platform(&code)) && !cfg!(target_os = "linux") {
        let redirects = redirects.into_iter().filter(Redirect::is_for_input);
        edits.extend(redirects.flat_map(|redirect| redirect.edits));
    }
    edit::apply(text, &edits)
}

pub fn asks_for_platform(code: &Code) -> bool {
    PLATFORM_NAMES.iter().any(|name| code.has_word(name))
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
