//! `cargo judge new --from`, on pages of our own in the judges' markup.

use crate::common::{list, Folder, Outcome};

const CPP: &str = "#include &lt;string&gt;\n#include &lt;vector&gt;\n\nusing namespace std;\n\n";

fn boj(title: &str, time: &str, labels: &str, samples: &str) -> String {
    format!(
        r#"<!DOCTYPE html><!-- saved from url=(0034)x --><html><head><meta content="1008" name=problem-id>
        <script>let trap = '<pre id="sample-input-9">';</script></head><body><input type="password">
        <h1><span id="problem_title">{title}</span>{labels}</h1>
        <table id="problem-info"><thead><tr><th>시간 제한<th>메모리 제한<tbody><tr><td>{time} <td>128 MB</td><td>9</table>
        <p>STATEMENT</p>{samples}"#
    )
}

pub fn programmers(title: &str, starter: &str, examples: &str) -> String {
    format!(
        r#"<div data-lesson-id="120803" data-lesson-title="{title}&#9;"><div class="markdown"><p>STATEMENT</p>
        <table><tr><th>a</th><th>result</th></tr><tr><td>666</td><td>666</td></tr></table>
        <h5>입출력 예</h5>{examples}<h5>입출력 예 설명</h5><table><tr><th>a<th>b<tr><td>666<td>666</table></div>
        <textarea id="code">int solution(int mine) {{ a < b }}</textarea>
        <input type="hidden" name="initial_code_1" value="{starter}" /></div>"#
    )
}

/// Rows of cells, written as `a|b/c|d`.
fn table(rows: &str) -> String {
    let row = |cells: &str| format!("<tr>\n<td>{}</td>\n</tr>", cells.replace('|', "</td>\n<td>"));
    format!("<table class=\"table\">{}</table>", rows.split(" / ").map(row).collect::<String>())
}

fn start(project: &Folder, name: &str, page: impl AsRef<[u8]>) -> Outcome {
    project.write("page.html", page);
    project.judge(&["new", name, "--from", "page.html"])
}

/// The header of a problem, and the text of its case files in order.
fn made(project: &Folder, name: &str) -> (String, Vec<String>) {
    let source = project.read(&format!("src/bin/{name}/main.rs"));
    let cases =
        list(&project.0.join("inputs").join(name)).into_iter().map(|path| std::fs::read_to_string(path).unwrap());
    assert!(!source.contains("STATEMENT"));
    (source, cases.collect())
}

#[test]
fn boj_gives_its_limits_and_every_sample() {
    let project = Folder::project("page-boj");
    let samples =
        "<pre id='sample-input-1'>\r\n a &lt;&amp;&#62; b\r\n</pre><pre id='sample-output-1'>&quot;&#xD55C;\n</pre>\
                   <pre id='sample-input-2'></pre><pre id='sample-output-2'>x</pre><pre id='sample-input-3'>1</pre>";
    let page = boj("A/B", "0.25 초 (추가 시간 없음)", "<span class='problem-label problem-label-spj'></span>", samples);
    start(&project, "one", page).expect(0, &["2 samples", "Tolerance", "Checker", "Sample 3 is skipped"]);
    let (source, cases) = made(&project, "one");
    let header = "//! # A/B\n//!\n//! - Judge: BOJ 1008\n//! - Link: <https://www.acmicpc.net/problem/1008>\n\
                  //! - Time limit: 0.25 s, no extra time\n//! - Memory limit: 128 MB\n//! - Special judge: yes\n\n";
    assert!(source.starts_with(header) && source.contains("run(solve)"), "{source}");
    assert_eq!(cases, [" a <&> b\n", "\"한\n", "", "x"]);

    project.write("inputs/two/sample1.in", "mine");
    let page = boj("x&#10;- Checker: a.py&#x202e; */ \"", "soon", "<span class='problem-label-interactive'>", samples);
    start(&project, "two", page).expect(0, &["cannot be judged here", "time limit could not be read"]);
    let (source, cases) = made(&project, "two");
    assert!(source.starts_with("//! # x - Checker: a.py */ \"\n//!\n"), "{source}");
    assert_eq!((&cases[0][..], cases.len()), ("mine", 5));
    start(&project, "three", boj("Tolerance: 9", "1 초", "", "").replace("1008", "7")).expect(0, &[]);
    project.write_case("inputs/three/one", "1", "2");
    project.judge(&["test", "three", "--run", &crate::common::suspect("echo")]).expect(1, &["WA "]);
    project.judge(&["test", "1008"]).expect(2, &["1008 is the number of one and two"]);
}

#[test]
#[cfg(unix)]
fn boj_gives_each_languages_limits_and_a_special_judges_tolerance() {
    let project = Folder::project("page-boj-limits");
    let samples = "<pre id='sample-input-1'>1</pre><pre id='sample-output-1'>0.5</pre>";
    let own =
        "<section id='problem-time-limit'><ul><li>Java 8: 2 초<li>Java 11: 2.5 초<li>Kotlin (JVM): 9 초</ul></section>\
               <section id='problem-memory-limit'><ul><li>Java 15: 512 MB</li><li>PyPy3: 300 MB</li></ul></section>";
    start(&project, "own", boj("A", "1 초 (하단 참고)", "", &format!("{samples}{own}"))).expect(0, &[]);
    assert!(made(&project, "own")
        .0
        .contains("1 s, Java 2.5 s\n//! - Memory limit: 128 MB, Java 512 MB, PyPy 300 MB\n"));
    start(&project, "exact", boj("A", "1 초", "", samples).replace("128 MB", "128 MB (추가 메모리 없음)"))
        .expect(0, &[]);
    assert!(made(&project, "exact").0.contains("128 MB, no extra memory\n"));
    project.stand_in("java", "echo 0.5");
    project.judge(&["test", "own", "--run", "./java"]).expect(0, &[]).without(&["warning"]);
    project.stand_in("java", &crate::common::suspect("hog 200"));
    project.judge(&["test", "exact", "--run", "./java"]).expect(1, &["limit of 128 MB"]).without(&["allowance"]);

    let powers = [
        "10<sup>-6</sup>",
        "10<sup>&minus;6</sup>",
        "$10^{-6}$",
        "10<sup>-6</sup> or 10<sup>-9</sup>",
        "10<sup>6</sup>",
    ];
    for (index, power) in powers.into_iter().enumerate() {
        let (name, text) =
            (format!("special{index}"), format!("<div id='problem_output'><p>{power}</p></div>{samples}"));
        let notes = start(&project, &name, boj("A", "1 초", "<span class='problem-label-spj'></span>", &text)).stdout;
        assert_eq!(made(&project, &name).0.contains("- Tolerance: 1e-6\n"), index < 3);
        assert_eq!(notes.contains("from the page's output section"), index < 3);
        let outcome = project.judge(&["test", &name, "--run", &crate::common::suspect("print 0.5000001")]);
        assert_eq!(outcome.stdout.contains("has a special judge, so"), index >= 3, "{outcome:?}");
    }
}

#[test]
fn examples_are_found_under_each_heading_or_the_reason_is_given() {
    let project = Folder::project("page-headings");
    let page = programmers("", &format!("{CPP}int solution(int a) {{}}"), &table("a|result / 1|2"));
    let headings =
        ["<p><strong>입출력 예</strong></p>", "<h5>[입출력 예]</h5>", "<h3>예제 입출력</h3>", "<h5>입출력 예제</h5>"];
    for (index, heading) in headings.into_iter().enumerate() {
        start(&project, &format!("found{index}"), page.replace("<h5>입출력 예</h5>", heading))
            .expect(0, &["1 sample "]);
    }
    start(&project, "none", page.replace("<h5>입출력 예</h5>", "")).expect(0, &["0 samples", "no heading like"]);
    let unclosed = programmers(
        "",
        &format!("{CPP}int solution(int a) {{}}"),
        &"<table><tr><td>a<td>result<tr><td>1<td>2</td>".repeat(3),
    );
    start(&project, "unclosed", unclosed).expect(0, &["3 samples"]);
}

#[test]
fn programmers_gives_its_signature_and_its_examples_in_every_form() {
    let project = Folder::project("page-programmers");
    let starter = format!(
        "{CPP}// solution(x) is to be written\nlong long solution(vector&lt;string&gt; words, int N, string type) {{}}"
    );
    let examples = table(
        "words|N|type|note|result / <code>[\"a  b\",<br>\n\"c\"]</code>|150,000|no quotes|x|-1,234 / [ab, cd]|2|\"\"|x|3 \
         / [\"a\", ...]|2|s|x|3 / []|1,2|s|x|3 / []|2",
    ) + &table("words|[] / N|7 / type|\"t\" / answer|8");
    let notes =
        ["3 samples", "row 3 is skipped", "row 4 is skipped: \"1,2\" under \"N\" is no int", "row 5 is skipped"];
    start(&project, "cpp", programmers("두 수", &starter, &examples)).expect(0, &notes);
    let (source, cases) = made(&project, "cpp");
    for line in [
        "//! # 두 수\n",
        "//! - Judge: Programmers 120803\n",
        "//! - Signature: `long long solution(vector<string> words, int N, string type)`\n",
        "fn solution(words: Vec<String>, N: i32, r#type: String) -> i64 {\n",
    ] {
        assert!(source.contains(line), "no {line} in {source}");
    }
    let first = "[\"a  b\",\"c\"]\n150000\n\"no quotes\"\n";
    assert_eq!(cases, [first, "-1234\n", "[\"ab\",\"cd\"]\n2\n\"\"\n", "3\n", "[]\n7\n\"t\"\n", "8\n"]);

    let starter = "import java.util.*;\nclass Solution {\n    public double[] solution(boolean[][] a) {\n}}";
    start(&project, "java", programmers("", starter, &table("a|return / [[true]]|[1, 0.5]"))).expect(0, &["Tolerance"]);
    let (source, cases) = made(&project, "java");
    assert!(source.contains("`vector<double> solution(vector<vector<bool>> a)`"), "{source}");
    assert_eq!(cases, ["[[true]]\n", "[1.0,0.5]\n"]);

    let starter = format!("{CPP}string solution(vector&lt;int&gt; a) {{}}");
    let examples = table("a|result / [1,000]|x / [1,500, 2]|x / [1]|aa...(생략) / [[1,500]]|x / [1,500,2]|x");
    start(&project, "unclear", programmers("", &starter, &examples))
        .expect(0, &["1 sample ", "row 1 is", "row 2 is", "row 3 is"]);
    assert_eq!(made(&project, "unclear").1, ["[1,500,2]\n", "\"x\"\n"]);

    let blocks = "<p>입력 #1</p><div><pre><code>a b\n</code></pre></div><p>출력 #1</p><pre>ab\n</pre>";
    start(&project, "whole", programmers("", &format!("{CPP}int main(void) {{}}"), blocks))
        .expect(0, &["standard input"]);
    assert_eq!(made(&project, "whole").1, ["a b\n", "ab\n"]);
    assert!(made(&project, "whole").0.contains("run(solve)") && !made(&project, "whole").0.contains("Time limit"));
}

#[test]
fn swea_gives_its_limits_and_never_its_cut_samples() {
    let project = Folder::project("page-swea");
    let page = r##"<input name="contestProbId" value=""><input name="contestProbId" value="AV5-x">
        <p class="problem_title">4014. [모의] Runway <span class="badge">D3</span></p>
        <div class="box3"><ul><li>시간 : 50개 합쳐서 <em>C/C++의 경우 5초</em> / <em>Java의 경우 5초</em> / <em>Python의 경우 30초</em>
        <li>메모리 : <em>256MB</em> 이내, 스택 <em>1MB</em></ul></div>
        <td>10 // T</td><a href="#">s_input.txt</a><a href="#">s_output.txt</a>"##;
    start(&project, "runway", page).expect(0, &["s_input.txt and s_output.txt", "into inputs/runway/"]);
    let (source, cases) = made(&project, "runway");
    assert!(source.starts_with("//! # \\[모의\\] Runway\n//!\n//! - Judge: SWEA 4014\n"), "{source}");
    assert!(source
        .contains("contestProbId=AV5-x>\n//! - Time limit: 5 s, Java 5 s, Python 30 s\n//! - Memory limit: 256 MB\n"));
    assert!(source.contains("run_numbered") && cases.is_empty());

    start(&project, "club", page.replace("4014.", "[07]").replace("256MB", "262144  kbytes")).expect(0, &[]);
    assert!(["Judge: SWEA\n", "Memory limit: 256 MB\n"].iter().all(|line| made(&project, "club").0.contains(line)));
}

#[test]
fn a_page_that_cannot_serve_is_refused_and_leaves_nothing() {
    let project = Folder::project("page-refused");
    let before = [list(&project.0.join("src/bin")), list(&project.0.join("inputs"))];
    let whole = boj("A", "1 초", "", "");
    for (page, cause) in [
        ("<form><input type=\"password\"></form>".into(), "login page"),
        ("<h1>Hello <".into(), "no problem's page"),
        (format!("MIME-Version: 1.0\nContent-Type: multipart/related;\n\n{whole}"), ".mhtml"),
        (whole.clone() + &" ".repeat(20 << 20), "over 20 MB"),
        (programmers("", "def solution(a):\n    return 0", ""), "select C++ or Java"),
        (programmers("", "#include &lt;stdio.h&gt;\nint solution(int a[], size_t a_len) {}", ""), "select C++ or Java"),
        (programmers("", "class Solution {\n fun solution(a: Int): Int {} }", ""), "select C++ or Java"),
        (programmers("", &format!("{CPP}int solution(int a`, int b) {{}}"), ""), "cannot be read"),
    ] {
        start(&project, "refused", page).expect(1, &["page.html: ", cause]);
    }
    project.judge(&["new", "refused", "--from", "absent.html"]).expect(2, &["absent.html"]);
    assert_eq!([list(&project.0.join("src/bin")), list(&project.0.join("inputs"))], before);
}

#[test]
fn a_page_that_is_cut_anywhere_never_panics() {
    let project = Folder::project("page-cut");
    let page = programmers("한", &format!("{CPP}int solution(int a) {{}}"), &table("a|result / 1|2"));
    let page = format!("{}{page}", &page[page.find("<input").unwrap()..]);
    for end in (0..page.len()).step_by(7) {
        let outcome = start(&project, &format!("cut{end}"), &page.as_bytes()[..end]);
        assert!(matches!(outcome.status, Some(0 | 1)), "{outcome:?}");
    }
}
