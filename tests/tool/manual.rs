//! The transcripts of the README and the manual show what the tool prints.
//!
//! A block that names a file is saved as that file, and a `diff` edits it. So is what `$ cat FILE` shows.

use crate::common::{binary, Folder};
use std::fs::File;

/// Each block of a page: its kind, the file that it names, and its text.
fn blocks(page: &str) -> Vec<(&str, &str, &str)> {
    let blocks = page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    let heads = blocks.map(|(head, text)| (head.split_once(' ').unwrap_or((head, "")), text));
    heads.map(|((kind, path), text)| (kind, path, text)).collect()
}

/// Without what depends on the machine: times, sizes, and the compiler's version.
fn masked(text: &str) -> Vec<String> {
    let mask = |line: &str| {
        let mut words: Vec<_> = line.split_whitespace().collect();
        for index in 1..words.len() {
            if ["ms", "MB"].contains(&words[index]) {
                words[index - 1] = "?";
            } else if words[index - 1] == "Rust" && words[index].ends_with('.') {
                words[index] = "?";
            }
        }
        words.join(" ")
    };
    text.lines().map(mask).collect()
}

fn save_files(project: &Folder, page: &str) {
    for (kind, path, text) in blocks(page).into_iter().filter(|(_, path, _)| !path.is_empty()) {
        match Vec::from_iter(text.lines())[..] {
            [old, new] if kind == "diff" => project.edit(path, &old[1..], &new[1..]),
            _ => project.write(path, text),
        }
    }
}

fn replay(project: &Folder, transcript: &str) {
    for step in transcript.split("$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap();
        if let Some(path) = command.strip_prefix("cat ") {
            project.write(path, shown);
            continue;
        }
        // One file takes both streams, in the order of a terminal.
        let screen = File::create(project.path("screen")).unwrap();
        let mut tool = project.command(binary("judge"));
        tool.args(command.strip_prefix("cargo judge ").unwrap().split(' '));
        tool.stdout(screen.try_clone().unwrap()).stderr(screen).status().unwrap();
        assert_eq!(masked(&project.read("screen").replace('\\', "/")), masked(shown), "{command}");
    }
}

fn transcripts(page: &str) -> Vec<&str> {
    blocks(page).into_iter().filter(|&(kind, ..)| kind == "console").map(|(.., text)| text).collect()
}

#[test]
#[ignore = "needs Python, and time to build solutions"]
fn one_problem_goes_through_new_test_stress_and_export() {
    let project = Folder::project("manual");
    let (commands, exporting) = (include_str!("../../docs/commands.md"), include_str!("../../docs/exporting.md"));
    let ([new, test, stress], [export]) = (&transcripts(commands)[..], &transcripts(exporting)[..]) else {
        panic!("each of the four commands has one transcript")
    };
    replay(&project, new);
    save_files(&project, commands);
    replay(&project, test);
    replay(&project, stress);
    save_files(&project, exporting);
    replay(&project, export);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn the_readmes_solution_is_right_and_fails_as_shown() {
    let (project, readme) = (Folder::project("readme"), include_str!("../../README.md"));
    save_files(&project, readme);
    project.write_case("inputs/maze/small", "2 3\n110\n011\n", "4");
    project.judge(&["test", "maze"]).expect(0, &["1 of 1"]);
    project.edit("src/bin/maze/main.rs", " + 1", "");
    replay(&project, transcripts(readme)[0]);
}

#[test]
#[ignore = "needs Python, and time to build solutions"]
fn the_step_from_solver_builds() {
    let (project, changelog) = (Folder::project("upgrade"), include_str!("../../docs/changelog.md"));
    let (.., after) = blocks(changelog).into_iter().find(|&(kind, ..)| kind == "rust").unwrap();
    let kept = "fn read(input: &mut Input) -> Result<u8> { input.number(\"n\") }
                fn answer(n: u8, output: &mut Output) { output.number(n); }";
    project.write("src/bin/old/main.rs", format!("//! - Judge: BOJ\n{after}{kept}"));
    let first_line = changelog.split('`').find(|code| code.starts_with("use gridkit::{local")).unwrap();
    let generate = "fn generate(random: &mut Random, output: &mut Output) { output.number(random.number(1..=9)); }";
    project.write("src/bin/old/gen.rs", format!("{first_line}\n{generate}"));
    project.write("src/bin/old/brute.py", "print(input())");
    project.judge(&["stress", "old", "--rounds=5"]).expect(0, &["no difference"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn a_helper_that_problems_share_is_pasted() {
    let project = Folder::project("shared-helper");
    save_files(&project, include_str!("../../docs/library.md"));
    project.write_case("inputs/divisor/one", "12 18", "6");
    project.judge(&["test", "divisor"]).expect(0, &["1 of 1"]).without(&["warning"]);
    for judge in ["--for=boj", "--for=swea"] {
        project.judge(&["export", "divisor", judge]).expect(0, &["Checked: 1 of 1", "fn gcd"]);
    }
}
