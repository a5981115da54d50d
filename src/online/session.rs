//! The connection to one game, which lasts until the player goes elsewhere.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use fast_qr::{ECL, QRBuilder};
use wuzi_net::{
    Address, Client, ClientError, ClientOptions, Command, Link, Presence, Server, Snapshot, Terms,
    Token,
};
use wuzi_play::{ColorChoice, Seat, Setup};
use wuzi_words::t;

use super::Connection;
use super::hosting::OwnServer;
use super::saved_seat::{Access, KnownGame, SavedSeat, Stage};
use crate::game::board::Board;
use crate::platform::time::{Now, Waker, until_next_second};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::language::Wording;
use crate::ui::navigation::{Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    let systems = (disconnect_if_left, send_new_name, wake_for_clock).chain();
    app.add_systems(Step, systems.in_set(StepSystems::React));
}

/// The host has the first of a game's two links, and the friend has the second.
const FRIENDS_LINK: Seat = Seat::Second;

/// A connection to one game. Dropping it disconnects, and stops the window's own server.
pub(super) struct Session {
    pub access: Access,
    pub client: Client,
    /// The latest state of the game that the server has sent.
    pub snapshot: Option<Snapshot>,
    /// The time at which that snapshot came.
    pub received_at: Duration,
    /// The reason why the server cannot be reached just now.
    pub error: Option<ClientError>,
    /// The command that has been sent, and not yet answered.
    pub pending: Option<Command>,
    /// The player's name, as the server has been given it.
    pub name: String,
    /// The game that was last put on the board.
    pub shown_game: Option<ShownGame>,
    /// A game that ended out of this window's sight, and whose end the server has been asked for.
    pub recalling: Option<KnownGame>,
    /// The addresses by which others may reach the server.
    pub addresses: Vec<Address>,
    /// The place in that list of the address that the shown link uses.
    pub address_index: usize,
    /// The kind of link that the invitation shows.
    pub link_kind: LinkKind,
    /// The link that the invitation shows, once its token is known.
    pub shown_link: Option<ShownLink>,
    _own_server: Option<Server>,
}

/// Which board shows which of the server's games, and from which seat.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ShownGame {
    pub board_id: u64,
    pub number: u64,
    pub seat: Option<Seat>,
}

/// One of the links to a game, by whom it is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LinkKind {
    Friend,
    Onlookers,
    /// The private link opens the player's own seat on another device.
    Private,
}

/// A link with its QR code.
pub(super) struct ShownLink {
    pub link: Link,
    pub qr_code: QrCode,
}

/// A QR code's squares, row by row. A link that is too long has none.
pub(super) struct QrCode(pub Option<Arc<[bool]>>);

impl QrCode {
    pub fn of(link: &impl ToString) -> Self {
        let code = QRBuilder::new(link.to_string()).ecl(ECL::M).build().ok();
        Self(code.map(|code| {
            let squares = &code.data[..code.size * code.size];
            squares.iter().map(|square| square.value()).collect()
        }))
    }
}

impl Session {
    /// Starts to connect. The window is woken whenever the server has sent something.
    pub fn open(
        access: Access,
        own_server: Option<OwnServer>,
        device: Token,
        name: String,
        waker: Waker,
    ) -> Self {
        let addresses = match &own_server {
            Some(own) => own.addresses.clone(),
            None => vec![access.link.server.clone()],
        };
        let link_kind = if access.host.is_some() { LinkKind::Friend } else { LinkKind::Onlookers };
        let options = ClientOptions {
            link: access.link.clone(),
            device,
            host: access.host.map(|host| host.token),
            name: name.clone(),
        };
        Self {
            access,
            client: Client::connect(options, move || waker.now()),
            snapshot: None,
            received_at: Duration::ZERO,
            error: None,
            pending: None,
            name,
            shown_game: None,
            recalling: None,
            addresses,
            address_index: 0,
            link_kind,
            shown_link: None,
            _own_server: own_server.map(|own| own.server),
        }
    }

    pub fn is_on_own_server(&self) -> bool {
        self.access.own_port().is_some()
    }

    /// Says whether the board has shown the game yet.
    pub fn has_shown_game(&self) -> bool {
        self.shown_game.is_some()
    }

    /// Returns the presence of the player's opponent. An onlooker has no opponent.
    pub fn friends_presence(&self) -> Option<Presence> {
        let snapshot = self.snapshot.as_ref()?;
        let own_seat = snapshot.seat?;
        Some(snapshot.presence[!own_seat])
    }

    pub fn is_friends_seat_free(&self) -> bool {
        self.friends_presence() == Some(Presence::Free)
    }

    /// Says whether this is an invitation that nobody has taken up.
    pub fn is_waiting_for_friend(&self) -> bool {
        let has_begun = self.snapshot.as_ref().is_some_and(|snapshot| snapshot.state.has_begun());
        self.is_friends_seat_free() && !has_begun
    }

    /// Returns what a seat's clock shows now, if the game has clocks.
    pub fn time_left(&self, seat: Seat, now: &Now) -> Option<Duration> {
        self.snapshot.as_ref()?.time_left(seat, now.since(self.received_at))
    }

    /// Sends a command, which is pending until the server answers it.
    pub fn send(&mut self, command: Command) {
        if let Some(snapshot) = &self.snapshot {
            self.pending = Some(command);
            self.client.act(snapshot.state.number(), command);
        }
    }

    /// Asks the server to give the game the terms and the colours of this set-up.
    pub fn change_terms(&self, setup: &Setup) {
        let first = if setup.side == ColorChoice::White { FRIENDS_LINK } else { !FRIENDS_LINK };
        self.client.change(Terms::of(setup), first);
    }

    pub fn free_friends_seat(&self) {
        self.client.free(FRIENDS_LINK);
    }

    /// Makes the shown link anew, after its kind, its address or the snapshot has changed.
    pub fn refresh_link(&mut self) {
        let link = self.chosen_link();
        if self.shown_link.as_ref().map(|shown| &shown.link) != link.as_ref() {
            self.shown_link = link.map(|link| ShownLink { qr_code: QrCode::of(&link), link });
        }
    }

    fn chosen_link(&self) -> Option<Link> {
        let token = match self.link_kind {
            LinkKind::Friend => self.access.host?.friends_token,
            LinkKind::Onlookers => self.snapshot.as_ref()?.watch,
            LinkKind::Private => self.snapshot.as_ref()?.seating.private?,
        };
        Some(self.addresses.get(self.address_index)?.link(token))
    }
}

/// Ends the connection once the player has left both the invitation and the game.
///
/// It runs in every mode, because an invitation can be left in any, and a replay of the game counts
/// as the game.
fn disconnect_if_left(
    mut connection: ResMut<Connection>,
    mut saved: ResMut<SavedSeat>,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    navigation: Res<Navigation>,
    words: Res<Wording>,
) {
    let is_there = navigation.is_within(Screen::Friend) || board.source().is_remote();
    if is_there || connection.destination.is_none() {
        return;
    }
    let ended = std::mem::take(&mut *connection);
    let had_saved_seat = ended.session.is_some_and(|session| saved.is_for(&session.access.link));
    if had_saved_seat {
        match saved.stage {
            Stage::Playing => notices.show_note(t!(words, "left-friend")),
            Stage::Waiting | Stage::Over => saved.stage = Stage::Over,
        }
    }
}

/// Tells the server when a seated player has changed their name.
fn send_new_name(mut connection: ResMut<Connection>, settings: Res<Settings>) {
    let Some(session) = &mut connection.session else { return };
    // In a club, the player has the name that they joined by.
    let can_rename = session
        .snapshot
        .as_ref()
        .is_some_and(|snapshot| snapshot.seat.is_some() && !snapshot.state.is_in_club());
    if can_rename && session.name != settings.game.first_name {
        session.name.clone_from(&settings.game.first_name);
        session.client.rename(session.name.clone());
    }
}

/// Asks for a frame for the moment when the running clock shows another second.
fn wake_for_clock(connection: Res<Connection>, now: Res<Now>, waker: Res<Waker>) {
    if let Some(session) = &connection.session
        && let Some(snapshot) = &session.snapshot
        && !snapshot.seating.halted
        && let Some(seat) = snapshot.state.ticking()
        && let Some(left) = session.time_left(seat, &now)
        && left > Duration::ZERO
    {
        waker.after(until_next_second(left));
    }
}
