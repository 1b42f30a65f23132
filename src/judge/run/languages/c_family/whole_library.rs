//! `bits/stdc++.h`, which includes all of the C++ library. It is slow to compile, and some compilers lack it.

use crate::base::cache::{self, CacheKind, Entry};
use crate::base::code::{Code, Syntax};
use crate::base::failure::{Failure, Result};
use crate::base::{files, reads};
use crate::run::languages::job::{Job, Purpose, DEPFILE};
use crate::run::tools;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const NAME: &str = "bits/stdc++.h";
/// It includes that and nothing else. GCC looks for its precompiled form beside it.
const WRAPPER: &str = "all.h";
const PRECOMPILED: &str = "all.h.gch";

/// The standard headers, by the version of C++ that brought them.
const HEADERS: [(u32, &str); 3] = [
    (
        0,
        "algorithm array atomic bitset cassert cctype cerrno cfenv cfloat chrono cinttypes climits clocale cmath complex \
         csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception \
         forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits list locale map \
         memory mutex new numeric ostream queue random ratio regex set sstream stack stdexcept streambuf string thread \
         tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray vector",
    ),
    (201_402, "any charconv optional string_view variant"),
    (201_703, "bit compare concepts numbers ranges span"),
];

#[derive(Default)]
pub struct Library {
    /// They let the compiler find the header, if it has none of its own.
    pub switches: Vec<OsString>,
    /// The switches for its precompiled form.
    pub precompiled: Option<[OsString; 2]>,
    /// The files that went into that.
    pub read: Vec<PathBuf>,
}

pub fn prepare(job: &Job) -> Result<Library> {
    let code = Code::new(&job.source.text, Syntax::Braces);
    if !code.text.contains(NAME) {
        return Ok(Library::default());
    }
    let supplied = supply()?;
    let mut library = Library { switches: vec!["-idirafter".into(), supplied.clone().into()], ..Library::default() };
    // A macro or a pragma before the header could change what it means, or break it.
    let first_line: String = code.after(0).lines().next().unwrap_or_default().split_whitespace().collect();
    if job.purpose != Purpose::Export && first_line == format!("#include<{NAME}>") {
        let Entry { folder, read } = precompile(job, &supplied)?;
        let switches =
            if job.tool.version.contains("clang") { ("-include-pch", PRECOMPILED) } else { ("-include", WRAPPER) };
        library.precompiled =
            folder.join(PRECOMPILED).is_file().then(|| [switches.0.into(), folder.join(switches.1).into()]);
        library.read = read;
    }
    Ok(library)
}

/// A folder with the header, and the wrapper.
fn supply() -> Result<PathBuf> {
    let mut text = String::new();
    for (version, names) in HEADERS {
        for name in names.split(' ') {
            text += &format!("#if __cplusplus > {version} && __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        }
    }
    let entry = cache::entry(CacheKind::Toolchains, &text, |Entry { folder, .. }| {
        let header = folder.join(NAME);
        fs::create_dir(header.with_file_name("")).map_err(|cause| Failure::in_file(&header, cause))?;
        files::write(&header, &text)?;
        files::write(&folder.join(WRAPPER), format!("#include <{NAME}>\n"))
    })?;
    Ok(entry.folder)
}

/// If the compiler cannot do it, the folder stays without the precompiled header, so that it is not tried again.
fn precompile(job: &Job, supplied: &Path) -> Result<Entry> {
    let switches = job.rules.standards[0];
    cache::entry(CacheKind::PrecompiledHeaders, (job.tool, switches), |Entry { folder, read }| {
        note!("Precompiling {NAME}. This takes a few seconds, and makes later builds quicker.");
        files::write(&folder.join(WRAPPER), format!("#include <{NAME}>\n"))?;
        let mut compiler = job.tool.command();
        compiler.args(switches).args(["-MD", "-MF", DEPFILE, "-o", PRECOMPILED, "-idirafter"]).arg(supplied);
        // Clang wants its source to stay where it was, and this folder will be moved.
        if tools::output_in(compiler.args(["-x", "c++-header"]).arg(supplied.join(WRAPPER)), folder)?.status.success() {
            *read = reads::listed_in(&folder.join(DEPFILE), folder);
        }
        Ok(())
    })
}
