//! A user's program that misbehaves as its arguments say.

use std::io::{stderr, stdin, stdout, Read, Write};
use std::process::{exit, Command};
use std::time::Duration;

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    let input = || {
        let mut input = String::new();
        stdin().read_to_string(&mut input).unwrap();
        input
    };
    match arguments.iter().skip(1).map(String::as_str).collect::<Vec<_>>()[..] {
        ["print", text] => print!("{}", text.replace("\\n", "\n").replace("\\r", "\r").replace("\\e", "\x1b")),
        ["echo"] => print!("{}", input()),
        ["write", path, text] => std::fs::write(path, text).unwrap(),
        ["write-and-wait", path] => {
            std::fs::write(path, "changed").unwrap();
            std::thread::sleep(Duration::from_secs(120));
        }
        ["delete", path] => std::fs::remove_file(path).or_else(|_| std::fs::remove_dir_all(path)).unwrap(),
        ["spin"] => loop {
            std::hint::spin_loop();
        },
        ["hog", megabytes] => {
            let blocks: Vec<_> = (0..megabytes.parse().unwrap()).map(|_: usize| vec![1u8; 1 << 20]).collect();
            // Some systems tell the memory only of a process that still runs.
            std::thread::sleep(Duration::from_millis(200));
            std::hint::black_box(blocks);
        }
        ["exit", code] => exit(u32::from_str_radix(code, 16).unwrap() as i32),
        ["flood"] => while stdout().write_all(&[b'\n'; 1 << 16]).is_ok() {},
        ["flood-stderr"] => while stderr().write_all(&[b'x'; 1 << 16]).is_ok() {},
        ["chatter"] => {
            eprint!("{}", "debug\n".repeat(100_000));
            print!("{}", "O\n".repeat(100_000));
        }
        ["crash"] => {
            eprintln!("{}\x1b[2Jlast words", "noise\n".repeat(100_000));
            exit(3);
        }
        // The child holds the pipes, and a port that tells whether it still lives.
        [manner @ ("abandon" | "abandon-far" | "wait-for"), port_file] => {
            let mut child = Command::new(&arguments[0]);
            #[cfg(target_os = "linux")]
            if manner == "abandon-far" {
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
            }
            let mut child = child.args(["linger", port_file]).spawn().unwrap();
            while std::fs::read(port_file).map_or(true, |port| port.is_empty()) {
                std::thread::sleep(Duration::from_millis(5));
            }
            if manner == "wait-for" {
                child.wait().unwrap();
            } else {
                std::thread::spawn(move || child.wait());
            }
            println!("O");
        }
        ["linger", port_file] => {
            let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
            std::fs::write(port_file, listener.local_addr().unwrap().to_string()).unwrap();
            std::thread::sleep(Duration::from_secs(120));
        }
        // Adds up the numbers after the first, but drops any over `limit`.
        ["sum", limit] => {
            let numbers: Vec<i64> = input().split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
            println!("{}", numbers.iter().filter(|&&number| number <= limit.parse().unwrap()).sum::<i64>());
        }
        _ => panic!("unknown manner"),
    }
}
