//! Tokens, and the links that carry them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use url::{Host, Url};
use wuzi_play::BySeat;

use crate::club::ClubLink;

/// A secret of 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(u128);

impl Token {
    /// Makes a token that cannot be guessed: `rand`'s generator is a cryptographic one, seeded by
    /// the system.
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// A token prints without its digits, so that no panic or log gives it away.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_token = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let number = u128::from_str_radix(text, 16).ok().filter(|_| is_token);
        number.map(Self).ok_or("a token is 32 hexadecimal digits")
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

/// The tokens of the links that a game is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    /// The invitations, by the seat that each is for when the game is made.
    pub seats: BySeat<Token>,
    /// The token for onlookers.
    pub watch: Token,
    /// The host's token. Its holder sees the other links, and may free a seat.
    pub host: Token,
}

impl Keys {
    pub(crate) fn random() -> Self {
        let seats = BySeat::from_fn(|_| Token::random());
        Self { seats, watch: Token::random(), host: Token::random() }
    }
}

/// Where a server is: an `http` or `https` URL that ends with a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(Url);

impl Address {
    /// Returns the `http` address of a server that listens on this socket.
    pub fn of_socket(socket: std::net::SocketAddr) -> Self {
        Self(Url::parse(&format!("http://{socket}/")).expect("an address and a port make a URL"))
    }

    /// Returns the address of a server on this machine, as the machine itself reaches it.
    pub fn of_loopback(port: u16) -> Self {
        Self::of_socket((std::net::Ipv4Addr::LOCALHOST, port).into())
    }

    /// Returns the link that carries a token to this server.
    pub fn link(&self, token: Token) -> Link {
        Link { server: self.clone(), token }
    }

    /// Returns the server's host name or IP address.
    pub fn host(&self) -> String {
        self.0.host_str().unwrap_or_default().into()
    }

    /// Returns whether the address leads to the server only from the server's own machine.
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
            name => name == Some(Host::Domain("localhost")),
        }
    }

    /// Returns the URL of the server's WebSocket.
    pub(crate) fn socket(&self) -> String {
        format!("{}socket", self.0.as_str().replacen("http", "ws", 1))
    }

    /// Returns the address as a browser names it in the `Origin` header.
    pub(crate) fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
        let url = Url::parse(text.trim()).ok().filter(is_web);
        let url = url.ok_or("an address begins with http:// or https://")?;
        let origin = url.origin().ascii_serialization();
        let path = url.path().trim_end_matches('/');
        Url::parse(&format!("{origin}{path}/")).map(Self).map_err(|_| "this is no address")
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A URL that leads to a game: `SERVER/g/TOKEN`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Address,
    pub token: Token,
}

impl Link {
    /// Finds the first link in a text, such as a message that was copied whole.
    pub fn find_in(text: &str) -> Option<Self> {
        find_link(text, "/g/").map(|(server, token)| Self { server, token })
    }
}

/// A link to a game, or to a club.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyLink {
    Game(Link),
    Club(ClubLink),
}

impl AnyLink {
    /// Finds a link in a text, such as a message that was copied whole.
    pub fn find_in(text: &str) -> Option<Self> {
        Link::find_in(text).map(Self::Game).or_else(|| ClubLink::find_in(text).map(Self::Club))
    }
}

/// Finds the first URL in a text that is a server's address, then `folder`, and then a key.
pub(crate) fn find_link<K: FromStr>(text: &str, folder: &str) -> Option<(Address, K)> {
    let ends_link = |c: char| c.is_whitespace() || "<>\"'()，。".contains(c);
    text.split(ends_link).find_map(|word| {
        let start = word.to_ascii_lowercase().find("http")?;
        let (server, rest) = word[start..].rsplit_once(folder)?;
        let key = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        Some((server.parse().ok()?, key.trim_end_matches('-').parse().ok()?))
    })
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}g/{}", self.server, self.token)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_as_people_send_it() {
        for server in ["http://192.168.1.9:7555", "https://example.org/wuzi/", "http://[::1]:80"] {
            let link = server.parse::<Address>().unwrap().link(Token::random());
            for text in
                ["@", " @\r\n", "Play me: @.", "<@>", "来下棋：@，快点", "@?from=chat", "@/"]
            {
                assert_eq!(
                    Link::find_in(&text.replace('@', &link.to_string())),
                    Some(link.clone())
                );
            }
            let whole = link.to_string();
            assert_eq!(Link::find_in(&whole[..whole.len() - 1]), None);
        }
        assert_eq!(Link::find_in(&format!("httpx://host/g/{}", Token::random())), None);
    }

    #[test]
    fn a_secure_address_has_a_secure_socket() {
        let address: Address = "https://example.org/wuzi".parse().unwrap();
        assert_eq!(address.socket(), "wss://example.org/wuzi/socket");
        assert_eq!(address.origin(), "https://example.org");
    }
}
