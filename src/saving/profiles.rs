//! The players who share this Wuzi, and changing from one to another.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_store as store;
use wuzi_store::{Document, Profile};
use wuzi_words::t;

use super::LastGame;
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
        .add_observer(change_player)
        .add_observer(welcome)
        .add_systems(PreStartup, ask_who_is_playing);
}

#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profiles(store::Profiles);

impl Profiles {
    /// The players as the window that has closed left them, with this window's own still playing.
    pub(super) fn after_takeover(_: &Self, own: &Self, theirs: &Self) -> Self {
        let player = own.current();
        let mut profiles = theirs.clone();
        if !profiles.all().contains(&player) {
            profiles.rename(player, theirs.free_name(own.name(player)));
        }
        profiles.choose(player);
        profiles
    }
}

impl Document for Profiles {
    const FILE: &'static str = wuzi_store::Profiles::FILE;
    const VERSION: i64 = wuzi_store::Profiles::VERSION;
    const FREE_TEXT: &'static [&'static str] = wuzi_store::Profiles::FREE_TEXT;
}

#[derive(Event, Clone)]
pub enum ChangeProfile {
    Choose(Profile),
    /// The new player plays next.
    Add(String),
    /// The same, for one whose games and progress have been put in this profile's folder.
    Adopt(Profile, String),
    /// The one who is playing.
    Rename(String),
    AskToRemove(Profile),
    Remove(Profile),
}

/// A new player brings the settings to start with.
#[derive(Event)]
struct ChangePlayer(Profile, Option<Settings>);

/// The storage is another player's now. This is the one that was.
#[derive(Event)]
pub struct LeftProfile(pub Storage);

/// Their documents have been read.
#[derive(Event)]
struct Welcome(Option<Settings>);

/// A second window has no choice of player, and so does not ask.
fn ask_who_is_playing(
    (profiles, launch, storage): (Res<Profiles>, Res<Launch>, Res<Storage>),
    mut commands: Commands,
) {
    let has_choice = profiles.all().len() > 1 && !storage.is_guest();
    if has_choice && matches!(launch.opening, StartWith::StartScreen) {
        commands.trigger(Go::To(Screen::Profiles));
    }
}

fn change_profile(
    asked: On<ChangeProfile>,
    (mut profiles, mut settings, mut notices): (
        ResMut<Profiles>,
        ResMut<Settings>,
        ResMut<Notices>,
    ),
    (storage, words, mut board): (Res<Storage>, Res<Wording>, BoardWriter),
    mut commands: Commands,
) {
    let current = profiles.current();
    let changes_player = match asked.event() {
        ChangeProfile::Choose(profile) => *profile != current,
        ChangeProfile::Add(_) | ChangeProfile::Adopt(..) => true,
        _ => false,
    };
    if changes_player && board.unsaved().next().is_some() {
        return commands.trigger(LeaveBoard(asked.event().clone().into()));
    }
    let unused = profiles.unused(&storage);
    let mut add = |profile: Profile, name: String| {
        if profiles.name(current).is_empty() {
            profiles.rename(current, settings.game.first_name.clone());
        }
        profiles.rename(profile, name);
    };
    let change = match asked.event().clone() {
        ChangeProfile::Choose(profile) if profile == current => return commands.trigger(Go::Home),
        ChangeProfile::Choose(profile) => ChangePlayer(profile, None),
        ChangeProfile::Add(name) => {
            let Some(profile) = unused else { return };
            add(profile, name.clone());
            let mut own = settings.for_newcomer();
            own.game.first_name = name;
            ChangePlayer(profile, Some(own))
        }
        ChangeProfile::Adopt(profile, name) => {
            add(profile, name);
            ChangePlayer(profile, None)
        }
        ChangeProfile::Rename(name) => {
            settings.game.first_name.clone_from(&name);
            return profiles.rename(current, name);
        }
        ChangeProfile::AskToRemove(profile) => {
            let name = text::profile_name(&words, &profiles, profile);
            let question = match IS_BROWSER {
                true => t!(words, "check-erase", name = name),
                false => t!(words, "check-remove", name = name, number = profile.to_string()),
            };
            let remove = ChangeProfile::Remove(profile).into();
            return notices.ask(question, [("remove", remove), ("cancel", Intent::default())]);
        }
        ChangeProfile::Remove(profile) => {
            // In a browser nobody could get at the folder again, and it takes scarce room.
            if IS_BROWSER {
                storage.remove(storage.of(profile).own_path(""));
            }
            return profiles.remove(profile);
        }
    };
    // Whatever is on the board is left while it is still its own player's.
    board.replace(|_| Board::default());
    commands.trigger(Go::Home);
    commands.trigger(change);
}

fn change_player(
    change: On<ChangePlayer>,
    (mut profiles, mut storage): (ResMut<Profiles>, ResMut<Storage>),
    mut last: ResMut<LastGame>,
    mut commands: Commands,
) {
    // This player's files may still be on their way, from their last turn here.
    storage.flush();
    profiles.choose(change.0);
    let next = storage.of(change.0);
    *last = LastGame(store::LastGame::load(&next));
    commands.trigger(LeftProfile(std::mem::replace(&mut storage, next)));
    commands.trigger(Welcome(change.1.clone()));
}

fn welcome(
    welcome: On<Welcome>,
    (mut settings, mut words): (ResMut<Settings>, ResMut<Wording>),
    launch: Res<Launch>,
) {
    if let Some(own) = &welcome.0 {
        settings.clone_from(own);
    }
    *words = Wording::new(launch.language.or(settings.language));
}
