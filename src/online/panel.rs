//! The panel of a game with a friend, or of one that is watched over a network.

use bevy::prelude::*;
use wuzi_net as net;
use wuzi_net::{Answer, ClientError, Command, Presence, Question, Snapshot};
use wuzi_play::{LiveGame, Seat};
use wuzi_record::Finish;
use wuzi_words::t;

use super::Connection;
use super::actions::SessionAction;
use super::club::{back_to_club_button, call_to_another_board, open_clubs};
use super::invite_screen::try_again_button;
use super::session::Session;
use crate::game::board::Mode;
use crate::game::panel::players::{SeatStatus, player_cards};
use crate::game::panel::{self, AddPanel, move_list, opening};
use crate::game::win::{play_again_button, result_card};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space, stroke};
use crate::ui::{El, Slot, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Mode::Remote, view);
}

const PLAYER_CARD_HEIGHT: f32 = 70.0;
/// The players' cards are lower while a result or an opening step needs the room.
const LOW_PLAYER_CARD_HEIGHT: f32 = 52.0;

fn view(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let session = ui.get::<Connection>().session.as_ref();
    let snapshot = session.and_then(|session| session.snapshot.as_ref());
    let ended_off_board = snapshot.and_then(|snapshot| ended_off_board_card(ui, game, snapshot));
    let is_over = game.finish().is_some() || ended_off_board.is_some();
    let state = ended_off_board.unwrap_or_else(|| game_state(ui, game, session));
    let question = snapshot.and_then(|snapshot| question_card(ui, game, snapshot));
    // A question about another game stands where Play again would.
    let shows_state = !is_over || question.is_none();
    let is_playing = !is_over && game.has_human();
    let panel = El::column(space::NORMAL)
        .child(players(ui, game, session, is_over))
        .child(shows_state.then_some(state))
        .child(question)
        .child(call_card(ui, is_playing))
        .child(snapshot.and_then(|snapshot| invitation_card(ui, game, snapshot)))
        .child(game.finish().and_then(|_| ui.slot(Slot::Review)))
        .child(move_list::view(ui))
        .child(session.and_then(|session| news_card(ui, game, session)))
        .children(panel::messages(ui))
        .child(is_playing.then(|| place_or_offer_buttons(ui, snapshot)))
        .child(bottom_buttons(ui, snapshot, is_over))
        .child(panel::footer(ui));
    Some(panel)
}

/// Returns the players' cards, with the server's clocks and with who is connected.
fn players(ui: &Ui, game: &LiveGame, session: Option<&Session>, is_over: bool) -> El {
    let is_crowded = is_over || game.opening_step().is_some();
    let height = if is_crowded { LOW_PLAYER_CARD_HEIGHT } else { PLAYER_CARD_HEIGHT };
    player_cards(ui, game, height, |side| {
        let seat = game.seat_of(side);
        let mut status = SeatStatus::of(ui, game, side);
        if let Some(session) = session {
            status.time_left = session.time_left(seat, ui.get());
            if let Some(snapshot) = &session.snapshot {
                status.about = net::text::about_player(
                    ui,
                    &snapshot.state,
                    game,
                    seat,
                    snapshot.presence[seat],
                );
            }
        }
        status
    })
}

/// Returns the game's result, or the step of its opening, or else whose turn it is.
fn game_state(ui: &Ui, game: &LiveGame, session: Option<&Session>) -> El {
    if let Some(finish) = game.finish() {
        let snapshot = session.and_then(|session| session.snapshot.as_ref());
        game_over_card(ui, game, finish, snapshot)
    } else if let Some(step) = game.opening_step() {
        opening::view(ui, game, step, El::row(0.0))
    } else {
        turn_status(ui, game, session)
    }
}

/// Returns whose turn it is, over the last move or the one that is being sent.
fn turn_status(ui: &Ui, game: &LiveGame, session: Option<&Session>) -> El {
    let detail = match session.and_then(|session| session.pending) {
        Some(Command::Point(point)) => {
            t!(ui, "sending", point = game.rules().size().point_name(point))
        }
        _ => text::last_move_or_goal(ui, game.game()),
    };
    let status = panel::status(ui, text::turn(ui, game, 0), detail);
    El::row(space::NORMAL).padding(0.0, space::NORMAL).child(status)
}

/// Returns the card that stands in the place of a result, if the game has been called off or an
/// organiser has entered one.
fn ended_off_board_card(ui: &Ui, game: &LiveGame, snapshot: &Snapshot) -> Option<El> {
    let (title, detail) = net::text::ended_off_board(ui, &snapshot.state, game)?;
    let rematch = intent_to_ask(Some(snapshot), Question::Rematch);
    let play_again = ui.button("play-again").primary().bound(KeyAction::Yes);
    let play_again = play_again.enabled(rematch.is_some()).on(rematch.unwrap_or_default());
    let go_on = if is_in_club(Some(snapshot)) { back_to_club_button(ui) } else { play_again };
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(KeyAction::No).on(Go::Home);
    let card = ui
        .card(space::NORMAL)
        .padding(space::ROOMY, space::CARD)
        .child(El::row(0.0).child(panel::status(ui, title, detail)))
        .child(ui.buttons([go_on, leave]));
    Some(card)
}

/// Returns the intent that puts a question to the opponent, if it can be asked now.
fn intent_to_ask(snapshot: Option<&Snapshot>, question: Question) -> Option<Intent> {
    let snapshot = snapshot?;
    let can_ask = snapshot.state.can_ask(snapshot.seat?, question);
    can_ask.then(|| SessionAction::Send(Command::Ask(question)).into())
}

/// Returns Place while a point is aimed at, and otherwise the [`offer_buttons`].
fn place_or_offer_buttons(ui: &Ui, snapshot: Option<&Snapshot>) -> El {
    match panel::place::aimed_point(ui).and_then(|_| panel::place_button(ui)) {
        Some(place) => place.pinned(),
        None => offer_buttons(ui, snapshot),
    }
}

/// Returns the buttons that ask the opponent for an undo or a draw.
fn offer_buttons(ui: &Ui, snapshot: Option<&Snapshot>) -> El {
    let exists = |question: &Question| snapshot.is_none_or(|it| it.state.has_question(*question));
    let buttons = [Question::Undo, Question::Draw].into_iter().filter(exists).map(|question| {
        let mut button = ui.button(question.button());
        if question == Question::Undo {
            button = button.bound(KeyAction::Undo);
        }
        let intent = intent_to_ask(snapshot, question);
        button.enabled(intent.is_some()).on(intent.unwrap_or_default())
    });
    // A narrow form pins a question above these buttons, so Agree never takes the place of one.
    ui.buttons(buttons).pinned()
}

/// Returns the buttons that show the links, call the game off, and open the menu.
fn bottom_buttons(ui: &Ui, snapshot: Option<&Snapshot>, is_over: bool) -> El {
    let mut buttons = vec![ui.button("links").on(Go::To(Screen::Friend))];
    if is_in_club(snapshot) && !is_over {
        buttons[0] = ui.button("club-settings").on(open_clubs());
    }
    if snapshot.is_some_and(Snapshot::can_call_off) {
        buttons.push(ui.button("call-off").on(SessionAction::AskToCallOff));
    }
    buttons.push(panel::menu_button(ui));
    let height = if is_over { height::PANEL } else { height::NORMAL };
    ui.buttons(buttons.into_iter().map(|button| button.height(height))).pinned()
}

/// Returns the question that the player is asked, if there is one, with its two answers.
fn question_card(ui: &Ui, game: &LiveGame, snapshot: &Snapshot) -> Option<El> {
    let (text, [yes, no]) = net::text::question(ui, &snapshot.state, game, snapshot.seating)?;
    let buttons = [answer_button(ui, yes, KeyAction::Yes), answer_button(ui, no, KeyAction::No)];
    Some(prompt_card(ui, text).child(ui.buttons(buttons)))
}

/// Returns the card that calls a member of a club to another board. A player is not called away
/// from a game, except to a round.
fn call_card(ui: &Ui, is_playing: bool) -> Option<El> {
    let (call, sit) = call_to_another_board(ui).filter(|(call, _)| call.is_round || !is_playing)?;
    let button = ui.labelled("call/0", t!(ui, "sit-down")).primary().on(sit);
    let text = format!("{} · {}", call.caption, call.headline);
    Some(prompt_card(ui, text).child(button.height(height::MEDIUM)))
}

fn is_in_club(snapshot: Option<&Snapshot>) -> bool {
    snapshot.is_some_and(|snapshot| snapshot.state.is_in_club())
}

/// Returns what someone who has only an invitation can do about its seat.
fn invitation_card(ui: &Ui, game: &LiveGame, snapshot: &Snapshot) -> Option<El> {
    let invited = snapshot.seating.invited?;
    let button = invited.answer().map(|answer| answer_button(ui, answer, KeyAction::Yes));
    Some(prompt_card(ui, net::text::invitation(ui, game, invited)).child(button))
}

fn answer_button(ui: &Ui, answer: Answer, key: KeyAction) -> El {
    let mut button = ui.button(answer.label);
    if answer.is_primary {
        button = button.primary();
    }
    button.bound(key).on(SessionAction::Reply(answer.reply)).height(height::MEDIUM)
}

/// Returns a card whose border draws the eye to something that awaits an answer.
fn prompt_card(ui: &Ui, text: String) -> El {
    ui.card(space::NORMAL)
        .pinned()
        .padding(space::ROOMY, space::CARD)
        .border(ui.colors.warning, stroke::NORMAL)
        .child(ui.text(text, font::BODY).bold().named("question"))
}

/// Returns the card that shows [`news_text`], with Try again if the connection has failed for good.
fn news_card(ui: &Ui, game: &LiveGame, session: &Session) -> Option<El> {
    let text = news_text(ui, game, session)?;
    let has_failed = session.error.as_ref().is_some_and(ClientError::is_final);
    let card = ui
        .card(space::NORMAL)
        .pinned()
        .padding(space::ROOMY, space::NORMAL)
        .child(ui.text(text, font::NOTE).named("news"))
        .child(has_failed.then(|| try_again_button(ui)));
    Some(card)
}

/// Says what is wrong with either player's connection, or else what has been asked and answered.
fn news_text(ui: &Ui, game: &LiveGame, session: &Session) -> Option<String> {
    let snapshot = session.snapshot.as_ref()?;
    if let Some(error) = &session.error {
        return Some(match error {
            _ if error.is_final() => error.text(ui),
            ClientError::Busy(reason) => reason.text(ui),
            _ => t!(ui, "reconnecting"),
        });
    }
    if snapshot.seating.halted {
        return Some(t!(ui, "clocks-halted"));
    }
    if let Some(seat) = absent_seat(snapshot) {
        let players = ui.board().players(ui);
        return Some(t!(ui, "friend-away", name = players.name(game.color_of(seat))));
    }
    net::text::news(ui, &snapshot.state, game)
}

/// Returns the seat of a player who is away, if that is news.
fn absent_seat(snapshot: &Snapshot) -> Option<Seat> {
    // The card of a request for a seat, or of an invitation, already says that its player is away.
    let is_said = snapshot.seating.request.is_some() || snapshot.seating.invited.is_some();
    if is_said || snapshot.state.is_over() {
        return None;
    }
    let has_left =
        |seat| snapshot.presence[seat] == Presence::Away && !snapshot.state.is_expected(seat);
    Seat::BOTH.into_iter().find(|&seat| has_left(seat))
}

/// Returns the result with its two buttons.
fn game_over_card(ui: &Ui, game: &LiveGame, finish: Finish, snapshot: Option<&Snapshot>) -> El {
    let go_on = if is_in_club(snapshot) {
        panel::main_size(back_to_club_button(ui))
    } else {
        play_again_button(ui, intent_to_ask(snapshot, Question::Rematch))
    };
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(KeyAction::No).on(Go::Home);
    let buttons = [go_on, panel::main_size(leave)];
    El::column(space::NORMAL).child(result_card(ui, game, finish)).child(ui.buttons(buttons))
}
