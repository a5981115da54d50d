//! Playing a friend. The window is a client like any other, even of its own server.

mod begin;
mod follow;
mod invite_screen;
mod panel;
mod session;
mod ticket;

use begin::{Begin, Meet};
use bevy::prelude::*;
use session::{Invitation, Session};
use wuzi_net::{Command, Link, Presence, Reply};
use wuzi_play::Action;
use wuzi_words::t;

use self::ticket::Ticket;
use crate::feature::Feature;
use crate::game::board::{ActRemotely, Mode};
use crate::game::panel::AddPanel;
use crate::platform::clipboard::Clipboard;
use crate::platform::desktop::network::Network;
use crate::platform::job::Job;
use crate::platform::storage::Storage;
use crate::saving::document;
use crate::saving::files::FollowLink;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigated, Screen};
use crate::ui::notice::Notices;
use crate::ui::{AddViews, Slot};

pub const FEATURE: Feature = Feature { plugin, engine_jobs: Vec::new };

fn plugin(app: &mut App) {
    keep_ticket(app);
    app.add_observer(follow_link)
        .add_observer(take_new_terms)
        .add_screen(Screen::Friend, invite_screen::view)
        .add_panel(Mode::Remote, |ui| Some(panel::view(ui, ui.board().live()?)))
        .fill_slot(Slot::InviteButton, |ui| {
            Some(ui.button("play-friend").on(Meet::Carefully(Begin::Invite(None))))
        })
        .fill_slot(Slot::RejoinButton, |ui| {
            ui.get::<Ticket>().way()?;
            Some(ui.button("go-on-with-friend").on(Meet::Anyway(Begin::GoOn)))
        });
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

/// A second window leaves the first one's seat alone, until that window has closed.
fn keep_ticket(app: &mut App) {
    let storage = &app.world().resource::<Storage>().clone();
    let folder = storage.clone();
    document::keep_merging(app, storage, move |_, own: &Ticket, theirs| match own.way() {
        Some(_) => {
            folder.give_up_friend_game();
            own.clone()
        }
        None => theirs.clone(),
    });
    if storage.is_guest() {
        app.insert_resource(Ticket::default());
    }
}

fn follow_link(text: On<FollowLink>, mut commands: Commands) {
    if let Some(link) = Link::find_in(&text.0) {
        commands.trigger(Meet::Carefully(Begin::Join(link)));
    }
}

/// Gives the game its new terms when the player confirms them on the set-up screen.
fn take_new_terms(navigated: On<Navigated>, mut commands: Commands) {
    let is_from_setup = matches!(navigated.from, Screen::Setup | Screen::More);
    if is_from_setup && navigated.by == Go::BackTo(Screen::Friend) {
        commands.trigger(InSession::ChangeGame);
    }
}

#[derive(Resource, Default)]
struct Friend {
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
enum InSession {
    Do(Command),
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

fn act(action: On<ActRemotely>, mut commands: Commands) {
    commands.trigger(InSession::Do(match action.0 {
        Action::Place(point) => Command::Point(point),
        Action::Pass => Command::Pass,
        Action::Decide(decision) => Command::Decide(decision),
        Action::Resign => Command::Resign,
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
        (InSession::JoinCopied, _) => match Link::find_in(&clipboard.read()) {
            Some(link) => commands.trigger(Meet::Carefully(Begin::Join(link))),
            None => notices.tell(t!(words, "link-not-pasted")),
        },
        (_, None) => {}
        (
            InSession::Do(_) | InSession::Reply(Reply::Command(_)),
            Some(Session { pending: Some(_), .. }),
        ) => notices.tell(t!(words, "still-sending")),
        (InSession::Do(deed) | InSession::Reply(Reply::Command(deed)), Some(session)) => {
            session.act(deed)
        }
        (InSession::CallOff, Some(_)) => {
            let answers =
                [("call-off", InSession::Do(Command::CallOff).into()), ("cancel", default())];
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
