//! Asks before moves and edits that are in no file are left behind, by opening something else or by
//! quitting. Nothing changes until the player has answered.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use wuzi_study::Replay;
use wuzi_words::{Words, t};

use super::save::Saves;
use super::{AskForPath, SaveStudy};
use crate::game::board::{AskAboutUnsaved, Board, LeaveBoard, Open};
use crate::platform::storage::Storage;
use crate::saving::{DropDrafts, LastGame};
use crate::text;
use crate::ui::UseField;
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Purpose, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_board)
        .add_observer(ask_about_unsaved)
        .add_observer(discard)
        .add_observer(quit)
        .add_systems(First, hear_close_button);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Quit {
    IfAllIsSaved,
    Anyway,
}

fn hear_close_button(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowCloseRequested(_))) {
        commands.trigger(UseField::Leave);
        commands.trigger(Quit::IfAllIsSaved);
    }
}

/// The player has no more need of this unsaved work.
#[derive(Event, Clone)]
struct Discard(Replay);

fn discard(discarded: On<Discard>) {
    discarded.0.dismiss_unsaved();
}

fn leave_board(leave: On<LeaveBoard>, board: Res<Board>, mut commands: Commands) {
    match board.unsaved().next() {
        Some(work) => {
            // Discarded work leaves the board at once, even if what is wanted then fails.
            let wanted = LeaveBoard(Open::Nothing.then(leave.0.clone())).into();
            commands.trigger(AskAboutUnsaved { work: work.clone(), wanted });
        }
        None => leave.0.send(&mut commands),
    }
}

fn unsaved_text(words: &Words, work: &Replay) -> String {
    match work.path() {
        _ if work.is_downloaded() => t!(words, "check-download"),
        Some(path) => t!(words, "unsaved-in-file", file = text::file_name(&path)),
        None => t!(words, "unsaved"),
    }
}

/// The answer that puts some work in front of the player and saves it, with its message.
fn save(work: &Replay, board: &Board) -> (&'static str, Intent) {
    let message = if work.is_downloaded() {
        "download-again"
    } else if work.is_study() {
        "save"
    } else {
        "save-as"
    };
    let open = if board.holds_unsaved(work) { Open::Unsaved } else { Open::replay(work.clone()) };
    (message, open.then(Go::NewBoard).then(SaveStudy))
}

fn ask_about_unsaved(
    asked: On<AskAboutUnsaved>,
    mut notices: ResMut<Notices>,
    (board, screen, words): (Res<Board>, Res<State<Screen>>, Res<Wording>),
) {
    let AskAboutUnsaved { work, wanted } = asked.event();
    let cancel = match *screen.get() {
        _ if !board.holds_unsaved(work) => Open::replay(work.clone()).into(),
        // These screens need the board for a preview of their own.
        Screen::Start | Screen::Setup | Screen::More => Go::NewBoard.into(),
        Screen::PlayOn => Go::Back.into(),
        _ => Intent::default(),
    };
    let discard = Discard(work.clone()).then(wanted.clone());
    let discard_message = if work.is_downloaded() { "have-download" } else { "discard" };
    let answers = [save(work, &board), (discard_message, discard), ("cancel", cancel)];
    notices.ask(unsaved_text(&words, work), answers);
}

fn quit(
    asked: On<Quit>,
    (mut notices, mut saves): (ResMut<Notices>, ResMut<Saves>),
    (board, last, storage, words): (Res<Board>, Res<LastGame>, Res<Storage>, Res<Wording>),
    mut commands: Commands,
) {
    let mut ask = |text, save| {
        if !notices.has_question() {
            notices.ask(text, [save, ("quit-anyway", Quit::Anyway.into()), ("cancel", default())]);
        }
    };
    if *asked == Quit::IfAllIsSaved {
        if let Some(replay) = board.unsaved().next() {
            let all = board.unsaved().map(|replay| unsaved_text(&words, replay));
            let all = all.reduce(|all, next| text::two_sentences(&words, all, next));
            return ask(all.unwrap_or_default(), save(replay, &board));
        }
        if let Some(game) =
            last.record().filter(|game| !saves.has_copy_of(game) && !storage.flush())
        {
            let save = match board.live() {
                Some(_) => ("save-as", AskForPath(Purpose::Save).into()),
                None => save(&Replay::new(vec![game.clone()], 0), &board),
            };
            return ask(t!(words, "unwritten"), save);
        }
        // What a question is about is in no other place, and a save under way may yet ask one.
        if notices.has_question() || saves.hold_quit() {
            return;
        }
    }
    commands.trigger(DropDrafts);
    commands.write_message(AppExit::Success);
}
