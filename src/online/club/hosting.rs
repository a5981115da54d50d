//! The server for the clubs that were made on this computer. It runs, whatever the player does in
//! the window, until they close it or quit.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_net::club::{ClubError, ClubKey, ClubLink};
use wuzi_net::{Address, Limits, Server, ServerOptions, StartError, Terms, reserve_file_handles};
use wuzi_words::t;

use super::saved::{SavedClub, SavedClubs};
use super::visit::{ClubVisit, VisitClub};
use crate::online::OnlineSystems;
use crate::online::hosting::ANY_PORT;
use crate::platform::desktop::network::Network;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::Step;
use crate::settings::Settings;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClubServer>()
        .add_observer(host_club)
        .add_observer(close_clubs)
        .add_systems(Step, finish_hosting.in_set(OnlineSystems::Hosting));
}

/// The file in the data folder that holds this computer's clubs.
const CLUBS_FILE: &str = "clubs.sqlite";
const MAX_GAMES: usize = 1000;
const MAX_CONNECTIONS: usize = 4000;

/// This computer's server for clubs, and the job that starts it.
#[derive(Resource, Default)]
pub(super) struct ClubServer {
    server: Option<Arc<Server>>,
    job: Job<StartClub, ()>,
}

impl ClubServer {
    /// Returns the server's port, while it runs.
    pub fn port(&self) -> Option<u16> {
        self.server.as_ref().map(|server| server.address.port())
    }

    /// Returns whether a link leads to this server, by the address that the window itself uses.
    pub fn is_at(&self, link: &ClubLink) -> bool {
        self.port().is_some_and(|port| link.server == Address::of_loopback(port))
    }
}

/// Starts the server unless it is running, and goes to one of its clubs.
#[derive(Event, Clone)]
pub(super) enum HostClub {
    /// Makes a club with this name, on the terms of the game that is set up.
    New(String),
    Saved(ClubKey),
}

/// Stops the server, which tells its pages why. Its clubs are kept for the next time.
#[derive(Event, Clone, Copy)]
pub(super) struct CloseClubs;

/// The request that starts the server, and makes a club on it if one is wanted.
struct StartClub {
    running: Option<Arc<Server>>,
    address: Ipv4Addr,
    /// The ports to try, in order.
    ports: Vec<u16>,
    file: PathBuf,
    club: HostClub,
    terms: Terms,
}

/// The server and the organiser's key, or the reason why either could not be had.
type Started = Result<(Arc<Server>, Result<ClubKey, ClubError>), StartError>;

impl Request for StartClub {
    type Answer = Started;

    fn serve(self, _: &Stop, answer: &dyn Fn(Started)) {
        answer(self.start());
    }
}

impl StartClub {
    fn start(self) -> Started {
        let server = match &self.running {
            Some(server) => server.clone(),
            None => Arc::new(self.listen()?),
        };
        let key = match self.club {
            HostClub::Saved(key) => Ok(key),
            HostClub::New(name) => {
                server.make_club(name, self.terms).map(|keys| ClubKey::Token(keys.organiser))
            }
        };
        Ok((server, key))
    }

    /// Listens on the first of the ports that is free.
    fn listen(&self) -> Result<Server, StartError> {
        let connections = reserve_file_handles(MAX_CONNECTIONS);
        let start = |port: u16| {
            Server::start(ServerOptions {
                listen: (self.address, port).into(),
                file: Some(self.file.clone()),
                url: None,
                limits: Limits {
                    games: MAX_GAMES,
                    connections,
                    idle: Duration::from_secs(7 * 24 * 3600),
                    deletes_abandoned: false,
                },
                proxies: Vec::new(),
                is_public: false,
                only_game: None,
                // There is no log to write to: whoever is refused is told.
                report: drop,
            })
        };
        let mut started = start(self.ports[0]);
        for &port in &self.ports[1..] {
            started = started.or_else(|_| start(port));
        }
        started
    }
}

fn host_club(
    club: On<HostClub>,
    mut own: ResMut<ClubServer>,
    mut notices: ResMut<Notices>,
    (saved, settings, words): (Res<SavedClubs>, Res<Settings>, Res<Wording>),
    (network, storage, workers): (Res<Network>, Res<Storage>, Res<Workers>),
) {
    // A second window saves nothing until the first closes, so it could lose the organiser's key.
    if storage.is_guest() {
        notices.alert(t!(words, "club-second-window"));
        return;
    }
    if own.job.is_running(()) {
        return;
    }
    // Once there are members, their links have the port in them.
    let has_club = saved.clubs.iter().any(|club| club.is_here);
    let ports = if has_club { vec![saved.port] } else { vec![network.club_port, ANY_PORT] };
    let request = StartClub {
        running: own.server.clone(),
        address: network.address,
        ports,
        file: storage.path(CLUBS_FILE),
        club: club.clone(),
        terms: Terms::of(&settings.game),
    };
    own.job.start((), request, &workers);
}

/// Goes to the club once its server runs, or says why it does not.
fn finish_hosting(
    mut own: ResMut<ClubServer>,
    mut saved: ResMut<SavedClubs>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let (server, key) = match own.job.answer(()) {
        None => return,
        Some(Ok(started)) => started,
        Some(Err(error)) => {
            let mut message = error.text(&words);
            if matches!(error, StartError::Listen(..)) {
                message = text::two_sentences(&words, message, t!(words, "club-needs-port"));
            }
            notices.alert(message);
            return;
        }
    };
    let key = match key {
        Ok(key) => key,
        Err(error) => {
            notices.alert(error.text(&words));
            return;
        }
    };
    if own.server.is_none() {
        for warning in server.warnings(&words) {
            notices.alert(warning);
        }
    }
    saved.port = server.address.port();
    own.server = Some(server);
    let link = ClubLink { server: Address::of_loopback(saved.port), key };
    // The key is kept at once. The club's first view adds its name.
    if !saved.clubs.iter().any(|club| club.link().as_ref() == Some(&link)) {
        saved.remember(SavedClub { link: link.to_string(), is_here: true, ..default() });
    }
    commands.trigger(VisitClub(link));
}

fn close_clubs(_: On<CloseClubs>, mut own: ResMut<ClubServer>, mut visit: ResMut<ClubVisit>) {
    visit.0.take_if(|visit| own.is_at(&visit.link));
    own.server = None;
}
