//! Each operation of the library over the obvious loop, as pasted: in Rust, and as C++ at `-O0`.

use crate::common::{executable, root, run, Folder};

const SIDES: [&str; 2] = ["12", "1000"];

pub fn each() {
    let folder = Folder::new("bench-operations");
    folder.copy(&root().join("tests/benchmarks/programs/operations"), "source");
    let cpp = std::env::var("CXX").unwrap_or("g++".into());
    let mut columns = Vec::new();
    for (paste, compiler, switches) in
        [("paste.rs", "rustc", ["--edition=2021", "-O"]), ("paste.cpp", &cpp, ["-std=c++14", "-O0"])]
    {
        folder.judge(&["export", "source/main.rs", "--no-check", "-o", paste]).expect(0, &[]);
        let program = folder.path(&executable("timed"));
        run(folder.command(compiler).args(switches).args([paste, "-o", &program]), "").expect(0, &[]);
        columns.extend(SIDES.map(|side| run(&mut folder.command(&program), side).expect(0, &[]).stdout));
    }
    println!("{:20}{:>10}{:>10}{:>10}{:>10}", "", "Rust 12", "Rust 1000", "C++ 12", "C++ 1000");
    let mut lines: Vec<_> =
        columns.iter().map(|column| column.lines().filter_map(|line| line.split_once(' '))).collect();
    while let Some(row) = lines.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>() {
        println!("{:20}{:>10}{:>10}{:>10}{:>10}", row[0].0, row[0].1, row[1].1, row[2].1, row[3].1);
    }
}
