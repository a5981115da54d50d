//! The Play a friend screen: the invitation, the choice of another server, and joining a game.

use bevy::prelude::*;
use wuzi_play::Seat;
use wuzi_words::t;

use super::club::open_clubs;
use super::connect::{Connect, Destination, intent_to_follow};
use super::saved_seat::SavedSeat;
use super::session::Session;
use super::{Connection, invitation};
use crate::platform::clipboard::Clipboard;
use crate::settings::ChangeSetup;
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Field, Ui, UseField, back_button};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Friend, view)
        .add_observer(show_server_form)
        .add_observer(join_copied_link);
}

const SERVER_FIELD: &str = "server";
const LINK_FIELD: &str = "join-link";

const CARD_HEIGHT: f32 = 430.0;
const NAME_WIDTH: f32 = 220.0;
const NARROW_NAME_WIDTH: f32 = 200.0;
const JOIN_WIDTH: f32 = 110.0;
const NARROW_JOIN_WIDTH: f32 = 56.0;
const FORM_BUTTONS_WIDTH: f32 = 290.0;

/// Shows or hides the form that asks for a server's address.
#[derive(Event, Clone, Copy)]
struct ShowServerForm(bool);

fn show_server_form(show: On<ShowServerForm>, mut connection: ResMut<Connection>) {
    connection.shows_server_form = show.0;
}

/// Joins the game or the club whose link is on the clipboard.
#[derive(Event, Clone, Copy)]
struct JoinCopiedLink;

fn join_copied_link(
    _: On<JoinCopiedLink>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    match intent_to_follow(&clipboard.read()) {
        Some(intent) => intent.send(&mut commands),
        None => notices.show_note(t!(words, "link-not-pasted")),
    }
}

fn view(ui: &Ui) -> El {
    let clubs = padded(ui.button("club-or-class").on(open_clubs()));
    El::column(space::ROOMY)
        .child(ui.title("play-friend"))
        .child(card(ui))
        .child(name_and_join(ui))
        .child(El::spacer())
        .child(El::row(space::NORMAL).child(back_button(ui)).child(El::spacer()).child(clubs))
}

fn card(ui: &Ui) -> El {
    let card = ui.card(space::ROOMY).children(card_content(ui));
    if ui.is_narrow() {
        card
    } else {
        card.padding(space::PAGE, space::SECTION).height(CARD_HEIGHT)
    }
}

/// Returns the invitation, or whatever stands in its place.
fn card_content(ui: &Ui) -> Vec<El> {
    let connection = ui.get::<Connection>();
    let session = connection.session.as_ref();
    if connection.shows_server_form {
        server_form(ui)
    } else if let Some(error) = session.and_then(|session| session.error.as_ref()) {
        status(ui, error.text(ui), error.is_final())
    } else if let Some(error) = &connection.hosting_error {
        status(ui, error.clone(), true)
    } else if let Some(session) = session.filter(|session| session.shown_link.is_some()) {
        invitation::view(ui, session)
    } else {
        status(ui, t!(ui, "connecting"), false)
    }
}

/// Returns the state of the connection and, if it has failed, the buttons that try anew.
fn status(ui: &Ui, text: String, has_failed: bool) -> Vec<El> {
    let mut buttons = Vec::new();
    if has_failed {
        buttons.push(try_again_button(ui));
        buttons.push(other_server_button(ui));
        if matches!(ui.get::<Connection>().destination, Some(Destination::HostOn(_))) {
            buttons.push(own_server_button(ui));
        }
    }
    vec![
        ui.text(text, font::LARGE).named("status"),
        El::spacer(),
        El::row(space::NORMAL).wrapping().children(buttons.into_iter().map(padded)),
    ]
}

/// Gives a button the room on each side that the card's buttons have.
pub(super) fn padded(button: El) -> El {
    button.padding(space::SECTION, 0.0)
}

/// Returns the button that connects again, after a failure.
pub(super) fn try_again_button(ui: &Ui) -> El {
    let connection = ui.get::<Connection>();
    let saved_access = ui.get::<SavedSeat>().access();
    let is_saved = |session: &Session| saved_access.as_ref() == Some(&session.access);
    // A game that has been made is resumed, and not made again.
    let destination = if connection.session.as_ref().is_some_and(is_saved) {
        Destination::Resume
    } else {
        connection.destination.clone().unwrap_or(Destination::Resume)
    };
    ui.button("try-again").on(Connect::confirmed(destination))
}

/// Returns the button that asks for the address of a server to host the game on.
pub(super) fn other_server_button(ui: &Ui) -> El {
    ui.button("use-server").on(ShowServerForm(true).then(UseField::Open(server_field(ui))))
}

/// Returns the button that hosts the game on the window's own server.
pub(super) fn own_server_button(ui: &Ui) -> El {
    ui.button("use-own").on(Connect::to(Destination::HostHere))
}

fn server_form(ui: &Ui) -> Vec<El> {
    let field = ui.field(server_field(ui));
    let cancel = ui.button("cancel").on(Go::CLOSE.then(ShowServerForm(false)));
    let ok = ui.button("ok").primary().enabled(ui.is_editing(SERVER_FIELD)).on(UseField::Submit);
    vec![
        ui.heading(t!(ui, "server-address")),
        ui.text(t!(ui, "server-help"), font::BODY),
        El::column(space::CLOSE).child(field).child(ui.refusal(SERVER_FIELD)),
        El::spacer(),
        ui.buttons([cancel, ok]).style(|node| node.max_width = px(FORM_BUTTONS_WIDTH)),
    ]
}

fn server_field(ui: &Ui) -> Field {
    let submit = |ui: &Ui, typed: &str| {
        let server = typed.parse().map_err(|_| t!(ui, "server-unreadable"))?;
        Ok(Connect::to(Destination::HostOn(server)).into())
    };
    let last_server = ui.get::<SavedSeat>().server.clone();
    Field::new(SERVER_FIELD, t!(ui, "server-address"), last_server, submit)
        .hint("https://".into())
        .in_dialog()
}

/// Returns the field for the player's name and, unless they are in a game or joining one, Join.
fn name_and_join(ui: &Ui) -> El {
    let connection = ui.get::<Connection>();
    let session = connection.session.as_ref();
    let is_in_game =
        session.is_some_and(Session::has_shown_game) && ui.board().source().is_remote();
    let has_error = session.is_some_and(|session| session.error.is_some());
    let is_joining = matches!(connection.destination, Some(Destination::Join(_))) && !has_error;
    let can_join = !is_in_game && !is_joining;
    ui.beside(space::PAGE)
        .child(name_section(ui).width(ui.wide_or(NAME_WIDTH, NARROW_NAME_WIDTH)))
        .child(can_join.then(|| join_section(ui).grow(1.0)))
}

fn name_section(ui: &Ui) -> El {
    let submit =
        |_: &Ui, typed: &str| Ok(ChangeSetup::Name(Seat::First, typed.trim().into()).into());
    let name = ui.settings().game.first_name.clone();
    let field = Field::new("your-name", t!(ui, "your-name"), name, submit);
    ui.section("your-name", ui.field(field.hint(t!(ui, "optional")).any_script()))
}

/// Returns the field for a link, and Join. While the field is closed, Join reads the clipboard.
pub(super) fn join_section(ui: &Ui) -> El {
    let submit = |ui: &Ui, typed: &str| match intent_to_follow(typed) {
        Some(intent) => Ok(intent),
        None if typed.trim().is_empty() => Ok(Intent::default()),
        None => Err(t!(ui, "link-unreadable")),
    };
    let field = Field::new(LINK_FIELD, t!(ui, "join-hint"), String::new(), submit);
    let join = ui.button("join").on(JoinCopiedLink);
    let row = ui
        .beside(space::NORMAL)
        .child(ui.field(field).grow(1.0))
        .child(join.width(ui.wide_or(JOIN_WIDTH, NARROW_JOIN_WIDTH)));
    ui.section("or-join", row).child(ui.refusal(LINK_FIELD))
}
