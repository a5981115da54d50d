//! The players who share this Wuzi, and changing from one to another.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_picture::Avatar;
use wuzi_store as store;
use wuzi_store::{Document, Profile};
use wuzi_words::t;

use super::progress::Progress;
use super::{LastGame, Recent};
use crate::game::board::{Board, BoardWriter, LeaveBoard};
use crate::launch::{Launch, StartWith};
use crate::platform::IS_BROWSER;
use crate::platform::storage::Storage;
use crate::settings::Settings;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_profile)
        .add_observer(confirm_removal)
        .add_observer(switch_player)
        .add_observer(apply_players_settings)
        .add_systems(PreStartup, ask_who_is_playing);
}

/// The list of players, and which of them is playing.
#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profiles(store::Profiles);

impl Profiles {
    /// Returns the players as a window that has closed left them, with this window's still playing.
    pub(super) fn after_takeover(_: &Self, own: &Self, theirs: &Self) -> Self {
        let player = own.current();
        let mut profiles = theirs.clone();
        if !profiles.all().contains(&player) {
            profiles.rename(player, theirs.free_name(own.name(player)));
            profiles.set_picture(player, own.picture(player));
        }
        profiles.choose(player);
        profiles
    }

    /// Adds a player. The present one, if they have no name yet, gets the one that they play under.
    fn add_player(&mut self, profile: Profile, name: String, settings: &Settings) {
        let current = self.current();
        if self.name(current).is_empty() {
            self.rename(current, settings.game.first_name.clone());
        }
        self.rename(profile, name);
    }
}

impl Document for Profiles {
    const FILE: &'static str = store::Profiles::FILE;
    const VERSION: i64 = store::Profiles::VERSION;
    const FREE_TEXT: &'static [&'static str] = store::Profiles::FREE_TEXT;
}

/// A change to the list of players, or to who is playing.
#[derive(Event, Clone)]
pub enum ChangeProfile {
    /// Lets this player play.
    Choose(Profile),
    /// Adds a player with this name, who plays next.
    Add(String),
    /// Adds a player whose games and progress are already in this profile's folder, who plays next.
    Adopt(Profile, String),
    /// Renames the player who is playing.
    Rename(String),
    /// Gives the player who is playing this picture.
    Picture(Avatar),
    /// Asks whether to remove this player.
    AskToRemove(Profile),
    /// Removes this player without asking.
    Remove(Profile),
}

/// Another player has taken over, and the [`Storage`] resource is theirs now.
#[derive(Event)]
pub struct LeftProfile {
    /// The storage of the player who has left.
    pub former_storage: Storage,
}

/// Makes this profile the current one, and loads its files.
#[derive(Event)]
struct SwitchPlayer {
    profile: Profile,
    /// The settings to start with, for a player who is new.
    new_settings: Option<Settings>,
}

/// The files of the player who has taken over have been loaded.
#[derive(Event)]
struct PlayerLoaded {
    /// The settings to start with, for a player who is new.
    new_settings: Option<Settings>,
}

/// Opens the list of players at the start, if there are several. A second window has no choice.
fn ask_who_is_playing(
    profiles: Res<Profiles>,
    launch: Res<Launch>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let has_choice = profiles.all().len() > 1 && !storage.is_guest();
    if has_choice && matches!(launch.start_with, StartWith::StartScreen) {
        commands.trigger(Go::To(Screen::Profiles));
    }
}

/// Carries out a [`ChangeProfile`]. Before another player takes over, unsaved work is asked about.
fn change_profile(
    change: On<ChangeProfile>,
    mut profiles: ResMut<Profiles>,
    mut settings: ResMut<Settings>,
    mut board: BoardWriter,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let current = profiles.current();
    let switch = match change.event().clone() {
        ChangeProfile::Choose(profile) if profile == current => {
            commands.trigger(Go::Home);
            return;
        }
        ChangeProfile::Choose(_) | ChangeProfile::Add(_) | ChangeProfile::Adopt(..)
            if board.unsaved().next().is_some() =>
        {
            commands.trigger(LeaveBoard(change.event().clone().into()));
            return;
        }
        ChangeProfile::Choose(profile) => SwitchPlayer { profile, new_settings: None },
        ChangeProfile::Add(name) => {
            let Some(profile) = profiles.unused(&storage) else { return };
            profiles.add_player(profile, name.clone(), &settings);
            let mut new_settings = settings.for_newcomer();
            new_settings.game.first_name = name;
            SwitchPlayer { profile, new_settings: Some(new_settings) }
        }
        ChangeProfile::Adopt(profile, name) => {
            profiles.add_player(profile, name, &settings);
            SwitchPlayer { profile, new_settings: None }
        }
        ChangeProfile::Rename(name) => {
            settings.game.first_name.clone_from(&name);
            profiles.rename(current, name);
            return;
        }
        ChangeProfile::Picture(picture) => {
            profiles.set_picture(current, picture);
            return;
        }
        // `confirm_removal` asks the question.
        ChangeProfile::AskToRemove(_) => return,
        ChangeProfile::Remove(profile) => {
            // In a browser nobody could get at the folder again, and it takes scarce room.
            if IS_BROWSER {
                let documents = [Settings::FILE, Progress::FILE, Recent::FILE];
                storage.for_player(profile).erase_player(&documents);
            }
            profiles.remove(profile);
            return;
        }
    };
    // The board is cleared first, so that what was on it is saved as its own player's.
    board.replace(|_| Board::default());
    commands.trigger(Go::Home);
    commands.trigger(switch);
}

/// Asks whether a player is really to be removed.
fn confirm_removal(
    change: On<ChangeProfile>,
    profiles: Res<Profiles>,
    words: Res<Wording>,
    mut notices: ResMut<Notices>,
) {
    let ChangeProfile::AskToRemove(profile) = *change else { return };
    let name = text::profile_name(&words, &profiles, profile);
    let question = if IS_BROWSER {
        t!(words, "check-erase", name = name)
    } else if profile == Profile::FIRST {
        t!(words, "check-remove-first", name = name)
    } else {
        t!(words, "check-remove", name = name, number = profile.to_string())
    };
    let remove = ChangeProfile::Remove(profile).into();
    notices.ask(question, [("remove", remove), ("cancel", Intent::default())]);
}

fn switch_player(
    switch: On<SwitchPlayer>,
    mut profiles: ResMut<Profiles>,
    mut storage: ResMut<Storage>,
    mut last_game: ResMut<LastGame>,
    mut commands: Commands,
) {
    // The next player's files may still be on their way to the disk, from their last turn here.
    storage.flush();
    profiles.choose(switch.profile);
    let former_storage = storage.clone();
    *storage = former_storage.for_player(switch.profile);
    *last_game = LastGame(store::LastGame::load(&storage));
    commands.trigger(LeftProfile { former_storage });
    commands.trigger(PlayerLoaded { new_settings: switch.new_settings.clone() });
}

/// Gives a new player their first settings, and changes to the player's language.
fn apply_players_settings(
    loaded: On<PlayerLoaded>,
    mut settings: ResMut<Settings>,
    mut words: ResMut<Wording>,
    launch: Res<Launch>,
) {
    if let Some(new_settings) = &loaded.new_settings {
        settings.clone_from(new_settings);
    }
    *words = Wording::new(launch.language.or(settings.language));
}
