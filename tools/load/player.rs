//! A player who speaks as the page does, and fills a 15×15 board row by row.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::Result;

/// The longest that a player waits for the server.
pub const IO_TIMEOUT: Duration = Duration::from_secs(20);
const SIDE: usize = 15;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A seat's socket, and the last view that came on it.
pub struct Player {
    socket: Socket,
    pub view: Message,
}

/// The few fields of a message that are needed here. Reading only these leaves the cores to the
/// server. All but the first are a view's.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message {
    r#type: String,
    pub seen: u64,
    pub earlier_games: usize,
    board: Board,
    aim: Option<IgnoredAny>,
    question: Option<IgnoredAny>,
    file: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
struct Board {
    points: String,
}

impl Player {
    /// Connects, and takes the seat of an invitation or comes back to it.
    pub async fn sit(address: &str, token: &str, version: u32) -> Result<Self> {
        let hello = json!({
            "type": "hello", "version": version, "token": token, "device": token,
            "sit": true, "language": "en",
        });
        let socket = connect(address, hello).await?;
        let mut player = Self { socket, view: Message::default() };
        assert_eq!(player.receive().await?, "view", "a seat or a game was lost");
        Ok(player)
    }

    /// Sends a command that was chosen at the view numbered `seen`.
    pub async fn send(&mut self, seen: u64, command: &Value) -> Result<()> {
        let act = json!({ "type": "act", "seen": seen, "deed": command });
        self.socket.send(act.to_string().into()).await?;
        Ok(())
    }

    /// Waits for the next message, checks it, and returns its type.
    pub async fn receive(&mut self) -> Result<String> {
        let message: Message = next_message(&mut self.socket).await?;
        let kind = message.r#type.clone();
        assert_ne!(kind, "refused", "a move was refused");
        if kind == "view" {
            self.view = message;
            self.check_board();
        }
        Ok(kind)
    }

    /// Waits for the next message that is not a view, and returns its type.
    pub async fn answer(&mut self) -> Result<String> {
        loop {
            let kind = self.receive().await?;
            if kind != "view" {
                return Ok(kind);
            }
        }
    }

    pub fn stones(&self) -> usize {
        self.view.board.points.bytes().filter(|&letter| letter != b'.').count()
    }

    pub fn is_to_move(&self) -> bool {
        self.view.aim.is_some()
    }

    pub fn is_asked(&self) -> bool {
        self.view.question.is_some()
    }

    pub fn is_game_over(&self) -> bool {
        self.view.file.is_some()
    }

    fn check_board(&self) {
        let stones = self.stones();
        let expected = (0..SIDE * SIDE).map(|n| if n < stones { ['b', 'w'][n % 2] } else { '.' });
        let points = &self.view.board.points;
        assert!(points.chars().eq(expected), "a wrong board: {points}");
    }
}

/// Returns the terms of every game here. The clock is long enough never to run out.
pub fn terms() -> Value {
    let clock = json!({ "total": { "seconds": 3600, "increment": 5 } });
    json!({ "size": "15x15", "rule": "freestyle", "clock": clock })
}

/// Returns the command that places the stone with this number, from 0.
pub fn stone(number: usize) -> Value {
    json!({ "point": [number % SIDE, number / SIDE] })
}

/// Makes a game over a socket, and returns the tokens of its two invitations.
pub async fn make_game(address: &str) -> Result<[String; 2]> {
    let make = json!({ "type": "make", "version": 1, "terms": terms() });
    let mut socket = connect(address, make).await?;
    let made: Value = next_message(&mut socket).await?;
    Ok(serde_json::from_value(made["keys"]["seats"].clone())?)
}

/// Opens a socket, and sends its first message.
pub async fn connect(address: &str, first: Value) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let connecting =
        connect_async_with_config(format!("ws://{address}/socket"), Some(config), true);
    let (mut socket, _) = timeout(IO_TIMEOUT, connecting).await??;
    socket.send(first.to_string().into()).await?;
    Ok(socket)
}

pub async fn next_message<T: DeserializeOwned>(socket: &mut Socket) -> Result<T> {
    loop {
        let frame = timeout(IO_TIMEOUT, socket.next()).await?.ok_or("closed")??;
        if frame.is_text() {
            return Ok(serde_json::from_str(frame.to_text()?)?);
        }
    }
}
