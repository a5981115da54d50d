//! The connection to one club. It stays open while the player is at one of the club's boards, so
//! that they hear of the next round.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_net::club::view::{Bulletin, Call, ClubView, MemberView};
use wuzi_net::club::{ClubKey, ClubLink, Request};
use wuzi_net::{ClientError, ClubClient, ErrorCode, Token};
use wuzi_words::Language;

use super::hosting::ClubServer;
use super::saved::{SavedClub, SavedClubs};
use crate::game::board::Board;
use crate::game::feedback::PlaySound;
use crate::online::connect::{Connect, Destination};
use crate::online::{Connection, OnlineSystems};
use crate::platform::speaker::Cue;
use crate::platform::time::Waker;
use crate::schedule::Step;
use crate::ui::Ui;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClubVisit>()
        .add_observer(visit_club)
        .add_observer(leave_club)
        .add_observer(forget_club)
        .add_observer(ask_club)
        .add_systems(Step, receive_updates.in_set(OnlineSystems::Updates));
}

/// The club that the player is in, if they are in one.
#[derive(Resource, Default)]
pub(super) struct ClubVisit(pub Option<Visit>);

/// A connection to a club, and what it has last sent.
pub(super) struct Visit {
    pub link: ClubLink,
    /// The link to join by, while the member's link that it led to has yet to be answered.
    came_by: Option<ClubLink>,
    client: ClubClient,
    /// The language that the club has been asked for.
    language: Language,
    pub view: Option<ClubView>,
    pub bulletin: Option<Bulletin>,
    /// The reason why the club cannot be reached just now.
    pub error: Option<ClientError>,
    /// The player has offered a game or has taken one, so its board opens by itself.
    is_looking_for_game: bool,
}

impl Visit {
    fn open(link: ClubLink, language: Language, waker: Waker) -> Self {
        Self {
            client: ClubClient::connect(link.clone(), language, move || waker.now()),
            link,
            came_by: None,
            language,
            view: None,
            bulletin: None,
            error: None,
            is_looking_for_game: false,
        }
    }

    /// Returns whether the server has said that the link leads to no club.
    pub fn is_link_dead(&self) -> bool {
        self.error == Some(ClientError::Refused(ErrorCode::NoSuchClub))
    }

    pub fn member(&self) -> Option<&MemberView> {
        if let Some(ClubView::Member(member)) = &self.view { Some(member) } else { None }
    }

    /// Returns the event that opens one of the club's games.
    pub fn go_to_game(&self, token: Token) -> Connect {
        Connect::to(Destination::Join(self.link.server.link(token)))
    }
}

/// Connects to the club that a link leads to, and shows it.
#[derive(Event, Clone)]
pub(in crate::online) struct VisitClub(pub ClubLink);

/// Closes the connection. The club stays in the list.
#[derive(Event, Clone, Copy)]
pub(super) struct LeaveClub;

/// Closes the connection, and takes its link off the list.
#[derive(Event, Clone, Copy)]
pub(super) struct ForgetClub;

/// Sends a request to the club.
#[derive(Event, Clone)]
pub(super) struct AskClub(pub Request);

fn visit_club(
    event: On<VisitClub>,
    mut visit: ResMut<ClubVisit>,
    words: Res<Wording>,
    waker: Res<Waker>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    visit.0 = Some(Visit::open(event.0.clone(), words.language, waker.clone()));
    if *screen.get() != Screen::Club {
        commands.trigger(Go::Home);
        commands.trigger(Go::To(Screen::Club));
    }
}

fn leave_club(_: On<LeaveClub>, mut visit: ResMut<ClubVisit>) {
    visit.0 = None;
}

fn forget_club(_: On<ForgetClub>, mut visit: ResMut<ClubVisit>, mut saved: ResMut<SavedClubs>) {
    if let Some(visit) = visit.0.take() {
        saved.forget(&visit.link);
    }
}

fn ask_club(request: On<AskClub>, mut visit: ResMut<ClubVisit>) {
    let Some(visit) = &mut visit.0 else { return };
    match request.0 {
        Request::Offer { .. } | Request::Take { .. } => visit.is_looking_for_game = true,
        Request::Withdraw {} => visit.is_looking_for_game = false,
        _ => {}
    }
    visit.client.ask(request.0.clone());
}

/// The ways in which the player is told what a club has sent.
#[derive(SystemParam)]
struct Announcer<'w, 's> {
    notices: ResMut<'w, Notices>,
    screen: Res<'w, State<Screen>>,
    board: Res<'w, Board>,
    commands: Commands<'w, 's>,
}

/// Brings the visit and the saved clubs up to date with the server.
///
/// It runs on every screen, as a member may be anywhere when a round is paired.
fn receive_updates(
    mut visit: ResMut<ClubVisit>,
    mut saved: ResMut<SavedClubs>,
    mut announcer: Announcer,
    own: Res<ClubServer>,
    waker: Res<Waker>,
    words: Res<Wording>,
) {
    let Some(visit) = &mut visit.0 else { return };
    if visit.language != words.language {
        visit.language = words.language;
        visit.client.speak(words.language);
    }
    let updates = visit.client.take_updates();
    visit.error = updates.error;
    // The club is there, as its code has shown, so the remembered link has been taken away.
    if visit.is_link_dead()
        && let Some(code) = visit.came_by.take()
    {
        saved.forget(&visit.link);
        announcer.commands.trigger(VisitClub(code));
    }
    if let Some(refusal) = updates.refusal {
        visit.is_looking_for_game = false;
        announcer.notices.show_note(refusal);
    }
    if let Some(bulletin) = updates.bulletin {
        visit.bulletin = Some(bulletin);
    }
    if let Some(token) = updates.joined {
        let link = ClubLink { key: ClubKey::Token(token), ..visit.link.clone() };
        announcer.commands.trigger(VisitClub(link));
    }
    let Some(view) = updates.view else { return };
    let mut club =
        SavedClub { link: visit.link.to_string(), is_here: own.is_at(&visit.link), ..default() };
    match &view {
        ClubView::Guest(guest) => {
            if let Some(link) = saved.membership(&visit.link.server, guest.id) {
                let came_by = Some(visit.link.clone());
                *visit = Visit { came_by, ..Visit::open(link, words.language, waker.clone()) };
                return;
            }
        }
        ClubView::Member(member) => {
            announce_new_call(visit, member, &mut announcer);
            club.member = member.name.clone();
            saved.remember(SavedClub { id: member.id, name: member.club.clone(), ..club });
        }
        ClubView::Organiser(organiser) => {
            saved.remember(SavedClub { id: organiser.id, name: organiser.club.clone(), ..club });
        }
    }
    visit.view = Some(view);
    visit.came_by = None;
}

/// Sounds for a call that the last view did not have, and says whom it is against.
fn announce_new_call(visit: &mut Visit, member: &MemberView, announcer: &mut Announcer) {
    let Some(before) = visit.member() else { return };
    let is_new = |call: &&Call| before.calls.iter().all(|known| known.id != call.id);
    let Some(call) = member.calls.iter().find(is_new) else { return };
    announcer.commands.trigger(PlaySound(Cue::Right));
    let is_at_club = *announcer.screen.get() == Screen::Club;
    match call.seat {
        Some(seat) if is_at_club && visit.is_looking_for_game => {
            announcer.commands.trigger(visit.go_to_game(seat));
        }
        // The panel beside a remote game has a card for the call.
        _ if !is_at_club && !announcer.board.source().is_remote() => {
            announcer.notices.show_note(format!("{} · {}", call.caption, call.headline))
        }
        _ => {}
    }
    visit.is_looking_for_game = false;
}

/// Returns the newest call to a seat other than the one that the player is in, with the event that
/// takes that seat.
pub(in crate::online) fn call_to_another_board<'a>(ui: &Ui<'a>) -> Option<(&'a Call, Connect)> {
    let visit = ui.get::<ClubVisit>().0.as_ref()?;
    let present = ui.get::<Connection>().session.as_ref().map(|session| session.access.link.token);
    let call =
        visit.member()?.calls.iter().find(|call| call.seat.is_some() && call.seat != present)?;
    Some((call, visit.go_to_game(call.seat?)))
}
