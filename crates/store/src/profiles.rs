//! The people who share this Wuzi, kept in `profiles.toml`.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_disk as disk;
use wuzi_picture::Avatar;
use wuzi_words::Words;

use crate::text::profile_name;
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
    /// The picture that the player has chosen, if they have.
    #[serde(default)]
    picture: Option<Avatar>,
}

/// All the profiles, and which one is playing.
///
/// The first profile is there until it is removed, though it is listed only once it has a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Profiles {
    current: Profile,
    first_removed: bool,
    players: Vec<NamedProfile>,
}

impl Default for Profiles {
    fn default() -> Self {
        Self { current: Profile::FIRST, first_removed: false, players: Vec::new() }
    }
}

impl Document for Profiles {
    const FILE: &'static str = "profiles.toml";
    const VERSION: i64 = 2;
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
    pub const MAX: usize = 40;

    /// Lists the profiles in the order of their numbers.
    pub fn all(&self) -> Vec<Profile> {
        let mut all: Vec<Profile> = self.players.iter().map(|player| player.number).collect();
        if !self.first_removed || all.is_empty() {
            all.push(Profile::FIRST);
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Returns the profile that is playing, or the first if that one has been removed.
    pub fn current(&self) -> Profile {
        let all = self.all();
        if all.contains(&self.current) { self.current } else { all[0] }
    }

    /// Says whether there is no room for another profile.
    pub fn is_full(&self) -> bool {
        self.all().len() >= Self::MAX
    }

    pub fn choose(&mut self, profile: Profile) {
        self.current = profile;
    }

    /// Returns a profile's name, which is empty if it has none.
    pub fn name(&self, profile: Profile) -> &str {
        self.listed(profile).map_or("", |player| &player.name)
    }

    /// Returns the profile that is shown under this name, in whatever case.
    pub fn named(&self, words: &Words, name: &str) -> Option<Profile> {
        let name = name.trim().to_lowercase();
        let has_name =
            |&profile: &Profile| profile_name(words, self, profile).to_lowercase() == name;
        self.all().into_iter().find(has_name)
    }

    /// Names a profile, and adds it if it is new.
    pub fn rename(&mut self, profile: Profile, name: String) {
        self.listed_mut(profile).name = name;
    }

    /// Returns a profile's picture. Until the player chooses one, it goes by the profile's number.
    pub fn picture(&self, profile: Profile) -> Avatar {
        let by_number = Avatar::ALL[usize::from(profile.0.saturating_sub(1)) % Avatar::ALL.len()];
        self.listed(profile).and_then(|player| player.picture).unwrap_or(by_number)
    }

    pub fn set_picture(&mut self, profile: Profile, picture: Avatar) {
        self.listed_mut(profile).picture = Some(picture);
    }

    /// Says whether players are shown with their pictures. Someone who plays alone, and has chosen
    /// none, needs none.
    pub fn shows_pictures(&self) -> bool {
        self.all().len() > 1 || self.players.iter().any(|player| player.picture.is_some())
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
        self.first_removed |= profile == Profile::FIRST;
    }

    fn listed(&self, profile: Profile) -> Option<&NamedProfile> {
        self.players.iter().find(|player| player.number == profile)
    }

    /// Returns a profile's entry in the list, which is added if it has none.
    fn listed_mut(&mut self, number: Profile) -> &mut NamedProfile {
        let index = self.players.iter().position(|player| player.number == number);
        let index = index.unwrap_or_else(|| {
            self.players.push(NamedProfile { number, name: String::new(), picture: None });
            self.players.len() - 1
        });
        &mut self.players[index]
    }
}
