//! The panel of a game with a friend, or of one that is watched over a network.

use bevy::prelude::*;
use wuzi_net as net;
use wuzi_net::{Answer, ClientError, Command, Invited, Presence, Question, Snapshot};
use wuzi_play::{LiveGame, Seat};
use wuzi_words::t;

use super::{Friend, InSession, Session, invite_screen as friend};
use crate::game::panel::{self, SeatStatus, move_list, opening};
use crate::game::win::game_over_card;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space, stroke};
use crate::ui::{El, Slot, Ui};

pub fn view(ui: &Ui, game: &LiveGame) -> El {
    let session = ui.get::<Friend>().session.as_ref();
    let seen = session.and_then(|session| session.seen.as_ref());
    let called_off = seen.and_then(|seen| net::text::called_off(ui, &seen.state, game));
    let (finish, step) = (game.finish(), game.opening_step());
    let is_over = finish.is_some() || called_off.is_some();
    let again = ask(session, Question::Rematch);
    let state = match (called_off, finish, step) {
        (Some(headline), ..) => called_off_card(ui, headline, again),
        (None, Some(finish), _) => game_over_card(ui, game, finish, again),
        (None, None, Some(step)) => opening::view(ui, game, step, El::row(0.0)),
        (None, None, None) => status(ui, game, session),
    };
    let asking = [Question::Undo, Question::Draw].map(|question| {
        let (button, intent) = (ui.button(question.button()), ask(session, question));
        let button =
            if question == Question::Undo { button.bound(KeyAction::Undo) } else { button };
        button.enabled(intent.is_some()).on(intent.unwrap_or_default())
    });
    let mut last_row = vec![ui.button("links").on(Go::To(Screen::Friend)), panel::menu_button(ui)];
    if seen.is_some_and(Snapshot::can_call_off) {
        last_row.insert(1, ui.button("call-off").on(InSession::CallOff));
    }
    let last_row = last_row
        .into_iter()
        .map(|it| it.height(if is_over { height::PANEL } else { height::NORMAL }));
    let question = seen.and_then(|seen| question(ui, seen, game));
    // A question about another game stands where Play again would.
    let has_state = !is_over || question.is_none();
    // A narrow form pins a question above these buttons, so Agree never takes one's spot.
    let asking = ui.buttons(asking).pinned();
    El::column(space::NORMAL)
        .child(players(ui, game, session, if is_over || step.is_some() { 52.0 } else { 70.0 }))
        .child(has_state.then_some(state))
        .child(question)
        .child(seen.and_then(|seen| seen.seating.invited).map(|it| invitation_card(ui, game, it)))
        .child(finish.and_then(|_| ui.slot(Slot::Review)))
        .child(move_list::view(ui))
        .child(session.and_then(|session| news(ui, game, session)))
        .children(panel::messages(ui))
        .child((!is_over && game.has_human()).then_some(asking))
        .child(ui.buttons(last_row).pinned())
        .child(panel::footer(ui))
}

/// Returns the players' cards, with the server's clocks and with who is connected.
fn players(ui: &Ui, game: &LiveGame, session: Option<&Session>, height: f32) -> El {
    panel::player_cards(ui, game, height, |side| {
        let seat = game.seat_of(side);
        let mut status = SeatStatus::of(ui, game, side);
        if let Some(session) = session {
            status.time_left = session.time_left(seat, ui.get());
            if let Some(seen) = &session.seen {
                status.about = net::text::about_player(ui, game, seat, seen.presence[seat]);
            }
        }
        status
    })
}

/// None while it cannot be asked.
fn ask(session: Option<&Session>, question: Question) -> Option<Intent> {
    let seen = session?.seen.as_ref()?;
    seen.state.can_ask(seen.seat?, question).then(|| InSession::Do(Command::Ask(question)).into())
}

fn status(ui: &Ui, game: &LiveGame, session: Option<&Session>) -> El {
    let detail = match session.and_then(|session| session.pending) {
        Some(Command::Point(point)) => {
            t!(ui, "sending", point = game.rules().size().point_name(point))
        }
        _ => text::last_move_or_goal(ui, game.game()),
    };
    El::row(space::NORMAL).padding(0.0, space::NORMAL).child(panel::status(
        ui,
        text::turn(ui, game, 0),
        detail,
    ))
}

fn called_off_card(ui: &Ui, (title, detail): (String, String), again: Option<Intent>) -> El {
    let button = ui.button("play-again").primary().bound(KeyAction::Yes).enabled(again.is_some());
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(KeyAction::No).on(Go::Home);
    ui.card(space::NORMAL)
        .padding(space::ROOMY, space::CARD)
        .child(El::row(0.0).child(panel::status(ui, title, detail)))
        .child(ui.buttons([button.on(again.unwrap_or_default()), leave]))
}

/// What the player is asked, if anything.
fn question(ui: &Ui, seen: &Snapshot, game: &LiveGame) -> Option<El> {
    let (text, [yes, no]) = net::text::question(ui, &seen.state, game, seen.seating)?;
    let buttons = [answer_button(ui, yes, KeyAction::Yes), answer_button(ui, no, KeyAction::No)];
    Some(asking_card(ui, text).child(ui.buttons(buttons)))
}

/// What someone who has only an invitation can do about its seat.
fn invitation_card(ui: &Ui, game: &LiveGame, invited: Invited) -> El {
    let button = invited.answer().map(|answer| answer_button(ui, answer, KeyAction::Yes));
    asking_card(ui, net::text::invitation(ui, game, invited)).child(button)
}

fn answer_button(ui: &Ui, answer: Answer, key: KeyAction) -> El {
    let mut button = ui.button(answer.label);
    if answer.is_primary {
        button = button.primary();
    }
    button.bound(key).on(InSession::Reply(answer.reply)).height(height::MEDIUM)
}

fn asking_card(ui: &Ui, text: String) -> El {
    ui.card(space::NORMAL)
        .pinned()
        .padding(space::ROOMY, space::CARD)
        .border(ui.colors.warning, stroke::NORMAL)
        .child(ui.text(text, font::BODY).bold().named("question"))
}

/// What is wrong with either connection, or else what has been asked and answered.
fn news(ui: &Ui, game: &LiveGame, session: &Session) -> Option<El> {
    let seen = session.seen.as_ref()?;
    // A request for a seat, and an invitation, say themselves that its player is away.
    let is_said = seen.seating.request.is_some() || seen.seating.invited.is_some();
    let is_away =
        |&seat: &Seat| seen.presence[seat] == Presence::Away && !seen.state.is_over() && !is_said;
    let (text, button) = match (&session.trouble, Seat::BOTH.into_iter().find(is_away)) {
        (Some(trouble), _) if trouble.is_final() => (trouble.text(ui), Some(friend::try_again(ui))),
        (Some(ClientError::Busy(why)), _) => (why.text(ui), None),
        (Some(_), _) => (t!(ui, "reconnecting"), None),
        (None, _) if seen.seating.halted => (t!(ui, "clocks-halted"), None),
        (None, Some(seat)) => {
            (t!(ui, "friend-away", name = ui.board().players(ui).name(game.color_of(seat))), None)
        }
        (None, None) => (net::text::news(ui, &seen.state, game)?, None),
    };
    Some(
        ui.card(space::NORMAL)
            .pinned()
            .padding(space::ROOMY, space::NORMAL)
            .child(ui.text(text, font::NOTE).named("news"))
            .child(button),
    )
}
