//! One WebSocket, from its hello to its end.
//!
//! Nothing is queued for a socket: whenever it can take more, it is sent the room as that is then.
//! So a slow reader costs no memory, and holds up nobody.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use wuzi_play::text::point_refusal;
use wuzi_words::{Language, Words};

use super::limits::{MESSAGES, RateLimiter};
use super::room::{RequestError, Room};
use super::rooms::Subscription;
use super::seats::Visitor;
use super::series::find_earlier_game;
use super::thread::ServerThread;
use super::{IO_TIMEOUT, Peer, Shared};
use crate::ErrorCode;
use crate::log::Time;
use crate::protocol::{Hello, Log, ToClient, ToServer, VERSION, to_json};
use crate::text::words;
use crate::view::{View, Viewer};

/// A client that is silent for so long is pinged. After as long again it is taken to be gone.
const PING_AFTER: Duration = Duration::from_secs(5);
/// On a larger board, finding the fouls for a view may take long enough to hold up other games.
const QUICK_AREA: usize = 400;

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

/// A client's socket, and what is known of the client apart from its room.
struct Connection {
    socket: WebSocket,
    thread: ServerThread,
    limiter: RateLimiter,
    /// The language of a client that is sent views. Any other is sent the log.
    language: Option<Language>,
    received_at: Instant,
    is_pinged: bool,
}

/// A connection's stay in a room. Dropping it takes the visitor out of the room.
struct Session {
    subscription: Subscription,
    thread: ServerThread,
    sent: Option<LogPosition>,
    /// The visitor has been shown a seat, and is sent away on losing it.
    has_sat: bool,
    /// The addresses that the visitor counts against.
    clients: Vec<IpAddr>,
}

/// How much of the log a client has been sent.
#[derive(Clone, Copy)]
pub struct LogPosition {
    /// The number of the game's start.
    start_number: u64,
    entries: usize,
}

impl Session {
    /// Returns the room as it was last published.
    fn room(&self) -> Arc<Room> {
        self.subscription.room.borrow().clone()
    }

    /// Returns whether the room waits to hear that this connection has outlived the machine's sleep.
    fn is_unconfirmed(&self) -> bool {
        self.subscription.room.borrow().transient.unconfirmed.contains(&self.subscription.visitor)
    }

    fn confirm_alive(&self) {
        if self.is_unconfirmed() {
            let Subscription { id, visitor, .. } = self.subscription;
            self.thread.post(move |rooms| rooms.confirm_alive(id, visitor));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let Subscription { id, visitor, .. } = self.subscription;
        self.thread.post(move |rooms| rooms.leave(id, visitor));
    }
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
    if let Err(SocketError::Bye(code)) = connection.run(&shared, &peer).await {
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
    /// Makes a game or enters a room, as the first message asks.
    async fn run(&mut self, shared: &Shared, peer: &Peer) -> Result<(), SocketError> {
        let first = timeout(IO_TIMEOUT, self.receive()).await.map_err(|_| SocketError::Gone)?;
        match first? {
            ToServer::Hello(hello) => {
                let session = self.enter(hello, peer).await?;
                self.run_session(session).await
            }
            ToServer::Make { terms, .. } => {
                let keys = shared.make(peer, terms).await?;
                self.send(&ToClient::Made { keys }).await
            }
            _ => Err(ErrorCode::Malformed.into()),
        }
    }

    async fn enter(&mut self, hello: Hello, peer: &Peer) -> Result<Session, SocketError> {
        self.language = hello.language;
        let wants_seat = hello.sit;
        let clients = peer.clients.clone();
        let entered = self.thread.try_write(move |rooms| rooms.enter(&hello, &clients)).await;
        let (subscription, is_stored) = entered.ok_or(ErrorCode::NotStored)?;
        let session = Session {
            subscription: subscription?,
            thread: self.thread.clone(),
            sent: None,
            has_sat: false,
            clients: peer.clients.clone(),
        };
        // Looking, and coming back to one's seat, need no write. Taking a seat does.
        let room = session.room();
        let visitor = session.subscription.visitor;
        let lacks_seat = wants_seat && room.link_of(visitor).is_none();
        if !is_stored && (lacks_seat || room.admits(visitor).is_err()) {
            return Err(ErrorCode::NotStored.into());
        }
        Ok(session)
    }

    /// Handles the client's messages, and sends it each change of its room, until the socket ends.
    async fn run_session(&mut self, mut session: Session) -> Result<(), SocketError> {
        self.send_room(&mut session).await?;
        loop {
            let wait = if self.is_pinged { 2 * PING_AFTER } else { PING_AFTER };
            tokio::select! {
                frame = self.socket.recv() => {
                    let message = self.decode(frame)?;
                    session.confirm_alive();
                    if let Some(message) = message {
                        self.handle(message, &mut session).await?;
                    }
                }
                changed = session.subscription.room.changed() => {
                    changed.map_err(|_| ErrorCode::NoSuchGame)?;
                    self.send_room(&mut session).await?;
                }
                () = sleep_until(self.received_at + wait) => {
                    if self.is_pinged {
                        return Err(SocketError::Gone);
                    }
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

    async fn handle(
        &mut self,
        message: ToServer,
        session: &mut Session,
    ) -> Result<(), SocketError> {
        match message {
            ToServer::Ping => self.send(&ToClient::Pong).await,
            ToServer::Language { language } => {
                if self.language.is_some() {
                    self.language = Some(language);
                }
                self.send_room(session).await
            }
            ToServer::Recall { number } => {
                let count = session.room().history.games;
                let game =
                    find_earlier_game(&self.thread, session.subscription.id, count, number).await?;
                self.send(&ToClient::Recalled { game: game.map(Box::new) }).await
            }
            _ => self.forward(message, session).await,
        }
    }

    /// Passes a message to the room, and tells the client what came of it.
    async fn forward(
        &mut self,
        message: ToServer,
        session: &mut Session,
    ) -> Result<(), SocketError> {
        let Subscription { id, visitor, .. } = session.subscription;
        let is_act = matches!(message, ToServer::Act { .. });
        let clients = session.clients.clone();
        let result =
            self.thread.write(move |rooms| rooms.handle(id, visitor, &clients, message)).await;
        // The change goes first, because the client's next command needs the number of this one.
        if session.subscription.room.has_changed().map_err(|_| ErrorCode::NoSuchGame)? {
            self.send_room(session).await?;
        }
        let (code, text) = match result {
            Ok(()) if is_act => return self.send(&ToClient::Done).await,
            Ok(()) => return Ok(()),
            Err(RequestError::Code(code)) => (code, None),
            Err(RequestError::Point(point, refusal)) => {
                let text = point_refusal(self.words(), session.room().state.game(), point, refusal);
                (ErrorCode::NotNow, text)
            }
        };
        let text = text.unwrap_or_else(|| code.text(self.words()));
        self.send(&ToClient::Refused { code, text, act: is_act }).await
    }

    /// Sends the room's latest state, as a view or as the new part of the log.
    async fn send_room(&mut self, session: &mut Session) -> Result<(), SocketError> {
        let room = session.subscription.room.borrow_and_update().clone();
        let visitor = session.subscription.visitor;
        room.admits(visitor)?;
        let is_seated = room.link_of(visitor).is_some();
        if session.has_sat && !is_seated {
            return Err(ErrorCode::Freed.into());
        }
        session.has_sat = is_seated;
        let now = room.transient.halted_at.unwrap_or_else(|| self.thread.now());
        let json = match self.language {
            None if room.state.version() > visitor.version => return Err(ErrorCode::Version.into()),
            None => to_json(&log(&room, visitor, &mut session.sent, now)),
            Some(language) if room.state.start().terms.size.area() <= QUICK_AREA => {
                view(&room, visitor, language, now)
            }
            Some(language) => spawn_blocking(move || view(&room, visitor, language, now))
                .await
                .map_err(|_| SocketError::Gone)?,
        };
        if session.is_unconfirmed() {
            self.send_frame(Message::Ping(Default::default())).await?;
        }
        self.send_frame(Message::text(json)).await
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

/// Returns the JSON of a visitor's view of a room.
pub fn view(room: &Room, visitor: Visitor, language: Language, now: Time) -> String {
    let reader = Viewer {
        words: words(language),
        version: visitor.version,
        seat: room.seat_of(visitor),
        seating: room.seating(visitor),
        invitations: room.is_host(visitor).then_some(room.keys.seats),
        watch: room.keys.watch,
        earlier_games: room.history.games,
    };
    to_json(&View::new(&room.state, room.presence(), reader, now))
}

/// Returns a message with the part of the log that follows `sent`, and moves `sent` to the log's end.
pub fn log(room: &Room, visitor: Visitor, sent: &mut Option<LogPosition>, now: Time) -> ToClient {
    let start = room.state.start();
    let entries = room.state.log();
    let sent_of_this_game = sent.filter(|sent| sent.start_number == start.number);
    let known = sent_of_this_game.map_or(0, |sent| sent.entries);
    *sent = Some(LogPosition { start_number: start.number, entries: entries.len() });
    ToClient::Log(Box::new(Log {
        start: sent_of_this_game.is_none().then(|| start.clone()),
        entries: entries[known..].to_vec(),
        now,
        seat: room.seat_of(visitor),
        presence: room.presence(),
        watch: room.keys.watch,
        seating: (visitor.version >= 2).then(|| room.seating(visitor)),
    }))
}
