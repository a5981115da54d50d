//! A socket's stay in a room.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::Message;
use tokio::task::spawn_blocking;
use wuzi_play::text::point_refusal;
use wuzi_words::Language;

use super::{Connection, SocketError};
use crate::ErrorCode;
use crate::log::Time;
use crate::protocol::{Hello, Log, ToClient, ToServer, to_json};
use crate::server::room::{RequestError, Room};
use crate::server::rooms::Subscription;
use crate::server::seats::Visitor;
use crate::server::series::find_earlier_game;
use crate::server::thread::ServerThread;
use crate::server::{Peer, Shared};
use crate::text::words;
use crate::view::{View, Viewer};

/// On a larger board, finding the fouls for a view may take long enough to hold up other games.
const QUICK_AREA: usize = 400;

/// A connection's stay in a room. Dropping it takes the visitor out of the room.
struct Session {
    subscription: Subscription,
    thread: ServerThread,
    sent: Option<LogPosition>,
    /// The visitor has been shown a seat, and is sent away on losing it.
    has_sat: bool,
    /// The addresses that the visitor counts against.
    clients: Vec<IpAddr>,
    has_front_page: bool,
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

impl Connection {
    /// Enters a room, and then handles the client's messages and sends it each change.
    pub(super) async fn run_in_room(
        &mut self,
        hello: Hello,
        shared: &Shared,
        peer: &Peer,
    ) -> Result<(), SocketError> {
        let mut session = self.enter(hello, shared, peer).await?;
        self.send_room(&mut session).await?;
        loop {
            tokio::select! {
                message = self.next_frame() => {
                    let message = message?;
                    session.confirm_alive();
                    if let Some(message) = message {
                        self.handle(message, &mut session).await?;
                    }
                }
                changed = session.subscription.room.changed() => {
                    changed.map_err(|_| ErrorCode::NoSuchGame)?;
                    self.send_room(&mut session).await?;
                }
            }
        }
    }

    async fn enter(
        &mut self,
        hello: Hello,
        shared: &Shared,
        peer: &Peer,
    ) -> Result<Session, SocketError> {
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
            has_front_page: shared.is_public,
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
        self.refuse(code, text, is_act).await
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
        let has_front_page = session.has_front_page;
        let json = match self.language {
            None if room.state.version() > visitor.version => return Err(ErrorCode::Version.into()),
            None => to_json(&log(&room, visitor, &mut session.sent, now)),
            Some(language) if room.state.start().terms.size.area() <= QUICK_AREA => {
                view(&room, visitor, language, has_front_page, now)
            }
            Some(language) => {
                spawn_blocking(move || view(&room, visitor, language, has_front_page, now))
                    .await
                    .map_err(|_| SocketError::Gone)?
            }
        };
        if session.is_unconfirmed() {
            self.send_frame(Message::Ping(Default::default())).await?;
        }
        self.send_frame(Message::text(json)).await
    }
}

/// Returns the JSON of a visitor's view of a room.
pub fn view(
    room: &Room,
    visitor: Visitor,
    language: Language,
    has_front_page: bool,
    now: Time,
) -> String {
    let reader = Viewer {
        words: words(language),
        version: visitor.version,
        seat: room.seat_of(visitor),
        seating: room.seating(visitor),
        invitations: room.is_host(visitor).then_some(room.keys.seats),
        watch: room.keys.watch,
        earlier_games: room.history.games,
        has_front_page,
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
