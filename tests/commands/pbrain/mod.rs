//! A running `pbrain-wuzi` to talk to.

mod protocol;
mod yixin;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

/// How long a reply is waited for. It is far longer than any answer should take, and far shorter
/// than the hour that some searches are given.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn spawn() -> Child {
    piped(Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi")))
}

pub fn piped(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// A running engine. Dropping this kills it.
pub struct Brain {
    pub child: Child,
    lines: Receiver<String>,
    /// The `MESSAGE` lines that [`Brain::reply`] has passed over.
    pub messages: Vec<String>,
}

impl Brain {
    pub fn new() -> Self {
        Self::of(spawn())
    }

    pub fn of(mut child: Child) -> Self {
        let (sender, lines) = channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines, messages: Vec::new() }
    }

    /// Returns an engine on a board of 15×15, whose searches are limited by nodes.
    pub fn started() -> Self {
        let mut brain = Self::new();
        assert_eq!(brain.ask("INFO timeout_turn 3600000\nINFO max_node 2000\nSTART 15\n"), "OK");
        brain
    }

    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_ref()).unwrap();
    }

    /// Waits for the next line that is not a `MESSAGE`.
    pub fn reply(&mut self) -> String {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect("a reply");
            match line.strip_prefix("MESSAGE ") {
                Some(text) => self.messages.push(text.to_owned()),
                None => return line,
            }
        }
    }

    /// Waits for a message that begins with `start`, and returns the rest of it. Only other
    /// messages may come first.
    pub fn message(&mut self, start: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect("a message");
            let text = line.strip_prefix("MESSAGE ").unwrap_or_else(|| panic!("{line:?}"));
            if let Some(rest) = text.strip_prefix(start) {
                return rest.to_owned();
            }
        }
    }

    pub fn ask(&mut self, text: impl AsRef<[u8]>) -> String {
        self.send(text);
        self.reply()
    }

    /// Asks for a move with the engine's stones and then the opponent's, not in play order.
    pub fn board(&mut self, own: &str, other: &str) -> String {
        let rows = |points: &str, field| -> String {
            points.split_whitespace().map(|point| format!("{point},{field}\r\n")).collect()
        };
        self.ask(format!("BOARD\r\n{}{}DONE\r\n", rows(own, 1), rows(other, 2)))
    }

    /// Waits for a clean exit with nothing on standard error, and returns the unread lines.
    pub fn finish(mut self) -> Vec<String> {
        let mut rest = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => rest.push(line),
                Err(error) => {
                    assert_eq!(error, std::sync::mpsc::RecvTimeoutError::Disconnected);
                    break;
                }
            }
        }
        assert_quiet_exit(&mut self.child);
        rest
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn assert_quiet_exit(child: &mut Child) {
    let mut errors = String::new();
    child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    assert_eq!(errors, "");
    assert!(child.wait().unwrap().success());
}

/// Reads a reply as points, and panics if it is anything else.
#[track_caller]
pub fn points(reply: &str) -> Vec<(u8, u8)> {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    reply.split(' ').map(point).collect::<Option<_>>().unwrap_or_else(|| panic!("{reply:?}"))
}
