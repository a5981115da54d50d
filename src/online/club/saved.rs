//! The clubs that the player organises or has joined, kept in `clubs.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_net::Address;
use wuzi_net::club::{ClubId, ClubLink};
use wuzi_store::Document;

use crate::platform::storage::Storage;
use crate::saving::document;

pub(super) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    // When the first window closes, a second keeps the clubs of both.
    document::keep_merging(app, &storage, |_, own: &SavedClubs, theirs| {
        let mut all = theirs.clone();
        for club in &own.clubs {
            all.remember(club.clone());
        }
        all
    });
}

/// All that it takes to get back into each club.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedClubs {
    /// The port of this computer's clubs, which their members' links name, or 0 before the first.
    pub port: u16,
    /// The clubs, with the one that was last opened at the end.
    pub clubs: Vec<SavedClub>,
}

/// One private link to a club.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedClub {
    pub id: ClubId,
    pub name: String,
    pub link: String,
    /// The member's name. It is empty if the link is the organiser's.
    pub member: String,
    /// Whether the club is on this computer's own server.
    pub is_here: bool,
}

impl Document for SavedClubs {
    const FILE: &'static str = "clubs.toml";
    const VERSION: i64 = 1;
    const IS_PRIVATE: bool = true;
    const FREE_TEXT: &'static [&'static str] = &["name", "link", "member"];
}

impl SavedClub {
    pub fn link(&self) -> Option<ClubLink> {
        ClubLink::find_in(&self.link)
    }
}

impl SavedClubs {
    /// Adds a club at the end, in place of any entry that has its link.
    pub fn remember(&mut self, club: SavedClub) {
        self.clubs.retain(|other| other.link != club.link);
        self.clubs.push(club);
    }

    pub fn forget(&mut self, link: &ClubLink) {
        self.clubs.retain(|club| club.link().as_ref() != Some(link));
    }

    /// Returns the player's private link to a club that they have joined on this server.
    pub fn membership(&self, server: &Address, id: ClubId) -> Option<ClubLink> {
        let joined =
            self.clubs.iter().rev().filter(|club| club.id == id && !club.member.is_empty());
        joined.filter_map(SavedClub::link).find(|link| link.server == *server)
    }
}
