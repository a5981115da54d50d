//! The people who share this Wuzi, kept in `profiles.toml`.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_disk as disk;

use super::{Document, Folder, document};

/// It names the player's own folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profile(u16);

impl Profile {
    pub const FIRST: Self = Self(1);

    /// The first player's files are in the data folder itself.
    pub(super) fn folder(self, home: &Path) -> PathBuf {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Named {
    number: Profile,
    name: String,
}

/// The first profile is always there, though it is listed only once it has a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profiles {
    current: Profile,
    players: Vec<Named>,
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

/// The folder of whoever played last, for a command that has no window to ask in.
pub fn players_folder(home: &Path) -> PathBuf {
    let bytes = disk::read(home.join(Profiles::FILE)).unwrap_or_default();
    document::parse::<Profiles>(&bytes).unwrap_or_default().0.current().folder(home)
}

impl Profiles {
    pub const MOST: usize = 8;

    pub fn all(&self) -> Vec<Profile> {
        let mut all =
            Vec::from_iter(self.players.iter().map(|it| it.number).chain([Profile::FIRST]));
        all.sort_unstable();
        all.dedup();
        all
    }

    pub fn current(&self) -> Profile {
        Some(self.current).filter(|it| self.all().contains(it)).unwrap_or(Profile::FIRST)
    }

    pub fn choose(&mut self, profile: Profile) {
        self.current = profile;
    }

    /// Empty if it has none.
    pub fn name(&self, profile: Profile) -> &str {
        self.players.iter().find(|it| it.number == profile).map_or("", |it| &it.name)
    }

    pub fn rename(&mut self, number: Profile, name: String) {
        match self.players.iter_mut().find(|it| it.number == number) {
            Some(player) => player.name = name,
            None => self.players.push(Named { number, name }),
        }
    }

    /// This name or, if someone has it, the same with a number.
    pub fn free_name(&self, name: &str) -> String {
        let is_free = |it: &String| {
            self.players.iter().all(|own| own.name.to_lowercase() != it.to_lowercase())
        };
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
        names.find(is_free).expect("the names never end")
    }

    /// A profile for a new player. It never has the folder of one that was removed.
    pub fn unused(&self, folder: &Folder) -> Option<Profile> {
        let all = self.all();
        let is_free =
            |it: &Profile| !all.contains(it) && !disk::exists(&it.folder(&folder.path("")));
        (2..=u16::MAX).map(Profile).find(is_free)
    }

    /// Its folder stays.
    pub fn remove(&mut self, profile: Profile) {
        self.players.retain(|it| it.number != profile);
    }
}
