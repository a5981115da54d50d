//! The way back into the last game with a friend, kept in `friend.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_net::{Link, Token};
use wuzi_store::Document;

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Ticket {
    /// The secret by which servers know this Wuzi in its seat.
    device: String,
    /// The last server that was used for a friend far away.
    pub server: String,
    pub stage: Stage,
    /// This player's own link. A host has the two tokens after it too.
    link: String,
    host_token: String,
    friends_token: String,
    /// The token of the private link to this player's seat, once the server has given one.
    private_token: String,
    /// That of the window's own server, or 0.
    port: u16,
    /// The server's number for the game, and when it was first seen here, which names its file.
    number: String,
    began: i64,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Over,
    /// Nobody has come to the window's own server yet, so leaving takes the invitation back.
    Waiting,
    Playing,
}

/// How a player gets to their game.
#[derive(Clone, PartialEq)]
pub struct Way {
    pub link: Link,
    pub hosting: Option<Hosting>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Hosting {
    pub host: Token,
    pub friend: Token,
    /// That of the window's own server. None on another.
    pub port: Option<u16>,
}

/// A game that this Wuzi has shown to its player.
#[derive(Clone, Copy)]
pub struct KnownGame {
    /// The server's number for its start.
    pub number: u64,
    pub began: jiff::Timestamp,
}

impl Document for Ticket {
    const FILE: &'static str = "friend.toml";
    const VERSION: i64 = 2;
    const IS_PRIVATE: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["server", "link"];
}

impl Ticket {
    /// The way to a game that is not over.
    pub fn way(&self) -> Option<Way> {
        self.last_way().filter(|_| self.stage != Stage::Over)
    }

    /// Whether this link leads to the seat that the ticket is for.
    pub fn is_for(&self, link: &Link) -> bool {
        let Some(Way { link: own, .. }) = self.last_way() else { return false };
        let is_private = self.private_token == link.token.to_string();
        own.server == link.server && (own.token == link.token || is_private)
    }

    pub fn device(&mut self) -> Token {
        let device = self.device.parse().unwrap_or_else(|_| Token::random());
        self.device = device.to_string();
        device
    }

    pub fn keep(&mut self, Way { link, hosting }: &Way, private: Option<Token>) {
        if !self.is_for(link) {
            self.number = String::new();
        }
        self.link = link.to_string();
        self.private_token = private.map(|token| token.to_string()).unwrap_or_default();
        self.host_token = hosting.map(|it| it.host.to_string()).unwrap_or_default();
        self.friends_token = hosting.map(|it| it.friend.to_string()).unwrap_or_default();
        self.port = hosting.and_then(|it| it.port).unwrap_or(0);
    }

    /// When the game with this number began, as far as this Wuzi knows.
    pub fn began(&mut self, number: u64) -> jiff::Timestamp {
        if self.number != number.to_string() {
            (self.number, self.began) =
                (number.to_string(), jiff::Timestamp::now().as_microsecond());
        }
        jiff::Timestamp::from_microsecond(self.began).unwrap_or_else(|_| jiff::Timestamp::now())
    }

    /// Forgets the game that was shown last and returns it, if its number passes this test.
    pub fn take_game_if(&mut self, test: impl FnOnce(u64) -> bool) -> Option<KnownGame> {
        let number = self.number.parse().ok()?;
        if !test(number) {
            return None;
        }
        let began = self.began(number);
        self.number.clear();
        Some(KnownGame { number, began })
    }

    fn last_way(&self) -> Option<Way> {
        let tokens = self.host_token.parse().ok().zip(self.friends_token.parse().ok());
        let port = Some(self.port).filter(|&port| port != 0);
        let hosting = tokens.map(|(host, friend)| Hosting { host, friend, port });
        Some(Way { link: Link::find_in(&self.link)?, hosting })
    }
}
