//! An edit of any file that a program is made from gives a new build, whatever its time says.

use crate::commands::test::watched;
use crate::common::{binary, run, Folder};
use std::fs;

/// Prepares to replace the file `name`. What takes its place is older than any build.
fn older(folder: &Folder, name: &str, old: &str, new: &str) -> impl Fn() {
    let (spare, path) = (folder.path(&format!("{}.{new}.spare", name.replace('/', "-"))), folder.path(name));
    fs::write(&spare, folder.read(name).replace(old, new)).unwrap();
    move || fs::rename(&spare, &path).unwrap()
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_compiler_says_what_a_build_has_read() {
    let folder = Folder::new("stale");
    folder.write_case("cases/one", "", "1");
    folder.write("lib/outer.h", "#include \"lib/k #1.h\"");
    let constant = "pub const K: u8 = 1;";
    let in_cpp = |head: &str| format!("{head}\n#include <cstdio>\nint main() {{ printf(\"%d\", K); }}");
    for (name, source, other, text) in [
        ("a.cpp", in_cpp("#include \"lib/outer.h\""), "lib/k #1.h", "#define K 1"),
        ("b.cpp", in_cpp("#define H \"k.h\"\n#include H"), "k.h", "#define K 1"),
        ("c.cpp", in_cpp("#include <mine.h>"), "system/mine.h", "#define K 1"),
        ("d.rs", "mod o { pub mod n; } fn main() { print!(\"{}\", o::n::K) }".into(), "o/n.rs", constant),
        ("f.rs", "#[path = \"lib/far.rs\"] mod n; fn main() { print!(\"{}\", n::K) }".into(), "lib/far.rs", constant),
        ("g.rs", "\u{feff}#[path = \"o/g.rs\"] mod n; fn main() { print!(\"{}\", n::K) }".into(), "o/g.rs", constant),
        ("h.rs", "mod m; fn main() { gridkit::run(|_, o| Ok(drop(o.number(m::K)))) }".into(), "m.rs", constant),
        ("e.rs", "fn main() { print!(include_str!(\"k.txt\")) }".into(), "k.txt", "1"),
    ] {
        folder.write(name, source);
        folder.write(other, text);
        let replace = older(&folder, other, "1", "2");
        let mut tool = folder.command(binary("judge"));
        tool.env("CXX", format!("g++ -isystem '{}'", folder.path("system"))).args(["test", name, "--cases", "cases"]);
        run(&mut tool, "").expect(0, &["AC "]);
        replace();
        run(&mut tool, "").expect(1, &["WA "]);
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn an_older_file_over_a_problems_own_rust_is_built() {
    let project = Folder::project("stale-solver");
    project.write("src/lib.rs", project.read("src/lib.rs") + "/// One.\npub const ONE: u8 = 1;\n");
    project.write("src/bin/five.txt", "5");
    for name in ["a", "b"] {
        let code = "//! - Judge: BOJ\nfn main() { print!(\"{}\", include!(\"five.txt\") + gridkit::ONE) }";
        project.write(&format!("src/bin/{name}.rs"), code);
    }
    let prints = |name, sum| assert_eq!(project.judge(&["run", name]).expect(0, &[]).stdout.trim(), sum);
    let [four, three] = [("five.txt", "5", "4"), ("../lib.rs", "u8 = 1", "u8 = 3")]
        .map(|(name, old, new)| older(&project, &format!("src/bin/{name}"), old, new));
    prints("a", "6");
    prints("b", "6");
    four();
    project.edit("src/bin/a.rs", "main() {", "main()  {");
    prints("a", "5");
    prints("b", "5");
    three();
    project.edit("src/bin/a.rs", "main()  {", "main() {");
    prints("a", "7");
    prints("a", "7");

    // The library is built by hand, and then its older text comes back.
    let undo = older(&project, "src/lib.rs", "u8 = 3", "u8 = 3");
    project.edit("src/lib.rs", "u8 = 3", "u8 = 9");
    run(project.command("cargo").args(["build", "--profile=judge", "--bin=a"]), "").expect(0, &[]);
    undo();
    prints("a", "7");
}

#[test]
#[ignore = "needs time, to build solutions"]
fn an_older_file_in_a_crate_of_the_users_is_built() {
    let project = Folder::project("stale-crate");
    project.write("mine/Cargo.toml", "[package]\nname = 'mine'\nversion = '0.1.0'\nedition = '2021'");
    project.write("mine/src/lib.rs", "pub fn f() -> u8 { 1 }");
    project.write("Cargo.toml", project.read("Cargo.toml") + "[dependencies]\nmine = { path = 'mine' }");
    project.write("src/bin/a.rs", "//! - Judge: BOJ\nfn main() { print!(\"{}\", mine::f()) }");
    let [two, three] = ["2", "3"].map(|new| older(&project, "mine/src/lib.rs", "1", new));
    let printed = || project.judge(&["run", "a"]).expect(0, &[]).stdout;
    assert_eq!(printed(), "1");
    two();
    assert_eq!(printed(), "2");
    three();
    project.edit("src/bin/a.rs", "main() {", "main()  {");
    assert_eq!(printed(), "3");
}

#[test]
#[ignore = "needs Python, Node and a C compiler"]
fn watch_follows_headers_and_modules() {
    let folder = Folder::new("watch-modules");
    folder.write_case("cases/one", "", "2");
    folder.write("outer.py", "from lib.k import K");
    folder.write("outer.js", "module.exports = require('./lib/k')");
    for (name, source, other, text) in [
        ("a.py", "import outer\nprint(outer.K)", "lib/k.py", "K = 1"),
        ("b.py", "print(1)", "b.py", "print(1)"),
        ("a.js", "console.log(require('./outer.js'))", "lib/k.js", "module.exports = 1"),
        ("a.c", "#include <stdio.h>\n#include \"lib/k.h\"\nint main() { puts(K); }", "lib/k.h", "#define K \"1\""),
    ] {
        folder.write(name, source);
        folder.write(other, text);
        let seen = watched(&folder, &[name], &[(other, &(text.replace('1', "2") + "\n"))]);
        assert_eq!(seen, ["0 of 1 case accepted", "1 of 1 case accepted"], "{name}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn a_file_is_built_only_when_it_has_changed() {
    let folder = Folder::new("rebuilds");
    folder.write_case("cases/one", "", "");
    folder.stand_in("cc", &format!("[ $1 = --version ] || echo built >> '{}'; exec cc \"$@\"", folder.path("log")));
    for source in ["int main() {}", "int main() {}", "int main() { }"] {
        folder.write("a.c", source);
        let mut tool = folder.command(binary("judge"));
        tool.env("CC", folder.path("cc")).env("XDG_CACHE_HOME", folder.path("cache"));
        run(tool.args(["test", "a.c", "--cases", "cases"]), "").expect(0, &["AC "]);
    }
    assert_eq!(folder.read("log"), "built\nbuilt\n");
}
