//! What the player does in a session: moves, offers and answers, and the host's changes.

use bevy::prelude::*;
use wuzi_net::{Command, Presence, Reply};
use wuzi_play::Action;
use wuzi_words::t;

use super::Connection;
use super::session::LinkKind;
use crate::game::board::ActRemotely;
use crate::platform::clipboard::Clipboard;
use crate::settings::Settings;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigated, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act_in_session).add_observer(send_board_action).add_observer(send_new_terms);
}

/// Something that the player does in the session. Without a session it has no effect.
#[derive(Event, Clone, Copy)]
pub(super) enum SessionAction {
    /// Sends a command to the server, unless another is still unanswered.
    Send(Command),
    /// Answers a question or an invitation.
    Reply(Reply),
    /// Asks the player whether to call the game off.
    AskToCallOff,
    /// Frees the friend's seat, after asking the host if the friend is connected.
    FreeSeat,
    /// Frees the friend's seat without asking.
    FreeSeatAnyway,
    /// Shows this link on the invitation.
    ShowLink(LinkKind),
    /// Shows the link with the server's address that has this place in the list.
    UseAddress(usize),
    /// Copies the link that is shown.
    CopyLink,
}

/// Carries out a [`SessionAction`].
fn act_in_session(
    action: On<SessionAction>,
    mut connection: ResMut<Connection>,
    mut notices: ResMut<Notices>,
    mut clipboard: Clipboard,
    words: Res<Wording>,
) {
    let Some(session) = &mut connection.session else { return };
    match *action {
        SessionAction::Send(command) | SessionAction::Reply(Reply::Command(command)) => {
            if session.pending.is_some() {
                notices.show_note(t!(words, "still-sending"));
            } else {
                session.send(command);
            }
        }
        SessionAction::Reply(Reply::Sit) => session.client.sit(),
        SessionAction::Reply(Reply::AskForSeat) => session.client.ask_for_seat(),
        SessionAction::Reply(Reply::AnswerRequest { request, agree }) => {
            session.client.answer_request(request, agree);
        }
        SessionAction::AskToCallOff => {
            let call_off = SessionAction::Send(Command::CallOff);
            let answers = [("call-off", call_off.into()), ("cancel", Intent::default())];
            notices.ask(t!(words, "check-call-off"), answers);
        }
        SessionAction::FreeSeat if session.friends_presence() == Some(Presence::Here) => {
            let free = SessionAction::FreeSeatAnyway;
            let answers = [("free-seat", free.into()), ("cancel", Intent::default())];
            notices.ask(t!(words, "check-free"), answers);
        }
        SessionAction::FreeSeat | SessionAction::FreeSeatAnyway => session.free_friends_seat(),
        SessionAction::ShowLink(kind) => {
            session.link_kind = kind;
            session.refresh_link();
        }
        SessionAction::UseAddress(index) => {
            session.address_index = index;
            session.refresh_link();
        }
        SessionAction::CopyLink => {
            let link = session.shown_link.as_ref().map(|shown| shown.link.to_string());
            let is_copied = link.is_some_and(|link| clipboard.write(link));
            let message = if is_copied { "link-copied" } else { "link-not-copied" };
            notices.show_note(t!(words, message));
        }
    }
}

/// Sends what the player has done on the board to the server.
fn send_board_action(action: On<ActRemotely>, mut commands: Commands) {
    let command = match action.0 {
        Action::Place(point) => Command::Point(point),
        Action::Pass => Command::Pass,
        Action::Decide(decision) => Command::Decide(decision),
        Action::Resign => Command::Resign,
        // No control offers the other actions in a game with a friend.
        _ => return,
    };
    commands.trigger(SessionAction::Send(command));
}

/// Gives the game its new terms when the player confirms them on the set-up screen.
fn send_new_terms(navigated: On<Navigated>, connection: Res<Connection>, settings: Res<Settings>) {
    if navigated.from == Screen::Setup
        && navigated.by == Go::BackTo(Screen::Friend)
        && let Some(session) = &connection.session
    {
        session.change_terms(&settings.game);
    }
}
