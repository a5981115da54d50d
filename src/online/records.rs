//! Keeps the saved seat and the stored games true to what the server says.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use wuzi_net::{GameState, Presence, Snapshot};
use wuzi_play::{LiveGame, Seat};
use wuzi_words::{Words, t};

use super::saved_seat::{SavedSeat, Stage};
use super::session::Session;
use super::{Connection, OnlineSystems};
use crate::platform::storage::Storage;
use crate::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, discard_if_called_off.in_set(OnlineSystems::FriendStore));
}

/// What the data folder holds of games with a friend: the saved seat, and the games themselves.
#[derive(SystemParam)]
pub(super) struct FriendStore<'w> {
    saved: ResMut<'w, SavedSeat>,
    storage: Res<'w, Storage>,
}

impl FriendStore<'_> {
    /// Gives up the saved game, if it is the session's, which the server no longer has.
    pub fn give_up_lost_game(&mut self, session: &Session) {
        if self.saved.access().is_some_and(|access| access.link == session.access.link) {
            self.storage.give_up_friend_game();
            self.saved.stage = Stage::Over;
        }
    }

    /// Files the game that was shown last if another has taken its place before its end came here.
    pub fn file_replaced_game(&mut self, session: &mut Session, snapshot: &Snapshot) {
        if snapshot.seat.is_none() || !self.saved.is_for(&session.access.link) {
            return;
        }
        let present = snapshot.state.start().number;
        if let Some(replaced) = self.saved.take_game_if(|number| number != present)
            && self.saved.stage == Stage::Playing
        {
            // The moves that this window has are safe, whatever the server answers.
            self.storage.give_up_friend_game();
            if snapshot.keeps_earlier_games() {
                session.client.recall(replaced.number);
                session.recalling = Some(replaced);
            }
        }
    }

    /// Puts a whole game in the place of the moves that [`Self::file_replaced_game`] has filed.
    pub fn file_recalled_game(&self, recalled: &GameState, session: &mut Session, words: &Words) {
        let start = recalled.start();
        let asked_for = session.recalling.take_if(|game| game.number == start.number);
        let Some(known) = asked_for else { return };
        let Some(snapshot) = &session.snapshot else { return };
        let Some(present_seat) = snapshot.seat else { return };
        let has_changed = start.have_changed_seats != snapshot.state.start().have_changed_seats;
        let game = own_game(recalled, present_seat.changed_if(has_changed), known.began, words);
        if game.finish().is_some() {
            self.storage.file_friend_game(game.record().clone());
        }
    }

    /// Saves the player's seat. An onlooker has none, and keeps the one that they had.
    pub fn save_seat(&mut self, session: &Session, snapshot: &Snapshot) {
        if snapshot.seat.is_none() {
            return;
        }
        if !self.saved.is_for(&session.access.link) && self.saved.stage == Stage::Playing {
            self.storage.give_up_friend_game();
        }
        self.saved.remember(&session.access, snapshot.seating.private);
        let is_full = Seat::BOTH.into_iter().all(|seat| snapshot.presence[seat] != Presence::Free);
        self.saved.stage = if snapshot.state.is_over() {
            Stage::Over
        } else if snapshot.state.has_begun() || is_full || !session.is_on_own_server() {
            Stage::Playing
        } else {
            Stage::Waiting
        };
    }

    /// Returns a snapshot's game, as the board should hold it.
    pub fn game_for_board(&mut self, snapshot: &Snapshot, words: &Words) -> LiveGame {
        let Some(own_seat) = snapshot.seat else { return snapshot.game() };
        let began = self.saved.start_time(snapshot.state.start().number);
        own_game(&snapshot.state, own_seat, began, words)
    }
}

/// Returns a game as it is stored for the player in this seat.
///
/// Its id is made here, as a server must not choose which of the player's files is written.
fn own_game(state: &GameState, own_seat: Seat, began: Timestamp, words: &Words) -> LiveGame {
    let mut game = state.game().seen_from(Some(own_seat));
    // Without a name for the opponent, My games could not tell which side was the player's.
    if game.name(!own_seat).is_empty() {
        game.rename(!own_seat, t!(words, "friend"));
    }
    game.identify(|| began.to_zoned_datetime(TimeZone::system()));
    game
}

/// Removes the stored copy of a game that has been called off.
fn discard_if_called_off(connection: Res<Connection>, mut records: FriendStore) {
    let Some(session) = &connection.session else { return };
    let Some(snapshot) = &session.snapshot else { return };
    let present = snapshot.state.start().number;
    if snapshot.state.called_off_by().is_some()
        && records.saved.is_for(&session.access.link)
        && let Some(game) = records.saved.take_game_if(|number| number == present)
    {
        records.storage.discard_friend_game(game.began);
    }
}
