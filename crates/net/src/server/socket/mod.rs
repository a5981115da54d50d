//! One WebSocket, from its hello to its end.
//!
//! Nothing is queued for a socket: whenever it can take more, it is sent its room or its club as
//! that is then. So a slow reader costs no memory, and holds up nobody.

mod club;
pub(super) mod game;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite;
use wuzi_words::{Language, Words};

use super::limits::{MESSAGES, RateLimiter};
use super::thread::ServerThread;
use super::{IO_TIMEOUT, Peer, Shared};
use crate::ErrorCode;
use crate::protocol::{ToClient, ToServer, VERSION, to_json};
use crate::text::words;

/// A client that is silent for so long is pinged. After as long again it is taken to be gone.
const PING_AFTER: Duration = Duration::from_secs(5);

/// The reason why a socket ends.
enum SocketError {
    /// The client has gone, so nobody is left to tell.
    Gone,
    /// The client is sent away, and is told this code.
    Bye(ErrorCode),
}

impl From<ErrorCode> for SocketError {
    fn from(code: ErrorCode) -> Self {
        Self::Bye(code)
    }
}

impl From<axum::Error> for SocketError {
    fn from(error: axum::Error) -> Self {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Self::Bye(ErrorCode::TooLarge),
            Some(tungstenite::Error::Utf8(_)) => Self::Bye(ErrorCode::Malformed),
            _ => Self::Gone,
        }
    }
}

/// A client's socket, and what is known of the client apart from its room or its club.
struct Connection {
    socket: WebSocket,
    thread: ServerThread,
    limiter: RateLimiter,
    /// The language of a client that is sent views. Any other is sent the log.
    language: Option<Language>,
    received_at: Instant,
    is_pinged: bool,
}

/// Serves a socket until it ends.
pub(super) async fn serve(socket: WebSocket, shared: Arc<Shared>, peer: Peer) {
    let mut connection = Connection {
        socket,
        thread: shared.thread.clone(),
        limiter: RateLimiter::default(),
        language: None,
        received_at: Instant::now(),
        is_pinged: false,
    };
    let mut closing = shared.closing.subscribe();
    let ended = tokio::select! {
        ended = connection.run(&shared, &peer) => ended,
        _ = closing.wait_for(|&is_closing| is_closing) => Err(ErrorCode::ShuttingDown.into()),
    };
    if let Err(SocketError::Bye(code)) = ended {
        // A client that has gone meanwhile needs no reason.
        let _ = connection.close(code).await;
    }
}

/// The field that a first message has in every version of the protocol.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Reads a message. One from an unknown version is refused as that, whatever else it holds.
pub fn parse(text: &str) -> Result<ToServer, ErrorCode> {
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if !(1..=VERSION).contains(&version) => Err(ErrorCode::Version),
        _ => serde_json::from_str(text).map_err(|_| ErrorCode::Malformed),
    }
}

impl Connection {
    /// Makes a game, or enters a room or a club, as the first message asks.
    async fn run(&mut self, shared: &Shared, peer: &Peer) -> Result<(), SocketError> {
        let first = timeout(IO_TIMEOUT, self.receive()).await.map_err(|_| SocketError::Gone)?;
        match first? {
            ToServer::Hello(hello) => self.run_in_room(hello, shared, peer).await,
            ToServer::Club(hello) => self.run_in_club(hello, shared, peer).await,
            ToServer::Make { terms, .. } => {
                let keys = shared.make(peer, terms).await?;
                self.send(&ToClient::Made { keys }).await
            }
            _ => Err(ErrorCode::Malformed.into()),
        }
    }

    /// Waits for the next frame, and pings a client that is silent. Returns `None` for a frame
    /// that holds no message.
    async fn next_frame(&mut self) -> Result<Option<ToServer>, SocketError> {
        loop {
            let wait = if self.is_pinged { 2 * PING_AFTER } else { PING_AFTER };
            match timeout_at(self.received_at + wait, self.socket.recv()).await {
                Ok(frame) => return self.decode(frame),
                Err(_) if self.is_pinged => return Err(SocketError::Gone),
                Err(_) => {
                    self.is_pinged = true;
                    self.send_frame(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Waits for the next message, passing over frames that hold none.
    async fn receive(&mut self) -> Result<ToServer, SocketError> {
        loop {
            let frame = self.socket.recv().await;
            if let Some(message) = self.decode(frame)? {
                return Ok(message);
            }
        }
    }

    /// Counts a frame against the rate, and reads its message. Returns `None` for a frame that only
    /// shows that the client is there.
    fn decode(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<ToServer>, SocketError> {
        let frame = frame.ok_or(SocketError::Gone)??;
        self.received_at = Instant::now();
        self.is_pinged = false;
        if !self.limiter.allows(MESSAGES, self.thread.uptime()) {
            return Err(ErrorCode::TooFast.into());
        }
        match frame {
            Message::Text(text) => Ok(Some(parse(&text)?)),
            Message::Binary(_) => Err(ErrorCode::Malformed.into()),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        }
    }

    /// Tells the client that a message changed nothing. `text` says more than the code's own.
    async fn refuse(
        &mut self,
        code: ErrorCode,
        text: Option<String>,
        act: bool,
    ) -> Result<(), SocketError> {
        let text = text.unwrap_or_else(|| code.text(self.words()));
        self.send(&ToClient::Refused { code, text, act }).await
    }

    /// Tells the client why it is sent away, and closes the socket.
    async fn close(&mut self, code: ErrorCode) -> Result<(), SocketError> {
        let text = code.text(self.words());
        self.send(&ToClient::Bye { code, text, retry: code.is_temporary() }).await?;
        self.send_frame(Message::Close(None)).await?;
        // Closing with something unread would reset the connection, and the reason might be lost.
        let drain = async { while let Some(Ok(_)) = self.socket.recv().await {} };
        timeout(Duration::from_secs(1), drain).await.map_err(|_| SocketError::Gone)
    }

    fn words(&self) -> &'static Words {
        words(self.language.unwrap_or(Language::En))
    }

    async fn send(&mut self, message: &ToClient) -> Result<(), SocketError> {
        self.send_frame(Message::text(to_json(message))).await
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), SocketError> {
        match timeout(IO_TIMEOUT, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(SocketError::Gone),
        }
    }
}
