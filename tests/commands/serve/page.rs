//! A client that speaks as the page does, and shows each message as it came.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::server::READ_TIMEOUT;

/// A socket, and the last view that came on it.
pub struct Page {
    pub socket: WebSocket<TcpStream>,
    pub view: Value,
}

impl Page {
    pub fn connect(address: &str) -> Self {
        assert!(address.starts_with("127.0.0.1:"));
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(READ_TIMEOUT).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/socket"), stream).unwrap();
        Self { socket, view: Value::Null }
    }

    /// Opens a link in version 1, which takes its seat. Also returns the server's first message.
    pub fn open(link: &str, device: u8) -> (Self, Value) {
        Self::greet(1, link, device)
    }

    /// Opens a link in version 2, which takes nothing.
    pub fn load(link: &str, device: u8) -> (Self, Value) {
        Self::greet(2, link, device)
    }

    fn greet(version: u32, link: &str, device: u8) -> (Self, Value) {
        let (address, token) = link.trim_start_matches("http://").split_once("/g/").unwrap();
        let mut page = Self::connect(address);
        let device = format!("{device:032}");
        page.send(json!({ "type": "hello", "version": version, "token": token, "device": device, "language": "en" }));
        let first = page.receive();
        (page, first)
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn receive(&mut self) -> Value {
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
            assert_ne!(self.receive()["type"], "bye");
        }
    }

    /// Returns the next message that is not a view.
    pub fn answer(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message["type"] != "view").unwrap()
    }

    pub fn act(&mut self, command: Value) -> Value {
        self.send(json!({ "type": "act", "seen": self.view["seen"], "deed": command }));
        self.answer()
    }

    pub fn place(&mut self, x: u8, y: u8) {
        self.wait_until(|view| view["aim"].is_object());
        assert_eq!(self.act(json!({ "point": [x, y] }))["type"], "done");
    }
}
