//! A connection to a server, on a thread of its own. It reconnects by itself, and sends a command
//! again until the server has answered it.

mod club;
mod error;
mod mailbox;
mod snapshot;
mod socket;
mod tls;
mod worker;

use std::sync::Arc;
use std::thread;

use tokio::runtime;
use tokio::sync::{mpsc, oneshot};
use wuzi_play::{Event, Seat};

pub use club::{ClubClient, ClubUpdates};
pub use error::ClientError;
pub use snapshot::Snapshot;

use crate::protocol::{ToClient, ToServer};
use crate::{Address, Command, ErrorCode, GameState, Keys, Link, Terms, Token};
use mailbox::{HasError, Mailbox};
use socket::Line;
use worker::Worker;

/// Which game a client joins, and as whom.
#[derive(Clone)]
pub struct ClientOptions {
    pub link: Link,
    /// The client's own secret, by which it comes back to a seat that it has taken.
    pub device: Token,
    /// The host's token. A host takes their seat without being asked.
    pub host: Option<Token>,
    pub name: String,
}

/// What has happened since [`Client::take_updates`] was last called.
#[derive(Default)]
pub struct Updates {
    /// The latest state of the game, if the server has sent one.
    pub snapshot: Option<Snapshot>,
    /// The latest few events in the game.
    pub events: Vec<Event>,
    /// An earlier game that the server has sent.
    pub recalled: Option<GameState>,
    /// The command that was sent last has been answered.
    pub is_answered: bool,
    /// The reason why the server refused a message, if it did.
    pub refusal: Option<ErrorCode>,
    /// The reason why there is no connection. Unlike the other fields, it stays while it holds.
    pub error: Option<ClientError>,
}

impl HasError for Updates {
    fn error_mut(&mut self) -> &mut Option<ClientError> {
        &mut self.error
    }
}

/// A connection to one game. Dropping the client closes it.
pub struct Client {
    outbox: mpsc::UnboundedSender<ToServer>,
    mailbox: Arc<Mailbox<Updates>>,
    /// The worker stops when this is dropped.
    _stop: oneshot::Sender<()>,
}

impl Client {
    /// Starts to connect, and returns at once. `wake` is called, on another thread, whenever there
    /// are updates.
    pub fn connect(options: ClientOptions, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (outbox, outgoing) = mpsc::unbounded_channel();
        let mailbox = Mailbox::new(wake);
        let mut worker = Worker::new(options, outgoing, mailbox.clone());
        Self { outbox, mailbox, _stop: spawn(async move { worker.run().await }) }
    }

    /// Makes a game on a server, and waits for its answer.
    pub fn make_game(server: &Address, terms: Terms) -> Result<Keys, ClientError> {
        block_on(async {
            let mut line = Line::open(server, false).await?;
            // The oldest version that has these terms lets the most servers make the game.
            line.send(&ToServer::Make { version: terms.version(), terms }).await?;
            match line.receive().await? {
                ToClient::Made { keys } => Ok(keys),
                _ => Err(ClientError::InvalidResponse),
            }
        })
    }

    /// Returns what has happened since the last call.
    pub fn take_updates(&self) -> Updates {
        self.mailbox.take()
    }

    /// Sends a command. `seen` is the [`GameState::number`] that the player had in front of them.
    pub fn act(&self, seen: u64, command: Command) {
        self.send(ToServer::Act { seen, command });
    }

    /// Changes the player's name.
    pub fn rename(&self, name: String) {
        self.send(ToServer::Name { name });
    }

    /// Takes the invitation's seat, if it is free.
    pub fn sit(&self) {
        self.send(ToServer::Sit);
    }

    /// Asks the opponent for the invitation's seat, whose owner is away.
    pub fn ask_for_seat(&self) {
        self.send(ToServer::AskForSeat);
    }

    /// Answers a request for the opponent's seat.
    pub fn answer_request(&self, request: u64, agree: bool) {
        self.send(ToServer::AnswerRequest { request, agree });
    }

    /// Asks for the finished game whose start has this number.
    pub fn recall(&self, number: u64) {
        self.send(ToServer::Recall { number });
    }

    /// Frees the seat of this link. Only the host may.
    pub fn free(&self, link: Seat) {
        self.send(ToServer::Free { link });
    }

    /// Changes a game that has not begun, and says whose link moves first. Only the host may.
    pub fn change(&self, terms: Terms, first: Seat) {
        self.send(ToServer::Change { terms, first });
    }

    fn send(&self, message: ToServer) {
        // A worker that has given up has said so in the updates.
        let _ = self.outbox.send(message);
    }
}

/// Runs a worker on a thread of its own, until it ends or the sender that is returned is dropped.
fn spawn(work: impl Future<Output = ()> + Send + 'static) -> oneshot::Sender<()> {
    let (stop, stopped) = oneshot::channel();
    thread::spawn(move || {
        block_on(async {
            tokio::select! {
                () = work => {}
                _ = stopped => {}
            }
        });
    });
    stop
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    let runtime = runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("the system has room for an event loop").block_on(work)
}
