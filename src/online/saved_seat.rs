//! The player's seat in their last game with a friend, kept in `friend.toml`.

use bevy::prelude::*;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use wuzi_net::{Link, Token};
use wuzi_store::Document;

use crate::platform::storage::Storage;
use crate::saving::document;

pub(super) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    let folder = storage.clone();
    // When the first window closes, a second keeps its own game if it has one.
    document::keep_merging(app, &storage, move |_, own: &SavedSeat, theirs| {
        if own.access().is_some() {
            folder.give_up_friend_game();
            own.clone()
        } else {
            theirs.clone()
        }
    });
    // Until then, a second window leaves the first one's seat alone.
    if storage.is_guest() {
        app.insert_resource(SavedSeat::default());
    }
}

/// All that it takes to get back into the last game with a friend. Absent values are empty.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedSeat {
    /// The secret by which servers recognise this Wuzi in its seat.
    device: String,
    /// The address of the last server that was used for a friend far away.
    pub server: String,
    pub stage: Stage,
    /// This player's own link.
    link: String,
    /// The host's token, if this player is the host.
    host_token: String,
    /// The token of the friend's invitation, if this player is the host.
    friends_token: String,
    /// The token of the private link to this player's seat, once the server has given one.
    private_token: String,
    /// The port of the window's own server, or 0 if the game is on another.
    port: u16,
    /// The server's number for the game that was shown last.
    number: String,
    /// The time at which that game was first shown here, in microseconds. It names the game's file.
    began: i64,
}

impl Document for SavedSeat {
    const FILE: &'static str = "friend.toml";
    const VERSION: i64 = 2;
    const IS_PRIVATE: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["server", "link"];
}

/// How far the saved game has got.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    /// There is no game to resume.
    #[default]
    Over,
    /// Nobody has come to the window's own server yet, so leaving takes the invitation back.
    Waiting,
    Playing,
}

/// The link and the tokens that let a player into a game.
#[derive(Clone, PartialEq)]
pub(super) struct Access {
    pub link: Link,
    /// What the player has besides, if they made the game.
    pub host: Option<HostAccess>,
}

impl Access {
    /// Returns the port of the window's own server, if the game is on that.
    pub fn own_port(&self) -> Option<u16> {
        self.host?.own_port
    }
}

/// The part of an [`Access`] that only the host of a game has.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct HostAccess {
    /// The token that lets the host change the game and free a seat.
    pub token: Token,
    /// The token of the friend's invitation.
    pub friends_token: Token,
    /// The port of the window's own server, if the game is on that.
    pub own_port: Option<u16>,
}

/// A game that this Wuzi has shown to its player.
#[derive(Clone, Copy)]
pub(super) struct KnownGame {
    /// The server's number for the game's start.
    pub number: u64,
    /// The time at which the game was first shown here.
    pub began: Timestamp,
}

impl SavedSeat {
    /// Returns the access to the saved game, unless that is over.
    pub fn access(&self) -> Option<Access> {
        if self.stage == Stage::Over {
            return None;
        }
        self.last_access()
    }

    /// Says whether this link leads to the saved seat.
    pub fn is_for(&self, link: &Link) -> bool {
        let Some(Access { link: own, .. }) = self.last_access() else { return false };
        let is_private_link = self.private_token == link.token.to_string();
        own.server == link.server && (own.token == link.token || is_private_link)
    }

    /// Returns this Wuzi's secret, which is made when it is first needed.
    pub fn device_token(&mut self) -> Token {
        let device = self.device.parse().unwrap_or_else(|_| Token::random());
        self.device = device.to_string();
        device
    }

    /// Makes this the saved seat.
    pub fn remember(&mut self, access: &Access, private_token: Option<Token>) {
        if !self.is_for(&access.link) {
            self.number.clear();
        }
        let text_of = |token: Option<Token>| token.map(|token| token.to_string());
        self.link = access.link.to_string();
        self.private_token = text_of(private_token).unwrap_or_default();
        self.host_token = text_of(access.host.map(|host| host.token)).unwrap_or_default();
        self.friends_token =
            text_of(access.host.map(|host| host.friends_token)).unwrap_or_default();
        self.port = access.own_port().unwrap_or(0);
    }

    /// Returns when the game with this number was first shown here, which is now if it is new.
    pub fn start_time(&mut self, number: u64) -> Timestamp {
        if self.number != number.to_string() {
            self.number = number.to_string();
            self.began = Timestamp::now().as_microsecond();
        }
        Timestamp::from_microsecond(self.began).unwrap_or_else(|_| Timestamp::now())
    }

    /// Forgets the game that was shown last and returns it, if its number passes this test.
    pub fn take_game_if(&mut self, test: impl FnOnce(u64) -> bool) -> Option<KnownGame> {
        let number = self.number.parse().ok()?;
        if !test(number) {
            return None;
        }
        let began = self.start_time(number);
        self.number.clear();
        Some(KnownGame { number, began })
    }

    /// Returns the access to the saved game, even if that is over.
    fn last_access(&self) -> Option<Access> {
        Some(Access { link: Link::find_in(&self.link)?, host: self.host_access() })
    }

    fn host_access(&self) -> Option<HostAccess> {
        Some(HostAccess {
            token: self.host_token.parse().ok()?,
            friends_token: self.friends_token.parse().ok()?,
            own_port: (self.port != 0).then_some(self.port),
        })
    }
}
