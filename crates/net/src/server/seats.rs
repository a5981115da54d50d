//! Who has a room's seats, who is connected to it, and how a seat changes hands.
//!
//! A seat is named here by its *link*: the seat that its invitation was made for. A player keeps
//! their link when a rematch changes the seats.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Seat};

use super::room::Room;
use crate::Token;
use crate::protocol::{Hello, Invited, Presence, SeatState, Seating, Why};
use crate::table::Time;

const TABS_PER_SEAT: usize = 4;
const ONLOOKERS: usize = 100;

/// Who has each link's seat. This is stored.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    /// The device that sat down. It may come back by the invitation.
    devices: BySeat<Option<Token>>,
    #[serde(default)]
    private_links: BySeat<PrivateLink>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct PrivateLink {
    /// It opens the seat on any device. A client of version 1 is given none.
    token: Option<Token>,
    /// The seat is the host's, so the link carries the host's rights too.
    is_hosts: bool,
    /// The token of the seat's last owner, who is told that it has been freed.
    former_token: Option<Token>,
}

/// One connection.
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
pub struct Audience {
    pub visitors: Vec<Visitor>,
    requests: BySeat<SeatRequest>,
    /// When the last visitor left.
    pub left_at: Time,
    /// Until then, a clock runs only if its player is connected.
    pub waits_until: Time,
    /// The visitors who have sent nothing since the machine slept.
    pub unheard: Vec<Visitor>,
    /// The time at which the clocks stand, while the server can store no move.
    pub halted_at: Option<Time>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct SeatRequest {
    asker: Option<Visitor>,
    /// The last visitor to whom the opponent has said no, in this game and under this owner.
    declined: Option<Visitor>,
}

impl Audience {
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

    /// The tokens of the private links, present and former.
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

    fn give(&mut self, link: Seat, to: Visitor) {
        self.devices[link].get_or_insert(to.device);
        let private = &mut self.private_links[link];
        if to.version >= 2 {
            private.token.get_or_insert_with(Token::random);
            private.is_hosts |= to.has_host_token;
        }
    }

    fn is_former(&self, token: Token) -> bool {
        Seat::BOTH.into_iter().any(|link| self.private_links[link].former_token == Some(token))
    }
}

impl Room {
    /// The link of the seat that a visitor has, if they have one.
    pub fn link_of(&self, visitor: Visitor) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&link| {
            let has_come_back = self.keys.seats[link] == visitor.token
                && self.seats.devices[link] == Some(visitor.device);
            has_come_back || self.seats.private_links[link].token == Some(visitor.token)
        })
    }

    pub fn seat_of(&self, visitor: Visitor) -> Option<Seat> {
        self.link_of(visitor).map(|link| self.across_rematches(link))
    }

    pub fn is_host(&self, visitor: Visitor) -> bool {
        let is_hosts = |link: Seat| self.seats.private_links[link].is_hosts;
        visitor.has_host_token || self.link_of(visitor).is_some_and(is_hosts)
    }

    /// Who is in each seat of the present game.
    pub fn presence(&self) -> BySeat<Presence> {
        BySeat::from_fn(|seat| self.presence_at(self.across_rematches(seat)))
    }

    /// Whether a seat's player has a connection that is known to be alive.
    pub fn is_heard_from(&self, seat: Seat) -> bool {
        let mut tabs = self.visitors_at(self.across_rematches(seat));
        tabs.any(|tab| !self.audience.unheard.contains(&tab))
    }

    /// What a visitor is told about their own place in the room.
    pub fn seating(&self, visitor: Visitor) -> Seating {
        let mut seating =
            Seating { halted: self.audience.halted_at.is_some(), ..Seating::default() };
        if visitor.version < 2 {
            return seating;
        }
        if let Some(link) = self.link_of(visitor) {
            seating.private = self.seats.private_links[link].token;
            seating.request = self.asker_for(!link).map(|asker| asker.id);
        }
        if let Some(link) = self.invitation_of(visitor) {
            let seat = self.across_rematches(link);
            seating.invited = Some(Invited { seat, state: self.seat_state(link, visitor) });
        }
        seating
    }

    /// Whether the visitor is still let in.
    pub fn admits(&self, visitor: Visitor) -> Result<(), Why> {
        let needs_seat = visitor.version < 2 && self.invitation_of(visitor).is_some();
        let has_lost_link =
            self.seats.is_former(visitor.token) || !self.tokens().contains(&visitor.token);
        if needs_seat || has_lost_link {
            return Err(Why::Freed);
        }
        if !self.audience.visitors.contains(&visitor) {
            return Err(Why::Replaced);
        }
        Ok(())
    }

    pub fn enter(&mut self, id: u64, hello: &Hello, now: Time) -> Result<Visitor, Why> {
        let visitor = Visitor {
            id,
            version: hello.version,
            token: hello.token,
            device: hello.device,
            has_host_token: hello.token == self.keys.host || hello.host == Some(self.keys.host),
        };
        if self.seats.is_former(hello.token) {
            return Err(Why::Freed);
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
                let others = self.audience.visitors.iter();
                if others.filter(|other| other.token == visitor.token).count() >= ONLOOKERS {
                    return Err(Why::TooManyOnlookers);
                }
            }
        }
        self.audience.visitors.push(visitor);
        if let Some(name) = hello.name.as_ref().filter(|_| !hello.again) {
            // An onlooker has no name, and a name is no reason to turn a player away.
            let _ = self.rename(visitor, name, now);
        }
        Ok(visitor)
    }

    pub fn leave(&mut self, visitor: Visitor, now: Time) {
        self.audience.visitors.retain(|other| *other != visitor);
        self.audience.unheard.retain(|other| *other != visitor);
        self.audience.left_at = now;
    }

    /// Gives a free seat to a visitor who has its invitation.
    pub fn sit(&mut self, by: Visitor) -> Result<(), Why> {
        if self.link_of(by).is_some() {
            return Ok(());
        }
        let link = self.invitation_of(by).ok_or(Why::NotAllowed)?;
        if self.presence_at(link) != Presence::Free {
            return Err(Why::SeatTaken);
        }
        self.seat(link, by);
        Ok(())
    }

    /// Asks the opponent for a seat whose owner is away.
    pub fn ask_for_seat(&mut self, by: Visitor) -> Result<(), Why> {
        let link = self.invitation_of(by).ok_or(Why::NotAllowed)?;
        match self.seat_state(link, by) {
            SeatState::Asked => Ok(()),
            SeatState::Away => {
                self.check_clock_may_stop()?;
                self.audience.requests[link].asker = Some(by);
                Ok(())
            }
            SeatState::Free | SeatState::Taken | SeatState::Declined | SeatState::HostOnly => {
                Err(Why::NotNow)
            }
        }
    }

    /// Takes a player's answer to a request for their opponent's seat.
    pub fn answer_request(&mut self, by: Visitor, request: u64, agrees: bool) -> Result<(), Why> {
        let link = !self.link_of(by).ok_or(Why::NotAllowed)?;
        let asker = self.asker_for(link).filter(|asker| asker.id == request).ok_or(Why::TooLate)?;
        if agrees {
            self.vacate(link);
            self.seat(link, asker);
        } else {
            self.audience.requests[link] = SeatRequest { asker: None, declined: Some(asker) };
        }
        Ok(())
    }

    pub fn free(&mut self, by: Visitor, link: Seat) -> Result<(), Why> {
        if !self.is_host(by) {
            return Err(Why::NotAllowed);
        }
        self.check_clock_may_stop()?;
        self.vacate(link);
        Ok(())
    }

    /// Whether the turn waits for the opponent's answer to a request for the seat. After one
    /// refusal it waits no more, or a player could keep their own clock from running.
    pub fn is_player_to_act_asking_for_seat(&self) -> bool {
        let link = self.across_rematches(self.table.game().to_act());
        self.asker_for(link).is_some()
            && self.audience.requests[link].declined.is_none()
            && self.visitors_at(!link).any(|opponent| opponent.version >= 2)
    }

    /// The link whose invitation a visitor has, if they do not have its seat.
    fn invitation_of(&self, visitor: Visitor) -> Option<Seat> {
        let link = Seat::BOTH.into_iter().find(|&link| self.keys.seats[link] == visitor.token)?;
        (self.seats.devices[link] != Some(visitor.device)).then_some(link)
    }

    /// Seats a client that asks for that in its hello, as version 1 always does.
    fn take_up_invitation(&mut self, link: Seat, by: Visitor, hello: &Hello) -> Result<(), Why> {
        let is_free = self.seats.devices[link].is_none();
        let needs_seat = hello.version < 2 || hello.again;
        if needs_seat && !is_free {
            return Err(Why::SeatTaken);
        }
        if hello.again {
            return Err(Why::Freed);
        }
        if is_free && (needs_seat || hello.sit) {
            self.seats.give(link, by);
        }
        Ok(())
    }

    fn seat(&mut self, link: Seat, visitor: Visitor) {
        self.seats.give(link, visitor);
        self.audience.requests[link].asker = None;
    }

    fn vacate(&mut self, link: Seat) {
        self.seats.vacate(link);
        self.audience.requests[link] = SeatRequest::default();
    }

    /// Whether this link's player uses version 1, in which no request for a seat can be put.
    fn speaks_only_version_1(&self, link: Seat) -> bool {
        match self.presence_at(link) {
            Presence::Free => false,
            Presence::Away => self.seats.private_links[link].token.is_none(),
            Presence::Here => self.visitors_at(link).all(|tab| tab.version < 2),
        }
    }

    /// The oldest tab is the likeliest to be one that has died unnoticed.
    fn close_oldest_tab_if_full(&mut self, link: Seat) {
        let tabs: Vec<Visitor> = self.visitors_at(link).collect();
        if tabs.len() >= TABS_PER_SEAT {
            self.audience.visitors.retain(|visitor| *visitor != tabs[0]);
        }
    }

    fn visitors_at(&self, link: Seat) -> impl Iterator<Item = Visitor> {
        let visitors = self.audience.visitors.iter().copied();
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

    /// Who waits for an answer about this link's seat. A request lapses when its maker leaves.
    fn asker_for(&self, link: Seat) -> Option<Visitor> {
        let asker = self.audience.requests[link].asker?;
        let stands =
            self.audience.visitors.contains(&asker) && self.presence_at(link) == Presence::Away;
        stands.then_some(asker)
    }

    fn seat_state(&self, link: Seat, visitor: Visitor) -> SeatState {
        match (self.presence_at(link), self.asker_for(link)) {
            (Presence::Free, _) => SeatState::Free,
            (Presence::Away, _) if self.speaks_only_version_1(!link) => SeatState::HostOnly,
            (Presence::Away, Some(asker)) if asker == visitor => SeatState::Asked,
            (Presence::Here, _) | (Presence::Away, Some(_)) => SeatState::Taken,
            (Presence::Away, None) if self.audience.requests[link].declined == Some(visitor) => {
                SeatState::Declined
            }
            (Presence::Away, None) => SeatState::Away,
        }
    }
}
