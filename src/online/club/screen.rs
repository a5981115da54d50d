//! The Clubs screen: the list of the player's clubs, or the one that they are in.

use bevy::prelude::*;
use wuzi_net::Terms;
use wuzi_net::club::Request;
use wuzi_net::club::view::{ClubView, GuestView};
use wuzi_words::t;

use super::hosting::{CloseClubs, ClubServer, HostClub};
use super::saved::{SavedClub, SavedClubs};
use super::visit::{AskClub, ClubVisit, ForgetClub, LeaveClub, Visit, VisitClub};
use super::{member, organiser};
use crate::online::invite_screen::{join_section, padded};
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Field, Slot, Ui, UseField, back_button};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Club, view)
        .fill_slot(Slot::ClubButton, start_screen_button)
        .add_observer(ask_to_close);
}

const NAME_FIELD: &str = "club-name";
const MEMBER_FIELD: &str = "member-name";

/// Returns the intent that leaves whatever is open, and shows the Clubs screen.
pub(in crate::online) fn open_clubs() -> Intent {
    Go::Home.then(Go::To(Screen::Club))
}

/// Returns the button that leads from a board to the club that the player is in.
pub(in crate::online) fn back_to_club_button(ui: &Ui) -> El {
    ui.button("club-back").primary().on(open_clubs())
}

/// Returns the start screen's way back to the player's clubs.
fn start_screen_button(ui: &Ui) -> Option<El> {
    let is_open = ui.get::<ClubVisit>().0.is_some() || ui.get::<ClubServer>().port().is_some();
    let has_club = !ui.get::<SavedClubs>().clubs.is_empty();
    let message = if is_open { "club-back" } else { "club-clubs" };
    (is_open || has_club).then(|| ui.button(message).on(open_clubs()))
}

/// Asks before the server is stopped, as others may be playing on it.
#[derive(Event, Clone, Copy)]
struct AskToClose;

fn ask_to_close(_: On<AskToClose>, mut notices: ResMut<Notices>, words: Res<Wording>) {
    let answers = [("club-close", CloseClubs.into()), ("cancel", Intent::default())];
    notices.ask(t!(words, "club-check-close"), answers);
}

fn view(ui: &Ui) -> El {
    let visit = ui.get::<ClubVisit>().0.as_ref();
    let content = visit.map_or_else(|| list_of_clubs(ui), |visit| club(ui, visit));
    let mut buttons = El::row(space::NORMAL).wrapping().child(back_button(ui)).child(El::spacer());
    if visit.is_some_and(Visit::is_link_dead) {
        buttons = buttons.child(padded(ui.button("club-forget").on(ForgetClub)));
    }
    if visit.is_some() {
        buttons = buttons.child(padded(ui.button("club-all-clubs").on(LeaveClub)));
    }
    if ui.get::<ClubServer>().port().is_some() {
        buttons = buttons.child(padded(ui.button("club-close").on(AskToClose)));
    }
    El::column(space::ROOMY).children(content).child(buttons)
}

/// Returns the club that the player is in, as their key shows it.
fn club(ui: &Ui, visit: &Visit) -> Vec<El> {
    let name = visit.view.as_ref().map_or(t!(ui, "club-clubs"), |view| view.club_name().into());
    let mut parts = vec![ui.one_line("club-title", ui.large_title(name))];
    if let Some(bulletin) = &visit.bulletin {
        parts.push(ui.caption(bulletin.status.clone()).named("club-status"));
    }
    if let Some(error) = &visit.error {
        parts.push(ui.text(error.text(ui), font::BODY).color(ui.colors.warning).named("status"));
    }
    match visit.view.as_ref().filter(|_| !visit.is_link_dead()) {
        Some(ClubView::Guest(guest)) => parts.extend([guest_card(ui, guest), El::spacer()]),
        Some(ClubView::Member(own)) => parts.push(member::view(ui, visit, own)),
        Some(ClubView::Organiser(own)) => parts.push(organiser::view(ui, visit, own)),
        None if visit.error.is_some() => parts.push(El::spacer()),
        None => parts.extend([ui.text(t!(ui, "connecting"), font::LARGE), El::spacer()]),
    }
    parts
}

fn guest_card(ui: &Ui, guest: &GuestView) -> El {
    let card = ui.card(space::ROOMY);
    if !guest.is_open {
        return card.child(ui.text(t!(ui, "why-door-closed"), font::BODY));
    }
    let join = |_: &Ui, name: &str| Ok(AskClub(Request::Players { name: name.into() }).into());
    let name = ui.settings().game.first_name.clone();
    let field = Field::new(MEMBER_FIELD, t!(ui, "your-name"), name.clone(), join);
    let field = field.hint(t!(ui, "your-name")).any_script().in_dialog();
    let button = ui.labelled("join-club", t!(ui, "join")).primary();
    let button = if ui.is_editing(MEMBER_FIELD) {
        button.on(UseField::Submit)
    } else if name.is_empty() {
        button.on(UseField::Open(field.clone()))
    } else {
        button.on(AskClub(Request::Players { name }))
    };
    card.child(ui.text(t!(ui, "club-welcome"), font::BODY))
        .child(ui.beside(space::NORMAL).child(ui.field(field).grow(1.0)).child(padded(button)))
}

/// Returns the saved clubs, and the ways to make a club and to join one.
fn list_of_clubs(ui: &Ui) -> Vec<El> {
    let saved = ui.get::<SavedClubs>().clubs.iter().enumerate().rev();
    let buttons = saved.filter_map(|(index, club)| saved_club_button(ui, index, club));
    let buttons = Vec::from_iter(buttons);
    let mut parts = vec![ui.title("club-clubs"), new_club_card(ui), join_section(ui)];
    if buttons.is_empty() {
        parts.push(El::spacer());
    } else {
        let list = El::column(space::CLOSE).children(buttons);
        parts.insert(1, ui.scrolling_text("saved-clubs", 0, list));
    }
    parts
}

fn saved_club_button(ui: &Ui, index: usize, club: &SavedClub) -> Option<El> {
    let link = club.link()?;
    let label = if club.member.is_empty() {
        t!(ui, "club-organise", name = club.name.as_str())
    } else {
        t!(ui, "club-play-as", club = club.name.as_str(), name = club.member.as_str())
    };
    let intent: Intent =
        if club.is_here { HostClub::Saved(link.key).into() } else { VisitClub(link).into() };
    Some(ui.labelled(format!("club/{index}"), label).on(intent))
}

fn new_club_card(ui: &Ui) -> El {
    let make = |ui: &Ui, name: &str| match name.trim() {
        "" => Err(t!(ui, "club-no-name")),
        name => Ok(HostClub::New(name.into()).into()),
    };
    let field = Field::new(NAME_FIELD, t!(ui, "club-name"), String::new(), make);
    let field = field.hint(t!(ui, "club-name")).any_script().in_dialog();
    let press =
        if ui.is_editing(NAME_FIELD) { UseField::Submit } else { UseField::Open(field.clone()) };
    let row = ui
        .beside(space::NORMAL)
        .child(ui.field(field).grow(1.0))
        .child(padded(ui.button("club-make").primary().on(press)));
    ui.card(space::ROOMY)
        .child(ui.text(t!(ui, "club-window-intro"), font::BODY))
        .child(El::column(space::CLOSE).child(row).child(ui.refusal(NAME_FIELD)))
        .child(ui.caption(Terms::of(&ui.settings().game).summary(ui)))
}
