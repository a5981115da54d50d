//! Keeps the board as the server tells of it, and hangs up when the player goes elsewhere.

use std::time::Duration;

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use wuzi_net as net;
use wuzi_net::{ClientError, ErrorCode, GameState, Presence, Snapshot};
use wuzi_play::{Event, LiveGame, Seat};
use wuzi_words::{Words, t};

use super::session::OnBoard;
use super::ticket::{Stage, Ticket};
use super::{Friend, Session};
use crate::game::board::{Board, BoardEvent, BoardWriter, Content};
use crate::platform::storage::Storage;
use crate::platform::time::{Now, Waker, until_next_second};
use crate::settings::Settings;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn hear_server(
    (mut friend, mut ticket, mut notices): (ResMut<Friend>, ResMut<Ticket>, ResMut<Notices>),
    mut board: BoardWriter,
    (navigation, storage, words): (Res<Navigation>, Res<Storage>, Res<Wording>),
    mut commands: Commands,
    screen: Res<State<Screen>>,
) {
    let Some(session) = &mut friend.session else { return };
    let (news, was_free) =
        (session.client.take_updates(), session.friends_presence() == Some(Presence::Free));
    let is_gone = news.error == Some(ClientError::Refused(ErrorCode::NoSuchGame));
    if is_gone && ticket.way().is_some_and(|way| way.link == session.way.link) {
        storage.give_up_friend_game();
        ticket.stage = Stage::Over;
    }
    session.trouble = news.error;
    let (is_changed, asked) =
        (news.snapshot.is_some(), session.seen.as_ref().and_then(|it| it.state.asked()));
    let request = session.seen.as_ref().and_then(|seen| seen.seating.request);
    if let Some(seen) = news.snapshot {
        let was_watching = session.seen.as_ref().is_some_and(|before| before.seat.is_none());
        if was_watching && seen.seat.is_some() && !session.name.is_empty() {
            session.client.rename(session.name.clone());
        }
        file_replaced_game(&mut ticket, session, &seen, &storage);
        keep_ticket(&mut ticket, session, &seen, &storage);
        (session.seen, session.heard_at) = (Some(seen), board.now.elapsed);
        session.show(session.invitation, session.address);
    }
    if let Some(table) = news.recalled {
        file_recalled_game(&table, session, &storage, &words);
    }
    session.pending = session.pending.filter(|_| !news.is_answered);
    let Some(seen) = &session.seen else { return };
    let wanted =
        OnBoard { board: board.source().id(), game: seen.state.start().number, seat: seen.seat };
    let is_seated = seen.state.has_begun() || session.friends_presence() != Some(Presence::Free);
    let is_invited =
        *screen.get() == Screen::Friend && (is_seated || session.way.hosting.is_none());
    let is_shown = session.on_board.is_some_and(|on_board| on_board.board == wanted.board);
    if session.on_board == Some(wanted) {
        if is_changed && board.live().is_some_and(|game| game.finish().is_none()) {
            update(&mut board, game_of(seen, &mut ticket, &words), news.events);
        }
    } else if is_shown || is_invited {
        board.replace(|_| Board::new(Content::Live(game_of(seen, &mut ticket, &words).into())));
        session.on_board = Some(OnBoard { board: board.id(), ..wanted });
    }
    let has_arrived = was_free && session.friends_presence() != Some(Presence::Free);
    if is_invited && (!is_shown || has_arrived) {
        commands.trigger(Go::NewBoard);
    }
    // The panel of the game shows a question by itself.
    let shows_panel = navigation.shows_board(&notices) && board.live().is_some();
    let is_new_question = match seen.seating.request {
        Some(_) => seen.seating.request != request,
        None => seen.state.asked() != asked || request.is_some(),
    };
    if is_new_question
        && !shows_panel
        && let Some((text, _)) =
            net::text::question(&words, &seen.state, &seen.game(), seen.seating)
    {
        notices.tell(text);
    }
    news.refusal.into_iter().for_each(|why| notices.tell(why.text(&words)));
}

/// Files the game that was shown last if another has taken its place before its end was seen here.
fn file_replaced_game(
    ticket: &mut Ticket,
    session: &mut Session,
    seen: &Snapshot,
    storage: &Storage,
) {
    if seen.seat.is_none() || !ticket.is_for(&session.way.link) {
        return;
    }
    let present = seen.state.start().number;
    if let Some(replaced) = ticket.take_game_if(|number| number != present)
        && ticket.stage == Stage::Playing
    {
        // The moves that this window has are safe, whatever the server answers.
        storage.give_up_friend_game();
        if seen.keeps_earlier_games() {
            session.client.recall(replaced.number);
            session.recalling = Some(replaced);
        }
    }
}

/// This runs after the board has changed, because showing a game saves it.
pub(super) fn discard_if_called_off(
    friend: Res<Friend>,
    mut ticket: ResMut<Ticket>,
    storage: Res<Storage>,
) {
    let Some(session) = &friend.session else { return };
    let Some(seen) = &session.seen else { return };
    if seen.state.called_off_by().is_some()
        && ticket.is_for(&session.way.link)
        && let Some(game) = ticket.take_game_if(|number| number == seen.state.start().number)
    {
        storage.discard_friend_game(game.began);
    }
}

/// Puts a whole game in the place of the moves that [`file_replaced_game`] has filed.
fn file_recalled_game(table: &GameState, session: &mut Session, storage: &Storage, words: &Words) {
    let asked_for = session.recalling.take_if(|game| game.number == table.start().number);
    let (Some(known), Some(seen)) = (asked_for, &session.seen) else { return };
    let Some(present_seat) = seen.seat else { return };
    let has_changed = table.start().have_changed_seats != seen.state.start().have_changed_seats;
    let game = own_game(table, present_seat.changed_if(has_changed), known.began, words);
    if game.finish().is_some() {
        storage.file_friend_game(game.record().clone());
    }
}

/// An onlooker's game is not theirs to go on with, so it leaves the ticket alone.
fn keep_ticket(ticket: &mut Ticket, session: &Session, seen: &Snapshot, storage: &Storage) {
    if seen.seat.is_some() {
        if !ticket.is_for(&session.way.link) && ticket.stage == Stage::Playing {
            storage.give_up_friend_game();
        }
        ticket.keep(&session.way, seen.seating.private);
        let is_seated = Seat::BOTH.into_iter().all(|seat| seen.presence[seat] != Presence::Free);
        let is_under_way = seen.state.has_begun() || is_seated || !session.is_on_own_server();
        ticket.stage = match (seen.state.is_over(), is_under_way) {
            (true, _) => Stage::Over,
            (false, true) => Stage::Playing,
            (false, false) => Stage::Waiting,
        };
    }
}

/// The game for the board.
fn game_of(seen: &Snapshot, ticket: &mut Ticket, words: &Words) -> LiveGame {
    match seen.seat {
        Some(own) => own_game(&seen.state, own, ticket.began(seen.state.start().number), words),
        None => seen.game(),
    }
}

/// The game's id is made here, as a server must not choose which of the player's files is written.
fn own_game(table: &GameState, own: Seat, began: Timestamp, words: &Words) -> LiveGame {
    let mut game = table.game().seen_from(Some(own));
    // Otherwise My games could not tell which side was the player's.
    if game.name(!own).is_empty() {
        game.rename(!own, t!(words, "friend"));
    }
    game.identify(|| began.to_zoned_datetime(TimeZone::system()));
    game
}

fn update(board: &mut BoardWriter, game: LiveGame, events: Vec<Event>) {
    let has_moved = board.game().moves() != game.game().moves() || game.finish().is_some();
    *board.content_mut() = Content::Live(game.into());
    // Only a server that has lost entries changes a game without an event.
    if has_moved && events.is_empty() {
        board.report(BoardEvent::Opened);
    }
    events.into_iter().for_each(|event| board.report(BoardEvent::Game(event)));
}

pub(super) fn hang_up_if_left(
    (mut friend, mut ticket, mut notices): (ResMut<Friend>, ResMut<Ticket>, ResMut<Notices>),
    (board, navigation, words): (Res<Board>, Res<Navigation>, Res<Wording>),
) {
    let is_there = navigation.is_within(Screen::Friend) || board.source().is_remote();
    if is_there || friend.begun.is_none() {
        return;
    }
    let session = std::mem::take(&mut *friend).session;
    match ticket.stage {
        _ if !session.is_some_and(|session| ticket.is_for(&session.way.link)) => {}
        Stage::Playing => notices.tell(t!(words, "left-friend")),
        Stage::Waiting | Stage::Over => ticket.stage = Stage::Over,
    }
}

/// Passes a new name on, and wakes the window when a clock's seconds change.
pub(super) fn keep_up(
    mut friend: ResMut<Friend>,
    (settings, now, waker): (Res<Settings>, Res<Now>, Res<Waker>),
) {
    let Some(session) = &mut friend.session else { return };
    let Some(seen) = &session.seen else { return };
    if session.name != settings.game.first_name && seen.seat.is_some() {
        session.name.clone_from(&settings.game.first_name);
        session.client.rename(session.name.clone());
    }
    let ticking = seen.state.ticking().filter(|_| !seen.seating.halted);
    let left = ticking.and_then(|seat| session.time_left(seat, &now));
    left.filter(|left| *left > Duration::ZERO)
        .into_iter()
        .for_each(|it| waker.after(until_next_second(it)));
}
