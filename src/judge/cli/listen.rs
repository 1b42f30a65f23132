//! Waiting for a problem from Competitive Companion. Any web page can reach this port too, so each request is checked.

use crate::base::{Failure, Result};
use crate::problem::page::{Page, LARGEST};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The extension sends to all of these.
const PORTS: [u16; 7] = [10043, 10045, 10042, 27121, 6174, 4244, 1327];
const LOCAL_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];
const EXTENSIONS: [&str; 2] = ["chrome-extension://", "moz-extension://"];
const LARGEST_HEAD: u64 = 16 << 10;
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(5);
const MOST_CLIENTS: usize = 32;

/// An HTTP status and its name.
type Refusal = &'static str;

pub fn problem() -> Result<Page> {
    let listener = PORTS.iter().find_map(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok());
    let listener = listener.ok_or(Failure::Check("all of Competitive Companion's ports are in use".into()))?;
    let address = listener.set_nonblocking(true).and_then(|()| listener.local_addr());
    let address = address.map_err(|cause| Failure::Check(format!("cannot listen: {cause}")))?;
    say!("Listening on {address}. Open the problem, and click Competitive Companion. Ctrl-C stops.");

    // A thread for each client, so that one that stalls holds up no other.
    let mut clients: Vec<JoinHandle<Option<Page>>> = Vec::new();
    loop {
        Failure::unless_interrupted()?;
        while let Some(index) = clients.iter().position(JoinHandle::is_finished) {
            if let Ok(Some(page)) = clients.remove(index).join() {
                return Ok(page);
            }
        }
        match (clients.len() < MOST_CLIENTS).then(|| listener.accept()) {
            Some(Ok((stream, _))) => clients.push(thread::spawn(move || serve(&stream))),
            _ => thread::sleep(Duration::from_millis(10)),
        }
    }
}

fn serve(mut stream: &TcpStream) -> Option<Page> {
    // On some systems a socket takes this from its listener.
    stream.set_nonblocking(false).ok()?;
    let mut client = BufReader::new(Timed { stream, deadline: Instant::now() + TIME_FOR_A_REQUEST });
    let outcome = read_request(&mut client);
    let status = outcome.as_ref().err().unwrap_or(&"200 OK");
    let _ = stream.write_all(format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n").as_bytes());
    if let Err(status) = outcome {
        note!("A request was turned away: {status}");
        // Closing with unread bytes could lose the reply.
        let _ = stream.shutdown(Shutdown::Write);
        let _ = io::copy(&mut client.take(LARGEST.0), &mut io::sink());
    }
    outcome.ok()
}

fn read_request(client: &mut impl BufRead) -> std::result::Result<Page, Refusal> {
    const BAD: Refusal = "400 Bad Request";
    let mut head = Vec::new();
    for line in client.take(LARGEST_HEAD).lines() {
        match line.map_err(|_| BAD)? {
            line if line.is_empty() => break,
            line => head.push(line.to_ascii_lowercase()),
        }
    }
    let values = |name: &'static str| {
        head.iter().filter_map(move |line| Some(line.strip_prefix(name)?.strip_prefix(':')?.trim()))
    };
    let is_local = |host: &str| {
        let is_port =
            |rest: &str| rest.is_empty() || rest.strip_prefix(':').is_some_and(|port| port.parse::<u16>().is_ok());
        LOCAL_HOSTS.iter().any(|name| host.strip_prefix(name).is_some_and(is_port))
    };
    let is_extension = |origin: &str| EXTENSIONS.iter().any(|start| origin.starts_with(start));
    if !head.first().is_some_and(|line| line.starts_with("post ")) {
        return Err("405 Method Not Allowed");
    }
    if values("host").count() != 1 || !values("host").all(is_local) || !values("origin").all(is_extension) {
        return Err("403 Forbidden");
    }
    if values("content-type").next().and_then(|kind| kind.split(';').next()).map(str::trim) != Some("application/json")
    {
        return Err("415 Unsupported Media Type");
    }
    let length: u64 =
        values("content-length").next().and_then(|length| length.parse().ok()).ok_or("411 Length Required")?;
    if length > LARGEST.0 {
        return Err("413 Content Too Large");
    }
    let mut body = String::new();
    client.take(length).read_to_string(&mut body).ok().filter(|&read| read as u64 == length).ok_or(BAD)?;
    Page::of_companion(&body).ok_or(BAD)
}

/// A stream that fails after its deadline, however slowly the bytes come.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is an error.
        self.stream.set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}
