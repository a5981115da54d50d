//! A real `wuzi serve` on loopback, and a client that speaks as the page does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a test that has failed waits this long.
pub const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn start(home: &Path, listen: &str, options: &[&str]) -> Self {
        // An example is not told where the program is, but is built in a folder beside it.
        let beside = || std::env::current_exe().unwrap().with_file_name("../wuzi");
        let program = option_env!("CARGO_BIN_EXE_wuzi").map_or_else(beside, PathBuf::from);
        let mut command = Command::new(program);
        command.args(["serve", "--listen", listen]).args(options).env("WUZI_HOME", home);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address =
            line.split("http://").nth(1).expect(&line).trim().trim_end_matches('/').into();
        Self { process, address }
    }

    /// The status, the head and the body.
    pub fn ask(&self, request: &str, headers: &str, body: &str) -> (u16, String, String) {
        let (host, mut stream) = (&self.address, TcpStream::connect(&self.address).unwrap());
        stream.set_read_timeout(PATIENCE).unwrap();
        let head = format!("Host: {host}\r\nConnection: close\r\nContent-Length: {}", body.len());
        stream
            .write_all(format!("{request} HTTP/1.1\r\n{head}\r\n{headers}\r\n{body}").as_bytes())
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.into(), body.into())
    }

    pub fn make(&self, terms: Value) -> Value {
        let (status, _, body) = self.ask("POST /games", "", &terms.to_string());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    pub view: Value,
}

impl Page {
    pub fn connect(address: &str) -> Self {
        assert!(address.starts_with("127.0.0.1:"));
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(PATIENCE).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/socket"), stream).unwrap();
        Self { socket, view: Value::Null }
    }

    /// Opens a link in version 1, which takes its seat. Also gives the server's first message.
    pub fn open(link: &str, device: u8) -> (Self, Value) {
        Self::greet(1, link, device)
    }

    /// Opens a link in version 2, which takes nothing.
    pub fn load(link: &str, device: u8) -> (Self, Value) {
        Self::greet(2, link, device)
    }

    fn greet(version: u32, link: &str, device: u8) -> (Self, Value) {
        let (address, token) = link.trim_start_matches("http://").split_once("/g/").unwrap();
        let (mut page, device) = (Self::connect(address), format!("{device:032}"));
        page.send(json!({ "type": "hello", "version": version, "token": token, "device": device, "language": "en" }));
        let first = page.hear();
        (page, first)
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn hear(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "view" {
                    self.view = message.clone();
                }
                return message;
            }
        }
    }

    pub fn wait_until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.view) {
            assert_ne!(self.hear()["type"], "bye");
        }
    }

    /// The next message that is no view.
    pub fn answer(&mut self) -> Value {
        std::iter::repeat_with(|| self.hear()).find(|it| it["type"] != "view").unwrap()
    }

    pub fn act(&mut self, deed: Value) -> Value {
        self.send(json!({ "type": "act", "seen": self.view["seen"], "deed": deed }));
        self.answer()
    }

    pub fn place(&mut self, x: u8, y: u8) {
        self.wait_until(|view| view["aim"].is_object());
        assert_eq!(self.act(json!({ "point": [x, y] }))["type"], "done");
    }
}
