//! What the window shows the organiser: the code to join by, and the way to their screen.

use bevy::prelude::*;
use wuzi_net::Address;
use wuzi_net::club::view::{ClubView, OrganiserView};
use wuzi_net::club::{ClubKey, ClubLink};
use wuzi_words::t;

use super::bulletin;
use super::hosting::ClubServer;
use super::visit::{ClubVisit, Visit};
use crate::online::invitation::{address_buttons, qr_code};
use crate::online::invite_screen::padded;
use crate::online::session::QrCode;
use crate::platform::clipboard::Clipboard;
use crate::platform::desktop::network::Network;
use crate::schedule::{Step, StepSystems};
use crate::ui::language::Wording;
use crate::ui::notice::Notices;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Door>()
        .add_observer(act)
        .add_systems(Step, keep_door_current.in_set(StepSystems::React));
}

/// The link that others join by, at one of the addresses that lead to the club.
#[derive(Resource, Default)]
struct Door {
    /// The link by which the window itself reaches the club that the addresses are for.
    reached_by: Option<ClubLink>,
    addresses: Vec<Address>,
    address_index: usize,
    shown: Option<(ClubLink, QrCode)>,
}

/// Something that the organiser does in the window.
#[derive(Event, Clone, Copy)]
enum OrganiserAction {
    OpenScreen,
    CopyJoinLink,
    CopyOwnLink,
    UseAddress(usize),
}

/// Makes the QR code anew when the club, its code or the chosen address changes.
fn keep_door_current(
    mut door: ResMut<Door>,
    visit: Res<ClubVisit>,
    own: Res<ClubServer>,
    network: Res<Network>,
) {
    let Some(Visit { link, view: Some(ClubView::Organiser(view)), .. }) = &visit.0 else {
        // The computer may be on another network by the next visit.
        if door.reached_by.is_some() {
            *door = Door::default();
        }
        return;
    };
    if door.reached_by.as_ref() != Some(link) {
        let addresses = match own.port().filter(|_| own.is_at(link)) {
            Some(port) => network.addresses(port),
            None => vec![link.server.clone()],
        };
        *door = Door { reached_by: Some(link.clone()), addresses, ..default() };
    }
    let server = door.addresses[door.address_index].clone();
    let join = ClubLink { server, key: ClubKey::Code(view.code) };
    if door.shown.as_ref().is_none_or(|(shown, _)| *shown != join) {
        door.shown = Some((join.clone(), QrCode::of(&join)));
    }
}

fn act(
    action: On<OrganiserAction>,
    mut door: ResMut<Door>,
    mut notices: ResMut<Notices>,
    mut clipboard: Clipboard,
    network: Res<Network>,
    words: Res<Wording>,
) {
    let (Some(own), Some((join, _))) = (&door.reached_by, &door.shown) else { return };
    let own = ClubLink { key: own.key, ..join.clone() }.to_string();
    let mut copy = |link| if clipboard.write(link) { "link-copied" } else { "link-not-copied" };
    let message = match *action {
        OrganiserAction::OpenScreen if (network.open_in_browser)(&own) => "club-screen-opened",
        OrganiserAction::OpenScreen => "club-no-browser",
        OrganiserAction::CopyOwnLink => copy(own),
        OrganiserAction::CopyJoinLink => copy(join.to_string()),
        OrganiserAction::UseAddress(index) => {
            door.address_index = index;
            return;
        }
    };
    notices.show_note(t!(words, message));
}

pub(super) fn view(ui: &Ui, visit: &Visit, own: &OrganiserView) -> El {
    let door = ui.get::<Door>();
    let Some((join, code)) = &door.shown else { return El::spacer() };
    let code_and_details = ui
        .beside(space::PAGE)
        .child(qr_code(ui, code).filter(|_| own.is_open))
        .child(details(ui, own, join));
    let mut card = ui.card(space::ROOMY).child(code_and_details);
    if door.addresses.len() > 1 {
        let choose = |index| OrganiserAction::UseAddress(index).into();
        card = card.child(address_buttons(ui, &door.addresses, door.address_index, choose));
    }
    let names = own.players.iter().map(|row| row.name.as_str());
    let names = Vec::from_iter(names).join(&t!(ui, "club-comma"));
    let under = El::column(space::ROOMY)
        .child(ui.text(names, font::BODY).named("members"))
        .children(bulletin::cards(ui, visit));
    El::column(space::ROOMY).grow(1.0).child(card).child(ui.scrolling_text(
        "club-bulletin",
        0,
        under,
    ))
}

/// Returns the column beside the QR code.
fn details(ui: &Ui, own: &OrganiserView, join: &ClubLink) -> El {
    let title = if own.is_open { own.headcount.clone() } else { t!(ui, "club-door-is-shut") };
    let help = if join.server.is_loopback() { "scan-alone" } else { "club-scan-near" };
    let open = ui.button("club-open-screen").primary().on(OrganiserAction::OpenScreen);
    let copies = [
        ui.button("copy-link").on(OrganiserAction::CopyJoinLink),
        ui.button("club-copy-own-link").on(OrganiserAction::CopyOwnLink),
    ];
    El::column(space::NORMAL)
        .grow(1.0)
        .child(ui.heading(title).named("headcount"))
        .child(ui.text(t!(ui, help), font::BODY))
        .child(ui.caption(join.to_string()).named("link"))
        .child(El::row(space::NORMAL).wrapping().children(copies.map(padded)))
        .child(El::spacer())
        .child(open)
        .child(ui.caption(t!(ui, "club-screen-help")))
}
