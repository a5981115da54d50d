//! The people who share this Wuzi, kept in `profiles.toml`.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_disk as disk;

use crate::{Document, Folder, document};

/// The number of one of the people who share the data folder. It names their own folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profile(u16);

impl Profile {
    pub const FIRST: Self = Self(1);

    /// Returns the player's own folder. The first player's is the data folder itself.
    pub(crate) fn folder(self, home: &Path) -> PathBuf {
        if self == Self::FIRST { home.into() } else { home.join("profiles").join(self.to_string()) }
    }

    pub fn number(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A profile with its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedProfile {
    number: Profile,
    name: String,
}

/// All the profiles, and which one is playing.
///
/// The first profile is always there, though it is listed only once it has a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profiles {
    current: Profile,
    players: Vec<NamedProfile>,
}

impl Default for Profiles {
    fn default() -> Self {
        Self { current: Profile::FIRST, players: Vec::new() }
    }
}

impl Document for Profiles {
    const FILE: &'static str = "profiles.toml";
    const VERSION: i64 = 1;
    const FREE_TEXT: &'static [&'static str] = &["name"];
}

/// Returns the folder of whoever played last, for a command that has no window to ask in.
pub fn players_folder(home: &Path) -> PathBuf {
    let bytes = disk::read(home.join(Profiles::FILE)).unwrap_or_default();
    let (profiles, _) = document::parse::<Profiles>(&bytes).unwrap_or_default();
    profiles.current().folder(home)
}

impl Profiles {
    /// The largest number of profiles.
    pub const MAX: usize = 8;

    /// Lists the profiles in the order of their numbers.
    pub fn all(&self) -> Vec<Profile> {
        let mut all: Vec<Profile> = self.players.iter().map(|player| player.number).collect();
        all.push(Profile::FIRST);
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Returns the profile that is playing, or the first if that one has been removed.
    pub fn current(&self) -> Profile {
        if self.all().contains(&self.current) { self.current } else { Profile::FIRST }
    }

    pub fn choose(&mut self, profile: Profile) {
        self.current = profile;
    }

    /// Returns a profile's name, which is empty if it has none.
    pub fn name(&self, profile: Profile) -> &str {
        self.players
            .iter()
            .find(|player| player.number == profile)
            .map_or("", |player| &player.name)
    }

    /// Names a profile, and adds it if it is new.
    pub fn rename(&mut self, number: Profile, name: String) {
        match self.players.iter_mut().find(|player| player.number == number) {
            Some(player) => player.name = name,
            None => self.players.push(NamedProfile { number, name }),
        }
    }

    /// Returns this name or, if someone has it, the name followed by a number.
    pub fn free_name(&self, name: &str) -> String {
        let is_free = |candidate: &String| {
            self.players.iter().all(|player| player.name.to_lowercase() != candidate.to_lowercase())
        };
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
        names.find(is_free).expect("the names never end")
    }

    /// Returns a profile for a new player. It never has the folder of one that was removed.
    pub fn unused(&self, folder: &Folder) -> Option<Profile> {
        let all = self.all();
        let is_free = |profile: &Profile| {
            !all.contains(profile) && !disk::exists(&profile.folder(&folder.path("")))
        };
        (2..=u16::MAX).map(Profile).find(is_free)
    }

    /// Removes a profile from the list, and leaves its folder.
    pub fn remove(&mut self, profile: Profile) {
        self.players.retain(|player| player.number != profile);
    }
}
