//! The connection to one game, and the window's own server if it has one.

use std::sync::Arc;
use std::time::Duration;

use fast_qr::{ECL, QRBuilder};
use wuzi_net::{
    Address, Client, ClientError, ClientOptions, Command, Link, Presence, Server, Snapshot, Terms,
    Token,
};
use wuzi_play::{ColorChoice, Seat, Setup};

use super::ticket::{KnownGame, Way};
use crate::platform::time::{Now, Waker};

/// The host has the first of a game's two links.
const FRIENDS_LINK: Seat = Seat::Second;

/// Dropping it hangs up, and closes the port.
pub struct Session {
    pub way: Way,
    pub seen: Option<Snapshot>,
    /// Why there is no connection.
    pub trouble: Option<ClientError>,
    /// It has been sent, and not yet answered.
    pub pending: Option<Command>,
    /// Those by which others may reach the server, and the one that is shown.
    pub addresses: Vec<Address>,
    pub address: usize,
    pub invitation: Invitation,
    pub shown: Option<Shown>,
    pub(super) client: Client,
    pub(super) heard_at: Duration,
    /// The name that the server has been given.
    pub(super) name: String,
    pub(super) on_board: Option<OnBoard>,
    /// A game that ended out of this window's sight, and whose end the server has been asked for.
    pub(super) recalling: Option<KnownGame>,
    _server: Option<Server>,
}

/// Which board shows which game, and to whom.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct OnBoard {
    pub board: u64,
    pub game: u64,
    pub seat: Option<Seat>,
}

/// Whose link is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Invitation {
    Friend,
    Onlookers,
    /// The private link to the player's own seat.
    Own,
}

pub struct Shown {
    pub link: Link,
    /// None for a link too long to have a QR code.
    pub code: Option<Arc<[bool]>>,
}

impl Session {
    /// `own` is the window's server, with the addresses by which others reach it.
    pub(super) fn open(
        way: Way,
        own: Option<(Server, Vec<Address>)>,
        (device, name): (Token, String),
        waker: Waker,
    ) -> Self {
        let (link, host) = (way.link.clone(), way.hosting.map(|it| it.host));
        let (_server, addresses) = own.unzip();
        Self {
            addresses: addresses.unwrap_or_else(|| vec![link.server.clone()]),
            invitation: if host.is_some() { Invitation::Friend } else { Invitation::Onlookers },
            client: Client::connect(
                ClientOptions { link, device, host, name: name.clone() },
                move || waker.now(),
            ),
            way,
            seen: None,
            trouble: None,
            pending: None,
            address: 0,
            shown: None,
            heard_at: Duration::ZERO,
            name,
            on_board: None,
            recalling: None,
            _server,
        }
    }

    pub fn is_on_own_server(&self) -> bool {
        self.way.hosting.is_some_and(|hosting| hosting.port.is_some())
    }

    /// Whether the board has shown the game yet.
    pub fn has_board(&self) -> bool {
        self.on_board.is_some()
    }

    /// That of the player's opponent.
    pub fn friends_presence(&self) -> Option<Presence> {
        self.seen.as_ref().and_then(|seen| Some(seen.presence[!seen.seat?]))
    }

    pub fn time_left(&self, seat: Seat, now: &Now) -> Option<Duration> {
        self.seen.as_ref()?.time_left(seat, now.since(self.heard_at))
    }

    /// Whether this is an invitation that nobody has taken up.
    pub(super) fn is_unanswered(&self) -> bool {
        let has_begun = self.seen.as_ref().is_some_and(|seen| seen.state.has_begun());
        self.friends_presence() == Some(Presence::Free) && !has_begun
    }

    pub(super) fn act(&mut self, deed: Command) {
        if let Some(seen) = &self.seen {
            self.pending = Some(deed);
            self.client.act(seen.state.number(), deed);
        }
    }

    pub(super) fn change_game(&self, setup: &Setup) {
        let first = if setup.side == ColorChoice::White { FRIENDS_LINK } else { !FRIENDS_LINK };
        self.client.change(Terms::of(setup), first);
    }

    pub(super) fn free_seat(&self) {
        self.client.free(FRIENDS_LINK);
    }

    pub(super) fn show(&mut self, invitation: Invitation, address: usize) {
        (self.invitation, self.address) = (invitation, address);
        let token = match invitation {
            Invitation::Friend => self.way.hosting.map(|hosting| hosting.friend),
            Invitation::Onlookers => self.seen.as_ref().map(|seen| seen.watch),
            Invitation::Own => self.seen.as_ref().and_then(|seen| seen.seating.private),
        };
        let link = self.addresses.get(address).zip(token).map(|(server, token)| server.link(token));
        if self.shown.as_ref().map(|shown| &shown.link) != link.as_ref() {
            self.shown = link.map(|link| Shown { code: code_of(&link), link });
        }
    }
}

fn code_of(link: &Link) -> Option<Arc<[bool]>> {
    let code = QRBuilder::new(link.to_string()).ecl(ECL::M).build().ok()?;
    Some(code.data[..code.size * code.size].iter().map(|square| square.value()).collect())
}
