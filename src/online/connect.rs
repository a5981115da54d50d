//! Getting to a game: inviting a friend, joining one, or resuming the last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_net::{Address, AnyLink, Link, Terms};
use wuzi_picture::Symbol;
use wuzi_play::ColorChoice;
use wuzi_words::t;

use super::Connection;
use super::club::VisitClub;
use super::hosting::{HostGame, HostingServices, OwnServer};
use super::saved_seat::{Access, SavedSeat, Stage};
use super::session::Session;
use crate::platform::time::Waker;
use crate::saving::files::FollowLink;
use crate::settings::Settings;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;
use crate::ui::{AddViews, El, Slot, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(connect)
        .add_observer(follow_link)
        .fill_slot(Slot::InviteButton, invite_button)
        .fill_slot(Slot::RejoinButton, rejoin_button);
}

/// The game that the player wants to connect to.
#[derive(Clone, PartialEq)]
pub(super) enum Destination {
    /// A new game on the window's own server.
    HostHere,
    /// A new game on the server at this address.
    HostOn(Address),
    /// The game that this link leads to.
    Join(Link),
    /// The game of the [`SavedSeat`].
    Resume,
}

/// Leaves the present session, if there is one, and connects to a game.
#[derive(Event, Clone)]
pub(super) struct Connect {
    destination: Destination,
    /// Whether a game that is under way may be given up without asking.
    is_confirmed: bool,
}

impl Connect {
    /// Returns the event that asks the player first, if it would give up a game.
    pub fn to(destination: Destination) -> Self {
        Self { destination, is_confirmed: false }
    }

    /// Returns the event that connects without asking.
    pub fn confirmed(destination: Destination) -> Self {
        Self { destination, is_confirmed: true }
    }
}

/// Everything that it takes to open a session.
#[derive(SystemParam)]
pub(super) struct Connector<'w> {
    pub connection: ResMut<'w, Connection>,
    saved: ResMut<'w, SavedSeat>,
    settings: Res<'w, Settings>,
    waker: Res<'w, Waker>,
}

impl Connector<'_> {
    /// Connects to a game that exists, on the window's own server if that is given.
    pub fn open_session(&mut self, access: Access, own_server: Option<OwnServer>) {
        let setup = &self.settings.game;
        let device = self.saved.device_token();
        let name = setup.first_name.clone();
        let session = Session::open(access, own_server, device, name, self.waker.clone());
        let is_new_game = matches!(
            self.connection.destination,
            Some(Destination::HostHere | Destination::HostOn(_))
        );
        if is_new_game && setup.side == ColorChoice::White {
            session.change_terms(setup);
        }
        self.connection.session = Some(session);
    }

    /// Says whether going to this destination would give up a game that is under way.
    fn would_give_up_game(&self, destination: &Destination) -> bool {
        let session = self.connection.session.as_ref();
        *destination != Destination::Resume
            && self.saved.stage == Stage::Playing
            && !session.is_some_and(Session::is_waiting_for_friend)
    }

    /// Opens a session at once, or starts the job that must come first.
    fn start(&mut self, destination: Destination, terms: Terms, services: &HostingServices) {
        let request = match destination {
            Destination::Join(link) => {
                self.open_session(Access { link, host: None }, None);
                return;
            }
            Destination::Resume => match self.saved.access() {
                Some(access) if access.own_port().is_none() => {
                    self.open_session(access, None);
                    return;
                }
                resumed => services.local_game(terms, resumed),
            },
            Destination::HostHere => services.local_game(terms, None),
            Destination::HostOn(server) => {
                self.saved.server = server.to_string();
                HostGame::Remote(server, terms)
            }
        };
        self.connection.hosting.start((), request, &services.workers);
    }
}

/// Checks that the game can be had and that no other is lost by mistake, and then connects.
fn connect(
    event: On<Connect>,
    mut connector: Connector,
    services: HostingServices,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let mut destination = event.destination.clone();
    let saved_access = connector.saved.access();
    if let Destination::Join(link) = &destination
        && let Some(access) = &saved_access
    {
        if access.host.is_some_and(|host| host.friends_token == link.token) {
            notices.alert(t!(words, "link-is-friends"));
            return;
        }
        if connector.saved.is_for(link) {
            destination = Destination::Resume;
        }
    }

    if !event.is_confirmed && connector.would_give_up_game(&destination) {
        let answers = [
            ("go-on", Connect::confirmed(Destination::Resume).into()),
            ("begin-another", Connect::confirmed(destination).into()),
            ("cancel", Intent::default()),
        ];
        notices.ask(t!(words, "check-other-friend"), answers);
        return;
    }

    let terms = Terms::of(&connector.settings.game);
    let is_new_game = matches!(destination, Destination::HostHere | Destination::HostOn(_));
    if is_new_game && let Err(reason) = terms.rules(&words) {
        notices.alert(reason);
        return;
    }

    *connector.connection = Connection { destination: Some(destination.clone()), ..default() };
    commands.trigger(Go::Home);
    if destination == Destination::Resume && saved_access.is_none() {
        return;
    }
    commands.trigger(Go::To(Screen::Friend));
    connector.start(destination, terms, &services);
}

/// Joins the game or the club whose link was pasted, or was given on the command line.
fn follow_link(text: On<FollowLink>, mut commands: Commands) {
    if let Some(intent) = intent_to_follow(&text.0) {
        intent.send(&mut commands);
    }
}

/// Returns the intent that goes where the link in a text leads, if the text has one.
pub(super) fn intent_to_follow(text: &str) -> Option<Intent> {
    Some(match AnyLink::find_in(text)? {
        AnyLink::Game(link) => Connect::to(Destination::Join(link)).into(),
        AnyLink::Club(link) => VisitClub(link).into(),
    })
}

fn invite_button(ui: &Ui) -> Option<El> {
    Some(ui.symbol_tile("invite-friend", Symbol::Link, Connect::to(Destination::HostHere)))
}

/// Returns the button that resumes the last game, unless that is over.
fn rejoin_button(ui: &Ui) -> Option<El> {
    let can_resume = ui.get::<SavedSeat>().access().is_some();
    can_resume.then(|| ui.button("go-on-with-friend").on(Connect::confirmed(Destination::Resume)))
}
