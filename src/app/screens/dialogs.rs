//! What lies over a screen: alerts, the menu, a draw offer, a resignation, and the dialogs of files.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_play as play;
use wuzi_play::LiveGame;
use wuzi_words::t;

use super::{menu, panel};
use crate::app::files::{self, ReadAgain, Reading, UsePath};
use crate::app::intent::{Intent, Then};
use crate::app::keys::Action;
use crate::app::navigation::{Go, Overlay, Purpose};
use crate::app::notice::{Alert, DismissAlert, Notices};
use crate::app::platform::IS_BROWSER;
use crate::app::turn::Act;
use crate::app::ui::{BODY, Editing, El, Field, GAP, Shortcut, Ui, UseField};
use crate::app::viewport::Viewport;
use crate::text;

const PATH: &str = "path";

pub(super) fn view(ui: &Ui) -> Option<El> {
    let (width, content) = match (ui.get::<Notices>().alerts.front(), ui.navigation().overlay) {
        (Some(first), _) => (600.0, alert(ui, first)),
        (None, Overlay::None) => return None,
        (None, Overlay::Menu) => (500.0, menu::view(ui)),
        (None, Overlay::DrawOffer) => (460.0, draw_offer(ui, ui.board().live()?)),
        (None, Overlay::Resignation) => (460.0, resignation(ui)),
        (None, Overlay::Dialog(_)) => {
            (460.0, vec![ui.text(t!(ui, "dialog-is-open"), BODY), cancel(ui)])
        }
        (None, Overlay::Path(purpose)) => (720.0, path(ui, purpose)),
        (None, Overlay::Reading) => (460.0, reading(ui)),
        (None, Overlay::Encoding) => (560.0, encodings(ui)),
    };
    let card = ui.card(18.0).border(ui.colors.rim, 2.0);
    let card = if ui.is_narrow() {
        let viewport = ui.get::<Viewport>();
        let (room, key) = (viewport.window / viewport.unit - 16.0, content.len() as u64);
        let sheet = ui.sheet(key, room.y - 28.0, El::column(12.0).children(content));
        card.width(room.x.min(width)).padding(12.0, 12.0).child(sheet)
    } else {
        card.width(width).padding(24.0, 24.0).children(content)
    };
    Some(
        El::column(0.0)
            .covering()
            .centered()
            .fill(Color::BLACK.with_alpha(0.75), 0.0)
            .modal()
            .child(card),
    )
}

/// A note on a screen that has no panel to put it in.
pub(super) fn floating_note(ui: &Ui) -> Option<El> {
    let note = panel::note(ui, ui.get::<Notices>().note()?);
    Some(
        El::column(0.0)
            .covering()
            .padding(8.0, ui.wide_or(12.0, 60.0))
            .centered()
            .style(|n| n.justify_content = JustifyContent::End)
            .child(note),
    )
}

fn alert(ui: &Ui, Alert { text, answers }: &Alert) -> Vec<El> {
    let only_ok = [("ok", Intent::default())];
    let answers = if answers.is_empty() { &only_ok[..] } else { answers };
    let buttons = answers.iter().enumerate().map(|(index, (message, intent))| {
        let (button, escape) = (ui.button(message), Shortcut::Key(KeyCode::Escape));
        let button = match (index == 0, index + 1 == answers.len()) {
            (true, true) => button.primary().key(Shortcut::Key(KeyCode::Enter)).quiet_key(escape),
            (true, false) => button.primary().key(Shortcut::Key(KeyCode::Enter)),
            (false, true) => button.escape(),
            (false, false) => button,
        };
        button.on(DismissAlert.then(intent.clone()))
    });
    let text = El::column(0.0)
        .clipped()
        .style(|n| n.max_height = ui.wide_or(px(540), Val::Auto))
        .child(ui.text(text.clone(), BODY).named("alert"));
    vec![text, ui.buttons(buttons)]
}

fn reading(ui: &Ui) -> Vec<El> {
    let Reading { name, progress, .. } = ui.get::<Reading>();
    let done = f32::from(progress.unwrap_or(100)) / 100.0;
    vec![ui.text(t!(ui, "reading", file = name), BODY), ui.progress(done), cancel(ui)]
}

fn encodings(ui: &Ui) -> Vec<El> {
    use encoding_rs::{
        BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    };
    let in_use = ui.board().replay().and_then(|replay| replay.origin()?.encoding);
    let button = |(message, encoding)| {
        ui.button(message).chosen(in_use == Some(encoding)).on(Go::CLOSE.then(ReadAgain(encoding)))
    };
    let rows = [
        [("encoding-gbk", GBK), ("encoding-big5", BIG5)],
        [("encoding-shift-jis", SHIFT_JIS), ("encoding-euc-kr", EUC_KR)],
        [("encoding-cyrillic", WINDOWS_1251), ("encoding-central", WINDOWS_1250)],
        [("encoding-western", WINDOWS_1252), ("encoding-utf-8", UTF_8)],
    ];
    vec![
        ui.text(t!(ui, "choose-encoding"), BODY),
        El::column(GAP).children(rows.map(|row| ui.buttons(row.map(button)))),
        cancel(ui),
    ]
}

fn cancel(ui: &Ui) -> El {
    ui.button("cancel").escape().on(Go::CLOSE)
}

/// A friend's game goes on behind the question, and may have ended by the time of the answer.
fn resignation(ui: &Ui) -> Vec<El> {
    let in_play = ui.board().live().filter(|game| game.finish().is_none());
    let Some(game) = in_play else {
        return vec![ui.text(t!(ui, "refuse-game-over"), 19.0), cancel(ui)];
    };
    let seat = game.own_seat();
    let question = match game.lone_human() {
        Some(_) => t!(ui, "ask-resign"),
        None => t!(ui, "ask-resign-of", name = ui.board().players(ui).name(game.color_of(seat))),
    };
    let resign = ui.labelled("really-resign", t!(ui, "resign")).bound(Action::Yes);
    let play_on = ui.button("decline").primary().bound(Action::No);
    vec![
        ui.text(question, 19.0),
        ui.buttons([
            resign.on(Go::CLOSE.then(Act(seat, play::Action::Resign))),
            play_on.quiet_key(Shortcut::Key(KeyCode::Escape)).on(Go::CLOSE),
        ]),
    ]
}

fn draw_offer(ui: &Ui, game: &LiveGame) -> Vec<El> {
    let (seat, players) = (game.draw_offer().unwrap_or(game.to_act()), ui.board().players(ui));
    let [from, to] = [seat, !seat].map(|seat| players.name(game.color_of(seat)));
    let decline = ui.button("decline").bound(Action::No).quiet_key(Shortcut::Key(KeyCode::Escape));
    let accept = ui.button("accept").primary().bound(Action::Yes);
    vec![
        ui.text(t!(ui, "draw-offered", from = from, to = to), 19.0),
        ui.buttons([
            accept.on(Go::CLOSE.then(Act(!seat, play::Action::AcceptDraw))),
            decline.on(Go::CLOSE.then(Act(!seat, play::Action::DeclineDraw))),
        ]),
    ]
}

/// A path is typed where the system has no file dialog. Its field is open from the start.
pub(super) fn open_path_field(world: &World, mut commands: Commands) {
    let ui = Ui::new(world);
    if let (Overlay::Path(purpose), false) = (ui.navigation().overlay, ui.is_editing(PATH)) {
        commands.trigger(UseField::Open(path_field(&ui, purpose)));
    }
}

fn path_field(ui: &Ui, purpose: Purpose) -> Field {
    let folder = std::env::current_dir().unwrap_or_default();
    let name = files::suggested_name(purpose, ui.board());
    let suggestion = name.map(|name| folder.join(name).display().to_string()).unwrap_or_default();
    let meaning = move |ui: &Ui, typed: &str| use_path(ui, purpose, typed);
    let label = t!(ui, if IS_BROWSER { "name-hint" } else { "path-hint" });
    Field::new(PATH, label, suggestion, meaning).any_script().lines(3).in_dialog()
}

fn use_path(ui: &Ui, purpose: Purpose, typed: &str) -> Result<Intent, String> {
    // A long path is often copied with a line break in it.
    let typed: String = typed.trim().trim_matches('"').lines().collect();
    let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(&typed),
    };
    let is_new = matches!(purpose, Purpose::Save | Purpose::Picture(_));
    let is_there = |path: &PathBuf| {
        path.is_file()
            || (path.is_dir() && matches!(purpose, Purpose::Import | Purpose::ImportFolder))
    };
    let path = files::with_extension(purpose, ui.board(), path);
    let taken = t!(ui, "path-taken", file = text::file_name(&path));
    // Enter a second time, on the same name, replaces the file.
    let is_confirmed = ui.get::<Editing>().refusal.as_ref().is_some_and(|(_, said)| *said == taken);
    if typed.is_empty() || (!is_new && !is_there(&path)) {
        Err(t!(ui, "path-missing"))
    } else if is_new && path.exists() && !is_confirmed {
        Err(taken)
    } else {
        Ok(Go::CLOSE.then(UsePath(purpose, path)))
    }
}

fn path(ui: &Ui, purpose: Purpose) -> Vec<El> {
    let field = path_field(ui, purpose);
    let help = (purpose == Purpose::Save).then(|| ui.caption(t!(ui, "path-formats")));
    let ok = ui.button("ok").primary().key(Shortcut::Key(KeyCode::Enter)).on(UseField::Submit);
    vec![
        ui.heading(t!(ui, purpose.message())),
        El::column(6.0).child(ui.field(field)).child(ui.refusal(PATH)).child(help),
        ui.buttons([cancel(ui), ok]),
    ]
}
