//! A real `wuzi serve` on loopback. The `load` example uses this file too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// Only a test that has failed waits this long.
pub const READ_TIMEOUT: Option<Duration> = Some(Duration::from_secs(60));

/// A server's process. Dropping it kills the server.
pub struct Server {
    pub process: Child,
    pub address: String,
}

/// An HTTP response.
pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    /// Starts a server with its data in `home`, and waits until it listens.
    pub fn start(home: &Path, listen: &str, options: &[&str]) -> Self {
        // An example is not told where the program is, but is built in a folder beside it.
        let beside = || std::env::current_exe().unwrap().with_file_name("../wuzi");
        let program = option_env!("CARGO_BIN_EXE_wuzi").map_or_else(beside, PathBuf::from);
        let mut command = Command::new(program);
        command.args(["serve", "--listen", listen]).args(options).env("WUZI_HOME", home);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (_, address) = line.split_once("http://").expect("the server did not start");
        Self { process, address: address.trim().trim_end_matches('/').into() }
    }

    /// Sends a request such as `GET /`. Each line of `headers` ends with CRLF.
    pub fn request(&self, line: &str, headers: &str, body: &str) -> Response {
        request(&self.address, line, headers, body)
    }

    /// Makes a game, and returns its links.
    pub fn make(&self, terms: Value) -> Value {
        let Response { status, head, body } = self.request("POST /games", "", &terms.to_string());
        assert_eq!(status, 200, "{head}\n{body}");
        serde_json::from_str(&body).unwrap()
    }
}

/// Sends a request to the server at `host`, as [`Server::request`] does.
pub fn request(host: &str, line: &str, headers: &str, body: &str) -> Response {
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(READ_TIMEOUT).unwrap();
    let head = format!("Host: {host}\r\nConnection: close\r\nContent-Length: {}", body.len());
    let request = format!("{line} HTTP/1.1\r\n{head}\r\n{headers}\r\n{body}");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    let status = head.split(' ').nth(1).unwrap().parse().unwrap();
    Response { status, head: head.into(), body: body.into() }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
