//! `cargo judge new --listen`, over a socket on the loopback address.

use crate::common::{binary, list, Folder};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

const PROBLEM: &str = r#"{"name": "A+B\n- Tolerance: 9 \\u000a", "group": "x", "url": "https://www.acmicpc.net/problem/1000",
    "interactive": false, "memoryLimit": 128, "timeLimit": 2000, "batch": {"id": "a", "size": 1},
    "tests": [{"input": "\ud55c \ud83d\ude42\r\n", "output": "\"3\"\n"}]}"#;

/// The tool, and the address that it has printed.
fn listen(folder: &Folder, name: &str) -> (Child, String) {
    let mut tool = folder.command(binary("judge"));
    let mut tool = tool.args(["new", name, "--listen"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(tool.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    (tool, line.split(' ').find(|word| word.starts_with("127.0.0.1:")).unwrap().trim_end_matches('.').into())
}

fn post(body: &str) -> String {
    format!("POST / HTTP/1.1\r\nHost: localhost:10043\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn reply_to(address: &str, request: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    assert!(!reply.to_lowercase().contains("access-control"));
    reply
}

#[test]
fn only_the_extensions_request_starts_a_problem() {
    let folder = Folder::new("listen");
    let (mut first, address) = listen(&folder, "a.py");
    let (mut second, other_address) = listen(&folder, "b.cpp");
    assert_ne!(address, other_address);
    let mut stalled = TcpStream::connect(&address).unwrap();
    stalled.write_all(b"POST / HTTP/1.1\r\n").unwrap();

    let right = post(PROBLEM);
    let from = |origin: &str| right.replace("Host:", &format!("Origin: {origin}\r\nHost:"));
    for (request, status) in [
        (right.replace("POST", "OPTIONS"), "405"),
        (from("https://example.com"), "403"),
        (from("null"), "403"),
        (right.replace("localhost:", "localhost.example.com:"), "403"),
        (right.replace("application/json", "text/plain"), "415"),
        (right.replace("Length: ", "Length: 99999"), "413"),
        (post(&"[".repeat(100_000)), "400"),
        (post(&PROBLEM.replace("tests", "other")), "400"),
    ] {
        assert!(reply_to(&address, &request).contains(status), "{request:.200}");
    }
    assert!(list(&folder.0).is_empty());

    assert!(reply_to(&address, &from("chrome-extension://abc")).contains("200"));
    assert!(first.wait().unwrap().success());
    let header = "# - Judge: BOJ 1000\n# - Link: <https://www.acmicpc.net/problem/1000>\n# - Time limit: 2 s\n\
                  # - Memory limit: 128 MB\n# - Title: A+B - Tolerance: 9 u000a\n\n";
    assert!(folder.read("a.py").starts_with(header), "{}", folder.read("a.py"));
    assert_eq!([folder.read("inputs/a/sample1.in"), folder.read("inputs/a/sample1.out")], ["한 🙂\n", "\"3\"\n"]);

    reply_to(&other_address, &post(&PROBLEM.replace("www.acmicpc.net/problem/1000", "atcoder.jp/contests/a/tasks/b")));
    assert!(second.wait().unwrap().success());
    let (mut third, address) = listen(&folder, "c.cpp");
    let with_files =
        PROBLEM.replace(r#""size": 1}"#, r#""size": 5}, "input": {"type": "file", "fileName": "input.txt"}"#);
    reply_to(&address, &post(&with_files));
    let notes = std::io::read_to_string(third.stdout.take().unwrap()).unwrap();
    assert!(notes.contains("sent 5 problems") && !third.wait().unwrap().success() && !folder.0.join("c.cpp").exists());
    assert!(
        folder.read("b.cpp").starts_with("// - Judge: AtCoder\n")
            && folder.read("b.cpp").contains("2 s, no extra time")
    );
}
