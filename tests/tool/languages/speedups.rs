//! The precompiled header and rounds side by side change no verdict.

use crate::common::{binary, list, run, Folder};

#[test]
#[ignore = "needs a C++ compiler"]
fn the_precompiled_header_lets_nothing_else_build() {
    let folder = Folder::new("precompiled");
    folder.write_case("one", "", "3");
    let test = |source: &str| {
        folder.write("a.cpp", source);
        run(folder.command(binary("judge")).env("XDG_CACHE_HOME", folder.path("cache")).args(["test", "a.cpp"]), "")
    };
    let main = "int main() { std::cout << std::vector<int>(3).size(); }";
    test(&format!("// one\n#include <bits/stdc++.h>\n{main}")).expect(0, &["Precompiling"]);
    test(&format!("#include <bits/stdc++.h>\nconsteval void newer() {{}}\n{main}"))
        .expect(0, &[])
        .without(&["Precompiling"]);
    for head in [
        "",
        "// #include <bits/stdc++.h>\n",
        "// C:\\work\\\n#include <bits/stdc++.h>\n",
        "#include <bits/stdc++.h>\n#include <all.h>\n",
        "#define size +\n#include <bits/stdc++.h>\n#undef size\n",
    ] {
        test(&format!("{head}{main}")).expect(1, &["does not compile"]);
    }
    folder.write("a.c", "#include <bits/stdc++.h>\n#include <stdio.h>\nint main() { puts(\"3\"); }");
    folder.judge(&["test", "a.c"]).expect(1, &["does not compile"]);

    let headers = folder.0.join("cache/gridkit/headers");
    let [header] = &list(&headers)[..] else { panic!("one header was made") };
    let path = headers.join(header).join("all.h.gch");
    let mut bytes = std::fs::read(&path).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle..].fill(0);
    std::fs::write(path, bytes).unwrap();
    test(&format!("#include <bits/stdc++.h>\n{main}")).expect(0, &["does not work"]).without(&["warning"]);
    test(&format!("#include <bits/stdc++.h>\n\n{main}")).expect(0, &[]).without(&["ompil"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_typing_error_precompiles_only_for_the_judges_standard() {
    let folder = Folder::new("precompiled-once");
    folder.write_case("one", "", "3");
    folder.write("a.cpp", "#include <bits/stdc++.h>\nint main() { std::vector<int>().push_back(\"\"); }");
    let mut tool = folder.command(binary("judge"));
    run(tool.env("XDG_CACHE_HOME", folder.path("cache")).args(["test", "a.cpp", "--for", "swea"]), "")
        .expect(1, &["a.cpp:2:"])
        .without(&["all.h", "does not work"]);
    assert_eq!(list(&folder.0.join("cache/gridkit/headers")).len(), 1);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn a_compiler_without_the_header_is_given_one() {
    let folder = Folder::new("supplied");
    folder.write_case("one", "", "3");
    // With `-I` in its place, the supplied header hides the compiler's own, which has `<codecvt>`.
    folder.stand_in(
        "c++",
        r#"for word; do shift; [ "$word" = -idirafter ] && word=-I; set -- "$@" "$word"; done; exec c++ "$@""#,
    );
    let is_supplied = "#ifdef _GLIBCXX_CODECVT\n#error not the supplied one\n#endif";
    folder.write(
        "a.cpp",
        format!("#include <bits/stdc++.h>\n{is_supplied}\nint main() {{ std::cout << std::gcd(6, 9); }}"),
    );
    for command in ["test", "export"] {
        run(folder.command(binary("judge")).env("CXX", folder.path("c++")).args([command, "a.cpp", "--for=boj"]), "")
            .expect(0, &["1 of 1"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python, and taskset"]
fn rounds_side_by_side_find_what_one_core_finds() {
    let folder = Folder::new("side-by-side");
    folder.write("gen.py", "import sys\nprint(sys.argv[1])");
    folder.write("right.py", "print(input())");
    let stress = |cores: &str, source: &str| {
        folder.write("mine.py", source);
        let mut tool = folder.command("taskset");
        tool.args(["--cpu-list", cores]).arg(binary("judge"));
        tool.args("stress mine.py --brute right.py --gen gen.py --seed 1 --rounds 8 --shrink-time 0.01".split(' '));
        run(tool.arg("--time-limit=30"), "")
    };
    // The earlier failure ends later.
    let late = "import time\nn = int(input())\ntime.sleep(0.5 * (n == 3))\nprint(n if n < 3 else 0)";
    for cores in ["0", "0-1023"] {
        stress(cores, late).expect(1, &["WA in round 3 "]);
    }
    // This is over its share of the memory, and within what it gets alone.
    stress("0-1023", "n = input()\nkept = b'x' * (1200 << 20 if n == '2' else 1)\nprint(n)")
        .expect(0, &["no difference in 8"]);
    folder.write(
        "command.py",
        "import time\nopen('sub/n', 'w').write(input())\ntime.sleep(0.1)\nprint(open('sub/n').read())",
    );
    folder.write("sub/n", "");
    let arguments = ["stress", "--run=python3 command.py", "--brute=right.py", "--gen=gen.py", "--rounds=8"];
    folder.judge(&arguments).expect(0, &["no difference in 8"]);
    // In one folder, each round would print the seed of a later one.
    folder.write(
        "gen.py",
        "import sys, time\nopen('in.txt', 'w').write(sys.argv[1])\ntime.sleep(0.1)\nprint(open('in.txt').read())",
    );
    stress("0-1023", "n = int(input())\nprint(n * (n != 4))").expect(1, &["WA in round 4 "]);
}
