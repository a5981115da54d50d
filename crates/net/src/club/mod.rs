//! A club: its members, the games that they play, and its tournaments.
//!
//! A `Club` is plain data, which a [`Request`] changes. It knows nothing of sockets or of the
//! disk. What must happen to its games' rooms it hands to the server as a list of orders.

mod error;
mod event;
mod files;
mod game;
mod key;
mod members;
mod offers;
mod ratings;
mod request;
pub mod view;

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};
use wuzi_record::sgf_holds;
use wuzi_tournament::Player;
use wuzi_words::{ENGLISH, shortened};

pub use error::ClubError;
pub use event::Pairing;
pub(crate) use game::{ClubGame, Order, Report, Table, winning_seat};
pub use key::{ClubKey, ClubLink, Code};
pub use members::Attendance;
pub(crate) use request::NewClub;
pub use request::{NewTournament, Request, SystemName};

use crate::protocol::to_json;
use crate::{ErrorCode, Terms, Token};
use event::ClubEvent;
use members::Member;
use offers::Offer;

const MAX_NAME_CHARS: usize = 40;

/// A club's number. It is random and no secret, and by it a browser tells its clubs apart.
pub type ClubId = u32;

/// A club, as it is stored.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Club {
    pub name: String,
    pub id: ClubId,
    /// The terms of a game or a tournament that names none of its own.
    terms: Terms,
    /// The token of the organiser's private link.
    pub organiser: Token,
    /// The code that people join by.
    pub code: Code,
    /// Whether the code lets anyone in.
    is_open: bool,
    /// Everyone who has joined. A [`Player`] is an index into this list.
    members: Vec<Member>,
    /// Every tournament, the oldest first. Only the last can still change.
    events: Vec<ClubEvent>,
    /// Every game, the oldest first. Each is stored by itself, so that a result writes little.
    #[serde(skip)]
    pub games: Vec<ClubGame>,
    /// The games that members are offering. An offer lasts only while its maker is connected.
    #[serde(skip)]
    offers: Vec<Offer>,
}

/// The secrets that a club is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubKeys {
    pub organiser: Token,
    pub code: Code,
}

/// What the holder of one of a club's keys is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// Someone who has the code, and has not joined.
    Guest,
    Member(Player),
    Organiser,
}

impl Role {
    /// Returns the member who has this role, if it is a member's.
    pub fn player(self) -> Option<Player> {
        if let Self::Member(player) = self { Some(player) } else { None }
    }
}

/// What a request has done, beside changing the club.
#[derive(Default)]
pub(crate) struct Effects {
    /// The token of a private link that the request has made.
    pub link: Option<Token>,
    pub orders: Vec<Order>,
}

impl Effects {
    fn ordering(orders: Vec<Order>) -> Self {
        Self { link: None, orders }
    }
}

impl Club {
    /// Makes a club with no members, and its door open.
    pub fn new(id: ClubId, name: &str, terms: Terms) -> Result<Self, ClubError> {
        Ok(Self {
            name: club_name(name)?,
            id,
            terms: checked(terms)?,
            organiser: Token::random(),
            code: Code::random(),
            is_open: true,
            members: Vec::new(),
            events: Vec::new(),
            games: Vec::new(),
            offers: Vec::new(),
        })
    }

    /// Makes a club from what was stored. Returns `None` if that is damaged.
    pub fn restore(head: &str, games: Vec<ClubGame>) -> Option<Self> {
        let club = Self { games, ..serde_json::from_str(head).ok()? };
        let is_member = |player: &Player| *player < club.size();
        let is_whole = |game: &ClubGame| {
            game.players.iter().all(is_member) && game.round.is_none_or(|at| club.has_round(at))
        };
        let are_events_whole = club.events.iter().all(|event| event.idle_players().all(is_member));
        (are_events_whole && club.games.iter().all(is_whole)).then_some(club)
    }

    /// Returns whether this club differs from an earlier state of itself in nothing that is stored.
    pub fn is_stored_as(&self, before: &Self) -> bool {
        self.games == before.games && self.head() == before.head()
    }

    /// Returns all that is stored of the club beside its games.
    pub fn head(&self) -> String {
        to_json(self)
    }

    /// Returns how many members there are, counting those who have been removed.
    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// Returns every key that leads to this club.
    pub fn keys(&self) -> impl Iterator<Item = ClubKey> {
        let members = self.members.iter().filter_map(|member| member.link);
        members.chain([self.organiser]).map(ClubKey::Token).chain([ClubKey::Code(self.code)])
    }

    /// Returns what the holder of a key is, unless the key no longer leads here.
    pub fn role_of(&self, key: ClubKey) -> Result<Role, ErrorCode> {
        let role = match key {
            ClubKey::Code(code) => (code == self.code).then_some(Role::Guest),
            ClubKey::Token(token) if token == self.organiser => Some(Role::Organiser),
            ClubKey::Token(token) => {
                self.members.iter().position(|member| member.link == Some(token)).map(Role::Member)
            }
        };
        role.ok_or(ErrorCode::NoSuchClub)
    }

    /// Carries out a request, if the role allows it. After an error the club must be thrown away,
    /// as it may have been changed in part.
    pub fn handle(
        &mut self,
        role: Role,
        request: Request,
        today: Date,
    ) -> Result<Effects, ClubError> {
        match (role, request) {
            (Role::Guest, Request::Players { name }) => self.join(&name, today),
            (Role::Member(own), request) => self.handle_for_member(own, request, today),
            (Role::Organiser, request) => self.handle_for_organiser(request, today),
            (Role::Guest, _) => Err(ErrorCode::NotAllowed.into()),
        }
    }

    fn handle_for_member(
        &mut self,
        own: Player,
        request: Request,
        today: Date,
    ) -> Result<Effects, ClubError> {
        match request {
            Request::Attendance { player, attendance } if player.is_none_or(|it| it == own) => {
                self.member_mut(own)?.attendance = attendance;
            }
            Request::Offer { terms } => self.offer(own, checked(terms.unwrap_or(self.terms))?)?,
            Request::Withdraw {} => self.withdraw_offer(own),
            Request::Take { offer } => return self.take_offer(own, offer, today),
            _ => return Err(ErrorCode::NotAllowed.into()),
        }
        Ok(Effects::default())
    }

    fn handle_for_organiser(
        &mut self,
        request: Request,
        today: Date,
    ) -> Result<Effects, ClubError> {
        match request {
            Request::Players { name } => return self.add_member(&name, false, today),
            Request::Rename { player, name } => return self.rename_member(player, &name),
            Request::Remove { player } => return self.remove_member(player),
            Request::NewLink { player } => return self.replace_link(player),
            Request::Rounds { pairing } => return self.pair_round(pairing, today),
            Request::TakeBack {} => return self.take_back_round(),
            Request::RealBoard { round, board } => return self.move_to_real_board(round, board),
            Request::Results { round, board, result, forfeit } => {
                return self.enter_result(round, board, result, forfeit);
            }
            Request::Erase {} => return Ok(self.erase()),
            Request::Tournament(new) => self.start_event(new, today)?,
            Request::Finish {} => return self.finish_event(),
            Request::Replay { round, board } => return self.replay(round, board),
            Request::Attendance { player: Some(player), attendance } => {
                self.member_mut(player)?.attendance = attendance;
            }
            Request::Door { open } => self.is_open = open,
            Request::Code {} => self.code = Code::random(),
            Request::Settings { name, terms } => {
                self.name = club_name(name.as_ref().unwrap_or(&self.name))?;
                self.terms = checked(terms.unwrap_or(self.terms))?;
            }
            Request::Attendance { player: None, .. } => return Err(ClubError::NoSuchPlayer),
            Request::Offer { .. } | Request::Withdraw {} | Request::Take { .. } => {
                return Err(ErrorCode::NotAllowed.into());
            }
        }
        Ok(Effects::default())
    }

    /// Returns the generator for the next drawing of lots. It depends only on the club, so taking a
    /// round back is no way to try for other pairings.
    fn lots(&self) -> SmallRng {
        SmallRng::seed_from_u64(u64::from(self.id) << 32 | self.games.len() as u64)
    }

    fn erase(&self) -> Effects {
        let rooms = self.games.iter().filter_map(|game| game.table).map(|table| table.room);
        Effects::ordering(rooms.map(Order::Delete).chain([Order::EraseClub]).collect())
    }
}

fn club_name(typed: &str) -> Result<String, ClubError> {
    let name = shortened(typed, MAX_NAME_CHARS);
    if name.is_empty() { Err(ClubError::NoName) } else { Ok(name) }
}

/// Checks that terms suit each other, and that their games can go into the club's SGF file.
fn checked(terms: Terms) -> Result<Terms, ClubError> {
    if terms.rules(&ENGLISH).is_err() {
        Err(ClubError::BadTerms(terms))
    } else if !sgf_holds(terms.size) {
        Err(ClubError::BoardTooLarge)
    } else {
        Ok(terms)
    }
}
