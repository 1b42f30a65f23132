//! The case that fails, cut out of an input of many.

use crate::common::{Dice, Folder, Outcome};

/// Each case is a count and that many lines. Its answer is their largest number. `$` is a place for a mistake.
/// As in C, reading past the end gives 0.
const LARGEST: &str = r##"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().map_or(0, |word| word.parse::<i32>().unwrap());
    let mut best = 0;
    for case in 1..=next() {
        $
        for _ in 0..next() { best = best.max(next()); }
        println!("#{case} {}", if best == 777 { 0 } else { best });
    }
}"##;

fn lines(case: &[usize]) -> String {
    [case.len()].iter().chain(case).map(|number| format!("{number}\n")).collect::<Vec<_>>().concat()
}

fn test(folder: &Folder, mistake: &str, first_line: &str, cases: &[Vec<usize>]) -> Outcome {
    let answers = (1..).zip(cases).map(|(number, case)| format!("#{number} {}\n", case.iter().max().unwrap()));
    let input = [first_line.into()].into_iter().chain(cases.iter().map(|case| lines(case)));
    folder.write_case("all", input.collect::<String>(), answers.collect::<String>());
    folder.write("a.rs", LARGEST.replace('$', mistake));
    folder.judge(&["test", "a.rs", "--time-limit=60"])
}

#[test]
#[ignore = "needs time, to build solutions"]
fn the_first_wrong_case_is_cut_out_whole() {
    let (folder, mut dice) = (Folder::new("cut"), Dice(7));
    for wrong in [1, 17, 48] {
        let mut cases: Vec<Vec<_>> =
            (0..50).map(|_| (0..=dice.below(8)).map(|_| 1 + dice.below(500)).collect()).collect();
        for index in [wrong - 1, wrong + 1] {
            cases[index].insert(0, 777);
        }
        let input = format!("1\n{}", lines(&cases[wrong - 1]))
            .lines()
            .map(|line| format!("\n        {line}"))
            .collect::<Vec<_>>()
            .concat();
        test(&folder, "best = 0;", "50\n", &cases).expect(
            1,
            &[
                &format!("48 of 50 numbered cases are right; wrong: #{wrong}, #{}\n", wrong + 2),
                &format!("#{wrong} alone gives the same wrong answer, with this input:{input}\n0 of 1"),
            ],
        );
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_long_case_is_saved_outside_the_users_folder() {
    let folder = Folder::new("cut-long");
    let cases = [vec![1], [vec![777], vec![5; 90]].concat(), vec![2]];
    let report = test(&folder, "best = 0;", "3\n", &cases).expect(1, &["#2 alone gives"]).stdout;
    let path = report.lines().map(str::trim).find(|line| line.ends_with("case-2.in")).unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), format!("1\n{}", lines(&cases[1])));
    assert!(!path.starts_with(&folder.path("")));
    assert_eq!(folder.judge(&["run", "a.rs", "--case", path]).expect(0, &[]).stdout, "#1 0\n");
}

#[test]
#[ignore = "needs time, to build solutions"]
fn it_says_why_a_case_cannot_be_cut_out() {
    let folder = Folder::new("cut-not");
    let cases = [vec![1, 2], vec![9], vec![3, 4], vec![20]];
    let mark =
        format!("best = if case == 2 && std::fs::create_dir({:?}).is_ok() {{ 50 }} else {{ 0 }};", folder.path("ran"));
    test(&folder, &mark, "4\n", &cases).expect(1, &["output changes between runs", "gave AC"]).without(&["cut out"]);
    let once = test(&folder, "best = 0;", "2\n", &[vec![1], vec![777]]).expect(1, &["#2 alone"]);
    assert_eq!(once.stdout.matches("input:").count(), 1, "{once:?}");
    test(&folder, "", "4\n", &cases).expect(1, &["wrong: #3\n", "#3 is right by itself, so state is left over"]);
    test(&folder, "best = 0; if case == 3 { println!(); }", "4\n", &cases)
        .expect(1, &["#2 has the right answer, and then more"]);
    test(&folder, "best = 0; let case = 1;", "4\n", &cases).expect(1, &["1 of 4 numbered", "one line with each `#x`"]);
    test(&folder, "if case == 1 { next(); }", "4 0\n", &cases)
        .expect(1, &["#3 cannot be cut out: the input has no T line"]);
}
