//! The invitation on the Play a friend screen: a link with its QR code, and the host's buttons.

use bevy::prelude::*;
use wuzi_net::{Address, Snapshot};
use wuzi_picture::Shape;
use wuzi_words::t;

use super::actions::SessionAction;
use super::invite_screen::{other_server_button, own_server_button, padded};
use super::session::{LinkKind, QrCode, Session, ShownLink};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

const QR_CODE_SIDE: f32 = 270.0;
const NARROW_QR_CODE_SIDE: f32 = 200.0;
/// More addresses than this do not fit, and the last are the least likely.
const MAX_ADDRESSES: usize = 6;

/// Returns the content of the invitation's card, which is empty until the server has answered.
pub(super) fn view(ui: &Ui, session: &Session) -> Vec<El> {
    let Some(shown) = &session.shown_link else { return Vec::new() };
    let Some(snapshot) = &session.snapshot else { return Vec::new() };
    let code_and_link = ui
        .beside(space::PAGE)
        .child(qr_code(ui, &shown.qr_code))
        .child(link_details(ui, session, shown, snapshot));
    let mut parts = vec![code_and_link];
    if session.addresses.len() > 1 {
        let choose = |index| SessionAction::UseAddress(index).into();
        parts.push(address_buttons(ui, &session.addresses, session.address_index, choose));
    }
    parts.push(El::spacer());
    parts.push(bottom_buttons(ui, session, snapshot));
    parts
}

pub(super) fn qr_code(ui: &Ui, code: &QrCode) -> Option<El> {
    let shape = Shape::QrCode(code.0.clone()?);
    Some(El::shape(shape, ui.wide_or(QR_CODE_SIDE, NARROW_QR_CODE_SIDE), Color::WHITE))
}

/// Returns the column beside the code: what the link is for, the link, and the game's terms.
fn link_details(ui: &Ui, session: &Session, shown: &ShownLink, snapshot: &Snapshot) -> El {
    let (title, help) = title_and_help(session, shown);
    let link = ui.caption(shown.link.to_string()).named("link");
    let link = if ui.is_narrow() { link.grow(1.0) } else { link.no_wrap() };
    let copy = padded(ui.button("copy-link").on(SessionAction::CopyLink));
    let can_free = session.link_kind == LinkKind::Friend && !session.is_friends_seat_free();
    let free = can_free.then(|| padded(ui.button("free-seat").on(SessionAction::FreeSeat)));
    El::column(space::NORMAL)
        .grow(1.0)
        .child(ui.heading(t!(ui, title)).named("status"))
        .child(ui.text(t!(ui, help), font::BODY))
        .child(El::spacer())
        .child(El::row(0.0).clipped().child(link))
        .child(El::row(space::NORMAL).wrapping().child(copy).child(free))
        .child(El::spacer())
        .child(ui.caption(text::terms(ui, snapshot.state.game())).named("terms"))
}

/// Returns the ids of the two messages that explain the shown link.
fn title_and_help(session: &Session, shown: &ShownLink) -> (&'static str, &'static str) {
    // The host's own link leads to the loopback address, which no other device can reach.
    let is_loopback = shown.link.server == session.access.link.server;
    match session.link_kind {
        LinkKind::Onlookers => ("onlookers-link", "scan-onlookers"),
        LinkKind::Private => ("private-link", "scan-private"),
        LinkKind::Friend if !session.is_friends_seat_free() => ("friend-has-seat", "seat-is-kept"),
        LinkKind::Friend if !session.is_on_own_server() => ("waiting-for-friend", "scan-far"),
        LinkKind::Friend if is_loopback => ("waiting-for-friend", "scan-alone"),
        LinkKind::Friend => ("waiting-for-friend", "scan-near"),
    }
}

/// Returns a button for each address by which the server may be reached.
pub(super) fn address_buttons(
    ui: &Ui,
    addresses: &[Address],
    chosen: usize,
    choose: fn(usize) -> Intent,
) -> El {
    let mut row = El::row(space::CLOSE).wrapping().child(ui.caption(t!(ui, "other-address")));
    for (index, address) in addresses.iter().enumerate().take(MAX_ADDRESSES) {
        let button = ui.labelled(format!("address/{index}"), address.host()).small();
        row = row.child(button.chosen(index == chosen).on(choose(index)));
    }
    row
}

/// Returns the host's buttons, until the game begins, and the buttons that show the other links.
fn bottom_buttons(ui: &Ui, session: &Session, snapshot: &Snapshot) -> El {
    let mut row = El::row(space::NORMAL).wrapping();
    if session.access.host.is_some() && !snapshot.state.has_begun() {
        let change_game = ui.button("change-game").on(Go::To(Screen::Setup));
        let change_server = if session.is_on_own_server() {
            other_server_button(ui)
        } else {
            own_server_button(ui)
        };
        row = row.child(padded(change_game)).child(padded(change_server));
    }
    row.child(El::spacer()).children(other_link_buttons(ui, session, snapshot))
}

/// Returns a button for each link that the player has, other than the one that is shown.
fn other_link_buttons(ui: &Ui, session: &Session, snapshot: &Snapshot) -> Vec<El> {
    // While the invitation waits, the player's own link could be sent in its place by mistake.
    let offers_private = snapshot.seating.private.is_some() && session.has_shown_game();
    let links = [
        (LinkKind::Friend, "friends-link", session.access.host.is_some()),
        (LinkKind::Onlookers, "onlookers-link", true),
        (LinkKind::Private, "private-link", offers_private),
    ];
    let mut buttons = Vec::new();
    for (kind, label, is_offered) in links {
        if is_offered && kind != session.link_kind {
            buttons.push(padded(ui.button(label).on(SessionAction::ShowLink(kind))));
        }
    }
    buttons
}
