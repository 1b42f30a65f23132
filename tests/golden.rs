//! Every `inputs/<problem>/<case>.in` through the real binary, against its `.out`.

mod common;

use common::{list, root, solve, Folder};
use gridkit::local::internal::decode;
use std::fs;
use std::path::Path;

#[test]
fn every_case_gives_its_expected_output() {
    let failures = failures(&root().join("src/bin"), &root().join("inputs"));
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n\n"));
}

fn failures(sources: &Path, inputs: &Path) -> Vec<String> {
    let stem = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let has = |path: &Path, extension| path.extension().is_some_and(|found| found == extension);
    let (mut failures, mut problems) = (Vec::new(), Vec::new());
    for source in list(sources) {
        let main = if has(&source, "rs") { source.clone() } else { source.join("main.rs") };
        let Ok(code) = fs::read_to_string(main) else { continue };
        let is_function = code.lines().any(|line| line.starts_with("//!") && line.contains("Signature:"));
        let problem = stem(&source);
        let cases: Vec<_> = list(&inputs.join(&problem)).into_iter().filter(|path| has(path, "in")).collect();
        if cases.is_empty() {
            failures.push(format!("{problem} has no case: add inputs/{problem}/sample1.in and sample1.out"));
        }
        for case in cases {
            let failure = check(&problem, &case, is_function).err();
            failures.extend(failure.map(|cause| format!("{problem}/{}: {cause}", stem(&case))));
        }
        problems.push(problem);
    }
    let strays = list(inputs).into_iter().filter(|path| path.is_dir() && !problems.contains(&stem(path)));
    failures.extend(strays.map(|path| format!("inputs/{} belongs to no problem", stem(&path))));
    failures
}

fn check(problem: &str, case: &Path, is_function: bool) -> Result<(), String> {
    let expected = fs::read(case.with_extension("out")).map_err(|cause| format!("cannot read its .out: {cause}"))?;
    let outcome = solve(problem, fs::read(case).unwrap());
    if outcome.status != Some(0) {
        return Err(format!("exit status {:?}\n{}", outcome.status, outcome.stderr));
    }
    let [expected, actual] = [String::from_utf8_lossy(&decode(expected)).into_owned(), outcome.stdout].map(|text| {
        let text = text.replace("\r\n", "\n");
        let value = is_function.then(|| respell(&text)).flatten();
        value.unwrap_or_else(|| text.strip_suffix('\n').unwrap_or(&text).into())
    });
    if expected == actual {
        return Ok(());
    }
    let same: String = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).map(|pair| pair.0).collect();
    let (row, start) = (same.matches('\n').count(), same.rfind('\n').map_or(0, |end| end + 1));
    let column = same[start..].chars().count();
    let show = |text: &str| -> String {
        text[start..]
            .split_inclusive('\n')
            .take(1)
            .flat_map(str::chars)
            .skip(column.saturating_sub(30))
            .take(60)
            .collect()
    };
    let (expected, actual) = (show(&expected), show(&actual));
    Err(format!("line {}, column {} differs\n  expected {expected:?}\n  actual   {actual:?}", row + 1, column + 1))
}

/// A function's array or string in one spelling, since `[1, 2]` is the same value as `[1,2]`.
fn respell(text: &str) -> Option<String> {
    fn copy(input: &mut gridkit::Input, text: &mut String) -> gridkit::Result<()> {
        if let Ok(number) = input.value::<i64>() {
            *text += &number.to_string();
        } else if let Ok(truth) = input.value::<bool>() {
            *text += &truth.to_string();
        } else if let Ok(string) = input.value::<String>() {
            *text += &format!("{string:?}");
        } else {
            text.push('[');
            input.array(|input| copy(input, text).map(|()| text.push(',')))?;
            text.push(']');
        }
        Ok(())
    }
    let (mut input, mut spelled) = (gridkit::Input::new(text), String::new());
    let is_value = text.trim_start().starts_with(['[', '"']) && copy(&mut input, &mut spelled).is_ok();
    (is_value && input.is_finished()).then_some(spelled)
}

#[test]
fn the_check_itself_fails_where_it_should() {
    let folder = Folder::new("golden");
    folder.write("bin/bomberman/main.rs", "");
    folder.write("bin/ricochet.rs", "");
    folder.write_case("inputs/bomberman/encoded", "2 1 1 O .", common::utf16("O\r\n.", u16::to_le_bytes));
    folder.write_case("inputs/bomberman/trailing-blank", "2 1 1 O .", "O\n. \n");
    folder.write("inputs/bomberman/lonely.in", "1 1 1 O");
    folder.write_case("inputs/typo/one", "", "");

    let failures = failures(&folder.0.join("bin"), &folder.0.join("inputs"));
    let starts = [
        "bomberman/lonely: cannot read its .out",
        "bomberman/trailing-blank: line 2, column 2 differs",
        "ricochet has no case",
        "inputs/typo belongs to no problem",
    ];
    assert_eq!(failures.len(), starts.len(), "{failures:?}");
    failures.iter().zip(starts).for_each(|(failure, start)| assert!(failure.starts_with(start), "{failure}"));
    assert_eq!(respell(r#"[[1, 2], ["\u0041 b"]]"#).unwrap(), respell(r#"[[1,2],["A b"]]"#).unwrap());
    assert_ne!(respell(r#"["a b"]"#), respell(r#"["ab"]"#));
}
