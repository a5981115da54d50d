//! Getting to a game: inviting a friend, joining one, or going on with the last.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_net::{
    Address, Client, ClientError, Keys, Limits, Link, Server, ServerOptions, StartError, Terms,
};
use wuzi_play::{ColorChoice, Seat};
use wuzi_words::t;

use super::ticket::{Hosting, Stage, Ticket, Way};
use super::{Friend, Session};
use crate::platform::desktop::network::Network;
use crate::platform::job::{Request, Workers};
use crate::platform::storage::Storage;
use crate::platform::time::Waker;
use crate::settings::Settings;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;

/// The games of the window's own server, in the data folder.
const GAMES_FILE: &str = "friend.sqlite";
const OWN_LIMITS: Limits = Limits {
    // The links of earlier games may be taken up again, and must not crowd out a rematch.
    games: 100,
    connections: 300,
    idle: Duration::from_secs(30 * 24 * 3600),
    deletes_abandoned: false,
};

#[derive(Clone, PartialEq)]
pub enum Begin {
    /// On this server, or else on the window's own.
    Invite(Option<Address>),
    Join(Link),
    GoOn,
}

#[derive(Event, Clone)]
pub enum Meet {
    /// The player is asked first, if this would give up a game.
    Carefully(Begin),
    Anyway(Begin),
}

pub(super) enum Host {
    Far(Address, Terms),
    /// With no way, a new game on these terms.
    Own {
        network: Network,
        file: Option<PathBuf>,
        terms: Terms,
        way: Option<Way>,
    },
}

/// The window's own server, with the way in and the addresses by which others reach it.
type Serving = (Way, Server, Vec<Address>);

pub(super) enum Hosted {
    Far(Result<Way, ClientError>),
    Own(Box<Result<Serving, StartError>>),
}

impl Request for Host {
    type Answer = Hosted;

    fn serve(self, _: &Stop, answer: &dyn Fn(Hosted)) {
        answer(match self {
            Self::Far(server, terms) => Hosted::Far(
                Client::make_game(&server, terms).map(|keys| way_in(&server, keys, None)),
            ),
            Self::Own { network, file, terms, way } => {
                Hosted::Own(serve(network, file, terms, way).into())
            }
        });
    }
}

fn serve(
    network: Network,
    file: Option<PathBuf>,
    terms: Terms,
    way: Option<Way>,
) -> Result<Serving, StartError> {
    let start = |port| {
        Server::start(ServerOptions {
            listen: (network.address, port).into(),
            file: file.clone(),
            url: None,
            limits: OWN_LIMITS,
            proxies: Vec::new(),
            is_public: false,
            only_game: way.is_none().then_some(terms),
            // The player whose move is refused is told.
            report: drop,
        })
    };
    // An old link has the old port in it.
    let server = match way.as_ref().and_then(|way| way.hosting?.port) {
        Some(port) => start(port)?,
        None => start(network.port).or_else(|_| start(0))?,
    };
    let port = server.address.port();
    let at = |address: Ipv4Addr| Address::of_socket(SocketAddr::from((address, port)));
    let new = server.keys.map(|keys| way_in(&at(Ipv4Addr::LOCALHOST), keys, Some(port)));
    let way = way.or(new).expect("the terms have been checked");
    Ok((way, server, network.addresses().into_iter().map(at).collect()))
}

fn way_in(server: &Address, Keys { seats, host, .. }: Keys, port: Option<u16>) -> Way {
    let hosting = Hosting { host, friend: seats[Seat::Second], port };
    Way { link: server.link(seats[Seat::First]), hosting: Some(hosting) }
}

/// All that it takes to open a session.
#[derive(SystemParam)]
pub(super) struct Meeting<'w> {
    friend: ResMut<'w, Friend>,
    ticket: ResMut<'w, Ticket>,
    settings: Res<'w, Settings>,
    waker: Res<'w, Waker>,
}

impl Meeting<'_> {
    fn call(&mut self, way: Way, own: Option<(Server, Vec<Address>)>) {
        let player = (self.ticket.device(), self.settings.game.first_name.clone());
        let session = Session::open(way, own, player, self.waker.clone());
        let is_new = matches!(self.friend.begun, Some(Begin::Invite(_)));
        if is_new && self.settings.game.side == ColorChoice::White {
            session.change_game(&self.settings.game);
        }
        self.friend.session = Some(session);
    }
}

/// Earlier releases let everyone read this file, which holds the keys to seats.
pub(super) fn make_games_private(storage: Res<Storage>) {
    disk::make_private(&storage.path(GAMES_FILE));
}

pub(super) fn meet(
    meet: On<Meet>,
    (mut meeting, mut notices): (Meeting, ResMut<Notices>),
    (network, storage, workers, words): (Res<Network>, Res<Storage>, Res<Workers>, Res<Wording>),
    mut commands: Commands,
) {
    let (Meet::Carefully(begin) | Meet::Anyway(begin)) = meet.event().clone();
    let last = meeting.ticket.way();
    let is_friends = |link: &Link| {
        last.as_ref().and_then(|way| way.hosting).is_some_and(|it| it.friend == link.token)
    };
    let begin = match begin {
        Begin::Join(link) if is_friends(&link) => {
            return notices.alert(t!(words, "link-is-friends"));
        }
        Begin::Join(link) if last.is_some() && meeting.ticket.is_for(&link) => Begin::GoOn,
        other => other,
    };
    let is_unanswered = meeting.friend.session.as_ref().is_some_and(Session::is_unanswered);
    let is_careful = matches!(meet.event(), Meet::Carefully(_)) && !is_unanswered;
    if is_careful && begin != Begin::GoOn && meeting.ticket.stage == Stage::Playing {
        let (go_on, other) = (Meet::Anyway(Begin::GoOn).into(), Meet::Anyway(begin).into());
        let answers = [("go-on", go_on), ("begin-another", other), ("cancel", Intent::default())];
        return notices.ask(t!(words, "check-other-friend"), answers);
    }
    let terms = Terms::of(&meeting.settings.game);
    if let (Begin::Invite(_), Err(why)) = (&begin, terms.rules(&words)) {
        return notices.alert(why);
    }
    *meeting.friend = Friend { begun: Some(begin.clone()), ..default() };
    commands.trigger(Go::Home);
    if begin == Begin::GoOn && last.is_none() {
        return;
    }
    commands.trigger(Go::To(Screen::Friend));
    let file = (!storage.is_guest()).then(|| storage.path(GAMES_FILE));
    let own = |way| Host::Own { network: *network, file, terms, way };
    let request = match (begin, last) {
        (Begin::Join(link), _) => return meeting.call(Way { link, hosting: None }, None),
        (Begin::GoOn, Some(way)) if way.hosting.is_none_or(|it| it.port.is_none()) => {
            return meeting.call(way, None);
        }
        (Begin::GoOn, way) => own(way),
        (Begin::Invite(None), _) => own(None),
        (Begin::Invite(Some(server)), _) => {
            meeting.ticket.server = server.to_string();
            Host::Far(server, terms)
        }
    };
    meeting.friend.job.start((), request, &workers);
}

pub(super) fn hear_host(mut meeting: Meeting, mut notices: ResMut<Notices>, words: Res<Wording>) {
    match meeting.friend.job.answer(()) {
        Some(Hosted::Far(Ok(way))) => meeting.call(way, None),
        Some(Hosted::Far(Err(trouble))) => meeting.friend.problem = Some(trouble.text(&words)),
        Some(Hosted::Own(started)) => match *started {
            Ok((way, server, addresses)) => {
                server.warnings(&words).into_iter().for_each(|warning| notices.alert(warning));
                meeting.call(way, Some((server, addresses)));
            }
            // Only a game that goes on must have one particular port.
            Err(error @ StartError::Listen(..)) if meeting.friend.begun == Some(Begin::GoOn) => {
                let why =
                    text::two_sentences(&words, error.text(&words), t!(words, "link-needs-port"));
                meeting.friend.problem = Some(why);
            }
            Err(error) => meeting.friend.problem = Some(error.text(&words)),
        },
        None => {}
    }
}
