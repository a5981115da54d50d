//! What every request may use, and the requests that come both over HTTP and over a socket.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use tokio::sync::watch;
use tokio::task::spawn_blocking;

use super::limits::{
    Admission, CLUB_REQUESTS, MEMBER_REQUESTS, NEW_CLUBS, NEW_GAMES, RateLimiters,
};
use super::moment::Moments;
use super::thread::ServerThread;
use crate::club::{ClubError, ClubKey, ClubKeys, Request, Role};
use crate::{Address, ErrorCode, Keys, Terms, Token, own_addresses};

/// The state that all of a server's connections share.
pub struct Shared {
    pub thread: ServerThread,
    /// The address in links, where that is not the one that a request names.
    pub url: Option<Address>,
    pub is_public: bool,
    pub moments: Moments,
    /// This changes when the server shuts down. Each open socket holds a receiver.
    pub closing: watch::Sender<bool>,
    listens_on: SocketAddr,
    game_makers: RateLimiters<IpAddr>,
    club_makers: RateLimiters<IpAddr>,
    club_askers: RateLimiters<ClubKey>,
}

/// The other end of a request.
pub struct Peer {
    pub admission: Arc<Admission>,
    /// The addresses that its games and sockets count against. Loopback has none.
    pub clients: Vec<IpAddr>,
    /// The server's address, for the links that the peer shows to others.
    pub address_for_others: Address,
}

impl Shared {
    pub fn new(
        thread: ServerThread,
        listens_on: SocketAddr,
        url: Option<Address>,
        is_public: bool,
    ) -> Self {
        Self {
            thread,
            url,
            is_public,
            moments: Moments::default(),
            closing: watch::Sender::new(false),
            listens_on,
            game_makers: RateLimiters::default(),
            club_makers: RateLimiters::default(),
            club_askers: RateLimiters::default(),
        }
    }

    /// Returns an address that other devices can reach, given the one that a peer has used. Someone
    /// at the server's own machine may well have used `localhost`.
    pub fn address_for_others(&self, used: &Address) -> Address {
        let is_open_to_all = self.url.is_none() && self.listens_on.ip().is_unspecified();
        if is_open_to_all
            && used.is_loopback()
            && let Some(&likeliest) = own_addresses(std::net::Ipv4Addr::UNSPECIFIED).first()
        {
            return Address::of_socket((likeliest, self.listens_on.port()).into());
        }
        used.clone()
    }

    /// Makes a game for a peer, if the server is public and the peer keeps to the rate.
    pub async fn make(&self, peer: &Peer, terms: Terms) -> Result<Keys, ErrorCode> {
        self.check_is_public()?;
        self.game_makers.count(&peer.clients, NEW_GAMES, self.thread.uptime())?;
        let clients = peer.clients.clone();
        self.thread.write(move |rooms| rooms.make(terms, clients)).await
    }

    /// Makes a club for a peer, if the server is public and the peer keeps to the rate.
    pub async fn make_club(
        &self,
        peer: &Peer,
        name: String,
        terms: Terms,
    ) -> Result<ClubKeys, ClubError> {
        self.check_is_public()?;
        self.club_makers.count(&peer.clients, NEW_CLUBS, self.thread.uptime())?;
        self.thread.write(move |rooms| rooms.make_club(&name, terms)).await
    }

    /// Passes a request to a club. Returns the token of any private link that it has made.
    ///
    /// The rate is that of the key and not of the address, which a whole class may share.
    pub async fn ask_club(
        &self,
        peer: &Peer,
        key: ClubKey,
        mut request: Request,
    ) -> Result<Option<Token>, ClubError> {
        let (found, role) = self.thread.read(move |rooms| rooms.find_club(key)).await?;
        if !peer.clients.is_empty() {
            let rate = if role.player().is_some() { MEMBER_REQUESTS } else { CLUB_REQUESTS };
            self.club_askers.count(&[key], rate, self.thread.uptime())?;
        }
        if let Request::Rounds { pairing } = &mut request
            && role == Role::Organiser
        {
            let paired = spawn_blocking(move || found.club.next_pairing(None)).await;
            *pairing = Some(paired.map_err(|_| ErrorCode::NotNow)??);
        }
        self.thread.write(move |rooms| rooms.ask_club(key, request)).await
    }

    fn check_is_public(&self) -> Result<(), ErrorCode> {
        if self.is_public { Ok(()) } else { Err(ErrorCode::Private) }
    }
}
