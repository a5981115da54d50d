//! Takes what the server has sent, and keeps the board in step with it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_net as net;
use wuzi_net::{ClientError, ErrorCode, Snapshot};
use wuzi_play::{Event, LiveGame};
use wuzi_words::t;

use super::club::open_clubs;
use super::records::FriendStore;
use super::session::{Session, ShownGame};
use super::{Connection, OnlineSystems};
use crate::game::board::{Board, BoardEvent, BoardWriter, Content};
use crate::schedule::Step;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, receive_updates.in_set(OnlineSystems::Updates));
}

/// Where in the screens the player is.
#[derive(SystemParam)]
struct Location<'w> {
    screen: Res<'w, State<Screen>>,
    navigation: Res<'w, Navigation>,
}

/// Brings the session, the stored games and the board up to date with the server.
///
/// It runs in every mode: the connection opens before its game is on the board, and stays open
/// while that game is replayed.
fn receive_updates(
    mut connection: ResMut<Connection>,
    mut records: FriendStore,
    mut board: BoardWriter,
    mut notices: ResMut<Notices>,
    location: Location,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let Some(session) = &mut connection.session else { return };
    let updates = session.client.take_updates();
    let was_seat_free = session.is_friends_seat_free();
    let has_changed = updates.snapshot.is_some();
    let has_new_question = updates
        .snapshot
        .as_ref()
        .is_some_and(|snapshot| is_question_new(session.snapshot.as_ref(), snapshot));

    // First the session and the stored games follow the server.
    if updates.error == Some(ClientError::Refused(ErrorCode::NoSuchGame)) {
        records.give_up_lost_game(session);
        let was_in_club = session.snapshot.take_if(|it| it.state.is_in_club()).is_some();
        if was_in_club {
            open_clubs().send(&mut commands);
            notices.alert(t!(words, "club-game-withdrawn"));
        }
    }
    session.error = updates.error;
    if let Some(snapshot) = updates.snapshot {
        accept_snapshot(session, snapshot, &mut records, board.now.elapsed);
    }
    if let Some(recalled) = updates.recalled {
        records.file_recalled_game(&recalled, session, &words);
    }
    if updates.is_answered {
        session.pending = None;
    }

    // Then the board does. It takes the place of the invitation when there is a game to show.
    let Some(snapshot) = &session.snapshot else { return };
    let is_waiting_host = session.access.host.is_some() && session.is_waiting_for_friend();
    let is_ready_to_show = *location.screen.get() == Screen::Friend && !is_waiting_host;
    let wanted = ShownGame {
        board_id: board.source().id(),
        number: snapshot.state.start().number,
        seat: snapshot.seat,
    };
    let is_on_board = session.shown_game.is_some_and(|shown| shown.board_id == wanted.board_id);
    if session.shown_game == Some(wanted) {
        if has_changed && board.live().is_some_and(|game| game.finish().is_none()) {
            update_board(&mut board, records.game_for_board(snapshot, &words), updates.events);
        }
    } else if is_on_board || is_ready_to_show {
        let game = records.game_for_board(snapshot, &words);
        board.replace(|_| Board::new(Content::Live(game.into())));
        session.shown_game = Some(ShownGame { board_id: board.id(), ..wanted });
    }
    let has_friend_arrived = was_seat_free && !session.is_friends_seat_free();
    if is_ready_to_show && (!is_on_board || has_friend_arrived) {
        commands.trigger(Go::NewBoard);
    }

    // Last, the player is told of a question that no panel shows, and of any refusal.
    let shows_panel = location.navigation.shows_board(&notices) && board.live().is_some();
    if has_new_question
        && !shows_panel
        && let Some((question, _)) =
            net::text::question(&words, &snapshot.state, &snapshot.game(), snapshot.seating)
    {
        notices.show_note(question);
    }
    if let Some(refusal) = updates.refusal {
        notices.show_note(refusal.text(&words));
    }
}

/// Says whether a snapshot asks something other than the one before it did.
///
/// A request for a seat hides any question about the game, until it is answered.
fn is_question_new(before: Option<&Snapshot>, snapshot: &Snapshot) -> bool {
    let earlier_request = before.and_then(|before| before.seating.request);
    if snapshot.seating.request.is_some() {
        return snapshot.seating.request != earlier_request;
    }
    let earlier_question = before.and_then(|before| before.state.asked());
    snapshot.state.asked() != earlier_question || earlier_request.is_some()
}

/// Makes a snapshot the session's latest, and saves the seat that it gives the player.
fn accept_snapshot(
    session: &mut Session,
    snapshot: Snapshot,
    records: &mut FriendStore,
    now: Duration,
) {
    let was_watching = session.snapshot.as_ref().is_some_and(|before| before.seat.is_none());
    if was_watching && snapshot.seat.is_some() && !session.name.is_empty() {
        session.client.rename(session.name.clone());
    }
    records.file_replaced_game(session, &snapshot);
    records.save_seat(session, &snapshot);
    session.snapshot = Some(snapshot);
    session.received_at = now;
    session.refresh_link();
}

/// Puts a later state of its game on the board, and reports the events that led to it.
fn update_board(board: &mut BoardWriter, game: LiveGame, events: Vec<Event>) {
    let has_moved = board.game().moves() != game.game().moves() || game.finish().is_some();
    *board.content_mut() = Content::Live(game.into());
    // Only a server that has lost entries changes a game without an event.
    if has_moved && events.is_empty() {
        board.report(BoardEvent::Opened);
    }
    for event in events {
        board.report(BoardEvent::Game(event));
    }
}
