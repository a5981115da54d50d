//! One WebSocket, from its hello to its end.
//!
//! Nothing is queued for it: it is sent the room as that is when it can take more. So a slow reader
//! costs no memory, and holds up nobody.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use wuzi_words::{Language, Words};

use super::desk::Desk;
use super::hall::Pass;
use super::limits::{MESSAGES, Meter};
use super::room::{Rejection, Room};
use super::seats::Visitor;
use super::series::find_earlier_game;
use super::{Maker, PATIENCE, Shared};
use crate::protocol::{Log, ToClient, ToServer, VERSION, Why, to_json};
use crate::table::Time;
use crate::text;
use crate::view::{Reader, View};
use crate::wording::words;

/// After so long in silence a client is pinged, and after as long again it is taken to be gone.
const SILENCE: Duration = Duration::from_secs(5);
/// On a larger board, finding the fouls for a view may take long enough to hold up other games.
const QUICK_AREA: usize = 400;

/// Why a socket ends. With no reason, nobody is left to tell.
type End = Option<Why>;

struct Line {
    socket: WebSocket,
    desk: Desk,
    meter: Meter,
    language: Option<Language>,
    heard_at: Instant,
    is_pinged: bool,
}

/// Dropping it takes the visitor out of the room.
struct Visit {
    pass: Pass,
    desk: Desk,
    /// The numbers of the start and of the last entry that a reader of the log has been sent.
    sent: Option<(u64, u64)>,
    /// The visitor has been shown a seat, and is sent away on losing it.
    has_sat: bool,
    /// The addresses that the visitor counts against.
    clients: Vec<IpAddr>,
}

impl Visit {
    /// Whether the room waits to hear that this connection has outlived the machine's sleep.
    fn is_in_doubt(&self) -> bool {
        self.pass.room.borrow().audience.unheard.contains(&self.pass.visitor)
    }

    fn report_sign_of_life(&self) {
        if self.is_in_doubt() {
            let Pass { id, visitor, .. } = self.pass;
            self.desk.tell(move |hall| hall.hear_sign_of_life(id, visitor));
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let Pass { id, visitor, .. } = self.pass;
        self.desk.tell(move |hall| hall.leave(id, visitor));
    }
}

pub(super) async fn serve(socket: WebSocket, shared: Arc<Shared>, maker: Maker) {
    let (desk, meter, heard_at) = (shared.desk.clone(), Meter::default(), Instant::now());
    let mut line = Line { socket, desk, meter, language: None, heard_at, is_pinged: false };
    if let Err(Some(why)) = line.talk(&shared, &maker).await {
        let bye = ToClient::Bye { why, text: why.text(line.words()), retry: why.is_temporary() };
        if line.say(&bye).await.is_ok() && line.send(Message::Close(None)).await.is_ok() {
            // Closing with something unread would reset the connection, and the reason might be lost.
            let drain = async { while let Some(Ok(_)) = line.socket.recv().await {} };
            let _ = timeout(Duration::from_secs(1), drain).await;
        }
    }
}

/// Any version's first message is at least this.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub fn parse(text: &str) -> Result<ToServer, Why> {
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if !(1..=VERSION).contains(&version) => Err(Why::Version),
        _ => serde_json::from_str(text).map_err(|_| Why::Malformed),
    }
}

impl Line {
    async fn talk(&mut self, shared: &Shared, maker: &Maker) -> Result<(), End> {
        let first = async {
            loop {
                let heard = self.socket.recv().await;
                if let Some(said) = self.understand(heard)? {
                    return Ok::<_, End>(said);
                }
            }
        };
        let hello = match timeout(PATIENCE, first).await.map_err(|_| None)?? {
            ToServer::Hello(hello) => hello,
            ToServer::Make { terms, .. } => {
                let keys = shared.make(maker, terms).await?;
                return self.say(&ToClient::Made { keys }).await;
            }
            _ => return Err(Some(Why::Malformed)),
        };
        self.language = hello.language;
        let wants_seat = hello.sit;
        let clients = maker.clients.clone();
        let entered = self.desk.ask_anyway(move |hall| hall.enter(&hello, &clients)).await;
        let (pass, is_stored) = entered.ok_or(Why::NotStored)?;
        let mut visit = Visit {
            pass: pass?,
            desk: self.desk.clone(),
            sent: None,
            has_sat: false,
            clients: maker.clients.clone(),
        };
        // Looking, and coming back to one's seat, need no write. Taking a seat does.
        let room = visit.pass.room.borrow().clone();
        let visitor = visit.pass.visitor;
        let lacks_seat = wants_seat && room.link_of(visitor).is_none();
        if !is_stored && (lacks_seat || room.admits(visitor).is_err()) {
            return Err(Some(Why::NotStored));
        }
        drop(room);
        self.show(&mut visit).await?;
        loop {
            let wait = if self.is_pinged { 2 * SILENCE } else { SILENCE };
            tokio::select! {
                heard = self.socket.recv() => {
                    let said = self.understand(heard)?;
                    visit.report_sign_of_life();
                    if let Some(said) = said {
                        self.answer(said, &mut visit).await?;
                    }
                }
                changed = visit.pass.room.changed() => {
                    changed.map_err(|_| Why::NoSuchGame)?;
                    self.show(&mut visit).await?;
                }
                () = sleep_until(self.heard_at + wait) => {
                    (!std::mem::replace(&mut self.is_pinged, true)).then_some(()).ok_or(None)?;
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// None for a frame that only shows that the client is there.
    fn understand(
        &mut self,
        heard: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<ToServer>, End> {
        let message =
            heard.ok_or(None)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Some(Why::TooLarge),
                Some(tungstenite::Error::Utf8(_)) => Some(Why::Malformed),
                _ => None,
            })?;
        (self.heard_at, self.is_pinged) = (Instant::now(), false);
        match message {
            _ if !self.meter.allows(MESSAGES, self.desk.uptime()) => Err(Some(Why::TooFast)),
            Message::Text(text) => Ok(Some(parse(&text)?)),
            Message::Binary(_) => Err(Some(Why::Malformed)),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        }
    }

    async fn answer(&mut self, said: ToServer, visit: &mut Visit) -> Result<(), End> {
        match said {
            ToServer::Ping => return self.say(&ToClient::Pong).await,
            ToServer::Language { language } => {
                self.language = self.language.and(Some(language));
                return self.show(visit).await;
            }
            ToServer::Recall { number } => {
                let count = visit.pass.room.borrow().earlier.games;
                let game = find_earlier_game(&self.desk, visit.pass.id, count, number).await?;
                return self.say(&ToClient::Recalled { game: game.map(Box::new) }).await;
            }
            _ => {}
        }
        let Pass { id, visitor, .. } = visit.pass;
        let is_act = matches!(said, ToServer::Act { .. });
        let clients = visit.clients.clone();
        let heard = self.desk.ask(move |hall| hall.hear(id, visitor, &clients, said)).await;
        // The client's next deed needs the number of this one.
        if visit.pass.room.has_changed().map_err(|_| Why::NoSuchGame)? {
            self.show(visit).await?;
        }
        let (why, text) = match heard {
            Ok(()) if is_act => return self.say(&ToClient::Done).await,
            Ok(()) => return Ok(()),
            Err(Rejection::Because(why)) => (why, None),
            Err(Rejection::Point(point, refusal)) => {
                let room = visit.pass.room.borrow().clone();
                (Why::NotNow, text::point_refusal(self.words(), room.table.game(), point, refusal))
            }
        };
        let text = text.unwrap_or_else(|| why.text(self.words()));
        self.say(&ToClient::Refused { why, text, act: is_act }).await
    }

    async fn show(&mut self, visit: &mut Visit) -> Result<(), End> {
        let (room, visitor) = (visit.pass.room.borrow_and_update().clone(), visit.pass.visitor);
        room.admits(visitor)?;
        let is_seated = room.link_of(visitor).is_some();
        if visit.has_sat && !is_seated {
            return Err(Some(Why::Freed));
        }
        visit.has_sat = is_seated;
        let now = room.audience.halted_at.unwrap_or_else(|| self.desk.now());
        let json = match self.language {
            None if room.table.version() > visitor.version => return Err(Some(Why::Version)),
            None => to_json(&log(&room, visitor, &mut visit.sent, now)),
            Some(language) if room.table.start().terms.size.area() <= QUICK_AREA => {
                view(&room, visitor, language, now)
            }
            Some(language) => spawn_blocking(move || view(&room, visitor, language, now))
                .await
                .map_err(|_| None)?,
        };
        if visit.is_in_doubt() {
            self.send(Message::Ping(Default::default())).await?;
        }
        self.send(Message::text(json)).await
    }

    fn words(&self) -> &'static Words {
        words(self.language.unwrap_or(Language::En))
    }

    async fn say(&mut self, message: &ToClient) -> Result<(), End> {
        self.send(Message::text(to_json(message))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}

pub fn view(room: &Room, visitor: Visitor, language: Language, now: Time) -> String {
    let reader = Reader {
        words: words(language),
        version: visitor.version,
        seat: room.seat_of(visitor),
        seating: room.seating(visitor),
        invitations: room.is_host(visitor).then_some(room.keys.seats),
        watch: room.keys.watch,
        earlier_games: room.earlier.games,
    };
    to_json(&View::new(&room.table, room.presence(), reader, now))
}

/// What has not been sent yet.
pub fn log(room: &Room, visitor: Visitor, sent: &mut Option<(u64, u64)>, now: Time) -> ToClient {
    let (table, start) = (&room.table, room.table.start());
    let before = sent.replace((start.number, table.number())).filter(|it| it.0 == start.number);
    let known = before.map_or(0, |(start, last)| (last - start) as usize);
    ToClient::Log(Box::new(Log {
        start: before.is_none().then(|| start.clone()),
        entries: table.log()[known..].to_vec(),
        now,
        seat: room.seat_of(visitor),
        presence: room.presence(),
        watch: room.keys.watch,
        seating: (visitor.version >= 2).then(|| room.seating(visitor)),
    }))
}
