//! Playing a friend. The window is a client like any other, even of its own server.

mod begin;
mod follow;
mod session;

use bevy::prelude::*;

pub use begin::{Begin, Meet};
pub use session::{Invitation, Session};

use wuzi_net::{Deed, Link, Presence, Reply};
use wuzi_play::Action;
use wuzi_words::t;

use super::board::ActFar;
use super::job::Job;
use super::language::Wording;
use super::notice::Notices;
use super::platform::clipboard::Clipboard;
use super::platform::desktop::network::Network;
use super::schedule::{Step, StepSystems};
use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Friend>()
        .init_resource::<Network>()
        .add_systems(Startup, begin::make_games_private)
        .add_observer(begin::meet)
        .add_observer(act)
        .add_observer(use_session)
        .add_systems(
            Step,
            (begin::hear_host, follow::hear_server, follow::discard_if_called_off)
                .chain()
                .in_set(StepSystems::Friend),
        )
        .add_systems(
            Step,
            (follow::hang_up_if_left, follow::keep_up).chain().in_set(StepSystems::React),
        );
}

#[derive(Resource, Default)]
pub struct Friend {
    pub session: Option<Session>,
    /// Why there is no session.
    pub problem: Option<String>,
    /// What was asked for last, to be tried again.
    pub begun: Option<Begin>,
    /// The address of a server is being asked for.
    pub asks_for_server: bool,
    job: Job<begin::Host, ()>,
}

#[derive(Event, Clone, Copy)]
pub enum InSession {
    Do(Deed),
    /// The player is asked before the game is called off.
    CallOff,
    /// Answers a question or an invitation.
    Reply(Reply),
    /// The game takes the terms that are set up now.
    ChangeGame,
    /// The host is asked first, if the friend is there.
    FreeSeat,
    FreeSeatAnyway,
    Show(Invitation),
    UseAddress(usize),
    CopyLink,
    AskForServer(bool),
    /// Joins the game whose link is on the clipboard.
    JoinCopied,
}

fn act(action: On<ActFar>, mut commands: Commands) {
    commands.trigger(InSession::Do(match action.0 {
        Action::Place(point) => Deed::Point(point),
        Action::Pass => Deed::Pass,
        Action::Decide(decision) => Deed::Decide(decision),
        Action::Resign => Deed::Resign,
        // No control offers the others in a game with a friend.
        _ => return,
    }));
}

fn use_session(
    intent: On<InSession>,
    (mut friend, mut notices, mut clipboard): (ResMut<Friend>, ResMut<Notices>, Clipboard),
    (settings, words): (Res<Settings>, Res<Wording>),
    mut commands: Commands,
) {
    match (*intent, &mut friend.session) {
        (InSession::AskForServer(asks), _) => friend.asks_for_server = asks,
        (InSession::JoinCopied, _) => match Link::within(&clipboard.read()) {
            Some(link) => commands.trigger(Meet::Carefully(Begin::Join(link))),
            None => notices.tell(t!(words, "link-not-pasted")),
        },
        (_, None) => {}
        (
            InSession::Do(_) | InSession::Reply(Reply::Do(_)),
            Some(Session { pending: Some(_), .. }),
        ) => notices.tell(t!(words, "still-sending")),
        (InSession::Do(deed) | InSession::Reply(Reply::Do(deed)), Some(session)) => {
            session.act(deed)
        }
        (InSession::CallOff, Some(_)) => {
            let answers =
                [("call-off", InSession::Do(Deed::CallOff).into()), ("cancel", default())];
            notices.ask(t!(words, "check-call-off"), answers);
        }
        (InSession::Reply(Reply::Sit), Some(session)) => session.client.sit(),
        (InSession::Reply(Reply::AskForSeat), Some(session)) => session.client.ask_for_seat(),
        (InSession::Reply(Reply::AnswerRequest { request, agree }), Some(session)) => {
            session.client.answer_request(request, agree);
        }
        (InSession::ChangeGame, Some(session)) => session.change_game(&settings.game),
        (InSession::FreeSeat, Some(session))
            if session.friends_presence() == Some(Presence::Here) =>
        {
            let answers = [("free-seat", InSession::FreeSeatAnyway.into()), ("cancel", default())];
            notices.ask(t!(words, "check-free"), answers);
        }
        (InSession::FreeSeat | InSession::FreeSeatAnyway, Some(session)) => session.free_seat(),
        (InSession::Show(invitation), Some(session)) => session.show(invitation, session.address),
        (InSession::UseAddress(index), Some(session)) => session.show(session.invitation, index),
        (InSession::CopyLink, Some(session)) => {
            let is_copied =
                session.shown.as_ref().is_some_and(|it| clipboard.write(it.link.to_string()));
            notices.tell(t!(words, if is_copied { "link-copied" } else { "link-not-copied" }));
        }
    }
}
