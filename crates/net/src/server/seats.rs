//! Who has a room's seats, who is connected to it, and how a seat changes hands.
//!
//! A seat is named here by its *link*: the seat that its invitation was made for. A player keeps
//! their link when a rematch changes the seats.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Seat};

use super::room::Room;
use crate::Token;
use crate::log::Time;
use crate::protocol::{ErrorCode, Hello, Invited, Presence, SeatState, Seating};

const MAX_TABS_PER_SEAT: usize = 4;
/// The most visitors without a seat who may be connected by one link.
const MAX_ONLOOKERS: usize = 100;

/// Who has each link's seat. This is stored.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    /// The device that sat down in each seat. It may come back by the invitation.
    devices: BySeat<Option<Token>>,
    #[serde(default)]
    private_links: BySeat<PrivateLink>,
}

/// The link that a player is given on sitting down.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct PrivateLink {
    /// The token, which opens the seat on any device. A client of version 1 is given none.
    token: Option<Token>,
    /// The seat is the host's, so the link carries the host's rights too.
    is_hosts: bool,
    /// The token of the seat's last owner, who is told that it has been freed.
    former_token: Option<Token>,
}

/// One connection to a room, and the secrets that it came with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub id: u64,
    pub version: u32,
    token: Token,
    device: Token,
    has_host_token: bool,
}

/// The part of a room that is not stored, and so changes whatever the disk does.
#[derive(Clone, Default, PartialEq)]
pub struct Transient {
    pub visitors: Vec<Visitor>,
    requests: BySeat<SeatRequest>,
    /// When the last visitor left.
    pub left_at: Time,
    /// Until this time, a clock runs only if its player is connected.
    pub waits_until: Time,
    /// The visitors who have sent nothing since the machine slept.
    pub unconfirmed: Vec<Visitor>,
    /// The time at which the clocks stand, while the server can store no move.
    pub halted_at: Option<Time>,
}

/// A request for a seat whose owner is away.
#[derive(Clone, Copy, Default, PartialEq)]
struct SeatRequest {
    asker: Option<Visitor>,
    /// The last visitor to whom the opponent has said no, in this game and under this owner.
    declined: Option<Visitor>,
}

impl Transient {
    /// Forgets whose requests for a seat were declined, as a new game begins.
    pub fn forget_refusals(&mut self) {
        for link in Seat::BOTH {
            self.requests[link].declined = None;
        }
    }
}

impl Seats {
    pub fn are_both_taken(&self) -> bool {
        Seat::BOTH.into_iter().all(|link| self.devices[link].is_some())
    }

    /// Returns the tokens of the private links, present and former.
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        let links = Seat::BOTH.map(|link| self.private_links[link]);
        links.into_iter().flat_map(|link| [link.token, link.former_token]).flatten()
    }

    /// Takes a seat from its owner, whose private link then opens it no more.
    pub fn vacate(&mut self, link: Seat) {
        let old = self.private_links[link];
        let former_token = old.token.or(old.former_token);
        self.private_links[link] = PrivateLink { former_token, ..PrivateLink::default() };
        self.devices[link] = None;
    }

    /// Gives a seat to whoever has this private link, and takes it from any other.
    pub fn assign(&mut self, link: Seat, token: Token) {
        if self.private_links[link].token != Some(token) {
            self.vacate(link);
            // No device has this secret, so only the link opens the seat.
            self.devices[link] = Some(Token::random());
            self.private_links[link].token = Some(token);
        }
    }

    /// Gives a seat to a visitor, with a private link if their version has those.
    fn give(&mut self, link: Seat, to: Visitor) {
        self.devices[link].get_or_insert(to.device);
        let private = &mut self.private_links[link];
        if to.version >= 2 {
            private.token.get_or_insert_with(Token::random);
            private.is_hosts |= to.has_host_token;
        }
    }

    /// Returns whether this token is that of a private link whose seat has been freed.
    fn is_former(&self, token: Token) -> bool {
        Seat::BOTH.into_iter().any(|link| self.private_links[link].former_token == Some(token))
    }
}

impl Room {
    /// Returns the link of the seat that a visitor has, if they have one.
    pub fn link_of(&self, visitor: Visitor) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&link| {
            let has_come_back = self.keys.seats[link] == visitor.token
                && self.seats.devices[link] == Some(visitor.device);
            has_come_back || self.seats.private_links[link].token == Some(visitor.token)
        })
    }

    /// Returns a visitor's seat in the present game, if they have one.
    pub fn seat_of(&self, visitor: Visitor) -> Option<Seat> {
        self.link_of(visitor).map(|link| self.map_link_and_seat(link))
    }

    pub fn is_host(&self, visitor: Visitor) -> bool {
        let is_hosts = |link: Seat| self.seats.private_links[link].is_hosts;
        visitor.has_host_token || self.link_of(visitor).is_some_and(is_hosts)
    }

    /// Returns whether each seat of the present game has a player, and whether they are connected.
    pub fn presence(&self) -> BySeat<Presence> {
        BySeat::from_fn(|seat| self.presence_at(self.map_link_and_seat(seat)))
    }

    /// Returns whether a seat's player has a connection that is known to be alive.
    pub fn has_live_connection(&self, seat: Seat) -> bool {
        let mut tabs = self.visitors_at(self.map_link_and_seat(seat));
        tabs.any(|tab| !self.transient.unconfirmed.contains(&tab))
    }

    /// Returns what a visitor is told about their own place in the room.
    pub fn seating(&self, visitor: Visitor) -> Seating {
        let mut seating =
            Seating { halted: self.transient.halted_at.is_some(), ..Seating::default() };
        if visitor.version < 2 {
            return seating;
        }
        if let Some(link) = self.link_of(visitor) {
            seating.private = self.seats.private_links[link].token;
            seating.request = self.asker_for(!link).map(|asker| asker.id);
        }
        if let Some(link) = self.invitation_of(visitor) {
            let seat = self.map_link_and_seat(link);
            seating.invited = Some(Invited { seat, state: self.seat_state(link, visitor) });
        }
        seating
    }

    /// Checks that a visitor may still be in the room.
    pub fn admits(&self, visitor: Visitor) -> Result<(), ErrorCode> {
        let needs_seat = visitor.version < 2 && self.invitation_of(visitor).is_some();
        let has_lost_link =
            self.seats.is_former(visitor.token) || !self.tokens().contains(&visitor.token);
        if needs_seat || has_lost_link {
            return Err(ErrorCode::Freed);
        }
        if !self.transient.visitors.contains(&visitor) {
            return Err(ErrorCode::Replaced);
        }
        Ok(())
    }

    /// Lets a new connection in, as a player if it has a seat or takes one, and otherwise to watch.
    pub fn enter(&mut self, id: u64, hello: &Hello, now: Time) -> Result<Visitor, ErrorCode> {
        let visitor = Visitor {
            id,
            version: hello.version,
            token: hello.token,
            device: hello.device,
            has_host_token: hello.token == self.keys.host || hello.host == Some(self.keys.host),
        };
        if self.seats.is_former(hello.token) {
            return Err(ErrorCode::Freed);
        }
        if hello.language.is_none() && self.state.start().version() > hello.version {
            return Err(ErrorCode::Version);
        }
        if let Some(link) = self.invitation_of(visitor) {
            self.take_up_invitation(link, visitor, hello)?;
        }
        match self.link_of(visitor) {
            Some(link) => {
                self.close_oldest_tab_if_full(link);
                self.seat(link, visitor);
                if hello.language.is_none() {
                    self.restart_if_unreadable(hello.version, now)?;
                }
            }
            None => {
                let others = self.transient.visitors.iter();
                if others.filter(|other| other.token == visitor.token).count() >= MAX_ONLOOKERS {
                    return Err(ErrorCode::TooManyOnlookers);
                }
            }
        }
        self.transient.visitors.push(visitor);
        if let Some(name) = &hello.name
            && !hello.again
        {
            // An onlooker has no name, and a name is no reason to turn a player away.
            let _ = self.rename(visitor, name, now);
        }
        Ok(visitor)
    }

    pub fn leave(&mut self, visitor: Visitor, now: Time) {
        self.transient.visitors.retain(|other| *other != visitor);
        self.transient.unconfirmed.retain(|other| *other != visitor);
        self.transient.left_at = now;
    }

    /// Gives a free seat to a visitor who has its invitation.
    pub fn sit(&mut self, by: Visitor) -> Result<(), ErrorCode> {
        if self.link_of(by).is_some() {
            return Ok(());
        }
        let link = self.invitation_of(by).ok_or(ErrorCode::NotAllowed)?;
        if self.presence_at(link) != Presence::Free {
            return Err(ErrorCode::SeatTaken);
        }
        self.seat(link, by);
        Ok(())
    }

    /// Asks the opponent for a seat whose owner is away.
    pub fn ask_for_seat(&mut self, by: Visitor) -> Result<(), ErrorCode> {
        let link = self.invitation_of(by).ok_or(ErrorCode::NotAllowed)?;
        match self.seat_state(link, by) {
            SeatState::Asked => Ok(()),
            SeatState::Away => {
                self.check_clock_may_stop()?;
                self.transient.requests[link].asker = Some(by);
                Ok(())
            }
            SeatState::Free | SeatState::Taken | SeatState::Declined | SeatState::HostOnly => {
                Err(ErrorCode::NotNow)
            }
        }
    }

    /// Takes a player's answer to a request for their opponent's seat.
    pub fn answer_request(
        &mut self,
        by: Visitor,
        request: u64,
        agrees: bool,
    ) -> Result<(), ErrorCode> {
        let link = !self.link_of(by).ok_or(ErrorCode::NotAllowed)?;
        let asker =
            self.asker_for(link).filter(|asker| asker.id == request).ok_or(ErrorCode::TooLate)?;
        if agrees {
            self.vacate(link);
            self.seat(link, asker);
        } else {
            self.transient.requests[link] = SeatRequest { asker: None, declined: Some(asker) };
        }
        Ok(())
    }

    /// Lets the host take a seat from its owner.
    pub fn free(&mut self, by: Visitor, link: Seat) -> Result<(), ErrorCode> {
        if !self.is_host(by) {
            return Err(ErrorCode::NotAllowed);
        }
        self.check_clock_may_stop()?;
        self.vacate(link);
        Ok(())
    }

    /// Returns whether the turn waits for the opponent's answer to a request for the seat. After
    /// one refusal it waits no more, or a player could keep their own clock from running.
    pub fn is_player_to_act_asking_for_seat(&self) -> bool {
        let link = self.map_link_and_seat(self.state.game().to_act());
        self.asker_for(link).is_some()
            && self.transient.requests[link].declined.is_none()
            && self.visitors_at(!link).any(|opponent| opponent.version >= 2)
    }

    /// Returns the link whose invitation a visitor has, if they do not have its seat.
    fn invitation_of(&self, visitor: Visitor) -> Option<Seat> {
        let link = Seat::BOTH.into_iter().find(|&link| self.keys.seats[link] == visitor.token)?;
        (self.seats.devices[link] != Some(visitor.device)).then_some(link)
    }

    /// Seats a client that asks for that in its hello, as version 1 always does.
    fn take_up_invitation(
        &mut self,
        link: Seat,
        by: Visitor,
        hello: &Hello,
    ) -> Result<(), ErrorCode> {
        let is_free = self.seats.devices[link].is_none();
        let needs_seat = hello.version < 2 || hello.again;
        if needs_seat && !is_free {
            return Err(ErrorCode::SeatTaken);
        }
        if hello.again {
            return Err(ErrorCode::Freed);
        }
        if is_free && (needs_seat || hello.sit) {
            self.seats.give(link, by);
        }
        Ok(())
    }

    fn seat(&mut self, link: Seat, visitor: Visitor) {
        self.seats.give(link, visitor);
        self.transient.requests[link].asker = None;
    }

    fn vacate(&mut self, link: Seat) {
        self.seats.vacate(link);
        self.transient.requests[link] = SeatRequest::default();
    }

    /// Returns whether this link's player uses version 1, in which no request for a seat can be
    /// put.
    fn speaks_only_version_1(&self, link: Seat) -> bool {
        match self.presence_at(link) {
            Presence::Free => false,
            Presence::Away => self.seats.private_links[link].token.is_none(),
            Presence::Here => self.visitors_at(link).all(|tab| tab.version < 2),
        }
    }

    /// Makes room for another connection to a seat. The oldest is the likeliest to have died
    /// unnoticed.
    fn close_oldest_tab_if_full(&mut self, link: Seat) {
        let tabs: Vec<Visitor> = self.visitors_at(link).collect();
        if tabs.len() >= MAX_TABS_PER_SEAT {
            self.transient.visitors.retain(|visitor| *visitor != tabs[0]);
        }
    }

    fn visitors_at(&self, link: Seat) -> impl Iterator<Item = Visitor> {
        let visitors = self.transient.visitors.iter().copied();
        visitors.filter(move |&visitor| self.link_of(visitor) == Some(link))
    }

    fn presence_at(&self, link: Seat) -> Presence {
        if self.seats.devices[link].is_none() {
            Presence::Free
        } else if self.visitors_at(link).next().is_some() {
            Presence::Here
        } else {
            Presence::Away
        }
    }

    /// Returns who waits for an answer about this link's seat. A request lapses when its maker
    /// leaves.
    fn asker_for(&self, link: Seat) -> Option<Visitor> {
        let asker = self.transient.requests[link].asker?;
        let stands =
            self.transient.visitors.contains(&asker) && self.presence_at(link) == Presence::Away;
        stands.then_some(asker)
    }

    /// Returns how a link's seat stands for a visitor who has only its invitation.
    fn seat_state(&self, link: Seat, visitor: Visitor) -> SeatState {
        match (self.presence_at(link), self.asker_for(link)) {
            (Presence::Free, _) => SeatState::Free,
            (Presence::Away, _) if self.speaks_only_version_1(!link) => SeatState::HostOnly,
            (Presence::Away, Some(asker)) if asker == visitor => SeatState::Asked,
            (Presence::Here, _) | (Presence::Away, Some(_)) => SeatState::Taken,
            (Presence::Away, None) if self.transient.requests[link].declined == Some(visitor) => {
                SeatState::Declined
            }
            (Presence::Away, None) => SeatState::Away,
        }
    }
}
