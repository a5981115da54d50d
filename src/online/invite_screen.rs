//! Play a friend: the link with its QR code, another server, and joining someone else's game.

use bevy::prelude::*;
use wuzi_net::{Link, Presence};
use wuzi_picture::Shape;
use wuzi_play::Seat;
use wuzi_words::t;

use super::ticket::Ticket;
use super::{Begin, Friend, InSession, Invitation, Meet, Session};
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Field, Ui, UseField, back_button};

const CODE_SIDE: f32 = 270.0;
const SERVER: &str = "server";
const LINK: &str = "join-link";
/// More addresses than this do not fit, and the last are the least likely.
const MOST_ADDRESSES: usize = 6;

pub fn view(ui: &Ui) -> El {
    let friend = ui.get::<Friend>();
    let session = friend.session.as_ref();
    let trouble = session.and_then(|it| it.trouble.as_ref());
    let content = match (session.filter(|it| it.shown.is_some()), trouble, &friend.problem) {
        _ if friend.asks_for_server => server_form(ui),
        (_, Some(trouble), _) => waiting(ui, trouble.text(ui), trouble.is_final()),
        (_, _, Some(problem)) => waiting(ui, problem.clone(), true),
        (Some(session), ..) => invitation(ui, session),
        (None, ..) => waiting(ui, t!(ui, "connecting"), false),
    };
    let card = ui.card(space::ROOMY).children(content);
    let card =
        if ui.is_narrow() { card } else { card.padding(space::PAGE, space::SECTION).height(430.0) };
    let is_in_game = session.is_some_and(Session::has_board) && ui.board().source().is_remote();
    let is_joining = matches!(friend.begun, Some(Begin::Join(_))) && trouble.is_none();
    El::column(space::ROOMY)
        .child(ui.title("play-friend"))
        .child(card)
        .child(
            ui.beside(24.0)
                .child(name_field(ui).width(ui.wide_or(220.0, 200.0)))
                .child((!is_in_game && !is_joining).then(|| join(ui).grow(1.0))),
        )
        .child(El::spacer())
        .child(back_button(ui))
}

pub fn try_again(ui: &Ui) -> El {
    let friend = ui.get::<Friend>();
    // An invitation that has been made is gone on with, and not made again.
    let is_own = |session: &Session| ui.get::<Ticket>().way().as_ref() == Some(&session.way);
    let begin = friend.begun.clone().filter(|_| !friend.session.as_ref().is_some_and(is_own));
    ui.button("try-again").on(Meet::Anyway(begin.unwrap_or(Begin::GoOn)))
}

fn wide(button: El) -> El {
    button.padding(space::SECTION, 0.0)
}

fn waiting(ui: &Ui, text: String, has_failed: bool) -> Vec<El> {
    let is_far = matches!(ui.get::<Friend>().begun, Some(Begin::Invite(Some(_))));
    let buttons = [Some(try_again(ui)), Some(server_button(ui)), is_far.then(|| own_button(ui))];
    let buttons = buttons.into_iter().flatten().filter(|_| has_failed).map(wide);
    vec![
        ui.text(text, font::LARGE).named("status"),
        El::spacer(),
        El::row(space::NORMAL).wrapping().children(buttons),
    ]
}

fn server_button(ui: &Ui) -> El {
    ui.button("use-server").on(InSession::AskForServer(true).then(UseField::Open(server_field(ui))))
}

fn own_button(ui: &Ui) -> El {
    ui.button("use-own").on(Meet::Carefully(Begin::Invite(None)))
}

fn invitation(ui: &Ui, session: &Session) -> Vec<El> {
    let (Some(shown), Some(seen)) = (&session.shown, &session.seen) else { return Vec::new() };
    let is_taken = session.friends_presence() != Some(Presence::Free);
    let (title, help) = match session.invitation {
        Invitation::Onlookers => ("onlookers-link", "scan-onlookers"),
        Invitation::Own => ("private-link", "scan-private"),
        Invitation::Friend if is_taken => ("friend-has-seat", "seat-is-kept"),
        _ if !session.is_on_own_server() => ("waiting-for-friend", "scan-far"),
        _ if shown.link.server == session.way.link.server => ("waiting-for-friend", "scan-alone"),
        _ => ("waiting-for-friend", "scan-near"),
    };
    let free = (is_taken && session.invitation == Invitation::Friend)
        .then(|| wide(ui.button("free-seat").on(InSession::FreeSeat)));
    let copy = wide(ui.button("copy-link").on(InSession::CopyLink));
    let link = ui.caption(shown.link.to_string()).named("link");
    let link = if ui.is_narrow() { link.grow(1.0) } else { link.no_wrap() };
    let about = El::column(space::NORMAL)
        .grow(1.0)
        .child(ui.heading(t!(ui, title)).named("status"))
        .child(ui.text(t!(ui, help), font::BODY))
        .child(El::spacer())
        .child(El::row(0.0).clipped().child(link))
        .child(El::row(space::NORMAL).wrapping().child(copy).child(free))
        .child(El::spacer())
        .child(ui.caption(text::terms(ui, seen.state.game())).named("terms"));
    let code = shown
        .code
        .clone()
        .map(|code| El::shape(Shape::QrCode(code), ui.wide_or(CODE_SIDE, 200.0), Color::WHITE));
    let top = ui.beside(24.0).child(code).child(about);
    let server = if session.is_on_own_server() { server_button(ui) } else { own_button(ui) };
    let changes = [ui.button("change-game").on(Go::To(Screen::Setup)), server].map(wide);
    let can_change = session.way.hosting.is_some() && !seen.state.has_begun();
    let changes =
        El::row(space::NORMAL).wrapping().children(changes.into_iter().filter(|_| can_change));
    let changes = changes.child(El::spacer()).children(other_links(ui, session));
    [top].into_iter().chain(addresses(ui, session)).chain([El::spacer(), changes]).collect()
}

/// A button for each link that the player has, other than the one that is shown.
fn other_links(ui: &Ui, session: &Session) -> Vec<El> {
    // While the invitation waits, the player's own link could be sent in its place by mistake.
    let has_private = session.seen.as_ref().is_some_and(|seen| seen.seating.private.is_some())
        && session.has_board();
    let links = [
        (Invitation::Friend, "friends-link", session.way.hosting.is_some()),
        (Invitation::Onlookers, "onlookers-link", true),
        (Invitation::Own, "private-link", has_private),
    ];
    let others = links.into_iter().filter(|&(link, _, has)| has && link != session.invitation);
    others.map(|(link, label, _)| wide(ui.button(label).on(InSession::Show(link)))).collect()
}

fn addresses(ui: &Ui, session: &Session) -> Option<El> {
    let buttons =
        session.addresses.iter().take(MOST_ADDRESSES).enumerate().map(|(index, address)| {
            let button = ui.labelled(format!("address/{index}"), address.host()).small();
            button.chosen(index == session.address).on(InSession::UseAddress(index))
        });
    let row = El::row(space::CLOSE)
        .wrapping()
        .child(ui.caption(t!(ui, "other-address")))
        .children(buttons);
    (session.addresses.len() > 1).then_some(row)
}

fn server_field(ui: &Ui) -> Field {
    let meaning = |ui: &Ui, typed: &str| {
        let server = typed.parse().map_err(|_| t!(ui, "server-unreadable"))?;
        Ok(Meet::Carefully(Begin::Invite(Some(server))).into())
    };
    let last = ui.get::<Ticket>().server.clone();
    Field::new(SERVER, t!(ui, "server-address"), last, meaning).hint("https://".into()).in_dialog()
}

fn server_form(ui: &Ui) -> Vec<El> {
    let cancel = ui.button("cancel").on(Go::CLOSE.then(InSession::AskForServer(false)));
    let ok = ui.button("ok").primary().enabled(ui.is_editing(SERVER)).on(UseField::Submit);
    vec![
        ui.heading(t!(ui, "server-address")),
        ui.text(t!(ui, "server-help"), font::BODY),
        El::column(space::CLOSE).child(ui.field(server_field(ui))).child(ui.refusal(SERVER)),
        El::spacer(),
        El::row(space::NORMAL).children([cancel, ok].map(|button| button.width(140.0))),
    ]
}

fn name_field(ui: &Ui) -> El {
    let rename =
        |_: &Ui, typed: &str| Ok(ChangeSetup::Name(Seat::First, typed.trim().into()).into());
    let field =
        Field::new("your-name", t!(ui, "your-name"), ui.settings().game.first_name.clone(), rename);
    ui.section("your-name", ui.field(field.hint(t!(ui, "optional")).any_script()))
}

/// Join takes what is in the field or, while that is not open, the link on the clipboard.
fn join(ui: &Ui) -> El {
    let meaning = |ui: &Ui, typed: &str| match Link::find_in(typed) {
        Some(link) => Ok(Meet::Carefully(Begin::Join(link)).into()),
        None if typed.trim().is_empty() => Ok(Intent::default()),
        None => Err(t!(ui, "link-unreadable")),
    };
    let field = Field::new(LINK, t!(ui, "join-hint"), String::new(), meaning);
    let join = ui.button("join").on(InSession::JoinCopied);
    let row = ui
        .beside(space::NORMAL)
        .child(ui.field(field).grow(1.0))
        .child(join.width(ui.wide_or(110.0, 56.0)));
    ui.section("or-join", row).child(ui.refusal(LINK))
}
