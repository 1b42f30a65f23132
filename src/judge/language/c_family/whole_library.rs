//! `bits/stdc++.h`, which includes all of the C++ library. It is slow to compile, and some compilers lack it.

use crate::base::{cache, files, reads, CacheKind, Code, Entry, Failure, Result, Syntax};
use crate::language::job::{Job, Purpose, DEPFILE};
use crate::process::tools;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub const NAME: &str = "bits/stdc++.h";
/// The folder that the compiler searches. It holds nothing else.
const INCLUDE: &str = "include";
/// It includes the header and nothing else. GCC looks for its precompiled form beside it.
const WRAPPER: &str = "all.h";
const PRECOMPILED: &str = "all.h.gch";

/// The judges use GCC's library. Apple's lacks its `__lg`, and has a `__gcd` that takes no signed numbers.
const GNU_NAMES: &str = "gnu.h";
const GNU_NAMES_TEXT: &str = "#if __has_include(<__config>)
#include <numeric>
namespace std {
template <class T> constexpr T gnu_gcd(T a, T b) { return b == 0 ? a : gnu_gcd<T>(b, a % b); }
template <class T> constexpr T gnu_lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd gnu_gcd
#define __lg gnu_lg
#endif
";

/// The standard headers, by the version of C++ that brought them.
const HEADERS: [(u32, &str); 4] = [
    (
        0,
        "algorithm array atomic bitset cassert cctype cerrno cfenv cfloat chrono cinttypes climits clocale cmath complex \
         csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception \
         forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits list locale map \
         memory mutex new numeric ostream queue random ratio regex set sstream stack stdexcept streambuf string thread \
         tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray vector",
    ),
    (201_402, "any charconv optional string_view variant"),
    (201_703, "bit compare concepts format numbers ranges span"),
    (202_002, "expected print"),
];

#[derive(Default)]
pub struct Library {
    /// They let the compiler find the header, if it has none of its own.
    pub switches: Vec<OsString>,
    pub precompiled: Option<Precompiled>,
    /// The files that went into that.
    pub read: Vec<PathBuf>,
}

/// The folder of the header's precompiled form, which fits only the judge's first standard.
pub struct Precompiled(PathBuf);

impl Precompiled {
    pub fn switches(&self, job: &Job) -> [OsString; 2] {
        let (switch, file) =
            if job.tool.version.contains("clang") { ("-include-pch", PRECOMPILED) } else { ("-include", WRAPPER) };
        [switch.into(), self.0.join(file).into()]
    }

    /// The folder stays, so that the header is not made again for each build.
    pub fn give_up(&self) {
        let _ = fs::remove_file(self.0.join(PRECOMPILED));
        note!("The precompiled {NAME} does not work, so builds are slower. To try again, delete {}", self.0.display());
    }
}

pub fn prepare(job: &Job) -> Result<Library> {
    let code = Code::new(&job.source.text, Syntax::Braces);
    let has_gnu_names = code.has_word("__gcd") || code.has_word("__lg");
    if !code.text.contains(NAME) && !has_gnu_names {
        return Ok(Library::default());
    }
    let supplied = supply()?;
    let mut switches = vec!["-idirafter".into(), supplied.join(INCLUDE).into()];
    if has_gnu_names {
        switches.extend(["-include".into(), supplied.join(GNU_NAMES).into()]);
    }
    let mut library = Library { switches, ..Library::default() };
    if job.purpose != Purpose::Export && !job.is_second_try && starts_with_header(&code) {
        let Entry { folder, read } = precompile(job, &supplied)?;
        library.precompiled = folder.join(PRECOMPILED).is_file().then_some(Precompiled(folder));
        library.read = read;
    }
    Ok(library)
}

/// A macro or a pragma before the header could change what it means. After a `\`, its line is part of a comment.
fn starts_with_header(code: &Code) -> bool {
    let rest = code.after(0);
    let comments = &code.text[..code.text.len() - rest.len()];
    let first_line: String = rest.lines().next().unwrap_or_default().split_whitespace().collect();
    first_line == format!("#include<{NAME}>") && !comments.lines().any(|line| line.trim_end().ends_with('\\'))
}

/// A folder with the header, and the wrapper.
fn supply() -> Result<PathBuf> {
    let mut text = String::new();
    for (version, names) in HEADERS {
        for name in names.split(' ') {
            text += &format!("#if __cplusplus > {version} && __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        }
    }
    let entry = cache::entry(CacheKind::Toolchains, (&text, GNU_NAMES_TEXT), |Entry { folder, .. }| {
        let header = folder.join(INCLUDE).join(NAME);
        fs::create_dir_all(header.with_file_name("")).map_err(|cause| Failure::in_file(&header, cause))?;
        files::write(&header, &text)?;
        files::write(&folder.join(GNU_NAMES), GNU_NAMES_TEXT)?;
        files::write(&folder.join(WRAPPER), format!("#include <{NAME}>\n"))
    })?;
    Ok(entry.folder)
}

fn precompile(job: &Job, supplied: &Path) -> Result<Entry> {
    let (standard, mut has_failed) = (job.standards[0], false);
    let entry = cache::entry(CacheKind::PrecompiledHeaders, (job.tool, standard), |Entry { folder, read }| {
        note!("Precompiling {NAME}. This takes a few seconds, and makes later builds quicker.");
        files::write(&folder.join(WRAPPER), format!("#include <{NAME}>\n"))?;
        let mut compiler = job.compiler(standard);
        compiler.args(["-MD", "-MF", DEPFILE, "-o", PRECOMPILED, "-idirafter"]).arg(supplied.join(INCLUDE));
        // Clang wants its source to stay where it was, and this folder will be moved.
        compiler.args(["-x", "c++-header"]).arg(supplied.join(WRAPPER));
        has_failed = !tools::output_in(&mut compiler, folder)?.status.success();
        *read = reads::listed_in(&folder.join(DEPFILE), folder);
        Ok(())
    })?;
    if has_failed {
        Precompiled(entry.folder.clone()).give_up();
    }
    Ok(entry)
}
