//! A connection to a server, on a thread of its own. It comes back by itself, and sends a deed
//! again until the server has answered it.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::runtime;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};
use wuzi_play::{Event, Seat};
use wuzi_store::locked;
use wuzi_words::{Words, t};

use super::mirror::MOST_ENTRIES;
use super::protocol::{Hello, LONGEST_TO_CLIENT, ToClient, ToServer, VERSION, to_json};
use super::{Address, Deed, Keys, Link, Seen, Table, Terms, Token, Why, tls};
use crate::text;

/// After so long in silence the server is pinged, and after as long again it is taken to be gone.
const SILENCE: Duration = Duration::from_secs(4);
const RETRY: Duration = Duration::from_secs(1);
/// The least time between two messages that are read, so that a flood takes no core.
const PACE: Duration = Duration::from_millis(2);
/// A reader that has fallen behind gets only the last few events.
const MOST_EVENTS: usize = 4;
/// A rematch that this client did not ask for may have been agreed on the player's other device.
/// But each game that is replaced becomes a file, so a server may begin only one in so long.
const UNASKED_REMATCH_EVERY: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Whom to call, and as whom.
#[derive(Clone)]
pub struct Call {
    pub link: Link,
    pub device: Token,
    /// The host's token. A host takes their seat without being asked.
    pub host: Option<Token>,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unreachable,
    /// The server's certificate is not trusted, or TLS failed in another way.
    Insecure(String),
    Refused(Why),
    /// A refusal that will pass.
    Busy(Why),
    /// What answers is no Wuzi server, or it sends what cannot be.
    Nonsense,
}

impl Trouble {
    /// The client gives up after one of these.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Unreachable | Self::Busy(_))
    }

    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::Unreachable => t!(words, "server-unreachable"),
            Self::Insecure(cause) => {
                t!(words, "server-insecure", cause = text::shortened(cause, 120))
            }
            Self::Refused(why) | Self::Busy(why) => why.text(words),
            Self::Nonsense => t!(words, "server-nonsense"),
        }
    }
}

#[derive(Deserialize)]
struct HttpRefusal {
    why: Why,
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(io) if io.get_ref().is_some_and(|it| it.is::<rustls::Error>()) => {
                Self::Insecure(io.to_string())
            }
            Error::Tls(tls) => Self::Insecure(tls.to_string()),
            // Without a reason, it is a proxy's answer for a server that is down.
            Error::Http(answer) if answer.status().is_server_error() => {
                let body = serde_json::from_slice(answer.body().as_deref().unwrap_or_default());
                body.map_or(Self::Unreachable, |HttpRefusal { why }| Self::Busy(why))
            }
            Error::Http(_) | Error::HttpFormat(_) | Error::Capacity(_) | Error::Utf8(_) => {
                Self::Nonsense
            }
            _ => Self::Unreachable,
        }
    }
}

/// What has happened since the last look.
#[derive(Default)]
pub struct News {
    pub seen: Option<Seen>,
    pub events: Vec<Event>,
    /// An earlier game that the server has sent.
    pub recalled: Option<Table>,
    /// The deed that was sent last has been answered.
    pub is_answered: bool,
    pub refusal: Option<Why>,
    /// Why there is no connection. Unlike the rest, it stays for as long as it holds.
    pub trouble: Option<Trouble>,
}

/// Dropping it hangs up.
pub struct Client {
    messages: mpsc::UnboundedSender<ToServer>,
    news: Arc<Mutex<News>>,
    _hang_up: oneshot::Sender<()>,
}

impl Client {
    /// `wake` is called, on another thread, whenever there is news.
    pub fn call(call: Call, wake: impl Fn() + Send + 'static) -> Self {
        let ((messages, outbox), (_hang_up, hung_up)) =
            (mpsc::unbounded_channel(), oneshot::channel());
        let news = Arc::<Mutex<News>>::default();
        let mut caller = Caller {
            call,
            outbox,
            news: news.clone(),
            wake: Box::new(wake),
            seen: None,
            unanswered: None,
            version: VERSION,
            wants_rematch: false,
            last_unasked_rematch: None,
        };
        thread::spawn(move || {
            block_on(async {
                tokio::select! {
                    () = caller.keep_calling() => {}
                    _ = hung_up => {}
                }
            });
        });
        Self { messages, news, _hang_up }
    }

    /// Makes a game on a server, and waits for its answer.
    pub fn make_game(server: &Address, terms: Terms) -> Result<Keys, Trouble> {
        block_on(async {
            let mut socket = connect(server).await?;
            // Version 1 describes all terms, so a server of any age can make the game.
            send(&mut socket, &ToServer::Make { version: 1, terms }).await?;
            match understand(timeout(2 * SILENCE, socket.next()).await.unwrap_or(None))? {
                Some(ToClient::Made { keys }) => Ok(keys),
                Some(ToClient::Bye { why, .. }) => Err(Trouble::Refused(why)),
                _ => Err(Trouble::Nonsense),
            }
        })
    }

    pub fn news(&self) -> News {
        let mut news = locked(&self.news);
        let trouble = news.trouble.clone();
        std::mem::replace(&mut news, News { trouble, ..News::default() })
    }

    /// `seen` is the number of the table that the player had in front of them.
    pub fn act(&self, seen: u64, deed: Deed) {
        self.send(ToServer::Act { seen, deed });
    }

    pub fn rename(&self, name: String) {
        self.send(ToServer::Name { name });
    }

    pub fn sit(&self) {
        self.send(ToServer::Sit);
    }

    pub fn ask_for_seat(&self) {
        self.send(ToServer::AskForSeat);
    }

    pub fn answer_request(&self, request: u64, agree: bool) {
        self.send(ToServer::AnswerRequest { request, agree });
    }

    /// Asks for the finished game whose start has this number.
    pub fn recall(&self, number: u64) {
        self.send(ToServer::Recall { number });
    }

    pub fn free(&self, link: Seat) {
        self.send(ToServer::Free { link });
    }

    pub fn change(&self, terms: Terms, first: Seat) {
        self.send(ToServer::Change { terms, first });
    }

    fn send(&self, message: ToServer) {
        // A caller that has given up has said so in its news.
        let _ = self.messages.send(message);
    }
}

struct Caller {
    call: Call,
    outbox: mpsc::UnboundedReceiver<ToServer>,
    news: Arc<Mutex<News>>,
    wake: Box<dyn Fn() + Send>,
    seen: Option<Seen>,
    unanswered: Option<ToServer>,
    version: u32,
    /// The player has done something that leads to another game, since the last one began.
    wants_rematch: bool,
    last_unasked_rematch: Option<Instant>,
}

impl Caller {
    async fn keep_calling(&mut self) {
        loop {
            let Err(mut trouble) = self.talk().await;
            if trouble == Trouble::Refused(Why::Version) && self.version > 1 {
                // The server is an older Wuzi.
                self.version -= 1;
                continue;
            }
            if trouble == Trouble::Refused(Why::NoSuchGame) && self.seen.is_some() {
                // For a while, another Wuzi may have the host's port.
                trouble = Trouble::Busy(Why::NoSuchGame);
            }
            let is_final = trouble.is_final();
            if locked(&self.news).trouble.as_ref() != Some(&trouble) {
                self.tell(|news| news.trouble = Some(trouble));
            }
            if is_final {
                return;
            }
            sleep(RETRY).await;
        }
    }

    async fn talk(&mut self) -> Result<Infallible, Trouble> {
        let Call { link, device, host, name } = self.call.clone();
        let mut socket = match connect(&link.server).await {
            Ok(socket) => socket,
            // The server has answered at this address before. A proxy, or a hotel's login page,
            // may answer anything while it is away.
            Err(trouble) if trouble.is_final() && self.seen.is_some() => {
                return Err(Trouble::Unreachable);
            }
            Err(trouble) => return Err(trouble),
        };
        let hello = Hello {
            version: self.version,
            token: link.token,
            device,
            again: self.seen.as_ref().is_some_and(|seen| seen.seat.is_some()),
            sit: host.is_some() && self.seen.is_none(),
            host,
            name: Some(name).filter(|name| !name.is_empty()),
            language: None,
        };
        for message in [Some(ToServer::Hello(hello)), self.unanswered.clone()].iter().flatten() {
            send(&mut socket, message).await?;
        }
        let (mut heard_at, mut is_pinged) = (Instant::now(), false);
        loop {
            tokio::select! {
                heard = socket.next() => {
                    (heard_at, is_pinged) = (Instant::now(), false);
                    if let Some(message) = understand(heard)? {
                        self.hear(message)?;
                    }
                    sleep(PACE).await;
                }
                Some(message) = self.outbox.recv(), if self.unanswered.is_none() => {
                    self.wants_rematch |= leads_to_another_game(&message);
                    self.unanswered = matches!(message, ToServer::Act { .. }).then(|| message.clone());
                    send(&mut socket, &message).await?;
                }
                () = sleep_until(heard_at + if is_pinged { 2 * SILENCE } else { SILENCE }) => {
                    if std::mem::replace(&mut is_pinged, true) {
                        return Err(Trouble::Unreachable);
                    }
                    send(&mut socket, &ToServer::Ping).await?;
                }
            }
        }
    }

    fn hear(&mut self, message: ToClient) -> Result<(), Trouble> {
        match message {
            ToClient::Log(log) => {
                let state = |table: &Table| (table.start().number, table.is_over());
                let table = self.seen.as_ref().map(|seen| &seen.table);
                let was = table.filter(|table| table.has_begun() || table.is_over()).map(state);
                let role = self.seen.as_ref().map(|seen| (seen.seat, seen.seating.invited));
                let (seen, events) =
                    Seen::after(self.seen.take(), *log).ok_or(Trouble::Nonsense)?;
                let (number, is_over) = state(&seen.table);
                let is_replaced = was.is_some_and(|(old_number, was_over)| {
                    old_number != number || (was_over && !is_over)
                });
                let is_rematch = is_replaced && seen.seat.is_some();
                // Only someone with an invitation gains a seat, and nobody loses one and stays.
                let changes_role = role.is_some_and(|(seat, invited)| {
                    invited.is_none() && seat.is_some() != seen.seat.is_some()
                });
                if changes_role || (is_rematch && !self.allows_rematch()) {
                    return Err(Trouble::Nonsense);
                }
                self.seen = Some(seen.clone());
                self.tell(|news| {
                    (news.seen, news.trouble) = (Some(seen), None);
                    news.events.extend(events);
                    news.events.drain(..news.events.len().saturating_sub(MOST_EVENTS));
                });
            }
            ToClient::Done => self.answered(None),
            ToClient::Refused { why, act: true, .. } => self.answered(Some(why)),
            ToClient::Refused { why, .. } => self.tell(|news| news.refusal = Some(why)),
            ToClient::Bye { why, retry: true, .. } => return Err(Trouble::Busy(why)),
            ToClient::Bye { why, .. } => return Err(Trouble::Refused(why)),
            ToClient::Recalled { game: Some(game) } => {
                if game.log.len() > MOST_ENTRIES {
                    return Err(Trouble::Nonsense);
                }
                let table = Table::replay(game.start, game.log).ok_or(Trouble::Nonsense)?;
                self.tell(|news| news.recalled = Some(table));
            }
            ToClient::Pong | ToClient::Made { .. } | ToClient::Recalled { game: None } => {}
        }
        Ok(())
    }

    fn allows_rematch(&mut self) -> bool {
        if std::mem::take(&mut self.wants_rematch) {
            return true;
        }
        let last = self.last_unasked_rematch.replace(Instant::now());
        last.is_none_or(|last| last.elapsed() >= UNASKED_REMATCH_EVERY)
    }

    fn answered(&mut self, refusal: Option<Why>) {
        self.unanswered = None;
        self.tell(|news| (news.is_answered, news.refusal) = (true, refusal));
    }

    fn tell(&self, change: impl FnOnce(&mut News)) {
        change(&mut locked(&self.news));
        (self.wake)();
    }
}

/// A game that is called off begins afresh when an opponent of version 1 comes back.
fn leads_to_another_game(message: &ToServer) -> bool {
    matches!(message, ToServer::Act { deed, .. } if deed.wants_rematch() || *deed == Deed::CallOff)
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    let runtime = runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("the system has room for an event loop").block_on(work)
}

async fn connect(server: &Address) -> Result<Socket, Trouble> {
    let most = Some(LONGEST_TO_CLIENT);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let url = server.socket();
    let mut connector = None;
    if url.starts_with("wss:") {
        connector = Some(tls::connector().map_err(Trouble::Insecure)?);
    }
    let connecting = connect_async_tls_with_config(url, Some(config), true, connector);
    Ok(timeout(SILENCE, connecting).await.map_err(|_| Trouble::Unreachable)??.0)
}

async fn send(socket: &mut Socket, message: &ToServer) -> Result<(), Trouble> {
    let sending = socket.send(Message::text(to_json(message)));
    Ok(timeout(SILENCE, sending).await.map_err(|_| Trouble::Unreachable)??)
}

/// None for a frame that only shows that the server is there.
fn understand(heard: Option<Result<Message, Error>>) -> Result<Option<ToClient>, Trouble> {
    match heard.ok_or(Trouble::Unreachable)?? {
        Message::Text(text) => serde_json::from_str(&text).map(Some).map_err(|_| Trouble::Nonsense),
        _ => Ok(None),
    }
}
