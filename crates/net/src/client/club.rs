//! A connection to a club, on a thread of its own. It reconnects by itself.

use std::convert::Infallible;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};
use wuzi_words::{Language, shortened};

use super::mailbox::{HasError, Mailbox};
use super::socket::Line;
use super::{ClientError, spawn};
use crate::Token;
use crate::club::view::{Bulletin, ClubView};
use crate::club::{ClubLink, Request};
use crate::protocol::{ClubHello, ToClient, ToServer, VERSION};

/// A server's reason for a refusal is cut to so many characters.
const MAX_REFUSAL_CHARS: usize = 200;

/// What has happened since [`ClubClient::take_updates`] was last called.
#[derive(Default)]
pub struct ClubUpdates {
    /// The client's own view of the club, if that has changed.
    pub view: Option<ClubView>,
    pub bulletin: Option<Bulletin>,
    /// The token of the private link that joining has given.
    pub joined: Option<Token>,
    /// The sentence with which the club refused a request, if it did.
    pub refusal: Option<String>,
    /// The reason why there is no connection. Unlike the other fields, it stays while it holds.
    pub error: Option<ClientError>,
}

impl HasError for ClubUpdates {
    fn error_mut(&mut self) -> &mut Option<ClientError> {
        &mut self.error
    }
}

/// A connection to one club. Dropping the client closes it.
pub struct ClubClient {
    outbox: mpsc::UnboundedSender<ToServer>,
    mailbox: Arc<Mailbox<ClubUpdates>>,
    /// The worker stops when this is dropped.
    _stop: oneshot::Sender<()>,
}

impl ClubClient {
    /// Starts to connect, and returns at once. `wake` is called, on another thread, whenever there
    /// are updates.
    pub fn connect(
        link: ClubLink,
        language: Language,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (outbox, outgoing) = mpsc::unbounded_channel();
        let mailbox = Mailbox::new(wake);
        let mut worker = Worker {
            link,
            language,
            outbox: outgoing,
            mailbox: mailbox.clone(),
            has_answered: false,
        };
        Self { outbox, mailbox, _stop: spawn(async move { worker.run().await }) }
    }

    /// Returns what has happened since the last call.
    pub fn take_updates(&self) -> ClubUpdates {
        self.mailbox.take()
    }

    pub fn ask(&self, request: Request) {
        self.send(ToServer::Request { request });
    }

    /// Changes the language of the views.
    pub fn speak(&self, language: Language) {
        self.send(ToServer::Language { language });
    }

    fn send(&self, message: ToServer) {
        // A worker that has given up has said so in the updates.
        let _ = self.outbox.send(message);
    }
}

/// The state of a client's thread, which lasts through reconnections.
struct Worker {
    link: ClubLink,
    language: Language,
    outbox: mpsc::UnboundedReceiver<ToServer>,
    mailbox: Arc<Mailbox<ClubUpdates>>,
    has_answered: bool,
}

impl Worker {
    /// Connects, and reconnects after each error until one is final.
    async fn run(&mut self) {
        loop {
            let Err(error) = self.run_connection().await;
            if !self.mailbox.report_and_wait(error).await {
                return;
            }
        }
    }

    /// Opens one socket, and passes messages both ways until it fails.
    async fn run_connection(&mut self) -> Result<Infallible, ClientError> {
        let mut line = Line::open(&self.link.server, self.has_answered).await?;
        let hello = ClubHello {
            version: VERSION,
            key: self.link.key,
            language: self.language,
            brief: false,
        };
        line.send(&ToServer::Club(hello)).await?;
        loop {
            tokio::select! {
                message = line.receive() => self.handle(message?),
                Some(message) = self.outbox.recv() => {
                    if let ToServer::Language { language } = message {
                        self.language = language;
                    }
                    line.send(&message).await?;
                }
            }
        }
    }

    fn handle(&mut self, message: ToClient) {
        self.has_answered = true;
        self.mailbox.publish(|updates| {
            updates.error = None;
            match message {
                ToClient::Guest(view) => updates.view = Some(ClubView::Guest(view)),
                ToClient::Member(view) => updates.view = Some(ClubView::Member(view)),
                ToClient::Organiser(view) => updates.view = Some(ClubView::Organiser(view)),
                ToClient::Bulletin(bulletin) => updates.bulletin = Some(*bulletin),
                ToClient::Granted { token } => updates.joined = token.or(updates.joined),
                ToClient::Refused { text, .. } => {
                    updates.refusal = Some(shortened(&text, MAX_REFUSAL_CHARS));
                }
                _ => {}
            }
        });
    }
}
