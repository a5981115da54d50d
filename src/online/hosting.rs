//! Hosting a game: on a server that the window starts for itself, or on one far away.

use std::path::PathBuf;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_net::{
    Address, Client, ClientError, Keys, Limits, Server, ServerOptions, StartError, Terms,
};
use wuzi_play::Seat;
use wuzi_words::t;

use super::OnlineSystems;
use super::connect::{Connector, Destination};
use super::saved_seat::{Access, HostAccess};
use crate::platform::desktop::network::Network;
use crate::platform::job::{Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::Step;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Network>()
        .add_systems(Startup, make_games_private)
        .add_systems(Step, finish_hosting.in_set(OnlineSystems::Hosting));
}

/// The file in the data folder that holds the games of the window's own server.
const GAMES_FILE: &str = "friend.sqlite";
/// Listening on this port lets the system choose one that is free.
pub(super) const ANY_PORT: u16 = 0;
const OWN_SERVER_LIMITS: Limits = Limits {
    // The links of earlier games may be taken up again, and must not crowd out a rematch.
    games: 100,
    connections: 300,
    idle: Duration::from_secs(30 * 24 * 3600),
    deletes_abandoned: false,
};

/// The server that the window runs for itself. Dropping it closes the port.
pub(super) struct OwnServer {
    pub server: Server,
    /// The addresses by which others may reach the server, the likeliest first.
    pub addresses: Vec<Address>,
}

/// The resources that a [`HostGame`] job needs.
#[derive(SystemParam)]
pub(super) struct HostingServices<'w> {
    network: Res<'w, Network>,
    storage: Res<'w, Storage>,
    pub workers: Res<'w, Workers>,
}

impl HostingServices<'_> {
    /// Returns the request for the window's own server, with a new game unless one is `resumed`.
    pub fn local_game(&self, terms: Terms, resumed: Option<Access>) -> HostGame {
        let file = (!self.storage.is_guest()).then(|| self.storage.path(GAMES_FILE));
        HostGame::Local(LocalGame { network: *self.network, file, terms, resumed })
    }
}

/// The request for a game of which the player is the host.
pub(super) enum HostGame {
    /// Makes a game on the server at this address.
    Remote(Address, Terms),
    /// Starts the window's own server.
    Local(LocalGame),
}

/// The answer to [`HostGame`].
pub(super) enum HostingOutcome {
    Remote(Result<Access, ClientError>),
    Local(Box<Result<(Access, OwnServer), StartError>>),
}

impl Request for HostGame {
    type Answer = HostingOutcome;

    fn serve(self, _: &Stop, answer: &dyn Fn(HostingOutcome)) {
        let outcome = match self {
            Self::Remote(server, terms) => {
                let keys = Client::make_game(&server, terms);
                HostingOutcome::Remote(keys.map(|keys| hosts_access(&server, keys, None)))
            }
            Self::Local(game) => HostingOutcome::Local(Box::new(game.start_server())),
        };
        answer(outcome);
    }
}

/// A game on the window's own server.
pub(super) struct LocalGame {
    network: Network,
    /// The file that keeps the server's games. A second window keeps them in memory only.
    file: Option<PathBuf>,
    terms: Terms,
    /// The game to resume. Without one, a new game is made on the terms.
    resumed: Option<Access>,
}

impl LocalGame {
    fn start_server(self) -> Result<(Access, OwnServer), StartError> {
        // The links of a resumed game have its old port in them.
        let server = match self.resumed.as_ref().and_then(Access::own_port) {
            Some(port) => self.listen(port)?,
            None => self.listen(self.network.port).or_else(|_| self.listen(ANY_PORT))?,
        };
        let port = server.address.port();
        let access = self.resumed.unwrap_or_else(|| {
            let keys = server.keys.expect("the terms have been checked");
            hosts_access(&Address::of_loopback(port), keys, Some(port))
        });
        let addresses = self.network.addresses(port);
        Ok((access, OwnServer { server, addresses }))
    }

    fn listen(&self, port: u16) -> Result<Server, StartError> {
        Server::start(ServerOptions {
            listen: (self.network.address, port).into(),
            file: self.file.clone(),
            url: None,
            limits: OWN_SERVER_LIMITS,
            proxies: Vec::new(),
            is_public: false,
            only_game: self.resumed.is_none().then_some(self.terms),
            // There is no log to write to: the player whose move is refused is told.
            report: drop,
        })
    }
}

/// Returns the host's access to a new game: the first seat is theirs, and the second the friend's.
fn hosts_access(server: &Address, keys: Keys, own_port: Option<u16>) -> Access {
    let host = HostAccess { token: keys.host, friends_token: keys.seats[Seat::Second], own_port };
    Access { link: server.link(keys.seats[Seat::First]), host: Some(host) }
}

/// Lets only its owner read the file of games, which holds the keys to seats.
fn make_games_private(storage: Res<Storage>) {
    disk::make_private(&storage.path(GAMES_FILE));
}

/// Opens a session when the game has been made, or notes why it could not be.
fn finish_hosting(mut connector: Connector, mut notices: ResMut<Notices>, words: Res<Wording>) {
    let Some(outcome) = connector.connection.hosting.answer(()) else { return };
    match outcome {
        HostingOutcome::Remote(Ok(access)) => connector.open_session(access, None),
        HostingOutcome::Remote(Err(error)) => {
            connector.connection.hosting_error = Some(error.text(&words));
        }
        HostingOutcome::Local(started) => match *started {
            Ok((access, own_server)) => {
                for warning in own_server.server.warnings(&words) {
                    notices.alert(warning);
                }
                connector.open_session(access, Some(own_server));
            }
            Err(error) => {
                let mut message = error.text(&words);
                // Only a game that is resumed must have one particular port.
                let is_resumed = connector.connection.destination == Some(Destination::Resume);
                if is_resumed && matches!(error, StartError::Listen(..)) {
                    message = text::two_sentences(&words, message, t!(words, "link-needs-port"));
                }
                connector.connection.hosting_error = Some(message);
            }
        },
    }
}
